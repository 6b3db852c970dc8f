//! A backup: all that outlasts play, as lines of JSON that either kind of database can take in.
//!
//! The first line is a [`Heading`] and the last an [`Ending`]. Between them, each line is one row:
//! `["table", {"column": value, …}]`, where bytes are `{"base64": "…"}`.

use std::collections::BTreeMap;
use std::io::{BufRead, Write};

use anyhow::{Context, bail, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Row, ValueRef};

use super::connection::{Kind, Location, plain};
use super::migrations::{NEWEST_SCHEMA, bring_up_to_date, migrate};

const FORMAT: u32 = 1;
const KIND: &str = "fangkuai-server backup";
/// Each comes after those that it refers to.
const TABLES: [&str; 8] =
    ["players", "banned_addresses", "replays", "matches", "seats", "ratings", "entries", "bests"];

#[derive(Serialize, Deserialize)]
struct Heading {
    kind: String,
    format: u32,
    schema: i64,
}

/// A backup that lacks this was cut short.
#[derive(Serialize, Deserialize)]
struct Ending {
    rows: u64,
}

/// A column that is absent from a row is null.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Value {
    Whole(i64),
    /// The number in the shortest digits that give it back exactly.
    Real {
        real: String,
    },
    Text(String),
    Bytes {
        base64: String,
    },
}

type Line = (String, BTreeMap<String, Value>);

/// Writes the database as it was at one moment, while servers go on using it. Gives the number of rows.
pub async fn write(location: &Location, out: &mut impl Write) -> anyhow::Result<u64> {
    let mut connection = location.connect().await?;
    // SQLite gives any transaction one view of the whole file.
    let begin = if location.kind == Kind::Sqlite {
        "BEGIN"
    } else {
        "BEGIN ISOLATION LEVEL REPEATABLE READ"
    };
    let mut transaction = connection.begin_with(begin).await.map_err(plain)?;
    // The database is not migrated first, so that a new release can back it up before an upgrade.
    let schema = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
        .fetch_one(&mut *transaction);
    let schema: i64 = schema.await.map_err(plain).context("no server has used this database")?;
    ensure!(
        schema <= NEWEST_SCHEMA,
        "the database has schema {schema}, which is from a newer release"
    );
    write_line(out, &Heading { kind: KIND.into(), format: FORMAT, schema })?;
    let mut count = 0;
    for table in TABLES {
        let mut rows =
            sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(&mut *transaction);
        while let Some(row) = rows.try_next().await.map_err(plain)? {
            write_line(out, &(table, values_in(&row).map_err(plain)?))?;
            count += 1;
        }
    }
    write_line(out, &Ending { rows: count })?;
    drop(transaction);
    connection.close().await.map_err(plain)?;
    Ok(count)
}

fn write_line(out: &mut impl Write, line: &impl Serialize) -> anyhow::Result<()> {
    serde_json::to_writer(&mut *out, line)?;
    Ok(writeln!(out)?)
}

fn values_in(row: &AnyRow) -> sqlx::Result<BTreeMap<&str, Value>> {
    let mut values = BTreeMap::new();
    for (index, column) in row.columns().iter().enumerate() {
        let raw = row.try_get_raw(index)?;
        let value = match raw.type_info().kind() {
            _ if raw.is_null() => continue,
            AnyTypeInfoKind::Double => {
                Value::Real { real: row.try_get::<f64, _>(index)?.to_string() }
            }
            AnyTypeInfoKind::Text => Value::Text(row.try_get(index)?),
            AnyTypeInfoKind::Blob => {
                Value::Bytes { base64: BASE64_STANDARD.encode(row.try_get::<Vec<u8>, _>(index)?) }
            }
            _ => Value::Whole(row.try_get(index)?),
        };
        values.insert(column.name(), value);
    }
    Ok(values)
}

/// Takes a backup into a database that has no players: all of it, or nothing. Gives the number of rows.
pub async fn restore(location: &Location, backup: impl BufRead) -> anyhow::Result<u64> {
    let mut lines = backup
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
    let first = lines.next().and_then(|(line, _)| line.ok()).unwrap_or_default();
    let heading = serde_json::from_str::<Heading>(first.trim_start_matches('\u{feff}')).ok();
    let heading =
        heading.filter(|heading| heading.kind == KIND).context("this is not a server's backup")?;
    ensure!(
        heading.format <= FORMAT && heading.schema <= NEWEST_SCHEMA,
        "the backup is from a newer release"
    );

    // The rows go into the schema that they came from, and are then migrated like any others.
    let mut connection = location.connect().await?;
    migrate(&mut connection, location.kind, heading.schema).await?;
    let mut transaction = connection.begin().await.map_err(plain)?;
    let players = sqlx::query_scalar("SELECT count(*) FROM players").fetch_one(&mut *transaction);
    let players: i64 = players.await.map_err(plain)?;
    ensure!(players == 0, "the database has players already; restore into a new one");
    for (count, (line, number)) in (0..).zip(lines) {
        let line = line.with_context(|| format!("line {number}"))?;
        if let Ok(ending) = serde_json::from_str::<Ending>(&line) {
            ensure!(
                ending.rows == count,
                "the backup should have {} rows, and has {count}",
                ending.rows
            );
            transaction.commit().await.map_err(plain)?;
            connection.close().await.map_err(plain)?;
            bring_up_to_date(location).await?;
            return Ok(count);
        }
        insert(&mut transaction, &line).await.with_context(|| format!("line {number}"))?;
    }
    bail!("the backup is cut short")
}

async fn insert(connection: &mut AnyConnection, line: &str) -> anyhow::Result<()> {
    let (table, values): Line =
        serde_json::from_str(line).ok().context("this is not a whole row")?;
    // These names become part of a statement.
    let is_name =
        |name: &String| name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
    ensure!(
        TABLES.contains(&&*table) && values.keys().all(is_name),
        "there is no such table or column"
    );
    let columns = Vec::from_iter(values.keys().map(String::as_str)).join(", ");
    let places = Vec::from_iter((1..=values.len()).map(|number| format!("${number}"))).join(", ");
    let mut query =
        sqlx::query(AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES ({places})")));
    for value in values.into_values() {
        query = match value {
            Value::Whole(number) => query.bind(number),
            Value::Real { real } => query.bind(real.parse::<f64>()?),
            Value::Text(text) => query.bind(text),
            Value::Bytes { base64 } => query.bind(BASE64_STANDARD.decode(base64)?),
        };
    }
    query.execute(connection).await.map_err(plain)?;
    Ok(())
}
