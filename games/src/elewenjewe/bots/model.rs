//! A small, fast copy of the table for looking ahead. It knows ranks but no suits, and holds
//! nothing that is hidden.

use super::moves::Move;
use crate::Seat;
use crate::elewenjewe::card::{JOKER, KING, TEN};
use crate::elewenjewe::judge::takes;
use crate::elewenjewe::ranks::Ranks;
use crate::elewenjewe::scoops::largest;
use crate::elewenjewe::{Cards, LastCards, Rules, View};

pub(super) const MAX_SEATS: usize = 6;
/// Enough to find the largest scoop on any but a very crowded table.
pub(super) const EFFORT: u32 = 60;

/// By rank, the most cards that playing it can win, itself included; 0 if it can take nothing.
pub(super) type Gains = [u8; JOKER as usize + 1];

#[derive(Clone, Copy, Default)]
pub(super) struct Heap {
    pub size: u8,
    /// A bit for each rank that can scoop it.
    pub takers: u16,
    /// The seat whose duty it is.
    pub duty: Option<Seat>,
}

/// What changes from one play to the next.
#[derive(Clone, Copy)]
pub(super) struct Board {
    /// Loose cards and lying jokers.
    pub table: Ranks,
    /// A bit for each of the model's heaps that is on the table.
    piles: u64,
    /// How many of the model's heaps are in use along this line of play.
    built: u8,
    pub held: [u8; MAX_SEATS],
    /// `None` when the hands are empty.
    pub turn: Option<Seat>,
    pub last: Seat,
}

impl Board {
    pub fn piles(&self) -> impl Iterator<Item = u8> + use<> {
        Cards(self.piles).iter().map(|bit| bit.0)
    }
}

pub(super) struct Model {
    pub rules: Rules,
    pub seats: u8,
    pub dealer: Seat,
    pub stock: u8,
    pub deals_to_come: u8,
    /// The view's piles in its order, and then those built while looking ahead.
    heaps: [Heap; 64],
    /// The gains from loose cards alone, for tables met before.
    known: Vec<(Ranks, Gains)>,
}

impl Model {
    /// `tables` is how many tables to remember the gains of.
    pub fn new(rules: &Rules, view: &View, tables: usize) -> (Model, Board) {
        let mut model = Model {
            rules: *rules,
            seats: view.held.len() as u8,
            dealer: view.dealer,
            stock: view.stock,
            deals_to_come: view.deals - view.deal,
            heaps: [Heap::default(); _],
            known: vec![Default::default(); tables.next_power_of_two()],
        };
        let mut board = Board {
            table: view.table.into(),
            piles: 0,
            built: 0,
            held: std::array::from_fn(|seat| view.held.get(seat).copied().unwrap_or(0)),
            turn: view.awaited,
            last: view.dealer,
        };
        for pile in &view.piles {
            model.add_pile(&mut board, pile.cards.into(), (!pile.broken).then_some(pile.builder));
        }
        (model, board)
    }

    pub fn heap(&self, pile: u8) -> Heap {
        self.heaps[usize::from(pile)]
    }

