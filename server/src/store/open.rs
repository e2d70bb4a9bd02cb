use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;

use parking_lot::Mutex;
use sqlx::{Connection, Executor};
use tokio_util::sync::CancellationToken;

use super::checkpoint::keep_checkpointing;
use super::connect::{connect, hosts};
use super::failover::follow_the_primary;
use super::{Engine, Location, Pool, Store, loading, migrate, players};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// As the only server of an SQLite file.
    Serve,
    /// As a command that may run beside a server.
    Visit,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the database URL is wrong: {0}")]
    BadUrl(String),
    #[error("there is no data folder for this user; name a database with --database-url")]
    NoDataFolder,
    #[error("another server is already using {0}")]
    InUse(String),
    #[error("cannot open the database at {at}: {cause}")]
    Unreachable { at: String, cause: String },
    #[error("the database at {at} needs elewenjewe {needs} or later; it has not been changed")]
    TooNew { at: String, needs: String },
}

impl OpenError {
    pub(super) fn at(location: &Location, cause: impl std::fmt::Display) -> OpenError {
        OpenError::Unreachable { at: location.to_string(), cause: cause.to_string() }
    }
}

impl Store {
    /// Creates the database's tables, or brings them up to date.
    pub async fn open(location: Location, sharing: Sharing) -> Result<Store, OpenError> {
        let failed = |cause: sqlx::Error| OpenError::at(&location, cause);
        let lock = match &location {
            Location::Sqlite(path) => prepare_file(&location, path, sharing)?,
            Location::Postgres(_) => None,
        };
        let engine = location.engine();
        let mut first = connect(&location).await?;
        if !first.takes_writes {
            return Err(OpenError::at(&location, "it is read-only, as a standby is"));
        }
        migrate::run(&mut first.connection, &location).await?;
        let (readers, writers) = match engine {
            Engine::Sqlite => {
                first.connection.execute("PRAGMA journal_mode = WAL").await.map_err(failed)?;
                (4, 1)
            }
            Engine::Postgres => (6, 8),
        };
        let reader = Pool::new(engine, &first.options, readers);
        let writer = Pool::new(engine, &first.options, writers);
        let closed = CancellationToken::new();
        if (engine, sharing) == (Engine::Postgres, Sharing::Serve) {
            let pools = [reader.clone(), writer.clone()];
            let following = follow_the_primary(first, hosts(&location)?, pools);
            tokio::spawn(closed.clone().run_until_cancelled_owned(following));
        } else {
            first.connection.close().await.map_err(failed)?;
        }
        if (engine, sharing) == (Engine::Sqlite, Sharing::Serve) {
            let copying = keep_checkpointing(reader.clone());
            tokio::spawn(closed.clone().run_until_cancelled_owned(copying));
        }
        let lock = Arc::new(Mutex::new(lock));
        Ok(Store {
            location: Arc::new(location),
            claims: Arc::new(loading::claims(reader.clone(), writer.clone(), engine)),
            standings: Arc::new(players::standings(reader.clone(), engine)),
            reader,
            writer,
            lock,
            closed,
            uptime: Arc::default(),
            bells: Arc::default(),
        })
    }

    /// Of those about which nothing else can be done.
    pub async fn warn_of_settings(&self) {
        let Location::Postgres(url) = self.location() else { return };
        for parameter in &url.ignored {
            tracing::warn!("`{parameter}` in the database URL has no effect");
        }
        let asked = sqlx::query_scalar::<_, String>("SELECT current_setting('fsync')");
        if asked.fetch_one(&self.reader).await.is_ok_and(|fsync| fsync == "off") {
            tracing::warn!("Postgres runs with fsync off, so a power cut can lose announced moves");
        }
    }
}

/// Makes the file readable by its owner alone, since it holds the signing key and live hands.
pub(super) fn prepare_file(
    location: &Location,
    path: &Path,
    sharing: Sharing,
) -> Result<Option<File>, OpenError> {
    let failed = |cause: std::io::Error| OpenError::at(location, cause);
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);

    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(failed)?;
    }
    // Opening and closing an existing file would drop the locks that SQLite holds on it.
    if !path.exists() {
        options.clone().create(true).open(path).map_err(failed)?;
    }
    if sharing == Sharing::Visit {
        return Ok(None);
    }
    let lock_path = path.canonicalize().map_err(failed)?.with_added_extension("lock");
    let lock = options.create(true).open(lock_path).map_err(failed)?;
    match lock.try_lock() {
        Ok(()) => Ok(Some(lock)),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(location.to_string())),
        Err(TryLockError::Error(cause)) => Err(failed(cause)),
    }
}
