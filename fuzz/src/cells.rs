//! The law that no cell is made or lost.
//!
//! It works out what a board should have become from rows of text, and so shares nothing with the
//! engine's own way of placing a piece.

use fangkuai_engine::{GARBAGE, Placed, Rules};

use crate::falling;
use crate::rule_keys::RuleKeys;
use crate::transition::{Locks, Transition};

/// A board after a lock, before any garbage.
pub struct Cleared {
    /// From the floor up.
    pub rows: Vec<String>,
    /// The full rows of each clear. Only a cascade has more than one.
    pub clears: Vec<Vec<i32>>,
}

pub fn check(rules: &Rules, keys: &RuleKeys, transition: &Transition<'_>) {
    match transition.locks() {
        Locks::None => {
            let risen = garbage_under(transition.before.board().to_rows(), transition);
            assert_eq!(risen, transition.rows_risen(), "the board changed with no lock");
        }
        Locks::One(placed) => check_lock(rules, keys, transition, &placed),
        Locks::Unfollowable => {}
    }
}

fn check_lock(rules: &Rules, keys: &RuleKeys, transition: &Transition<'_>, placed: &Placed) {
    let Cleared { rows: mut kept, clears } = after_lock(rules, keys, transition, placed);
    let full_rows = clears.first().cloned().unwrap_or_default();
    assert!(placed.rows().eq(full_rows), "other rows cleared than the full ones");
    assert_eq!(usize::from(placed.chain), clears.len().saturating_sub(1), "a wrong chain");
    let chain_lines: usize = clears.iter().skip(1).map(Vec::len).sum();
    assert_eq!(usize::from(placed.chain_lines), chain_lines, "a wrong chain");

    // The engine lists a board from the top down, and leaves out the empty rows on top.
    while kept.last().is_some_and(|row| row.trim_matches('.').is_empty()) {
        kept.pop();
    }
    kept.reverse();
    assert_eq!(placed.perfect, placed.lines() > 0 && kept.is_empty(), "a wrong perfect clear");

    let risen = garbage_under(kept, transition);
    // Rubble rises as well as garbage, and no event reports it.
    let received = usize::from(placed.received);
    assert!(risen == received || (keys.has_table("rubble") && risen > received));
}

/// Checks that the board has become these rows with only garbage under them, and gives how much.
fn garbage_under(kept: Vec<String>, transition: &Transition<'_>) -> usize {
    let after = transition.after.board().to_rows();
    assert!(after.starts_with(&kept), "{kept:#?} became {after:#?}");
    let risen = &after[kept.len()..];
    assert!(risen.iter().all(|row| row.replace(GARBAGE, "") == "."), "{risen:#?} is not garbage");
    risen.len()
}

pub fn after_lock(
    rules: &Rules,
    keys: &RuleKeys,
    transition: &Transition<'_>,
    placed: &Placed,
) -> Cleared {
    let clearing_rows = usize::from(rules.mechanics().clearing_rows);
    let mut rows = rows_with_piece(rules, transition, placed);
    let mut clears = Vec::new();
    loop {
        let is_full = |&y: &usize| y < clearing_rows && !rows[y].contains('.');
        let full = Vec::from_iter((0..rows.len()).filter(is_full));
        if full.is_empty() {
            return Cleared { rows, clears };
        }
        clears.push(full.iter().map(|&y| y as i32).collect());
        if !keys.has_table("cascade") {
            for &y in full.iter().rev() {
                rows.remove(y);
            }
            return Cleared { rows, clears };
        }
        for &y in &full {
            rows[y] = ".".repeat(rows[y].len());
        }
        rows = falling::let_fall(&rows, keys.word("cascade", "groups") == Some("touching"));
    }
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
