use protocol::api::tournament::RoundView;

use super::history::History;
use super::{Draw, Seating, seat};
use crate::Tournament;

/// Seeds from 0, top to bottom, placed so that the best meet as late as possible.
fn bracket(size: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < size {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}

fn pairings_in(round: &RoundView) -> u32 {
    round.tables.iter().filter(|table| !table.replay).count() as u32
}

pub(super) fn draw(state: &Tournament, history: &History) -> Draw {
    let places: Vec<Seating> = match state.rounds.last().map(pairings_in) {
        None => {
            let seeds = state.active();
            let places = bracket(seeds.len().next_power_of_two()).into_iter();
            places.map(|seed| seeds.get(seed).copied().into_iter().collect()).collect()
        }
        Some(1) => return Draw::Over,
        Some(count) => (1..=count).map(|number| state.through_at(number)).collect(),
    };
    let seatings = places.chunks(2).enumerate();
    Draw::Tables(seatings.map(|(at, two)| seat(state, history.in_turn(two.concat(), at))).collect())
}

pub(super) fn planned_rounds(state: &Tournament) -> u32 {
    let size = state.rounds.first().map_or(state.active().len() as u32, |r| 2 * pairings_in(r));
    size.next_power_of_two().ilog2()
}
