//! The picture on a card: a few pieces, stacked under the card's own rules.

use std::sync::Arc;

use fangkuai_engine::{Board, Cell, Piece, Rules, Spin, Stack, Well};

const MOST_PIECES: u64 = 48;

/// A stack, with a piece above it.
#[derive(Clone, Debug)]
pub struct Still {
    pub board: Board,
    pub piece: Option<Piece>,
    /// How many rows the picture needs.
    pub rows: i32,
}

impl Still {
    pub(crate) fn new(rules: &Arc<Rules>, player: usize) -> Self {
        let rows = i32::from(rules.height()).min(if rules.players() == 2 { 16 } else { 11 });
        let tallest = rows * 3 / (3 + 2 * rules.players() as i32) - player as i32;
        let deal = |number: u64| Well::new(rules.clone(), number * 2 + player as u64).piece();
        let mut stack = Stack::new(Board::new(rules));
        for piece in (0..MOST_PIECES).filter_map(deal) {
            if let Some(next) = neatest(rules, &stack, piece, tallest) {
                stack = next;
            }
        }
        // The smallest piece is the one that sets a game apart; among equals, the field picks.
        let pieces = (0..u64::from(rules.height() + rules.width())).filter_map(deal);
        let piece = pieces.rev().min_by_key(|piece| piece.cells().count()).map(|piece| {
            let top = piece.cells().map(|cell| cell.y).max().unwrap_or(0);
            piece.moved(0, rows - 2 - top - player as i32 * 2)
        });
        let board = stack.board().clone();
        Self { piece: piece.filter(|&piece| board.fits(piece)), board, rows }
    }
}

/// The drop that keeps lowest while covering nothing, and leaving a well and a valley.
fn neatest(rules: &Rules, stack: &Stack, piece: Piece, tallest: i32) -> Option<Stack> {
    let (board, width) = (stack.board(), i32::from(rules.width()));
    let ceiling =
        |x: i32| if x == width - 1 { 0 } else { tallest - (3 - (x - width / 2).abs()).max(0) };
    let states = (0..4).filter_map(|state| rules.spawn(piece.letter(), state));
    let landed = states
        .flat_map(|piece| (-width..width).map(move |right| piece.moved(right, 0)))
        .filter(|&piece| board.fits(piece))
        .map(|piece| board.landing(piece))
        .filter(|piece| {
            let rests = |Cell { x, y }| {
                let below = Cell { x, y: y - 1 };
                board.is_solid(below) || piece.cells().any(|cell| cell == below)
            };
            piece.cells().all(|cell| cell.y < ceiling(cell.x) && rests(cell))
        })
        .min_by_key(|piece| piece.cells().map(|cell| cell.y).sum::<i32>())?;
    let mut stack = stack.clone();
    stack.place(rules, landed, Spin::None);
    Some(stack)
}
