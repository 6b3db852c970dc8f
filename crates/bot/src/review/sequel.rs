//! What came of a placement in the pieces after it.
//!
//! An overhang and a hole look alike when they are made. They differ in how they end: an overhang's
//! cells are filled, or a spin takes its roof away, and a hole has to be burnt open. So the cells that
//! a placement covers are followed through a line of play, as rows clear and garbage lifts them. The
//! line may be what the player went on to do, or one that a bot has found.

use fangkuai_engine::{Board, Cell, Piece, Placed, Rules, Spin, Stack};

use super::comparison::{covered_cells, is_only_gap_in_row};
use super::moments::Moment;
use super::plan::Plan;

/// Nothing is planned further ahead than two bags.
pub(super) const HORIZON: usize = 15;
/// A perfect clear of four rows takes ten pieces.
const LONGEST_PERFECT_CLEAR: usize = 10;
/// A hole that is burnt open within so many pieces was meant to be.
const LONGEST_SKIM: usize = 4;
/// An opener has made its first spins within three bags.
const PIECES_OF_AN_OPENER: u32 = 21;
/// Some openers leave a cell or two covered, away from their spins.
const MOST_COVERED_IN_PASSING: usize = 2;
/// The fewest clears in a row that are played for their own sake.
const SHORTEST_COMBO: u32 = 4;

/// How the covered cells were dealt with, from the cheapest way to the dearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Cleanup {
    NothingCovered,
    /// Pieces were slid or turned in, or a quad or a spin took the roof.
    Free,
    /// Plain clears took the roof, within a few pieces.
    Skimmed,
    /// They stayed covered, or were burnt open much later.
    Owed,
}

/// A spin that cleared rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Payoff {
    /// How many pieces after the placement it came.
    pub wait: usize,
    pub placed: Placed,
    /// Whether it filled or opened one of the covered cells.
    pub needs_overhang: bool,
    /// Whether the placement is part of the wall or the roof of its slot.
    pub touches: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Sequel {
    pub cleanup: Cleanup,
    /// The spins that came before any row was burnt.
    pub spins: Vec<Payoff>,
    /// How many pieces later a quad came, if one did before any row was burnt.
    pub quad: Option<usize>,
    pub is_perfect_clear: bool,
    /// Whether the placement is in a long run of clears.
    pub is_combo: bool,
    /// Whether garbage was cleared within a few pieces.
    pub digs: bool,
    /// Whether the placement cleared rows itself.
    pub clears: bool,
    /// Whether rows have been burnt, too late for a skim. No later piece can then show a plan.
    pub is_settled: bool,
    /// Whether the placement is among the first of its game.
    is_early: bool,
    covers_a_well: bool,
    cells_covered: usize,
    /// How many of the covered cells a spin went on to fill.
    cells_spun_into: usize,
}

/// Cells that keep their places in the stack while it moves.
struct Tracked(Vec<Cell>);

impl Tracked {
    /// Forgets those in the rows that a lock cleared, and lowers those above.
    fn follow_clear(&mut self, placed: &Placed) {
        self.0.retain(|cell| placed.rows().all(|y| y != cell.y));
        for cell in &mut self.0 {
            cell.y -= placed.rows().filter(|&y| y < cell.y).count() as i32;
        }
    }

    /// Forgets the empty cells that a piece fills, and gives how many those were.
    fn forget_filled(&mut self, piece: Piece) -> usize {
        let before = self.0.len();
        self.0.retain(|&cell| piece.cells().all(|filled| filled != cell));
        before - self.0.len()
    }

    /// Follows a clear, forgets the cells that have no roof `after` it, and gives how many those were.
    fn forget_opened(&mut self, placed: &Placed, after: &Board) -> usize {
        let before = self.0.len();
        self.follow_clear(placed);
        self.0.retain(|&cell| has_roof(after, cell));
        before - self.0.len()
    }

    fn follow_garbage(&mut self, placed: &Placed) {
        for cell in &mut self.0 {
            cell.y += i32::from(placed.received);
        }
    }

    fn touches(&self, piece: Piece) -> bool {
        let is_beside = |a: Cell, b: Cell| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1;
        piece.cells().any(|cell| self.0.iter().any(|&tracked| is_beside(cell, tracked)))
    }
}

impl Sequel {
    /// Follows the first placement of a line through the rest, which must be of the same round.
    pub fn of(rules: &Rules, line: &[Moment]) -> Self {
        let line = &line[..line.len().min(HORIZON)];
        let first = &line[0];
        let covered = covered_cells(rules, first.well.board(), first.played);
        let mut sequel = Self {
            cleanup: if covered.is_empty() { Cleanup::NothingCovered } else { Cleanup::Free },
            spins: Vec::new(),
            quad: None,
            is_perfect_clear: ends_in_perfect_clear(line),
            is_combo: is_in_combo(line),
            digs: locks(line).take(LONGEST_SKIM).any(|placed| placed.dug > 0),
            clears: first.placed.is_some_and(|placed| placed.lines() > 0),
            is_settled: false,
            is_early: first.well.tally().pieces < PIECES_OF_AN_OPENER,
            cells_covered: covered.len(),
            cells_spun_into: 0,
            covers_a_well: covered
                .iter()
                .any(|&cell| is_only_gap_in_row(rules, first.well.board(), cell)),
        };
        sequel.follow(rules, line, Tracked(covered));
        sequel
    }

