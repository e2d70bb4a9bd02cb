use games::elewenjewe::*;
use games::{Game, Seat};

use crate::table::{Table, card, cards, challenge};

#[test]
fn a_legal_scoop_shows_its_groups_again_when_it_is_accused() {
    let mut table = Table::set(challenge(), &["7H KH", "KS QS"], "AS 2C 4D 7S");
    for (line, accused_by) in [("0 scoop 7H AS 2C 4D 7S", None), ("1 accuse", Some(Seat(1)))] {
        table.play(line);
        let play = table.game.review().play.unwrap();
        assert_eq!(play.groups, [cards("7S"), cards("AS 2C 4D")]);
        assert_eq!((play.entry, play.offence, play.accused_by), (0, None, accused_by));
    }
    let review = table.game.review();
    assert_eq!((review.judged.len(), review.running), (1, vec![5, -1]));
    table.play("1 look 1");
    assert_eq!((table.game.review().play, table.game.review().judged), (None, vec![]));
}

#[test]
fn a_build_shows_the_card_that_was_kept_for_it_or_the_one_missing() {
    let mut table = Table::set(challenge(), &["3H 8H", "2S QS"], "5C 7C");
    table.play("0 build 3H 5C");
    assert_eq!(table.game.review().play.unwrap().taker, Some(card("8H")));
    table.play("1 build 2S 7C");
    assert_eq!(
        table.game.review().play.unwrap().fault,
        Some(Fault::NoCardForPile { ranks: vec![9] })
    );
}

#[test]
fn only_illegal_plays_that_nobody_accused_are_flagged() {
    let mut table = Table::set(challenge(), &["3H 8H", "2S QS"], "5C 7C");
    table.play("0 scoop 3H 5C; 1 scoop 2S 7C; 0 accuse");
    let unaccused = Judged { entry: 0, seat: Seat(0), offence: Offence::Itakuta };
    assert_eq!(table.game.review().unaccused, [unaccused]);
}

#[test]
fn the_scoring_entry_keeps_its_play_and_counts_the_round_once() {
    let mut table = Table::set(Rules::learner(), &["KH", "5H"], "5C");
    table.play("0 trail KH; 1 scoop 5H 5C");
    let review = table.game.review();
    assert_eq!((review.play.unwrap().card, review.running), (card("5H"), vec![0, 3]));
    assert_eq!(review.scooped[1], cards("5C 5H KH"));
}
