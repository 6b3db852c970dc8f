//! Rules: what a file may say ([`spec`]), the one conversion that checks it ([`check`]), and the
//! checked result.

mod alignment;
mod check;
mod frames;
mod grid;
mod key;
mod mechanics;
mod options;
mod pieces;
mod presentation;
pub(crate) mod progress;
mod randomiser;
mod rewards;
mod rule_set;
mod size;
mod span;
mod spec;

pub(crate) use frames::{Frames, Habit};
pub use key::Key;
pub use mechanics::{Clear, Guard, Kicks, Mechanics, Reward};
pub use options::RuleOption;
pub(crate) use pieces::Kind;
pub use presentation::{
    Binding, Caption, EndScreen, EscapeKey, Flow, PauseScreen, Presentation, RetryKey, Section,
    Seeding, Start,
};
pub use progress::{Goal, Measure};
pub(crate) use randomiser::Randomiser;
pub use rule_set::RuleSet;
pub(crate) use spec::{Above, GarbageEntry, LockRestart, Loss, SpawnState};

use crate::finesse::FewestPresses;
use crate::input::Buttons;
use crate::time::Microticks;
use crate::{Button, Piece, TickRate, Ticks};

/// Any value of a file. It keeps the TOML library's own type out of the public conversions.
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub(crate) struct Written(pub toml::Value);

/// Checked rules: all that decides a game, and nothing about its name, look or keys.
///
/// A file's comments, layout and order of keys make no difference to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) players: u8,
    pub(crate) terms: spec::Terms,
    pub(crate) rate: TickRate,
    pub(crate) field: spec::Field,
    /// In the order of their letters.
    pub(crate) pieces: Vec<Kind>,
    pub(crate) spawn_state: SpawnState,
    pub(crate) spawn_step_down: bool,
    pub(crate) previews: u8,
    pub(crate) randomiser: Randomiser,
    pub(crate) frames: Option<Frames>,
    /// Absent under rules where finesse means nothing.
    pub(crate) fewest_presses: Option<FewestPresses>,
    pub(crate) controls: Controls,
    pub(crate) gravity: Gravity,
    pub(crate) soft_drop: SoftDrop,
    pub(crate) lock: Option<LockDelay>,
    pub(crate) delays: Delays,
    pub(crate) lose: spec::Lose,
    pub(crate) goal: Goal,
    pub(crate) rubble: Option<progress::Rubble>,
    pub(crate) grades: Option<progress::Grades>,
    pub(crate) levels: Option<progress::Levels>,
    pub(crate) spins: Option<spec::Spins>,
    pub(crate) back_to_back: Option<spec::BackToBack>,
    pub(crate) score: Option<rewards::Score>,
    pub(crate) attack: Option<rewards::Attack>,
    pub(crate) garbage: spec::Garbage,
}

impl Rules {
    /// 1 or 2.
    pub fn players(&self) -> usize {
        self.players.into()
    }

    /// How many rounds a player must win to take a match.
    pub fn rounds(&self) -> u8 {
        self.terms.rounds
    }

    /// How fast the clock runs.
    pub fn tick_rate(&self) -> TickRate {
        self.rate
    }

    /// Columns.
    pub fn width(&self) -> u8 {
        self.field.width
    }

    /// Visible rows.
    pub fn height(&self) -> u8 {
        self.field.height
    }

