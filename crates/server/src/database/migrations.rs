//! The schema, version by version.
//!
//! A migration that has been released never changes. A later one must leave the database fit for nodes
//! of the release before, since those run on while the first is upgraded.

use anyhow::bail;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlSafeStr};

use super::connection::{Kind, Location, plain};

/// One version: what is the same for both kinds of database, and what each has before that.
struct Version {
    both: &'static str,
    sqlite: &'static str,
    postgres: &'static str,
}

const VERSIONS: &[Version] = &[Version {
    both: include_str!("../../migrations/1.sql"),
    sqlite: include_str!("../../migrations/1-sqlite.sql"),
    postgres: include_str!("../../migrations/1-postgres.sql"),
}];

pub const NEWEST_SCHEMA: i64 = VERSIONS.len() as i64;

pub async fn bring_up_to_date(location: &Location) -> anyhow::Result<()> {
    let mut connection = location.connect().await?;
    migrate(&mut connection, location.kind, NEWEST_SCHEMA).await?;
    connection.close().await.map_err(plain)
}

/// Each version is one transaction. On PostgreSQL, nodes that start together take turns.
pub async fn migrate(
    connection: &mut AnyConnection,
    kind: Kind,
    schema: i64,
) -> anyhow::Result<()> {
    let mut migrations = Vec::new();
    for (version, number) in VERSIONS.iter().zip(1..) {
        let for_this_kind = if kind == Kind::Sqlite { version.sqlite } else { version.postgres };
        let sql = AssertSqlSafe([for_this_kind, version.both].concat()).into_sql_str();
        migrations.push(Migration::new(number, "schema".into(), MigrationType::Simple, sql, false));
    }
    match Migrator::with_migrations(migrations).run_to(schema, connection).await {
        Ok(()) => Ok(()),
        Err(MigrateError::VersionMissing(version)) => bail!(
            "the database has schema {version}, which is from a newer release; this one knows {NEWEST_SCHEMA}"
        ),
        Err(error) => Err(plain(error).context("cannot bring the database up to date")),
    }
}
