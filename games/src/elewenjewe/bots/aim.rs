//! What the expert plays for: cards, and in the last round of two players the match itself.

use super::Seen;

/// The standard deviation of the lead that one deal gains, in cards.
const SPREAD_OF_A_DEAL: f32 = 3.9;
/// The network expects this much a deal from outplaying a greedy opponent.
const EDGE_OF_A_DEAL: f32 = 1.0;
/// A logistic curve is closest to the normal one when it is this much steeper.
const STEEPNESS: f32 = 1.7;
/// In the last deal, the cards that a win is worth more than a loss.
const WORTH_OF_A_WIN: f32 = 8.0;
/// Cards always count for this much, so that a match that is decided is still played well.
const WORTH_OF_A_CARD: f32 = 0.05;

#[derive(Clone, Copy)]
pub(super) enum Aim {
    Cards,
    /// The chance of winning, when `lead` is added to what the search expects to gain.
    Match {
        lead: f32,
        spread: f32,
        scale: f32,
    },
}

impl Aim {
    /// For two players. `careful` is the chance that the opponent gives no edge away.
    pub fn new(seen: &Seen<'_>, careful: f32) -> Aim {
        let Some(lead) = lead_in_last_round(seen) else { return Aim::Cards };
        let deals = f32::from(seen.view.deals - seen.view.deal);
        let (edge, spread) = (EDGE_OF_A_DEAL * deals, SPREAD_OF_A_DEAL * deals.sqrt() / STEEPNESS);
        let lead = lead - careful * edge;
        let aim = Aim::Match { lead, spread, scale: 1.0 };
        if deals == 0.0 {
            return aim;
        }
        // A card near the expected result is to be worth 1, since doubt is measured in cards.
        let slope = aim.worth(edge + 0.5) - aim.worth(edge - 0.5);
        Aim::Match { lead, spread, scale: slope.recip() }
    }

    /// What it is worth to gain this lead over the rest of the round.
    pub fn worth(self, gained: f32) -> f32 {
        let Aim::Match { lead, spread, scale } = self else { return gained };
        let end = lead + gained;
        let winning = if spread > 0.0 {
            4.0 * spread / (1.0 + (-end / spread).exp())
        } else {
            WORTH_OF_A_WIN * (0.5 + end.clamp(-0.5, 0.5))
        };
        scale * (winning + WORTH_OF_A_CARD * gained)
    }
}

/// For two players. Where the piles are not counted the bot cannot tell, and does not gamble.
pub(super) fn lead_in_last_round(seen: &Seen<'_>) -> Option<f32> {
    let Seen { rules, view, seat, .. } = *seen;
    let scores = view.running_scores();
    let lead = scores[seat.index()] - scores[1 - seat.index()];
    (!rules.count_at_end && view.round >= rules.rounds).then_some(lead as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gamble_is_worth_more_than_its_mean_when_behind_and_less_when_ahead() {
        for spread in [0.0, 2.3] {
            let bonus = |lead| {
                let aim = Aim::Match { lead, spread, scale: 1.0 };
                (aim.worth(-4.0) + aim.worth(4.0)) / 2.0 - aim.worth(0.0)
            };
            assert!(bonus(-3.0) > 0.5 && bonus(3.0) < -0.5, "{spread}");
        }
    }
}
