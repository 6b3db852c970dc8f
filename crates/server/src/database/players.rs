//! Players: finding them by their secrets, naming them and deleting them.

use fangkuai_online::numbered_name;
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::answers::PlayerCard;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_room::code::narrowed;
use fangkuai_room::limits::LONGEST_NAME;
use sha2::{Digest, Sha256};
use skillratings::glicko2::Glicko2Rating;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};

use super::connection::{Database, Result};
use super::periods::DAY_MS;
use crate::rating::shown;

/// A visit is written down only this often, so that coming in is nearly always just a read.
const NOTE_A_VISIT_EVERY_MS: i64 = DAY_MS;
/// The number after a name gets longer for as long as it is taken.
const MOST_DIGITS: u32 = 9;

pub struct Player {
    pub card: PlayerCard,
    pub is_banned: bool,
}

/// Who gives a player a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NamedBy {
    Themselves,
    /// Whoever runs the server. The player cannot change it back.
    Operator {
        is_locked: bool,
    },
}

/// Reads the columns of the view `cards`.
pub fn card_in(row: &AnyRow) -> Result<PlayerCard> {
    Ok(PlayerCard {
        id: row.try_get::<i64, _>("player")?.cast_unsigned(),
        name: row.try_get("name")?,
        level: row.try_get::<i64, _>("level")? as u32,
        rating: shown(row.try_get("rating")?),
        deviation: row.try_get::<f64, _>("deviation")?.round() as u32,
        wins: row.try_get::<i64, _>("wins")? as u32,
        losses: row.try_get::<i64, _>("losses")? as u32,
    })
}

fn player_in(row: &AnyRow) -> Result<Player> {
    Ok(Player { card: card_in(row)?, is_banned: row.try_get::<i64, _>("is_banned")? != 0 })
}

/// A secret is too long to be guessed, so its hash needs no salt and no slowness.
fn hash_of(secret: &Secret) -> Vec<u8> {
    Sha256::digest(secret.code()).to_vec()
}

/// Names that differ only in case, width, spaces or joiners count as the same.
pub fn name_key(name: &str) -> String {
    let shows =
        |letter: &char| !letter.is_whitespace() && !matches!(letter, '\u{200c}' | '\u{200d}');
    String::from_iter(name.chars().filter(shows).map(narrowed)).to_lowercase()
}

pub async fn with_id(database: &Database, id: u64) -> Result<Option<Player>> {
    let query = sqlx::query(
        "SELECT cards.*, is_banned FROM cards JOIN players ON id = player WHERE id = $1",
    );
    let row = query.bind(id.cast_signed()).fetch_optional(&database.reading).await?;
    row.as_ref().map(player_in).transpose()
}

pub async fn with_secret(database: &Database, secret: &Secret) -> Result<Option<Player>> {
    let row = sqlx::query(
        "SELECT cards.*, is_banned, (SELECT now FROM clock) - seen_at AS away_ms
         FROM cards JOIN players ON id = player WHERE secret_hash = $1",
    )
    .bind(hash_of(secret))
    .fetch_optional(&database.reading)
    .await?;
    let Some(row) = row else { return Ok(None) };
    let player = player_in(&row)?;
    if row.try_get::<i64, _>("away_ms")? > NOTE_A_VISIT_EVERY_MS {
        lock(&mut *database.writing.acquire().await?, player.card.id).await?;
    }
    Ok(Some(player))
}

/// Notes that a player has been seen. In a transaction, that keeps them from being deleted until its
/// end. Says whether they are there, and not banned.
pub async fn lock(connection: &mut AnyConnection, id: u64) -> Result<bool> {
    let seen = sqlx::query(
        "UPDATE players SET seen_at = (SELECT now FROM clock) WHERE id = $1 AND is_banned = 0",
    );
    Ok(seen.bind(id.cast_signed()).execute(connection).await?.rows_affected() == 1)
}

