//! Players, their devices and credentials, and all else that is stored under a player's key.

mod credentials;
mod devices;
mod export;
mod handover;
mod passkeys;
mod profile;
mod standing;
mod tables;

pub use credentials::Credential;
pub use devices::Attached;
pub(super) use devices::next_change;
pub use export::{EXPORTS, Export, RecordCursor};
pub use standing::Standing;
pub(super) use standing::{Standings, standings};

use protocol::PlayerKey;

use super::StoreResult;

pub(super) fn player_key(text: String) -> StoreResult<PlayerKey> {
    Ok(PlayerKey::try_from(text).map_err(|fault| sqlx::Error::Decode(fault.into()))?)
}
