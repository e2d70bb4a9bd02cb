//! What the benchmarks that train and measure the expert need.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::club::Hand;
use super::expert::Expert;
use super::memory::{turns_by_deal, unseen};
use super::model::Model;
use super::moves::Move;
pub use super::network::{Layer, Network};
use super::opponent::{Opponent, lacking};
pub use super::prospects::{FACTS, Inputs};
use super::search::{Budget, Search};
use super::style::Choice;
pub use super::style::REASONS;
use super::worlds::Dealer;
use crate::elewenjewe::{Action, Cards, Elewenjewe, Event, Phase};
use crate::{Game, Seat, Situation, Thinking};

/// At least this many hands are tried in a seat, each against this many guesses at the others.
const HANDS: usize = 8;
const WORLDS_A_HAND: usize = 16;

/// The table as it lay before a deal, and the lead that a search of that deal expects from it.
#[derive(Clone, Copy)]
pub struct Example {
    pub inputs: Inputs,
    pub lead: f32,
}

impl Example {
    /// For a seat that has just been dealt to, ignoring the hand that it got. Every unseen card is
    /// put into one of the hands tried in its place, so that their luck nearly cancels.
    pub fn new(
        seen: &Situation<'_, Elewenjewe>,
        network: &Network,
        rng: &mut impl Rng,
    ) -> Option<Example> {
        let Situation { rules, seat, view, events } = *seen;
        let (mut model, board) = Model::new(rules, view, 1024);
        let undealt = unseen(seen) | Cards::from(&view.hand[..]);
        let mut cards = undealt.to_vec();
        let mut hands = Vec::new();
        while hands.len() < HANDS && !view.hand.is_empty() {
            cards.shuffle(rng);
            hands.extend(cards.chunks_exact(view.hand.len()).map(Cards::from));
        }
        let mut leads = Vec::new();
        for own in hands {
            let mut dealer =
                Dealer::new((&model, &board), seat, undealt - own, [[1.0; _]; _], rng)?;
            let hand = Hand { seat, own: own.into(), unseen: (undealt - own).into() };
            let mut search = Search::new(&mut model, network, Budget::new(&|| false, 1 << 30));
            leads.push(search.value(&board, hand, dealer.worlds(WORLDS_A_HAND, rng))?);
        }

        let since_deal = events.iter().rev().take_while(|it| !matches!(it, Event::Deal { .. }));
        let remainder: Cards = since_deal
            .map(|event| if let Event::Remainder { cards } = event { *cards } else { Cards::NONE })
            .collect();
        let (mut before, undealt) = (board, undealt | remainder);
        before.table -= remainder.into();
        model.stock = undealt.len();
        model.deals_to_come += 1;
        let inputs = model.inputs(&before, seat, undealt.into());
        Some(Example { inputs, lead: leads.iter().sum::<f32>() / leads.len() as f32 })
    }
}

/// The expert of version 1, who takes every opponent for greedy and plays for cards. It is for a
/// table where nobody cheats.
pub fn plain_expert(seen: &Situation<'_, Elewenjewe>, thinking: Thinking<'_>) -> Option<Action> {
    if seen.view.phase != Phase::Play || seen.view.awaited != Some(seen.seat) {
        return Elewenjewe::bot_action(seen, thinking);
    }
    let rng = &mut ChaCha8Rng::seed_from_u64(thinking.seed);
    Expert::new(seen, thinking.out_of_time, rng).play(seen, rng)
}

/// How likely the expert thinks it that its one opponent is careful.
pub fn chance_of_care(seen: &Situation<'_, Elewenjewe>) -> Option<f32> {
    let (model, board) = Model::new(seen.rules, seen.view, 1);
    Some(Opponent::new(seen, (&model, &board), Hand::new(seen, unseen(seen)))?.careful)
}

/// What a careful player would weigh for each rank of the hand, with the rank that was `played`
/// first. `None` if there was no choice.
pub fn reasons(seen: &Situation<'_, Elewenjewe>, played: &Action) -> Option<Vec<[f32; REASONS]>> {
    let played = Move::of(played, seen.view)?.rank();
    let (mut model, board) = Model::new(seen.rules, seen.view, 16);
    let hand = Hand::new(seen, unseen(seen));
    let lacking = lacking(&mut model, &turns_by_deal(seen).pop()?, Seat(1 - seen.seat.0));
    let mut choice = Choice::new(&mut model, &board, seen.seat, hand.own + hand.unseen, lacking);
    let ranks = std::iter::once(played).chain(hand.own.iter().filter(|&rank| rank != played));
    let reasons: Vec<_> = ranks.map(|rank| choice.reasons(&mut model, hand.own, rank)).collect();
    (reasons.len() > 1).then_some(reasons)
}