    fn follow(&mut self, rules: &Rules, line: &[Moment], mut covered: Tracked) {
        let mut own = Tracked(line[0].played.piece.cells().collect());
        let mut has_burnt = false;
        for (wait, (moment, placed)) in line.iter().zip(locks(line)).enumerate() {
            let touches = wait == 0 || own.touches(placed.piece);
            let filled = covered.forget_filled(placed.piece);
            let opened = covered.forget_opened(&placed, &board_after(rules, moment));
            own.follow_clear(&placed);

            let is_burn = (1..4).contains(&placed.lines()) && placed.spin == Spin::None;
            if is_burn && opened > 0 {
                let cleanup = if wait < LONGEST_SKIM { Cleanup::Skimmed } else { Cleanup::Owed };
                self.cleanup = self.cleanup.max(cleanup);
            }
            has_burnt |= is_burn && wait > 0;
            self.is_settled = has_burnt && wait >= LONGEST_SKIM;
            if !has_burnt {
                let needs_overhang = filled + opened > 0;
                self.note_payoff(Payoff { wait, placed, needs_overhang, touches }, filled);
            }
            covered.follow_garbage(&placed);
            own.follow_garbage(&placed);
        }
        if !covered.0.is_empty() {
            self.cleanup = Cleanup::Owed;
        }
    }

    /// Keeps a lock that is a spin or a quad. It `filled` so many of the covered cells.
    fn note_payoff(&mut self, payoff: Payoff, filled: usize) {
        let lines = payoff.placed.lines();
        if lines > 0 && payoff.placed.spin != Spin::None {
            self.cells_spun_into += filled;
            self.spins.push(payoff);
        }
        if lines >= 4 {
            self.quad.get_or_insert(payoff.wait);
        }
    }

    /// How many pieces later the first full spin of two rows or more came.
    pub fn big_spin(&self) -> Option<usize> {
        let is_big = |spin: &&Payoff| spin.placed.spin == Spin::Full && spin.placed.lines() >= 2;
        Some(self.spins.iter().find(is_big)?.wait)
    }

    /// Whether the placement covers little, in an opener that went on to make its spin.
    pub fn spares_its_opener(&self) -> bool {
        self.is_early && self.cells_covered <= MOST_COVERED_IN_PASSING && self.big_spin().is_some()
    }

    /// The spin that the placement's overhang was for, if all of that overhang came to good.
    pub fn spin_under_overhang(&self) -> Option<&Payoff> {
        if self.cleanup != Cleanup::Free {
            return None;
        }
        self.spins.iter().find(|spin| spin.needs_overhang)
    }

    /// Whether the covered cells were for the most part the very place of a spin of two rows or more.
    pub fn is_made_to_measure(&self) -> bool {
        let is_big = self.spin_under_overhang().is_some_and(|spin| spin.placed.lines() >= 2);
        is_big && 2 * self.cells_spun_into >= self.cells_covered
    }

    /// What the placement turned out to be part of.
    pub fn plan(&self) -> Option<Plan> {
        let shaped =
            self.spins.first().filter(|spin| spin.touches && self.cleanup <= Cleanup::Free);
        let own = self.spins.first().filter(|spin| spin.wait == 0);
        if self.is_perfect_clear {
            Some(Plan::PerfectClear)
        } else if self.covers_a_well && self.spin_under_overhang().is_some() {
            Some(Plan::Donation)
        } else if let Some(Payoff { placed, .. }) = own.or(self.spin_under_overhang()).or(shaped) {
            Some(Plan::Spin { letter: placed.piece.letter(), rows: placed.lines() })
        } else if self.is_combo {
            Some(Plan::Combo)
        } else if self.cleanup == Cleanup::Skimmed && self.digs {
            Some(Plan::Digging)
        } else {
            None
        }
    }
}

fn locks(line: &[Moment]) -> impl Iterator<Item = Placed> {
    line.iter().map_while(|moment| moment.placed)
}

/// Garbage that is cleared on the way was never part of the plan.
fn ends_in_perfect_clear(line: &[Moment]) -> bool {
    let mut undisturbed =
        locks(line).take(LONGEST_PERFECT_CLEAR).take_while(|placed| placed.dug == 0);
    undisturbed.any(|placed| placed.perfect)
}

fn is_in_combo(line: &[Moment]) -> bool {
    let mut run = locks(line).take_while(|placed| placed.lines() > 0);
    run.any(|placed| placed.combo + 1 >= SHORTEST_COMBO)
}

/// The board after a placement, before any garbage enters.
fn board_after(rules: &Rules, moment: &Moment) -> Board {
    let mut stack = Stack::new(moment.well.board().clone());
    stack.place(rules, moment.played.piece, moment.played.spin);
    stack.board().clone()
}

fn has_roof(board: &Board, Cell { x, y }: Cell) -> bool {
    (y..board.height()).any(|y| board.is_solid(Cell { x, y }))
}
