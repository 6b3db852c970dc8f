//! A game as the protocol follows it from message to message.

use fangkuai_engine::{Board, Cell, Clear, Piece, Rules, Stack};

use super::messages::{ROWS, Randomizer, Start};
use crate::{Placement, Position};

pub fn piece(rules: &Rules, letter: char) -> Result<Piece, String> {
    rules.spawn(letter, 0).ok_or_else(|| format!("{letter:?} is not a piece"))
}

/// A position, with the pieces that its bag is filled with when it is empty.
pub fn read(rules: &Rules, start: &Start) -> Result<(Position, Vec<Piece>), String> {
    let pieces = |letters: &[char]| {
        letters.iter().map(|&letter| piece(rules, letter)).collect::<Result<Vec<_>, _>>()
    };
    let counted = |bag: &std::collections::BTreeMap<char, u8>| {
        pieces(&Vec::from_iter(
            bag.iter().flat_map(|(&letter, &count)| std::iter::repeat_n(letter, count.into())),
        ))
    };
    let row = |cells: &Vec<Option<char>>| {
        cells.iter().map(|cell| cell.map_or('.', |_| 'G')).collect::<String>()
    };
    let rows = Vec::from_iter(start.board.iter().rev().map(row));
    let board = Board::from_rows(rules, &rows).map_err(|error| error.to_string())?;
    let mut position = Position::new(board, pieces(&start.queue)?);
    position.held = start.hold.map(|letter| piece(rules, letter)).transpose()?;
    (position.streak, position.difficult) = (start.combo, start.back_to_back);
    let (bag, full) = match &start.randomizer {
        Some(Randomizer::SevenBag { bag_state }) => (pieces(bag_state)?, rules.spawns().collect()),
        Some(Randomizer::GeneralBag { current_bag, filled_bag }) => {
            (counted(current_bag)?, counted(filled_bag)?)
        }
        _ => (rules.spawns().collect(), Vec::new()),
    };
    position.bag = if bag.is_empty() { Vec::clone(&full) } else { bag };
    Ok((position, full))
}

pub fn has_seven_bag(rules: &Rules) -> bool {
    rules.mechanics().has_bag && rules.spawns().count() == 7
}

pub fn write(rules: &Rules, position: &Position) -> Start {
    let letters = |pieces: &[Piece]| pieces.iter().map(|piece| piece.letter()).collect::<Vec<_>>();
    let row = |y| (0..10).map(|x| position.board.letter(Cell { x, y })).collect();
    Start {
        hold: position.held.map(Piece::letter),
        queue: letters(&position.queue),
        combo: position.streak,
        back_to_back: position.difficult,
        board: (0..ROWS as i32).map(row).collect(),
        randomizer: (has_seven_bag(rules) && !position.bag.is_empty())
            .then(|| Randomizer::SevenBag { bag_state: letters(&position.bag) }),
    }
}

/// The position after a `play`, before any `new_piece`. Hold is used if the letter shows it.
pub fn after(rules: &Rules, position: &Position, placement: Placement) -> Result<Position, String> {
    let (mut next, letter) = (position.clone(), placement.piece.letter());
    if position.queue.is_empty()
        || (position.needs_hold(placement)
            && position.alternative().map(Piece::letter) != Some(letter))
    {
        return Err(format!(
            "the {letter} is neither the falling piece nor the one that hold brings"
        ));
    }
    if !position.board.fits(placement.piece) {
        return Err(format!("the {letter} does not fit there"));
    }
    let falling = next.queue.remove(0);
    if position.needs_hold(placement) && next.held.replace(falling).is_none() {
        next.queue.remove(0);
    }
    let mut stack = Stack::new(next.board);
    let lines = stack.place(rules, placement.piece, placement.spin).lines() as u8;
    let mut clear = Clear::of(lines, placement.spin);
    clear.after_difficult = position.difficult;
    (next.board, next.difficult) =
        (stack.board().clone(), rules.reward(placement.piece, clear).difficult);
    next.streak = if lines == 0 { 0 } else { position.streak.saturating_add(1) };
    Ok(next)
}
