//! What a seat can work out from the events that it has heard.

use super::Seen;
use super::model::{EFFORT, MAX_SEATS};
use crate::Seat;
use crate::elewenjewe::card::JOKER;
use crate::elewenjewe::judge::takes;
use crate::elewenjewe::scoops::largest;
use crate::elewenjewe::{Card, Cards, Event};

/// Older plays say no more about a player's habits, and would take time to go through.
const EVENTS_STUDIED: usize = 400;

/// The cards that may be in another hand or in the stock.
pub(super) fn unseen(seen: &Seen<'_>) -> Cards {
    let round = seen.events.iter().rev().take_while(|e| !matches!(e, Event::Shuffle { .. }));
    let shown: Cards = round
        .map(|event| match *event {
            Event::Scoop { card, cards, bonus, .. } => cards | card | bonus,
            Event::Ipalemo { card, cards, .. } => cards | card,
            _ => Cards::NONE,
        })
        .collect();
    let piled: Cards = seen.view.piles.iter().map(|pile| pile.cards).collect();
    Cards::pack(seen.rules.jokers) - shown - piled - seen.view.table - &seen.view.hand[..]
}

/// By seat and rank, how likely that seat is to hold such a card, where 1 is as likely as chance.
pub(super) type Suspicions = [[f32; JOKER as usize + 1]; MAX_SEATS];

/// The table as it lay at some moment.
#[derive(Clone, Default)]
struct Layout {
    table: Cards,
    piles: Vec<Cards>,
}

impl Layout {
    fn most_taken(&self, rank: u8, yoruba: bool) -> u8 {
        let piles = self.piles.iter().copied();
        if rank == JOKER {
            return (piles.collect::<Cards>() | self.table).len();
        }
        let pile = piles.filter(|&pile| takes(rank, pile, yoruba)).map(Cards::len).max();
        largest(rank, self.table.into(), yoruba, EFFORT).len().max(pile.unwrap_or(0))
    }

    fn lift(&mut self, cards: Cards) {
        self.table -= cards;
        self.piles.retain(|&pile| (pile & cards).is_empty());
    }
}

/// A turn of the present deal.
struct Turn {
    seat: Seat,
    before: Layout,
    taken: u8,
    /// A later card of the same hand would have taken more.
    held_back: bool,
}

#[derive(Default)]
struct Study {
    yoruba: bool,
    layout: Layout,
    turns: Vec<Turn>,
    scoops: [f32; MAX_SEATS],
    held_back: [f32; MAX_SEATS],
}

impl Study {
    fn hear(&mut self, event: &Event) {
        match *event {
            Event::Shuffle { .. } => self.layout = Layout { table: Cards::OPENING, piles: vec![] },
            Event::Deal { .. } => self.turns.clear(),
            Event::Trail { seat, card } | Event::Ipalemo { seat, card, cards: Cards::NONE } => {
                self.note(seat, card, 0);
                self.layout.table |= card;
            }
            Event::Scoop { seat, card, cards, bonus, .. } => {
                self.note(seat, card, cards.len());
                self.layout.lift(cards | bonus);
            }
            Event::Ipalemo { seat, card, cards } => {
                self.note(seat, card, cards.len());
                self.layout.lift(cards);
            }
            Event::Build { seat, card, cards } => {
                self.note(seat, card, cards.len() + 1);
                self.layout.lift(cards);
                self.layout.piles.push(cards | card);
            }
            Event::Offence { returned, fault: Some(_), .. } => {
                if let Some(undone) = self.turns.pop() {
                    let piled: Cards = undone.before.piles.iter().copied().collect();
                    self.layout = undone.before;
                    self.layout.table |= returned - piled;
                }
            }
            Event::Remainder { cards } | Event::Penalty { cards, .. } => self.layout.table |= cards,
            Event::Forfeit { card, .. } => self.layout.table |= card,
            _ => {}
        }
    }

    fn note(&mut self, seat: Seat, card: Card, taken: u8) {
        self.turns.push(Turn { seat, before: self.layout.clone(), taken, held_back: false });
        for turn in self.turns.iter_mut().filter(|turn| turn.seat == seat && !turn.held_back) {
            turn.held_back = turn.before.most_taken(card.rank(), self.yoruba) > turn.taken;
            self.held_back[seat.index()] += f32::from(turn.held_back);
        }
        self.scoops[seat.index()] += f32::from(taken > 0);
    }
}

/// A player who left a scoop on the table probably could not make it. How probably depends on
/// how often their later cards have shown that they held one back.
pub(super) fn suspicions(seen: &Seen<'_>) -> Suspicions {
    let recent = &seen.events[seen.events.len().saturating_sub(EVENTS_STUDIED)..];
    let mut study = Study { yoruba: seen.rules.yoruba, ..Study::default() };
    let rounds = recent.iter().skip_while(|event| !matches!(event, Event::Shuffle { .. }));
    for event in rounds {
        study.hear(event);
    }
    let mut suspicions = [[1.0; _]; _];
    for turn in study.turns.iter().filter(|turn| turn.seat != seen.seat) {
        let seat = turn.seat.index();
        let held_back = study.held_back[seat] + 0.2;
        let holds_back = held_back / (held_back + study.scoops[seat] + 2.0);
        for rank in 1..=JOKER {
            let could_take = turn.before.most_taken(rank, study.yoruba);
            suspicions[seat][usize::from(rank)] *= match could_take {
                0 => 1.0,
                _ if could_take < turn.taken => 1.0,
                _ if could_take == turn.taken => 0.55,
                _ if rank == JOKER => holds_back.max(0.3),
                _ => holds_back,
            };
        }
    }
    suspicions
}
