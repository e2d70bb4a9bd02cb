use games::awele::{Action, Awele, Cup};
use games::lesson::Progress;
use games::puzzle::{self, Puzzles, SOLVER};
use games::{Entry, Game};

use crate::{AWELE, lines, of_theme};

const WON: i32 = 100;

fn after(game: &Awele, cup: Cup) -> Awele {
    let mut next = game.clone();
    next.apply(&Entry::by(cup.owner(), Action::Sow { cup })).unwrap();
    next
}

/// Whether the solver can be sure of this lead in captures after so many more moves.
fn reaches(game: &Awele, lead: i32, moves: u8) -> bool {
    if let Some(outcome) = game.outcome() {
        return lead
            <= match outcome.winners[..] {
                [SOLVER] => WON,
                [_] => -WON,
                _ => 0,
            };
    }
    let position = game.position();
    if moves == 0 {
        return i32::from(position.captured()[0]) - i32::from(position.captured()[1]) >= lead;
    }
    let mut each = position.legal().iter().map(|cup| reaches(&after(game, cup), lead, moves - 1));
    if position.to_move() == SOLVER { each.any(|it| it) } else { each.all(|it| it) }
}

/// The game after the puzzle's first move, and after each other one.
fn branches(text: &str) -> (Awele, Vec<Awele>) {
    let setting = Awele::read(text).unwrap();
    let Action::Sow { cup: right } = setting.line[0] else { panic!("{text}") };
    let others = setting.start.position().legal().iter().filter(|&cup| cup != right);
    (after(&setting.start, right), others.map(|cup| after(&setting.start, cup)).collect())
}

#[test]
fn an_endgame_is_won_by_force_with_its_answer_and_not_with_another_move() {
    for text in of_theme(AWELE, "endgame").chain(of_theme(AWELE, "feeding")) {
        let (right, others) = branches(text);
        assert!(reaches(&right, WON, 6), "{text}");
        assert!(!others.is_empty() && !others.iter().any(|it| reaches(it, WON, 6)), "{text}");
    }
}

#[test]
fn a_combination_is_two_seeds_better_than_every_other_move() {
    for [id, .., text] in
        lines(AWELE).filter(|line| ["run", "large_cup"].contains(&line[1])).step_by(5)
    {
        let (right, others) = branches(text);
        let leads: Vec<i32> = (-48..=48).chain([WON]).collect();
        let best = leads[leads.partition_point(|&lead| reaches(&right, lead, 6)) - 1];
        assert!(!others.iter().any(|other| reaches(other, best - 1, 6)), "{id}");
    }
}

#[test]
fn only_the_lines_move_goes_on_and_a_refused_one_costs_nothing() {
    let text = "2-0-0-4-1-4-4-1-2-1-5-3-10-11-S AaF";
    let progress = |letters: &str| {
        let sow = |letter: char| Some(Action::Sow { cup: letter.try_into().unwrap() });
        let now = puzzle::play::<Awele>(text, &letters.chars().map(sow).collect::<Vec<_>>());
        now.map(|now| (now.attempt.progress, now.attempt.refusal.is_some())).unwrap()
    };
    assert_eq!(progress("B"), (Progress::Playing, true));
    assert_eq!(progress("BA"), (Progress::Playing, false));
    assert_eq!(progress("BAF"), (Progress::Passed, false));
    assert_eq!([progress("F"), progress("AE")], [(Progress::Missed, false); 2]);
}
