/// What a room must always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// Every card and seed is in exactly one place.
    Conserved,
    /// Nobody is sent what they may not see.
    Secret,
    /// Nothing is announced that is not stored.
    Stored,
    /// The journal's replay equals the live state, and every screen shows it.
    Replayed,
    /// A command applies once, and is answered.
    Once,
    /// Only time that has really passed is charged, and opponents get their time to accuse.
    Timely,
    /// Every match can finish, and its record verifies.
    Finished,
}

#[derive(Debug, thiserror::Error)]
#[error("the promise {promise:?} is broken: {detail}")]
pub struct Violation {
    pub promise: Promise,
    pub detail: String,
}

pub type Checked<T = ()> = Result<T, Violation>;

macro_rules! broken {
    ($promise:ident, $($detail:tt)+) => {
        $crate::violation::Violation {
            promise: $crate::violation::Promise::$promise,
            detail: format!($($detail)+),
        }
    };
}

macro_rules! ensure {
    ($promise:ident, $holds:expr, $($detail:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err($crate::violation::broken!($promise, $($detail)+));
        }
    };
}

pub(crate) use {broken, ensure};
