use games::Game;
use games::elewenjewe::*;

use crate::table::{Table, card, cards, challenge, entry, guided};

#[test]
fn a_joker_takes_the_whole_table_and_cannot_be_accused() {
    let mut table = Table::set(challenge(), &["3H 8H", "X1 KH"], "5C KD");
    table.play("0 build 3H 5C; 1 ipalemo X1");
    assert_eq!(table.game.review().scooped[1], cards("3H 5C KD X1"));
    assert_eq!(table.refused("0 accuse"), Refusal::NothingToAccuse);
}

#[test]
fn a_joker_is_played_in_no_other_way() {
    let mut table = Table::set(guided(), &["X1 8H", "KH"], "5C");
    for line in ["0 trail X1", "0 scoop X1 5C", "0 build X1 5C"] {
        assert_eq!(table.refused(line), Refusal::JokerNeedsIpalemo);
    }
    assert_eq!(table.game.timeout_entry(), Some(entry("0 ipalemo X1")));
}

#[test]
fn on_an_empty_table_a_joker_stays_and_goes_with_the_next_scoop() {
    let mut table = Table::set(guided(), &["X1 5H", "5S KH"], "");
    table.play("0 ipalemo X1; 1 trail 5S");
    assert_eq!(table.refused("0 scoop 5H 5S X1"), Refusal::NotLoose { card: card("X1") });
    table.play("0 scoop 5H 5S");
    assert_eq!(table.game.review().scooped[0], cards("5H 5S X1"));
}

#[test]
fn the_bonus_goes_with_a_pile_but_not_into_one() {
    let mut table = Table::set(guided(), &["3H 8H", "8S"], "5C X1");
    table.play("0 build 3H 5C");
    assert_eq!(table.view().table, cards("X1"));
    table.play("1 scoop 8S #3H");
    assert_eq!(table.view().scooped, [0, 4]);
}

#[test]
fn the_bonus_comes_back_with_a_scoop_that_does_not_stand() {
    let mut table = Table::set(challenge(), &["3H", "8S"], "5C X1");
    table.play("0 scoop 3H 5C; 1 accuse");
    assert_eq!((table.view().table, table.view().scooped), (cards("3H 5C X1"), vec![0, 0]));
}

#[test]
fn one_joker_takes_the_other() {
    let mut table = Table::set(guided(), &["X1 KH", "X2"], "");
    table.play("0 ipalemo X1; 1 ipalemo X2");
    assert_eq!(table.view().scooped, [0, 2]);
}
