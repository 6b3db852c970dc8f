//! A board part of the way through, and whether its goal is met or can still be.

use fangkuai_bot::Placement;
use fangkuai_engine::{Cell, Ending, Piece, Placed, Spin, Well};

use super::Task;
use super::drawing::RowShift;
use super::goal::Aim;
use super::stack_shape::{cells_left, highest_step, row_gaps};

#[derive(Clone)]
pub struct TaskState {
    pub well: Well,
    /// What the last piece did.
    pub last: Option<Placed>,
    pub rows: RowShift,
    /// The place in the drawn solution of the last piece, if it has one.
    pub last_as_drawn: Option<usize>,
    feats: Feats,
}

/// What the pieces have done so far, beside what the engine tallies.
#[derive(Clone, Copy, Default)]
struct Feats {
    pieces_as_drawn: u32,
    largest_spin: u32,
    largest_clear: u32,
    rows_dug: u32,
    longest_combo: u32,
    back_to_backs: u32,
    attack: u32,
    has_emptied_the_field: bool,
}

impl Feats {
    fn count(&mut self, placed: &Placed) {
        if placed.spin == Spin::Full {
            self.largest_spin = self.largest_spin.max(placed.lines());
        }
        if placed.lines() > 0 {
            self.longest_combo = self.longest_combo.max(placed.combo + 1);
        }
        self.largest_clear = self.largest_clear.max(placed.lines());
        self.rows_dug += u32::from(placed.dug);
        self.back_to_backs += u32::from(placed.back_to_back);
        self.attack += u32::from(placed.attack);
        self.has_emptied_the_field |= placed.perfect;
    }
}

impl TaskState {
    pub fn start(task: &Task) -> Self {
        Self {
            well: task.start.clone(),
            last: None,
            rows: RowShift::default(),
            last_as_drawn: None,
            feats: Feats::default(),
        }
    }

    pub fn after_hold(&self) -> Self {
        let mut next = self.clone();
        next.well.hold();
        next.bring_back_held_piece();
        next
    }

    /// A placement of another piece than the falling one takes hold first.
    pub fn after(&self, placement: Placement, task: &Task) -> Self {
        let mut next = self.clone();
        if placement.takes_hold(&next.well) {
            next.well.hold();
        }
        let Some(placed) = next.well.lock_unchecked(placement.piece, placement.spin) else {
            return next;
        };
        next.well.spawn();
        next.bring_back_held_piece();

        next.last = Some(placed);
        next.last_as_drawn = task.drawing.place_of(placement.piece, self.rows);
        next.feats.pieces_as_drawn += u32::from(next.last_as_drawn.is_some());
        next.feats.count(&placed);
        next.rows.follow(&placed);
        next
    }

    /// Once the queue is empty there is nothing to swap the held piece for, so it comes by itself.
    fn bring_back_held_piece(&mut self) {
        if self.well.ending() == Some(Ending::OutOfPieces)
            && let Some(held) = self.well.held()
        {
            self.well.set_pieces(&[held], None);
        }
    }

    pub fn pieces_left(&self) -> impl Iterator<Item = Piece> {
        self.well.piece().into_iter().chain(self.well.held()).chain(self.well.queue())
    }

    /// Whether the last piece cleared rows or let garbage in, so that places from before it are no longer true.
    pub fn have_rows_moved(&self) -> bool {
        self.last.is_some_and(|placed| placed.lines() > 0 || placed.received > 0)
    }

    /// The cells that are left of the last piece.
    pub fn last_cells(&self) -> Vec<Cell> {
        self.last.as_ref().map(cells_left).unwrap_or_default()
    }

