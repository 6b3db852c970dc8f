//! A rule file as written, before any check. [`crate::keys`] describes each key.
//!
//! Old records embed these keys, so a new key's absence must mean the old behaviour.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::input::Button;
use crate::rule_file::flow::Flow;
use crate::rule_file::options::OptionSpec;
use crate::rule_file::presentation::{AboutSpec, KeysSpec};
use crate::rule_file::span::Span;
use crate::rules::attack::Attack;
use crate::rules::field::{Field, Lose};
use crate::rules::pieces::{KickOffsets, SpawnState, Spins};
use crate::rules::progress::{Levels, Rubble};
use crate::rules::randomiser::AfterFixed;
use crate::rules::rewards::{BackToBack, Score};
use crate::rules::stack_changes::Grouping;
use crate::rules::timing::{Habit, LockRestart};
use crate::rules::versus::{GarbageEntry, MatchTerms};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RuleSpec {
    #[serde(default)]
    pub about: AboutSpec,
    pub theme: Option<String>,
    #[serde(default)]
    pub flow: Flow,
    pub keys: KeysSpec,
    #[serde(default)]
    pub options: Vec<OptionSpec>,
    pub players: Option<u8>,
    #[serde(default, rename = "match")]
    pub terms: MatchTerms,
    pub tick: Option<Span>,
    pub field: Field,
    pub pieces: BTreeMap<String, PieceSpec>,
    #[serde(default)]
    pub kicks: BTreeMap<String, KickTable>,
    pub spawn: SpawnSpec,
    #[serde(default)]
    pub queue: QueueSpec,
    #[serde(default)]
    pub start: StartSpec,
    pub controls: ControlsSpec,
    pub frames: Option<FramesSpec>,
    pub gravity: GravitySpec,
    #[serde(default)]
    pub soft_drop: SoftDropSpec,
    pub lock: Option<LockSpec>,
    pub clear: Option<ClearSpec>,
    pub entry: Option<EntrySpec>,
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
    pub garbage: GarbageSpec,
    #[serde(default)]
    pub margin: MarginSpec,
    pub rise: Option<RiseSpec>,
    pub fade: Option<FadeSpec>,
    pub cascade: Option<CascadeSpec>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StartSpec {
    pub field: String,
    pub hold: Option<char>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RiseSpec {
    pub every: Span,
    pub fastest: Option<Span>,
    #[serde(default)]
    pub quickens_percent: u8,
    pub rows: Option<u8>,
    pub messiness: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FadeSpec {
    pub after: Span,
    pub over: Option<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CascadeSpec {
    #[serde(default)]
    pub groups: Grouping,
    pub fall: Option<Span>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GarbageSpec {
    pub cancel: bool,
    pub enters: GarbageEntry,
    pub most: Option<u8>,
    pub messiness: u8,
    pub travel: Option<Span>,
    pub opening: u16,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MarginSpec {
    pub attack: Option<GrowthSpec>,
    pub gravity: Option<GrowthSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GrowthSpec {
    pub after: Span,
    pub thousandths: u16,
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
    pub colour: Option<String>,
    pub x: Option<i8>,
    pub y: Option<i8>,
}

/// Which way a piece's one drawn state is turned to make its other three.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Turns {
    Clockwise,
    Anticlockwise,
}

/// The offsets to try, listed under `any` or under a turn such as `0>1`.
pub(super) type KickTable = BTreeMap<String, KickOffsets>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpawnSpec {
    pub x: i8,
    pub y: i8,
    #[serde(default)]
    pub anchor: Anchor,
    #[serde(default)]
    pub state: SpawnState,
    #[serde(default)]
    pub step_down: bool,
    #[serde(default)]
    pub rises_after_clear: bool,
}

/// Which row of a new piece stands at the spawn's `y`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Anchor {
    #[default]
    Top,
    LowestCell,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct QueueSpec {
    pub randomiser: RandomiserName,
    pub previews: u8,
    pub history: Vec<String>,
    pub draws: Option<u8>,
    pub first: Vec<String>,
    pub ids: BTreeMap<String, u8>,
    pub fixed: String,
    pub after_fixed: AfterFixed,
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RandomiserName {
    #[default]
    Independent,
    Bag,
    History,
    SecondDraw,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ControlsSpec {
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
pub(super) struct FramesSpec {
    pub das: Span,
    pub arr: Span,
    pub first_wait: Option<Span>,
    #[serde(default)]
    pub habits: Vec<Habit>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GravitySpec {
    pub speeds: Vec<SpeedSpec>,
    pub restart_on_spawn: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SpeedSpec {
    pub level: u32,
    pub every: Span,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SoftDropSpec {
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
pub(super) struct LockSpec {
    pub delay: Span,
    #[serde(default)]
    pub resets: u8,
    #[serde(default)]
    pub restarts_on: LockRestart,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClearSpec {
    pub pause: Span,
    pub beat: Option<Span>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EntrySpec {
    pub delays: Vec<EntryDelaySpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EntryDelaySpec {
    pub row: u8,
    pub wait: Span,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GoalSpec {
    pub lines: Option<u32>,
    pub time: Option<Span>,
    pub level: Option<u32>,
    pub rubble: bool,
    pub score: Option<u32>,
    pub spins: Option<u32>,
    pub attack: Option<u32>,
    pub combo: Option<u32>,
    pub perfect_clears: Option<u32>,
    pub rank: Option<RankName>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum RankName {
    Score,
    Lines,
    Time,
    Survival,
    Combo,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GradesSpec {
    pub by_score: Vec<(String, u64)>,
    pub top: Option<String>,
    #[serde(default)]
    pub trials: Vec<TrialSpec>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TrialSpec {
    pub level: u32,
    pub score: u64,
    pub within: Span,
}
