//! One player: their ratings, their latest matches and their best games.

use fangkuai_online::wire::answers::{PastMatch, PlayerCard, PlayerPage};
use fangkuai_online::wire::to_server::Period;
use sqlx::Row;

use super::ladder::place_on_ladder;
use super::standings::own_entry;
use crate::database::connection::{Database, Result};
use crate::database::periods::BoardPeriod;
use crate::database::players::{self, card_in};

const MOST_MATCHES: i64 = 50;

pub async fn player_page(database: &Database, id: u64, viewer: u64) -> Result<Option<PlayerPage>> {
    let found = players::with_id(database, id).await?;
    let Some(player) = found.filter(|player| !player.is_banned) else { return Ok(None) };
    let ratings: Vec<i64> =
        sqlx::query_scalar("SELECT rating FROM ratings WHERE player = $1 ORDER BY number")
            .bind(id.cast_signed())
            .fetch_all(&database.reading)
            .await?;
    let boards: Vec<String> =
        sqlx::query_scalar("SELECT board FROM entries WHERE player = $1 AND is_best = 1")
            .bind(id.cast_signed())
            .fetch_all(&database.reading)
            .await?;
    let mut bests = Vec::new();
    for board in &boards {
        bests.extend(own_entry(database, BoardPeriod::at(board, Period::AllTime, 0), id).await?);
    }
    Ok(Some(PlayerPage {
        player: player.card,
        place: place_on_ladder(database, id).await?,
        ratings: ratings.into_iter().map(|rating| rating as i32).collect(),
        matches: past_matches(database, id, id == viewer).await?,
        bests,
    }))
}

async fn past_matches(
    database: &Database,
    player: u64,
    lists_private: bool,
) -> Result<Vec<PastMatch>> {
    let rows = sqlx::query(
        "SELECT cards.*, matches.id, made_at, rules, matches.players AS seated, own.place, own.rounds, change,
             other.level AS opponent_level, other.rounds AS opponent_rounds
         FROM seats AS own JOIN matches ON matches.id = own.match_id
         LEFT JOIN ratings ON ratings.player = own.player AND ratings.match_id = own.match_id
         LEFT JOIN seats AS other ON other.match_id = own.match_id AND other.seat = 1 - own.seat
             AND matches.players = 2
         LEFT JOIN cards ON cards.player = other.player
         WHERE own.player = $1 AND is_public >= $2 ORDER BY made_at DESC LIMIT $3",
    )
    .bind(player.cast_signed())
    .bind(i64::from(!lists_private))
    .bind(MOST_MATCHES)
    .fetch_all(&database.reading)
    .await?;
    let mut matches = Vec::new();
    for row in &rows {
        let number = |column| row.try_get::<Option<i64>, _>(column);
        let opponent = match (number("player")?, number("opponent_level")?) {
            (Some(_), _) => Some(card_in(row)?),
            (None, Some(level)) => {
                Some(PlayerCard { level: level as u32, ..PlayerCard::default() })
            }
            (None, None) => None,
        };
        matches.push(PastMatch {
            id: row.try_get::<i64, _>("id")?.cast_unsigned(),
            date_ms: row.try_get("made_at")?,
            rules: row.try_get("rules")?,
            players: row.try_get::<i64, _>("seated")? as u32,
            place: number("place")?.map(|place| place as u32),
            rounds: row.try_get::<i64, _>("rounds")? as u32,
            opponent,
            opponent_rounds: number("opponent_rounds")?.unwrap_or(0) as u32,
            rating_change: number("change")?.map(|change| change as i32),
        });
    }
    Ok(matches)
}
