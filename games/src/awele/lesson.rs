//! The steps of the lessons. The learner is South, and one sowing decides each step.

use super::{Action, Awele, Rules, SOUTH};
use crate::lesson::{Progress, Step};
use crate::{Game, Lessons};

type Goal = fn(&Awele, &[Action]) -> Progress;

impl Lessons for Awele {
    fn steps() -> Vec<Step<Self>> {
        let any_move: Goal = |_, _| Progress::Passed;
        let steps = [
            step("sowing", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", 'D', any_move),
            // E ends in b, which then holds 2.
            step("capturing", "3-0-2-1-3-0-4-1-4-5-0-4-10-11-S", 'E', |game, _| holds(game, 12)),
            // D takes only b. F ends in d and takes d, c and b.
            step("runs", "2-0-0-4-1-4-4-1-2-1-5-3-10-11-S", 'F', |game, _| holds(game, 17)),
            // The referee refuses A and C, which do not reach the empty row.
            step("feeding", "2-0-1-0-3-0-0-0-0-0-0-0-21-21-S", 'E', any_move),
            // F would take every seed and so takes none. E takes a.
            step("grand_slam", "3-0-1-0-2-2-1-2-0-0-0-0-18-19-S", 'E', |game, _| holds(game, 20)),
        ];
        steps.into_iter().flatten().collect()
    }

    fn strategy() -> Vec<Step<Self>> {
        let steps = [
            // f would end in B. B empties that cup, and A makes it three.
            step("defending", "4-2-0-5-0-0-4-0-3-0-0-2-14-14-S", 'B', |game, _| {
                Progress::decided(is_safe(game))
            }),
            // D takes five, and f then takes six. E takes f itself.
            step("replies", "2-2-0-4-7-0-1-2-0-0-4-2-12-12-S", 'E', |game, _| {
                Progress::decided(game.position.captured[SOUTH.index()] > 12 && is_safe(game))
            }),
            // F goes right round, and drops a second seed into each of a to d.
            step("large_cup", "1-0-3-0-1-15-0-0-1-0-4-3-10-10-S", 'F', |game, _| holds(game, 19)),
            // Only B stays in South's row.
            step("waiting", "0-2-0-4-0-2-0-0-0-1-0-0-20-19-S", 'B', |game, _| {
                Progress::decided(game.position.own_rows()[SOUTH.index()] == 8)
            }),
        ];
        steps.into_iter().flatten().collect()
    }
}

fn step(name: &'static str, fen: &str, solution: char, goal: Goal) -> Option<Step<Awele>> {
    let rules = Rules { start: Some(fen.parse().ok()?), ..Rules::default() };
    Some(Step {
        name,
        start: Awele::new(rules.clone(), 2).ok()?,
        rules,
        learner: SOUTH,
        opponent: |_| None,
        goal,
        solution: vec![Action::Sow { cup: solution.try_into().ok()? }],
    })
}

fn holds(game: &Awele, seeds: u8) -> Progress {
    Progress::decided(game.position.captured[SOUTH.index()] == seeds)
}

/// Whether North, who is to move, can capture nothing.
fn is_safe(game: &Awele) -> bool {
    let board = game.position.board;
    board.moves().all(|column| board.sow(column).captured == 0)
}
