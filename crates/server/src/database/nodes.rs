//! The nodes, and their leases.

use std::time::Duration;

use super::connection::{Database, Result};

pub const RENEW_EVERY: Duration = Duration::from_secs(1);
/// A node that has not renewed its lease for this long may have its rooms taken over.
pub const LEASE_MS: i64 = 4000;
/// A longer wait between two renewals may have been the database's fault, and then every node had it.
/// It is more than a renewal shorter than a lease, so no outage can end a lease and go unnoticed.
const STEADY_GAP_MS: i64 = 2500;

/// What a node says of itself.
pub struct NodeReport<'a> {
    pub id: i64,
    pub address: &'a str,
    pub guests: i64,
    pub is_stopping: bool,
}

pub async fn renew(database: &Database, node: &NodeReport<'_>) -> Result<()> {
    sqlx::query(
        "INSERT INTO nodes (id, address, renewed_at, steady_since, guests, is_stopping)
         VALUES ($1, $2, (SELECT now FROM clock), (SELECT now FROM clock), $3, $4)
         ON CONFLICT (id) DO UPDATE SET
             steady_since = CASE WHEN excluded.renewed_at > nodes.renewed_at + $5
                 THEN excluded.renewed_at ELSE nodes.steady_since END,
             renewed_at = excluded.renewed_at, guests = excluded.guests, is_stopping = excluded.is_stopping",
    )
    .bind(node.id)
    .bind(node.address)
    .bind(node.guests)
    .bind(i64::from(node.is_stopping))
    .bind(STEADY_GAP_MS)
    .execute(&database.vital)
    .await?;
    Ok(())
}

/// The addresses of a few other nodes that are up, the least busy first.
pub async fn others(database: &Database, id: i64) -> Result<Vec<String>> {
    sqlx::query_scalar(
        "SELECT address FROM nodes, clock
         WHERE id <> $1 AND is_stopping = 0 AND renewed_at + $2 > now ORDER BY guests LIMIT 3",
    )
    .bind(id)
    .bind(LEASE_MS)
    .fetch_all(&database.vital)
    .await
}

/// The node for a new room. It is counted as two guests busier at once, or all the rooms of one
/// second would go to the same.
pub async fn least_busy(database: &Database) -> Result<Option<i64>> {
    let chosen: Vec<i64> = sqlx::query_scalar(
        "UPDATE nodes SET guests = guests + 2 WHERE id = (
             SELECT id FROM nodes, clock WHERE is_stopping = 0 AND renewed_at + $1 > now
             ORDER BY guests LIMIT 1)
         RETURNING id",
    )
    .bind(STEADY_GAP_MS)
    .fetch_all(&database.writing)
    .await?;
    Ok(chosen.first().copied())
}

/// Whether a node has missed no renewal for a whole lease. Only then can it tell that another's lease
/// has truly run out, and does not merely look so after an outage.
pub async fn is_steady(database: &Database, id: i64) -> Result<bool> {
    let found = sqlx::query(
        "SELECT id FROM nodes, clock WHERE id = $1 AND steady_since + $2 <= now AND renewed_at + $3 > now",
    );
    let found = found.bind(id).bind(LEASE_MS).bind(STEADY_GAP_MS);
    Ok(found.fetch_optional(&database.reading).await?.is_some())
}

/// Ends a node's lease, so that its rooms can be taken over at once.
pub async fn retire(database: &Database, id: i64) -> Result<()> {
    sqlx::query("DELETE FROM nodes WHERE id = $1").bind(id).execute(&database.vital).await?;
    Ok(())
}

/// For the one node that a SQLite file has. Any other lease is from before a restart.
pub async fn retire_all(database: &Database) -> Result<()> {
    sqlx::query("DELETE FROM nodes").execute(&database.vital).await?;
    Ok(())
}
