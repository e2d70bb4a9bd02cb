use games::elewenjewe::*;
use games::practice::{Explanation, Mistake, Try, Why};
use games::{Coach, Game, Knowledge, Level, Practice, Seat, Situation, Thinking, Viewer};

use crate::table::{Table, after_polls, challenge, entry, rng};

fn thinking<'a>(knowledge: &'a Knowledge, out_of_time: &'a dyn Fn() -> bool) -> Thinking<'a> {
    Thinking { level: Level::Expert, tricky: false, seed: 1, out_of_time, knowledge }
}

fn explained(table: &Table, played: &str, better: &str) -> Explanation<Elewenjewe> {
    let (seat, knowledge) = (Seat(0), Knowledge::default());
    let view = &table.game.view(Viewer::Seat(seat));
    let seen = Situation { rules: &table.rules, seat, view, events: &table.heard[0] };
    let (played, better) = (entry(played).action, entry(better).action);
    table.game.explain(&seen, &played, &better, thinking(&knowledge, &|| false)).unwrap()
}

#[test]
fn an_explanation_is_the_same_whoever_holds_the_hidden_cards() {
    let hidden = [("KS 4D 6C", "QS 8D 3C 3D"), ("3D QS 8D", "6C KS 3C 4D")];
    let [one, other] = hidden.map(|(hand, stock)| {
        let table = Table::with_stock(challenge(), &["9H 5C JH", hand], "2C 7S 4H", stock);
        explained(&table, "0 trail JH", "0 scoop 9H 2C 7S")
    });
    assert_eq!((&one.start, &one.line), (&other.start, &other.line));
    assert_eq!((one.why, one.line.len()), (Why::TakesMore { better: 3, played: 0 }, 6));
}

#[test]
fn a_play_that_takes_nothing_is_explained_by_what_follows() {
    let table = Table::with_stock(challenge(), &["9H 2C", "KS QS"], "7S", "JS JD");
    assert_eq!(explained(&table, "0 trail 9H", "0 build 2C 7S").why, Why::Builds);
    assert_eq!(explained(&table, "0 trail 9H", "0 trail 2C").why, Why::TakesLater);
    let table = Table::with_stock(challenge(), &["QH 2C", "9D"], "7S", "9S 9C");
    assert_eq!(explained(&table, "0 trail 2C", "0 trail QH").why, Why::GivesLess);
}

#[test]
fn every_mistake_of_careless_matches_can_be_tried_again_within_its_deal() {
    let (knowledge, mut practised) = (Knowledge::default(), 0);
    for seed in 0..4 {
        let rng = &mut rng(seed);
        let mut table = Table::random(rng);
        let mut mistakes = Vec::new();
        while let Some(next) = random_entry(&table.game, rng) {
            if let Some(seat) = next.seat.filter(|_| table.log.len().is_multiple_of(5)) {
                let (view, clock) = (table.game.view(Viewer::Seat(seat)), after_polls(30));
                let events = &table.heard[seat.index()];
                let seen = Situation { rules: &table.rules, seat, view: &view, events };
                let advice = Elewenjewe::advise(&seen, &next.action, thinking(&knowledge, &clock));
                mistakes.extend(advice.map(|(better, _)| (table.log.len(), better, view)));
            }
            table.apply(next);
        }
        for (at, better, view) in mistakes {
            let seats = table.heard.len();
            let mistake = Mistake::<Elewenjewe>::new(&table.rules, seats, &table.log, at, &better);
            let (mistake, thinking) = (mistake.unwrap(), thinking(&knowledge, &|| false));
            let exercise = mistake.exercise(thinking).unwrap();
            assert_eq!(exercise.start.view, View { accusable: None, ..view.clone() });
            assert_eq!(exercise.line.len(), usize::from(view.held.iter().sum::<u8>()));
            for event in exercise.line.iter().flat_map(|step| &step.events) {
                use Event::{Build, Ipalemo, Scoop, Trail};
                assert!(matches!(
                    event,
                    Trail { .. } | Scoop { .. } | Build { .. } | Ipalemo { .. }
                ));
            }
            assert!(matches!(mistake.judge(&better, thinking), Try::Best { .. }));
            assert!(matches!(mistake.judge(&table.log[at].action, thinking), Try::Same { .. }));
            practised += 1;
        }
    }
    assert!(practised > 10, "only {practised} mistakes were made");
}