    pub fn heaps<'a>(&'a self, board: &Board) -> impl Iterator<Item = Heap> + use<'a> {
        board.piles().map(|pile| self.heap(pile))
    }

    fn add_pile(&mut self, board: &mut Board, ranks: Ranks, duty: Option<Seat>) {
        let takers = (1..=KING).filter(|&rank| takes(rank, ranks, self.rules.yoruba));
        let takers = takers.map(|rank| 1 << rank).sum();
        self.heaps[usize::from(board.built)] = Heap { size: ranks.len(), takers, duty };
        board.piles |= 1 << board.built;
        board.built += 1;
    }

    /// Every card on the table, those in piles included.
    pub fn cards_out(&self, board: &Board) -> u8 {
        board.table.len() + self.heaps(board).map(|heap| heap.size).sum::<u8>()
    }

    /// What the last player gets when the round ends on this board.
    pub fn sweep(&self, board: &Board) -> u8 {
        if self.rules.last_cards == LastCards::LastPlayer { self.cards_out(board) } else { 0 }
    }

    pub fn largest(&self, rank: u8, table: Ranks) -> Ranks {
        largest(rank, table, self.rules.yoruba, EFFORT)
    }

    pub fn gains(&mut self, board: &Board) -> Gains {
        let loose = board.table.up_to(KING);
        let slot = (loose.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 44) as usize;
        let slot = slot & (self.known.len() - 1);
        if self.known[slot].0 != loose {
            self.known[slot] = (loose, self.loose_gains(loose));
        }
        let mut gains = self.known[slot].1;
        if board.piles != 0 || loose != board.table {
            for (rank, gain) in gains.iter_mut().enumerate() {
                let piles = self.heaps(board).filter(|heap| heap.takers >> rank & 1 == 1);
                *gain = piles.map(|heap| heap.size + 1).fold(*gain, u8::max);
                *gain += if *gain > 0 { board.table.count(JOKER) } else { 0 };
            }
        }
        let out = self.cards_out(board);
        gains[usize::from(JOKER)] = out + u8::from(out > 0);
        gains
    }

    fn loose_gains(&self, loose: Ranks) -> Gains {
        // Bit n of `several` says that two or more cards add up to n.
        let (mut sums, mut several) = (0u16, 0u16);
        for rank in loose.up_to(TEN - 1).iter() {
            for _ in 0..loose.count(rank) {
                several |= sums << rank;
                sums |= sums << rank | 1 << rank;
            }
        }
        let mut gains = Gains::default();
        for rank in 1..=KING {
            let taken = if rank <= TEN && several >> rank & 1 == 1 {
                self.largest(rank, loose).len()
            } else if self.rules.yoruba {
                loose.count(rank).min(1)
            } else {
                loose.count(rank)
            };
            gains[usize::from(rank)] = taken + u8::from(taken > 0);
        }
        gains
    }

    /// The play of this rank that takes the most cards.
    pub fn greediest(&self, board: &Board, rank: u8, gains: &Gains) -> Move {
        if rank == JOKER || gains[usize::from(rank)] == 0 {
            return Move::Lay(rank);
        }
        let taken = gains[usize::from(rank)] - 1 - board.table.count(JOKER);
        let fits = |heap: Heap| heap.takers >> rank & 1 == 1 && heap.size == taken;
        match board.piles().find(|&pile| fits(self.heap(pile))) {
            Some(pile) => Move::TakePile(rank, pile),
            None => Move::Scoop(rank, self.largest(rank, board.table)),
        }
    }

    /// The board after `seat` has played, and the cards that it won.
    pub fn play(&mut self, board: &Board, seat: Seat, play: Move) -> (Board, u8) {
        let mut next = *board;
        let bonus = board.table.only(JOKER);
        let won = match play {
            Move::Lay(JOKER) if self.cards_out(board) > 0 => {
                next.table = Ranks::NONE;
                next.piles = 0;
                self.cards_out(board) + 1
            }
            Move::Lay(rank) => {
                next.table += Ranks::one(rank);
                0
            }
            Move::Scoop(_, taken) => {
                next.table -= taken + bonus;
                (taken + bonus).len() + 1
            }
            Move::TakePile(_, pile) => {
                next.table -= bonus;
                next.piles &= !(1 << pile);
                self.heap(pile).size + bonus.len() + 1
            }
            Move::Build(rank, taken) => {
                next.table -= taken;
                self.add_pile(&mut next, taken + Ranks::one(rank), Some(seat));
                0
            }
        };
        next.held[seat.index()] -= 1;
        next.last = seat;
        next.turn = self.next_with_cards(&next, seat);
        (next, won)
    }

    pub fn next_with_cards(&self, board: &Board, after: Seat) -> Option<Seat> {
        let mut in_turn = (after.0 + 1..self.seats).chain(0..=after.0).map(Seat);
        in_turn.find(|seat| board.held[seat.index()] > 0)
    }
}
