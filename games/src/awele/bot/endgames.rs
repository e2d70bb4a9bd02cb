//! The outcome of every board with few seeds, by retrograde analysis.
//!
//! What a repetition awards depends on the path that led to it, which a table cannot know. The
//! table counts endless play as an even split, and the search sees real repetitions coming.

use std::collections::VecDeque;
use std::sync::OnceLock;

use crate::awele::board::{Board, ROW, Row};
use crate::awele::ending::gain_without_captures;

const CUPS: usize = 2 * ROW;

/// What best play makes of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solved {
    /// How many more of the seeds go to the player to move than to the opponent.
    pub gain: i8,
    /// Moves until the capture or ending that secures it. Without this a winner could dither.
    pub distance: u8,
}

/// Solved boards by their number of seeds. Each number can be used as soon as it is done.
#[derive(Default)]
pub struct Endgames {
    by_seeds: [OnceLock<Vec<Solved>>; Endgames::SEEDS as usize + 1],
}

impl Endgames {
    /// The most seeds that a solved board holds: 2,704,156 boards in all.
    pub const SEEDS: u8 = 12;

    pub fn solve_up_to(&self, seeds: u8) {
        for (seeds, solved) in (0..=seeds).zip(&self.by_seeds) {
            solved.get_or_init(|| Retrograde::new(seeds, self).solve(seeds));
        }
    }

    /// Solves what a search from `board` would soon reach, and says whether any of it was new.
    pub(super) fn solve_near(&self, board: Board) -> bool {
        const NEAR: u8 = Endgames::SEEDS + 4;
        let seeds = board.seeds().min(Endgames::SEEDS);
        let is_needed = board.seeds() <= NEAR && self.by_seeds[usize::from(seeds)].get().is_none();
        if is_needed {
            self.solve_up_to(seeds);
        }
        is_needed
    }

    /// A column that keeps a solved board's gain: the winner's quickest, or the loser's slowest.
    pub(super) fn best_column(&self, board: Board) -> Option<usize> {
        let solved = self.get(board)?;
        board.moves().max_by_key(|&column| {
            let sowing = board.sow(column);
            let reply = self.get(sowing.next).unwrap_or_default();
            let wait = if sowing.captured > 0 { 0 } else { 1 + i16::from(reply.distance) };
            (sowing.captured as i8 - reply.gain, if solved.gain < 0 { wait } else { -wait })
        })
    }

    #[inline]
    pub fn get(&self, board: Board) -> Option<Solved> {
        self.by_seeds.get(usize::from(board.seeds()))?.get()?.get(rank(board)).copied()
    }
}

/// `BOARDS[cups][seeds]` counts the ways to put fewer than `seeds` seeds into `cups + 1` cups.
static BOARDS: [[u32; Endgames::SEEDS as usize + 2]; CUPS - 1] = {
    let mut table = [[0; Endgames::SEEDS as usize + 2]; CUPS - 1];
    let mut cups = 0;
    while cups < CUPS - 1 {
        let mut seeds = 1;
        while seeds < table[cups].len() {
            let exactly = if cups == 0 { 1 } else { table[cups - 1][seeds] };
            table[cups][seeds] = table[cups][seeds - 1] + exactly;
            seeds += 1;
        }
        cups += 1;
    }
    table
};

/// Numbers the boards that hold the same number of seeds, from 0 and without gaps.
#[inline]
fn rank(board: Board) -> usize {
    let (mut seeds, mut rank) = (0, 0);
    for (cup, boards) in BOARDS.iter().enumerate() {
        seeds += if cup < ROW { board.own.cup(cup) } else { board.other.cup(cup - ROW) };
        rank += boards[usize::from(seeds)];
    }
    rank as usize
}

/// Visits every way to put `seeds` into the first `open` cups, in the order of their ranks.
fn each_board(cups: &mut [u8; CUPS], open: usize, seeds: u8, visit: &mut impl FnMut(Board)) {
    if open == 1 {
        cups[0] = seeds;
        return visit(Board { own: Row::new(&cups[..ROW]), other: Row::new(&cups[ROW..]) });
    }
    for before in 0..=seeds {
        cups[open - 1] = seeds - before;
        each_board(cups, open - 1, before, visit);
    }
}

const NO_LINK: u32 = u32::MAX;

