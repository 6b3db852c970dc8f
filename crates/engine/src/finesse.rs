//! Finesse: placing each piece with the fewest presses.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::rules::{Kind, SpawnState};
use crate::{Board, Button, Cell, Piece, Rules, Side, Spin, Turn};

/// How a player has worked the buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Technique {
    /// Presses of any button.
    pub keys: u32,
    /// Pieces whose place was low enough to reach freely, and could be reached by a straight drop.
    pub judged: u32,
    /// Those of them that took no more presses than they had to.
    pub clean: u32,
    /// All the presses too many.
    pub faults: u32,
}

impl Technique {
    pub(crate) fn count_key(&mut self) {
        self.keys = self.keys.saturating_add(1);
    }

    pub(crate) fn count_judged_piece(&mut self, faults: u32) {
        self.judged = self.judged.saturating_add(1);
        self.faults = self.faults.saturating_add(faults);
        if faults == 0 {
            self.clean = self.clean.saturating_add(1);
        }
    }
}

/// The presses that the falling piece has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    cost: u32,
    /// Whether each side has been paid for. One held over from the last piece has not.
    paid: [bool; 2],
    /// Whether the piece has come down a row, by gravity or a soft drop.
    pub has_fallen: bool,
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

    /// For a piece that is about to lock. Absent if it is not judged, which depends on its place
    /// and never on whether Down was pressed: a soft drop is no excuse where a hard drop would do.
    pub fn faults(self, rules: &Rules, board: &Board, piece: Piece, spin: Spin) -> Option<u32> {
        let place = (piece.kind, outline(piece));
        let mut fewest = *rules.fewest_presses.as_ref()?.0.get(&place)?;
        let is_covered = |Cell { x, y }| (y..board.height()).any(|y| board.is_solid(Cell { x, y }));
        let is_high = |cell: Cell| cell.y >= i32::from(rules.height()) - 2;
        // A drop takes a spin away, so the piece had to come down before its last turn.
        let is_spun_in = spin != Spin::None && self.has_fallen;
        if is_spun_in || piece.cells().any(|cell| is_high(cell) || is_covered(cell)) {
            return None;
        }
        // A stack that reaches the new piece can lengthen the way, or leave only one underneath.
        let kind = rules.kind(piece);
        let spawn = kind.spawns[0];
        let reach = i32::from(spawn.shape.width().max(spawn.shape.height()));
        if self.cost > fewest && board.height() > spawn.corner.y - reach {
            fewest = fewest.max(*presses_from_above(kind, board).get(&place)?);
        }
        Some(self.cost.saturating_sub(fewest))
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
    /// The presses that each place takes on an empty field.
    pub fn new(rules: &Rules) -> Option<Self> {
        let turns_freely = [Button::Rotate, Button::RotateBack, Button::HardDrop];
        let applies = turns_freely.into_iter().all(|button| rules.has(button))
            && (rules.controls.auto_shift && rules.frames.is_none())
            && rules.spawn_state == SpawnState::First;
        let board = applies.then(|| Board::new(rules))?;
        Some(Self(rules.pieces.iter().flat_map(|kind| presses_from_above(kind, &board)).collect()))
    }
}

/// Searches taps, slides and quarter turns, with no move down.
fn presses_from_above(kind: &Kind, board: &Board) -> BTreeMap<(u8, Outline), u32> {
    let mut fewest = BTreeMap::new();
    let mut open = VecDeque::from([(kind.spawns[0], 0)]);
    let mut seen = BTreeSet::new();
    while let Some((piece, presses)) = open.pop_front() {
        if !board.fits(piece) || !seen.insert((piece.state, piece.corner.x)) {
            continue;
        }
        fewest.entry((piece.kind, outline(piece))).or_insert(presses);
        let slid = |step| {
            let path = (1..).map(|columns| piece.moved(step * columns, 0));
            path.take_while(|&piece| board.fits(piece)).last()
        };
        let turned = |turn| Some(kind.turn_on(board, piece, turn)?.0);
        let taps = [piece.moved(-1, 0), piece.moved(1, 0)].map(Some);
        let others = [slid(-1), slid(1), turned(Turn::Forward), turned(Turn::Back)];
        open.extend(taps.into_iter().chain(others).flatten().map(|next| (next, presses + 1)));
    }
    fewest
}
