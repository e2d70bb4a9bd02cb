//! Sowing and capturing, on a board packed so that a move is two additions.

use super::SEEDS;

/// Cups in a row.
pub const ROW: usize = 6;

/// The number 1 in each cup of a row.
const EACH_CUP: u64 = 0x0101_0101_0101;

/// Six cups, a byte each, the first to be sown lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Row(pub u64);

impl Row {
    pub fn new(cups: &[u8]) -> Row {
        Row(cups.iter().rev().fold(0, |row, &seeds| row << 8 | u64::from(seeds)))
    }

    #[inline]
    pub fn cup(self, column: usize) -> u8 {
        (self.0 >> (8 * column)) as u8
    }

    #[inline]
    pub fn seeds(self) -> u8 {
        (self.0.wrapping_mul(EACH_CUP) >> 40) as u8
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A bit for each column that holds at least as many seeds as that column of `least`.
    #[inline]
    fn at_least(self, least: u64) -> u8 {
        let enough = ((self.0 | (EACH_CUP * 0x80)) - least) >> 7 & EACH_CUP;
        // The product gathers the low bit of each byte into the top byte.
        (enough.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }
}

/// The cups as the player to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: Row,
    pub other: Row,
}

/// What a move did.
#[derive(Clone, Copy, Debug)]
pub struct Sowing {
    /// As the opponent, who moves next, sees it.
    pub next: Board,
    /// Where the last seed fell, counted from the mover's first cup.
    pub last: usize,
    /// The cups of the opponent's row that the move threatened, with their seeds.
    pub run: Row,
    /// Nothing when the run is the opponent's every seed.
    pub captured: u8,
}

impl Board {
    #[inline]
    pub fn seeds(self) -> u8 {
        Row(self.own.0 + self.other.0).seeds()
    }

    /// How many more seeds lie in the mover's row than in the opponent's.
    #[inline]
    pub fn surplus(self) -> i8 {
        self.own.seeds() as i8 - self.other.seeds() as i8
    }

    /// A bit for each column that may be sown.
    #[inline]
    pub fn legal(self) -> u8 {
        const REACHES_OPPONENT: u64 = 0x0102_0304_0506;
        self.own.at_least(if self.other.is_empty() { REACHES_OPPONENT } else { EACH_CUP })
    }

    /// The columns that may be sown.
    #[inline]
    pub fn moves(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.legal();
        std::iter::from_fn(move || {
            let column = (left != 0).then_some(left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            column
        })
    }

    #[inline]
    pub fn sow(self, column: usize) -> Sowing {
        let spread = &SPREADS[column][usize::from(self.own.cup(column))];
        let own = Row((self.own.0 & !(0xFF << (8 * column))) + spread.own);
        let other = self.other.0 + spread.other;
        let last = usize::from(spread.last);

        let is_ripe = |cup: u64| other & (cup * 0xFE) == cup * 2;
        let mut run = 0;
        // Most moves capture nothing, and get past this with a single branch.
        let mut cup = spread.last_in_other;
        if !is_ripe(cup) {
            let next = Board { own: Row(other), other: own };
            return Sowing { next, last, run: Row(0), captured: 0 };
        }
        while cup != 0 && is_ripe(cup) {
            run |= other & (cup * 0xFF);
            cup >>= 8;
        }
        let taken = if run == other { 0 } else { run };
        let next = Board { own: Row(other - taken), other: own };
        Sowing { next, last, run: Row(run), captured: Row(taken).seeds() }
    }
}

/// Where the seeds of one cup fall.
#[derive(Clone, Copy)]
struct Spread {
    own: u64,
    other: u64,
    /// The 1 of the opponent's cup where the last seed falls, or else of a byte beyond the row.
    last_in_other: u64,
    last: u8,
}

/// By column, then by the number of seeds.
static SPREADS: [[Spread; SEEDS as usize + 1]; ROW] = {
    let nothing = Spread { own: 0, other: 0, last_in_other: 1 << (8 * ROW), last: 0 };
    let mut table = [[nothing; SEEDS as usize + 1]; ROW];
    let mut column = 0;
    while column < ROW {
        let (mut seeds, mut cup) = (1, column);
        while seeds <= SEEDS as usize {
            cup = (cup + 1) % (2 * ROW);
            if cup != column {
                let mut spread = table[column][seeds - 1];
                if cup < ROW {
                    spread.own += 1 << (8 * cup);
                    spread.last_in_other = nothing.last_in_other;
                } else {
                    spread.last_in_other = 1 << (8 * (cup - ROW));
                    spread.other += spread.last_in_other;
                }
                spread.last = cup as u8;
                table[column][seeds] = spread;
                seeds += 1;
            }
        }
        column += 1;
    }
    table
};
