//! Finding the reasons why one placement is worse than another.

use fangkuai_engine::{Board, Cell, Clear, Placed, Reward, Rules, Spin, Stack};

use super::reason::Reason;
use crate::position::{Placement, Position};

/// A reason, with its place in the order in which reasons are given. The plainest has rank 0.
#[derive(Clone, Copy)]
pub(super) struct RankedReason {
    pub rank: usize,
    pub reason: Reason,
}

/// Every reason that holds between two placements, the plainest first.
pub(super) fn reasons_between(
    rules: &Rules,
    position: &Position,
    played: Placement,
    better: Placement,
) -> Vec<RankedReason> {
    let heights = position.board.heights();
    let comparison = Comparison {
        rules,
        position,
        played: Effect::new(rules, position, played),
        better: Effect::new(rules, position, better),
        heights,
    };
    let mut by_rank = vec![
        comparison.topped_out(),
        comparison.kept_surge(),
        comparison.missed_cancel(),
        comparison.missed_quad(),
        comparison.missed_chain(),
        comparison.covered_garbage(),
        comparison.blocked_well(),
        comparison.covered_hole(),
        comparison.missed_spin(),
    ];
    // A lesser fault is no reason to prefer a placement that covers more cells.
    if comparison.better.covered.len() <= comparison.played.covered.len() {
        by_rank.extend([
            comparison.broke_chain(),
            comparison.missed_dig(),
            comparison.missed_clear(),
            comparison.buried_hole(),
            comparison.deep_gap(),
            comparison.too_high(),
            comparison.wasted_hold(),
            comparison.uneven(),
        ]);
    }
    let mut reasons = Vec::new();
    for (rank, reason) in by_rank.into_iter().enumerate() {
        if let Some(reason) = reason {
            reasons.push(RankedReason { rank, reason });
        }
    }
    reasons
}

/// How many open cells a placement covers. One that is shut in on both sides counts twice.
pub(super) fn tucks_left(rules: &Rules, position: &Position, placement: Placement) -> u32 {
    let heights = position.board.heights();
    let is_shut = |x: i32, y: i32| {
        let is_under_piece = placement.piece.cells().any(|cell| cell.x == x && cell.y >= y);
        is_under_piece || height_at(&heights, x) > y
    };
    let mut tucks = 0;
    for Cell { x, y } in covered_cells(rules, &position.board, placement) {
        tucks += if is_shut(x - 1, y) && is_shut(x + 1, y) { 2 } else { 1 };
    }
    tucks
}

/// The piece's cells that do not clear, where they were before the clear.
fn remaining_cells(placed: &Placed) -> Vec<Cell> {
    placed.piece.cells().filter(|cell| placed.rows().all(|y| y != cell.y)).collect()
}

/// The open cells that a placement leaves covered, the highest first, where they were before it.
pub(super) fn covered_cells(rules: &Rules, board: &Board, placement: Placement) -> Vec<Cell> {
    let heights = board.heights();
    let placed = Stack::new(board.clone()).place(rules, placement.piece, placement.spin);
    let mut covered = Vec::new();
    // After a clear, a cascade lets the piece's cells fall into whatever they covered.
    if placed.lines() > 0 && rules.mechanics().cascades {
        return covered;
    }
    for Cell { x, y: roof } in remaining_cells(&placed) {
        for y in height_at(&heights, x)..roof {
            let below = Cell { x, y };
            if placement.piece.cells().all(|cell| cell != below) {
                covered.push(below);
            }
        }
    }
    covered.sort_by_key(|cell| (-cell.y, cell.x));
    covered.dedup();
    covered
}

pub(super) fn is_only_gap_in_row(rules: &Rules, board: &Board, gap: Cell) -> bool {
    let mut columns = 0..i32::from(rules.width());
    columns.all(|x| x == gap.x || board.is_solid(Cell { x, y: gap.y }))
}

