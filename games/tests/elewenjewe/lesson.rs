use games::elewenjewe::*;
use games::lesson::{self, AttemptAt, LessonError, Progress};

use crate::table::entry;

fn try_step(step: &str, lines: &[&str]) -> Result<AttemptAt<Elewenjewe>, LessonError> {
    let actions: Vec<_> = lines.iter().map(|line| entry(&format!("0 {line}")).action).collect();
    lesson::play::<Elewenjewe>(step, &actions)
}

#[test]
fn every_step_is_passed_by_its_solution() {
    let names = lesson::step_names::<Elewenjewe>();
    assert_eq!(names[..7], ["matching", "trailing", "sums", "sets", "esun", "yoruba", "accusing"]);
    assert_eq!(names[7..], ["safe_trail", "pair", "order"]);
    for name in names {
        let start = try_step(name, &[]).unwrap();
        assert_eq!((start.progress, start.view.awaited), (Progress::Playing, Some(start.seat)));
        let end = lesson::play::<Elewenjewe>(name, &start.solution).unwrap();
        assert_eq!((end.progress, end.view.phase), (Progress::Passed, Phase::Play), "{name}");
    }
}

#[test]
fn a_legal_play_beside_the_goal_misses_it() {
    for (step, lines) in [
        ("matching", &["trail QH"][..]),
        ("sums", &["trail KC"]),
        ("safe_trail", &["trail 2H"]),
        ("pair", &["trail 5C"]),
        ("pair", &["trail JS", "trail 5C"]),
        ("order", &["scoop KH KC KD KS"]),
        ("order", &["scoop 7H 7D", "scoop KH KC"]),
        ("sets", &["scoop 7H 7S 2C 5D"]),
        ("esun", &["trail 3H"]),
        ("esun", &["build 3H 5C", "trail 8S"]),
        ("yoruba", &["scoop TH TC"]),
        ("accusing", &["trail 4C"]),
    ] {
        assert_eq!(try_step(step, lines).unwrap().progress, Progress::Missed, "{step}");
    }
}

#[test]
fn a_refused_action_is_explained_and_costs_nothing() {
    let wrong = "scoop TH 4C 4D 2S";
    let attempt = try_step("yoruba", &[wrong]).unwrap();
    assert!(matches!(attempt.refusal, Some(Refusal::Dodo { .. })));
    assert_eq!((attempt.progress, attempt.events), (Progress::Playing, vec![]));
    let attempt = try_step("yoruba", &[wrong, "scoop TH 7H 3S 6D 4D"]).unwrap();
    assert_eq!((attempt.progress, attempt.refusal), (Progress::Passed, None));
}

#[test]
fn the_opponents_opening_and_reply_are_told() {
    assert!(matches!(try_step("accusing", &[]).unwrap().events[..], [Event::Scoop { .. }]));
    let events = try_step("esun", &["build 3H 5C"]).unwrap().events;
    assert!(matches!(events[..], [Event::Build { .. }, Event::Trail { .. }]));
}

#[test]
fn unknown_steps_and_surplus_actions_are_errors() {
    assert!(try_step("poker", &[]).unwrap_err().to_string().contains("matching, trailing"));
    assert_eq!(try_step("sums", &["accuse"; 65]), Err(LessonError::TooManyActions));
    assert_eq!(try_step("sums", &["trail KC"; 2]), Err(LessonError::StepOver { after: 1 }));
}
