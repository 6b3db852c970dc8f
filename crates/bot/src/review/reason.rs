//! Why one placement is worse than another, in terms that can be seen on the board.

use fangkuai_engine::{Cell, Placed, Rules, Spin, Stack};

use crate::{Placement, Position};

/// Each says something that is true of the placement, and less so or not at all of the better one.
/// Cells and columns are those of the board before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It lost the game.
    ToppedOut,
    /// It covered this cell, of a column that was all that two or more rows lacked.
    BlockedWell(Cell),
    /// It covered this empty cell.
    CoveredHole(Cell),
    /// A spin would have cleared so many rows.
    MissedSpin(u32),
    /// So many rows could have been cleared, which is more than it cleared.
    MissedClear(u32),
    /// It added to what lies over this hole, the highest of its column.
    BuriedHole(Cell),
    /// It raised the stack's top to so many rows, two or more over the better one's cells.
    TooHigh(i32),
    /// It left this column three or more rows below both its neighbours.
    DeepGap(i32),
    /// It took hold and cleared nothing, when the falling piece had a better place.
    WastedHold,
    /// It left more steps between the columns.
    Uneven,
    /// It took so many presses more than it had to.
    ExtraKeys(u32),
}

impl Reason {
    /// A name for each kind, in the order of the enum. They stay the same in later releases.
    pub const KINDS: &[&str] = &[
        "topped-out",
        "blocked-well",
        "covered-hole",
        "missed-spin",
        "missed-clear",
        "buried-hole",
        "too-high",
        "deep-gap",
        "wasted-hold",
        "uneven",
        "extra-keys",
    ];

    /// One of [`Reason::KINDS`].
    pub fn kind(self) -> &'static str {
        Self::KINDS[match self {
            Self::ToppedOut => 0,
            Self::BlockedWell(_) => 1,
            Self::CoveredHole(_) => 2,
            Self::MissedSpin(_) => 3,
            Self::MissedClear(_) => 4,
            Self::BuriedHole(_) => 5,
            Self::TooHigh(_) => 6,
            Self::DeepGap(_) => 7,
            Self::WastedHold => 8,
            Self::Uneven => 9,
            Self::ExtraKeys(_) => 10,
        }]
    }

    /// The empty cell that it is about, if any.
    pub fn hole(self) -> Option<Cell> {
        match self {
            Self::BlockedWell(cell) | Self::CoveredHole(cell) | Self::BuriedHole(cell) => {
                Some(cell)
            }
            _ => None,
        }
    }
}

/// What a placement does to a board, leaving garbage aside.
struct Effect {
    placed: Placed,
    /// Its cells that do not clear.
    left: Vec<Cell>,
    /// Open cells that those cover, the highest first.
    covered: Vec<Cell>,
    heights: Vec<i32>,
    holds: bool,
}

impl Effect {
    fn new(rules: &Rules, position: &Position, before: &[i32], placement: Placement) -> Self {
        let (mut stack, piece) = (Stack::new(position.board.clone()), placement.piece);
        let placed = stack.place(rules, piece, placement.spin);
        let left: Vec<Cell> =
            piece.cells().filter(|cell| placed.rows().all(|y| y != cell.y)).collect();
        let under = |&Cell { x, y }| (height_at(before, x)..y).map(move |y| Cell { x, y });
        let mut covered: Vec<Cell> = left
            .iter()
            .flat_map(under)
            .filter(|&cell| piece.cells().all(|own| own != cell))
            .collect();
        covered.sort_by_key(|cell| (-cell.y, cell.x));
        covered.dedup();
        Self {
            placed,
            left,
            covered,
            heights: stack.board().heights(),
            holds: position.needs_hold(placement),
        }
    }

    fn top(&self) -> i32 {
        self.left.iter().map(|cell| cell.y + 1 - self.placed.lines() as i32).max().unwrap_or(0)
    }

    fn steps(&self) -> i32 {
        self.heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
    }
}

/// The walls have no top.
fn height_at(heights: &[i32], x: i32) -> i32 {
    usize::try_from(x).ok().and_then(|x| heights.get(x).copied()).unwrap_or(i32::MAX)
}

fn deep_gaps(heights: &[i32]) -> Vec<i32> {
    let beside = |x| height_at(heights, x);
    (0..heights.len() as i32)
        .filter(|&x| beside(x - 1).min(beside(x + 1)) - beside(x) >= 3)
        .collect()
}

