use games::elewenjewe::*;
use games::{Awaiting, Game, Seat};

use crate::table::{Table, card, cards, challenge, entry};

const ANOTHER_DEAL: &str = "2C 2D 2H 2S 4C 4D 4H 4S";

fn strict(penalty: Penalty, penalty_cards: u8) -> Rules {
    Rules { referee: Referee::Strict, penalty, penalty_cards, ..challenge() }
}

#[test]
fn each_player_is_warned_once_in_a_match_and_fined_after_that() {
    let mut table = Table::dealt(Rules { rounds: 2, ..strict(Penalty::Warning, 2) }, 2);
    table.play("0 look 1");
    assert_eq!(table.view().fines, [0, 0]);
    table.trail_out_the_round();
    table.play("- shuffle; - cut; 0 look 1; 1 look 0");
    assert_eq!(table.view().fines, [2, 0]);
}

#[test]
fn scooped_cards_go_to_the_table_and_those_lacking_are_fined() {
    let mut table = Table::set(strict(Penalty::Scooped, 3), &["5H 9H", "KH KS"], "5C 3C");
    table.play("0 scoop 5H 5C; 1 trail KH; 0 scoop 9H 3C");
    assert_eq!(table.view().table, cards("3C 5C 5H 9H KH"));
    assert_eq!((table.view().scooped, table.view().fines), (vec![0, 0], vec![1, 0]));
}

#[test]
fn forfeits_are_chosen_by_the_offender_before_play_goes_on() {
    let mut table = Table::set(strict(Penalty::Hand, 3), &["9H X1 5H", "KH KS"], "3C");
    table.play("0 scoop 9H 3C");
    assert_eq!((table.game.awaiting(), table.view().owed), (Awaiting::Move(Seat(0)), 2));
    assert_eq!(table.refused("1 trail KH"), Refusal::ForfeitDue { seat: Seat(0) });
    assert_eq!(table.refused("1 forfeit KH"), Refusal::NothingOwed);
    assert_eq!(table.refused("0 forfeit KH"), Refusal::NotInHand { card: card("KH") });
    assert_eq!(table.game.timeout_entry(), Some(entry("0 forfeit X1")));
    table.play("0 forfeit 5H; 1 look 0; 0 forfeit X1; 1 trail KH");
    assert_eq!((table.view().awaited, table.view().fines), (Some(Seat(1)), vec![1, 3]));
}

#[test]
fn a_card_that_nobody_else_could_take_is_paid_as_a_fine() {
    for penalty in [Penalty::Scooped, Penalty::Hand] {
        for (stock, fine) in [("", 1), (ANOTHER_DEAL, 0)] {
            let hands = ["5H 9H QH", "KH"];
            let mut table = Table::with_stock(strict(penalty, 1), &hands, "5C 3C", stock);
            table.play("0 scoop 5H 5C; 1 trail KH; 0 scoop 9H 3C");
            assert_eq!(table.view().fines, [fine, 0]);
        }
    }
}

#[test]
fn a_broken_pile_is_not_paid_from_the_next_hand() {
    let hands = ["3H 8H", "KH"];
    let mut table = Table::with_stock(strict(Penalty::Hand, 2), &hands, "5C", ANOTHER_DEAL);
    table.play("0 build 3H 5C; 1 trail KH; 0 trail 8H");
    assert_eq!((table.view().held, table.view().fines), (vec![4, 4], vec![2, 0]));
    assert_eq!(table.view().phase, Phase::Play);
}

#[test]
fn touching_moves_no_card_and_a_score_can_be_negative() {
    for penalty in [Penalty::Scooped, Penalty::Hand] {
        let mut table = Table::set(strict(penalty, 3), &["5H 9H", "KH KS"], "5C");
        table.play("0 scoop 5H 5C; 0 look 1");
        assert_eq!((table.view().table, table.view().owed), (Cards::NONE, 0));
        table.trail_out_the_round();
        assert_eq!(table.view().totals, [-1, 3]);
    }
}

#[test]
fn nobody_looks_between_rounds_or_at_a_seat_that_is_not_there() {
    let mut table = Table::new(challenge(), 2);
    for line in ["- shuffle", "- cut"] {
        assert_eq!(table.refused("0 look 0"), Refusal::BetweenRounds);
        assert_eq!(table.refused("0 look 1"), Refusal::BetweenRounds);
        table.play(line);
    }
    assert_eq!(table.refused("0 look 2"), Refusal::NoSuchSeat { seat: Seat(2) });
}

#[test]
fn endless_touching_does_not_grow_the_view() {
    let mut table = Table::dealt(challenge(), 2);
    table.play(&["0 look 1"; 300].join(";"));
    assert_eq!((table.view().offences.len(), table.view().fines), (20, vec![300, 0]));
}
