//! What the benchmark that trains the expert's network needs.

use rand::Rng;
use rand::seq::SliceRandom;

use super::club::Hand;
use super::memory::unseen;
use super::model::Model;
pub use super::network::{Layer, Network};
pub use super::prospects::{FACTS, Inputs};
use super::search::{Budget, Search};
use super::worlds::Dealer;
use crate::Situation;
use crate::elewenjewe::{Cards, Elewenjewe, Event};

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
