use super::value::{Node, PROVEN, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
    pub column: usize,
}

impl Finding {
    pub fn settles(&self, depth: i32, alpha: Value, beta: Value) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::AtMost => self.value <= alpha,
                Bound::AtLeast => self.value >= beta,
                Bound::Exact => true,
            }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    check: u32,
    value: i16,
    depth: u8,
    /// The column, with the bound above it.
    packed: u8,
}

/// A fixed number of findings. A new one replaces whatever shared its slot.
pub struct Transpositions {
    slots: Vec<Slot>,
    shift: u32,
}

impl Transpositions {
    pub fn new(bits: u32) -> Self {
        Transpositions { slots: vec![Slot::default(); 1 << bits], shift: u64::BITS - bits }
    }

    #[inline]
    pub fn key(node: Node) -> u64 {
        let own = node.board.own.0 ^ (node.lead as u64) << 48;
        let mixed = own.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
            ^ node.board.other.0.wrapping_mul(0xC2B2_AE3D_27D4_EB4F);
        (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Finding> {
        let slot = self.slots[(key >> self.shift) as usize];
        (slot.check == key as u32 && slot.depth > 0).then(|| Finding {
            value: moved_away(slot.value.into(), ply as Value),
            bound: [Bound::AtMost, Bound::AtLeast, Bound::Exact][usize::from(slot.packed >> 3)],
            depth: slot.depth.into(),
            column: usize::from(slot.packed & 7),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, finding: Finding) {
        self.slots[(key >> self.shift) as usize] = Slot {
            check: key as u32,
            value: moved_away(finding.value, -(ply as Value)) as i16,
            depth: finding.depth as u8,
            packed: finding.column as u8 | (finding.bound as u8) << 3,
        };
    }
}

/// A forced end is stored by its distance from the position, and used by that from the root.
#[inline]
fn moved_away(value: Value, plies: Value) -> Value {
    if value.abs() > PROVEN { value - value.signum() * plies } else { value }
}
