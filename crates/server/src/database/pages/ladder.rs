//! The players by their ratings.

use fangkuai_online::wire::answers::{Ladder, Rung};

use crate::database::connection::{Database, Result};
use crate::database::players::{self, card_in};

/// How many lines the ladder has, besides the player's own.
const TOP: i64 = 100;

pub async fn ladder(database: &Database, viewer: u64) -> Result<Ladder> {
    let rows = sqlx::query(
        "SELECT cards.* FROM cards JOIN players ON id = player WHERE rated_at > 0 AND is_banned = 0
         ORDER BY players.rating DESC, id LIMIT $1",
    )
    .bind(TOP)
    .fetch_all(&database.reading)
    .await?;
    let mut rungs = Vec::new();
    for (row, place) in rows.iter().zip(1..) {
        rungs.push(Rung { place, player: card_in(row)? });
    }
    if rungs.iter().all(|rung| rung.player.id != viewer)
        && let Some(place) = place_on_ladder(database, viewer).await?
        && let Some(player) = players::with_id(database, viewer).await?
    {
        rungs.push(Rung { place, player: player.card });
    }
    Ok(Ladder { rungs })
}

pub async fn place_on_ladder(database: &Database, player: u64) -> Result<Option<u32>> {
    let ahead: Option<i64> = sqlx::query_scalar(
        "SELECT (
             SELECT count(*) FROM players AS other
             WHERE other.rated_at > 0 AND other.is_banned = 0 AND other.rating >= own.rating
                 AND (other.rating > own.rating OR other.id < own.id))
         FROM players AS own WHERE id = $1 AND rated_at > 0 AND is_banned = 0",
    )
    .bind(player.cast_signed())
    .fetch_optional(&database.reading)
    .await?;
    Ok(ahead.map(|ahead| ahead as u32 + 1))
}