    /// The pieces' letters, in ASCII order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.pieces.iter().map(|kind| kind.spawns[0].letter())
    }

    /// A piece at its spawn position. State numbers wrap round the piece's list.
    pub fn spawn(&self, letter: char, state: usize) -> Option<Piece> {
        let kind = self.pieces.iter().find(|kind| kind.spawns[0].letter() == letter)?;
        Some(kind.spawns[state % kind.spawns.len()])
    }

    /// Every piece that can be dealt, in every state that it can be dealt in.
    pub fn spawns(&self) -> impl Iterator<Item = Piece> {
        let states = if self.spawn_state == SpawnState::Random { usize::MAX } else { 1 };
        self.pieces.iter().flat_map(move |kind| kind.spawns.iter().copied().take(states))
    }

    /// Whether a button does anything.
    pub fn has(&self, button: Button) -> bool {
        self.controls.buttons.contains(button)
    }

    /// Whether a held direction repeats.
    pub fn has_auto_shift(&self) -> bool {
        self.controls.auto_shift
    }

    /// How many coming pieces the player sees.
    pub fn previews(&self) -> usize {
        self.previews.into()
    }

    /// Whether a grounded piece waits before it locks. If not, a refused down locks it.
    pub fn has_lock_delay(&self) -> bool {
        self.lock.is_some()
    }

    /// Whether points are scored.
    pub fn has_score(&self) -> bool {
        self.score.is_some()
    }

    /// Whether the level can change.
    pub fn has_levels(&self) -> bool {
        self.levels.is_some()
    }

    /// Whether any piece can spin.
    pub fn has_spins(&self) -> bool {
        self.spins.is_some()
    }

    /// Whether clears in a row earn extra points or attack.
    pub fn has_combos(&self) -> bool {
        self.score.as_ref().is_some_and(|score| score.combo > 0)
            || self.attack.as_ref().is_some_and(|attack| !attack.combo.is_empty())
    }

    /// Whether clears send garbage, so that two can play.
    pub fn has_attack(&self) -> bool {
        self.attack.is_some()
    }

    /// Whether [`Technique`](crate::Technique) judges finesse.
    pub fn has_finesse(&self) -> bool {
        self.fewest_presses.is_some()
    }

    /// The grade that stands above every score, if there is one.
    pub fn top_grade(&self) -> Option<&str> {
        self.grades.as_ref()?.top.as_deref()
    }

    /// What wins the game.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Points where there are any. Without them, a game with rows to clear is a race.
    pub fn measure(&self) -> Measure {
        match (self.has_score(), self.goal.lines.or(self.goal.rubble)) {
            (true, _) => Measure::Score,
            (false, Some(_)) if self.goal.time.is_none() => Measure::Time,
            (false, _) => Measure::Lines,
        }
    }

    /// Takes away gravity, frames and delays.
    pub(crate) fn hold_still(&mut self, never: Ticks) {
        self.gravity.speeds = vec![(0, Speed::Every(Microticks(never.0 * Microticks::PER_TICK)))];
        (self.frames, self.delays) =
            (None, Delays { clear: Ticks(0), beat: Ticks(1), entry: Vec::new() });
    }

    pub(crate) fn kind(&self, piece: Piece) -> &Kind {
        &self.pieces[usize::from(piece.kind)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    pub buttons: Buttons,
    pub auto_shift: bool,
    /// The first level with no ghost.
    pub ghost_below: u64,
    pub press_order: Vec<Button>,
}

/// Faster speeds sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Speed {
    Instant,
    Every(Microticks),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gravity {
    /// Each speed with the level that it starts at, in rising order and never empty.
    speeds: Vec<(u32, Speed)>,
    pub restart_on_spawn: bool,
}

impl Gravity {
    pub fn speed(&self, level: u32) -> Speed {
        let reached = self.speeds.partition_point(|&(from, _)| from <= level);
        self.speeds[reached.saturating_sub(1)].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoftDrop {
    /// Gravity speeds up as the player's handling says.
    Handling,
    /// Gravity speeds up so many times.
    Times(u16),
    /// Gravity's wait shortens to this.
    Every(Microticks),
    /// The key makes downs of its own, and repeats.
    Steps { delay: Ticks, every: Ticks },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LockDelay {
    pub delay: Ticks,
    pub resets: u8,
    pub restarts_on: LockRestart,
}

/// The waits between a lock and the next spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Delays {
    pub clear: Ticks,
    /// A clear's pause ends on a multiple of this.
    pub beat: Ticks,
    /// Each with the row of the pivot from which it holds, in rising order.
    entry: Vec<(i32, Ticks)>,
}

impl Delays {
    /// The tick at which the pause ends, for a clear that is made `now`.
    pub fn end_of_clear(&self, now: Ticks) -> Ticks {
        let earliest = now + self.clear;
        Ticks(earliest.0.next_multiple_of(self.beat.0))
    }

    pub fn entry(&self, pivot_row: i32) -> Ticks {
        let reached = self.entry.partition_point(|&(from, _)| from <= pivot_row);
        self.entry.get(reached.saturating_sub(1)).map_or(Ticks(0), |&(_, wait)| wait)
    }
}
