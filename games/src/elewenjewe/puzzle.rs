//! How the card puzzles are written and read.
//!
//! The fields are the rules, the solver's hand, the opponent's hand, the table, the stock, the
//! opponent's opening and the line, as in `normal|7H QC|2S 8H|AS 6C KD|||7H x AS 6C`. Commas part
//! the plays of a line. A scoop is written with `x`, a build with `+` and a trail as its card.

use super::ranks::Ranks;
use super::{Action, Arrangement, Card, Cards, Elewenjewe, Referee, Rules, bots};
use crate::puzzle::{OPPONENT, Puzzle, Puzzles, SOLVER, Setting, Wanted};
use crate::{Knowledge, Level, Seat};

impl Puzzles for Elewenjewe {
    /// The cards that have been scooped, which a player who counts would know.
    type Clue = Cards;

    const THEMES: &'static [&'static str] = bots::puzzles::THEMES;

    fn read(text: &str) -> Option<Setting<Self>> {
        let fields: Vec<&str> = text.split('|').collect();
        let [variant, own, other, table, stock, opening, line] = fields[..] else { return None };
        let plays = |field: &str| -> Option<Vec<Action>> {
            field.split(',').filter(|play| !play.is_empty()).map(read_play).collect()
        };
        let (opening, line) = (plays(opening)?.pop(), plays(line)?);
        let (referee, to_play) = match opening {
            Some(_) => (Referee::Challenge, OPPONENT),
            None => (Referee::Guided, SOLVER),
        };
        let rules = Rules { referee, ..rules(variant)? };
        let cards =
            Arrangement { to_play, ..Arrangement::parse(&[own, other], table, stock).ok()? };
        let start = Elewenjewe::arranged(rules, cards).ok()?;
        Some(Setting { rules, start, opening, line })
    }

    fn clue(&self) -> Cards {
        let round = &self.round;
        let held = round.players.iter().flat_map(|player| &player.hand);
        let hidden: Cards = held.chain(&round.stock).copied().collect();
        let piled: Cards = round.piles.iter().map(|pile| pile.cards).collect();
        Cards::pack(false) - hidden - piled - round.table
    }

    /// Suits play no part in the rules, so it takes the first cards of the same ranks.
    fn plainest(&self, seat: Seat, action: &Action) -> Action {
        let hand = self.round.hand(seat);
        let own = |card: Card| hand.iter().copied().find(|it| it.rank() == card.rank());
        let lying = |cards: &[Card]| Ranks::from(Cards::from(cards)).pick(self.round.table);
        let plain = match action {
            Action::Trail { card } => own(*card).map(Action::lay),
            Action::Scoop { card, cards, piles } if piles.is_empty() => {
                own(*card).map(|card| Action::scoop(card, lying(cards)))
            }
            Action::Build { card, cards } => own(*card).map(|it| Action::build(it, lying(cards))),
            _ => None,
        };
        plain.unwrap_or_else(|| action.clone())
    }

    /// Weak players leave the crowded tables that make good puzzles.
    fn sparring(number: usize) -> (Rules, Level) {
        let rules = Rules { yoruba: number % 4 == 3, ..Rules::learner() };
        (rules, [Level::Beginner, Level::Novice, Level::Club][number % 3])
    }

    fn find(&self, wanted: Wanted<'_>, _: &Knowledge, seed: u64) -> Option<Puzzle> {
        bots::puzzles::find(self, wanted, seed)
    }
}

fn rules(variant: &str) -> Option<Rules> {
    // A look would count as an answer.
    let normal = Rules { isiwo: false, ..Rules::learner() };
    match variant {
        "normal" => Some(normal),
        "yoruba" => Some(Rules { yoruba: true, ..normal }),
        "esun" => Some(Rules { esun: true, ..normal }),
        _ => None,
    }
}

fn read_play(text: &str) -> Option<Action> {
    if let Some((card, cards)) = text.split_once(" x ") {
        Some(Action::scoop(card.parse().ok()?, cards.parse().ok()?))
    } else if let Some((card, cards)) = text.split_once(" + ") {
        Some(Action::build(card.parse().ok()?, cards.parse().ok()?))
    } else if text == "accuse" {
        Some(Action::Accuse)
    } else {
        text.parse().ok().map(Action::lay)
    }
}

fn written_cards(cards: &[Card]) -> String {
    cards.iter().map(|card| card.name()).collect::<Vec<_>>().join(" ")
}

fn written_plays(plays: &[Action]) -> String {
    let written = plays.iter().map(|play| match play {
        Action::Scoop { card, cards, .. } => format!("{card} x {}", written_cards(cards)),
        Action::Build { card, cards } => format!("{card} + {}", written_cards(cards)),
        Action::Trail { card } => card.to_string(),
        _ => "accuse".into(),
    });
    written.collect::<Vec<_>>().join(",")
}

impl Elewenjewe {
    /// This position of two players as a puzzle for `solver`.
    pub(super) fn as_puzzle(&self, solver: Seat, opening: &[Action], line: &[Action]) -> String {
        let round = &self.round;
        let variant = match line.first() {
            Some(Action::Build { .. }) => "esun",
            _ if self.rules.yoruba => "yoruba",
            _ => "normal",
        };
        let (own, other) = (round.hand(solver), round.hand(round.after(solver, 1)));
        // No puzzle reaches another deal, so the stock's order is lost to no harm.
        let stock = Cards::from(&round.stock[..]).to_vec();
        let cards = [own, other, &round.table.to_vec(), &stock].map(written_cards).join("|");
        format!("{variant}|{cards}|{}|{}", written_plays(opening), written_plays(line))
    }
}
