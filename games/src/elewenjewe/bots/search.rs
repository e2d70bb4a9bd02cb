//! Looks ahead to the end of the deal in many worlds at once.
//!
//! Opponents play greedily from their guessed hands, and the worlds part only where their plays
//! differ. At its own later turns the bot makes one choice for all the worlds that it could not
//! tell apart by then, so it does not count on knowing more than it will.

use super::club::Hand;
use super::model::{Board, Model};
use super::moves::Move;
use super::network::Network;
use super::worlds::World;
use crate::Seat;
use crate::elewenjewe::card::JOKER;
use crate::elewenjewe::ranks::Ranks;

const PLAYS_BETWEEN_POLLS: u32 = 128;
/// Choosing among fewer would be peeking at them, so the club bot's rule of thumb chooses instead.
const FEWEST_WORLDS_TO_CHOOSE: usize = 4;

/// Counts plays, and says when to stop.
pub(super) struct Budget<'a> {
    out_of_time: &'a dyn Fn() -> bool,
    plays_left: u32,
}

impl<'a> Budget<'a> {
    pub fn new(out_of_time: &'a dyn Fn() -> bool, plays: u32) -> Self {
        Budget { out_of_time, plays_left: plays.next_multiple_of(PLAYS_BETWEEN_POLLS) }
    }

    /// `None` once the time or the plays have run out.
    pub fn spend(&mut self) -> Option<()> {
        if self.plays_left.is_multiple_of(PLAYS_BETWEEN_POLLS) && (self.out_of_time)() {
            self.plays_left = 0;
        }
        self.plays_left = self.plays_left.checked_sub(1)?;
        Some(())
    }
}

pub(super) struct Search<'a> {
    model: &'a mut Model,
    budget: Budget<'a>,
    network: &'a Network,
    /// What an opponent's card takes off the lead, which is over the average opponent.
    their_card: f32,
    /// The worlds of every position on the line being searched, the deepest last.
    stack: Vec<World>,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a mut Model, network: &'a Network, budget: Budget<'a>) -> Self {
        let their_card = -1.0 / f32::from(model.seats - 1);
        Search { model, budget, network, their_card, stack: Vec::new() }
    }

    /// The lead that each of `moves` gains on average. `None` if the budget ran out.
    pub fn values(
        &mut self,
        board: &Board,
        hand: Hand,
        moves: &[Move],
        worlds: Vec<World>,
    ) -> Option<Vec<f32>> {
        self.stack = worlds;
        let all = (0, self.stack.len());
        moves.iter().map(|&play| self.after(board, hand, hand.seat, play, all)).collect()
    }

    /// The lead that is gained on average from here, whoever is to play.
    pub fn value(&mut self, board: &Board, hand: Hand, worlds: Vec<World>) -> Option<f32> {
        self.stack = worlds;
        self.onward(board, hand, (0, self.stack.len()))
    }

    fn onward(&mut self, board: &Board, hand: Hand, worlds: (usize, usize)) -> Option<f32> {
        match board.turn {
            None => Some(self.end_of_deal(board, hand)),
            Some(next) if next == hand.seat => self.own_turn(board, hand, worlds),
            Some(next) => self.their_turn(board, hand, next, worlds),
        }
    }

    fn after(
        &mut self,
        board: &Board,
        mut hand: Hand,
        seat: Seat,
        play: Move,
        worlds: (usize, usize),
    ) -> Option<f32> {
        self.budget.spend()?;
        let (board, won) = self.model.play(board, seat, play);
        *(if seat == hand.seat { &mut hand.own } else { &mut hand.unseen }) -=
            Ranks::one(play.rank());
        Some(self.worth(hand, seat, won) + self.onward(&board, hand, worlds)?)
    }

    fn worth(&self, hand: Hand, seat: Seat, cards: u8) -> f32 {
        f32::from(cards) * if seat == hand.seat { 1.0 } else { self.their_card }
    }

    fn own_turn(&mut self, board: &Board, hand: Hand, worlds: (usize, usize)) -> Option<f32> {
        let moves = self.model.dutiful_moves(board, hand.seat, hand.own, 0);
        let hidden = board.held.iter().sum::<u8>() > board.held[hand.seat.index()];
        if hidden && worlds.1 - worlds.0 < FEWEST_WORLDS_TO_CHOOSE && moves.len() > 1 {
            let play = hand.best(self.model, board, &moves)?;
            return self.after(board, hand, hand.seat, play, worlds);
        }
        moves.into_iter().try_fold(f32::MIN, |best, play| {
            Some(best.max(self.after(board, hand, hand.seat, play, worlds)?))
        })
    }

    /// Sorts a copy of the worlds by the rank that `seat` plays in each, and follows every group.
    fn their_turn(
        &mut self,
        board: &Board,
        hand: Hand,
        seat: Seat,
        (start, end): (usize, usize),
    ) -> Option<f32> {
        let gains = self.model.gains(board);
        let base = self.stack.len();
        let mut edges = [0; JOKER as usize + 2];
        for world in &self.stack[start..end] {
            edges[usize::from({ world[seat.index()] }.draw_greediest(&gains)) + 1] += 1;
        }
        edges[0] = base;
        for rank in 1..edges.len() {
            edges[rank] += edges[rank - 1];
        }
        self.stack.resize(base + end - start, World::default());
        let mut free = edges;
        for index in start..end {
            let mut world = self.stack[index];
            let place = &mut free[usize::from(world[seat.index()].draw_greediest(&gains))];
            self.stack[*place] = world;
            *place += 1;
        }
        let mut sum = 0.0;
        for rank in 1..=JOKER {
            let (from, to) = (edges[usize::from(rank)], edges[usize::from(rank) + 1]);
            if from < to {
                let play = self.model.greediest(board, rank, &gains);
                sum += (to - from) as f32 * self.after(board, hand, seat, play, (from, to))?;
            }
        }
        self.stack.truncate(base);
        Some(sum / (end - start) as f32)
    }

    fn end_of_deal(&mut self, board: &Board, hand: Hand) -> f32 {
        let builders = self.model.heaps(board).filter_map(|heap| heap.duty);
        let penalty = self.model.rules.penalty_cards;
        let fines: f32 = builders.map(|builder| self.worth(hand, builder, penalty)).sum();
        if self.model.deals_to_come == 0 {
            return self.worth(hand, board.last, self.model.sweep(board)) - fines;
        }
        self.network.predict(&self.model.inputs(board, hand.seat, hand.unseen)).1 - fines
    }
}
