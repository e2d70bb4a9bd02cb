//! Tournaments. The rules are in the `tournament` crate and the truth is in the database, so any
//! node can serve any tournament.

mod cache;
mod commands;
mod director;
mod exports;
mod reads;
mod rows;
mod store;
mod tables;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use axum::routing::{get, post};
use protocol::{Code, PlayerKey, Problem, RoomCode};
use tournament::Input;

pub use director::direct;

use crate::app::App;
use crate::config::Config;
use crate::http::extract::{Address, Bearer};
use crate::http::{Answer, Limit, Refusal, Routes};
use crate::store::unavailable;
use cache::{Cache, Snapshot};

pub struct Tournaments {
    cache: Cache,
    creations: Limit,
    commands: Limit,
}

impl Tournaments {
    pub fn new(config: &Config) -> Tournaments {
        Tournaments {
            cache: Cache::default(),
            creations: Limit::new(config, "new tournaments", 1, 20),
            // A whole hall may join from one address within a minute.
            commands: Limit::new(config, "tournament commands", 20, 1500),
        }
    }
}

pub fn routes() -> Routes {
    let list_limit = DefaultBodyLimit::max(tournament::list::MAX_BYTES);
    Router::new()
        .route("/api/v1/tournaments", post(commands::create))
        .route("/api/v1/tournaments/{id}", get(reads::overview))
        .route("/api/v1/tournaments/{id}/commands", post(commands::organise))
        .route("/api/v1/tournaments/{id}/entrants", post(commands::import).layer(list_limit))
        .route("/api/v1/tournaments/{id}/me", get(reads::me).post(commands::play))
        .route("/api/v1/tournaments/{id}/rounds", get(reads::rounds))
        .route("/api/v1/tournaments/{id}/board", get(reads::board))
        .route("/api/v1/tournaments/{id}/standings", get(reads::standings))
        .route("/api/v1/tournaments/{id}/standings/{entrant}", get(reads::workings))
        .route("/api/v1/tournaments/{id}/amendments", get(reads::amendments))
        .route("/api/v1/tournaments/{id}/audit", get(reads::audit))
        .route("/api/v1/tournaments/{id}/matches", get(exports::search))
        .route("/api/v1/tournaments/{id}/export", get(exports::export))
}

/// Removes a player's name and words from every tournament that they have entered.
pub async fn forget(app: &App, key: PlayerKey) -> Result<(), Problem> {
    for id in rows::entered_by(&app.store, key).await.map_err(unavailable)? {
        store::change(app, &id, Input::Forget { key }).await?;
    }
    Ok(())
}

fn no_such_tournament() -> Problem {
    Problem::new(Code::NoSuchTournament, "No tournament has that code.")
}

/// The tournament that the path names, as it stands now.
struct Named(Arc<Snapshot>);

impl FromRequestParts<Arc<App>> for Named {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Named> {
        let Ok(address) = Address::from_request_parts(parts, app).await;
        let path = RawPathParams::from_request_parts(parts, app).await.ok();
        let code = path.and_then(|path| path.iter().next()?.1.parse::<RoomCode>().ok());
        let id = code.ok_or_else(no_such_tournament)?.to_string();
        let Err(barred) = app.limits.check_guessing(address) else {
            return Ok(Named(app.limits.count_guess(address, store::load(app, &id).await)?));
        };
        // One guesser must not lock a hall that shares an address out of its own tournament.
        let Ok(Bearer(key)) = <Bearer as FromRequestParts<_>>::from_request_parts(parts, app).await
        else {
            return Err(barred.into());
        };
        let own = store::load(app, &id).await.ok().filter(|snapshot| {
            snapshot.state.is_organiser(key) || snapshot.state.entrant_with(key).is_some()
        });
        Ok(Named(own.ok_or(barred)?))
    }
}

/// A tournament that the asker may look into, and who they are.
struct Visible(Arc<Snapshot>, Option<PlayerKey>);

impl FromRequestParts<Arc<App>> for Visible {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Answer<Visible> {
        let key = Option::<Bearer>::from_request_parts(parts, app).await?.map(|bearer| bearer.0);
        let Named(snapshot) = Named::from_request_parts(parts, app).await?;
        if !snapshot.state.shows(key) {
            let message = "Only entrants and organisers may look into this tournament.";
            return Err(Problem::new(Code::Forbidden, message).into());
        }
        Ok(Visible(snapshot, key))
    }
}

/// Pairing a large field takes too long for a thread that serves sockets.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Problem> {
    let failed = |_| Problem::new(Code::Internal, "The server failed at this work.");
    tokio::task::spawn_blocking(work).await.map_err(failed)
}
