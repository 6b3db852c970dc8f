//! Making a room, finding its owner, and taking it over.

use fangkuai_room::code::Code;
use fangkuai_room::referee::SavedRoom;
use fangkuai_room::wire::lobby::RulesText;
use prost::Message;
use sqlx::{AnyConnection, Row};

use super::connection::{Database, Result};
use super::nodes::{self, LEASE_MS};

pub struct NewRoom {
    pub rules: RulesText,
    pub saved: SavedRoom,
    /// The node that is to run it.
    pub node: i64,
}

/// A room that a node has just become the owner of, as far as it was stored.
pub struct ClaimedRoom {
    pub id: i64,
    pub epoch: i64,
    pub rules: RulesText,
    pub saved: SavedRoom,
    pub log: Vec<u8>,
}

/// What to do about a room whose owner's lease has run out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfLapsed {
    TakeOver,
    Wait,
}

pub enum Claim {
    Claimed(Box<ClaimedRoom>),
    /// Another node, at this address, has the room and a lease.
    OwnedBy(String),
    /// It cannot be told yet who is to have it.
    Undecided,
    NoSuchRoom,
}

pub async fn add(connection: &mut AnyConnection, room: &NewRoom) -> Result<Code> {
    loop {
        let id = fangkuai_host::secret().cast_signed();
        let code = Code::draw(fangkuai_host::secret());
        let added = sqlx::query(
            "INSERT INTO rooms (id, code, node, epoch, is_listed, is_rated, made_at, written_at, saved)
             VALUES ($1, $2, $3, 0, 0, $4, (SELECT now FROM clock), (SELECT now FROM clock), $5)
             ON CONFLICT DO NOTHING",
        )
        .bind(id)
        .bind(code.to_string())
        .bind(room.node)
        .bind(i64::from(!room.saved.pairing.is_empty()))
        .bind(room.saved.encode_to_vec())
        .execute(&mut *connection)
        .await?;
        if added.rows_affected() == 1 {
            set_rules(connection, id, &room.rules).await?;
            return Ok(code);
        }
    }
}

pub async fn set_rules(connection: &mut AnyConnection, room: i64, rules: &RulesText) -> Result<()> {
    sqlx::query(
        "INSERT INTO room_rules (room, name, toml) VALUES ($1, $2, $3)
         ON CONFLICT (room) DO UPDATE SET name = excluded.name, toml = excluded.toml",
    )
    .bind(room)
    .bind(&rules.name)
    .bind(rules.toml.as_bytes())
    .execute(connection)
    .await?;
    Ok(())
}

/// A room as it was last stored. Absent if none has the code.
pub async fn saved(database: &Database, code: &Code) -> Result<Option<SavedRoom>> {
    let query =
        sqlx::query_scalar("SELECT saved FROM rooms WHERE code = $1").bind(code.to_string());
    let saved: Option<Vec<u8>> = query.fetch_optional(&database.reading).await?;
    saved.map(|saved| SavedRoom::decode(&saved[..]).map_err(sqlx::Error::decode)).transpose()
}

/// Makes a node the owner of a room that it does not have open, if the room was given to it, has been
/// let go, or is to be taken over.
pub async fn claim(
    database: &Database,
    code: &Code,
    node: i64,
    if_lapsed: IfLapsed,
) -> Result<Claim> {
    let found = sqlx::query(
        "SELECT rooms.id, epoch, node, address, renewed_at + $2 - (SELECT now FROM clock) AS lease_left
         FROM rooms LEFT JOIN nodes ON nodes.id = node WHERE code = $1",
    )
    .bind(code.to_string())
    .bind(LEASE_MS)
    .fetch_optional(&database.reading)
    .await?;
    let Some(row) = found else { return Ok(Claim::NoSuchRoom) };
    let id: i64 = row.try_get("id")?;
    let epoch: i64 = row.try_get("epoch")?;
    let owner: i64 = row.try_get("node")?;
    // These two are absent if the owner has let the room go, or ended its lease.
    let address: Option<String> = row.try_get("address")?;
    let lease_left: Option<i64> = row.try_get("lease_left")?;
    if let Some(address) = address.filter(|_| owner != node) {
        if lease_left.is_some_and(|left| left > 0) {
            return Ok(Claim::OwnedBy(address));
        }
        if if_lapsed == IfLapsed::Wait || !nodes::is_steady(database, node).await? {
            return Ok(Claim::Undecided);
        }
    }

    // This waits for any write that the old owner has begun, and after it that owner can begin none.
    // Of two nodes that try at once, the second finds the epoch changed.
    let claimed: Vec<Vec<u8>> = sqlx::query_scalar(
        "UPDATE rooms SET node = $3, epoch = epoch + 1, written_at = (SELECT now FROM clock)
         WHERE id = $1 AND epoch = $2 AND (node = $3 OR NOT EXISTS (
             SELECT 1 FROM nodes, clock WHERE nodes.id = rooms.node AND renewed_at + $4 > now))
         RETURNING saved",
    )
    .bind(id)
    .bind(epoch)
    .bind(node)
    .bind(LEASE_MS)
    .fetch_all(&database.writing)
    .await?;
    let Some(saved) = claimed.first() else { return Ok(Claim::Undecided) };
    let saved = SavedRoom::decode(&saved[..]).map_err(sqlx::Error::decode)?;
    let rules = rules_of(database, id).await?;
    let log = log_of(database, id).await?;
    Ok(Claim::Claimed(Box::new(ClaimedRoom { id, epoch: epoch + 1, rules, saved, log })))
}

async fn rules_of(database: &Database, room: i64) -> Result<RulesText> {
    let (name, toml): (String, Vec<u8>) =
        sqlx::query_as("SELECT name, toml FROM room_rules WHERE room = $1")
            .bind(room)
            .fetch_one(&database.reading)
            .await?;
    Ok(RulesText { name, toml: String::from_utf8(toml).map_err(sqlx::Error::decode)? })
}

async fn log_of(database: &Database, room: i64) -> Result<Vec<u8>> {
    let parts: Vec<Vec<u8>> =
        sqlx::query_scalar("SELECT bytes FROM journal WHERE room = $1 ORDER BY position")
            .bind(room)
            .fetch_all(&database.reading)
            .await?;
    Ok(parts.concat())
}

pub async fn let_go(connection: &mut AnyConnection, room: i64) -> Result<()> {
    sqlx::query("UPDATE rooms SET node = 0 WHERE id = $1").bind(room).execute(connection).await?;
    Ok(())
}

pub async fn delete(connection: &mut AnyConnection, room: i64) -> Result<()> {
    sqlx::query("DELETE FROM rooms WHERE id = $1").bind(room).execute(&mut *connection).await?;
    clear_journal(connection, room).await
}

pub async fn clear_journal(connection: &mut AnyConnection, room: i64) -> Result<()> {
    sqlx::query("DELETE FROM journal WHERE room = $1").bind(room).execute(connection).await?;
    Ok(())
}
