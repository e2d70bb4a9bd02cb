//! The evaluation: a network with one hidden layer, trained by self-play.

use super::{Evaluation, Node, Value};
use crate::awele::board::ROW;

/// The twelve cups and both stores, as the player to move sees them.
pub const INPUTS: usize = 2 * ROW + 2;
/// Each input is one of this many counts. More seeds look like the greatest count.
pub const COUNTS: usize = 25;
pub const HIDDEN: usize = 64;

/// Weights are stored as multiples of one over this.
const ONE: i16 = 256;

/// Aligned so that each row of weights fills whole cache lines.
#[repr(C, align(64))]
pub struct Network {
    /// By input and count.
    first: [[i16; HIDDEN]; INPUTS * COUNTS],
    second: [i16; HIDDEN],
    per_seed_of_lead: i16,
}

impl Network {
    /// The most that a hidden unit gives out.
    pub const CEILING: i16 = 4;
    /// No weight may be greater, so that sums fit 16 bits.
    pub const GREATEST_WEIGHT: f32 = 8.0;

    /// The network that the bots play with. `benches/awele/tune.rs` wrote its file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn trained() -> &'static Network {
        static TRAINED: Network = Network::from_bytes(include_bytes!("network.bin"));
        &TRAINED
    }

    /// Reads what [`Network::to_bytes`] wrote.
    pub const fn from_bytes(bytes: &[u8]) -> Network {
        let mut first = [[0; HIDDEN]; INPUTS * COUNTS];
        let mut second = [0; HIDDEN];
        let mut lead = [0];
        let bytes = read_weights(bytes, first.as_flattened_mut());
        let bytes = read_weights(bytes, &mut second);
        read_weights(bytes, &mut lead);
        Network { first, second, per_seed_of_lead: lead[0] }
    }

    /// Packs the first layer, the second, and the weight of the lead, in that order.
    pub fn to_bytes(weights: impl Iterator<Item = f32>) -> Vec<u8> {
        weights
            .flat_map(|weight| ((weight * f32::from(ONE)).round() as i16).to_le_bytes())
            .collect()
    }

    /// Which rows of the first layer a position switches on.
    #[inline]
    pub fn rows(node: Node) -> [usize; INPUTS] {
        let mut counts = [0; INPUTS];
        counts[..ROW].copy_from_slice(&node.board.own.0.to_le_bytes()[..ROW]);
        counts[ROW..2 * ROW].copy_from_slice(&node.board.other.0.to_le_bytes()[..ROW]);
        counts[2 * ROW..].copy_from_slice(&node.stores());
        let mut rows = [0; INPUTS];
        for (input, row) in rows.iter_mut().enumerate() {
            *row = input * COUNTS + usize::from(counts[input]).min(COUNTS - 1);
        }
        rows
    }
}

/// Fills `weights` from the start of `bytes`, and gives the bytes that are left.
const fn read_weights<'a>(mut bytes: &'a [u8], weights: &mut [i16]) -> &'a [u8] {
    let mut at = 0;
    while at < weights.len()
        && let Some((weight, rest)) = bytes.split_first_chunk()
    {
        weights[at] = i16::from_le_bytes(*weight);
        bytes = rest;
        at += 1;
    }
    bytes
}

impl Evaluation for Network {
    // The arithmetic cannot overflow. It is written as wrapping so that checked builds vectorise.
    #[inline]
    fn evaluate(&self, node: Node) -> Value {
        let mut hidden = [0i16; HIDDEN];
        for row in Network::rows(node) {
            for (sum, &weight) in hidden.iter_mut().zip(&self.first[row]) {
                *sum = sum.wrapping_add(weight);
            }
        }
        for sum in &mut hidden {
            *sum = (*sum).clamp(0, Network::CEILING * ONE);
        }
        let output = dot(&hidden, &self.second);
        let log_odds = output / i32::from(ONE) + node.lead * i32::from(self.per_seed_of_lead);
        log_odds * super::value::PER_LOG_ODDS / i32::from(ONE)
    }
}

/// Out of line, and in pairs, it compiles to one instruction for eight products.
#[inline(never)]
fn dot(units: &[i16; HIDDEN], weights: &[i16; HIDDEN]) -> i32 {
    let products: [i32; HIDDEN] =
        std::array::from_fn(|at| i32::from(units[at]) * i32::from(weights[at]));
    products
        .as_chunks::<2>()
        .0
        .iter()
        .fold(0, |sum, pair| sum.wrapping_add(pair[0].wrapping_add(pair[1])))
}
