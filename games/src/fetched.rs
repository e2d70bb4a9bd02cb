//! In the browser each game's network is a file of its own, so that only those who need it pay for
//! it. The engine installs it before it lets that game's bots, coach or analysis think.
#![expect(clippy::expect_used, reason = "a bot must not play on with no network")]

use std::sync::OnceLock;

use crate::awele::bot::Network as AweleNetwork;
use crate::elewenjewe::training::Network as CardNetwork;
use crate::registry::GameKind;

static AWELE: OnceLock<AweleNetwork> = OnceLock::new();
static CARDS: OnceLock<CardNetwork> = OnceLock::new();

pub fn is_installed(game: GameKind) -> bool {
    match game {
        GameKind::Awele => AWELE.get().is_some(),
        GameKind::Elewenjewe => CARDS.get().is_some(),
    }
}

/// A file of the wrong length, such as a page that came in its place, is not installed.
pub fn install(game: GameKind, file: &[u8]) {
    const AWELE_BYTES: usize = include_bytes!("awele/bot/network.bin").len();
    const CARD_BYTES: usize = include_bytes!("elewenjewe/bots/network.bin").len();
    match (game, file.len()) {
        (GameKind::Awele, AWELE_BYTES) => _ = AWELE.set(AweleNetwork::from_bytes(file)),
        (GameKind::Elewenjewe, CARD_BYTES) => _ = CARDS.set(CardNetwork::from_bytes(file)),
        _ => {}
    }
}

impl AweleNetwork {
    pub fn trained() -> &'static Self {
        AWELE.get().expect("the network is installed")
    }
}

impl CardNetwork {
    pub fn trained() -> &'static Self {
        CARDS.get().expect("the network is installed")
    }
}
