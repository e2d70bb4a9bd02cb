use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Fault, Offence};
use crate::Seat;

/// Why an entry was not accepted. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
#[schemars(rename = "ElewenjeweRefusal")]
pub enum Refusal {
    #[error("the match is over")]
    MatchOver,
    #[error("there is no {seat} at this table")]
    NoSuchSeat { seat: Seat },
    #[error("only the referee shuffles or proceeds")]
    RefereeOnly,
    #[error("this needs a seat: the referee only shuffles, proceeds, or cuts with the empty text")]
    SeatNeeded,
    #[error("no shuffle is due")]
    NoShuffleDue,
    #[error("a seed is 64 lower-case hex digits")]
    BadSeed,
    #[error("no cut is due")]
    NoCutDue,
    #[error("{cutter} cuts this round")]
    NotYourCut { cutter: Seat },
    #[error("the text is longer than {max_bytes} bytes")]
    TextTooLong { max_bytes: usize },
    #[error("no card can be played now")]
    NoPlayDue,
    #[error("{seat} must first forfeit a card")]
    ForfeitDue { seat: Seat },
    #[error("it is {awaited}'s turn")]
    NotYourTurn { awaited: Seat },
    #[error("{card} is not in the player's hand")]
    NotInHand { card: Card },
    #[error("{card} is not a loose card on the table")]
    NotLoose { card: Card },
    #[error("there is no pile named {pile}")]
    NoSuchPile { pile: Card },
    #[error("{card} is named twice")]
    NamedTwice { card: Card },
    #[error("a scoop or a build must name something on the table")]
    NothingChosen,
    #[error("a joker can only be played as Ipalemo")]
    JokerNeedsIpalemo,
    #[error("Ipalemo needs a joker, not {card}")]
    NotAJoker { card: Card },
    #[error("this table plays without Esun, so nobody builds")]
    EsunOff,
    #[error("this table plays without Isiwo, so nobody looks through scooped cards")]
    IsiwoOff,
    #[error("there are no scooped cards to look at between rounds")]
    BetweenRounds,
    #[error("this seat owes no card")]
    NothingOwed,
    #[error("no play is open to this seat's accusation")]
    NothingToAccuse,
    #[error("nothing is waiting for the referee to proceed")]
    NothingWaits,
    #[error("this seat has already resigned")]
    AlreadyResigned,
    /// Only from a `guided` referee, like the three that follow.
    #[error("itakuta: {fault}")]
    Itakuta { fault: Fault },
    #[error("dodo: {fault}")]
    Dodo { fault: Fault },
    #[error("false Esun: {fault}")]
    FalseEsun { fault: Fault },
    #[error("touching: nobody may look at another player's cards")]
    Touching,
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        match fault.offence() {
            Offence::Dodo => Refusal::Dodo { fault },
            Offence::FalseEsun => Refusal::FalseEsun { fault },
            _ => Refusal::Itakuta { fault },
        }
    }
}
