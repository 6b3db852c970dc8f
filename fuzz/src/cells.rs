//! The law that no cell is made or lost.
//!
//! It works out what a board should have become from rows of text, and so shares nothing with the
//! engine's own way of placing a piece.

use fangkuai_engine::{GARBAGE, Placed, Rules};

use crate::transition::{Locks, Transition};

pub fn check(rules: &Rules, transition: &Transition<'_>) {
    match transition.locks() {
        Locks::None => {
            let before = transition.before.board();
            assert_eq!(before, transition.after.board(), "the board changed with no lock");
        }
        Locks::One(placed) => check_lock(rules, transition, &placed),
        Locks::Unfollowable => {}
    }
}

fn check_lock(rules: &Rules, transition: &Transition<'_>, placed: &Placed) {
    let mechanics = rules.mechanics();
    let mut full_rows = Vec::new();
    let mut kept = Vec::new();
    for (y, row) in rows_with_piece(rules, transition, placed).into_iter().enumerate() {
        if y < usize::from(mechanics.clearing_rows) && !row.contains('.') {
            full_rows.push(y as i32);
        } else {
            kept.push(row);
        }
    }
    assert!(placed.rows().eq(full_rows), "other rows cleared than the full ones");

    // The engine lists a board from the top down, and leaves out the empty rows on top.
    while kept.last().is_some_and(|row| row.trim_matches('.').is_empty()) {
        kept.pop();
    }
    kept.reverse();
    assert_eq!(placed.perfect, placed.lines() > 0 && kept.is_empty(), "a wrong perfect clear");

    let after = transition.after.board().to_rows();
    assert!(after.starts_with(&kept), "{kept:#?} became {after:#?}");
    let risen = &after[kept.len()..];
    assert!(risen.iter().all(|row| row.replace(GARBAGE, "") == "."), "{risen:#?} is not garbage");
    // Rubble rises as well as garbage, and no event reports it.
    let received = usize::from(placed.received);
    assert!(risen.len() == received || (mechanics.has_rubble && risen.len() > received));
}

/// The rows from the floor up, with the piece written in and nothing yet cleared.
fn rows_with_piece(rules: &Rules, transition: &Transition<'_>, placed: &Placed) -> Vec<String> {
    let capacity = i32::from(rules.mechanics().rows);
    let width = i32::from(rules.width());
    let letter = placed.piece.letter().to_string();
    let mut rows = transition.before.board().to_rows();
    rows.reverse();
    for cell in placed.piece.cells() {
        // A cell that locks outside the field is lost.
        if !(0..width).contains(&cell.x) || !(0..capacity).contains(&cell.y) {
            continue;
        }
        let x = cell.x as usize;
        let y = cell.y as usize;
        if rows.len() <= y {
            rows.resize(y + 1, ".".repeat(width as usize));
        }
        rows[y].replace_range(x..=x, &letter);
    }
    rows
}
