//! Remembers every card, guesses the other hands, searches the deal and solves the last one.

use rand::Rng;

use super::Seen;
use super::club::Hand;
use super::endgame::{EVERY_WAY, Endgame};
use super::memory::{suspicions, unseen};
use super::model::{Board, Model};
use super::moves::Move;
use super::network::Network;
use super::search::{Budget, Search};
use super::worlds::Dealer;
use crate::elewenjewe::Action;

const VARIETY: usize = 12;
const TABLES_REMEMBERED: usize = 4096;
const FIRST_WORLDS: usize = 16;
const MOST_WORLDS: usize = 4096;
/// How many cards of lead a play may be behind in a single world and still prove the best.
const DOUBT: f32 = 7.0;
/// Worlds to solve when unused cards leave the last hand in doubt.
const ENDGAME_WORLDS: usize = 24;
/// These end the thinking however much time there is.
const MOST_SEARCHED_PLAYS: u32 = 4_000_000;
const MOST_SOLVED_PLAYS: u32 = 300_000;

/// Plays, each with the lead that it is expected to gain.
type Valued = Vec<(Move, f32)>;

pub(super) fn play(
    seen: &Seen<'_>,
    out_of_time: &dyn Fn() -> bool,
    rng: &mut impl Rng,
) -> Option<Action> {
    let mut expert = Expert::new(seen, out_of_time, rng);
    let mut moves = expert.moves();
    if let Some(solved) = expert.solve(&moves, rng) {
        // The search then picks the play that gains most from a mistake: among the best ones, or
        // among all when only a mistake can save the match.
        let most = best(&solved)?.1;
        let enough = if loses_match(seen, most) { f32::MIN } else { most };
        moves =
            solved.iter().filter(|(_, value)| *value >= enough).map(|(play, _)| *play).collect();
    }
    let searched = best(&expert.search(&moves, None, rng)).map(|(play, _)| play);
    searched
        .or_else(|| expert.hand.best(&mut expert.model, &expert.board, &moves))?
        .action(seen.view)
}

/// Whether gaining this much in the last deal of two players leaves the bot beaten.
fn loses_match(seen: &Seen<'_>, gained: f32) -> bool {
    let Seen { rules, view, seat, .. } = *seen;
    let scores = view.running_scores();
    let lead = scores[seat.index()] - scores[1 - seat.index()];
    // Where the piles are not counted it cannot tell, and does not gamble.
    !rules.count_at_end && view.round >= rules.rounds && lead as f32 + gained < 0.0
}

pub(super) fn best(valued: &[(Move, f32)]) -> Option<(Move, f32)> {
    valued.iter().copied().rev().max_by(|a, b| a.1.total_cmp(&b.1))
}

pub(super) struct Expert<'a> {
    model: Model,
    board: Board,
    hand: Hand,
    dealer: Option<Dealer>,
    out_of_time: &'a dyn Fn() -> bool,
}

impl<'a> Expert<'a> {
    pub fn new(seen: &Seen<'_>, out_of_time: &'a dyn Fn() -> bool, rng: &mut impl Rng) -> Self {
        let (model, board) = Model::new(seen.rules, seen.view, TABLES_REMEMBERED);
        let unseen = unseen(seen);
        let dealer = Dealer::new((&model, &board), seen.seat, unseen, suspicions(seen), rng);
        Expert { model, board, hand: Hand::new(seen, unseen), dealer, out_of_time }
    }

    fn in_endgame(&self) -> bool {
        self.model.seats == 2 && self.model.deals_to_come == 0
    }

    pub fn moves(&self) -> Vec<Move> {
        let variety = if self.in_endgame() { EVERY_WAY } else { VARIETY };
        self.model.dutiful_moves(&self.board, self.hand.seat, self.hand.own, variety)
    }

    /// Exact values, in the last deal of two players and if there is time.
    pub fn solve(&mut self, moves: &[Move], rng: &mut impl Rng) -> Option<Valued> {
        let in_endgame = self.in_endgame();
        let dealer = self.dealer.as_mut().filter(|_| in_endgame)?;
        let worlds = dealer.worlds(if dealer.is_all_dealt() { 1 } else { ENDGAME_WORLDS }, rng);
        let Hand { seat, own, .. } = self.hand;
        let budget = Budget::new(self.out_of_time, MOST_SOLVED_PLAYS);
        let mut endgame = Endgame { model: &mut self.model, budget, seat };
        let value = |&play: &Move| {
            let values = worlds.iter().map(|world| {
                let mut hands = [world[0].ranks(), world[1].ranks()];
                hands[seat.index()] = own;
                endgame.value(&self.board, hands, play)
            });
            Some((play, values.sum::<Option<i32>>()? as f32 / worlds.len() as f32))
        };
        moves.iter().map(value).collect()
    }

    /// Searches in more and more worlds, dropping the plays that fall behind, except for `kept`.
    /// Empty if there was no choice or no time.
    pub fn search(&mut self, moves: &[Move], kept: Option<Move>, rng: &mut impl Rng) -> Valued {
        let mut valued = Valued::new();
        let Some(dealer) = &mut self.dealer else { return valued };
        let budget = Budget::new(self.out_of_time, MOST_SEARCHED_PLAYS);
        let mut search = Search::new(&mut self.model, Network::trained(), budget);
        let (mut moves, mut count) = (moves.to_vec(), FIRST_WORLDS);
        while moves.len() > 1 && count <= MOST_WORLDS {
            let worlds = dealer.worlds(count, rng);
            let Some(values) = search.values(&self.board, self.hand, &moves, worlds) else { break };
            // Earlier passes together saw about as many worlds, but in smaller, more hopeful groups.
            let blend = |(index, value): (usize, f32)| match valued.get(index) {
                Some(&(play, earlier)) => (play, 0.6 * value + 0.4 * earlier),
                None => (moves[index], value),
            };
            valued = values.into_iter().enumerate().map(blend).collect();
            let leading = best(&valued).map_or(0.0, |(_, value)| value);
            let doubt = DOUBT / (count as f32).sqrt();
            valued.retain(|&(play, value)| value >= leading - doubt || Some(play) == kept);
            moves = valued.iter().map(|&(play, _)| play).collect();
            count *= 2;
        }
        valued
    }
}
