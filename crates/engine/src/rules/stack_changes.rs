//! What the stack does by itself: it rises, fades from sight, or falls apart after a clear.

use serde::Deserialize;

use crate::time::{Microticks, Ticks};

/// Garbage that rises on a timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rise {
    /// The wait for the first rise.
    pub first_wait: Microticks,
    /// The wait that it quickens to, which is at least a tick.
    pub shortest_wait: Microticks,
    /// How much shorter each wait is than the one before.
    pub quickens_percent: u8,
    /// The rows of each rise.
    pub rows: u8,
    /// The chance, in percent, that a row's hole is not under the last one.
    pub messiness: u8,
}

/// Locked cells that go out of sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fade {
    /// How long a cell shows in full.
    pub after: Ticks,
    /// How long it then takes to vanish.
    pub over: Ticks,
}

/// Loose groups of cells that fall after a clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cascade {
    pub groups: Grouping,
    /// How long play is frozen for each row that they fall.
    pub fall: Ticks,
}

/// Which neighbouring cells fall as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Grouping {
    /// Those with the same letter.
    #[default]
    Colour,
    Touching,
}