    /// The figure that an aim with a number compares with it. Other aims have 0.
    pub fn reached(&self, aim: Aim, task: &Task) -> u32 {
        match aim {
            Aim::Spin(_) => self.feats.largest_spin,
            Aim::Clear(_) => self.feats.largest_clear,
            Aim::Lines(_) => self.well.tally().lines,
            Aim::Dig(_) => self.feats.rows_dug,
            Aim::Combo(_) => self.feats.longest_combo,
            Aim::BackToBack(_) => self.feats.back_to_backs,
            Aim::Attack(_) => self.feats.attack,
            Aim::Height(_) => self.well.board().height() as u32 + self.waiting_rows(),
            Aim::Step(_) => highest_step(self.well.board(), task.goal.well()).rows,
            Aim::Outline | Aim::Cancel | Aim::PerfectClear | Aim::EveryPiece => 0,
        }
    }

    fn waiting_rows(&self) -> u32 {
        self.well.stack().incoming() as u32
    }

    pub fn meets(&self, aim: Aim, task: &Task) -> bool {
        match aim {
            Aim::Spin(least)
            | Aim::Clear(least)
            | Aim::Lines(least)
            | Aim::Dig(least)
            | Aim::Combo(least)
            | Aim::BackToBack(least)
            | Aim::Attack(least) => self.reached(aim, task) >= least,
            Aim::Height(most) | Aim::Step(most) => self.reached(aim, task) <= most,
            Aim::Outline => self.feats.pieces_as_drawn as usize == task.drawing.0.len(),
            Aim::Cancel => self.waiting_rows() == 0,
            Aim::PerfectClear => self.feats.has_emptied_the_field,
            Aim::EveryPiece => self.pieces_left().next().is_none(),
        }
    }

    pub fn first_unmet_aim(&self, task: &Task) -> Option<Aim> {
        task.goal.aims.iter().copied().find(|&aim| !self.meets(aim, task))
    }

    /// False only if counting shows that the pieces which are left cannot meet the goal.
    pub fn may_still_succeed(&self, task: &Task) -> bool {
        let is_within_reach = |&aim: &Aim| self.meets(aim, task) || self.may_reach(aim, task);
        self.well.piece().is_some() && task.goal.aims.iter().all(is_within_reach)
    }

    fn may_reach(&self, aim: Aim, task: &Task) -> bool {
        let reached = self.reached(aim, task);
        let streak = self.well.tally().streak;
        match aim {
            Aim::Spin(rows) => self.has_a_t_left() && self.may_clear(rows, false),
            Aim::Clear(rows) => self.may_clear(rows, false),
            Aim::Lines(rows) | Aim::BackToBack(rows) => self.may_clear(rows - reached, false),
            Aim::Dig(rows) => self.may_clear(rows - reached, true),
            Aim::Combo(clears) => {
                streak + self.pieces_left().count() as u32 >= clears
                    && self.may_clear(clears - streak, false)
            }
            Aim::Attack(_) | Aim::Cancel => self.may_clear(1, false),
            Aim::PerfectClear => self.may_clear(self.well.board().height() as u32, false),
            Aim::Height(rows) => {
                self.may_clear((self.well.board().height() as u32).saturating_sub(rows), false)
            }
            Aim::Outline | Aim::EveryPiece | Aim::Step(_) => true,
        }
    }

    pub(super) fn has_a_t_left(&self) -> bool {
        self.pieces_left().any(|piece| piece.letter() == 'T')
    }

    /// Whether the pieces that are left have enough cells to fill so many of the fullest rows.
    fn may_clear(&self, rows: u32, only_garbage: bool) -> bool {
        // Where groups fall, a row can also be filled by cells that are on the field already.
        if !self.well.rules().keeps_cells_in_rows() {
            return true;
        }
        let width = self.well.rules().width();
        let mut gaps = Vec::new();
        for gap in row_gaps(self.well.board(), width) {
            if gap.has_garbage || !only_garbage {
                gaps.push(gap.empty_cells);
            }
        }
        gaps.extend(std::iter::repeat_n(1, self.waiting_rows() as usize));
        gaps.sort_unstable();
        // Any further rows must be built from nothing.
        gaps.resize(rows as usize, width.into());

        let cells_left: usize = self.pieces_left().map(|piece| piece.cells().count()).sum();
        gaps.iter().sum::<u32>() as usize <= cells_left
    }
}
