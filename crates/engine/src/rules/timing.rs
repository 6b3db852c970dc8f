//! How fast pieces fall, and how long they wait to lock and to spawn.

use serde::Deserialize;

use crate::time::{Microticks, Ticks};

/// A speed of falling. Faster speeds sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Speed {
    /// The piece is always on the ground.
    Instant,
    /// The piece falls a row after each such wait, which is never zero.
    Every(Microticks),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gravity {
    /// Each speed with the level that it starts at, in rising order and never empty.
    pub speeds: Vec<(u32, Speed)>,
    /// Whether a new piece starts a new wait. If not, the beat goes on from piece to piece.
    pub restart_on_spawn: bool,
}

impl Gravity {
    /// The first speed also holds for any level below its own.
    pub fn speed(&self, level: u32) -> Speed {
        let reached = self.speeds.partition_point(|&(from, _)| from <= level);
        let (_, speed) = self.speeds[reached.saturating_sub(1)];
        speed
    }
}

/// What holding Down does.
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
    /// How many shifts and turns can start the delay again.
    pub resets: u8,
    pub restarts_on: LockRestart,
}

/// What gives a piece its whole lock delay back, with all its resets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LockRestart {
    #[default]
    LowestRow,
    AnyFall,
}

/// The waits between a lock and the next spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Delays {
    /// The shortest pause that shows a clear.
    pub clear: Ticks,
    /// A clear's pause ends on a multiple of this.
    pub beat: Ticks,
    /// Each entry delay with the row of the pivot from which it holds, in rising order.
    pub entry: Vec<(i32, Ticks)>,
}

impl Delays {
    pub fn none() -> Self {
        Self { clear: Ticks(0), beat: Ticks(1), entry: Vec::new() }
    }

    /// The tick at which the pause ends, for a clear that is made `now`.
    pub fn end_of_clear(&self, now: Ticks) -> Ticks {
        let earliest = now + self.clear;
        Ticks(earliest.0.next_multiple_of(self.beat.0))
    }

    /// The wait for the next piece. The first delay also holds for any row below its own.
    pub fn entry(&self, pivot_row: i32) -> Ticks {
        let reached = self.entry.partition_point(|&(from, _)| from <= pivot_row);
        match self.entry.get(reached.saturating_sub(1)) {
            Some(&(_, wait)) => wait,
            None => Ticks(0),
        }
    }
}

/// Rules that read the buttons once a tick, as a console or an arcade board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frames {
    /// The time before a held direction repeats.
    pub das: Ticks,
    /// The time between repeats, which is never longer than `das`.
    pub arr: Ticks,
    /// How long the game's first piece hangs.
    pub first_wait: Ticks,
    /// One bit for each habit, so that their order in the file makes no difference.
    habits: u8,
}

impl Frames {
    pub fn new(das: Ticks, arr: Ticks, first_wait: Ticks, habits: &[Habit]) -> Self {
        let mut bits = 0;
        for habit in habits {
            bits |= habit.bit();
        }
        Self { das, arr, first_wait, habits: bits }
    }

    pub fn has(self, habit: Habit) -> bool {
        self.habits & habit.bit() != 0
    }
}

/// A way in which one machine's frame differs from another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Habit {
    /// A frame turns the piece and then shifts it. Otherwise it shifts first.
    TurnBeforeShift,
    /// A refused shift charges DAS fully.
    WallCharge,
    /// DAS charges during the entry delay.
    ChargeInEntry,
    /// Nothing shifts while Down is held.
    DownStopsShift,
    /// Down locks a piece that has landed.
    DownLocks,
    /// A held turn applies as the piece appears, with no kicks.
    TurnAtSpawn,
    /// Gravity acts in the frame in which the piece appears.
    FallAtSpawn,
}

impl Habit {
    fn bit(self) -> u8 {
        1 << self as u8
    }
}
