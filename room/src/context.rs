use std::sync::Arc;

use ed25519_dalek::SigningKey;
use record::Record;

use crate::Entropy;

/// How long a room waits for things.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// Absence after which the others may hand a seat to a bot.
    pub grace_ms: u64,
    /// How long a pool's table waits for a player, and for the first move.
    pub pool_grace_ms: u64,
    /// The pause after a play that may be accused.
    pub hold_ms: u64,
    /// The same while an opponent's device has not confirmed showing the play.
    pub longest_hold_ms: u64,
    /// For a step that needs no thought, such as the cut.
    pub formality_ms: u64,
    /// The most network delay that is forgiven on one move.
    pub lag_ms: u64,
}

impl Default for Timing {
    fn default() -> Timing {
        Timing {
            grace_ms: 45_000,
            pool_grace_ms: 30_000,
            hold_ms: 4_000,
            longest_hold_ms: 15_000,
            formality_ms: 15_000,
            lag_ms: 500,
        }
    }
}

/// What all the rooms of a server, or of a browser, are given.
pub struct RoomContext<K: ?Sized = SigningKey> {
    pub timing: Timing,
    pub max_watchers: usize,
    pub entropy: Arc<dyn Entropy>,
    pub key: K,
}

/// What vouches for a finished match's record.
pub trait Signer: Send + Sync {
    fn seal(&self, record: &mut Record, entropy: &dyn Entropy);
}

impl Signer for SigningKey {
    fn seal(&self, record: &mut Record, entropy: &dyn Entropy) {
        record.seal(self, entropy.other());
    }
}

/// For a room on a player's own device, whose signature would prove nothing.
pub struct Unsigned;

impl Signer for Unsigned {
    fn seal(&self, _: &mut Record, _: &dyn Entropy) {}
}
