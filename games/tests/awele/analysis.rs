use games::awele::bot::{
    Analysis, Analyst, Certainty, Endgames, Evaluation, Limits, Lines, Network, Node, PROVEN,
    Searcher,
};
use games::awele::{Awele, Cup, Position, Rules, SOUTH};
use games::{Game, Knowledge};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::table::{clock, cup, from_fen, play, rules_from, sow, start};

fn to_depth(depth: u8) -> Limits<'static> {
    Limits { depth, ..Limits::NONE }
}

/// In two spells, since only the second solves an endgame.
fn analysed(game: &Awele, knowledge: &Knowledge, depth: u8) -> Analysis {
    let mut analyst = Analyst::default();
    analyst.think(game, knowledge, to_depth(1));
    analyst.think(game, knowledge, to_depth(depth))
}

fn after_random_moves(moves: usize, rng: &mut ChaCha8Rng) -> Awele {
    let mut game = start();
    for _ in 0..moves {
        let cup = game.position().legal().iter().choose(rng).unwrap();
        sow(&mut game, cup.into()).unwrap();
    }
    game
}

#[test]
fn every_line_leads_to_the_position_that_its_value_comes_from() {
    let (rng, endgames) = (&mut ChaCha8Rng::seed_from_u64(1), Endgames::default());
    for moves in 0..16 {
        let game = after_random_moves(moves, rng);
        let (position, earlier) = (game.position(), game.earlier());
        let mut searcher = Searcher::new(Network::trained(), &endgames, 12);
        let mut lines = Lines::new(&position, position.legal(), 6);
        while searcher.deepen(&position, earlier, &mut lines, to_depth(7)) {}
        assert_eq!((lines.depth, lines.best().len()), (7, position.legal().len()));
        assert!(lines.best().is_sorted_by_key(|line| -line.value));

        let chosen = searcher.best(&position, earlier, to_depth(7)).unwrap().line();
        for line in lines.best().iter().chain([&chosen]).filter(|it| it.value.abs() < PROVEN) {
            let moves = line.moves(&position, earlier, &endgames);
            let end = moves.iter().fold(position, |now, played| now.after(played.cup).unwrap());
            let sign = if end.to_move() == position.to_move() { 1 } else { -1 };
            assert!(moves.len() >= 7, "{position}: {moves:?}");
            assert_eq!(line.value, sign * Network::trained().evaluate(Node::from(&end)));
        }
    }
}

#[test]
fn the_best_few_lines_are_those_that_lead_when_all_are_searched() {
    let (rng, endgames) = (&mut ChaCha8Rng::seed_from_u64(2), Endgames::default());
    for moves in 0..16 {
        let position = after_random_moves(moves, rng).position();
        let values = |wanted| {
            let mut searcher = Searcher::new(Network::trained(), &endgames, 12);
            let mut lines = Lines::new(&position, position.legal(), wanted);
            // Deeper searches reduce late moves, and so depend a little on their windows.
            while searcher.deepen(&position, &[], &mut lines, to_depth(3)) {}
            lines.best().iter().map(|line| line.value).take(2).collect::<Vec<_>>()
        };
        assert_eq!(values(2), values(6), "{position}");
    }
}

#[test]
fn short_spells_add_up_and_another_position_starts_afresh() {
    let (mut analyst, knowledge, mut game) = (Analyst::default(), Knowledge::default(), start());
    let mut spell = |game: &Awele| {
        analyst.think(game, &knowledge, Limits { out_of_time: &*clock(8), ..Limits::NONE })
    };
    let depths: Vec<u8> = (0..60).map(|_| spell(&game).depth).collect();
    assert!(depths.is_sorted() && depths[59] >= depths[0] + 5, "{depths:?}");

    play(&mut game, "F");
    let analysis = spell(&game);
    assert!(analysis.depth < depths[59] && !analysis.is_finished);
    assert!(analysis.cups.iter().all(|it| it.line[0].cup >= cup('a')));
    assert!(analysis.cups.iter().all(|it| it.certainty == Certainty::Estimate));
}

#[test]
fn a_move_that_ends_the_game_is_exact_and_an_ended_game_has_no_cups() {
    let mut game = from_fen("1-1-2-0-0-3-1-1-2-1-0-3-18-15-S");
    let best = analysed(&game, &Knowledge::default(), 4).cups.remove(0);
    assert_eq!(best.line, ["F+7".parse().unwrap()]);
    assert_eq!((best.lead, best.certainty), (Some(10.0), Certainty::Exact));

    play(&mut game, "F");
    let over = analysed(&game, &Knowledge::default(), 4);
    assert!(over.cups.is_empty() && over.is_finished);
}

/// The lead of the player to move when both play perfectly, by the referee alone. `None` if that
/// takes more moves than are `left` to try.
fn perfect_lead(game: &Awele, cup: Cup, left: &mut u32) -> Option<i32> {
    *left = left.checked_sub(1)?;
    let mut next = game.clone();
    sow(&mut next, cup.into()).unwrap();
    if let Some(outcome) = next.outcome() {
        return Some(2 * outcome.scores[cup.owner().index()] - 48);
    }
    let replies = next.position().legal().iter().map(|reply| perfect_lead(&next, reply, left));
    replies.collect::<Option<Vec<_>>>()?.into_iter().max().map(|lead| -lead)
}

#[test]
fn what_is_called_certain_is_what_perfect_play_gives() {
    let (rng, knowledge) = (&mut ChaCha8Rng::seed_from_u64(3), Knowledge::default());
    let mut checked = 0;
    for round in 0..150 {
        let (mut cups, seeds) = ([0; 12], 3 + round % 2);
        (0..seeds).for_each(|_| cups[rng.random_range(0..12)] += 1);
        let south = rng.random_range(20..25);
        let start = Position::new(cups, [south, 48 - seeds - south], SOUTH).ok();
        let Ok(game) = Awele::new(Rules { stop_at_25: false, start }, 2) else { continue };
        for found in analysed(&game, &knowledge, 16).cups {
            let Some(lead) = perfect_lead(&game, found.line[0].cup, &mut 3000) else { continue };
            match found.certainty {
                Certainty::Exact => assert_eq!(found.lead, Some(lead as f32), "{start:?}"),
                Certainty::Win => assert!(lead > 0, "{start:?}"),
                Certainty::Loss => assert!(lead < 0, "{start:?}"),
                Certainty::Estimate => continue,
            }
            checked += 1;
        }
    }
    assert!(checked > 30, "only {checked} cups were checked");
}

#[test]
fn a_game_that_plays_on_past_25_keeps_its_lead() {
    let rules = Rules { stop_at_25: false, ..rules_from("2-2-2-1-1-1-2-2-2-1-1-1-0-30-S") };
    let analysis = analysed(&Awele::new(rules, 2).unwrap(), &Knowledge::default(), 6);
    assert!(analysis.cups.iter().all(|it| it.lead.is_none_or(|lead| lead <= -12.0)));
    assert!(analysis.cups.iter().all(|it| it.certainty != Certainty::Win));
}
