//! Whole games whose moves were refereed by OpenSpiel.

use games::awele::{Action, Awele, Cups, Details, Rules};
use games::{Entry, Game, Outcome};
use serde::Deserialize;

use crate::table::view;

#[derive(Deserialize)]
struct Case {
    rules: Rules,
    log: Vec<Step>,
    result: Outcome<Details>,
}

#[derive(Deserialize)]
struct Step {
    after: Option<After>,
    #[serde(flatten)]
    entry: Entry<Action>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct After {
    cups: [u8; 12],
    captured: [u8; 2],
    legal: Cups,
}

/// Returns how many games and how many positions were compared.
fn replay(cases: &str) -> (usize, usize) {
    let mut positions = 0;
    for (case, line) in cases.lines().zip(1..) {
        let case: Case = serde_json::from_str(case).unwrap();
        let mut game = Awele::new(case.rules, 2).unwrap();
        for (index, step) in case.log.into_iter().enumerate() {
            game.apply(&step.entry).unwrap_or_else(|why| panic!("line {line}, {index}: {why}"));
            if let Some(expected) = step.after {
                let view = view(&game);
                let found = After { cups: view.cups, captured: view.captured, legal: view.legal };
                assert_eq!(found, expected, "line {line}, entry {index}");
                positions += 1;
            }
        }
        assert_eq!(game.outcome(), Some(case.result), "line {line}");
    }
    (cases.lines().count(), positions)
}

#[test]
fn every_match_ends_with_its_result() {
    assert_eq!(replay(include_str!("vectors/awele-matches.jsonl")).0, 140);
}

#[test]
fn every_trace_passes_through_its_positions() {
    let traces = include_str!("vectors/awele-traces.jsonl");
    assert_eq!(replay(traces), (16, traces.matches("\"after\"").count()));
}
