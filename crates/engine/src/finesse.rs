//! Finesse: placing each piece with the fewest presses.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::rules::SpawnState;
use crate::{Board, Button, Cell, Piece, Rules, Side, Turn};

/// How a player has worked the buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Technique {
    /// Presses of any button.
    pub keys: u32,
    /// Pieces that were dropped straight into a place low enough to reach freely.
    pub judged: u32,
    /// Those of them that took no more presses than they had to.
    pub clean: u32,
    /// All the presses too many.
    pub faults: u32,
}

/// The presses that the falling piece has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    cost: u32,
    /// Whether each side has been paid for. One held over from the last piece has not.
    paid: [bool; 2],
    pub soft_dropped: bool,
}

impl Effort {
    pub fn pressed(&mut self, side: Side) {
        self.paid[side as usize] = true;
        self.cost = self.cost.saturating_add(1);
    }

    pub fn shifted(&mut self, side: Side) {
        if !self.paid[side as usize] {
            self.pressed(side);
        }
    }

    pub fn turned(&mut self, turn: Turn) {
        self.cost = self.cost.saturating_add(if turn == Turn::Flip { 2 } else { 1 });
    }

    /// For a piece that is about to lock. Absent if it is not judged.
    pub fn faults(self, rules: &Rules, board: &Board, piece: Piece) -> Option<u32> {
        let fewest = rules.fewest_presses.as_ref()?.0.get(&(piece.kind, outline(piece)))?;
        let is_covered = |Cell { x, y }| (y..board.height()).any(|y| board.is_solid(Cell { x, y }));
        let is_high = |cell: Cell| cell.y >= i32::from(rules.height()) - 2;
        let excused = self.soft_dropped || piece.cells().any(|c| is_high(c) || is_covered(c));
        (!excused).then(|| self.cost.saturating_sub(*fewest))
    }
}

/// A piece's leftmost column and its cells, whatever its state or height.
type Outline = (i32, u64);

fn outline(piece: Piece) -> Outline {
    let (left, bottom) = (piece.cells().map(|cell| cell.x).min().unwrap_or(0), piece.lowest_y());
    (left, piece.cells().fold(0, |bits, Cell { x, y }| bits | 1 << ((y - bottom) * 8 + x - left)))
}

/// By kind and outline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FewestPresses(BTreeMap<(u8, Outline), u32>);

impl FewestPresses {
    /// Searches taps, slides to the wall and quarter turns, on an empty field.
    pub fn new(rules: &Rules) -> Option<Self> {
        let turns_freely = [Button::Rotate, Button::RotateBack, Button::HardDrop];
        let applies = turns_freely.into_iter().all(|button| rules.has(button))
            && (rules.controls.auto_shift && rules.frames.is_none())
            && rules.spawn_state == SpawnState::First;
        let (board, mut fewest) = (applies.then(|| Board::new(rules))?, BTreeMap::new());
        for kind in &rules.pieces {
            let (mut open, mut seen) = (VecDeque::from([(kind.spawns[0], 0)]), BTreeSet::new());
            while let Some((piece, presses)) = open.pop_front() {
                if !board.fits(piece) || !seen.insert((piece.state, piece.corner.x)) {
                    continue;
                }
                fewest.entry((piece.kind, outline(piece))).or_insert(presses);
                let slid = |step| {
                    let path = (1..).map(|columns| piece.moved(step * columns, 0));
                    path.take_while(|&piece| board.fits(piece)).last()
                };
                let turned = |turn| Some(kind.turn_on(&board, piece, turn)?.0);
                let taps = [piece.moved(-1, 0), piece.moved(1, 0)].map(Some);
                let others = [slid(-1), slid(1), turned(Turn::Forward), turned(Turn::Back)];
                open.extend(
                    taps.into_iter().chain(others).flatten().map(|next| (next, presses + 1)),
                );
            }
        }
        Some(Self(fewest))
    }
}
