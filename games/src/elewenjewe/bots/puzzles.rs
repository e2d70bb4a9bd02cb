//! Finds and proves the card puzzles, in matches of two players without jokers or piles.
//!
//! Each proof tries every legal play. Plays that differ only in their suits count as one.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::endgame::{EVERY_WAY, Endgame};
use super::model::{Board, Model};
use super::moves::Move;
use super::search::Budget;
use crate::elewenjewe::judge::takes;
use crate::elewenjewe::ranks::Ranks;
use crate::elewenjewe::{Action, Cards, Elewenjewe, View, judge_scoop, largest_scoop};
use crate::puzzle::{Grade, Kind, Puzzle, Wanted};
use crate::{Entry, Game, Seat, Viewer};

const LARGEST_SCOOP: &str = "largest_scoop";
const SAFE_ESUN: &str = "safe_esun";
const LEGAL: &str = "legal";
const LAST_DEAL: &str = "last_deal";
pub const THEMES: &[&str] = &[LARGEST_SCOOP, SAFE_ESUN, LEGAL, LAST_DEAL];

/// A larger table does not fit a phone, and its scoops may be too many to list.
const LARGEST_TABLE: u8 = 9;
/// The answer to a last deal gains this many cards of lead more than any other play.
const MARGIN: i32 = 2;
const MOST_SOLVED_PLAYS: u32 = 1_000_000;

/// The position as the seat that is to play has it.
struct Turn<'a> {
    game: &'a Elewenjewe,
    seat: Seat,
    view: View,
    /// By seat.
    hands: [Ranks; 2],
    model: Model,
    board: Board,
}

pub fn find(game: &Elewenjewe, wanted: Wanted<'_>, seed: u64) -> Option<Puzzle> {
    let mut turn = Turn::new(game)?;
    if turn.view.hand.len() < 2 || turn.view.table.len() > LARGEST_TABLE {
        return None;
    }
    let is_wanted = |theme| Grade::ALL.iter().any(|&grade| wanted(theme, grade));
    let drafts = [
        is_wanted(LAST_DEAL).then(|| turn.last_deal()),
        is_wanted(SAFE_ESUN).then(|| turn.safe_esun()),
        is_wanted(LARGEST_SCOOP).then(|| turn.largest_scoop()),
        is_wanted(LEGAL).then(|| turn.legal_or_not(&mut ChaCha8Rng::seed_from_u64(seed))),
    ];
    drafts.into_iter().flatten().flatten().find(|it| wanted(it.kind.theme, it.kind.grade))
}

impl<'a> Turn<'a> {
    fn new(game: &'a Elewenjewe) -> Option<Self> {
        let seat = game.awaited()?;
        let view = game.view(Viewer::Seat(seat));
        let (model, board) = Model::new(&game.rules, &view, 64);
        let hands = [Seat(0), Seat(1)].map(|seat| Cards::from(game.round.hand(seat)).into());
        Some(Turn { game, seat, view, hands, model, board })
    }

    fn moves(&self) -> Vec<Move> {
        self.model.moves(&self.board, self.hands[self.seat.index()], EVERY_WAY)
    }

    fn puzzle(&self, theme: &'static str, grade: Grade, line: &[Action]) -> Puzzle {
        Puzzle { kind: Kind { theme, grade }, text: self.game.as_puzzle(self.seat, &[], line) }
    }

    /// One scoop takes more than any other, and another card can scoop too.
    fn largest_scoop(&self) -> Option<Puzzle> {
        let mut scoops = self.moves();
        scoops.retain(|&play| taken(play) > 0);
        scoops.sort_by_key(|&play| taken(play));
        let [.., second, best] = scoops[..] else { return None };
        let has_rival = scoops.iter().any(|play| play.rank() != best.rank());
        let (grade, line) = (Grade::by(taken(best), 4, 6), [best.action(&self.view)?]);
        (has_rival && taken(best) >= 3 && taken(best) > taken(second))
            .then(|| self.puzzle(LARGEST_SCOOP, grade, &line))
    }