/// Whether the stack and its waiting garbage fill three quarters of the field.
pub(super) fn is_in_danger(rules: &Rules, position: &Position) -> bool {
    let height = position.board.height().saturating_add_unsigned(position.incoming);
    height >= i32::from(rules.height()) * 3 / 4
}

/// What a placement does to a board, leaving garbage aside.
struct Effect {
    placed: Placed,
    reward: Reward,
    remaining: Vec<Cell>,
    covered: Vec<Cell>,
    /// The heights of the columns afterwards.
    heights: Vec<i32>,
    takes_hold: bool,
}

impl Effect {
    fn new(rules: &Rules, position: &Position, placement: Placement) -> Self {
        let mut stack = Stack::new(position.board.clone());
        let placed = stack.place(rules, placement.piece, placement.spin);
        let mut clear = Clear::of(placed.lines() as u8, placed.spin);
        clear.perfect = placed.perfect;
        clear.digs = placed.dug > 0;
        clear.streak = position.streak;
        clear.after_difficult = position.difficult;
        Self {
            placed,
            reward: rules.reward(placement.piece, clear),
            remaining: remaining_cells(&placed),
            covered: covered_cells(rules, &position.board, placement),
            heights: stack.board().heights(),
            takes_hold: position.needs_hold(placement),
        }
    }

    /// Whether it is a plain clear, which ends any chain of back-to-backs.
    fn is_burn(&self) -> bool {
        self.lines() > 0 && !self.reward.difficult
    }

    fn lines(&self) -> u32 {
        self.placed.lines()
    }

    fn clears_with_a_spin(&self) -> bool {
        self.placed.spin == Spin::Full && self.lines() > 0
    }

    /// The height of what is left of the piece, once rows have cleared.
    fn top(&self) -> i32 {
        self.remaining.iter().map(|cell| cell.y + 1 - self.lines() as i32).max().unwrap_or(0)
    }

    /// The sum of the steps between neighbouring columns.
    fn steps(&self) -> i32 {
        self.heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
    }

    fn adds_cells_over(&self, hole: Cell) -> bool {
        self.remaining.iter().any(|cell| cell.x == hole.x && cell.y > hole.y)
    }
}

/// Two placements on one board. Each method gives one [`Reason`], if that holds between them.
struct Comparison<'a> {
    rules: &'a Rules,
    position: &'a Position,
    /// The heights of the columns before either placement.
    heights: Vec<i32>,
    played: Effect,
    better: Effect,
}

