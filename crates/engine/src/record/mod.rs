//! Records: a game as its rules, handling, seed and timed inputs.
//!
//! `docs/records.md` gives the format.

pub(crate) mod digest;
mod file;
mod inputs;
pub(crate) mod label;
pub(crate) mod layout;
mod log;
pub(crate) mod outcome;
mod padding;
pub(crate) mod playback;
pub(crate) mod recording;
mod verify;

use std::time::Duration;

use crate::handling::Handling;
use crate::input::Input;
use crate::record::label::Label;
use crate::record::log::{LARGEST_FILE, Log};
use crate::record::outcome::Outcome;
use crate::rule_file::rule_set::RuleSet;
use crate::time::Ticks;

/// A game as it is saved. [`Recording`](crate::Recording) makes one, and plays one back.
///
/// ```
/// use fangkuai_engine::{Button, Input, Label, Ranking, Recording, RuleSet, Source, Ticks};
///
/// let mut recording = Recording::new(RuleSet::built_in("midnight").unwrap(), &[], 7);
/// recording.advance(Ticks(800), &mut Vec::new());
/// recording.input(0, Input::Press(Button::HardDrop), &mut Vec::new());
/// let label = Label::new("2026-01-01T12:00:00Z", Ranking::Ranked);
/// let text = recording.record(label).to_text();
///
/// let (record, replayed) = Recording::replay(Source::new("game.fkr", text), |_| {}).unwrap();
/// assert_eq!(record.outcome().players[0].pieces, 1);
/// assert_eq!(replayed.state(), recording.state());
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    setup: Setup,
    log: Log,
    label: Label,
    outcome: Outcome,
}

impl Record {
    /// The largest file that a record can need, in bytes.
    pub const LARGEST: usize = LARGEST_FILE;
    /// The longest game that a record holds.
    pub const LONGEST: Duration = Duration::from_secs(100 * 3600);

    /// The rule set, as it was when the game was played.
    pub fn rule_set(&self) -> &RuleSet {
        &self.setup.rule_set
    }

    /// The seed of the pieces and garbage.
    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    /// When the game was played, and whether it counts.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// How the game went.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Whether the game was played, even in part, where key releases were not reported.
    pub fn has_taps(&self) -> bool {
        self.log.inputs.iter().any(|timed| matches!(timed.input, Input::Tap(_)))
    }

    /// The tick to advance to for the whole game. One that ended on a timer needs its last tick
    /// run, and an unfinished one stops before it.
    fn end(&self) -> Ticks {
        if self.outcome.ending.is_some() {
            self.outcome.ticks + Ticks(1)
        } else {
            self.outcome.ticks
        }
    }

    /// How long the game lasted.
    pub fn duration(&self) -> Duration {
        self.rule_set().rules().tick_rate().duration(self.outcome.ticks)
    }

    /// How long the game lasted, less the time between rounds.
    pub fn time_in_play(&self) -> Duration {
        let ticks = self.outcome.ticks - self.outcome.between_rounds;
        self.rule_set().rules().tick_rate().duration(ticks)
    }
}

/// All that decides a game, apart from its inputs.
#[derive(Clone, Debug)]
struct Setup {
    rule_set: RuleSet,
    /// Each player's handling as the game began.
    handling: Vec<Handling>,
    seed: u64,
}
