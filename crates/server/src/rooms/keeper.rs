//! Keeping a node's rooms in the database, a few times a second.
//!
//! Players are told that a match is over only once its result is stored, so no result that anyone has
//! seen is lost with its node. The one exception is while the database is away, when play must go on.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_online::link::write_id;
use tokio::time::{MissedTickBehavior, interval};
use tracing::{info, warn};

use crate::database::connection::in_time;
use crate::database::journal::{self, Changes, Fate, Written};
use crate::node::Node;
use crate::open_rooms::OpenRoom;
use crate::open_rooms::stored::Progress;

/// So much of a match is played again, at most, after its node is killed.
const WRITE_EVERY: Duration = Duration::from_millis(333);
/// With nothing to write, the fence alone is set this often. It finds the rooms that have been lost.
const FENCE_EVERY: Duration = Duration::from_secs(1);
/// One failure may be no more than this node waking from a freeze, with its rooms taken meanwhile.
const FAILURES_OF_AN_OUTAGE: u32 = 2;
/// What has piled up in an outage is written over several transactions, so that each ends in time. A
/// statement counts as so many bytes.
const LARGEST_WRITE: usize = 4 << 20;
const BYTES_A_STATEMENT: usize = 4 << 10;

/// What is about to be written of one room.
struct RoomWrite {
    open: Arc<OpenRoom>,
    changes: Changes,
    progress: Progress,
}

pub async fn keep_for_ever(node: Arc<Node>) {
    let mut turns = interval(WRITE_EVERY);
    turns.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut failures = 0;
    let mut written_at = Instant::now();
    loop {
        turns.tick().await;
        let batch = gather(&node);
        let has_news = batch.iter().any(|write| size_of(&write.changes) > 0);
        if batch.is_empty() || (!has_news && written_at.elapsed() < FENCE_EVERY) {
            continue;
        }
        let changes = Vec::from_iter(batch.iter().map(|write| &write.changes));
        let timer = node.metrics.journal_seconds.start_timer();
        match in_time(journal::write(&node.database, node.id, &changes)).await {
            Ok(written) => {
                timer.observe_duration();
                failures = 0;
                written_at = Instant::now();
                for write in batch {
                    follow_commit(&node, write, &written);
                }
            }
            Err(error) => {
                failures += 1;
                if failures == 1 {
                    warn!(%error, "the journal cannot be written");
                }
                if failures >= FAILURES_OF_AN_OUTAGE {
                    announce_unstored_results(&node);
                }
            }
        }
    }
}

fn gather(node: &Node) -> Vec<RoomWrite> {
    let mut rooms = node.rooms.all();
    node.metrics.rooms.set(rooms.len() as i64);
    let results_waiting = |open: &Arc<OpenRoom>| open.stored().results.len();
    node.metrics.results_waiting.set(rooms.iter().map(results_waiting).sum::<usize>() as i64);
    // If not all fit, results go first, and then the rooms that have waited longest.
    rooms.sort_by_cached_key(|open| (results_waiting(open) == 0, open.stored().written_at));

    let mut batch = Vec::new();
    let mut size = 0;
    for open in rooms {
        if size >= LARGEST_WRITE {
            break;
        }
        let (changes, progress) =
            open.room.with(|room, now| open.stored().changes(open.tenure, room, now));
        size += size_of(&changes);
        batch.push(RoomWrite { open, changes, progress });
    }
    batch
}

fn size_of(changes: &Changes) -> usize {
    const STATEMENTS_A_RESULT: usize = 12;
    let mut statements =
        usize::from(changes.saved.is_some()) + usize::from(changes.fate != Fate::GoesOn);
    let mut bytes = changes.log.as_ref().map_or(0, |part| part.bytes.len());
    bytes += changes.rules.as_ref().map_or(0, |rules| rules.toml.len());
    for finished in &changes.results {
        statements += STATEMENTS_A_RESULT + finished.seats.len();
        bytes += finished.log.len();
    }
    bytes + statements * BYTES_A_STATEMENT
}

fn follow_commit(node: &Node, write: RoomWrite, written: &Written) {
    let RoomWrite { open, changes, progress } = write;
    let room_id = || open.id_in_logs();
    let epoch = open.tenure.epoch;
    if !written.owned.contains(&open.tenure) {
        let results_not_stored = changes.results.len();
        warn!(room = room_id(), epoch, results_not_stored, "another node has taken a room over");
        node.metrics.rooms_lost.inc();
        open.room.with(|room, _| room.hand_over());
        node.rooms.remove(&open);
        return;
    }
    node.metrics.journal_rows.inc_by(changes.log.is_some().into());
    for finished in &changes.results {
        let id = write_id(finished.id);
        info!(room = room_id(), epoch, "match" = id, finished.is_rated, "a match is stored");
        node.metrics.results.inc();
        open.room.with(|room, _| {
            room.announce_result(finished.id);
            for new in written.ratings.get(&finished.id).into_iter().flatten() {
                room.show_rating(new.player, new.rating, new.change);
            }
        });
    }
    if changes.fate != Fate::GoesOn {
        node.rooms.remove(&open);
    }
    open.stored().note_commit(changes, progress);
}

fn announce_unstored_results(node: &Node) {
    for open in node.rooms.all() {
        open.room.with(|room, _| {
            open.stored().note_result(room);
            if let Some(id) = room.unannounced_match() {
                room.announce_result(id);
            }
        });
    }
}
