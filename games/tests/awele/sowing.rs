use games::awele::{Action, Awele, Event, FenError, NORTH, Position, Refusal, Rules, SOUTH};
use games::{Entry, Game, Seat, SetupError};
use serde_json::json;

use crate::table::{act, cup, cups, from_fen, rules_from, sow, start, view};

#[test]
fn a_lap_skips_the_cup_that_it_came_from_every_time_round() {
    let mut game = from_fen("0-0-24-0-0-0-4-4-4-4-4-4-0-0-S");
    let events = sow(&mut game, 'C').unwrap();
    assert_eq!(events, [Event::Sown { seat: SOUTH, cup: cup('C'), seeds: 24, last: cup('E') }]);
    assert_eq!(view(&game).cups, [2, 2, 0, 3, 3, 2, 6, 6, 6, 6, 6, 6]);
}

#[test]
fn a_run_is_captured_backwards_until_it_is_broken() {
    let mut game = from_fen("1-4-2-1-1-0-4-4-4-4-4-4-7-8-N");
    let events = sow(&mut game, 'f').unwrap();
    assert_eq!(events[1], Event::Captured { seat: NORTH, cups: cups("DC"), seeds: vec![2, 3] });
    assert_eq!(view(&game).cups[..6], [2, 5, 0, 0, 1, 0]);
    assert_eq!(view(&game).captured, [7, 13]);
}

#[test]
fn a_run_stops_at_the_edge_of_the_opponents_row() {
    let mut game = from_fen("4-4-4-4-2-1-1-4-4-4-4-4-4-4-S");
    sow(&mut game, 'E').unwrap();
    assert_eq!(view(&game).cups[5..7], [2, 0]);
    assert_eq!(view(&game).captured, [6, 4]);
}

#[test]
fn a_grand_slam_is_legal_but_captures_nothing() {
    let mut game = from_fen("5-0-1-0-0-2-1-2-0-0-0-0-18-19-S");
    let events = sow(&mut game, 'F').unwrap();
    assert_eq!(events[1], Event::GrandSlam { seat: SOUTH, cups: cups("ba") });
    assert_eq!(view(&game).cups[6..8], [2, 3]);
    assert_eq!(view(&game).captured, [18, 19]);
}

#[test]
fn an_empty_row_must_be_fed() {
    let mut game = from_fen("1-0-4-1-3-0-0-0-0-0-0-1-19-19-N");
    let events = sow(&mut game, 'f').unwrap();
    assert!(matches!(events[1], Event::Captured { .. }));
    let feeding = cups("CE").into_iter().collect();
    assert_eq!(events[2], Event::MustFeed { seat: SOUTH, cups: feeding });
    assert!(view(&game).must_feed);
    assert_eq!(sow(&mut game, 'D'), Err(Refusal::MustFeed { cup: cup('D') }));
    sow(&mut game, 'C').unwrap();
    assert!(!view(&game).must_feed);
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut game = from_fen("0-8-4-4-4-4-4-4-4-4-4-4-0-0-S");
    assert_eq!(sow(&mut game, 'a'), Err(Refusal::NotYourTurn));
    assert_eq!(sow(&mut game, 'A'), Err(Refusal::EmptyCup { cup: cup('A') }));
    let sow_b = Action::Sow { cup: cup('b') };
    assert_eq!(act(&mut game, SOUTH, sow_b.clone()), Err(Refusal::NotYourCup { cup: cup('b') }));
    assert_eq!(act(&mut game, Seat(2), sow_b.clone()), Err(Refusal::NoSuchSeat));
    assert_eq!(game.apply(&Entry::referee(sow_b)), Err(Refusal::NoSuchSeat));
}

#[test]
fn a_starting_position_must_hold_48_seeds_and_a_legal_move() {
    let parse = str::parse::<Position>;
    assert_eq!(parse("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"), Ok(Position::default()));
    assert_eq!(parse("4-4-4-4-4-4-4-4-4-4-4-4-255-1-S"), Err(FenError::Seeds(304)));
    for fen in ["", "S", "4-4-4-4-4-4-4-4-4-4-4-4-0-S", "4-4-4-4-4-4-4-4-4-4-4-4-0-0-W"] {
        assert_eq!(parse(fen), Err(FenError::Shape), "{fen}");
    }
    let stuck = Awele::new(rules_from("0-0-0-0-0-0-4-0-0-0-0-0-22-22-S"), 2);
    assert!(matches!(stuck, Err(SetupError::Option { option: "start", .. })));
    assert!(matches!(Awele::new(Rules::default(), 3), Err(SetupError::Seats { found: 3, .. })));
}

#[test]
fn rules_and_views_keep_their_shape_on_the_wire() {
    assert_eq!(json!(Rules::default()), json!({"stop_at_25": true}));
    let fen = "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N";
    assert_eq!(json!(rules_from(fen)), json!({"stop_at_25": true, "start": fen}));

    let mut game = start();
    let events = sow(&mut game, 'F').unwrap();
    assert_eq!(json!(events), json!([{"is":"sown", "seat":0, "cup":"F", "seeds":4, "last":"d"}]));
    let expected = json!({
        "cups": [4, 4, 4, 4, 4, 0, 5, 5, 5, 5, 4, 4], "captured": [0, 0], "to_move": 1,
        "legal": "abcdef", "last_move": "F", "must_feed": false, "offer": null,
        "may_offer": [true, true], "ending": null,
    });
    assert_eq!(json!(view(&game)), expected);
}
