//! Checked rules, as the rest of the engine reads them. [`crate::rule_file`] makes them.
//!
//! A table that needs no converting is read from the file straight into its type here.
//! `docs/rules.md` explains each key. Old records embed those keys, so the absence of a new one
//! must mean the old behaviour.

pub(crate) mod attack;
pub(crate) mod controls;
pub(crate) mod field;
pub(crate) mod margin;
pub(crate) mod mechanics;
pub(crate) mod pieces;
pub(crate) mod progress;
#[cfg(feature = "unstable-staging")]
mod puzzle;
pub(crate) mod randomiser;
pub(crate) mod rewards;
pub(crate) mod stack_changes;
pub(crate) mod start;
pub(crate) mod timing;
pub(crate) mod versus;

use std::sync::Arc;

use crate::input::Button;
use crate::piece::Piece;
use crate::placed::{Attacks, Placed, Spin};
use crate::rules::attack::Attack;
use crate::rules::controls::{Controls, FewestPresses};
use crate::rules::field::{Field, Lose};
use crate::rules::margin::Margin;
use crate::rules::pieces::{PieceKind, SpawnState, Spins};
use crate::rules::progress::{Goal, Grades, Levels, Measure, Rubble};
use crate::rules::randomiser::{FixedQueue, Randomiser};
use crate::rules::rewards::{BackToBack, Score};
use crate::rules::stack_changes::{Cascade, Fade, Rise};
use crate::rules::start::StartingPosition;
use crate::rules::timing::{Delays, Frames, Gravity, LockDelay, SoftDrop};
use crate::rules::versus::{Garbage, MatchTerms};
use crate::tally::LARGEST_SCORE;
use crate::time::{TickRate, Ticks};

/// Checked rules: all that decides a game, and nothing about its name, look or keys.
///
/// A file's comments, layout and order of keys make no difference to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub(crate) players: u8,
    pub(crate) terms: MatchTerms,
    pub(crate) rate: TickRate,
    pub(crate) field: Field,
    /// The kinds of piece, in the order of their letters.
    pub(crate) pieces: Vec<PieceKind>,
    pub(crate) spawn_state: SpawnState,
    pub(crate) spawn_step_down: bool,
    pub(crate) spawn_rises_after_clear: bool,
    pub(crate) previews: u8,
    pub(crate) randomiser: Randomiser,
    pub(crate) fixed_queue: Option<FixedQueue>,
    pub(crate) piece_limit: Option<u32>,
    pub(crate) start: StartingPosition,
    pub(crate) frames: Option<Frames>,
    /// The table that finesse is judged by. It is absent under rules where finesse means nothing.
    pub(crate) fewest_presses: Option<FewestPresses>,
    pub(crate) controls: Controls,
    pub(crate) gravity: Gravity,
    pub(crate) soft_drop: SoftDrop,
    pub(crate) lock: Option<LockDelay>,
    pub(crate) delays: Delays,
    pub(crate) lose: Lose,
    pub(crate) goal: Goal,
    /// What games are compared by, where the file says so.
    pub(crate) rank: Option<Measure>,
    pub(crate) rubble: Option<Rubble>,
    pub(crate) grades: Option<Grades>,
    pub(crate) levels: Option<Levels>,
    pub(crate) spins: Option<Spins>,
    pub(crate) back_to_back: Option<BackToBack>,
    pub(crate) score: Option<Score>,
    pub(crate) attack: Option<Attack>,
    pub(crate) garbage: Garbage,
    pub(crate) margin: Margin,
    pub(crate) rise: Option<Rise>,
    pub(crate) fade: Option<Fade>,
    pub(crate) cascade: Option<Cascade>,
    /// Where two share a field, each one's own rules, which differ in where the pieces appear.
    pub(crate) sides: Vec<Arc<Rules>>,
}

impl Rules {
    /// How many play: 1 or 2.
    pub fn players(&self) -> usize {
        self.players.into()
    }

    /// Whether two players share one field and one score.
    pub fn is_together(&self) -> bool {
        self.terms.together
    }

    /// Whether two players play against each other.
    pub fn has_opponent(&self) -> bool {
        self.players > 1 && !self.is_together()
    }

    /// Whether each cell is to be shown two by two. Every size and place counts such cells.
    pub fn is_big(&self) -> bool {
        self.field.big
    }

