//! The queue for rated matches, which all nodes share.

use fangkuai_room::code::Code;

use super::connection::{Database, Result};
use super::nodes::LEASE_MS;
use super::rooms::{self, NewRoom};

/// A longer queue is paired from its front.
const MOST_LOOKED_AT: i64 = 1000;

/// A ticket that has no match yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenTicket {
    pub id: i64,
    pub player: u64,
    pub rating: f64,
    pub waited_ms: i64,
}

/// A player has one ticket, so this takes the place of any other of theirs.
pub async fn add(database: &Database, id: i64, player: u64, node: i64) -> Result<()> {
    sqlx::query(
        "INSERT INTO tickets (player, id, node, made_at)
         SELECT id, $2, $3, (SELECT now FROM clock) FROM players WHERE id = $1 AND is_banned = 0
         ON CONFLICT (player) DO UPDATE
         SET id = excluded.id, node = excluded.node, made_at = excluded.made_at, code = NULL
         WHERE tickets.id <> excluded.id",
    )
    .bind(player.cast_signed())
    .bind(id)
    .bind(node)
    .execute(&database.writing)
    .await?;
    Ok(())
}

pub async fn delete(database: &Database, id: i64, player: u64) -> Result<()> {
    let deleted = sqlx::query("DELETE FROM tickets WHERE player = $1 AND id = $2");
    deleted.bind(player.cast_signed()).bind(id).execute(&database.writing).await?;
    Ok(())
}

/// A ticket of a player who is connected to this node.
pub struct OwnTicket {
    pub id: i64,
    pub player: u64,
    /// Present once it has a match.
    pub code: Option<String>,
}

pub async fn of_node(database: &Database, node: i64) -> Result<Vec<OwnTicket>> {
    let rows: Vec<(i64, i64, Option<String>)> =
        sqlx::query_as("SELECT id, player, code FROM tickets WHERE node = $1")
            .bind(node)
            .fetch_all(&database.reading)
            .await?;
    let ticket =
        |(id, player, code): (_, i64, _)| OwnTicket { id, player: player.cast_unsigned(), code };
    Ok(rows.into_iter().map(ticket).collect())
}

/// Those whose nodes are up, the oldest first.
pub async fn open(database: &Database) -> Result<Vec<OpenTicket>> {
    let rows: Vec<(i64, i64, f64, i64)> = sqlx::query_as(
        "SELECT tickets.id, player, rating, now - made_at
         FROM tickets JOIN players ON players.id = player JOIN nodes ON nodes.id = node, clock
         WHERE code IS NULL AND is_stopping = 0 AND renewed_at + $1 > now ORDER BY made_at LIMIT $2",
    )
    .bind(LEASE_MS)
    .bind(MOST_LOOKED_AT)
    .fetch_all(&database.reading)
    .await?;
    let ticket = |(id, player, rating, waited_ms): (_, i64, _, _)| OpenTicket {
        id,
        player: player.cast_unsigned(),
        rating,
        waited_ms,
    };
    Ok(rows.into_iter().map(ticket).collect())
}

/// Makes a room and gives its code to two tickets. If another node has been quicker with either of
/// them, it does nothing at all.
pub async fn pair(
    database: &Database,
    mut pair: [OpenTicket; 2],
    room: &NewRoom,
) -> Result<Option<Code>> {
    let mut transaction = database.writing.begin().await?;
    let code = rooms::add(&mut transaction, room).await?;
    // Rows are locked in one order, so that two nodes cannot each wait for the other.
    pair.sort_by_key(|ticket| ticket.player);
    for ticket in pair {
        let given = sqlx::query(
            "UPDATE tickets SET code = $3 WHERE player = $1 AND id = $2 AND code IS NULL",
        )
        .bind(ticket.player.cast_signed())
        .bind(ticket.id)
        .bind(code.to_string())
        .execute(&mut *transaction)
        .await?;
        if given.rows_affected() == 0 {
            return Ok(None);
        }
    }
    transaction.commit().await?;
    Ok(Some(code))
}
