//! Searches a message's very bytes for secrets, whichever field they might be in.

use games::Seat;
use games::elewenjewe::{Card, Cards};

use super::Audit;
use super::replay::Replay;
use crate::subject::Subject;
use crate::violation::{Checked, ensure};

const KEY_DIGITS: usize = 32;

fn words(text: &str) -> impl Iterator<Item = &[u8]> {
    text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric())
}

fn card(word: &[u8]) -> Option<Card> {
    let [b'2'..=b'X', b'1'..=b'S'] = word else { return None };
    str::from_utf8(word).ok()?.parse().ok()
}

pub fn cards_in(text: &str) -> Cards {
    words(text).filter_map(card).collect()
}

impl<G: Subject> Audit<G> {
    pub(super) fn check_secrets(&self, text: &str, may_name: Cards) -> Checked {
        let seed = self.replays.last().and_then(Replay::secret_seed).map(str::as_bytes);
        for word in words(text) {
            // Awèlé's lists of cups, such as `AC`, only look like cards.
            if let Some(card) = card(word).filter(|_| !G::HIDES_NOTHING) {
                ensure!(Secret, may_name.contains(card), "{card} is hidden, but sent in {text}");
            } else if word.len() >= KEY_DIGITS {
                let is_key = self.keys.contains(str::from_utf8(word).unwrap());
                ensure!(Secret, !is_key && seed != Some(word), "a key or a seed is in {text}");
            }
        }
        Ok(())
    }

    /// A play is sent again only while it is open, and only to an opponent who has not shown it.
    pub(super) fn may_repeat(&self, replay: &Replay<G>, seat: Option<Seat>) -> Cards {
        let has_shown = |&(by, line): &(Seat, usize)| Some(by) == seat && line < self.announced;
        let game = &replay.positions[replay.announced].game;
        let missed =
            seat.is_some_and(|it| game.may_answer(it)) && !replay.shown.iter().any(has_shown);
        let play = game.open_play().filter(|_| missed);
        play.map_or(Cards::NONE, |play| cards_in(protocol::Json::of(&play.event).text()))
    }
}
