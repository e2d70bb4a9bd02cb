//! What a single opponent's plays say about their style and their hand.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::Seen;
use super::club::Hand;
use super::memory::{Layout, Turn, turns_by_deal};
use super::model::{Board, Model};
use super::style::{Choice, Style};
use super::worlds::{BLUFF, Holding, World};
use crate::Seat;
use crate::elewenjewe::ranks::Ranks;
use crate::elewenjewe::rules::HAND_SIZE;

/// These, and every list of three here, are in the order of [`Choice::chances`].
const STYLES: [Style; 3] = [Style::Greedy, Style::Careless, Style::Careful];
const OF_A_STRANGER: [f32; 3] = [0.25, 0.15, 0.6];
/// The chance of taking less than the played card could.
const TAKES_LESS: [f32; 3] = [0.002, 0.25, 0.05];
/// Someone else may take the seat, so after each deal the belief fades by this much.
const FADING: f32 = 0.002;
const DEALS_STUDIED: usize = 12;
const TABLES_REMEMBERED: usize = 64;

/// Every hand and style that the opponent may have, with its chance.
pub(super) struct Opponent {
    seat: Seat,
    guesses: Vec<(Ranks, Style, f32)>,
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
            let chances = likelihood(past, &mut plays, Ranks::NONE);
            let weighed: [f32; 3] = std::array::from_fn(|style| belief[style] * chances[style]);
            let sum: f32 = weighed.iter().sum();
            belief = std::array::from_fn(|style| {
                (1.0 - FADING) * weighed[style] / sum + FADING * OF_A_STRANGER[style]
            });
        }

        let promised = model.heaps(board).find(|heap| heap.duty == Some(seat));
        let (mut plays, mut guesses) = (plays_of(past, &present, seat), Vec::new());
        each_hand(own.unseen, board.held[seat.index()], Ranks::NONE, 1.0, &mut |hand, ways| {
            let bluffs = promised.is_some_and(|it| hand.iter().all(|r| it.takers >> r & 1 == 0));
            let (chances, ways) =
                (likelihood(past, &mut plays, hand), if bluffs { BLUFF * ways } else { ways });
            for (index, style) in STYLES.into_iter().enumerate() {
                guesses.push((hand, style, ways * belief[index] * chances[index]));
            }
        });
        let sum: f32 = guesses.iter().map(|guess| guess.2).sum();
        for guess in &mut guesses {
            guess.2 /= sum;
        }
        (sum > 0.0).then_some(Opponent { seat, guesses })
    }

    pub fn chance_of(&self, style: Style) -> f32 {
        self.guesses.iter().filter(|guess| guess.1 == style).map(|guess| guess.2).sum()
    }

    /// Evenly spaced through the guesses, which leaves less to luck than drawing each apart.
    pub fn worlds(&self, count: usize, rng: &mut impl Rng) -> Vec<World> {
        let (mut worlds, mut owed) = (Vec::with_capacity(count + 1), rng.random::<f64>());
        let mut ranks = Vec::new();
        for &(hand, style, chance) in &self.guesses {
            owed += f64::from(chance) * count as f64;
            while owed >= 1.0 {
                owed -= 1.0;
                ranks.clear();
                for rank in hand.iter() {
                    ranks.extend(std::iter::repeat_n(rank, hand.count(rank).into()));
                }
                ranks.shuffle(rng);
                let mut world = World { style, whim: rng.random(), ..World::default() };
                world.hands[self.seat.index()] = Holding::new(&ranks);
                worlds.push(world);
            }
        }
        worlds
    }
}

/// The seat's plays in one deal. They hold until the model is given another deal's.
fn plays_of(model: &mut Model, deal: &[Turn], seat: Seat) -> Vec<Played> {
    let turns = deal.iter().filter(|turn| turn.seat == seat);
    let mut board = None;
    let played = turns.zip((1..=HAND_SIZE).rev()).map(|(turn, held)| {
        let Layout { table, piles } = &turn.before;
        let choice = (held > 1 && !turn.built).then(|| {
            let laid = model.laid(*table, piles, held, board);
            Choice::new(model, board.insert(laid), seat, turn.hidden.into())
        });
        let took_less = turn.before.most_taken(turn.rank, model.rules.yoruba) > turn.taken;
        Played { rank: turn.rank, took_less, choice }
    });
    played.collect()
}

/// By style, the chance of one deal's plays if they left the player holding `hand`.
fn likelihood(model: &mut Model, plays: &mut [Played], mut hand: Ranks) -> [f32; 3] {
    let mut all = [1.0; 3];
    for Played { rank, took_less, choice } in plays.iter_mut().rev() {
        hand += Ranks::one(*rank);
        let Some(choice) = choice else { continue };
        let chances = if *took_less { TAKES_LESS } else { choice.chances(model, hand, *rank) };
        for (all, chance) in all.iter_mut().zip(chances) {
            *all *= chance;
        }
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
    use crate::elewenjewe::Cards;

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
