//! What a hand that is still unknown can do on a table.

use super::model::Gains;
use crate::elewenjewe::card::JOKER;
use crate::elewenjewe::ranks::Ranks;

/// The chance that `held` cards out of `among` miss all of the `wanted` ones.
pub(super) fn chance_of_none(wanted: u8, among: u8, held: u8) -> f32 {
    let (mut missing, mut all) = (1.0, 1.0);
    for drawn in 0..held.min(among) {
        missing *= f32::from((among - wanted).saturating_sub(drawn));
        all *= f32::from(among - drawn);
    }
    missing / all
}

/// What a hand drawn from the unseen cards can do on a table.
pub(super) struct Threat {
    /// The cards that its best scoop can be expected to win.
    pub best: f32,
    /// The chance that it can scoop at all.
    pub any: f32,
    /// What one of its cards wins on average.
    pub each: f32,
}

impl Threat {
    pub fn new(gains: &Gains, unseen: Ranks, held: u8) -> Threat {
        let (mut winning, mut levels, mut sum) = ([0u8; 64], 0u64, 0u16);
        for rank in 1..=JOKER {
            let (gain, count) = (gains[usize::from(rank)] % 64, unseen.count(rank));
            winning[usize::from(gain)] += count;
            levels |= u64::from(count > 0) << gain;
            sum += u16::from(gain) * u16::from(count);
        }
        let among = unseen.len();
        let (mut best, mut any, mut wanted) = (0.0, 0.0, 0);
        while levels > 1 {
            let gain = levels.ilog2();
            levels ^= 1 << gain;
            wanted += winning[gain as usize];
            let at_least = 1.0 - chance_of_none(wanted, among, held);
            best += gain as f32 * (at_least - any);
            any = at_least;
        }
        Threat { best, any, each: f32::from(sum) / f32::from(among.max(1)) }
    }
}