impl Comparison<'_> {
    fn topped_out(&self) -> Option<Reason> {
        (self.played.placed.lost && !self.better.placed.lost).then_some(Reason::ToppedOut)
    }

    fn kept_surge(&self) -> Option<Reason> {
        let charge = self.rules.surge(self.position.back_to_backs).filter(|&rows| rows > 0)?;
        let is_kept = self.better.is_burn() && self.played.lines() == 0;
        (is_kept && is_in_danger(self.rules, self.position)).then_some(Reason::KeptSurge(charge))
    }

    fn missed_cancel(&self) -> Option<Reason> {
        let rows = self.position.incoming.min(self.better.reward.attack.into());
        let is_missed = rows >= 2 && self.played.lines() == 0 && self.rules.mechanics().cancels;
        (is_missed && is_in_danger(self.rules, self.position)).then_some(Reason::MissedCancel(rows))
    }

    fn broke_chain(&self) -> Option<Reason> {
        let chain = self.position.back_to_backs;
        let is_broken = chain >= 2 && self.played.is_burn() && !self.better.is_burn();
        let is_calm = self.position.incoming == 0
            && self.played.placed.dug == 0
            && self.position.board.height() <= i32::from(self.rules.height()) / 2;
        (is_broken && is_calm).then_some(Reason::BrokeChain(chain))
    }

    fn missed_dig(&self) -> Option<Reason> {
        let rows = self.better.placed.dug;
        let is_high = self.position.board.height() > i32::from(self.rules.height()) / 2;
        let is_pressed = self.rules.has_opponent() || self.rules.mechanics().rises;
        let is_missed = rows > 0 && self.played.placed.dug == 0 && is_pressed;
        (is_missed && is_high).then_some(Reason::MissedDig(rows.into()))
    }

    /// Garbage lies at the bottom, so a cell below its top is in one of its rows.
    fn covered_garbage(&self) -> Option<Reason> {
        let top = self.position.board.garbage_rows() as i32;
        let is_hole = |cell: &&Cell| {
            cell.y < top && is_only_gap_in_row(self.rules, &self.position.board, **cell)
        };
        let &hole = self.played.covered.iter().find(is_hole)?;
        let mechanics = self.rules.mechanics();
        let is_contested = self.rules.has_opponent() || mechanics.has_rubble || mechanics.rises;
        let better_leaves_it_open = self.better.covered.iter().all(|cell| cell.x != hole.x);
        (is_contested && better_leaves_it_open).then_some(Reason::CoveredGarbage(hole))
    }

    fn missed_chain(&self) -> Option<Reason> {
        let clears = self.better.placed.chain;
        (clears > self.played.placed.chain).then_some(Reason::MissedChain(u32::from(clears) + 1))
    }

    fn missed_quad(&self) -> Option<Reason> {
        if self.better.lines() >= 4 { self.missed_clear() } else { None }
    }

    fn blocked_well(&self) -> Option<Reason> {
        let covered = self.played.covered.iter().copied();
        let in_a_well: Vec<Cell> = covered
            .filter(|&cell| is_only_gap_in_row(self.rules, &self.position.board, cell))
            .collect();
        let [highest, _, ..] = in_a_well[..] else { return None };
        let better_leaves_it_open = self.better.covered.iter().all(|cell| cell.x != highest.x);
        better_leaves_it_open.then_some(Reason::BlockedWell(highest))
    }

    fn covered_hole(&self) -> Option<Reason> {
        let &highest = self.played.covered.first()?;
        let covers_more = self.played.covered.len() > self.better.covered.len();
        covers_more.then_some(Reason::CoveredHole(highest))
    }

    fn missed_spin(&self) -> Option<Reason> {
        let is_missed = self.better.clears_with_a_spin() && !self.played.clears_with_a_spin();
        is_missed.then_some(Reason::MissedSpin(self.better.lines()))
    }

    fn missed_clear(&self) -> Option<Reason> {
        let lines = self.better.lines();
        (lines > self.played.lines()).then_some(Reason::MissedClear(lines))
    }

    fn buried_hole(&self) -> Option<Reason> {
        let holes = (0..self.heights.len() as i32).filter_map(|x| self.highest_hole_in(x));
        let hole = holes.max_by_key(|cell| cell.y)?;
        let is_buried = self.played.adds_cells_over(hole) && !self.better.adds_cells_over(hole);
        is_buried.then_some(Reason::BuriedHole(hole))
    }

    fn deep_gap(&self) -> Option<Reason> {
        let gaps = deep_gaps(&self.played.heights);
        if gaps.len() <= deep_gaps(&self.better.heights).len() {
            return None;
        }
        let old_gaps = deep_gaps(&self.heights);
        gaps.into_iter().find(|x| !old_gaps.contains(x)).map(Reason::DeepGap)
    }

    fn too_high(&self) -> Option<Reason> {
        let top = self.played.top();
        let old_peak = self.heights.iter().copied().max().unwrap_or(0);
        let is_new_peak = top > old_peak && self.played.heights.iter().max() == Some(&top);
        (is_new_peak && top >= self.better.top() + 2).then_some(Reason::TooHigh(top))
    }

    fn wasted_hold(&self) -> Option<Reason> {
        let is_needless = self.played.takes_hold && !self.better.takes_hold;
        (is_needless && self.played.lines() == 0).then_some(Reason::WastedHold)
    }

    fn uneven(&self) -> Option<Reason> {
        (self.played.steps() >= self.better.steps() + 2).then_some(Reason::Uneven)
    }

    fn highest_hole_in(&self, x: i32) -> Option<Cell> {
        let mut downwards = (0..self.heights[x as usize]).rev().map(|y| Cell { x, y });
        downwards.find(|&cell| !self.position.board.is_solid(cell))
    }
}