/// A name that is taken gets a number after it, and so does the word for a player who has none. A secret
/// that another connection has just brought gives the same player to both.
pub async fn add(
    database: &Database,
    secret: &Secret,
    wanted_name: &str,
    level: u32,
) -> Result<Player> {
    let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
    let has_name = !name_key(wanted_name).is_empty();
    let stem = if has_name { wanted_name } else { numbered_name::word_for(level) };
    let mut digits = 4;
    let mut name = if has_name { stem.to_owned() } else { with_number(stem, digits) };
    loop {
        let id = fangkuai_host::secret();
        sqlx::query(
            "INSERT INTO players (id, secret_hash, name, name_key, level, rating, deviation, volatility, seen_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, (SELECT now FROM clock)) ON CONFLICT DO NOTHING",
        )
        .bind(id.cast_signed())
        .bind(hash_of(secret))
        .bind(&name)
        .bind(name_key(&name))
        .bind(i64::from(level))
        .bind(rating)
        .bind(deviation)
        .bind(volatility)
        .execute(&database.writing)
        .await?;
        if let Some(player) = with_secret(database, secret).await? {
            return Ok(player);
        }
        name = with_number(stem, digits);
        digits = (digits + 1).min(MOST_DIGITS);
    }
}

fn with_number(stem: &str, digits: u32) -> String {
    let lowest = 10_u64.pow(digits - 1);
    let ending = format!(" {}", lowest + fangkuai_host::secret() % (9 * lowest));
    String::from_iter(stem.chars().take(LONGEST_NAME - ending.len())) + &ending
}

/// Gives the refusal if there is one. `name` must be clean.
pub async fn rename(
    database: &Database,
    id: u64,
    name: &str,
    by: NamedBy,
) -> Result<Option<Refusal>> {
    if name_key(name).is_empty() {
        return Ok(Some(Refusal::NameTaken));
    }
    let mut transaction = database.writing.begin().await?;
    let renamed = sqlx::query(
        "UPDATE players SET name = $2, name_key = $3, is_name_locked = $4 WHERE id = $1 AND is_name_locked <= $5",
    )
    .bind(id.cast_signed())
    .bind(name)
    .bind(name_key(name))
    .bind(i64::from(by == NamedBy::Operator { is_locked: true }))
    .bind(i64::from(by != NamedBy::Themselves))
    .execute(&mut *transaction)
    .await;
    match renamed {
        Ok(renamed) if renamed.rows_affected() == 0 => return Ok(Some(Refusal::NameLocked)),
        Ok(_) => {}
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => {
            return Ok(Some(Refusal::NameTaken));
        }
        Err(error) => return Err(error),
    }
    note_change(&mut transaction, id).await?;
    transaction.commit().await?;
    Ok(None)
}

/// The matches that they played in go too, since those hold their every key. Their opponents keep
/// their ratings.
pub async fn delete(database: &Database, id: u64) -> Result<()> {
    let mut transaction = database.writing.begin().await?;
    for statement in [
        // This waits for any result or entry of theirs that is being written, and holds up later ones.
        "UPDATE players SET is_banned = 1 WHERE id = $1",
        "DELETE FROM replays WHERE id IN (SELECT match_id FROM seats WHERE player = $1)",
        "DELETE FROM replays WHERE id IN (SELECT id FROM entries WHERE player = $1)",
        "DELETE FROM players WHERE id = $1",
    ] {
        sqlx::query(statement).bind(id.cast_signed()).execute(&mut *transaction).await?;
    }
    note_change(&mut transaction, id).await?;
    transaction.commit().await
}

/// Has every node look at a player again.
pub async fn note_change(connection: &mut AnyConnection, id: u64) -> Result<()> {
    sqlx::query(
        "INSERT INTO changed_players (player, changed_at) VALUES ($1, (SELECT now FROM clock))
         ON CONFLICT (player) DO UPDATE SET changed_at = excluded.changed_at",
    )
    .bind(id.cast_signed())
    .execute(connection)
    .await?;
    Ok(())
}

/// The players who have changed lately, each with the time of that.
pub async fn changed(database: &Database) -> Result<Vec<(i64, i64)>> {
    sqlx::query_as("SELECT player, changed_at FROM changed_players")
        .fetch_all(&database.reading)
        .await
}
