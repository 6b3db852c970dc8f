//! Storing a match with its result and its ratings, exactly once.

use std::collections::{BTreeMap, BTreeSet};

use fangkuai_room::referee::FinishedMatch;
use skillratings::glicko2::Glicko2Rating;
use sqlx::AnyConnection;

use super::connection::Result;
use crate::rating::{after_a_match, after_days_away, shown};

/// How many of a player's ratings their history has.
const RATINGS_KEPT: i64 = 200;
const DAY_MS: i64 = 24 * 3600 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRating {
    pub player: u64,
    pub rating: i32,
    pub change: i32,
}

/// To be called in a transaction. A match that is stored already is left as it is, and gives the same
/// ratings as it did then.
pub async fn add(
    connection: &mut AnyConnection,
    finished: &FinishedMatch,
) -> Result<Vec<NewRating>> {
    // Rows are locked in the order of their ids, so that two matches cannot each wait for the other.
    let mut ratings = BTreeMap::new();
    for player in BTreeSet::from_iter(finished.seats.iter().filter_map(|seat| seat.player)) {
        // A player who has been deleted meanwhile has asked for nothing of theirs to be kept.
        let Some(rating) = lock_rating(connection, player).await? else { return Ok(Vec::new()) };
        ratings.insert(player, rating);
    }
    let id = finished.id.cast_signed();
    if add_replay(connection, id, &finished.log).await? {
        add_match(connection, finished).await?;
        let player_who =
            |has_won| finished.seats.iter().find(|seat| seat.result.has_won == has_won)?.player;
        if finished.is_rated
            && let Some(winner) = player_who(true)
            && let Some(loser) = player_who(false)
        {
            let (won, lost) = after_a_match(ratings[&winner], ratings[&loser]);
            set_rating(connection, winner, id, true, ratings[&winner], won).await?;
            set_rating(connection, loser, id, false, ratings[&loser], lost).await?;
        }
    }
    ratings_from(connection, id).await
}

/// Says whether it is new.
pub async fn add_replay(connection: &mut AnyConnection, id: i64, log: &[u8]) -> Result<bool> {
    /// What the other rows of a match or an entry are counted as, against the limit on storage.
    const OTHER_ROWS: i64 = 1000;
    let added = sqlx::query(
        "INSERT INTO replays (id, made_at, size, log) VALUES ($1, (SELECT now FROM clock), $2, $3)
         ON CONFLICT DO NOTHING",
    );
    let added = added.bind(id).bind(log.len() as i64 + OTHER_ROWS).bind(log);
    Ok(added.execute(connection).await?.rows_affected() == 1)
}

async fn lock_rating(connection: &mut AnyConnection, player: u64) -> Result<Option<Glicko2Rating>> {
    let found: Option<(f64, f64, f64, i64)> = sqlx::query_as(
        "UPDATE players SET seen_at = (SELECT now FROM clock) WHERE id = $1
         RETURNING rating, deviation, volatility, seen_at - rated_at",
    )
    .bind(player.cast_signed())
    .fetch_optional(connection)
    .await?;
    Ok(found.map(|(rating, deviation, volatility, away_ms)| {
        after_days_away(Glicko2Rating { rating, deviation, volatility }, away_ms / DAY_MS)
    }))
}

async fn add_match(connection: &mut AnyConnection, finished: &FinishedMatch) -> Result<()> {
    let id = finished.id.cast_signed();
    sqlx::query(
        "INSERT INTO matches (id, made_at, rules, players, is_public)
         VALUES ($1, (SELECT now FROM clock), $2, $3, $4)",
    )
    .bind(id)
    .bind(&finished.rules)
    .bind(finished.seats.len() as i64)
    .bind(i64::from(finished.is_public))
    .execute(&mut *connection)
    .await?;
    let has_winner = finished.seats.iter().any(|seat| seat.result.has_won);
    for (seat, number) in finished.seats.iter().zip(0_i64..) {
        sqlx::query(
            "INSERT INTO seats (match_id, seat, player, level, place, rounds) VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(id)
        .bind(number)
        .bind(seat.player.map(u64::cast_signed))
        .bind(i64::from(seat.level))
        .bind(has_winner.then_some(seat.result.place as i64))
        .bind(i64::from(seat.result.rounds))
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

async fn set_rating(
    connection: &mut AnyConnection,
    player: u64,
    match_id: i64,
    has_won: bool,
    before: Glicko2Rating,
    after: Glicko2Rating,
) -> Result<()> {
    let player = player.cast_signed();
    let number: i64 = sqlx::query_scalar(
        "UPDATE players SET rating = $2, deviation = $3, volatility = $4, wins = wins + $5,
             losses = losses + $6, rated_at = seen_at
         WHERE id = $1 RETURNING wins + losses",
    )
    .bind(player)
    .bind(after.rating)
    .bind(after.deviation)
    .bind(after.volatility)
    .bind(i64::from(has_won))
    .bind(i64::from(!has_won))
    .fetch_one(&mut *connection)
    .await?;
    sqlx::query("INSERT INTO ratings (player, number, match_id, rating, change) VALUES ($1, $2, $3, $4, $5)")
        .bind(player)
        .bind(number)
        .bind(match_id)
        .bind(i64::from(shown(after.rating)))
        .bind(i64::from(shown(after.rating) - shown(before.rating)))
        .execute(&mut *connection)
        .await?;
    sqlx::query("DELETE FROM ratings WHERE player = $1 AND number <= $2")
        .bind(player)
        .bind(number - RATINGS_KEPT)
        .execute(connection)
        .await?;
    Ok(())
}

async fn ratings_from(connection: &mut AnyConnection, match_id: i64) -> Result<Vec<NewRating>> {
    let rows: Vec<(i64, i64, i64)> = sqlx::query_as(
        "SELECT player, rating, change FROM seats JOIN ratings USING (player, match_id) WHERE match_id = $1",
    )
    .bind(match_id)
    .fetch_all(connection)
    .await?;
    let mut ratings = Vec::new();
    for (player, rating, change) in rows {
        ratings.push(NewRating {
            player: player.cast_unsigned(),
            rating: rating as i32,
            change: change as i32,
        });
    }
    Ok(ratings)
}
