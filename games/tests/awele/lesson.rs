use games::Lessons;
use games::awele::{Action, Awele, Event, Refusal};
use games::lesson::{AttemptAt, Progress, play, step_names};

use crate::table::cup;

fn attempt(step: &str, letter: char) -> AttemptAt<Awele> {
    play::<Awele>(step, &[Action::Sow { cup: cup(letter) }]).unwrap()
}

#[test]
fn each_step_is_passed_by_exactly_the_moves_that_it_teaches() {
    let passing = |step| {
        let passes = |&letter: &char| attempt(step, letter).progress == Progress::Passed;
        (step, "ABCDEF".chars().filter(passes).collect::<String>())
    };
    let expected = [
        ("sowing", "ABCDEF"),
        ("capturing", "E"),
        ("runs", "F"),
        ("feeding", "E"),
        ("grand_slam", "E"),
        ("defending", "AB"),
        ("replies", "E"),
        ("large_cup", "F"),
        ("waiting", "B"),
    ];
    let found: Vec<_> = step_names::<Awele>().into_iter().map(passing).collect();
    assert_eq!(found, expected.map(|(step, cups)| (step, cups.to_owned())));
}

#[test]
fn each_solution_passes_and_leaves_the_game_going() {
    for step in Awele::steps() {
        let attempt = play::<Awele>(step.name, &step.solution).unwrap();
        assert_eq!((attempt.progress, attempt.view.ending), (Progress::Passed, None));
    }
}

#[test]
fn the_tempting_moves_show_the_rule() {
    assert_eq!(attempt("feeding", 'A').refusal, Some(Refusal::MustFeed { cup: cup('A') }));
    assert!(matches!(attempt("grand_slam", 'F').events[1], Event::GrandSlam { .. }));
    assert!(matches!(attempt("runs", 'D').events[1], Event::Captured { .. }));
}
