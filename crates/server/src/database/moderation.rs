//! What whoever runs a server can do to players and their entries.

use std::net::IpAddr;

use fangkuai_online::wire::answers::PlayerCard;

use super::connection::{Database, Result};
use super::entries::find_bests_again;
use super::players::{card_in, name_key, note_change};

/// A banned player leaves the ladder and the leaderboards. Their best entries are kept, so that a ban
/// can be undone.
pub async fn set_banned(database: &Database, player: u64, is_banned: bool) -> Result<()> {
    let id = player.cast_signed();
    let mut transaction = database.writing.begin().await?;
    let marked = sqlx::query("UPDATE players SET is_banned = $2 WHERE id = $1");
    marked.bind(id).bind(i64::from(is_banned)).execute(&mut *transaction).await?;
    if is_banned {
        sqlx::query("DELETE FROM bests WHERE player = $1")
            .bind(id)
            .execute(&mut *transaction)
            .await?;
    } else {
        find_bests_again(&mut transaction, player).await?;
    }
    note_change(&mut transaction, player).await?;
    transaction.commit().await
}

pub async fn set_address_banned(
    database: &Database,
    address: IpAddr,
    is_banned: bool,
) -> Result<()> {
    let statement = if is_banned {
        "INSERT INTO banned_addresses (address) VALUES ($1) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM banned_addresses WHERE address = $1"
    };
    sqlx::query(statement).bind(address.to_string()).execute(&database.writing).await?;
    Ok(())
}

pub async fn banned_players(database: &Database) -> Result<Vec<PlayerCard>> {
    let query = sqlx::query(
        "SELECT cards.* FROM cards JOIN players ON id = player WHERE is_banned = 1 ORDER BY name_key",
    );
    query.fetch_all(&database.reading).await?.iter().map(card_in).collect()
}

pub async fn banned_addresses(database: &Database) -> Result<Vec<IpAddr>> {
    let addresses: Vec<String> = sqlx::query_scalar("SELECT address FROM banned_addresses")
        .fetch_all(&database.reading)
        .await?;
    Ok(addresses.iter().filter_map(|address| address.parse().ok()).collect())
}

/// Deletes an entry, and puts its player's next best in its place. Says whether there was one.
pub async fn strike(database: &Database, entry: u64) -> Result<bool> {
    let mut transaction = database.writing.begin().await?;
    let found: Option<(i64, i64)> = sqlx::query_as(
        "UPDATE players SET seen_at = seen_at WHERE id = (SELECT player FROM entries WHERE id = $1)
         RETURNING id, is_banned",
    )
    .bind(entry.cast_signed())
    .fetch_optional(&mut *transaction)
    .await?;
    let Some((player, is_banned)) = found else { return Ok(false) };
    sqlx::query("DELETE FROM replays WHERE id = $1")
        .bind(entry.cast_signed())
        .execute(&mut *transaction)
        .await?;
    if is_banned == 0 {
        find_bests_again(&mut transaction, player.cast_unsigned()).await?;
    }
    transaction.commit().await?;
    Ok(true)
}

pub async fn player_named(database: &Database, name: &str) -> Result<Option<PlayerCard>> {
    let query =
        sqlx::query("SELECT cards.* FROM cards JOIN players ON id = player WHERE name_key = $1");
    let row = query.bind(name_key(name)).fetch_optional(&database.reading).await?;
    row.as_ref().map(card_in).transpose()
}
