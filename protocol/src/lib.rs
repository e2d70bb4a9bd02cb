//! Wire messages, API bodies and the match record: the one source of types.
