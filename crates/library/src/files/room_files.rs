//! A match in a room, as a game to watch and review.

use std::sync::Arc;

use fangkuai_engine::RuleSet;
use fangkuai_room::record::RoomReplay;

#[derive(Debug)]
pub struct RoomMatch {
    pub replay: Arc<RoomReplay>,
    pub rule_set: RuleSet,
}

impl RoomMatch {
    pub(super) fn new(replay: RoomReplay) -> Self {
        Self { rule_set: replay.record.table.rules_as_played(), replay: Arc::new(replay) }
    }
}
