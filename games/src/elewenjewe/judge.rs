//! Whether a scoop or a build is legal.

use super::card::{KING, TEN};
use super::ranks::Ranks;
use super::{Card, Cards, Fault};

/// Whether `card` may take `cards`, be they loose or one pile.
pub fn judge_scoop(card: Card, cards: Cards, yoruba: bool) -> Result<(), Fault> {
    let rank = card.rank();
    if !takes(rank, cards, false) {
        let strangers =
            cards - if rank > TEN { Cards::of_rank(rank) } else { Cards::up_to_rank(TEN) };
        let higher = cards - Cards::up_to_rank(rank);
        let (number, total) = (rank, Ranks::from(cards).total());
        return Err(if !strangers.is_empty() {
            Fault::WrongRank { card, cards: strangers }
        } else if !higher.is_empty() {
            Fault::TooHigh { number, cards: higher }
        } else if total.is_multiple_of(number) {
            Fault::NoGrouping { number, total }
        } else {
            Fault::WrongTotal { number, total }
        });
    }
    if yoruba && cards.len() > 1 { no_rank_twice(cards | card) } else { Ok(()) }
}

/// Whether a player who is left holding `kept` may build `pile`, the played card included.
pub fn judge_build(pile: Cards, kept: Cards, yoruba: bool) -> Result<(), Fault> {
    if yoruba {
        no_rank_twice(pile)?;
    }
    if kept.iter().any(|card| takes(card.rank(), pile, yoruba)) {
        return Ok(());
    }
    let ranks = (1..=KING).filter(|&rank| takes(rank, pile, yoruba)).collect();
    Err(Fault::NoCardForPile { ranks })
}

fn no_rank_twice(cards: Cards) -> Result<(), Fault> {
    let ranks = Ranks::from(cards);
    let repeated: Cards = (ranks - ranks.distinct()).iter().map(Cards::of_rank).collect();
    if repeated.is_empty() { Ok(()) } else { Err(Fault::RepeatedRank { cards: cards & repeated }) }
}

/// Whether a card of this rank can scoop all of `cards`.
pub(super) fn takes(rank: u8, cards: impl Into<Ranks>, yoruba: bool) -> bool {
    let ranks = cards.into();
    if yoruba && ranks.len() > 1 && (ranks != ranks.distinct() || ranks.count(rank) > 0) {
        return false;
    }
    match rank {
        ..=TEN => ranks.divide(rank, &mut |_| {}),
        _ => rank <= KING && ranks == ranks.only(rank),
    }
}

/// One way in which `cards` fall to `card` under normal rules.
pub(super) fn groups(card: Card, cards: Cards) -> Option<Vec<Cards>> {
    let Some(number) = card.number() else {
        return takes(card.rank(), cards, false).then(|| cards.iter().map(Cards::from).collect());
    };
    let (mut left, mut groups) = (cards, Vec::new());
    let divides = Ranks::from(cards).divide(number, &mut |ranks| {
        let group = ranks.pick(left);
        left -= group;
        groups.push(group);
    });
    groups.sort_by_key(|group| group.len());
    divides.then_some(groups)
}