/// How many open cells a placement covers. One that is shut in on both sides counts twice.
pub(super) fn tucks(rules: &Rules, position: &Position, placement: Placement) -> u32 {
    let before = position.board.heights();
    let is_shut = |x: i32, y| {
        let is_under = |cell: Cell| cell.x == x && cell.y >= y;
        placement.piece.cells().any(is_under) || height_at(&before, x) > y
    };
    let covered = Effect::new(rules, position, &before, placement).covered;
    covered.iter().map(|&Cell { x, y }| 1 + u32::from(is_shut(x - 1, y) && is_shut(x + 1, y))).sum()
}

/// Every reason that holds between two placements, each with its rank: the plainest is 0.
pub(super) fn between(
    rules: &Rules,
    position: &Position,
    played: Placement,
    better: Placement,
) -> Vec<(usize, Reason)> {
    let (board, before) = (&position.board, position.board.heights());
    let [ours, theirs] = [played, better].map(|own| Effect::new(rules, position, &before, own));
    let covers_more = ours.covered.len() > theirs.covered.len();

    let is_ready = |&&Cell { x, y }: &&Cell| {
        (0..before.len() as i32).all(|other| other == x || board.is_solid(Cell { x: other, y }))
    };
    let ready: Vec<Cell> = ours.covered.iter().filter(is_ready).copied().collect();
    let well = ready
        .first()
        .filter(|cell| ready.len() >= 2 && theirs.covered.iter().all(|own| own.x != cell.x));

    let hole_in = |x: i32| {
        (0..before[x as usize]).rev().map(|y| Cell { x, y }).find(|&cell| !board.is_solid(cell))
    };
    let highest_hole = (0..before.len() as i32).filter_map(hole_in).max_by_key(|cell| cell.y);
    let over = |effect: &Effect, hole: Cell| {
        effect.left.iter().filter(|cell| cell.x == hole.x && cell.y > hole.y).count()
    };

    let (lines, gaps, old_gaps) =
        (theirs.placed.lines(), deep_gaps(&ours.heights), deep_gaps(&before));
    let new_gap = gaps
        .iter()
        .find(|x| !old_gaps.contains(x))
        .filter(|_| gaps.len() > deep_gaps(&theirs.heights).len());
    let is_peak = ours.top() > before.iter().copied().max().unwrap_or(0)
        && Some(&ours.top()) == ours.heights.iter().max();
    let is_spin = |effect: &Effect| effect.placed.spin == Spin::Full && effect.placed.lines() > 0;
    let is_tidy = theirs.covered.len() <= ours.covered.len();

    let reasons = [
        (ours.placed.lost && !theirs.placed.lost).then_some(Reason::ToppedOut),
        (lines >= 4 && lines > ours.placed.lines()).then_some(Reason::MissedClear(lines)),
        well.copied().map(Reason::BlockedWell),
        ours.covered.first().copied().filter(|_| covers_more).map(Reason::CoveredHole),
        (is_spin(&theirs) && !is_spin(&ours)).then_some(Reason::MissedSpin(lines)),
        (lines > ours.placed.lines() && is_tidy).then_some(Reason::MissedClear(lines)),
        highest_hole
            .filter(|&hole| is_tidy && over(&ours, hole) > 0 && over(&theirs, hole) == 0)
            .map(Reason::BuriedHole),
        new_gap.copied().filter(|_| is_tidy).map(Reason::DeepGap),
        (is_peak && is_tidy && ours.top() >= theirs.top() + 2)
            .then_some(Reason::TooHigh(ours.top())),
        (ours.holds && !theirs.holds && is_tidy && ours.placed.lines() == 0)
            .then_some(Reason::WastedHold),
        (ours.steps() >= theirs.steps() + 2 && is_tidy).then_some(Reason::Uneven),
    ];
    reasons.into_iter().enumerate().filter_map(|(rank, reason)| Some((rank, reason?))).collect()
}

#[cfg(test)]
mod tests {
    use fangkuai_engine::{Board, RuleSet};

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
        between(&rules, &position, played, better).first().map(|found| found.1)
    }

    #[test]
    fn each_reason_is_given_where_the_board_shows_it() {
        use Reason::*;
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
