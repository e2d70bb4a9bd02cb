//! How an opponent chooses which card to play.

use super::model::{Board, Gains, Model};
use super::threat::Threat;
use super::worlds::World;
use crate::Seat;
use crate::elewenjewe::card::{JOKER, KING, TEN};
use crate::elewenjewe::ranks::Ranks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Style {
    /// Takes the most cards, and otherwise trails any.
    #[default]
    Greedy,
    /// Is greedy half of the time, and otherwise plays any card.
    Careless,
    /// Weighs what each play wins, offers and sets up.
    Careful,
}

/// What a careful player weighs: the cards won, whether there are any, the best reply to be
/// expected, the own next scoop, the next scoop that nobody else can make, whether a trail's twin
/// stays in the hand, whether a joker is spent, and which number is trailed.
pub const REASONS: usize = 7 + TEN as usize;

/// The log-odds that each reason adds to a play, fitted to the plain expert's choices.
const WEIGHTS: [f32; REASONS] = [
    0.16, 1.13, -2.39, 0.63, 0.28, 1.45, -6.14, 0.57, 0.40, 0.02, -0.14, -0.65, -0.82, -1.26,
    -1.48, -1.31, -2.11,
];

/// What comes of the greediest play of one rank, whatever else the hand holds.
#[derive(Clone, Copy)]
struct Outlook {
    threat: f32,
    gains: Gains,
}

/// One seat's choice on one board, for any hand that it may hold.
pub(super) struct Choice {
    board: Board,
    seat: Seat,
    pub gains: Gains,
    /// The cards that are in a hand or in the stock.
    hidden: Ranks,
    outlooks: [Option<Outlook>; JOKER as usize + 1],
}

impl Choice {
    pub fn new(model: &mut Model, board: &Board, seat: Seat, hidden: Ranks) -> Choice {
        Choice { board: *board, seat, gains: model.gains(board), hidden, outlooks: [None; _] }
    }

    pub fn reasons(&mut self, model: &mut Model, hand: Ranks, rank: u8) -> [f32; REASONS] {
        let Choice { board, seat, gains, hidden, outlooks } = self;
        let outlook = outlooks[usize::from(rank)].get_or_insert_with(|| {
            let (next, _) = model.play(board, *seat, model.greediest(board, rank, gains));
            let (gains, others) = (model.gains(&next), *hidden - hidden.only(rank).distinct());
            Outlook { threat: Threat::new(&gains, others, board.held[seat.index()]).best, gains }
        });
        let (won, kept) = (gains[usize::from(rank)], hand - Ranks::one(rank));
        let (mut next, mut sure) = (0, 0);
        for held in kept.up_to(KING).iter() {
            let gain = outlook.gains[usize::from(held)];
            next = next.max(gain);
            sure = sure.max(if hidden.count(held) <= hand.count(held) { gain } else { 0 });
        }
        let mut reasons = [0.0; REASONS];
        reasons[..7].copy_from_slice(&[
            won.into(),
            f32::from(won > 0),
            outlook.threat,
            next.into(),
            sure.into(),
            f32::from(won == 0 && kept.count(rank) > 0),
            f32::from(rank == JOKER),
        ]);
        if won == 0 && rank <= TEN {
            reasons[6 + usize::from(rank)] = 1.0;
        }
        reasons
    }

    /// The log-odds that a careful player gives to a rank of this hand.
    pub fn appeal(&mut self, model: &mut Model, hand: Ranks, rank: u8) -> f32 {
        self.reasons(model, hand, rank).iter().zip(WEIGHTS).map(|(it, weight)| it * weight).sum()
    }

    /// Takes the card that is played in this world out of its hand, and gives its rank.
    pub fn draw(&mut self, model: &mut Model, world: &mut World) -> u8 {
        let held = self.board.held[self.seat.index()];
        let (whim, holding) = (world.whim, &mut world.hands[self.seat.index()]);
        match world.style {
            Style::Careful if held > 1 => {
                let hand = holding.ranks();
                let liked = hand
                    .iter()
                    .map(|rank| (self.appeal(model, hand, rank) + gumbel(whim, held, rank), rank));
                holding.draw(liked.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |it| it.1))
            }
            Style::Careless if whim >> held & 1 == 1 => holding.draw_any(),
            _ => holding.draw_greediest(&self.gains),
        }
    }

    /// By style, the chance that this rank of the hand is played.
    pub fn chances(&mut self, model: &mut Model, hand: Ranks, rank: u8) -> [f32; 3] {
        let gain = |rank: u8| self.gains[usize::from(rank)];
        let most = hand.iter().map(gain).max().unwrap_or(0);
        let ties: u8 = hand.iter().filter(|&it| gain(it) == most).map(|it| hand.count(it)).sum();
        let share = |among: u8| f32::from(hand.count(rank)) / f32::from(among);
        let (greedy, any) = (if gain(rank) == most { share(ties) } else { 0.0 }, share(hand.len()));
        let own = self.appeal(model, hand, rank);
        let odds: f32 = hand.iter().map(|it| (self.appeal(model, hand, it) - own).exp()).sum();
        // No style is kept to without fail.
        [0.995 * greedy + 0.005 * any, 0.5 * (greedy + any), 0.97 / odds + 0.03 * any]
    }
}

/// Noise under which the greatest of several log-odds wins as often as its odds say.
fn gumbel(whim: u16, held: u8, rank: u8) -> f32 {
    /// The middles of sixteen equally likely ranges.
    const QUANTILES: [f32; 16] = [
        -1.24, -0.86, -0.62, -0.42, -0.24, -0.07, 0.10, 0.28, 0.46, 0.65, 0.86, 1.11, 1.40, 1.77,
        2.32, 3.45,
    ];
    let mixed = (u32::from(whim) << 8 | u32::from(held << 4 | rank)).wrapping_mul(0x9E37_79B9);
    QUANTILES[((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 28) as usize]
}
