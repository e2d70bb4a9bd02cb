//! Deals the unseen cards to the opponents, in ways that fit how they have played.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::memory::Suspicions;
use super::model::{Board, Gains, MAX_SEATS, Model};
use crate::Seat;
use crate::elewenjewe::Cards;
use crate::elewenjewe::ranks::Ranks;

const SWAPS_PER_CARD: usize = 5;
/// How likely a builder is to hold no card for the pile.
const BLUFF: f32 = 0.03;

/// Up to four ranks in a random order, four bits each.
#[derive(Clone, Copy, Default)]
pub(super) struct Holding(u16);

impl Holding {
    pub fn new(ranks: &[u8]) -> Holding {
        Holding(ranks.iter().fold(0, |packed, &rank| packed << 4 | u16::from(rank)))
    }

    pub fn ranks(self) -> Ranks {
        let ranks = (0..4).map(|place| (self.0 >> (4 * place) & 0xF) as u8);
        ranks.filter(|&rank| rank > 0).map(Ranks::one).fold(Ranks::NONE, |all, one| all + one)
    }

    /// Takes out the first of the ranks that gain the most, so that ties fall at random.
    pub fn draw_greediest(&mut self, gains: &Gains) -> u8 {
        let gain = |shift: u16| gains[usize::from(self.0 >> shift & 0xF).min(gains.len() - 1)];
        let mut best = 0;
        for shift in [4, 8, 12] {
            best = if gain(shift) > gain(best) { shift } else { best };
        }
        let (rank, below) = (self.0 >> best & 0xF, (1 << best) - 1);
        self.0 = self.0 & below | self.0 >> 4 & !below;
        rank as u8
    }
}

/// One guess at every opponent's hand.
pub(super) type World = [Holding; MAX_SEATS];

/// A Metropolis walk over the orders of the unseen cards, whose first ones are the hands.
pub(super) struct Dealer {
    order: Vec<u8>,
    /// The opponent who holds each of the first cards.
    owners: Vec<usize>,
    suspicions: Suspicions,
    /// By seat, a bit for each rank that could scoop its pile; 0 without a pile.
    promised: [u16; MAX_SEATS],
}

impl Dealer {
    pub fn new(
        (model, board): (&Model, &Board),
        seat: Seat,
        unseen: Cards,
        suspicions: Suspicions,
        rng: &mut impl Rng,
    ) -> Option<Dealer> {
        let mut order: Vec<u8> = unseen.iter().map(|card| card.rank()).collect();
        order.shuffle(rng);
        let others = (0..MAX_SEATS).filter(|&other| other != seat.index());
        let owners: Vec<usize> =
            others.flat_map(|other| std::iter::repeat_n(other, board.held[other].into())).collect();
        let mut promised = [0; _];
        for heap in model.heaps(board) {
            if let Some(builder) = heap.duty {
                promised[builder.index()] = heap.takers;
            }
        }
        let possible = owners.len() <= order.len();
        let mut dealer = possible.then_some(Dealer { order, owners, suspicions, promised })?;
        // The first worlds still resemble the shuffle that the walk began with.
        dealer.worlds(8, rng);
        Some(dealer)
    }

    /// Whether the opponents hold all the unseen cards.
    pub fn is_all_dealt(&self) -> bool {
        self.owners.len() == self.order.len()
    }

    fn hand(&self, seat: usize) -> &[u8] {
        let place = |seat| self.owners.partition_point(|&owner| owner < seat);
        &self.order[place(seat)..place(seat + 1)]
    }

    /// The part of the likelihood that a swap at this place can change.
    fn likelihood(&self, place: usize) -> f32 {
        let Some(&seat) = self.owners.get(place) else { return 1.0 };
        let promised = self.promised[seat];
        let bluffs = promised != 0 && self.hand(seat).iter().all(|rank| promised >> rank & 1 == 0);
        self.suspicions[seat][usize::from(self.order[place])] * if bluffs { BLUFF } else { 1.0 }
    }

    pub fn worlds(&mut self, count: usize, rng: &mut impl Rng) -> Vec<World> {
        (0..count).map(|_| self.world(rng)).collect()
    }

    fn world(&mut self, rng: &mut impl Rng) -> World {
        for place in (0..self.owners.len()).cycle().take(self.owners.len() * SWAPS_PER_CARD) {
            let other = rng.random_range(0..self.order.len());
            let before = self.likelihood(place) * self.likelihood(other);
            self.order.swap(place, other);
            let after = self.likelihood(place) * self.likelihood(other);
            if after < before && after < before * rng.random::<f32>() {
                self.order.swap(place, other);
            }
        }
        std::array::from_fn(|seat| Holding::new(self.hand(seat)))
    }
}
