//! What players look at: the rooms, the ladder, the leaderboards, each other, and replays.

use fangkuai_online::wire::answers::{
    BoardEntry, Ladder, ListedRoom, PastMatch, PlayerCard, PlayerPage, ReplayPart, RoomList, Rung,
    Standings,
};
use fangkuai_online::wire::to_server::{Period, WhichPart};
use fangkuai_room::limits::LARGEST_LOG;
use fangkuai_room::referee::SavedRoom;
use prost::Message;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::connection::{Database, Result};
use super::entries::{Ranking, own_place};
use super::nodes::LEASE_MS;
use super::players::{self, card_in};

/// How many lines a ladder or a leaderboard has, besides the player's own.
const TOP: i64 = 100;
/// Of each kind: rooms, rated matches in play, and a player's past matches.
const MOST_LISTED: i64 = 50;
const LARGEST_PART: usize = 256 << 10;

pub async fn rooms(database: &Database) -> Result<RoomList> {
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
        && let Some(own) = players::with_id(database, viewer).await?
    {
        rungs.push(Rung { place, player: own.card });
    }
    Ok(Ladder { rungs })
}

async fn place_on_ladder(database: &Database, player: u64) -> Result<Option<u32>> {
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

pub async fn standings(
    database: &Database,
    ranking: Ranking<'_>,
    viewer: u64,
) -> Result<Standings> {
    let rows = sqlx::query(
        "SELECT cards.*, id, entries.board, entries.made_at, score, lines, pieces, time_ms, grade
         FROM bests JOIN entries ON id = entry JOIN cards ON cards.player = bests.player
         WHERE bests.board = $1 AND period = $2 AND began_at = $3
         ORDER BY bests.merit DESC, bests.made_at LIMIT $4",
    )
    .bind(ranking.board)
    .bind(ranking.period)
    .bind(ranking.began_at)
    .bind(TOP)
    .fetch_all(&database.reading)
    .await?;
    let mut entries = Vec::new();
    for (row, place) in rows.iter().zip(1..) {
        entries.push(entry_in(row, place)?);
    }
    if entries.iter().all(|entry| entry.player.id != viewer) {
        entries.extend(own_entry(database, ranking, viewer).await?);
    }
    Ok(Standings { entries })
}

async fn own_entry(
    database: &Database,
    ranking: Ranking<'_>,
    player: u64,
) -> Result<Option<BoardEntry>> {
    let mut connection = database.reading.acquire().await?;
    let Some((entry, place)) = own_place(&mut connection, ranking, player).await? else {
        return Ok(None);
    };
    let row = sqlx::query(
        "SELECT cards.*, id, board, made_at, score, lines, pieces, time_ms, grade
         FROM entries JOIN cards USING (player) WHERE id = $1",
    );
    let row = row.bind(entry).fetch_optional(&mut *connection).await?;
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

pub async fn player(database: &Database, id: u64, viewer: u64) -> Result<Option<PlayerPage>> {
    let found = players::with_id(database, id).await?;
    let Some(player) = found.filter(|player| !player.is_banned) else { return Ok(None) };
    let ratings: Vec<i64> =
        sqlx::query_scalar("SELECT rating FROM ratings WHERE player = $1 ORDER BY number")
            .bind(id.cast_signed())
            .fetch_all(&database.reading)
            .await?;
    let boards: Vec<String> =
        sqlx::query_scalar("SELECT board FROM bests WHERE player = $1 AND period = 0")
            .bind(id.cast_signed())
            .fetch_all(&database.reading)
            .await?;
    let mut bests = Vec::new();
    for board in &boards {
        bests.extend(own_entry(database, Ranking::at(board, Period::AllTime, 0), id).await?);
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
    .bind(MOST_LISTED)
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

pub async fn replay(database: &Database, which: WhichPart) -> Result<Option<ReplayPart>> {
    let id = which.id.cast_signed();
    // One byte more is read than is sent, to tell whether there is more. SQL counts bytes from 1.
    let found: Option<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT made_at, substr(log, $2, $3) FROM replays WHERE id = $1")
            .bind(id)
            .bind(which.from.min(LARGEST_LOG as u32) as i32 + 1)
            .bind(LARGEST_PART as i32 + 1)
            .fetch_optional(&database.reading)
            .await?;
    let Some((date_ms, mut bytes)) = found.filter(|(_, bytes)| !bytes.is_empty()) else {
        return Ok(None);
    };
    let has_more = bytes.len() > LARGEST_PART;
    bytes.truncate(LARGEST_PART);
    let names_of = |sql| sqlx::query_scalar::<_, String>(sql).bind(id).fetch_all(&database.reading);
    let mut names = names_of(
        "SELECT coalesce(name, '') FROM seats LEFT JOIN cards USING (player) WHERE match_id = $1 ORDER BY seat",
    )
    .await?;
    let is_match = !names.is_empty();
    if !is_match {
        names =
            names_of("SELECT name FROM entries JOIN cards USING (player) WHERE id = $1").await?;
    }
    Ok(Some(ReplayPart { is_match, date_ms, names, bytes, has_more }))
}
