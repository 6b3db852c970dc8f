//! Kinds of piece: their states, kicks and spawn positions.

use serde::Deserialize;

use crate::piece::{Cell, Piece, Turn};

/// The offsets that one turn tries, in order, each as columns right and rows up.
pub(crate) type KickOffsets = Vec<[i8; 2]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PieceKind {
    /// The piece in each state, where that state would spawn.
    pub spawns: Vec<Piece>,
    /// How many of this kind a full bag holds.
    pub weight: u8,
    /// The row of its grid, from the top, that the entry delay goes by.
    pub pivot: u8,
    pub centre_blocks_kicks: bool,
    /// The offsets to try, by the state that a turn starts from and then by [`Turn`].
    pub kicks: Vec<[KickOffsets; 3]>,
}

/// A cell that can stop a turn before any kick is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guard {
    /// The cell to look at.
    pub cell: Cell,
    /// Whether the cell refuses the turn when it is solid, or lets it go on.
    pub refuses: bool,
}

impl PieceKind {
    pub fn letter(&self) -> char {
        self.spawns[0].letter()
    }

    /// The piece in its new state, with no kick.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Piece {
        let state = turn.state_after(piece.state(), self.spawns.len());
        Piece { corner: piece.corner, ..self.spawns[state] }
    }

    /// Where a turn may take a piece, in the order to try.
    pub fn kicked(&self, piece: Piece, turn: Turn) -> impl Iterator<Item = Piece> {
        let turned = self.turned(piece, turn);
        let offsets = &self.kicks[piece.state()][turn as usize];
        offsets.iter().map(move |&[right, up]| turned.moved(right.into(), up.into()))
    }

    /// The cells of the centre column rule, which keeps a flat piece from kicking its way round a
    /// block over or under its middle. They are the cells of the turn with no kick, in reading
    /// order, and the first that is solid decides. A piece without that rule has none.
    pub fn guards(&self, piece: Piece, turn: Turn) -> impl Iterator<Item = Guard> {
        let has_guards = self.centre_blocks_kicks && piece.shape.spans_its_grid();
        let turned = has_guards.then(|| self.turned(piece, turn));
        let cells = turned.into_iter().flat_map(Piece::cells);
        let middle = piece.corner.x + i32::from(piece.shape.width() / 2);
        cells.map(move |cell| Guard { cell, refuses: cell.x == middle })
    }
}

/// Which of its states a piece is dealt in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SpawnState {
    #[default]
    First,
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spins {
    /// The letters of the pieces that can spin. Each of them has four states.
    pub pieces: Vec<char>,
    /// The kick, from 1, that makes any quarter-turn spin a full one.
    pub full_kick: Option<u8>,
    /// Whether any piece that is turned into a place from which it cannot move is at least a mini.
    #[serde(default)]
    pub immobile: bool,
}
