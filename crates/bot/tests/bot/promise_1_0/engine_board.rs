//! The engine's pieces, boards and wells.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::sync::Arc;

use fangkuai_engine::{
    Board, BoardError, Button, Cell, Ending, GARBAGE, Piece, Placed, Progress, Rules, Shape, Side,
    Spin, Stack, Tally, Turn, Well,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::AutoTraits;

fn board() {
    implements!(Board: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(&Rules) -> Board = Board::new;
    let _: fn(&Board) -> Vec<String> = Board::to_rows;
    let _: fn(&Board) -> i32 = Board::height;
    let _: fn(&Board) -> Vec<i32> = Board::heights;
    let _: fn(&Board, Cell) -> Option<char> = Board::letter;
    let _: fn(&Board, Cell) -> bool = Board::is_solid;
    let _: fn(&Board, Piece) -> bool = Board::fits;
    let _: fn(&Board, Piece) -> Piece = Board::landing;
    let _: fn(&mut Board, Cell, Option<char>) = Board::set;

    fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Board, BoardError> {
        Board::from_rows(rules, rows)
    }

    fn cells(board: &Board) -> impl Iterator<Item = (Cell, char)> {
        Board::cells(board)
    }
}

fn board_error() {
    implements!(BoardError: Clone + Debug + PartialEq + Eq + Display + Error + AutoTraits);
}

fn cell(value: Cell) {
    implements!(Cell: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + AutoTraits);
    let _: i32 = value.x;
    let _: i32 = value.y;
    let _ = Cell { x: value.x, y: value.y };
}

fn ending() {
    implements!(Ending: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned);
    implements!(Ending: AutoTraits);
    let _: &[Ending] = &[Ending::Lost, Ending::Won, Ending::Quit, Ending::OutOfPieces];
}

const _: char = GARBAGE;
const _: () = assert!(GARBAGE == 'G');

fn piece() {
    implements!(Piece: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(Piece) -> char = Piece::letter;
    let _: fn(Piece) -> usize = Piece::state;
    let _: fn(Piece) -> Shape = Piece::shape;
    let _: fn(Piece) -> Cell = Piece::corner;
    let _: fn(Piece, i32, i32) -> Piece = Piece::moved;

    fn cells(piece: Piece) -> impl Iterator<Item = Cell> + Clone {
        Piece::cells(piece)
    }
}

fn placed(value: Placed) {
    implements!(Placed: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Piece = value.piece;
    let _: Spin = value.spin;
    let _: u32 = value.combo;
    let _: bool = value.back_to_back;
    let _: bool = value.perfect;
    let _: u64 = value.points;
    let _: u8 = value.sent;
    let _: u8 = value.received;
    let _: bool = value.lost;
    let _: fn(&Placed) -> u32 = Placed::lines;

    fn rows(placed: &Placed) -> impl Iterator<Item = i32> + use<> {
        Placed::rows(placed)
    }
}

fn progress(value: Progress) {
    implements!(Progress: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: u32 = value.done;
    let _: u32 = value.total;
}

fn shape() {
    implements!(Shape: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(Shape) -> u8 = Shape::width;
    let _: fn(Shape) -> u8 = Shape::height;

    fn cells(shape: Shape) -> impl Iterator<Item = (u8, u8)> + Clone {
        Shape::cells(shape)
    }
}

fn side(value: Side) {
    implements!(Side: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    match value {
        Side::Left | Side::Right => {}
    }
    implements!(Button: From<Side>);
    let _: fn(Side) -> i32 = Side::step;
}

fn spin(value: Spin) {
    implements!(Spin: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord);
    implements!(Spin: Serialize + DeserializeOwned + AutoTraits);
    match value {
        Spin::None | Spin::Mini | Spin::Full => {}
    }
}

fn stack() {
    implements!(Stack: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(Board) -> Stack = Stack::new;
    let _: fn(&Stack) -> &Board = Stack::board;
    let _: fn(&Stack) -> &Tally = Stack::tally;
    let _: fn(&Stack) -> usize = Stack::incoming;
    let _: fn(&Stack, &Rules) -> u32 = Stack::level;
    let _: fn(&mut Stack, &Rules, Piece, Spin) -> Placed = Stack::place;
}

fn tally(value: Tally) {
    implements!(Tally: Clone + Debug + Default + PartialEq + Eq + AutoTraits);
    let _: u64 = value.score;
    let _: u32 = value.lines;
    let _: u32 = value.pieces;
    let _: u64 = value.sent;
    let _: u32 = value.streak;
    let _: bool = value.difficult;
}

fn turn(value: Turn) {
    implements!(Turn: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    match value {
        Turn::Forward | Turn::Back | Turn::Flip => {}
    }
    implements!(Button: From<Turn>);
    let _: [Turn; 3] = Turn::ALL;
}

fn well() {
    implements!(Well: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(&mut Well, Board) = Well::set_board;
    let _: fn(&mut Well, &[Piece], Option<Piece>) = Well::set_pieces;
    let _: fn(Arc<Rules>, u64) -> Well = Well::new;
    let _: fn(&Well) -> &Arc<Rules> = Well::rules;
    let _: fn(&Well) -> &Stack = Well::stack;
    let _: fn(&Well) -> &Board = Well::board;
    let _: fn(&Well) -> &Tally = Well::tally;
    let _: fn(&Well) -> u32 = Well::level;
    let _: fn(&Well) -> Option<u32> = Well::section_end;
    let _: fn(&Well) -> Option<Progress> = Well::progress;
    let _: fn(&Well) -> Option<Piece> = Well::piece;
    let _: fn(&Well) -> Option<Piece> = Well::last_piece;
    let _: fn(&Well) -> Option<Piece> = Well::ghost;
    let _: fn(&Well) -> Spin = Well::spin;
    let _: fn(&Well) -> Vec<Piece> = Well::bag;
    let _: fn(&Well) -> Option<Piece> = Well::held;
    let _: fn(&Well) -> bool = Well::can_hold;
    let _: fn(&Well) -> Option<Ending> = Well::ending;
    let _: fn(&Well) -> bool = Well::is_grounded;
    let _: fn(&mut Well, Side) -> bool = Well::shift;
    let _: fn(&mut Well) -> bool = Well::fall;
    let _: fn(&mut Well) -> bool = Well::soft_drop;
    let _: fn(&mut Well) -> u32 = Well::hard_drop;
    let _: fn(&mut Well, Turn) -> bool = Well::turn;
    let _: fn(&mut Well) -> bool = Well::hold;
    let _: fn(&mut Well, Piece, Spin) -> Option<Placed> = Well::lock_unchecked;
    let _: fn(&mut Well) -> Option<Placed> = Well::lock;
    let _: fn(&mut Well) = Well::spawn;
    let _: fn(&mut Well, u8) -> bool = Well::queue_garbage;
    let _: fn(&mut Well, u8) = Well::receive;

    fn with_queue(
        rules: Arc<Rules>,
        board: Board,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Well {
        Well::with_queue(rules, board, pieces)
    }

    fn previews(well: &Well) -> impl Iterator<Item = Piece> {
        Well::previews(well)
    }
}
