//! The pieces to come, as the player types them. `[T] IOL` holds a T, with the I falling.

use fangkuai_engine::{Button, Piece, Rules, Well};

use crate::fumen::{LONGEST_QUEUE, named, pieces_to_play};
use crate::text::Text;

pub fn written(well: &Well) -> String {
    let queue: String = pieces_to_play(well).map(Piece::letter).collect();
    if !well.rules().has(Button::Hold) {
        return queue;
    }
    let held = String::from_iter(well.held().map(Piece::letter));
    format!("[{held}] {queue}")
}

/// Gives a position the pieces that were typed, or says in the player's words why it cannot.
pub fn apply(typed: &str, well: &mut Well, text: &Text) -> Result<(), String> {
    let rules = well.rules().clone();
    let no_such_piece = |letter: char| {
        let letters = String::from_iter(rules.letters());
        text.fill("no-such-piece", &[("letter", &letter.to_string()), ("letters", &letters)])
    };
    let (hold, queue) = match typed.split_once(']') {
        Some(halves) if rules.has(Button::Hold) => halves,
        _ => ("", typed),
    };
    let held = pieces(&rules, hold).map_err(no_such_piece)?;
    if let Some(second) = held.get(1) {
        return Err(no_such_piece(second.letter()));
    }
    let queue = pieces(&rules, queue).map_err(no_such_piece)?;
    if queue.len() > LONGEST_QUEUE {
        return Err(text.count("queue-too-long", LONGEST_QUEUE as u64));
    }
    // Setting the same pieces again would turn them back to their first states, and free the hold.
    let is_same_queue =
        queue.iter().map(|piece| piece.letter()).eq(pieces_to_play(well).map(Piece::letter));
    let is_same_hold = held.first().map(|piece| piece.letter()) == well.held().map(Piece::letter);
    if !is_same_queue || !is_same_hold {
        well.set_pieces(&queue, held.first().copied());
    }
    Ok(())
}

/// The error is the character that is no piece.
fn pieces(rules: &Rules, letters: &str) -> Result<Vec<Piece>, char> {
    let mut pieces = Vec::new();
    for letter in letters.chars() {
        if !letter.is_whitespace() && !"[(),".contains(letter) {
            pieces.push(named(rules, letter).ok_or(letter)?);
        }
    }
    Ok(pieces)
}
