use games::awele::{Action, End, Event, NORTH, Offer, Refusal, SOUTH};
use games::{Awaiting, Game};

use crate::table::{act, play, sow, start, view};

fn offer(south: u8) -> Action {
    Action::Offer { share: [south, 48 - south] }
}

#[test]
fn either_player_may_offer_on_either_turn_and_acceptance_ends_the_game() {
    for (by, to) in [(SOUTH, NORTH), (NORTH, SOUTH)] {
        let mut game = start();
        act(&mut game, by, offer(20)).unwrap();
        assert!(game.may_answer(to) && !game.may_answer(by));
        assert_eq!((game.turn(), game.awaiting()), (0, Awaiting::Move(SOUTH)));

        assert_eq!(act(&mut game, to, Action::Accept).unwrap()[0], Event::Accepted { seat: to });
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.scores, outcome.winners), (vec![20, 28], vec![NORTH]));
        assert_eq!(outcome.details.end, End::Agreed);
        assert!(!game.may_answer(to));
    }
}

#[test]
fn an_offer_lapses_with_the_next_move_whoever_makes_it() {
    for (by, to) in [(SOUTH, NORTH), (NORTH, SOUTH)] {
        let mut game = start();
        act(&mut game, by, offer(24)).unwrap();
        assert_eq!(sow(&mut game, 'A').unwrap()[0], Event::Lapsed { seat: by });
        assert_eq!(act(&mut game, to, Action::Accept), Err(Refusal::NoOffer));
    }
}

#[test]
fn a_refused_move_leaves_the_offer_standing() {
    let mut game = start();
    play(&mut game, "Af");
    act(&mut game, NORTH, offer(24)).unwrap();
    assert!(act(&mut game, SOUTH, Action::Sow { cup: 'a'.try_into().unwrap() }).is_err());
    assert!(game.may_answer(SOUTH));
}

#[test]
fn a_counter_offer_replaces_the_offer_that_stands() {
    let mut game = start();
    act(&mut game, SOUTH, offer(30)).unwrap();
    let events = act(&mut game, NORTH, offer(24)).unwrap();
    assert_eq!(events, [Event::Offered { seat: NORTH, share: [24, 24], counter: true }]);
    assert_eq!(view(&game).offer, Some(Offer { by: NORTH, share: [24, 24] }));
    assert_eq!(act(&mut game, NORTH, Action::Accept), Err(Refusal::NoOffer));
    assert_eq!(act(&mut game, SOUTH, offer(25)), Err(Refusal::AlreadyOffered));

    act(&mut game, SOUTH, Action::Accept).unwrap();
    assert_eq!(game.outcome().unwrap().winners, [SOUTH, NORTH]);
}

#[test]
fn a_declined_offer_is_gone_and_cannot_be_repeated_before_the_next_move() {
    let mut game = start();
    act(&mut game, SOUTH, offer(30)).unwrap();
    assert_eq!(act(&mut game, NORTH, Action::Decline).unwrap(), [Event::Declined { seat: NORTH }]);
    assert_eq!(act(&mut game, NORTH, Action::Accept), Err(Refusal::NoOffer));
    assert_eq!(act(&mut game, SOUTH, offer(29)), Err(Refusal::AlreadyOffered));
    assert_eq!(view(&game).may_offer, [false, true]);

    let events = act(&mut game, NORTH, offer(18)).unwrap();
    assert_eq!(events, [Event::Offered { seat: NORTH, share: [18, 30], counter: false }]);
    play(&mut game, "A");
    act(&mut game, SOUTH, offer(29)).unwrap();
}

#[test]
fn nobody_answers_their_own_offer() {
    let mut game = start();
    assert_eq!(act(&mut game, SOUTH, Action::Decline), Err(Refusal::NoOffer));
    act(&mut game, SOUTH, offer(48)).unwrap();
    assert_eq!(act(&mut game, SOUTH, Action::Accept), Err(Refusal::NoOffer));
    assert_eq!(act(&mut game, SOUTH, Action::Decline), Err(Refusal::NoOffer));
}

#[test]
fn an_offer_shares_out_exactly_the_seeds_on_the_board() {
    let mut game = start();
    for share in [[24, 23], [24, 25], [255, 49]] {
        let refused = act(&mut game, SOUTH, Action::Offer { share });
        assert_eq!(refused, Err(Refusal::WrongShare { seeds: 48 }));
    }
}
