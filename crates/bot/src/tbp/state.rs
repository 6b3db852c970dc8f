//! A game as the protocol follows it from message to message.

use std::collections::BTreeMap;

use fangkuai_engine::{Board, Button, Cell, Clear, Piece, Rules, Stack};

use super::location::Location;
use super::messages::{Randomizer, Start};
use crate::position::{Placement, Position};

/// The protocol's board has this size, of which the lower half is the field.
const COLUMNS: i32 = 10;
const ROWS: i32 = 40;

/// Whether the protocol can describe a game under these rules.
pub fn suits(rules: &Rules) -> bool {
    i32::from(rules.width()) == COLUMNS
        && i32::from(rules.height()) == ROWS / 2
        && rules.has(Button::Hold)
        && rules.previews() > 0
        && rules.spawns().all(|piece| Location::of(piece).is_some())
}

pub fn has_seven_bag(rules: &Rules) -> bool {
    rules.mechanics().has_bag && rules.spawns().count() == 7
}

pub fn piece(rules: &Rules, letter: char) -> Result<Piece, String> {
    rules.spawn(letter, 0).ok_or_else(|| format!("{letter:?} is not a piece"))
}

fn pieces(rules: &Rules, letters: &[char]) -> Result<Vec<Piece>, String> {
    letters.iter().map(|&letter| piece(rules, letter)).collect()
}

/// Each piece of a bag, as many times as the bag has it.
fn counted_pieces(rules: &Rules, counts: &BTreeMap<char, u8>) -> Result<Vec<Piece>, String> {
    let mut letters = Vec::new();
    for (&letter, &count) in counts {
        letters.extend(std::iter::repeat_n(letter, count.into()));
    }
    pieces(rules, &letters)
}

pub fn letters(pieces: &[Piece]) -> Vec<char> {
    pieces.iter().map(|piece| piece.letter()).collect()
}

/// The position of a `start`, with the pieces that its bag is filled with when it is empty. There
/// are none of those if pieces do not come from a bag.
pub fn read(rules: &Rules, start: &Start) -> Result<(Position, Vec<Piece>), String> {
    let mut position = Position::new(read_board(rules, start)?, pieces(rules, &start.queue)?);
    if let Some(letter) = start.hold {
        position.held = Some(piece(rules, letter)?);
    }
    position.streak = start.combo;
    position.difficult = start.back_to_back;
    let full_bag = match &start.randomizer {
        Some(Randomizer::SevenBag { bag_state }) => {
            position.bag = pieces(rules, bag_state)?;
            rules.spawns().collect()
        }
        Some(Randomizer::GeneralBag { current_bag, filled_bag }) => {
            position.bag = counted_pieces(rules, current_bag)?;
            counted_pieces(rules, filled_bag)?
        }
        Some(Randomizer::Unknown) | None => {
            position.bag = rules.spawns().collect();
            Vec::new()
        }
    };
    if position.bag.is_empty() {
        position.bag.clone_from(&full_bag);
    }
    Ok((position, full_bag))
}

/// Every filled cell becomes garbage, since its letter makes no difference to the bot.
fn read_board(rules: &Rules, start: &Start) -> Result<Board, String> {
    let mut rows: Vec<String> = Vec::new();
    for cells in start.board.iter().rev() {
        rows.push(cells.iter().map(|cell| if cell.is_some() { 'G' } else { '.' }).collect());
    }
    Board::from_rows(rules, &rows).map_err(|error| error.to_string())
}

/// The `start` that tells a bot of a position.
pub fn write(rules: &Rules, position: &Position) -> Start {
    let row = |y| (0..COLUMNS).map(|x| position.board.letter(Cell { x, y })).collect();
    let knows_bag = has_seven_bag(rules) && !position.bag.is_empty();
    Start {
        hold: position.held.map(Piece::letter),
        queue: letters(&position.queue),
        combo: position.streak,
        back_to_back: position.difficult,
        board: (0..ROWS).map(row).collect(),
        randomizer: knows_bag.then(|| Randomizer::SevenBag { bag_state: letters(&position.bag) }),
    }
}

/// The position after a `play`, before any `new_piece`. Hold is used if the letter shows it.
pub fn after(rules: &Rules, position: &Position, placement: Placement) -> Result<Position, String> {
    let letter = placement.piece.letter();
    let takes_hold = position.needs_hold(placement);
    let hold_brings_it = position.alternative().map(Piece::letter) == Some(letter);
    if position.queue.is_empty() || (takes_hold && !hold_brings_it) {
        return Err(format!(
            "the {letter} is neither the falling piece nor the one that hold brings"
        ));
    }
    if !position.board.fits(placement.piece) {
        return Err(format!("the {letter} does not fit there"));
    }

    let mut next = position.clone();
    let falling = next.queue.remove(0);
    if takes_hold {
        if position.held.is_none() {
            next.queue.remove(0);
        }
        next.held = Some(falling);
    }
    let mut stack = Stack::new(next.board);
    let lines = stack.place(rules, placement.piece, placement.spin).lines() as u8;
    let mut clear = Clear::of(lines, placement.spin);
    clear.after_difficult = position.difficult;
    next.board = stack.board().clone();
    next.difficult = rules.reward(placement.piece, clear).difficult;
    next.pieces = position.pieces.saturating_add(1);
    next.streak = if lines == 0 { 0 } else { position.streak.saturating_add(1) };
    Ok(next)
}
