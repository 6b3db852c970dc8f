//! A rule file as written, before any check. `docs/rules.md` explains each key.
//!
//! Old records embed these keys, so a new key's absence must mean the old behaviour.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::frames;
use super::options::OptionSpec;
use super::presentation::{About, Flow, Keys};
use super::progress::{GoalSpec, GradesSpec, Levels, Rubble};
use super::randomiser::QueueSpec;
use super::rewards::{Attack, Score};
use super::span::Span;
use crate::{Button, Cell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RuleSpec {
    #[serde(default)]
    pub about: About,
    pub theme: Option<String>,
    #[serde(default)]
    pub flow: Flow,
    pub keys: Keys,
    #[serde(default)]
    pub options: Vec<OptionSpec>,
    pub players: Option<u8>,
    #[serde(default, rename = "match")]
    pub terms: Terms,
    pub tick: Option<Span>,
    pub field: Field,
    pub pieces: BTreeMap<String, PieceSpec>,
    #[serde(default)]
    pub kicks: BTreeMap<String, KickTable>,
    pub spawn: Spawn,
    #[serde(default)]
    pub queue: QueueSpec,
    pub controls: Controls,
    pub frames: Option<frames::Spec>,
    pub gravity: Gravity,
    #[serde(default)]
    pub soft_drop: SoftDrop,
    pub lock: Option<Lock>,
    pub clear: Option<Clear>,
    pub entry: Option<Entry>,
    pub lose: Lose,
    #[serde(default)]
    pub goal: GoalSpec,
    pub rubble: Option<Rubble>,
    pub grades: Option<GradesSpec>,
    pub levels: Option<Levels>,
    pub spins: Option<Spins>,
    pub back_to_back: Option<BackToBack>,
    pub score: Option<Score>,
    pub attack: Option<Attack>,
    #[serde(default)]
    pub garbage: Garbage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Field {
    pub width: u8,
    pub height: u8,
    #[serde(default)]
    pub hidden: u8,
    #[serde(default)]
    pub above: Above,
    #[serde(default)]
    pub clear_hidden: bool,
}

impl Field {
    pub fn clearing_rows(&self) -> u8 {
        self.height + if self.clear_hidden { self.hidden } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Above {
    #[default]
    Open,
    Solid,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PieceSpec {
    pub grid: String,
    pub turns: Option<Turns>,
    pub weight: Option<u8>,
    pub kicks: Option<String>,
    #[serde(default)]
    pub centre_blocks_kicks: bool,
    pub pivot: Option<u8>,
    pub x: Option<i8>,
    pub y: Option<i8>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Turns {
    Clockwise,
    Anticlockwise,
}

/// Offsets to try, under `any` or under a turn such as `0>1`.
pub(super) type KickTable = BTreeMap<String, Vec<[i8; 2]>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Spawn {
    pub x: i8,
    pub y: i8,
    #[serde(default)]
    pub anchor: Anchor,
    #[serde(default)]
    pub state: SpawnState,
    #[serde(default)]
    pub step_down: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Anchor {
    #[default]
    Top,
    LowestCell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SpawnState {
    #[default]
    First,
    Random,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Controls {
    pub buttons: Vec<Button>,
    pub auto_shift: Option<bool>,
    #[serde(default)]
    pub ghost: bool,
    pub ghost_below: Option<u32>,
    #[serde(default)]
    pub press_order: Vec<Button>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Gravity {
    pub speeds: Vec<Speed>,
    pub restart_on_spawn: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Speed {
    pub level: u32,
    pub every: Span,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SoftDrop {
    pub kind: SoftDropKind,
    pub times: Option<u16>,
    pub delay: Option<Span>,
    pub every: Option<Span>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SoftDropKind {
    #[default]
    Handling,
    Times,
    Wait,
    Steps,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lock {
    pub delay: Span,
    #[serde(default)]
    pub resets: u8,
    #[serde(default)]
    pub restarts_on: LockRestart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LockRestart {
    #[default]
    LowestRow,
    AnyFall,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Clear {
    pub pause: Span,
    pub beat: Option<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub delays: Vec<EntryDelay>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EntryDelay {
    pub row: u8,
    pub wait: Span,
}

/// How two players meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Terms {
    pub rounds: u8,
    pub same_pieces: bool,
    pub handicap1: u8,
    pub handicap2: u8,
}

impl Default for Terms {
    fn default() -> Self {
        Self { rounds: 1, same_pieces: false, handicap1: 0, handicap2: 0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Lose {
    pub when: Vec<Loss>,
    pub zones: Vec<Zone>,
    pub empties_field: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Loss {
    BlockOut,
    NoRoomToFall,
    NeverFell,
    Overlap,
    LockOut,
    PartialLockOut,
    PartialLockOutAfterClearing,
    GarbageOverflow,
}

/// Columns and rows, each as first and last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub x: [u8; 2],
    pub y: [u8; 2],
}

impl Zone {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let span = |[first, last]: [u8; 2]| i32::from(first)..=i32::from(last);
        span(self.y).flat_map(move |y| span(self.x).map(move |x| Cell { x, y }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spins {
    pub pieces: Vec<char>,
    pub full_kick: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BackToBack {
    pub rows: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Garbage {
    pub cancel: bool,
    pub enters: GarbageEntry,
    pub most: Option<u8>,
    pub messiness: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GarbageEntry {
    #[default]
    AnyLock,
    LockWithoutClear,
}
