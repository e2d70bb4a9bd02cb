//! What a single opponent's plays say about their style and their hand.

use super::Seen;
use super::club::Hand;
use super::memory::{Layout, Turn, turns_by_deal};
use super::model::{Board, Model};
use super::style::{ByStyle, CAREFUL, Choice, passed_over};
use super::worlds::BLUFF;
use crate::Seat;
use crate::elewenjewe::Cards;
use crate::elewenjewe::ranks::Ranks;
use crate::elewenjewe::rules::HAND_SIZE;

const OF_A_STRANGER: ByStyle = [0.25, 0.15, 0.6];
/// The chance of taking less than the played card could.
const TAKES_LESS: ByStyle = [0.002, 0.25, 0.05];
/// No style is kept to without fail: this is the chance of playing any card instead.
const STRAYS: ByStyle = [0.005, 0.0, 0.03];
/// Someone else may take the seat, so after each deal the belief fades by this much.
const FADING: f32 = 0.002;
/// A style that is less likely than this is not worth the time to search.
const NEGLIGIBLE: f32 = 0.02;
/// Nor is a hand that is less likely than this in its style.
const FAR_FETCHED: f32 = 1e-5;
const DEALS_STUDIED: usize = 12;
const TABLES_REMEMBERED: usize = 64;

/// A hand, with the chance that the opponent holds it and has each style.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub hand: Ranks,
    pub chances: ByStyle,
}

pub(super) struct Opponent {
    pub guesses: Vec<Guess>,
    /// The chance that their style is the careful one.
    pub careful: f32,
    /// What they have seen the bot pass over in this deal.
    pub lacking: Cards,
}

/// A card that the opponent was seen to play.
struct Played {
    rank: u8,
    took_less: bool,
    /// `None` for a last card, and for a build, which no style makes.
    choice: Option<Choice>,
}

impl Opponent {
    /// `None` unless there is just one, whose hand the unseen cards can fill.
    pub fn new(seen: &Seen<'_>, (model, board): (&Model, &Board), own: Hand) -> Option<Opponent> {
        let seat = (model.seats == 2).then(|| Seat(1 - own.seat.0))?;
        let past = &mut Model::new(seen.rules, seen.view, TABLES_REMEMBERED).0;
        let mut deals = turns_by_deal(seen);
        let present = deals.pop().unwrap_or_default();

        let mut belief = OF_A_STRANGER;
        for deal in &deals[deals.len().saturating_sub(DEALS_STUDIED)..] {
            let mut plays = plays_of(past, deal, seat);
            let weighed = shares(likelihood(past, &mut plays, Ranks::NONE, belief));
            belief = std::array::from_fn(|style| {
                (1.0 - FADING) * weighed[style] + FADING * OF_A_STRANGER[style]
            });
        }

        let promised = model.heaps(board).find(|heap| heap.duty == Some(seat));
        let (mut plays, mut guesses) = (plays_of(past, &present, seat), Vec::new());
        let mut totals = ByStyle::default();
        each_hand(own.unseen, board.held[seat.index()], Ranks::NONE, 1.0, &mut |hand, ways| {
            let bluffs = promised.is_some_and(|it| hand.iter().all(|r| it.takers >> r & 1 == 0));
            let ways = if bluffs { BLUFF * ways } else { ways };
            let chances = likelihood(past, &mut plays, hand, belief.map(|it| it * ways));
            totals = std::array::from_fn(|style| totals[style] + chances[style]);
            guesses.push(Guess { hand, chances });
        });
        let belief = shares(totals);
        guesses.retain_mut(|Guess { chances, .. }| {
            for (style, chance) in chances.iter_mut().enumerate() {
                if belief[style] < NEGLIGIBLE || *chance < FAR_FETCHED * totals[style] {
                    *chance = 0.0;
                }
            }
            chances.iter().any(|&chance| chance > 0.0)
        });
        let lacking = lacking(past, &present, own.seat);
        (!guesses.is_empty()).then_some(Opponent { guesses, careful: belief[CAREFUL], lacking })
    }
}

fn shares(weights: ByStyle) -> ByStyle {
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}

/// What the seat has passed over in these turns.
pub(super) fn lacking(model: &mut Model, turns: &[Turn], seat: Seat) -> Cards {
    let each = turns.iter().filter(|turn| turn.seat == seat).map(|turn| {
        let board = model.laid(turn.before.table, &[], None);
        passed_over(&model.gains(&board), turn.taken + u8::from(turn.taken > 0))
    });
    each.collect()
}

/// The seat's plays in one deal. They hold until the model is given another table.
fn plays_of(model: &mut Model, deal: &[Turn], seat: Seat) -> Vec<Played> {
    let turns = deal.iter().enumerate().filter(|(_, turn)| turn.seat == seat);
    let mut board = None;
    let played = turns.zip((1..=HAND_SIZE).rev()).map(|((at, turn), held)| {
        let Layout { table, piles } = &turn.before;
        let choice = (held > 1 && !turn.built).then(|| {
            let lacking = lacking(model, &deal[..at], Seat(1 - seat.0));
            let laid = board.insert(model.laid(*table, piles, board));
            laid.held[seat.index()] = held;
            laid.held[1 - seat.index()] = held - u8::from(deal[0].seat != seat);
            Choice::new(model, laid, seat, turn.hidden.into(), lacking)
        });
        let took_less = turn.before.most_taken(turn.rank, model.rules.yoruba) > turn.taken;
        Played { rank: turn.rank, took_less, choice }
    });
    played.collect()
}

/// Multiplies `all` by the chance of one deal's plays, if they left the player holding `hand`.
fn likelihood(
    model: &mut Model,
    plays: &mut [Played],
    mut hand: Ranks,
    mut all: ByStyle,
) -> ByStyle {
    for Played { rank, took_less, choice } in plays.iter_mut().rev() {
        hand += Ranks::one(*rank);
        let Some(choice) = choice else { continue };
        let mut chances = TAKES_LESS;
        if !*took_less {
            let any = f32::from(hand.count(*rank)) / f32::from(hand.len());
            choice.each_play(model, hand, STRAYS.map(|strays| 1.0 - strays), |played, kept_to| {
                if played == *rank {
                    chances = std::array::from_fn(|style| kept_to[style] + STRAYS[style] * any);
                }
            });
        }
        all = std::array::from_fn(|style| all[style] * chances[style]);
    }
    all
}

/// Visits every way to add `missing` of the `unseen` ranks to `hand`, with how many sets of cards
/// make it.
fn each_hand(
    unseen: Ranks,
    missing: u8,
    hand: Ranks,
    ways: f32,
    visit: &mut impl FnMut(Ranks, f32),
) {
    if missing == 0 {
        return visit(hand, ways);
    }
    for rank in unseen.iter() {
        let (left, held) = (unseen.up_to(rank) - Ranks::one(rank), hand.count(rank) + 1);
        let ways = ways * f32::from(unseen.count(rank)) / f32::from(held);
        each_hand(left, missing - 1, hand + Ranks::one(rank), ways, visit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hands_of_a_whole_pack_are_counted_once_each() {
        let (mut hands, mut sets) = (0, 0.0);
        each_hand(Cards::pack(false).into(), 4, Ranks::NONE, 1.0, &mut |_, ways| {
            hands += 1;
            sets += ways.round();
        });
        assert_eq!((hands, sets), (1820, 270_725.0));
    }
}
