//! Which player each device plays as.
//!
//! Every change of that is numbered by one counter, whose row is locked until the change commits.
//! So changes never overlap, and a node that has seen one number has seen all below it.

use protocol::api::Device;
use protocol::{DeviceKey, PlayerKey};
use sqlx::{Any, AnyConnection, AssertSqlSafe, Executor};

use super::credentials::{Credential, has_credential, redeem};
use super::handover::{begin_erasure, begin_merge};
use super::player_key;
use super::tables::DEVICE_TABLES;
use crate::store::transaction::Outcome::{Keep, Undo};
use crate::store::values::next_number;
use crate::store::{OpenError, Store, StoreResult, named_row};

/// Past this, the device that was opened longest ago is signed out.
const MAX_DEVICES: i64 = 1000;

/// What came of presenting a credential.
pub enum Attached {
    To {
        player: PlayerKey,
        /// Whom the device played as before, if they are merged into the player.
        guest: Option<PlayerKey>,
    },
    UnknownCredential,
    SignedOut,
}

named_row! {
    struct DeviceRow {
        device_key: String,
        player_key: Option<String>,
        label: Option<String>,
        seen_ms: Option<i64>,
    }
}

impl DeviceRow {
    fn key(&self) -> StoreResult<DeviceKey> {
        let key = DeviceKey::try_from(self.device_key.clone());
        Ok(key.map_err(|fault| sqlx::Error::Decode(fault.into()))?)
    }
}

impl Store {
    /// The number of the latest change.
    pub async fn device_changes(&self) -> StoreResult<i64> {
        let query = sqlx::query_scalar(
            "SELECT CAST(value AS BIGINT) FROM server_values WHERE name = 'device_changes'",
        );
        Ok(query.fetch_optional(&self.reader).await?.unwrap_or(0))
    }

    pub async fn device_changes_at_start(&self) -> Result<i64, OpenError> {
        self.device_changes().await.map_err(|cause| OpenError::at(self.location(), cause))
    }

    /// With whom each plays as now.
    pub async fn devices_changed_after(
        &self,
        change: i64,
    ) -> StoreResult<Vec<(DeviceKey, Option<PlayerKey>)>> {
        let query = sqlx::query_as(
            "SELECT device_key, player_key, label, seen_ms FROM devices WHERE change > $1",
        );
        let rows: Vec<DeviceRow> = query.bind(change).fetch_all(&self.reader).await?;
        let read = |row: DeviceRow| Ok((row.key()?, row.player_key.map(player_key).transpose()?));
        rows.into_iter().map(read).collect()
    }

    /// The one that was opened last comes first. None is marked as current.
    pub async fn devices_of(&self, player: PlayerKey) -> StoreResult<Vec<(DeviceKey, Device)>> {
        let query = sqlx::query_as(
            "SELECT device_key, player_key, label, seen_ms FROM devices WHERE player_key = $1
             ORDER BY seen_ms DESC, device_key",
        );
        let rows: Vec<DeviceRow> = query.bind(String::from(player)).fetch_all(&self.reader).await?;
        let read = |row: DeviceRow| {
            let (key, seen_ms) = (row.key()?, row.seen_ms.map(i64::cast_unsigned));
            Ok((key, Device { id: key.public_id(), label: row.label, seen_ms, current: false }))
        };
        rows.into_iter().map(read).collect()
    }

    /// `None` for a device that has no row.
    pub async fn device_seen_ms(&self, device: DeviceKey) -> StoreResult<Option<u64>> {
        let query = sqlx::query_scalar("SELECT seen_ms FROM devices WHERE device_key = $1");
        let query = query.bind(String::from(device));
        let seen_ms: Option<Option<i64>> = query.fetch_optional(&self.reader).await?;
        Ok(seen_ms.flatten().map(i64::cast_unsigned))
    }