/// The height of a column. The walls have no top.
fn height_at(heights: &[i32], x: i32) -> i32 {
    let height = usize::try_from(x).ok().and_then(|x| heights.get(x));
    height.copied().unwrap_or(i32::MAX)
}

/// The columns that are three or more rows below both their neighbours.
fn deep_gaps(heights: &[i32]) -> Vec<i32> {
    let depth = |x: i32| {
        let rim = height_at(heights, x - 1).min(height_at(heights, x + 1));
        rim - height_at(heights, x)
    };
    (0..heights.len() as i32).filter(|&x| depth(x) >= 3).collect()
}

#[cfg(test)]
mod tests {
    use fangkuai_engine::RuleSet;

    use super::*;

    /// The plainest reason. Each placement is a letter, a state and a leftmost column, dropped.
    fn reason(
        rows: &[&str],
        played: (char, usize, i32),
        better: (char, usize, i32),
    ) -> Option<Reason> {
        let rules = RuleSet::built_in("modern").unwrap().rules().clone();
        let queue = [better.0, played.0].map(|letter| rules.spawn(letter, 0).unwrap());
        let position = Position::new(Board::from_rows(&rules, rows).unwrap(), queue.into());
        let [played, better] = [played, better].map(|(letter, state, x)| {
            let piece = rules.spawn(letter, state).unwrap();
            let piece = piece.moved(x - piece.cells().map(|cell| cell.x).min().unwrap(), 4);
            Placement { piece: position.board.landing(piece), spin: Spin::None }
        });
        reasons_between(&rules, &position, played, better).first().map(|found| found.reason)
    }

    #[test]
    fn each_reason_is_given_where_the_board_shows_it() {
        use Reason::{
            BlockedWell, BuriedHole, CoveredHole, DeepGap, MissedClear, TooHigh, ToppedOut, Uneven,
            WastedHold,
        };
        let cell = |x, y| Cell { x, y };
        assert_eq!(reason(&["GG........"; 20], ('O', 0, 0), ('O', 0, 4)), Some(ToppedOut));
        assert_eq!(
            reason(&["GGGGGGGGG."; 3], ('O', 0, 8), ('O', 0, 0)),
            Some(BlockedWell(cell(9, 2)))
        );
        assert_eq!(
            reason(&["GGGG.GG..."], ('O', 0, 4), ('O', 0, 8)),
            Some(CoveredHole(cell(4, 0)))
        );
        assert_eq!(reason(&["GGGGGGGGG."; 4], ('I', 0, 0), ('I', 1, 9)), Some(MissedClear(4)));
        assert_eq!(
            reason(&["GGGGGG....", "G.GGGGGGGG"], ('O', 0, 0), ('O', 0, 6)),
            Some(BuriedHole(cell(1, 0)))
        );
        assert_eq!(reason(&[], ('I', 1, 1), ('I', 0, 0)), Some(DeepGap(0)));
        assert_eq!(reason(&["....GG...."; 2], ('O', 0, 4), ('O', 0, 0)), Some(TooHigh(4)));
        assert_eq!(reason(&["GG........"; 2], ('I', 0, 2), ('O', 0, 2)), Some(WastedHold));
        assert_eq!(reason(&[], ('O', 0, 4), ('O', 0, 0)), Some(Uneven));
    }

    #[test]
    fn what_both_do_or_a_clear_undoes_is_no_reason() {
        assert_eq!(reason(&[], ('S', 0, 0), ('S', 0, 7)), None);
        assert_eq!(reason(&["GGG....GGG", "GGGG.GGGGG"], ('I', 0, 3), ('I', 0, 3)), None);
        assert_eq!(reason(&["GGG....GGG", "GGGG.GGG.G"], ('I', 0, 3), ('I', 1, 0)), None);
    }
}