    /// Of several builds, only one makes a pile that no unseen card can take.
    fn safe_esun(&mut self) -> Option<Puzzle> {
        let round = &self.game.round;
        if self.game.rules.yoruba || round.stock.is_empty() {
            return None;
        }
        let unseen = Ranks::from(Cards::from(&round.stock[..])) + self.hands[1 - self.seat.index()];
        self.model.rules.esun = true;
        let mut builds = self.moves();
        self.model.rules.esun = false;
        builds.retain(|play| matches!(play, Move::Build(..)));
        let safe = builds.iter().filter(|play| match **play {
            Move::Build(rank, cards) => {
                !unseen.iter().any(|thief| takes(thief, cards + Ranks::one(rank), false))
            }
            _ => false,
        });
        let [safe] = safe.collect::<Vec<_>>()[..] else { return None };
        let (grade, line) = (Grade::by(builds.len(), 3, 5), [safe.action(&self.view)?]);
        (builds.len() >= 2).then(|| self.puzzle(SAFE_ESUN, grade, &line))
    }

    /// A scoop that has a near miss of the same size. A coin decides which of them is played, so
    /// that nothing but the cards gives the answer away.
    fn legal_or_not(&self, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
        let (table, yoruba) = (self.view.table, self.game.rules.yoruba);
        let &card = self.view.hand.choose(rng)?;
        let honest = largest_scoop(card, table, yoruba);
        let (mut misses, lower) = (Vec::new(), table.iter().filter(|it| it.rank() < card.rank()));
        for stranger in lower.filter(|&it| it.number().is_some() && !honest.contains(it)) {
            let alike = honest.iter().filter(|it| it.rank().abs_diff(stranger.rank()) <= 2);
            misses.extend(alike.map(|left| (honest - left) | stranger));
        }
        let illegal = misses.into_iter().filter(|&it| judge_scoop(card, it, yoruba).is_err());
        let miss = illegal.choose(rng).filter(|_| honest.len() >= 2)?;
        let (cards, line) =
            if rng.random() { (honest, vec![]) } else { (miss, vec![Action::Accuse]) };
        let solver = self.game.round.after(self.seat, 1);
        Some(Puzzle {
            kind: Kind { theme: LEGAL, grade: Grade::by(cards.len().into(), 4, 5) },
            text: self.game.as_puzzle(solver, &[Action::scoop(card, cards)], &line),
        })
    }

    /// The best play is not the one that takes the most. The line goes on for as long as the
    /// solver has a choice with one best answer.
    fn last_deal(&mut self) -> Option<Puzzle> {
        let first = self.only_play().filter(|_| self.view.table.len() >= 2)?;
        if self.moves().into_iter().all(|play| taken(play) <= taken(first)) {
            return None;
        }
        let (mut game, mut line) = (self.game.clone(), vec![first.action(&self.view)?]);
        loop {
            game.apply(&Entry::by(self.seat, line.last()?.clone())).ok()?;
            let mut theirs = Turn::new(&game)?;
            let (rival, reply) = (theirs.seat, theirs.solved()?.pop()?.1.action(&theirs.view)?);
            game.apply(&Entry::by(rival, reply.clone())).ok()?;
            let mut ours = Turn::new(&game)?;
            let Some(next) = ours.only_play() else { break };
            line.extend([reply, next.action(&ours.view)?]);
        }
        Some(self.puzzle(LAST_DEAL, Grade::by(self.view.hand.len(), 3, 4), &line))
    }

    fn only_play(&mut self) -> Option<Move> {
        if self.view.stock > 0 || self.view.hand.len() < 2 {
            return None;
        }
        let [.., (second, _), (most, best)] = self.solved()?[..] else { return None };
        (most - second >= MARGIN).then_some(best)
    }

    /// Every play of the last deal with the lead that it gains, the best last.
    fn solved(&mut self) -> Option<Vec<(i32, Move)>> {
        let (moves, budget) = (self.moves(), Budget::new(&|| false, MOST_SOLVED_PLAYS));
        let mut endgame = Endgame { model: &mut self.model, budget, seat: self.seat };
        let value = |play| Some((endgame.value(&self.board, self.hands, play)?, play));
        let mut solved = moves.into_iter().map(value).collect::<Option<Vec<_>>>()?;
        solved.sort_by_key(|&(value, _)| value);
        Some(solved)
    }
}

fn taken(play: Move) -> usize {
    if let Move::Scoop(_, cards) = play { cards.len().into() } else { 0 }
}
