//! Each round pairs as many as possible of those who still owe each other a game. Left alone, that
//! gives the circle schedule; after a late entry or a change by hand, it finds room for the rest.

use protocol::api::tournament::EntrantId;

use super::history::History;
use super::{Draw, Seating, best_pairs, seat, set_aside};
use crate::Tournament;
use crate::results::without;

/// Those who began the tournament, by seed, and then those who came later. Once paired, an entrant
/// stays in the schedule, and forfeits while withdrawn.
fn field(state: &Tournament, history: &History) -> (Vec<EntrantId>, usize) {
    let entered = state.entrants.iter().filter(|e| e.is_active() || history.has_paired(e.id));
    let began = |id: &EntrantId| {
        state.rounds.first().is_none_or(|first| first.tables.iter().any(|t| t.players.contains(id)))
    };
    let (founders, late): (Vec<_>, Vec<_>) = entered.map(|entrant| entrant.id).partition(began);
    let count = founders.len();
    ([founders, late].concat(), count)
}

fn games_left(history: &History, one: EntrantId, other: EntrantId, double: bool) -> usize {
    let games = if one == other { 0 } else { 1 + usize::from(double) };
    games.saturating_sub(history.past(one).meetings(other))
}

fn all_games_left(history: &History, id: EntrantId, field: &[EntrantId], double: bool) -> usize {
    field.iter().map(|&other| games_left(history, id, other, double)).sum()
}

/// Whether this is a bye, or a game that has yet to be played.
pub(crate) fn is_owed(state: &Tournament, seats: &[EntrantId], double: bool) -> bool {
    match *seats {
        [one, other] => games_left(&History::of(state), one, other, double) > 0,
        _ => true,
    }
}

/// Whether places `low` and `high` meet in this round of the circle, whose last place stands still.
fn is_scheduled(low: usize, high: usize, founders: usize, round: usize) -> bool {
    let circle = founders.next_multiple_of(2).max(2) - 1;
    let sum = if high == circle { 2 * low } else { low + high };
    high <= circle && sum % circle == round % circle
}

pub(super) fn draw(state: &Tournament, history: &History, double: bool) -> Draw {
    let (field, founders) = field(state, history);
    let left: Vec<_> =
        field.iter().map(|&id| all_games_left(history, id, &field, double)).collect();
    if !field.iter().zip(&left).any(|(&id, &games)| games > 0 && state.is_active(id)) {
        return Draw::Over;
    }
    let (kept, pool) = set_aside(state, &field);
    let places: Vec<_> = (0..field.len()).filter(|&at| pool.contains(&field[at])).collect();
    let mut edges = Vec::new();
    for (&low, &high) in places.iter().flat_map(|a| places.iter().map(move |b| (a, b))) {
        let games = games_left(history, field[low], field[high], double);
        if low < high && games > 0 {
            let scheduled = is_scheduled(low, high, founders, state.rounds.len());
            let weight = 64 * (left[low] + left[high]) + 8 * games + usize::from(scheduled);
            edges.push((low, high, weight as i32));
        }
    }
    let pairs = best_pairs(edges).into_iter();
    let mut seatings: Vec<_> = pairs.map(|pair| seating(state, &field, pair)).collect();
    let resting = without(&pool, &seatings.concat());
    seatings.extend(kept);
    seatings.extend(resting.into_iter().filter(|&id| state.is_active(id)).map(|id| vec![id]));
    Draw::Tables(seatings)
}

/// A second meeting reverses the first. Otherwise the sum of the two places decides, which lets
/// everyone go first in half of their games, give or take one.
fn seating(state: &Tournament, field: &[EntrantId], (low, high): (usize, usize)) -> Seating {
    let pair = [field[low], field[high]];
    let met = state.tables().find(|(_, table)| pair.iter().all(|id| table.players.contains(id)));
    match met {
        Some((_, table)) => table.players.iter().rev().copied().collect(),
        None if (low + high) % 2 == 1 => seat(state, pair.to_vec()),
        None => seat(state, vec![pair[1], pair[0]]),
    }
}

pub(super) fn planned_rounds(state: &Tournament, double: bool) -> u32 {
    let history = History::of(state);
    let (field, _) = field(state, &history);
    let left = || field.iter().map(|&id| all_games_left(&history, id, &field, double));
    let by_tables = (left().sum::<usize>() / 2).div_ceil((field.len() / 2).max(1));
    state.round() + left().max().unwrap_or(0).max(by_tables) as u32
}
