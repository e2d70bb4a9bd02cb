use games::Seat;
use games::elewenjewe::*;
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::table::{Table, card, cards, guided, rng};

fn normal(played: &str, taken: &str) -> Result<(), Fault> {
    judge_scoop(card(played), cards(taken), false)
}

fn yoruba(played: &str, taken: &str) -> Result<(), Fault> {
    judge_scoop(card(played), cards(taken), true)
}

#[test]
fn a_number_takes_several_groups_at_once() {
    assert_eq!(normal("7H", "AS 2C 5D 6C 7S"), Ok(()));
}

#[test]
fn no_card_counts_in_two_groups() {
    assert_eq!(normal("9H", "AS 2C 6C 7S"), Err(Fault::WrongTotal { number: 9, total: 16 }));
}

#[test]
fn an_even_total_is_not_enough() {
    assert_eq!(normal("9H", "6C 6D 6S"), Err(Fault::NoGrouping { number: 9, total: 18 }));
    assert_eq!(normal("5H", "2C 8D"), Err(Fault::TooHigh { number: 5, cards: cards("8D") }));
}

#[test]
fn pictures_go_only_with_their_own_rank() {
    assert_eq!(normal("QH", "QC QD"), Ok(()));
    assert_eq!(
        normal("JH", "JD AS"),
        Err(Fault::WrongRank { card: card("JH"), cards: cards("AS") })
    );
    assert_eq!(
        normal("5H", "5C KD"),
        Err(Fault::WrongRank { card: card("5H"), cards: cards("KD") })
    );
}

#[test]
fn yoruba_rules_allow_a_pair_but_otherwise_no_rank_twice() {
    assert_eq!(yoruba("TH", "TC"), Ok(()));
    assert_eq!(yoruba("TH", "7C 3C 6C 4C"), Ok(()));
    assert_eq!(yoruba("TH", "4C 4D 2C"), Err(Fault::RepeatedRank { cards: cards("4C 4D") }));
    assert_eq!(yoruba("TH", "TC 7C 3C"), Err(Fault::RepeatedRank { cards: cards("TC TH") }));
}

#[test]
fn what_no_rules_allow_is_itakuta_even_with_a_rank_twice() {
    assert_eq!(yoruba("TH", "4C 4D").unwrap_err().offence(), Offence::Itakuta);
}

#[test]
fn a_player_may_trail_or_take_less_than_they_could() {
    let mut table = Table::set(guided(), &["7H KC", "7D KH"], "2C 5D 7S");
    table.play("0 trail 7H; 1 scoop 7D 7S");
    assert_eq!(table.view().table, cards("2C 5D 7H"));
}

#[test]
fn what_cannot_happen_at_a_table_is_refused_by_every_referee() {
    for referee in [Referee::Guided, Referee::Strict, Referee::Challenge] {
        let mut table = Table::set(Rules { referee, ..guided() }, &["7H", "7D"], "7S");
        assert_eq!(table.refused("1 trail 7D"), Refusal::NotYourTurn { awaited: Seat(0) });
        assert_eq!(table.refused("2 trail 7D"), Refusal::NoSuchSeat { seat: Seat(2) });
        assert_eq!(table.refused("- trail 7H"), Refusal::SeatNeeded);
        assert_eq!(table.refused("0 trail 7D"), Refusal::NotInHand { card: card("7D") });
        assert_eq!(table.refused("0 scoop 7H"), Refusal::NothingChosen);
        assert_eq!(table.refused("0 scoop 7H 7H"), Refusal::NotLoose { card: card("7H") });
        assert_eq!(table.refused("0 scoop 7H 7S 7S"), Refusal::NamedTwice { card: card("7S") });
        assert_eq!(table.refused("0 scoop 7H #7S"), Refusal::NoSuchPile { pile: card("7S") });
    }
}

#[test]
fn every_card_reads_back_from_its_name_and_nothing_else_is_a_card() {
    assert!(Cards::pack(true).iter().all(|each| card(each.name()) == each));
    assert_eq!(Cards::OPENING, cards("KD QD JD 9D"));
    for text in ["", "7", "7h", "10H", "X3", "XC", "7H ", "é"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

/// Puts each number into every group in turn.
fn fills(numbers: &[u8], room: &mut [u8]) -> bool {
    let Some((&number, rest)) = numbers.split_first() else { return true };
    (0..room.len()).any(|group| {
        if room[group] < number {
            return false;
        }
        room[group] -= number;
        let fits = fills(rest, room);
        room[group] += number;
        fits
    })
}

fn legal_by_brute_force(played: Card, taken: &[Card], yoruba: bool) -> bool {
    let ranks: Vec<u8> = taken.iter().rev().map(|card| card.rank()).collect();
    let repeats =
        |(index, rank): (usize, &u8)| *rank == played.rank() || ranks[..index].contains(rank);
    if yoruba && ranks.len() > 1 && ranks.iter().enumerate().any(repeats) {
        return false;
    }
    let total: u8 = ranks.iter().sum();
    match played.number() {
        None => ranks.iter().all(|&rank| rank == played.rank()),
        Some(n) => total.is_multiple_of(n) && fills(&ranks, &mut vec![n; (total / n).into()]),
    }
}

#[test]
fn the_judge_and_the_scoop_finder_agree_with_brute_force() {
    let rng = &mut rng(1);
    let shape = |cards: Cards| cards.iter().map(Card::rank).collect::<Vec<_>>();
    for _ in 0..400 {
        let (played, yoruba) =
            (Cards::pack(false).iter().choose(rng).unwrap(), rng.random_ratio(1, 3));
        let near = (Cards::pack(false) - played).iter().filter(|c| c.rank() <= played.rank() + 1);
        let loose: Cards = near.sample(rng, 9).into_iter().collect();
        let mut legal = Vec::new();
        for choice in 1..1u32 << loose.len() {
            let chosen = loose.iter().enumerate().filter(|(index, _)| choice >> index & 1 == 1);
            let taken: Vec<Card> = chosen.map(|(_, card)| card).collect();
            let verdict = judge_scoop(played, taken[..].into(), yoruba);
            assert_eq!(
                verdict.is_ok(),
                legal_by_brute_force(played, &taken, yoruba),
                "{played} {taken:?}"
            );
            legal.extend(verdict.ok().map(|()| shape(taken[..].into())));
        }
        legal.sort();
        legal.dedup();
        let mut found: Vec<_> =
            every_scoop(played, loose, yoruba, 999).into_iter().map(shape).collect();
        found.sort();
        assert_eq!(found, legal, "{played} on {loose}");
        let largest = shape(largest_scoop(played, loose, yoruba));
        assert_eq!(largest.len(), legal.iter().map(Vec::len).max().unwrap_or(0));
        assert!(largest.is_empty() || legal.contains(&largest));
    }
}
