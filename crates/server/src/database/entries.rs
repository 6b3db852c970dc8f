//! Entering games on leaderboards.

use fangkuai_online::wire::answers::{Entered, OwnPlace};
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::Period;
use sqlx::AnyConnection;

use super::connection::{Database, Result};
use super::periods::{BoardPeriod, period_start};
use super::{players, results};

pub struct NewEntry {
    pub id: u64,
    pub board: String,
    pub player: u64,
    /// When its seed was dealt, which decides its day and its week.
    pub made_at: i64,
    /// More is better.
    pub merit: i64,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub time_ms: u64,
    pub grade: String,
    pub fingerprint: Vec<u8>,
    pub log: Vec<u8>,
}

/// A game is kept only if it is its player's best in some period.
pub async fn add(
    database: &Database,
    entry: &NewEntry,
) -> Result<std::result::Result<Entered, Refusal>> {
    let id = entry.id.cast_signed();
    let mut transaction = database.writing.begin().await?;
    if !players::lock(&mut transaction, entry.player).await? {
        return Ok(Err(Refusal::NotFound));
    }
    let is_new = results::add_replay(&mut transaction, id, &entry.log).await?;
    if is_new && !add_row(&mut transaction, entry).await? {
        return Ok(Err(Refusal::Replayed));
    }
    offer(&mut transaction, id, entry.made_at).await?;
    mark_bests(&mut transaction, entry.player).await?;
    let best_in = sqlx::query("SELECT period FROM bests WHERE entry = $1").bind(id);
    let is_kept = best_in.fetch_optional(&mut *transaction).await?.is_some();
    if is_kept {
        transaction.commit().await?;
    } else {
        transaction.rollback().await?;
    }

    // Counting those ahead takes long on a large leaderboard, and must hold up no writer.
    let mut places = Vec::new();
    for period in Period::ALL {
        let table = BoardPeriod::at(&entry.board, period, entry.made_at);
        if let Some((best, place)) = own_place(database, table, entry.player).await? {
            places.push(OwnPlace { place, is_new: best == id });
        }
    }
    Ok(Ok(Entered { entry: is_kept.then_some(entry.id), places }))
}

/// Says whether no other entry has its fingerprint.
async fn add_row(connection: &mut AnyConnection, entry: &NewEntry) -> Result<bool> {
    let added = sqlx::query(
        "INSERT INTO entries (id, board, player, made_at, merit, score, lines, pieces, time_ms, grade, fingerprint)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING",
    )
    .bind(entry.id.cast_signed())
    .bind(&entry.board)
    .bind(entry.player.cast_signed())
    .bind(entry.made_at)
    .bind(entry.merit)
    .bind(entry.score.cast_signed())
    .bind(i64::from(entry.lines))
    .bind(i64::from(entry.pieces))
    .bind(entry.time_ms.cast_signed())
    .bind(&entry.grade)
    .bind(&entry.fingerprint)
    .execute(connection)
    .await?;
    Ok(added.rows_affected() == 1)
}

/// Makes an entry its player's best, in each period in which it is better than that.
async fn offer(connection: &mut AnyConnection, entry: i64, made_at: i64) -> Result<()> {
    for period in Period::ALL {
        sqlx::query(
            "INSERT INTO bests (board, period, began_at, player, entry, merit, made_at)
             SELECT board, $1, $2, player, id, merit, made_at FROM entries WHERE id = $3
             ON CONFLICT (player, board, period, began_at) DO UPDATE
             SET entry = excluded.entry, merit = excluded.merit, made_at = excluded.made_at
             WHERE excluded.merit > bests.merit",
        )
        .bind(period as i64)
        .bind(period_start(period, made_at))
        .bind(entry)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

/// Brings `is_best` up to date in all of a player's entries.
async fn mark_bests(connection: &mut AnyConnection, player: u64) -> Result<()> {
    sqlx::query(
        "UPDATE entries SET is_best = 1 - is_best WHERE player = $1
             AND is_best <> (SELECT count(*) FROM bests WHERE entry = id AND period = $2)",
    )
    .bind(player.cast_signed())
    .bind(Period::AllTime as i64)
    .execute(connection)
    .await?;
    Ok(())
}

/// Finds a player's bests again among their entries, after some were taken away.
pub async fn find_bests_again(connection: &mut AnyConnection, player: u64) -> Result<()> {
    let entries: Vec<(i64, i64)> =
        sqlx::query_as("SELECT id, made_at FROM entries WHERE player = $1 ORDER BY made_at")
            .bind(player.cast_signed())
            .fetch_all(&mut *connection)
            .await?;
    for (id, made_at) in entries {
        offer(connection, id, made_at).await?;
    }
    mark_bests(connection, player).await
}

/// A player's best entry, with its place from 1. Of equal games, the earlier is the better.
pub async fn own_place(
    database: &Database,
    table: BoardPeriod<'_>,
    player: u64,
) -> Result<Option<(i64, u32)>> {
    let found: Option<(i64, i64)> = sqlx::query_as(
        "SELECT entry, (
             SELECT count(*) FROM bests AS other
             WHERE other.board = $1 AND other.period = $2 AND other.began_at = $3 AND other.merit >= own.merit
                 AND (other.merit > own.merit OR other.made_at < own.made_at))
         FROM bests AS own WHERE board = $1 AND period = $2 AND began_at = $3 AND player = $4",
    )
    .bind(table.board)
    .bind(table.period)
    .bind(table.began_at)
    .bind(player.cast_signed())
    .fetch_optional(&database.reading)
    .await?;
    Ok(found.map(|(entry, ahead)| (entry, ahead as u32 + 1)))
}