    /// Gives the device a row if it has none. It changes nobody's player.
    pub async fn note_device(
        &self,
        device: DeviceKey,
        label: Option<&str>,
        now_ms: u64,
    ) -> StoreResult<()> {
        sqlx::query(
            "INSERT INTO devices (device_key, player_key, label, seen_ms) VALUES ($1, $1, $2, $3)
             ON CONFLICT (device_key) DO UPDATE
                SET label = coalesce(excluded.label, devices.label), seen_ms = excluded.seen_ms
                WHERE devices.player_key IS NOT NULL",
        )
        .bind(String::from(device))
        .bind(label)
        .bind(now_ms.cast_signed())
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// Makes the device one of the player's whom the credential names. Whom it played as before is
    /// merged into that player, unless there is another way back to them.
    pub async fn attach(
        &self,
        device: DeviceKey,
        credential: &Credential,
        label: Option<&str>,
        now_ms: u64,
    ) -> StoreResult<Attached> {
        self.transact_or_undo(async |tx| {
            let change = next_change(tx).await?;
            let Some(before) = player_of(&mut *tx, device).await? else {
                return Ok(Undo(Attached::SignedOut));
            };
            let Some(player) = redeem(tx, credential, before, now_ms).await? else {
                return Ok(Undo(Attached::UnknownCredential));
            };
            if player == before {
                return Ok(Undo(Attached::To { player, guest: None }));
            }
            sqlx::query(
                "INSERT INTO devices (device_key, player_key, label, seen_ms, change)
                 VALUES ($1, $2, $3, $4, $5) ON CONFLICT (device_key) DO UPDATE
                    SET player_key = $2, label = $3, seen_ms = $4, change = $5",
            )
            .bind(String::from(device))
            .bind(String::from(player))
            .bind(label)
            .bind(now_ms.cast_signed())
            .bind(change)
            .execute(&mut *tx)
            .await?;
            let goes_on = has_credential(&mut *tx, before).await?
                || !device_keys(tx, before, 0).await?.is_empty();
            if goes_on {
                delete_rows_of(tx, &String::from(device)).await?;
            } else {
                begin_merge(tx, self.engine(), before, player, now_ms).await?;
            }
            for oldest in device_keys(tx, player, MAX_DEVICES).await? {
                sign_out(tx, &oldest, change).await?;
            }
            Ok(Keep(Attached::To { player, guest: (!goes_on).then_some(before) }))
        })
        .await
    }

    /// Passes over those that are not the player's.
    pub async fn sign_out(&self, player: PlayerKey, devices: &[DeviceKey]) -> StoreResult<()> {
        self.transact(async |tx| {
            let change = next_change(tx).await?;
            for &device in devices {
                if player_of(&mut *tx, device).await? == Some(player) {
                    sign_out(tx, &String::from(device), change).await?;
                }
            }
            Ok(())
        })
        .await
    }

    /// Closes every way to act as the player. Returns the keys that are then to be cleared away.
    pub async fn shut_out(&self, player: PlayerKey, now_ms: u64) -> StoreResult<Vec<PlayerKey>> {
        self.transact(async |tx| {
            let change = next_change(tx).await?;
            for device in device_keys(tx, player, 0).await? {
                sign_out(tx, &device, change).await?;
            }
            let keys = begin_erasure(tx, self.engine(), player, now_ms).await?;
            Ok(keys)
        })
        .await
    }
}

async fn player_of(
    database: impl Executor<'_, Database = Any>,
    device: DeviceKey,
) -> StoreResult<Option<PlayerKey>> {
    let query = sqlx::query_scalar("SELECT player_key FROM devices WHERE device_key = $1");
    let row: Option<Option<String>> =
        query.bind(String::from(device)).fetch_optional(database).await?;
    match row {
        Some(key) => key.map(player_key).transpose(),
        None => Ok(Some(device.first_player())),
    }
}

pub(in crate::store) async fn next_change(tx: &mut AnyConnection) -> sqlx::Result<i64> {
    next_number(tx, "device_changes").await
}

/// The player's devices, but for the `skipped` that were opened last.
async fn device_keys(
    tx: &mut AnyConnection,
    player: PlayerKey,
    skipped: i64,
) -> sqlx::Result<Vec<String>> {
    let query = sqlx::query_scalar(
        "SELECT device_key FROM devices WHERE player_key = $1
         ORDER BY seen_ms DESC LIMIT $2 OFFSET $3",
    );
    query.bind(String::from(player)).bind(i64::MAX).bind(skipped).fetch_all(tx).await
}

async fn sign_out(tx: &mut AnyConnection, device: &str, change: i64) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO devices (device_key, change) VALUES ($1, $2) ON CONFLICT (device_key) DO UPDATE
            SET player_key = NULL, label = NULL, seen_ms = NULL, change = $2",
    );
    query.bind(device).bind(change).execute(&mut *tx).await?;
    delete_rows_of(tx, device).await
}

async fn delete_rows_of(tx: &mut AnyConnection, device: &str) -> sqlx::Result<()> {
    for table in DEVICE_TABLES {
        let delete = AssertSqlSafe(format!("DELETE FROM {table} WHERE device_key = $1"));
        sqlx::query(delete).bind(device).execute(&mut *tx).await?;
    }
    Ok(())
}
