//! Deleting what is no longer needed, so that what is stored has a bound. Any node may do so at any time.

use fangkuai_online::wire::to_server::Period;

use super::connection::{Database, Result, in_time};
use super::entries::Ranking;
use super::rooms;

const MINUTE_MS: i64 = 60_000;
const DAY_MS: i64 = 24 * 60 * MINUTE_MS;
/// Players stop trying to get back into a room long before this.
const ABANDONED_AFTER_MS: i64 = 5 * MINUTE_MS;
/// A player who has no rating and no entry is forgotten after this long away.
const IDLE_AFTER_MS: i64 = 30 * DAY_MS;
/// Rows are deleted only so many at a time, so that no other writer waits for long.
const BATCH: i64 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// For how long a match, or an entry that has been bettered, is kept.
    pub keep_days: u32,
    pub most_replay_bytes: i64,
    pub most_players: i64,
}

/// What a sweep could not make room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fullness {
    pub is_full_of_entries: bool,
    pub is_full_of_players: bool,
}

/// Each step has its own limit on time.
pub async fn sweep(database: &Database, bounds: Bounds) -> Result<Fullness> {
    let now: i64 =
        in_time(sqlx::query_scalar("SELECT now FROM clock").fetch_one(&database.reading)).await?;
    while in_time(delete_abandoned_rooms(database, now)).await? {}
    let run = async |statement, time: i64| {
        let done = in_time(sqlx::query(statement).bind(time).execute(&database.writing)).await?;
        Result::Ok(done.rows_affected())
    };
    run("DELETE FROM nodes WHERE renewed_at < $1", now - ABANDONED_AFTER_MS).await?;
    run("DELETE FROM tickets WHERE made_at < $1 AND node NOT IN (SELECT id FROM nodes)", now)
        .await?;
    run("DELETE FROM changed_players WHERE changed_at < $1", now - MINUTE_MS).await?;
    run(
        "DELETE FROM bests WHERE period = 1 AND began_at < $1",
        Ranking::at("", Period::ThisWeek, now).began_at,
    )
    .await?;
    run(
        "DELETE FROM bests WHERE period = 2 AND began_at < $1",
        Ranking::at("", Period::Today, now).began_at,
    )
    .await?;

    let too_old = now - i64::from(bounds.keep_days) * DAY_MS;
    while in_time(delete_replays(database, too_old, i64::MAX)).await? > 0 {}
    let stored = sqlx::query_scalar("SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM replays");
    let stored: i64 = in_time(stored.fetch_one(&database.reading)).await?;
    let mut excess = stored - bounds.most_replay_bytes;
    while excess > 0 {
        match in_time(delete_replays(database, now, excess)).await? {
            0 => break,
            freed => excess -= freed,
        }
    }

    let idle_players = "DELETE FROM players WHERE seen_at < $1 AND id IN (
        SELECT id FROM players WHERE rated_at = 0 AND seen_at < $1 AND is_banned = 0
            AND NOT EXISTS (SELECT 1 FROM entries WHERE player = players.id)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id) LIMIT 100)";
    while run(idle_players, now - IDLE_AFTER_MS).await? > 0 {}
    let players = sqlx::query_scalar("SELECT count(*) FROM players");
    let players: i64 = in_time(players.fetch_one(&database.reading)).await?;
    Ok(Fullness {
        is_full_of_entries: excess > 0,
        is_full_of_players: players >= bounds.most_players,
    })
}

/// Those that nobody came into, and those whose nodes have gone with nobody coming back. Says whether
/// there were any.
async fn delete_abandoned_rooms(database: &Database, now: i64) -> Result<bool> {
    let mut transaction = database.writing.begin().await?;
    let abandoned: Vec<i64> = sqlx::query_scalar(
        "DELETE FROM rooms WHERE (written_at < $1 OR (epoch = 0 AND made_at < $1)) AND id IN (
             SELECT id FROM rooms WHERE written_at < $1 OR (epoch = 0 AND made_at < $1) LIMIT $2)
         RETURNING id",
    )
    .bind(now - ABANDONED_AFTER_MS)
    .bind(BATCH)
    .fetch_all(&mut *transaction)
    .await?;
    for &room in &abandoned {
        rooms::clear_journal(&mut transaction, room).await?;
    }
    transaction.commit().await?;
    Ok(!abandoned.is_empty())
}

/// Deletes some of the oldest replays from before a time, but never anyone's best. It stops once it has
/// freed `enough` bytes, and gives how many that was.
async fn delete_replays(database: &Database, before: i64, enough: i64) -> Result<i64> {
    let oldest: Vec<(i64, i64)> = sqlx::query_as(
        "SELECT id, size FROM replays
         WHERE made_at <= $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE entry = id) ORDER BY made_at LIMIT $2",
    )
    .bind(before)
    .bind(BATCH)
    .fetch_all(&database.reading)
    .await?;
    let mut freed = 0;
    let mut transaction = database.writing.begin().await?;
    for (id, size) in oldest {
        if freed >= enough {
            break;
        }
        let deleted = sqlx::query(
            "DELETE FROM replays WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE entry = $1)",
        );
        deleted.bind(id).execute(&mut *transaction).await?;
        freed += size;
    }
    transaction.commit().await?;
    Ok(freed)
}
