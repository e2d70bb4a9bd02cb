//! Finds the scoops that a card can make.

use super::card::{KING, TEN};
use super::ranks::{Ranks, groups_of};
use super::{Card, Cards};

/// The most cards that `card` can legally take from `loose`; empty when it can take none.
pub fn largest_scoop(card: Card, loose: Cards, yoruba: bool) -> Cards {
    largest(card.rank(), loose.into(), yoruba, u32::MAX).pick(loose)
}

/// The legal scoops of loose cards, one for each choice of ranks. A crowded table has very many,
/// so the list stops at `limit`.
pub fn every_scoop(card: Card, loose: Cards, yoruba: bool, limit: usize) -> Vec<Cards> {
    let mut scoops = Vec::new();
    list(card.rank(), loose.into(), yoruba, limit, &mut scoops);
    scoops.into_iter().map(|ranks| ranks.pick(loose)).collect()
}

/// The equal cards that a rank can take, and the lower ones that it can put into groups.
fn reach(rank: u8, table: Ranks, yoruba: bool) -> (Ranks, Ranks) {
    let table = if yoruba { table.distinct() } else { table }.up_to(KING);
    (table.only(rank), if rank > TEN { Ranks::NONE } else { table.up_to(rank - 1) })
}

/// After trying `effort` groups it settles for the best so far, which only a crowded table needs.
pub(super) fn largest(rank: u8, table: Ranks, yoruba: bool, mut effort: u32) -> Ranks {
    let (equal, lower) = reach(rank, table, yoruba);
    let mut best = Ranks::NONE;
    if lower.len() > 1 {
        pack(groups_of(rank), lower, Ranks::NONE, &mut best, &mut effort);
    }
    if yoruba && !best.is_empty() { best } else { best + equal }
}

fn pack(groups: &[Ranks], left: Ranks, taken: Ranks, best: &mut Ranks, effort: &mut u32) {
    if taken.len() > best.len() {
        *best = taken;
    }
    for (index, &group) in groups.iter().enumerate().filter(|(_, group)| left.contains(**group)) {
        // Later groups have no card above this one's highest.
        let usable = left.up_to(group.highest());
        if taken.len() + usable.len() <= best.len() || *effort == 0 {
            return;
        }
        *effort -= 1;
        pack(&groups[index..], usable - group, taken + group, best, effort);
    }
}

/// Replaces the contents of `scoops` with up to `limit` different scoops.
pub(super) fn list(rank: u8, table: Ranks, yoruba: bool, limit: usize, scoops: &mut Vec<Ranks>) {
    let (equal, lower) = reach(rank, table, yoruba);
    let single = [Ranks::one(rank)];
    let groups = if rank > TEN { &single } else { groups_of(rank) };
    let usable = if yoruba { lower } else { lower + equal };
    scoops.clear();
    if yoruba && !equal.is_empty() {
        scoops.push(equal);
    }
    let first = scoops.len();
    let (mut base, mut next) = (Some(Ranks::NONE), first);
    while let Some(taken) = base {
        for &group in groups.iter().filter(|&&group| (usable - taken).contains(group)) {
            if scoops.len() < limit && !scoops.contains(&(taken + group)) {
                scoops.push(taken + group);
            }
        }
        base = scoops.get(next).copied();
        next += 1;
    }
}
