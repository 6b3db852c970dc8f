//! Deleting what is no longer needed, so that what is stored has a bound. Any node may do so at any time.
//!
//! What is to go is found by a read, and then deleted by its id, a little at a time. So no search holds
//! up another writer, and each deletion tests again whether its row may go.

use fangkuai_online::wire::to_server::Period;

use super::connection::{Database, Result, in_time};
use super::periods::{DAY_MS, MINUTE_MS, period_start};
use super::rooms;

/// Players stop trying to get back into a room long before this.
const ABANDONED_AFTER_MS: i64 = 5 * MINUTE_MS;
/// A player who has no rating, match or entry is forgotten after this long away.
const IDLE_AFTER_MS: i64 = 30 * DAY_MS;
/// So many rows are found at once, and deleted in one transaction.
const FOUND_AT_ONCE: i64 = 5000;
const DELETED_AT_ONCE: usize = 100;

/// Each finds the oldest replays of one kind that may go. They are in the order in which they give way:
/// a room can make unrated matches as fast as it likes, and those must not push anything else out.
const FIND_OLD_REPLAYS: [&str; 3] = [
    "SELECT id, size FROM matches JOIN replays USING (id)
     WHERE is_rated = 0 AND matches.made_at <= $1 ORDER BY matches.made_at LIMIT $2",
    "SELECT id, size FROM entries JOIN replays USING (id)
     WHERE is_best = 0 AND entries.made_at <= $1 AND NOT EXISTS (SELECT 1 FROM bests WHERE entry = id)
     ORDER BY entries.made_at LIMIT $2",
    "SELECT id, size FROM matches JOIN replays USING (id)
     WHERE is_rated = 1 AND matches.made_at <= $1 ORDER BY matches.made_at LIMIT $2",
];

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
    let now = number(database, "SELECT now FROM clock").await?;
    while in_time(delete_abandoned_rooms(database, now)).await? {}
    in_time(delete_leftovers(database, now)).await?;
    for period in [Period::ThisWeek, Period::Today] {
        while in_time(delete_past_bests(database, period, now)).await? {}
    }

    let too_old = now - i64::from(bounds.keep_days) * DAY_MS;
    delete_replays(database, too_old, i64::MAX).await?;
    let stored = number(database, "SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM replays");
    let excess = stored.await? - bounds.most_replay_bytes;
    let freed = delete_replays(database, now, excess).await?;

    delete_idle_players(database, now - IDLE_AFTER_MS).await?;
    let players = number(database, "SELECT count(*) FROM players").await?;
    Ok(Fullness {
        is_full_of_entries: freed < excess,
        is_full_of_players: players >= bounds.most_players,
    })
}

async fn number(database: &Database, query: &'static str) -> Result<i64> {
    in_time(sqlx::query_scalar(query).fetch_one(&database.reading)).await
}

/// Deletes some rooms that nobody came into, or whose nodes have gone with nobody coming back. Says
/// whether there were any.
async fn delete_abandoned_rooms(database: &Database, now: i64) -> Result<bool> {
    let mut transaction = database.writing.begin().await?;
    let abandoned: Vec<i64> = sqlx::query_scalar(
        "DELETE FROM rooms WHERE (written_at < $1 OR (epoch = 0 AND made_at < $1)) AND id IN (
             SELECT id FROM rooms WHERE written_at < $1 OR (epoch = 0 AND made_at < $1) LIMIT $2)
         RETURNING id",
    )
    .bind(now - ABANDONED_AFTER_MS)
    .bind(DELETED_AT_ONCE as i64)
    .fetch_all(&mut *transaction)
    .await?;
    for &room in &abandoned {
        rooms::clear_journal(&mut transaction, room).await?;
    }
    transaction.commit().await?;
    Ok(!abandoned.is_empty())
}

/// Deletes nodes that have gone, their tickets, and changes that every node has seen by now.
async fn delete_leftovers(database: &Database, now: i64) -> Result<()> {
    for (statement, before) in [
        ("DELETE FROM nodes WHERE renewed_at < $1", now - ABANDONED_AFTER_MS),
        ("DELETE FROM tickets WHERE made_at < $1 AND node NOT IN (SELECT id FROM nodes)", now),
        ("DELETE FROM changed_players WHERE changed_at < $1", now - MINUTE_MS),
    ] {
        sqlx::query(statement).bind(before).execute(&database.writing).await?;
    }
    Ok(())
}

/// Deletes some of the bests of days or weeks that are over. Says whether there were any.
async fn delete_past_bests(database: &Database, period: Period, now: i64) -> Result<bool> {
    let deleted = sqlx::query(
        "DELETE FROM bests WHERE (player, board, period, began_at) IN (
             SELECT player, board, period, began_at FROM bests WHERE period = $1 AND began_at < $2 LIMIT $3)",
    )
    .bind(period as i64)
    .bind(period_start(period, now))
    .bind(DELETED_AT_ONCE as i64)
    .execute(&database.writing)
    .await?;
    Ok(deleted.rows_affected() > 0)
}

/// Deletes replays from before a time, but never anyone's best. It stops once it has freed `enough`
/// bytes, and gives how many that was.
async fn delete_replays(database: &Database, before: i64, enough: i64) -> Result<i64> {
    const DELETE: &str = "DELETE FROM replays WHERE id = $1
        AND NOT EXISTS (SELECT 1 FROM bests WHERE entry = $1)";
    let mut freed = 0;
    for find in FIND_OLD_REPLAYS {
        while freed < enough {
            let finding = sqlx::query_as(find).bind(before).bind(FOUND_AT_ONCE);
            let oldest: Vec<(i64, i64)> = in_time(finding.fetch_all(&database.reading)).await?;
            if oldest.is_empty() {
                break;
            }
            let mut ids = Vec::new();
            for (id, size) in oldest {
                if freed < enough {
                    ids.push(id);
                    freed += size;
                }
            }
            delete_each(database, DELETE, &ids).await?;
        }
    }
    Ok(freed)
}

/// Any that are left over go at the next sweep.
async fn delete_idle_players(database: &Database, seen_before: i64) -> Result<()> {
    let finding = sqlx::query_scalar(
        "SELECT id FROM players WHERE rated_at = 0 AND seen_at < $1 AND is_banned = 0
             AND NOT EXISTS (SELECT 1 FROM entries WHERE player = players.id)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id) LIMIT $2",
    )
    .bind(seen_before)
    .bind(FOUND_AT_ONCE);
    let idle: Vec<i64> = in_time(finding.fetch_all(&database.reading)).await?;
    // A player who has come back meanwhile has been seen within the last minute.
    let delete = "DELETE FROM players WHERE id = $1 AND seen_at < (SELECT now FROM clock) - 60000";
    delete_each(database, delete, &idle).await
}

async fn delete_each(database: &Database, statement: &'static str, ids: &[i64]) -> Result<()> {
    for ids in ids.chunks(DELETED_AT_ONCE) {
        let deleting = async {
            let mut transaction = database.writing.begin().await?;
            for id in ids {
                sqlx::query(statement).bind(id).execute(&mut *transaction).await?;
            }
            transaction.commit().await
        };
        in_time(deleting).await?;
    }
    Ok(())
}
