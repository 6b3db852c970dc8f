//! A puzzle from a position. It is a game like any other, with a starting field, a queue that stops,
//! and a goal.

use fangkuai_engine::{Button, FileError, Well};

use super::editing::Draft;
use super::field::set_starting_cells;
use super::gravity::{self, AN_HOUR, Gravity};
use crate::catalogue::playable::Playable;
use crate::files::access::Files;
use crate::rule_keys::RuleKeys;

/// What belongs to the game that the position came from, or would make one try differ from another.
const LEFT_OUT: [&str; 16] = [
    "about",
    "options",
    "theme",
    "players",
    "match",
    "flow",
    "goal",
    "grades",
    "start",
    "rubble",
    "rise",
    "fade",
    "margin",
    "spawn.state",
    "queue.limit",
    "lose.empties_field",
];
/// A proof says where each piece goes, and not how far it was dropped.
const POINTS_FOR_DROPS: [&str; 3] = ["score.soft_drop", "score.hard_drop", "score.last_push"];
const PREVIEWS: i64 = 5;

impl Draft {
    /// The position of `well`, under the rules of `game`. Its first goal is to clear a line.
    pub fn puzzle(
        files: &Files,
        game: &Playable,
        well: &Well,
        title: &str,
    ) -> Result<Self, FileError> {
        let mut keys = RuleKeys::of(&game.rule_set);
        for key in LEFT_OUT.into_iter().chain(POINTS_FOR_DROPS) {
            keys.remove(key);
        }
        keys.set("theme", "modern");
        keys.copy("keys", &RuleKeys::of(game.keyed()));
        keys.remove("keys.player2");
        keys.set("flow.retry", "tap");
        keys.set("goal.lines", 1);
        // In a race, a try that fails has no result to be ranked by.
        keys.set("goal.rank", "time");

        set_starting_cells(&mut keys, &Vec::from_iter(well.board().cells()));
        keys.put("start.hold", well.held().map(|piece| piece.letter().to_string().into()));
        let to_come = well.piece().into_iter().chain(well.queue());
        keys.set("queue.fixed", String::from_iter(to_come.map(|piece| piece.letter())));
        keys.set("queue.after_fixed", "stop");
        keys.set("queue.previews", PREVIEWS.max(well.rules().previews() as i64));

        // With no hard drop, it takes gravity to lock a piece.
        if well.rules().has(Button::HardDrop) {
            take_away_the_hurry(&mut keys);
        }
        Self::of_text(files, keys.shortest_file(), title)
    }
}

fn take_away_the_hurry(keys: &mut RuleKeys) {
    gravity::set(keys, Gravity::None, &keys.clone());
    keys.remove("levels");
    if keys.has("lock") {
        keys.set("lock.delay", AN_HOUR);
    }
}
