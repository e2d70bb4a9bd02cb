use games::awele::{Action, Awele, End, Ending, Event, NORTH, Refusal, Rules, SOUTH};
use games::{Awaiting, Game};

use crate::table::{act, from_fen, play, rules_from, sow, start, view};

const ONE_CAPTURE_FROM_25: &str = "3-0-0-0-0-1-1-4-4-4-0-0-23-8-S";

#[test]
fn reaching_25_ends_the_game_and_each_takes_their_own_row() {
    let mut game = from_fen(ONE_CAPTURE_FROM_25);
    let events = sow(&mut game, 'F').unwrap();
    let ending =
        Ending { end: End::Majority, share: [3, 12], scores: [28, 20], winners: vec![SOUTH] };
    assert_eq!(events.last(), Some(&Event::Ended(ending)));
    assert_eq!(game.awaiting(), Awaiting::Nobody);
    assert_eq!(sow(&mut game, 'b'), Err(Refusal::GameOver));
}

#[test]
fn play_may_go_on_past_25() {
    let rules = Rules { stop_at_25: false, ..rules_from(ONE_CAPTURE_FROM_25) };
    let mut game = Awele::new(rules, 2).unwrap();
    play(&mut game, "F");
    assert_eq!(game.awaiting(), Awaiting::Move(NORTH));
}

#[test]
fn a_player_who_cannot_feed_takes_what_is_left() {
    let mut game = from_fen("0-2-1-0-0-0-0-0-0-0-0-1-22-22-N");
    play(&mut game, "f");
    let ending = view(&game).ending.unwrap();
    assert_eq!((ending.end, ending.scores), (End::NoFeed, [26, 22]));
}

#[test]
fn two_seeds_that_chase_each_other_end_the_game_at_once() {
    let mut game = from_fen("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S");
    play(&mut game, "F");
    let ending = view(&game).ending.unwrap();
    assert_eq!((ending.end, ending.scores), (End::NoCapture, [24, 24]));
    assert_eq!(ending.winners, [SOUTH, NORTH]);
}

#[test]
fn whoever_resigns_loses_whatever_the_score() {
    let mut game = from_fen(ONE_CAPTURE_FROM_25);
    act(&mut game, SOUTH, Awele::resignation(Some("absent".into()))).unwrap();
    let scorecard = game.scorecard().unwrap();
    assert_eq!((scorecard.scores, scorecard.winners), (vec![27, 21], vec![NORTH]));
    assert_eq!(scorecard.resigned, [SOUTH]);
    assert!(game.has_resigned(SOUTH) && !game.has_resigned(NORTH));
}

#[test]
fn only_the_player_to_move_can_run_out_of_time() {
    let mut game = start();
    assert_eq!(act(&mut game, NORTH, Action::Timeout), Err(Refusal::NotYourTurn));
    let entry = game.timeout_entry().unwrap();
    assert!(Awele::is_timeout_only(&entry.action));
    game.apply(&entry).unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.details.end, outcome.winners), (End::Time, vec![NORTH]));
    assert_eq!(game.timeout_entry(), None);
}
