//! What a bot must know of the rules, to work out moves and their worth without playing them.

use crate::piece::{Cell, Piece, Turn};
use crate::placed::{Placed, Spin, total_rows};
use crate::rules::Rules;
use crate::rules::field::{Above, Loss};
use crate::rules::pieces::Guard;
use crate::rules::randomiser::Randomiser;
use crate::rules::timing::Speed;
use crate::rules::versus::GarbageEntry;
use crate::tally::Tally;
use crate::time::{Microticks, Ticks};

/// The field, the spawn and garbage.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mechanics {
    /// Rows that keep their cells, hidden ones included.
    pub rows: u8,
    /// Whether what lies over those rows is solid. If not, cells that lock there are lost.
    pub has_ceiling: bool,
    /// How many of the lowest rows can clear.
    pub clearing_rows: u8,
    /// Whether a new piece at once falls a row, if it can.
    pub steps_down: bool,
    /// Whether a piece that does not fit as it spawns ends the game.
    pub blocks_out: bool,
    /// Whether a piece that does not fit as it spawns goes higher, if the last lock cleared rows.
    pub spawn_rises: bool,
    /// Whether the stack may go on into the hidden rows, as long as new pieces fit.
    pub may_stack_above: bool,
    /// Cells that lose the game if they are filled.
    pub deadly: Vec<Cell>,
    /// The letters of the pieces that spin, by the corners of their grids.
    pub spinning: Vec<char>,
    /// The kick, from 1, that makes any quarter-turn spin a full one.
    pub full_kick: Option<u8>,
    /// Whether any piece that is turned into a place from which it cannot move is at least a mini.
    pub immobile_spins: bool,
    /// Whether an attack first removes waiting garbage.
    pub cancels: bool,
    /// Whether a clear keeps waiting garbage out.
    pub clears_block: bool,
    /// The most rows of garbage that enter at one lock.
    pub most_garbage: u8,
    /// Whether rows to dig out rise too, as others clear.
    pub has_rubble: bool,
    /// Whether pieces are dealt from a bag that holds one of each.
    pub has_bag: bool,
    /// Whether garbage rises on a timer.
    pub rises: bool,
    /// Whether locked cells fade from sight.
    pub fades: bool,
    /// Whether loose groups fall after a clear.
    pub cascades: bool,
}

/// How one turn is tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kicks {
    /// Where the piece may go. It takes the first that fits.
    pub tries: Vec<Piece>,
    /// Cells to look at beforehand, in order. The first that is solid decides.
    pub guards: Vec<Guard>,
}

/// A lock, as far as its reward depends on it. Make one with [`Clear::of`], and set the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// Rows cleared.
    pub lines: u8,
    /// The piece's spin.
    pub spin: Spin,
    /// Whether the lock leaves the field empty.
    pub perfect: bool,
    /// [`Tally::streak`] before the lock.
    pub streak: u32,
    /// [`Tally::difficult`] before the lock.
    pub after_difficult: bool,
    /// Whether any of the cleared rows has garbage in it.
    pub digs: bool,
}

impl Clear {
    /// The first clear of a game, which leaves something on the field.
    pub fn of(lines: u8, spin: Spin) -> Self {
        Self { lines, spin, ..Self::default() }
    }
}

/// What a lock earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reward {
    /// The points, at level 1.
    pub points: u64,
    /// The rows of attack before cancelling, with no [surge](Rules::surge) and no margin.
    pub attack: u8,
    /// [`Tally::difficult`] after the lock.
    pub difficult: bool,
}

impl Rules {
    /// The field, the spawn and garbage.
    pub fn mechanics(&self) -> Mechanics {
        Mechanics {
            rows: self.field.rows(),
            has_ceiling: self.field.above == Above::Solid,
            clearing_rows: self.field.clearing_rows(),
            steps_down: self.spawn_step_down,
            blocks_out: self.lose.by(Loss::BlockOut),
            spawn_rises: self.spawn_rises_after_clear,
            may_stack_above: self.field.clear_hidden && self.lose.when == [Loss::BlockOut],
            deadly: self.lose.deadly_cells().collect(),
            spinning: self.spins.as_ref().map(|spins| spins.pieces.clone()).unwrap_or_default(),
            full_kick: self.spins.as_ref().and_then(|spins| spins.full_kick),
            immobile_spins: self.spins.as_ref().is_some_and(|spins| spins.immobile),
            cancels: self.garbage.cancel,
            clears_block: self.garbage.enters == GarbageEntry::LockWithoutClear,
            most_garbage: self.garbage.most.unwrap_or(u8::MAX),
            has_rubble: self.rubble.is_some(),
            has_bag: self.randomiser == Randomiser::Bag,
            rises: self.rise.is_some(),
            fades: self.fade.is_some(),
            cascades: self.cascade.is_some(),
        }
    }

    /// A piece in each of its states, where that state would spawn.
    pub fn states(&self, piece: Piece) -> &[Piece] {
        &self.kind(piece).spawns
    }

    /// How a turn is tried. It is absent if the rules have no button for that turn.
    pub fn kicks(&self, piece: Piece, turn: Turn) -> Option<Kicks> {
        if !self.has(turn.into()) {
            return None;
        }
        let kind = self.kind(piece);
        let tries = kind.kicked(piece, turn).collect();
        let guards = kind.guards(piece, turn).collect();
        Some(Kicks { tries, guards })
    }

    /// Whether pieces at a level reach the stack within a tick.
    pub fn falls_at_once(&self, level: u32) -> bool {
        match self.gravity.speed(level) {
            Speed::Instant => true,
            Speed::Every(wait) => {
                let whole_fall = wait.0.saturating_mul(self.height().into());
                whole_fall <= Microticks::PER_TICK
            }
        }
    }

    /// What [`Stack::place`](crate::Stack::place) would give for locking `piece` so.
    pub fn reward(&self, piece: Piece, clear: Clear) -> Reward {
        let mut tally = Tally {
            streak: clear.streak,
            // A `Clear` does not say how large the earlier clears were, so each counts as one row.
            streak_lines: clear.streak,
            difficult: clear.after_difficult,
            ..Tally::default()
        };
        let mut placed = Placed::new(piece, clear.spin);
        // Only the number of rows matters, so they are taken to be the lowest.
        placed.cleared = (1u64 << clear.lines.min(63)) - 1;
        placed.perfect = clear.perfect && clear.lines > 0;
        placed.dug = clear.digs.into();
        let is_difficult = self.is_difficult(&placed);
        tally.count_clear(&mut placed, is_difficult);
        Reward {
            points: self.score.as_ref().map_or(0, |score| score.points(&placed, &[], &tally, 1, 1)),
            attack: total_rows(self.attacks(&placed, &[], 0, Ticks(0))),
            difficult: tally.difficult,
        }
    }
}