/// A board while its table is being solved.
#[derive(Clone, Copy)]
struct Pending {
    /// The best that a capture or an ending gives at once.
    exit: i8,
    /// Quiet moves that are not yet known to favour the opponent.
    hopes: u8,
    /// A gain of 0 stands for "not yet known", and is what is left at the end.
    solved: Solved,
    first_link: u32,
}

/// One quiet move into a board, in a list of all such.
struct Link {
    from: u32,
    next: u32,
}

struct Retrograde {
    boards: Vec<Pending>,
    links: Vec<Link>,
}

impl Retrograde {
    fn new(seeds: u8, fewer: &Endgames) -> Retrograde {
        let blank =
            Pending { exit: i8::MIN, hopes: 0, solved: Solved::default(), first_link: NO_LINK };
        let count = BOARDS[CUPS - 2][usize::from(seeds) + 1] as usize;
        let (mut boards, mut links) = (vec![blank; count], Vec::new());
        each_board(&mut [0; CUPS], CUPS, seeds, &mut |board| {
            let from = rank(board);
            if let Some(gain) = gain_without_captures(board) {
                boards[from].exit = gain;
                return;
            }
            for sowing in board.moves().map(|column| board.sow(column)) {
                if sowing.captured > 0 {
                    let reply = fewer.get(sowing.next).unwrap_or_default().gain;
                    boards[from].exit = boards[from].exit.max(sowing.captured as i8 - reply);
                } else {
                    boards[from].hopes += 1;
                    let first = &mut boards[rank(sowing.next)].first_link;
                    let next = std::mem::replace(first, links.len() as u32);
                    links.push(Link { from: from as u32, next });
                }
            }
        });
        Retrograde { boards, links }
    }

    fn solve(mut self, seeds: u8) -> Vec<Solved> {
        for stake in (1..=seeds as i8).rev() {
            self.settle(stake);
        }
        self.boards.iter().map(|board| board.solved).collect()
    }

    /// Finds the boards that win or lose exactly `stake`, every greater stake being settled.
    fn settle(&mut self, stake: i8) {
        let mut settled = VecDeque::new();
        for (index, board) in self.boards.iter_mut().enumerate() {
            let decided = board.exit == stake || (board.exit == -stake && board.hopes == 0);
            if decided && board.solved.gain == 0 {
                board.solved.gain = board.exit;
                settled.push_back(index as u32);
            }
        }
        while let Some(index) = settled.pop_front() {
            let Pending { solved, first_link: mut link, .. } = self.boards[index as usize];
            while let Some(&Link { from, next }) = self.links.get(link as usize) {
                link = next;
                let earlier = &mut self.boards[from as usize];
                earlier.hopes -= u8::from(solved.gain > 0);
                let decided = solved.gain < 0 || (earlier.hopes == 0 && earlier.exit <= -stake);
                if decided && earlier.solved.gain == 0 {
                    let distance = solved.distance.saturating_add(1);
                    earlier.solved = Solved { gain: -solved.gain, distance };
                    settled.push_back(from);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_the_boards_in_order() {
        let mut count = 0;
        each_board(&mut [0; CUPS], CUPS, 6, &mut |board| {
            assert_eq!(rank(board), count);
            count += 1;
        });
        assert_eq!(count, 12_376);
        assert_eq!(BOARDS[CUPS - 2].iter().sum::<u32>(), 2_704_156);
    }

    #[test]
    fn every_board_is_worth_its_best_move_and_a_winner_can_make_progress() {
        let endgames = Endgames::default();
        endgames.solve_up_to(7);
        each_board(&mut [0; CUPS], CUPS, 7, &mut |board| {
            let solved = endgames.get(board).unwrap();
            let moves = board.moves().map(|column| {
                let sowing = board.sow(column);
                let reply = endgames.get(sowing.next).unwrap();
                let progress = sowing.captured > 0 || reply.distance < solved.distance;
                (sowing.captured as i8 - reply.gain, progress)
            });
            let ended = gain_without_captures(board).map(|gain| (gain, true));
            let (gain, progress) = ended.or(moves.max()).unwrap();
            assert_eq!(solved.gain, gain, "{board:x?}");
            assert!(progress || gain <= 0, "{board:x?}");
        });
    }
}
