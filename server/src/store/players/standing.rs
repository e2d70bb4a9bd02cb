//! Whom a device plays as, which every request and every socket asks.

use protocol::{DeviceKey, Json, PlayerKey};
use sqlx::AssertSqlSafe;

use super::player_key;
use crate::store::bulk::json_rows;
use crate::store::gather::Gatherer;
use crate::store::{Engine, Pool, Store, StoreResult};
use crate::time::wall_ms;

pub struct Standing {
    pub player: PlayerKey,
    pub is_banned: bool,
}

/// Gives a device's player, or nothing if it is signed out, and how many bans hold for them.
pub(in crate::store) type Standings = Gatherer<DeviceKey, (String, i64)>;

impl Store {
    /// `None` if the device is signed out.
    pub async fn standing_of(&self, device: DeviceKey) -> StoreResult<Option<Standing>> {
        let (player, bans) = self.standings.ask(device).await?;
        let player = (!player.is_empty()).then(|| player_key(player)).transpose()?;
        Ok(player.map(|player| Standing { player, is_banned: bans > 0 }))
    }
}

pub(in crate::store) fn standings(reader: Pool, engine: Engine) -> Standings {
    Standings::start(move |devices| {
        let sql = format!(
            "SELECT player, (SELECT count(*) FROM bans
                WHERE player_key = player AND (until_ms IS NULL OR until_ms > $2))
             FROM (SELECT CAST(value ->> 0 AS BIGINT) AS place, coalesce(
                (SELECT coalesce(player_key, '') FROM devices WHERE device_key = value ->> 1),
                value ->> 1) AS player FROM {}) AS asked
             ORDER BY place",
            json_rows(engine, 1)
        );
        let asked: Vec<_> = devices.into_iter().map(String::from).enumerate().collect();
        let query = sqlx::query_as(AssertSqlSafe(sql)).bind(Json::of(&asked).text().to_owned());
        let reader = reader.clone();
        async move { query.bind(wall_ms().cast_signed()).fetch_all(&reader).await }
    })
}
