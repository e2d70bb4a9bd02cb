//! Pairings, standings and the life of a tournament, with no I/O.
