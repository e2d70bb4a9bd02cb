use games::elewenjewe::*;
use games::{Entry, Game, Seat};
use sha2::{Digest, Sha256};

use crate::table::{Table, challenge, guided};

/// Rounds in which everyone trails are then scoreless.
fn scoreless(extra_rounds: ExtraRounds) -> Rules {
    Rules { last_cards: LastCards::Nobody, extra_rounds, ..challenge() }
}

fn rounds_played(mut table: Table) -> usize {
    table.trail_out_the_round();
    while table.view().phase != Phase::Over {
        table.play("- shuffle");
        table.trail_out_the_round();
    }
    table.view().rounds.len()
}

#[test]
fn the_last_player_sweeps_the_table_even_by_trailing() {
    let mut table = Table::set(guided(), &["5H", "KH"], "5C 9D");
    table.play("0 scoop 5H 5C; 1 trail KH");
    let outcome = table.game.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![2, 2], vec![Seat(0), Seat(1)]));
    assert_eq!(table.refused("0 resign"), Refusal::MatchOver);
}

#[test]
fn a_forfeit_does_not_earn_the_sweep() {
    let rules = Rules { penalty: Penalty::Hand, ..challenge() };
    let mut table = Table::set(rules, &["5H QH", "KH"], "5C");
    table.play("0 scoop 5H 5C; 1 accuse; 1 forfeit KH; 0 trail QH");
    assert_eq!(table.view().totals, [4, 0]);
}

#[test]
fn a_tie_is_played_on_for_at_most_three_rounds() {
    for (extra_rounds, rounds) in
        [(ExtraRounds::None, 1), (ExtraRounds::UntilWinner, 4), (ExtraRounds::UntilLoser, 4)]
    {
        assert_eq!(rounds_played(Table::dealt(scoreless(extra_rounds), 3)), rounds);
    }
}

#[test]
fn ties_are_judged_among_those_who_have_not_resigned() {
    for (extra_rounds, lines, rounds) in [
        (ExtraRounds::UntilLoser, "0 look 1", 1),
        (ExtraRounds::UntilLoser, "0 look 1; 0 resign", 4),
        (ExtraRounds::UntilWinner, "0 look 1", 4),
        (ExtraRounds::UntilWinner, "0 look 1; 1 resign", 1),
    ] {
        let mut table = Table::dealt(scoreless(extra_rounds), 3);
        table.play(lines);
        assert_eq!(rounds_played(table), rounds, "{lines}");
    }
}

#[test]
fn a_resignation_does_not_call_off_an_extra_round() {
    let mut table = Table::dealt(scoreless(ExtraRounds::UntilWinner), 3);
    table.play("0 look 1");
    table.trail_out_the_round();
    table.play("1 resign");
    assert_eq!(rounds_played(table), 2);
}

#[test]
fn a_resigned_seat_plays_on_but_cannot_win() {
    let mut table = Table::new(challenge(), 3);
    table.play("- shuffle; 1 resign; 1 cut abc");
    assert_eq!(table.refused("1 resign"), Refusal::AlreadyResigned);
    let mut table = Table::dealt(challenge(), 3);
    table.play("2 resign; 1 look 0");
    table.trail_out_the_round();
    let card = table.game.scorecard().unwrap();
    assert_eq!((card.scores, card.winners), (vec![0, -1, 52], vec![Seat(0)]));
    assert_eq!((card.resigned, card.offences), (vec![Seat(2)], vec![(3, Seat(1), "touching")]));
}

#[test]
fn the_last_player_left_wins_at_any_moment_with_only_scored_rounds_counted() {
    let rules = Rules { penalty: Penalty::Hand, ..challenge() };
    let mut tables = vec![Table::new(rules, 2)];
    for line in ["- shuffle", "0 cut", "0 scoop JS JD", "1 accuse"] {
        let mut table = tables[tables.len() - 1].clone();
        table.play(line);
        tables.push(table);
    }
    for mut table in tables {
        table.play("1 resign");
        let outcome = table.game.outcome().unwrap();
        assert_eq!((outcome.scores, outcome.winners), (vec![0, 0], vec![Seat(0)]));
        assert_eq!((table.view().awaited, table.view().owed), (None, 0));
        assert_eq!((table.game.open_play(), table.game.timeout_entry()), (None, None));
    }
}

#[test]
fn a_reason_for_resigning_is_bounded() {
    let resignation = Entry::by(Seat(0), Elewenjewe::resignation(Some("x".repeat(501))));
    let refusal = Table::new(guided(), 2).game.apply(&resignation);
    assert_eq!(refusal, Err(Refusal::TextTooLong { max_bytes: 500 }));
}

#[test]
fn lots_are_drawn_from_the_last_rounds_key() {
    let mut table = Table::dealt(scoreless(ExtraRounds::None), 6);
    table.trail_out_the_round();
    let key = hex::encode(Sha256::digest(format!("{}:", "0".repeat(64))));
    let mut lots: Vec<Seat> = Seat::all(6).collect();
    lots.sort_by_key(|seat| hex::encode(Sha256::digest(format!("{key}:lots:{}", seat.0))));
    assert_eq!(table.game.scorecard().unwrap().lots, lots);
}
