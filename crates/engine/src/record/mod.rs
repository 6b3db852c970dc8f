//! Records: a game as its rules, handling, seed and timed inputs. `docs/records.md` gives the format.

mod digest;
mod file;
mod inputs;
mod layout;
mod padding;
mod playback;
mod recording;

use std::time::Duration;

pub use playback::Playback;
pub use recording::Recording;
use serde::{Deserialize, Serialize};

use crate::{Ending, Game, Handling, Input, RuleSet, Ticks};

/// A game as it is saved. [`Recording`] makes one, and plays one back.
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
    pub const LARGEST: usize = 64 << 20;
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

    /// When it was played, and whether it counts.
    pub fn label(&self) -> &Label {
        &self.label
    }

    /// How it went.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Whether it was played, even in part, where key releases were not reported.
    pub fn has_taps(&self) -> bool {
        self.log.inputs.iter().any(|timed| matches!(timed.input, Input::Tap(_)))
    }

    /// The tick to advance to for the whole game. One that ended on a timer needs its last tick
    /// run, and an unfinished one stops before it.
    fn end(&self) -> Ticks {
        self.outcome.ticks + Ticks(self.outcome.ending.is_some().into())
    }

    /// How long it lasted.
    pub fn duration(&self) -> Duration {
        self.rule_set().rules().tick_rate().duration(self.outcome.ticks)
    }

    /// The same, less the time between rounds.
    pub fn time_in_play(&self) -> Duration {
        let ticks = self.outcome.ticks - self.outcome.between_rounds;
        self.rule_set().rules().tick_rate().duration(ticks)
    }
}

#[derive(Clone, Debug)]
struct Setup {
    rule_set: RuleSet,
    /// One for each player.
    handling: Vec<Handling>,
    seed: u64,
}

#[derive(Clone, Debug, Default)]
struct Log {
    inputs: Vec<TimedInput>,
    checksums: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TimedInput {
    at: Ticks,
    player: usize,
    input: Input,
}

/// What the host knows about a game, and the engine does not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// When the game ended or was put aside, in the form of RFC 3339. The engine does not check it.
    pub date: String,
    /// Whether it may enter a score table.
    pub ranking: Ranking,
    /// The players' names, as far as they gave any.
    pub names: Vec<String>,
    /// Who played each side, in the host's words. Empty if they were all people.
    pub seats: Vec<String>,
    /// Tells the game from others that have its seed. A record that has one is of format 2.
    pub id: Option<u64>,
}

impl Label {
    /// A label with no names.
    pub fn new(date: impl Into<String>, ranking: Ranking) -> Self {
        Self { date: date.into(), ranking, names: Vec::new(), seats: Vec::new(), id: None }
    }
}

/// Whether a game may enter a score table, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ranking {
    /// It may.
    Ranked,
    /// The player chose the seed, and so could know the pieces.
    ChosenSeed,
    /// It was put aside, and another running copy of the program took it up as well.
    Duplicate,
    /// A bot played it, or one side of it.
    Bot,
}

/// Where a match stood when it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outcome {
    /// Absent for a game that was put aside unfinished.
    pub ending: Option<Ending>,
    /// The tick that it reached.
    pub ticks: Ticks,
    #[serde(default, skip_serializing_if = "Ticks::is_zero")]
    between_rounds: Ticks,
    /// Which of two players won, from 0.
    pub winner: Option<usize>,
    /// The first player's grade, under rules that have them.
    pub grade: Option<String>,
    /// Each player's totals.
    pub players: Vec<PlayerOutcome>,
}

impl Outcome {
    /// The totals of the winner, or else of the first player.
    pub fn leader(&self) -> PlayerOutcome {
        self.players.get(self.winner.unwrap_or(0)).copied().unwrap_or_default()
    }
}

/// One player's totals, over all rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerOutcome {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows of attack that were left after cancelling.
    pub sent: u64,
    /// As [`Technique::keys`](crate::Technique::keys).
    pub keys: u32,
    /// As [`Technique::judged`](crate::Technique::judged).
    pub judged: u32,
    /// As [`Technique::clean`](crate::Technique::clean).
    pub clean: u32,
    /// Rounds won against the other player.
    pub rounds: u8,
}

impl PlayerOutcome {
    pub(crate) fn plus(self, game: &Game) -> Self {
        let (tally, technique) = (game.well().tally(), game.technique());
        Self {
            score: self.score.saturating_add(tally.score).min(i64::MAX as u64),
            lines: self.lines.saturating_add(tally.lines),
            pieces: self.pieces.saturating_add(tally.pieces),
            sent: self.sent + tally.sent,
            keys: self.keys.saturating_add(technique.keys),
            judged: self.judged.saturating_add(technique.judged),
            clean: self.clean.saturating_add(technique.clean),
            rounds: self.rounds,
        }
    }
}
