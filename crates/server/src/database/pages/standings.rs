//! One leaderboard.

use fangkuai_online::wire::answers::{BoardEntry, Standings};
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::database::connection::{Database, Result};
use crate::database::entries::own_place;
use crate::database::periods::BoardPeriod;
use crate::database::players::card_in;

/// How many lines a leaderboard has, besides the player's own.
const TOP: i64 = 100;

pub async fn standings(
    database: &Database,
    table: BoardPeriod<'_>,
    viewer: u64,
) -> Result<Standings> {
    let rows = sqlx::query(
        "SELECT cards.*, id, entries.board, entries.made_at, score, lines, pieces, time_ms, grade
         FROM bests JOIN entries ON id = entry JOIN cards ON cards.player = bests.player
         WHERE bests.board = $1 AND period = $2 AND began_at = $3
         ORDER BY bests.merit DESC, bests.made_at LIMIT $4",
    )
    .bind(table.board)
    .bind(table.period)
    .bind(table.began_at)
    .bind(TOP)
    .fetch_all(&database.reading)
    .await?;
    let mut entries = Vec::new();
    for (row, place) in rows.iter().zip(1..) {
        entries.push(entry_in(row, place)?);
    }
    if entries.iter().all(|entry| entry.player.id != viewer) {
        entries.extend(own_entry(database, table, viewer).await?);
    }
    Ok(Standings { entries })
}

pub async fn own_entry(
    database: &Database,
    table: BoardPeriod<'_>,
    player: u64,
) -> Result<Option<BoardEntry>> {
    let Some((entry, place)) = own_place(database, table, player).await? else {
        return Ok(None);
    };
    let row = sqlx::query(
        "SELECT cards.*, id, board, made_at, score, lines, pieces, time_ms, grade
         FROM entries JOIN cards USING (player) WHERE id = $1",
    );
    let row = row.bind(entry).fetch_optional(&database.reading).await?;
    row.map(|row| entry_in(&row, place)).transpose()
}

fn entry_in(row: &AnyRow, place: u32) -> Result<BoardEntry> {
    let number = |column| row.try_get::<i64, _>(column).map(i64::cast_unsigned);
    Ok(BoardEntry {
        id: number("id")?,
        board: row.try_get("board")?,
        place,
        player: card_in(row)?,
        date_ms: row.try_get("made_at")?,
        score: number("score")?,
        lines: number("lines")? as u32,
        pieces: number("pieces")? as u32,
        time_ms: number("time_ms")?,
        grade: row.try_get("grade")?,
    })
}
