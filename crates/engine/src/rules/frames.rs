//! Rules that read the buttons once a tick, as a console or an arcade board does.

use fangkuai_datafile::Problem;
use serde::Deserialize;

use super::span::Span;
use crate::{TickRate, Ticks};

/// Every frame is run, so this bounds the work of replaying a game.
const MOST_A_SECOND: u64 = 120;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spec {
    das: Span,
    arr: Span,
    first_wait: Option<Span>,
    #[serde(default)]
    habits: Vec<Habit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Habit {
    TurnBeforeShift,
    WallCharge,
    ChargeInEntry,
    DownStopsShift,
    DownLocks,
    TurnAtSpawn,
    FallAtSpawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frames {
    pub das: Ticks,
    pub arr: Ticks,
    /// How long the game's first piece hangs.
    pub first_wait: Ticks,
    habits: u8,
}

impl Frames {
    pub fn has(self, habit: Habit) -> bool {
        self.habits >> habit as u8 & 1 == 1
    }
}

pub(super) fn check(spec: &Spec, rate: TickRate) -> Result<Frames, Problem> {
    if rate.millis(1000) > Ticks(MOST_A_SECOND) {
        let cause = format!("needs a `tick` of \"1/{MOST_A_SECOND} s\" or longer");
        return Err(Problem::new("frames", cause).involving(&["tick"]));
    }
    let (das, arr) = (spec.das.timer("frames.das", rate)?, spec.arr.timer("frames.arr", rate)?);
    if arr > das {
        return Err(Problem::new("frames.arr", "cannot be longer than `das`"));
    }
    let first_wait = spec.first_wait.unwrap_or(Span::Instant).wait("frames.first_wait", rate)?;
    let habits = spec.habits.iter().fold(0, |bits, &habit| bits | 1 << habit as u8);
    Ok(Frames { das, arr, first_wait: first_wait.nearest_ticks(), habits })
}