    /// How many pieces a player may place.
    pub fn piece_limit(&self) -> Option<u32> {
        self.piece_limit
    }

    /// How many rounds a player must win to take a match.
    pub fn rounds(&self) -> u8 {
        self.terms.rounds
    }

    /// How fast the clock runs.
    pub fn tick_rate(&self) -> TickRate {
        self.rate
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.field.width
    }

    /// The number of visible rows.
    pub fn height(&self) -> u8 {
        self.field.height
    }

    /// The pieces' letters, in ASCII order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.pieces.iter().map(PieceKind::letter)
    }

    /// A piece at its spawn position. State numbers wrap round the piece's list.
    pub fn spawn(&self, letter: char, state: usize) -> Option<Piece> {
        let kind = self.pieces.iter().find(|kind| kind.letter() == letter)?;
        Some(kind.spawns[state % kind.spawns.len()])
    }

    /// Every piece that can be dealt, in every state that it can be dealt in.
    pub fn spawns(&self) -> impl Iterator<Item = Piece> {
        self.pieces.iter().flat_map(|kind| {
            let dealt = match self.spawn_state {
                SpawnState::First => &kind.spawns[..1],
                SpawnState::Random => &kind.spawns[..],
            };
            dealt.iter().copied()
        })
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

    /// Whether clears in a row earn extra points or attack, or count for themselves.
    pub fn has_combos(&self) -> bool {
        let earns_points = self.score.as_ref().is_some_and(|score| score.combo > 0);
        let earns_attack = self.attack.as_ref().is_some_and(Attack::rewards_combos);
        earns_points
            || earns_attack
            || self.goal.combo.is_some()
            || self.rank == Some(Measure::Combo)
    }

    /// Whether clears send garbage, so that two can play.
    pub fn has_attack(&self) -> bool {
        self.attack.is_some()
    }

    /// The rows that a plain clear would send as a surge, after so many back-to-backs in a row.
    /// It is absent under rules with no surge.
    pub fn surge(&self, back_to_backs: u32) -> Option<u32> {
        let fewest = self.back_to_back?.surge?;
        Some(if back_to_backs >= fewest.into() { back_to_backs } else { 0 })
    }

    /// Whether the outcome of a lock depends on when it is made.
    pub(crate) fn depends_on_time(&self) -> bool {
        self.margin != Margin::default() || !self.garbage.travel.is_zero()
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

    /// Unless the rules say otherwise, games are compared by points where there are any. A game with
    /// something to count up to and no limit of time is a race, if it has no points or counts those.
    pub fn measure(&self) -> Measure {
        let has_a_finish = self.goal.objectives().next().is_some() && self.goal.time.is_none();
        if let Some(measure) = self.rank {
            measure
        } else if has_a_finish && (!self.has_score() || self.goal.score.is_some()) {
            Measure::Time
        } else if self.has_score() {
            Measure::Score
        } else {
            Measure::Lines
        }
    }

    pub(crate) fn kind(&self, piece: Piece) -> &PieceKind {
        &self.pieces[usize::from(piece.kind)]
    }

    /// Whether a lock that has cleared rows is of the kind that makes a back-to-back.
    pub(crate) fn is_difficult(&self, placed: &Placed) -> bool {
        let Some(back_to_back) = self.back_to_back else { return false };
        placed.lines() >= u32::from(back_to_back.rows)
            || placed.spin != Spin::None
            || (placed.perfect && back_to_back.perfect)
    }

    /// The attacks of a lock that is made at the game's `age`, before any rows are cancelled.
    pub(crate) fn attacks(
        &self,
        placed: &Placed,
        chain: &[u32],
        back_to_backs_before: u32,
        age: Ticks,
    ) -> Attacks {
        let Some(attack) = &self.attack else { return Attacks::default() };
        let charge = self.surge(back_to_backs_before).unwrap_or(0);
        let surge = if placed.back_to_back { 0 } else { charge };
        attack.attacks(placed, chain, surge, self.margin.attack_factor(age, self.rate))
    }

    /// The score at which a game stops counting points.
    pub(crate) fn score_cap(&self) -> u64 {
        self.score.as_ref().and_then(|score| score.most).unwrap_or(LARGEST_SCORE)
    }
}
