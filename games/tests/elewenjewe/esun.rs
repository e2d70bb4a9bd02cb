use games::elewenjewe::*;

use crate::table::{Table, card, cards, challenge, guided};

#[test]
fn a_pile_falls_to_any_player_and_any_card_that_could_scoop_it() {
    let mut table = Table::set(guided(), &["2H TH", "5S KH"], "3C 5C");
    table.play("0 build 2H 3C 5C; 1 scoop 5S #2H");
    assert_eq!((table.view().scooped, table.view().piles), (vec![0, 4], vec![]));
}

#[test]
fn the_builder_must_keep_a_card_for_the_pile_and_a_joker_will_not_do() {
    let mut table = Table::set(guided(), &["2H X1 9H", "KH"], "3C 5C");
    let fault = Fault::NoCardForPile { ranks: vec![5, 10] };
    assert_eq!(table.refused("0 build 2H 3C 5C"), Refusal::FalseEsun { fault });
}

#[test]
fn under_yoruba_rules_neither_the_pile_nor_its_taker_repeats_a_rank() {
    let rules = Rules { yoruba: true, ..guided() };
    let mut table = Table::set(rules, &["2H 5H QH QS", "KH"], "3C 5C QD");
    let fault = Fault::NoCardForPile { ranks: vec![10] };
    assert_eq!(table.refused("0 build 2H 3C 5C"), Refusal::FalseEsun { fault });
    let fault = Fault::RepeatedRank { cards: cards("QD QH") };
    assert_eq!(table.refused("0 build QH QD"), Refusal::Dodo { fault });
}

#[test]
fn a_pile_is_never_split_added_to_or_scooped_with_anything_else() {
    let mut table = Table::set(guided(), &["3H 8H", "8S 5S"], "5C 8C");
    table.play("0 build 3H 5C");
    assert_eq!(table.refused("1 scoop 5S 5C"), Refusal::NotLoose { card: card("5C") });
    assert_eq!(table.refused("1 build 5S 3H"), Refusal::NotLoose { card: card("3H") });
    assert_eq!(table.refused("1 scoop 8S #3H #3H"), Refusal::NamedTwice { card: card("3H") });
    assert_eq!(table.refused("1 scoop 8S #3H 8C"), Refusal::Itakuta { fault: Fault::PileNotAlone });
}

#[test]
fn a_broken_pile_is_punished_once_and_stays_whole() {
    let stock = "2C 2D 2H 2S 4C 4D 4H 4S";
    let mut table = Table::with_stock(guided(), &["3H 8H", "KH KS"], "5C", stock);
    table.play("0 build 3H 5C; 1 trail KH; 0 trail 8H");
    assert_eq!(table.offences(), []);
    table.play("1 trail KS");
    assert!(matches!(table.view().piles[..], [Pile { broken: true, .. }]));
    table.trail_out_the_round();
    assert_eq!(table.offences(), [(0, Offence::BrokenEsun)]);
}

#[test]
fn piles_keep_their_order_of_building_through_an_upheld_scoop() {
    let mut table = Table::set(challenge(), &["3H 8H", "AS 7S", "KH"], "5C 6C");
    table.play("0 build 3H 5C; 1 build AS 6C");
    let piles = table.view().piles;
    table.play("2 scoop KH #3H; 0 accuse");
    assert_eq!(table.view().piles, piles);
    table.trail_out_the_round();
    assert_eq!(table.offences()[1..], [(0, Offence::BrokenEsun), (1, Offence::BrokenEsun)]);
}

#[test]
fn an_upheld_build_comes_apart() {
    let mut table = Table::set(challenge(), &["3H KH", "KS"], "5C");
    table.play("0 build 3H 5C; 1 accuse");
    assert_eq!((table.view().table, table.view().piles), (cards("3H 5C"), vec![]));
    assert_eq!(table.offences(), [(0, Offence::FalseEsun)]);
}
