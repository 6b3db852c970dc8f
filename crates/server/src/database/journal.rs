//! Writing all that has happened in a node's rooms, in one transaction.
//!
//! It begins with the *fence*, which updates every room that is still the node's own. That locks their
//! rows, so no other node can take one over until the commit, and it tells which have been taken over
//! already. Nothing is written for those. A fence that only read would let a late write past a new owner.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use fangkuai_room::referee::{FinishedMatch, SavedRoom};
use fangkuai_room::wire::lobby::RulesText;
use prost::Message;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::connection::{Database, Result};
use super::results::{self, NewRating};
use super::rooms;

/// Each length of statement is prepared once and kept, and SQLite finds a parameter by searching for it.
const PARTS_A_STATEMENT: usize = 40;

/// A room, in one stay on one node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tenure {
    pub room: i64,
    pub epoch: i64,
}

/// What has happened in one room since the last write that is known to have been committed.
pub struct Changes {
    pub tenure: Tenure,
    pub saved: Option<SavedRoom>,
    pub rules: Option<RulesText>,
    pub log: Option<LogPart>,
    pub results: Vec<Arc<FinishedMatch>>,
    pub fate: Fate,
}

/// What becomes of a room after a write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    GoesOn,
    /// It has stopped on this node, and any node may open it.
    IsLetGo,
    IsDeleted,
}

pub struct LogPart {
    /// A part at 0 begins a new match, whose log replaces the last one's.
    pub position: usize,
    pub bytes: Vec<u8>,
}

pub struct Written {
    /// The rooms that the node still had.
    pub owned: HashSet<Tenure>,
    /// By the id of the match.
    pub ratings: HashMap<u64, Vec<NewRating>>,
}

pub async fn write(database: &Database, node: i64, changes: &[&Changes]) -> Result<Written> {
    let mut transaction = database.vital.begin().await?;
    let owned = fence(&mut transaction, node).await?;
    let mut parts = Vec::new();
    let mut finished = Vec::new();
    for changes in changes.iter().filter(|changes| owned.contains(&changes.tenure)) {
        let room = changes.tenure.room;
        finished.extend(changes.results.iter().map(Arc::as_ref));
        match changes.fate {
            Fate::GoesOn => {}
            Fate::IsLetGo => rooms::let_go(&mut transaction, room).await?,
            Fate::IsDeleted => {
                rooms::delete(&mut transaction, room).await?;
                continue;
            }
        }
        if let Some(saved) = &changes.saved {
            save(&mut transaction, room, saved).await?;
        }
        if let Some(rules) = &changes.rules {
            rooms::set_rules(&mut transaction, room, rules).await?;
        }
        if let Some(part) = &changes.log {
            if part.position == 0 {
                rooms::clear_journal(&mut transaction, room).await?;
            }
            parts.push((room, part));
        }
    }
    for parts in parts.chunks(PARTS_A_STATEMENT) {
        append(&mut transaction, parts).await?;
    }
    let ratings = results::add_all(&mut transaction, &finished).await?;
    transaction.commit().await?;
    Ok(Written { owned, ratings })
}

/// The rooms come back as one text. SQLite runs on a thread of its own, and handing a thousand rows over
/// from there would cost more than the write.
async fn fence(connection: &mut AnyConnection, node: i64) -> Result<HashSet<Tenure>> {
    let fenced =
        sqlx::query("UPDATE rooms SET written_at = (SELECT now FROM clock) WHERE node = $1");
    fenced.bind(node).execute(&mut *connection).await?;
    // A room that has come to the node between these two statements is in no write yet.
    let owned = sqlx::query_scalar(
        "SELECT coalesce(string_agg(id || ':' || epoch, ' '), '') FROM rooms WHERE node = $1",
    );
    let owned: String = owned.bind(node).fetch_one(connection).await?;
    let tenure = |text: &str| {
        let (room, epoch) = text.split_once(':')?;
        Some(Tenure { room: room.parse().ok()?, epoch: epoch.parse().ok()? })
    };
    Ok(owned.split(' ').filter_map(tenure).collect())
}

async fn save(connection: &mut AnyConnection, room: i64, saved: &SavedRoom) -> Result<()> {
    let has_person = saved.members().any(|member| !member.is_added);
    let is_worth_a_visit = if saved.pairing.is_empty() { has_person } else { saved.is_in_match };
    sqlx::query("UPDATE rooms SET saved = $2, is_listed = $3 WHERE id = $1")
        .bind(room)
        .bind(saved.encode_to_vec())
        .bind(i64::from(is_worth_a_visit && !saved.terms.is_unlisted))
        .execute(connection)
        .await?;
    Ok(())
}

/// A part whose commit was not heard of is written again, with whatever has come since.
async fn append(connection: &mut AnyConnection, parts: &[(i64, &LogPart)]) -> Result<()> {
    let row =
        |index: usize| format!("(${}, ${}, ${})", 3 * index + 1, 3 * index + 2, 3 * index + 3);
    let rows = Vec::from_iter((0..parts.len()).map(row)).join(", ");
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO journal (room, position, bytes) VALUES {rows}
         ON CONFLICT (room, position) DO UPDATE SET bytes = excluded.bytes"
    )));
    for (room, part) in parts {
        query = query.bind(room).bind(part.position as i64).bind(&part.bytes);
    }
    query.execute(connection).await?;
    Ok(())
}
