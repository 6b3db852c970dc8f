//! Storing a match with its result and its ratings, exactly once.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fangkuai_room::referee::FinishedMatch;
use skillratings::glicko2::Glicko2Rating;
use sqlx::AnyConnection;

use super::connection::Result;
use super::periods::DAY_MS;
use crate::rating::{after_a_match, after_days_away, shown};

/// How many of a player's ratings their history has.
const RATINGS_KEPT: i64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewRating {
    pub player: u64,
    pub rating: i32,
    pub change: i32,
}

/// The ratings of the players whose rows are locked. A player who has been deleted has none.
type LockedRatings = BTreeMap<u64, Glicko2Rating>;

/// To be called once in a transaction. It gives the new ratings, by the id of their match. A match that
/// is stored already is left as it is, and gives the same ratings as it did then.
pub async fn add_all(
    connection: &mut AnyConnection,
    matches: &[&FinishedMatch],
) -> Result<HashMap<u64, Vec<NewRating>>> {
    // Rows are locked in the order of their ids, so that two nodes cannot each wait for the other.
    let players = BTreeSet::from_iter(matches.iter().flat_map(|finished| players_of(finished)));
    let mut ratings = LockedRatings::new();
    for player in players {
        if let Some(rating) = lock_rating(connection, player).await? {
            ratings.insert(player, rating);
        }
    }
    let mut new_ratings = HashMap::new();
    for finished in matches {
        // A player who has been deleted meanwhile has asked for nothing of theirs to be kept.
        let may_be_kept = players_of(finished).all(|player| ratings.contains_key(&player));
        if may_be_kept && add_replay(connection, finished.id.cast_signed(), &finished.log).await? {
            add_match(connection, finished).await?;
        }
        if finished.is_rated {
            new_ratings.insert(finished.id, rate(connection, finished, &mut ratings).await?);
        }
    }
    Ok(new_ratings)
}

fn players_of(finished: &FinishedMatch) -> impl Iterator<Item = u64> {
    finished.seats.iter().filter_map(|seat| seat.player)
}

async fn rate(
    connection: &mut AnyConnection,
    finished: &FinishedMatch,
    ratings: &mut LockedRatings,
) -> Result<Vec<NewRating>> {
    let player_who =
        |has_won| finished.seats.iter().find(|seat| seat.result.has_won == has_won)?.player;
    let (Some(winner), Some(loser)) = (player_who(true), player_who(false)) else {
        return Ok(Vec::new());
    };
    // Nobody can take a win away by deleting themselves. They then count as their opponent's equal.
    let Some(&stand_in) = ratings.get(&winner).or(ratings.get(&loser)) else {
        return Ok(Vec::new());
    };
    let rating_of = |player| ratings.get(&player).copied().unwrap_or(stand_in);
    let (won, lost) = after_a_match(rating_of(winner), rating_of(loser));

    let match_id = finished.id.cast_signed();
    let mut new_ratings = Vec::new();
    for (player, after) in [(winner, won), (loser, lost)] {
        let Some(before) = ratings.get_mut(&player) else { continue };
        if let Some(stored) = rating_from(connection, player, match_id).await? {
            new_ratings.push(stored);
            continue;
        }
        let rating = shown(after.rating);
        let new = NewRating { player, rating, change: rating - shown(before.rating) };
        set_rating(connection, new, after, match_id, player == winner).await?;
        *before = after;
        new_ratings.push(new);
    }
    Ok(new_ratings)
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
        "INSERT INTO matches (id, made_at, rules, players, is_public, is_rated)
         VALUES ($1, (SELECT now FROM clock), $2, $3, $4, $5)",
    )
    .bind(id)
    .bind(&finished.rules)
    .bind(finished.seats.len() as i64)
    .bind(i64::from(finished.is_public))
    .bind(i64::from(finished.is_rated))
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
    new: NewRating,
    after: Glicko2Rating,
    match_id: i64,
    has_won: bool,
) -> Result<()> {
    let player = new.player.cast_signed();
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
        .bind(i64::from(new.rating))
        .bind(i64::from(new.change))
        .execute(&mut *connection)
        .await?;
    sqlx::query("DELETE FROM ratings WHERE player = $1 AND number <= $2")
        .bind(player)
        .bind(number - RATINGS_KEPT)
        .execute(connection)
        .await?;
    Ok(())
}

async fn rating_from(
    connection: &mut AnyConnection,
    player: u64,
    match_id: i64,
) -> Result<Option<NewRating>> {
    let stored: Option<(i64, i64)> =
        sqlx::query_as("SELECT rating, change FROM ratings WHERE player = $1 AND match_id = $2")
            .bind(player.cast_signed())
            .bind(match_id)
            .fetch_optional(connection)
            .await?;
    Ok(stored.map(|(rating, change)| NewRating {
        player,
        rating: rating as i32,
        change: change as i32,
    }))
}
