//! Entering games on leaderboards.

use fangkuai_online::wire::answers::{Entered, OwnPlace};
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::Period;
use sqlx::AnyConnection;

use super::connection::{Database, Result};
use super::{players, results};

const DAY_MS: i64 = 24 * 3600 * 1000;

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

/// One leaderboard, in one period.
#[derive(Clone, Copy)]
pub struct Ranking<'a> {
    pub board: &'a str,
    pub period: i64,
    pub began_at: i64,
}

impl<'a> Ranking<'a> {
    /// The one that a time falls in.
    pub fn at(board: &'a str, period: Period, time_ms: i64) -> Self {
        /// The first day of 1970 was a Thursday.
        const FIRST_MONDAY_MS: i64 = 4 * DAY_MS;
        let began_at = match period {
            Period::AllTime => 0,
            Period::ThisWeek => time_ms - (time_ms - FIRST_MONDAY_MS).rem_euclid(7 * DAY_MS),
            Period::Today => time_ms - time_ms.rem_euclid(DAY_MS),
        };
        Self { board, period: period as i64, began_at }
    }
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
    let mut places = Vec::new();
    for period in Period::ALL {
        let ranking = Ranking::at(&entry.board, period, entry.made_at);
        offer(&mut transaction, ranking, id).await?;
        if let Some((best, place)) = own_place(&mut transaction, ranking, entry.player).await? {
            places.push(OwnPlace { place, is_new: best == id });
        }
    }
    let is_kept = places.iter().any(|place| place.is_new);
    if is_kept {
        transaction.commit().await?;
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

/// Makes an entry its player's best, if it is better than that.
async fn offer(connection: &mut AnyConnection, ranking: Ranking<'_>, entry: i64) -> Result<()> {
    sqlx::query(
        "INSERT INTO bests (board, period, began_at, player, entry, merit, made_at)
         SELECT board, $1, $2, player, id, merit, made_at FROM entries WHERE id = $3
         ON CONFLICT (player, board, period, began_at) DO UPDATE
         SET entry = excluded.entry, merit = excluded.merit, made_at = excluded.made_at
         WHERE excluded.merit > bests.merit",
    )
    .bind(ranking.period)
    .bind(ranking.began_at)
    .bind(entry)
    .execute(connection)
    .await?;
    Ok(())
}

/// Finds a player's bests again among their entries, after some were taken away.
pub async fn find_bests_again(connection: &mut AnyConnection, player: u64) -> Result<()> {
    let entries: Vec<(i64, String, i64)> =
        sqlx::query_as("SELECT id, board, made_at FROM entries WHERE player = $1 ORDER BY made_at")
            .bind(player.cast_signed())
            .fetch_all(&mut *connection)
            .await?;
    for (id, board, made_at) in entries {
        for period in Period::ALL {
            offer(connection, Ranking::at(&board, period, made_at), id).await?;
        }
    }
    Ok(())
}

/// A player's best entry, with its place from 1. Of equal games, the earlier is the better.
pub async fn own_place(
    connection: &mut AnyConnection,
    ranking: Ranking<'_>,
    player: u64,
) -> Result<Option<(i64, u32)>> {
    let found: Option<(i64, i64)> = sqlx::query_as(
        "SELECT entry, (
             SELECT count(*) FROM bests AS other
             WHERE other.board = $1 AND other.period = $2 AND other.began_at = $3 AND other.merit >= own.merit
                 AND (other.merit > own.merit OR other.made_at < own.made_at))
         FROM bests AS own WHERE board = $1 AND period = $2 AND began_at = $3 AND player = $4",
    )
    .bind(ranking.board)
    .bind(ranking.period)
    .bind(ranking.began_at)
    .bind(player.cast_signed())
    .fetch_optional(connection)
    .await?;
    Ok(found.map(|(entry, ahead)| (entry, ahead as u32 + 1)))
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;

    #[test]
    fn a_week_begins_on_monday_in_utc() {
        let began = |period, time: &str| {
            let time = time.parse::<Timestamp>().unwrap().as_millisecond();
            Timestamp::from_millisecond(Ranking::at("", period, time).began_at).unwrap().to_string()
        };
        assert_eq!(began(Period::ThisWeek, "2027-01-03T23:59:59Z"), "2026-12-28T00:00:00Z");
        assert_eq!(began(Period::ThisWeek, "2027-01-04T00:00:00Z"), "2027-01-04T00:00:00Z");
        assert_eq!(began(Period::Today, "2027-01-03T23:59:59Z"), "2027-01-03T00:00:00Z");
    }
}
