//! Random players for simulations and load tests. `roll` is any random number.

use super::{Action, View};
use crate::Seat;

/// A legal sowing for the player to move, or `None` once the game is over.
pub fn random_move(view: &View, roll: u64) -> Option<Action> {
    let choice = roll.checked_rem(view.legal.len() as u64)?;
    view.legal.iter().nth(choice as usize).map(|cup| Action::Sow { cup })
}

/// Something legal for `seat`: mostly a sowing, now and then an offer or an answer to one.
/// It is `None` only when the seat is not to move.
pub fn random_action(view: &View, seat: Seat, roll: u64) -> Option<Action> {
    let (whim, roll) = (roll % 32, roll / 32);
    let may_answer = view.offer.is_some_and(|offer| offer.by != seat);
    let may_offer = view.may_offer.get(seat.index()) == Some(&true);
    match whim {
        0 if may_offer => {
            let seeds: u8 = view.cups.iter().sum();
            let south = (roll % (u64::from(seeds) + 1)) as u8;
            Some(Action::Offer { share: [south, seeds - south] })
        }
        1..=2 if may_answer => Some(Action::Accept),
        3..=15 if may_answer => Some(Action::Decline),
        _ => random_move(view, roll).filter(|_| view.to_move == Some(seat)),
    }
}
