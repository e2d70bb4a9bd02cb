//! The expert's opinion of a finished match.

use std::cell::Cell;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Seen;
use super::expert::{Expert, best};
use super::model::{Board, MAX_SEATS, Model};
use super::moves::Move;
use super::worlds::{Holding, World};
use crate::elewenjewe::{Action, Card, Elewenjewe, Phase, Review};
use crate::{Coach, Game, Seat, Thinking};

const PLAYOUTS_PER_BATCH: u16 = 50;
const MOST_BATCHES: u16 = 20;
/// The work that goes into appraising one play, in looks at the clock.
const APPRAISAL_POLLS: u32 = 150;
/// Smaller differences are within the search's own error.
const LEAST_COST: f32 = 0.25;

impl Coach for Elewenjewe {
    fn standing(&self, thinking: Thinking<'_>) -> Vec<f32> {
        let review = self.review();
        let mut expected: Vec<f32> = review.running.iter().map(|&score| score as f32).collect();
        if matches!(self.phase, Phase::Play | Phase::Forfeit | Phase::Proceed) {
            for (score, won) in expected.iter_mut().zip(self.still_to_win(&review, thinking)) {
                *score += won;
            }
        }
        let lead = |seat: usize| {
            let others = expected.iter().enumerate().filter(|&(other, _)| other != seat);
            expected[seat] - others.map(|(_, &score)| score).fold(f32::MIN, f32::max)
        };
        (0..expected.len()).map(|seat| rounded(lead(seat))).collect()
    }

    fn advise(seen: &Seen<'_>, played: &Action, thinking: Thinking<'_>) -> Option<(Action, f32)> {
        let out_of_time = thinking.out_of_time;
        let Comparison { best, cost, .. } =
            compare(seen, played, thinking.seed, out_of_time, || ())?;
        Some((best.action(seen.view)?, rounded(cost))).filter(|_| cost >= LEAST_COST)
    }

    fn appraise(seen: &Seen<'_>, played: &Action, seed: u64) -> Option<f32> {
        let polls = Cell::new(0);
        let is_spent = || polls.replace(polls.get() + 1) >= APPRAISAL_POLLS;
        let Comparison { cost, mattered, .. } =
            compare(seen, played, seed, &is_spent, || polls.set(0))?;
        mattered.then_some(if cost >= LEAST_COST { cost } else { 0.0 })
    }
}

/// A play beside the others that were legal, in cards.
struct Comparison {
    best: Move,
    cost: f32,
    /// Some play was worse than the best.
    mattered: bool,
}

/// `before_searching` is called when the deal is not solved, and must be searched instead.
fn compare(
    seen: &Seen<'_>,
    played: &Action,
    seed: u64,
    out_of_time: &dyn Fn() -> bool,
    before_searching: impl FnOnce(),
) -> Option<Comparison> {
    // An illegal play is the referee's business, and the review shows it.
    let played = Move::of(played, seen.view).filter(|play| play.is_legal(seen))?;
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut expert = Expert::new(seen, out_of_time, rng);
    let mut moves = expert.moves();
    if !moves.contains(&played) {
        moves.push(played);
    }
    let valued = expert.solve(&moves, rng).unwrap_or_else(|| {
        before_searching();
        expert.search(&moves, Some(played), rng)
    });
    let (best, most) = best(&valued)?;
    let cost = most - valued.iter().find(|&&(play, _)| play == played)?.1;
    // The search drops the plays that fall well behind.
    let mattered =
        valued.len() < moves.len() || valued.iter().any(|(_, value)| most - value >= LEAST_COST);
    Some(Comparison { best, cost, mattered })
}

fn rounded(points: f32) -> f32 {
    (points * 10.0).round() / 10.0
}

impl Elewenjewe {
    /// By seat, the mean of greedy playouts with the real hands and a reshuffled stock.
    fn still_to_win(&self, review: &Review, thinking: Thinking<'_>) -> [f32; MAX_SEATS] {
        let rng = &mut ChaCha8Rng::seed_from_u64(thinking.seed);
        let (mut model, mut board) = Model::new(&self.rules, &review.view, 4096);
        board.last = self.round.last_player.unwrap_or(board.last);
        board.turn =
            model.next_with_cards(&board, self.round.after(self.round.next, self.seats() - 1));
        let ranks = |cards: &[Card]| cards.iter().map(|card| card.rank()).collect::<Vec<_>>();
        let mut hands: Vec<_> = review.hands.iter().map(|hand| ranks(hand)).collect();
        let mut stock = ranks(&review.stock);
        let (mut won, mut playouts) = ([0; MAX_SEATS], 0);
        for _ in (0..MOST_BATCHES).take_while(|&batch| batch == 0 || !(thinking.out_of_time)()) {
            for _ in 0..PLAYOUTS_PER_BATCH {
                play_out(&mut model, board, &mut hands, &mut stock, &mut won, rng);
            }
            playouts += PLAYOUTS_PER_BATCH;
        }
        won.map(|cards| cards as f32 / f32::from(playouts))
    }
}

fn play_out(
    model: &mut Model,
    mut board: Board,
    hands: &mut [Vec<u8>],
    stock: &mut [u8],
    won: &mut [u32; MAX_SEATS],
    rng: &mut impl Rng,
) {
    let mut world = World::default();
    for (holding, hand) in world.iter_mut().zip(hands) {
        hand.shuffle(rng);
        *holding = Holding::new(hand);
    }
    stock.shuffle(rng);
    let mut stock = &*stock;
    loop {
        while let Some(seat) = board.turn {
            let gains = model.gains(&board);
            let rank = world[seat.index()].draw_greediest(&gains);
            let (next, cards) = model.play(&board, seat, model.greediest(&board, rank, &gains));
            won[seat.index()] += u32::from(cards);
            board = next;
        }
        let each = model.rules.deal_size(stock.len() as u8, model.seats);
        if each == 0 {
            won[board.last.index()] += u32::from(model.sweep(&board));
            return;
        }
        for seat in Seat::all(model.seats).map(Seat::index) {
            let (hand, rest) = stock.split_at(each.into());
            world[seat] = Holding::new(hand);
            board.held[seat] = each;
            stock = rest;
        }
        board.turn = model.next_with_cards(&board, model.dealer);
    }
}
