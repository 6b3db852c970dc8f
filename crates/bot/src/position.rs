//! What a player can see, and what they can do with it.

use fangkuai_engine::{Board, Cell, Piece, Placed, Spin, Well};

/// Where a piece locks, and with what spin.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The piece as it locks, in any of the states that have these cells.
    pub piece: Piece,
    /// The spin that it locks with.
    pub spin: Spin,
}

impl Placement {
    /// Whether it is of another piece than the falling one.
    pub fn takes_hold(self, well: &Well) -> bool {
        well.piece().is_some_and(|piece| piece.letter() != self.piece.letter())
    }

    /// Whether any of its columns differs between the board that it was chosen for and the board
    /// as it is now. That happens when garbage rises on a timer, or a partner's piece locks.
    pub fn is_outdated(self, chosen_for: &Board, now: &Board) -> bool {
        let rows = 0..chosen_for.height().max(now.height());
        self.piece.cells().any(|Cell { x, .. }| {
            rows.clone().any(|y| chosen_for.is_solid(Cell { x, y }) != now.is_solid(Cell { x, y }))
        })
    }
}

/// Placements are equal if they have the same letter, cells and spin, whatever their states.
impl PartialEq for Placement {
    fn eq(&self, other: &Self) -> bool {
        self.piece.letter() == other.piece.letter()
            && self.spin == other.spin
            && self.piece.cells().eq(other.piece.cells())
    }
}

impl Eq for Placement {}

/// All that the bot is told of a game. It holds no random state, and no piece beyond the previews.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The locked cells.
    pub board: Board,
    /// The falling piece, and then the previews.
    pub queue: Vec<Piece>,
    /// The piece in hold.
    pub held: Option<Piece>,
    /// Whether hold can be used for the falling piece.
    pub can_hold: bool,
    /// What the piece after the queue may be, each as often as it is likely. Empty if unknown.
    pub bag: Vec<Piece>,
    /// How many locks in a row have cleared something.
    pub streak: u32,
    /// Whether the last clear was a difficult one, so that another would be back-to-back.
    pub difficult: bool,
    /// How many clears in a row have been back-to-back.
    pub back_to_backs: u32,
    /// Rows of garbage that are waiting. Their holes cannot be seen.
    pub incoming: u32,
    /// The level, which decides gravity.
    pub level: u32,
    /// How many pieces have been placed, which tells how far an opener can have got.
    pub pieces: u32,
}

impl Position {
    /// A board and a queue, with an empty hold that may be used and nothing else known.
    pub fn new(board: Board, queue: Vec<Piece>) -> Self {
        Self {
            board,
            queue,
            held: None,
            can_hold: true,
            bag: Vec::new(),
            streak: 0,
            difficult: false,
            back_to_backs: 0,
            incoming: 0,
            level: 1,
            pieces: 0,
        }
    }

    /// What the player of a well can see. There is no position while no piece is falling.
    pub fn of(well: &Well) -> Option<Self> {
        Some(Self {
            board: well.board().clone(),
            queue: [well.piece()?].into_iter().chain(well.previews()).collect(),
            held: well.held(),
            can_hold: well.can_hold(),
            bag: well.bag(),
            streak: well.tally().streak,
            difficult: well.tally().difficult,
            back_to_backs: well.tally().back_to_backs,
            incoming: well.stack().incoming() as u32,
            level: well.level(),
            pieces: well.tally().pieces,
        })
    }

    /// The piece that hold would bring into play, if it can be used and that is known.
    pub fn alternative(&self) -> Option<Piece> {
        if !self.can_hold {
            return None;
        }
        self.held.or(self.queue.get(1).copied())
    }

    /// Makes a placement in the well that this is the position of, with no clock and no check
    /// that any moves lead there, and brings the next piece.
    pub fn play(&self, well: &mut Well, placement: Placement) -> Option<Placed> {
        if self.needs_hold(placement) {
            well.hold();
        }
        let placed = well.lock_unchecked(placement.piece, placement.spin);
        well.spawn();
        placed
    }

    /// Whether a placement is of the piece that hold brings.
    pub(crate) fn needs_hold(&self, placement: Placement) -> bool {
        self.queue.first().is_some_and(|piece| piece.letter() != placement.piece.letter())
    }
}
