//! Fits the careful style to the plain expert's choices. The same argument gives the same weights.

use std::cell::Cell;

use games::arena::Arena;
use games::elewenjewe::training::{self, REASONS};
use games::elewenjewe::{Elewenjewe, Rules};
use games::{Knowledge, Level};

use crate::Fallible;

/// How long the expert thinks, in looks at the clock.
const POLLS: u32 = 40;
const STEPS: usize = 1_000;
const RATE: f32 = 0.05;
const MOMENTUM: f32 = 0.95;

type Reasons = [f32; REASONS];

pub fn run(rounds: usize) -> Fallible<()> {
    let start_clock = || {
        let polls = Cell::new(0);
        Box::new(move || polls.replace(polls.get() + 1) >= POLLS) as Box<dyn Fn() -> bool>
    };
    let mut choices = Vec::new();
    for number in 0..rounds {
        let rules = Rules { jokers: number % 4 == 0, ..Rules::learner() };
        let arena = Arena::<Elewenjewe>::new(rules, vec![Level::Expert; 2], 2, 2)?;
        let knowledge = &Knowledge::default();
        arena.play_with(2 * number, knowledge, &start_clock, &mut |_, _, seen, thinking| {
            let action = training::plain_expert(seen, thinking)?;
            // The last deal is solved, not guessed at.
            choices.extend(training::reasons(seen, &action).filter(|_| seen.view.stock > 0));
            Some(action)
        })?;
    }
    let (mut weights, mut speed) = ([0.0; REASONS], [0.0; REASONS]);
    let (first, mut last) = (surprise(&choices, &weights).0, 0.0);
    for _ in 0..STEPS {
        let slope;
        (last, slope) = surprise(&choices, &weights);
        for ((weight, speed), slope) in weights.iter_mut().zip(&mut speed).zip(slope) {
            *speed = MOMENTUM * *speed - RATE * slope;
            *weight += *speed;
        }
    }
    println!("{} choices; surprise {first:.3} by chance, and {last:.3} with", choices.len());
    println!("{weights:.2?}");
    Ok(())
}

/// The mean negative log-likelihood of the choices, and its gradient.
fn surprise(choices: &[Vec<Reasons>], weights: &Reasons) -> (f32, Reasons) {
    let appeal = |reasons: &Reasons| reasons.iter().zip(weights).map(|(a, b)| a * b).sum::<f32>();
    let (mut sum, mut slope) = (0.0, [0.0; REASONS]);
    for options in choices {
        let (chosen, own) = (options[0], appeal(&options[0]));
        let odds = |reasons| (appeal(reasons) - own).min(30.0).exp();
        let all: f32 = options.iter().map(odds).sum();
        sum += all.ln();
        for reasons in options {
            let share = odds(reasons) / all;
            for ((slope, reason), chosen) in slope.iter_mut().zip(reasons).zip(chosen) {
                *slope += share * (reason - chosen);
            }
        }
    }
    let count = choices.len() as f32;
    (sum / count, slope.map(|slope| slope / count))
}
