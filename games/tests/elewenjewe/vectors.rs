//! Cases from a second implementation of the rules.

use std::collections::BTreeMap;

use games::elewenjewe::*;
use games::{Entry, Game, Outcome, Seat};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::table::{Table, card, cards};

#[derive(Deserialize)]
struct Record {
    rules: Rules,
    players: Vec<String>,
    log: Vec<Line>,
    result: Option<Outcome<Details>>,
    refused: Option<String>,
}

#[derive(Deserialize)]
struct Line {
    after: Option<Position>,
    #[serde(flatten)]
    entry: Entry<Action>,
}

#[derive(Deserialize)]
struct Position {
    turn: Option<Seat>,
    hands: Vec<String>,
    table: String,
    piles: BTreeMap<String, String>,
    scooped: Vec<u8>,
    fines: Vec<i32>,
}

/// The cases of a file, each with its line number.
fn cases<T: DeserializeOwned>(text: &str) -> Vec<(usize, T)> {
    assert!(!text.is_empty());
    (1..).zip(text.lines().map(|line| serde_json::from_str(line).unwrap())).collect()
}

fn assert_position(table: &Table, expected: &Position, place: &str) {
    let Review { view, hands, .. } = table.game.review();
    let hands: Vec<Cards> = hands.iter().map(|hand| hand[..].into()).collect();
    let piles: BTreeMap<_, _> = view.piles.iter().map(|pile| (pile.name, pile.cards)).collect();
    assert_eq!(view.awaited.filter(|_| view.phase == Phase::Play), expected.turn, "{place}");
    assert_eq!(hands, expected.hands.iter().map(|h| cards(h)).collect::<Vec<_>>(), "{place}");
    assert_eq!(view.table, cards(&expected.table), "{place}");
    assert_eq!(piles, expected.piles.iter().map(|(n, c)| (card(n), cards(c))).collect(), "{place}");
    assert_eq!((&view.scooped, &view.fines), (&expected.scooped, &expected.fines), "{place}");
}

fn replay(number: usize, record: &Record, lines: &[Line]) -> Table {
    let mut table = Table::new(record.rules, record.players.len());
    for (index, line) in lines.iter().enumerate() {
        table.apply(line.entry.clone());
        if let Some(expected) = &line.after {
            assert_position(&table, expected, &format!("line {number}, entry {index}"));
        }
    }
    table
}

fn assert_results(text: &str) {
    for (number, record) in cases::<Record>(text) {
        assert!(record.result.is_some());
        let table = replay(number, &record, &record.log);
        assert_eq!(table.game.outcome(), record.result, "line {number}");
    }
}

#[test]
fn every_scoop_gets_the_same_verdict() {
    #[derive(Deserialize)]
    struct Case {
        yoruba: bool,
        card: Card,
        cards: Cards,
        verdict: String,
    }
    for (number, case) in cases::<Case>(include_str!("vectors/elewenjewe-scoops.jsonl")) {
        let fault = judge_scoop(case.card, case.cards, case.yoruba).err();
        let verdict = fault.map_or("legal", |fault| fault.offence().name());
        assert_eq!(verdict, case.verdict, "line {number}");
    }
}

#[test]
fn every_match_has_the_same_result() {
    assert_results(include_str!("vectors/elewenjewe-matches.jsonl"));
}

#[test]
fn every_trace_passes_through_the_same_positions() {
    assert_results(include_str!("vectors/elewenjewe-traces.jsonl"));
}

#[test]
fn every_impossible_entry_is_refused_for_the_same_reason() {
    use Refusal::*;
    for (number, record) in cases::<Record>(include_str!("vectors/elewenjewe-refused.jsonl")) {
        let (last, earlier) = record.log.split_last().unwrap();
        let refusal = replay(number, &record, earlier).game.apply(&last.entry).unwrap_err();
        let reasons: &[&str] = match refusal {
            NothingWaits => &["nothing waits"],
            NothingToAccuse => &["no play is open to accusation"],
            NotYourTurn { .. } => &["not this seat's turn"],
            NothingOwed => &["this seat owes no card"],
            NoSuchPile { .. } => &["no such pile"],
            NotAJoker { .. } => &["not a joker"],
            IsiwoOff => &["isiwo is not allowed"],
            NothingChosen => &["nothing to scoop", "nothing to build on"],
            NotInHand { .. } => &["card not in hand"],
            NamedTwice { .. } => &["a card is named twice"],
            NotYourCut { .. } => &["not this seat's cut"],
            // While the referee is awaited, all three reasons are true at once.
            NoPlayDue => &["no play is due", "card not in hand", "not this seat's turn"],
            ForfeitDue { .. } => &["no play is due"],
            EsunOff => &["esun is not allowed"],
            NotLoose { .. } => &["card not loose on the table"],
            Touching => &["touching"],
            Itakuta { .. } => &["itakuta"],
            JokerNeedsIpalemo => &["a joker is played with ipalemo"],
            _ => &[],
        };
        let expected = record.refused.unwrap();
        assert!(reasons.contains(&&*expected), "line {number}: {refusal}, not {expected}");
    }
}
