//! The picture on a card: a few pieces, stacked under the card's own rules.

use std::sync::Arc;

use fangkuai_engine::{Board, Cell, Piece, RuleSet, Rules, Spin, Stack, Well};

use crate::scene::pieces;
use crate::view::shelves::{Still, Stills};

const MOST_PIECES: u64 = 48;

/// Of rubble, only the top rows are shown.
const MOST_RUBBLE_ROWS: i32 = 4;

pub fn stills(rule_set: &RuleSet) -> Stills {
    let rules = rule_set.rules().clone();
    // Games on the same rules are told apart by their pieces.
    let emblem = rule_set.presentation().emblem;
    Stills::new(Box::new(move || {
        let fields = if rules.has_opponent() { 2 } else { 1 };
        (0..fields).map(|player| still(&rules, player, emblem)).collect()
    }))
}

/// Each later player's stack is a little lower, and has other pieces, so that no two look alike.
fn still(rules: &Arc<Rules>, player: usize, emblem: Option<char>) -> Still {
    let rows = rules.height().min(if rules.has_opponent() { 16 } else { 11 });
    let tallest = i32::from(rows) * 3 / (3 + 2 * rules.players() as i32) - player as i32;
    // A puzzle is shown as it begins.
    let pieces_to_stack = if rules.is_puzzle() { 0 } else { MOST_PIECES };
    let first_seed = emblem.map_or(0, u64::from) * MOST_PIECES + player as u64;
    let deal = |number: u64| Well::new(rules.clone(), first_seed + number * 2).piece();

    let mut stack = Stack::new(Well::new(rules.clone(), first_seed).board().clone());
    let floor = (stack.board().height() - MOST_RUBBLE_ROWS).max(0);
    let tallest = floor + tallest;
    for piece in (0..pieces_to_stack).filter_map(deal) {
        if let Some(landed) = neatest_drop(rules, stack.board(), piece, tallest) {
            stack.place(rules, landed, Spin::None);
        }
    }
    let board = stack.board();

    // The smallest piece is the one that sets a game apart. Among equals, the field's size picks.
    let candidates = (0..u64::from(rules.height() + rules.width())).filter_map(deal);
    let smallest = candidates.rev().min_by_key(|piece| piece.cells().count());
    let floating = emblem.and_then(|letter| rules.spawn(letter, 0)).or(smallest).map(|piece| {
        let top = piece.cells().map(|cell| cell.y).max().unwrap_or(0);
        piece.moved(0, i32::from(rows) - 2 - top - player as i32 * 2)
    });
    let mut cells = Vec::new();
    for (Cell { x, y }, letter) in board.cells().filter(|(cell, _)| cell.y >= floor) {
        cells.push((Cell { x, y: y - floor }, letter));
    }
    Still {
        columns: rules.width(),
        rows,
        stack: cells,
        piece: floating.filter(|&piece| board.fits(piece.moved(0, floor))).map(pieces::on_field),
    }
}

/// The drop that keeps lowest while covering nothing, and leaving a well and a valley.
fn neatest_drop(rules: &Rules, board: &Board, piece: Piece, tallest: i32) -> Option<Piece> {
    let width = i32::from(rules.width());
    let ceiling = |x: i32| {
        let valley = (3 - (x - width / 2).abs()).max(0);
        if x == width - 1 { 0 } else { tallest - valley }
    };
    let mut drops = Vec::new();
    for turned in (0..4).filter_map(|state| rules.spawn(piece.letter(), state)) {
        for right in -width..width {
            let moved = turned.moved(right, 0);
            if !board.fits(moved) {
                continue;
            }
            let landed = board.landing(moved);
            if landed.cells().all(|cell| cell.y < ceiling(cell.x) && rests(cell, landed, board)) {
                drops.push(landed);
            }
        }
    }
    drops.into_iter().min_by_key(|piece| piece.cells().map(|cell| cell.y).sum::<i32>())
}

/// Whether one of a piece's cells has no gap under it.
fn rests(cell: Cell, piece: Piece, board: &Board) -> bool {
    let below = Cell { x: cell.x, y: cell.y - 1 };
    board.is_solid(below) || piece.cells().any(|other| other == below)
}

/// A whole field, as it is.
pub fn of_well(well: &Well) -> Still {
    Still {
        columns: well.rules().width(),
        rows: well.rules().height(),
        stack: well.board().cells().collect(),
        piece: well.piece().map(pieces::on_field),
    }
}
