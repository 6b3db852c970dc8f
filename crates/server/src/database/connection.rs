//! Opening a database, and the limits on waiting for it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection};
use tokio::time::timeout;

pub type Result<T> = sqlx::Result<T>;

/// Past this, the database counts as away.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
const LONGEST_WAIT_FOR_A_CONNECTION: Duration = Duration::from_secs(2);

/// A node that is frozen in a transaction would hold its rooms' rows for ever, and no other could take
/// them over. A statement that its node has stopped waiting for would hold its place in a queue.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '3s'; \
    SET statement_timeout = '4s'; SET default_transaction_isolation = 'read committed'";
/// A commit outlives a loss of power. Each write of the journal changes a page for every room, and by
/// default SQLite would copy those into the main file after every one.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 16000; \
    PRAGMA journal_size_limit = 100000000; PRAGMA cache_size = -8000";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

/// Where a database is. It has no `Display`, since its URL may hold a password.
#[derive(Clone)]
pub struct Location {
    pub kind: Kind,
    options: AnyConnectOptions,
    /// Present for SQLite.
    file: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Database {
    pub reading: AnyPool,
    pub writing: AnyPool,
    /// For the lease and the journal, which must not wait behind what players ask.
    pub vital: AnyPool,
}

impl Location {
    /// Reads `postgres://…` or `sqlite:PATH`.
    pub fn read(url: &str) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let options = url.parse().context("the database's URL cannot be read")?;
            Ok(Self { kind: Kind::Postgres, options, file: None })
        } else if url.starts_with("sqlite:") {
            let options: SqliteConnectOptions =
                url.parse().context("the database's URL cannot be read")?;
            if url.contains(":memory:") || url.contains("mode=memory") {
                bail!("the database must be a file, or nothing would outlive a restart");
            }
            Self::of_file(options.get_filename())
        } else {
            bail!("a database's URL begins `postgres://` or `sqlite:`")
        }
    }

    pub fn of_file(path: &Path) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let file = std::path::absolute(path).context("the database's URL names no file")?;
        // sqlx's own way to make this URL panics on a drive's letter, and misreads a `%` in a name.
        let escaped = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        let options = format!("sqlite:{escaped}?mode=rwc").parse()?;
        Ok(Self { kind: Kind::Sqlite, options, file: Some(file) })
    }

    /// For a command that works on what a server has stored. A slip in a path must not make a new database.
    pub fn check_that_it_exists(&self) -> anyhow::Result<()> {
        match self.file.as_ref().filter(|file| !file.exists()) {
            Some(file) => bail!("there is no database at {}", file.display()),
            None => Ok(()),
        }
    }

    /// Makes sure that no other server is running on a SQLite file, for as long as the lock is kept.
    pub fn lock(&self) -> anyhow::Result<Option<File>> {
        let Some(file) = &self.file else { return Ok(None) };
        self.make_folder()?;
        // SQLite's own locks are lost if its file is opened and closed by other means.
        let path = file.with_added_extension("lock");
        let lock =
            File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => {
                bail!("another server is running on {}; several need PostgreSQL", file.display())
            }
            Err(TryLockError::Error(error)) => Err(error).context("cannot lock the database"),
        }
    }

    /// One connection, with no limit on how long a statement may take.
    pub async fn connect(&self) -> anyhow::Result<AnyConnection> {
        self.make_folder()?;
        let connecting = async {
            let mut connection = self.options.connect().await?;
            if self.kind == Kind::Sqlite {
                // With this, readers do not wait for the writer. It is kept in the file.
                sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut connection).await?;
            }
            Ok(connection)
        };
        in_time(connecting).await.map_err(plain).with_context(|| match &self.file {
            Some(file) => format!("cannot open the database {}", file.display()),
            None => "cannot connect to the database".to_owned(),
        })
    }

    /// Connections are made as they are needed, and made again after a failure.
    pub fn pools(&self) -> Database {
        match self.kind {
            Kind::Sqlite => {
                Database { reading: self.pool(4), writing: self.pool(1), vital: self.pool(1) }
            }
            Kind::Postgres => {
                let shared = self.pool(8);
                Database { reading: shared.clone(), writing: shared, vital: self.pool(2) }
            }
        }
    }

    fn pool(&self, most: u32) -> AnyPool {
        let settings = if self.kind == Kind::Sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        AnyPoolOptions::new()
            .max_connections(most)
            .acquire_timeout(LONGEST_WAIT_FOR_A_CONNECTION)
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
            })
            // The pool tests a connection that it gets back with no limit on the wait. One to a machine
            // that has vanished would then keep its place in the pool for a quarter of an hour.
            .after_release(|connection, _| {
                Box::pin(async move { in_time(connection.ping()).await.map(|()| true) })
            })
            .connect_lazy_with(self.options.clone())
    }

    fn make_folder(&self) -> anyhow::Result<()> {
        let Some(folder) = self.file.as_ref().and_then(|file| file.parent()) else { return Ok(()) };
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))
    }
}

impl Database {
    /// Until its last connection is closed, SQLite keeps the latest writes in a second file, which
    /// someone who copies the database might leave behind.
    pub async fn close(&self) {
        for pool in [&self.reading, &self.writing, &self.vital] {
            _ = timeout(LONGEST_WAIT_FOR_A_CONNECTION, pool.close()).await;
        }
    }
}

/// Gives up on work that the database does not finish. sqlx itself would wait for ever.
pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(LONGEST_WAIT, work).await.unwrap_or(Err(io::Error::from(ErrorKind::TimedOut).into()))
}

/// An error of sqlx has its cause in its own words too, so a chain of causes would say that twice.
pub fn plain(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow::anyhow!("{error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_reaches_sqlite_as_it_was_given() {
        // Only on Windows does the first of these begin with a drive.
        for name in [r"C:\Users\小明\server.sqlite", "100%41 #1?/server.sqlite"] {
            let location = Location::of_file(Path::new(name)).unwrap();
            let options = SqliteConnectOptions::try_from(&location.options).unwrap();
            assert_eq!(options.get_filename(), std::path::absolute(name).unwrap());
        }
    }
}
