//! Watching a record.
//!
//! A game cannot run backwards. So the record is first played through once, and a copy of the match
//! is kept at even intervals as a bookmark. A seek takes the last bookmark before its target and
//! plays on from there, which costs the same anywhere in a game of any length.

use std::time::Duration;

use crate::contest::Match;
use crate::game::event::Event;
use crate::input::{Button, Input};
use crate::record::Record;
use crate::time::Ticks;

/// How much play a seek may have to run, unless that would take more than [`MOST_BOOKMARKS`].
const BOOKMARK_EVERY: Duration = Duration::from_secs(10);
const MOST_BOOKMARKS: u64 = 2000;
/// How long a press counts as down at the least, so that it can be seen.
const SHORTEST_PRESS_MS: u16 = 60;

/// A record with a position in it. The state at a position is the same however it was reached.
///
/// ```
/// use fangkuai_engine::{Button, Input, Label, Playback, Ranking, Recording, RuleSet, Ticks};
///
/// let mut recording = Recording::new(RuleSet::built_in("sprint").unwrap(), &[], 7);
/// recording.advance(Ticks(800), &mut Vec::new());
/// recording.input(0, Input::Press(Button::HardDrop), &mut Vec::new());
/// recording.advance(Ticks(2000), &mut Vec::new());
/// let record = recording.record(Label::new("2026-01-01T12:00:00Z", Ranking::Ranked));
///
/// let mut playback = Playback::new(record);
/// assert_eq!(playback.locks(), [Ticks(801)]);
/// playback.seek(Ticks(801));
/// assert_eq!(playback.state().totals(0).pieces, 1);
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    record: Record,
    cursor: Cursor,
    /// The cursor at position 0, and then at every multiple of `stride`.
    bookmarks: Vec<Cursor>,
    /// The ticks between two bookmarks.
    stride: u64,
    locks: Vec<Ticks>,
}

/// A match, part of the way through a record.
#[derive(Clone, Debug)]
struct Cursor {
    state: Match,
    /// Every tick before this position is finished.
    position: Ticks,
    inputs_taken: usize,
}

impl Cursor {
    /// Plays on to `until`, a timer or an input at a time. `watch` sees the events of each step,
    /// with the first position at which they have happened.
    fn run(
        &mut self,
        record: &Record,
        until: Ticks,
        mut watch: impl FnMut(&Self, &[(usize, Event)]),
    ) {
        let mut events = Vec::new();
        loop {
            let next_input = record.log.inputs.get(self.inputs_taken);
            let next_input = next_input.filter(|timed| timed.at < until);
            let stop = match next_input {
                Some(timed) => timed.at,
                None => until.min(record.end()),
            };
            if self.state.step(stop, &mut events) {
                self.position = self.state.now();
                // A game that ends stands in its last tick, although that tick is finished.
                if events.iter().any(|(_, event)| matches!(event, Event::Ended(_))) {
                    self.position += Ticks(1);
                }
            } else if let Some(timed) = next_input {
                self.state.input(timed.player, timed.input, &mut events);
                self.position = timed.at + Ticks(1);
                self.inputs_taken += 1;
            } else {
                self.position = until;
                return;
            }
            watch(self, &events);
            events.clear();
        }
    }
}

/// The last position lies past the last tick's inputs, even in an unfinished game, where that
/// tick's timers never ran.
fn last_position(record: &Record) -> Ticks {
    record.outcome.ticks + Ticks(1)
}

impl Playback {
    /// Plays a record through once, and stands at its start. A stranger's record should come from
    /// [`Recording::replay`](crate::Recording::replay), which bounds the work by the file's size.
    pub fn new(record: Record) -> Self {
        Self::with_locks(record, |_, _| {})
    }

    /// Works as [`Playback::new`] does, and `at_lock` sees the match after each lock, with its
    /// position.
    pub fn with_locks(record: Record, mut at_lock: impl FnMut(Ticks, &Match)) -> Self {
        let rules = record.rule_set().rules();
        let end = last_position(&record);
        let state = Match::new(rules, &record.setup.handling, record.setup.seed);
        let start = Cursor { state, position: Ticks(0), inputs_taken: 0 };
        let stride = rules.tick_rate().tick_at(BOOKMARK_EVERY).0.max(end.0 / MOST_BOOKMARKS);
        let mut cursor = start.clone();
        let mut bookmarks = Vec::new();
        let mut locks = Vec::new();
        for from in (0..=end.0).step_by(stride as usize) {
            bookmarks.push(cursor.clone());
            cursor.run(&record, Ticks(from + stride).min(end), |cursor, events| {
                if events.iter().any(|(_, event)| matches!(event, Event::Locked(_))) {
                    locks.push(cursor.position);
                    at_lock(cursor.position, &cursor.state);
                }
            });
        }
        // Several inputs can each lock a piece in one tick.
        locks.dedup();
        Self { record, cursor: start, bookmarks, stride, locks }
    }

    /// What is being watched.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The match at the position.
    pub fn state(&self) -> &Match {
        &self.cursor.state
    }

    /// Every tick before this one has been played.
    pub fn position(&self) -> Ticks {
        self.cursor.position
    }

    /// The last position.
    pub fn end(&self) -> Ticks {
        last_position(&self.record)
    }

    /// The first position after each lock, in order.
    pub fn locks(&self) -> &[Ticks] {
        &self.locks
    }

    /// Whether a button is down at the position, or was pressed a moment before it.
    pub fn shows_down(&self, player: usize, button: Button) -> bool {
        if self.state().is_down(player, button) {
            return true;
        }
        let rate = self.record.rule_set().rules().tick_rate();
        let since = self.position() - rate.millis(SHORTEST_PRESS_MS);
        let taken = &self.record.log.inputs[..self.cursor.inputs_taken];
        let mut recent = taken.iter().rev().take_while(|timed| timed.at >= since);
        recent.any(|timed| {
            let is_press = timed.input == Input::Press(button) || timed.input == Input::Tap(button);
            is_press && timed.player == player
        })
    }

    /// Plays on to a position, and adds what happened to `events`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        let until = until.clamp(self.position(), self.end());
        self.cursor.run(&self.record, until, |_, happened| events.extend(happened));
    }

    /// Jumps to a position, forwards or back.
    pub fn seek(&mut self, to: Ticks) {
        let to = to.min(self.end());
        self.cursor.clone_from(&self.bookmarks[(to.0 / self.stride) as usize]);
        self.cursor.run(&self.record, to, |_, _| {});
    }
}
