//! The public rooms, and the rated matches in play.

use fangkuai_online::wire::answers::{ListedRoom, PlayerCard, RoomList};
use fangkuai_room::referee::SavedRoom;
use prost::Message;

use crate::database::connection::{Database, Result};
use crate::database::nodes::LEASE_MS;

/// So many rooms are listed, and as many rated matches.
const MOST_LISTED: i64 = 50;

pub async fn room_list(database: &Database) -> Result<RoomList> {
    let mut rooms = Vec::new();
    for is_rated in [false, true] {
        let rows: Vec<(String, String, Vec<u8>)> = sqlx::query_as(
            "SELECT code, name, saved FROM rooms JOIN room_rules ON room = id
             WHERE is_listed = 1 AND is_rated = $1 AND written_at + $2 > (SELECT now FROM clock)
             ORDER BY made_at DESC LIMIT $3",
        )
        .bind(i64::from(is_rated))
        .bind(2 * LEASE_MS)
        .bind(MOST_LISTED)
        .fetch_all(&database.reading)
        .await?;
        for (code, rules, saved) in rows {
            let saved = SavedRoom::decode(&saved[..]).map_err(sqlx::Error::decode)?;
            let players = saved.members().filter(|member| !member.is_watcher).count() as u32;
            let named = named_in(&saved);
            rooms.push(ListedRoom {
                code,
                rules,
                named,
                players,
                is_in_match: saved.is_in_match,
                is_rated,
            });
        }
    }
    Ok(RoomList { rooms })
}

fn named_in(room: &SavedRoom) -> Vec<PlayerCard> {
    let mut cards = Vec::new();
    for member in room.members() {
        let is_paired = !room.pairing.is_empty() && !member.is_watcher;
        if is_paired || member.id == room.owner {
            cards.push(PlayerCard {
                id: member.player.unwrap_or(0),
                name: member.name.clone(),
                level: member.level,
                rating: member.rating.unwrap_or(0),
                ..PlayerCard::default()
            });
        }
    }
    cards
}
