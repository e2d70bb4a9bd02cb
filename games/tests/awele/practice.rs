use games::awele::{Action, Awele, Refusal, SOUTH};
use games::practice::{Mistake, Try, Why};
use games::{Entry, Knowledge, Level, Thinking};

use crate::table::{cup, rules_from};

fn sowing(letter: char) -> Action {
    Action::Sow { cup: cup(letter) }
}

fn with_mistake<T>(
    fen: &str,
    [played, better]: [char; 2],
    ask: impl FnOnce(Mistake<'_, Awele>, Thinking<'_>) -> T,
) -> T {
    let (rules, better) = (rules_from(fen), sowing(better));
    let (entries, knowledge) = ([Entry::by(SOUTH, sowing(played))], &Knowledge::default());
    let thinking = Thinking {
        level: Level::Expert,
        tricky: false,
        seed: 0,
        out_of_time: &|| false,
        knowledge,
    };
    ask(Mistake::new(&rules, 2, &entries, 0, &better).unwrap(), thinking)
}

/// F takes seven seeds, which is a majority.
const MISSED_WIN: &str = "1-1-2-0-0-3-1-1-2-1-0-3-18-15-S";

#[test]
fn each_try_is_told_how_it_compares() {
    with_mistake(MISSED_WIN, ['C', 'F'], |mistake, thinking| {
        let judged = |letter| mistake.judge(&sowing(letter), thinking);
        assert!(matches!(judged('F'), Try::Best { step } if step.scores == [25, 15]));
        assert!(matches!(judged('C'), Try::Same { .. }));
        assert!(matches!(judged('A'), Try::Costly { cost, .. } if cost > 1.0));
        assert_eq!(judged('D'), Try::Refused { refusal: Refusal::EmptyCup { cup: cup('D') } });
    });
}

#[test]
fn the_better_line_is_played_out_with_its_reason() {
    let exercise = |fen, moves| with_mistake(fen, moves, |it, thinking| it.exercise(thinking));
    let won = exercise(MISSED_WIN, ['C', 'F']).unwrap();
    assert_eq!((won.why, won.line.len()), (Why::Wins, 1));
    assert_eq!(won.start.scores, [18, 15]);
    assert!(won.line[0].view.ending.is_some());

    let run = exercise("5-5-5-5-5-3-2-2-2-4-5-5-0-0-S", ['A', 'F']).unwrap();
    assert_eq!(run.why, Why::TakesMore { better: 9, played: 0 });
    assert!(run.line.len() >= 4 && run.line[0].scores == [9, 0]);

    assert_eq!(exercise(MISSED_WIN, ['C', 'D']), None);
}
