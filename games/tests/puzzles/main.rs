//! The collections that the client ships, proved again by the referees alone.
#![cfg(test)]

mod awele;
mod elewenjewe;

use std::collections::HashSet;

use games::Knowledge;
use games::awele::Awele;
use games::elewenjewe::Elewenjewe;
use games::lesson::Progress;
use games::puzzle::{self, Grade, PuzzleError, Puzzles};

const AWELE: &str = include_str!("../../../web-client/src/puzzles/collections/awele.txt");
const CARDS: &str = include_str!("../../../web-client/src/puzzles/collections/elewenjewe.txt");

/// Each puzzle's id, theme, grade and text.
fn lines(collection: &str) -> impl Iterator<Item = [&str; 4]> {
    collection.lines().map(|line| line.splitn(4, ' ').collect::<Vec<_>>().try_into().unwrap())
}

fn of_theme<'a>(collection: &'a str, theme: &'a str) -> impl Iterator<Item = &'a str> {
    lines(collection).filter(move |line| line[1] == theme).map(|line| line[3])
}

fn is_whole_and_solvable<G: Puzzles>(collection: &str) {
    let ids: HashSet<&str> = lines(collection).map(|[id, ..]| id).collect();
    assert!(ids.len() >= 300 && ids.len() == collection.lines().count());
    assert_eq!(ids.len(), puzzle::full_size::<G>(30));
    let grades: Vec<&str> = Grade::ALL.iter().map(|&grade| grade.into()).collect();
    let places = lines(collection).map(|line| grades.iter().position(|&it| it == line[2]).unwrap());
    assert!(places.is_sorted());
    let kinds: HashSet<_> = lines(collection).map(|[_, theme, grade, _]| (theme, grade)).collect();
    assert!(kinds.iter().all(|(theme, _)| G::THEMES.contains(theme)));
    assert_eq!(kinds.len(), G::THEMES.len() * grades.len());

    for [id, .., text] in lines(collection) {
        let mut answers = Vec::new();
        let end = loop {
            let now = puzzle::play::<G>(text, &answers).unwrap().attempt;
            assert_eq!(now.refusal, None, "{id}");
            if now.progress != Progress::Playing {
                break now.progress;
            }
            answers.push(now.solution.get(answers.len()).cloned());
        };
        assert_eq!(end, Progress::Passed, "{id}");
        let after = answers.len();
        answers.push(None);
        assert_eq!(puzzle::play::<G>(text, &answers).err(), Some(PuzzleError::Over { after }));
    }
}

#[test]
fn each_game_has_300_puzzles_of_every_theme_and_grade_that_their_hints_solve() {
    is_whole_and_solvable::<Awele>(AWELE);
    is_whole_and_solvable::<Elewenjewe>(CARDS);
}

#[test]
fn the_first_matches_of_seed_1_give_card_puzzles_of_the_collection_and_another_seed_does_not() {
    for (seed, is_shipped) in [(1, true), (2, false)] {
        let found = puzzle::collect::<Elewenjewe>(seed, 30, 20, &Knowledge::default()).unwrap();
        assert!(found.len() >= 10);
        assert!(found.iter().all(|puzzle| CARDS.contains(&puzzle.to_string()) == is_shipped));
    }
}

#[test]
fn what_is_no_puzzle_is_refused() {
    let twice = "normal|7H|7H|AS|||7H";
    for text in ["", "F", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S Z", "normal|7H|2S|AS|||7H x", twice] {
        assert_eq!(puzzle::play::<Awele>(text, &[]).err(), Some(PuzzleError::Unreadable));
        assert_eq!(puzzle::play::<Elewenjewe>(text, &[]).err(), Some(PuzzleError::Unreadable));
    }
    let many = vec![None; 65];
    assert_eq!(puzzle::play::<Awele>("", &many).err(), Some(PuzzleError::TooManyAnswers));
}
