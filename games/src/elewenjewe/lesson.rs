//! The steps of the lessons. Every hand keeps a spare card, so that no step ends the round.

use super::{Action, Arrangement, Card, Elewenjewe, Offence, Referee, Rules};
use crate::lesson::{Progress, Step};
use crate::{Entry, Game, Lessons, Seat};

const LEARNER: Seat = Seat(0);
const OPPONENT: Seat = Seat(1);

type Lesson = Option<Step<Elewenjewe>>;

impl Lessons for Elewenjewe {
    fn steps() -> Vec<Step<Self>> {
        let steps = [matching(), trailing(), sums(), sets(), esun(), yoruba(), accusing()];
        steps.into_iter().flatten().collect()
    }

    fn strategy() -> Vec<Step<Self>> {
        [safe_trail(), pair(), order()].into_iter().flatten().collect()
    }
}

/// Goal: take the Queen with the Queen.
fn matching() -> Lesson {
    Some(Step {
        goal: |game, _| has_scooped(game, 2),
        solution: vec![scoop("QH", "QD")?],
        ..step("matching", Rules::learner(), ["4C QH", "2S 8H"], "9D JD QD KD")?
    })
}

/// Goal: with nothing to take, lay either card on the table.
fn trailing() -> Lesson {
    Some(Step {
        goal: |_, actions| Progress::decided(matches!(actions, [Action::Trail { .. }])),
        solution: vec![Action::lay(card("4C")?)],
        ..step("trailing", Rules::learner(), ["4C 6H", "2S 8H"], "9D JD KD")?
    })
}

/// Goal: take the 2 and the 7 with the 9.
fn sums() -> Lesson {
    Some(Step {
        goal: |game, _| has_scooped(game, 3),
        solution: vec![scoop("9H", "2C 7S")?],
        ..step("sums", Rules::learner(), ["9H KC", "2S 8H"], "2C 5D 7S JD")?
    })
}

/// Goal: take five cards with the 7, as 7, A + 6 and 2 + 5.
fn sets() -> Lesson {
    Some(Step {
        goal: |game, _| has_scooped(game, 6),
        solution: vec![scoop("7H", "AS 2C 5D 6C 7S")?],
        ..step("sets", Rules::learner(), ["7H QC", "2S 8H"], "AS 2C 5D 6C 7S KD")?
    })
}

/// Goal: build the 3 on the 5, and after the opponent has trailed, scoop the pile with the 8.
fn esun() -> Lesson {
    let rules = Rules { esun: true, ..Rules::learner() };
    Some(Step {
        goal: |game, actions| match actions {
            [Action::Build { .. }] => Progress::Playing,
            _ => has_scooped(game, 3),
        },
        solution: vec![
            Action::build(card("3H")?, "5C".parse().ok()?),
            Action::scoop_pile(card("8S")?, card("3H")?),
        ],
        ..step("esun", rules, ["3H 8S", "QH JS"], "5C 9D KD")?
    })
}

/// Goal: take four cards with the 10 and no rank twice, as 7 + 3 and 6 + 4.
fn yoruba() -> Lesson {
    let rules = Rules { yoruba: true, ..Rules::learner() };
    Some(Step {
        goal: |game, _| has_scooped(game, 5),
        solution: vec![scoop("TH", "3S 4C 6D 7H")?],
        ..step("yoruba", rules, ["TH KC", "2H 8H"], "2S 3S 4C 4D 6D 7H TC")?
    })
}

/// Goal: accuse the opponent, whose 9 has taken a 3 and a 5.
fn accusing() -> Lesson {
    let rules = Rules { referee: Referee::Challenge, isiwo: false, ..Rules::learner() };
    let cards = Arrangement::parse(&["4C QH", "9S 8H"], "3D 5C JD KD", "").ok()?;
    Some(Step {
        name: "accusing",
        rules,
        start: Elewenjewe::arranged(rules, Arrangement { to_play: OPPONENT, ..cards }).ok()?,
        learner: LEARNER,
        opponent: |_| Some(Entry::by(OPPONENT, scoop("9S", "3D 5C")?)),
        goal: |game, _| {
            Progress::decided(
                game.offences
                    .iter()
                    .any(|judged| (judged.seat, judged.offence) == (OPPONENT, Offence::Itakuta)),
            )
        },
        solution: vec![Action::Accuse],
    })
}

/// Goal: trail the King, since the 2 would let a 5, a 6 or a 9 take several cards.
fn safe_trail() -> Lesson {
    Some(Step {
        goal: |game, _| {
            Progress::decided(card("KH").is_some_and(|it| game.round.table.contains(it)))
        },
        solution: vec![Action::lay(card("KH")?)],
        ..step("safe_trail", Rules::learner(), ["2H KH", "9S 8H"], "3C 4D")?
    })
}

/// Goal: trail one Jack, and take it with the other.
fn pair() -> Lesson {
    Some(Step {
        goal: |game, actions| match actions {
            [Action::Trail { card }] if card.number().is_none() => Progress::Playing,
            [_] => Progress::Missed,
            _ => has_scooped(game, 2),
        },
        solution: vec![Action::lay(card("JH")?), scoop("JS", "JH")?],
        ..step("pair", Rules::learner(), ["5C JH JS", "2S 8H 6S"], "9D KD")?
    })
}

/// Goal: take the 7 first, because nobody else can hold a King.
fn order() -> Lesson {
    Some(Step {
        goal: |game, actions| match actions {
            [Action::Scoop { card, .. }] if card.number().is_some() => Progress::Playing,
            _ => has_scooped(game, 6),
        },
        solution: vec![scoop("7H", "7D")?, scoop("KH", "KC KD KS")?],
        ..step("order", Rules::learner(), ["4C 7H KH", "2S 7S JS"], "7D KC KD KS")?
    })
}

/// A step against an opponent who only trails, still without its goal.
fn step(name: &'static str, rules: Rules, hands: [&str; 2], table: &str) -> Lesson {
    // A look would count as the learner's one action.
    let rules = Rules { isiwo: false, ..rules };
    Some(Step {
        name,
        rules,
        start: Elewenjewe::arranged(rules, Arrangement::parse(&hands, table, "").ok()?).ok()?,
        learner: LEARNER,
        opponent: |game| game.timeout_entry().filter(|entry| entry.seat == Some(OPPONENT)),
        goal: |_, _| Progress::Missed,
        solution: Vec::new(),
    })
}

fn has_scooped(game: &Elewenjewe, cards: u8) -> Progress {
    Progress::decided(game.round.players[LEARNER.index()].scooped.len() == cards)
}

fn card(name: &str) -> Option<Card> {
    name.parse().ok()
}

fn scoop(played: &str, cards: &str) -> Option<Action> {
    Some(Action::scoop(card(played)?, cards.parse().ok()?))
}
