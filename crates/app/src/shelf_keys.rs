//! How the keys move among cards on shelves.

use fangkuai_engine::Key;

use crate::view::shelves::{ShelfKind, ShelfPlan, has_aside_beside_feature, rows_of};

/// The card that a key moves to, where the shelves are so many cards wide. It may lie past the end.
pub fn focus_after(key: Key, focus: usize, shelves: &[ShelfPlan], columns: usize) -> Option<usize> {
    let columns = columns.max(1);
    if has_aside_beside_feature(columns)
        && let Some(card) = at_the_top(key, focus, shelves, columns)
    {
        return Some(card);
    }
    let mut rows = Vec::new();
    for shelf in shelves {
        rows.extend(rows_of(shelf.cards.clone(), shelf.kind.columns(columns)));
    }
    let row = rows.iter().position(|row| row.contains(&focus))?;
    let column = focus - rows[row].start;
    let in_row = |row: usize| rows.get(row).map(|row| (row.start + column).min(row.end - 1));
    match key {
        Key::Left => focus.checked_sub(1),
        Key::Right => Some(focus + 1),
        Key::Up => in_row(row.checked_sub(1)?),
        Key::Down => in_row(row + 1),
        Key::Home | Key::PageUp => Some(0),
        Key::End | Key::PageDown => Some(usize::MAX),
        _ => None,
    }
}

/// The moves that differ where the feature and the list beside it share the top of the page.
fn at_the_top(key: Key, focus: usize, shelves: &[ShelfPlan], columns: usize) -> Option<usize> {
    let [feature, aside, below, ..] = shelves else { return None };
    if feature.kind != ShelfKind::Feature {
        return None;
    }
    let first_row = rows_of(below.cards.clone(), columns).next()?;
    // The feature takes about three fifths of the page's width.
    let is_under_feature = |card: usize| (card - first_row.start) * 5 < columns * 3;
    match key {
        Key::Down if feature.cards.contains(&focus) => Some(first_row.start),
        Key::Down if focus + 1 == aside.cards.end => Some(first_row.end - 1),
        Key::Left if aside.cards.contains(&focus) => Some(feature.cards.start),
        Key::Up if first_row.contains(&focus) && is_under_feature(focus) => {
            Some(feature.cards.start)
        }
        _ => None,
    }
}
