//! Everything that is drawn from a round's seed, so that anyone can draw it again.

use sha2::{Digest, Sha256};

use super::{Card, Cards};
use crate::Seat;

/// The SHA-256 of `parts` joined by colons. Digests sort as their hex text does.
fn hash(parts: &[&str]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    for (index, part) in parts.iter().enumerate() {
        hasher.update(if index == 0 { "" } else { ":" });
        hasher.update(part);
    }
    hasher.finalize().into()
}

pub(super) fn is_seed(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

pub(super) fn commitment(seed: &str) -> String {
    hex::encode(hash(&[seed]))
}

/// The seed and the cut, mixed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Key(String);

impl Key {
    pub fn new(seed: &str, cut: &str) -> Key {
        Key(hex::encode(hash(&[seed, cut])))
    }

    /// Puts the top card first.
    pub fn sort(&self, stock: &mut [Card]) {
        stock.sort_by_cached_key(|card| hash(&[&self.0, card.name()]));
    }

    /// The scooped card to lose, when `lost` have been lost before it in the round.
    pub fn penalty_card(&self, lost: u32, scooped: Cards) -> Option<Card> {
        let lost = lost.to_string();
        scooped.iter().min_by_key(|card| hash(&[&self.0, "penalty", &lost, card.name()]))
    }

    pub fn lots(&self, seats: u8) -> Vec<Seat> {
        let mut lots: Vec<Seat> = Seat::all(seats).collect();
        lots.sort_by_cached_key(|seat| hash(&[&self.0, "lots", &seat.0.to_string()]));
        lots
    }
}
