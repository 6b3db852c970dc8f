//! How keys move through a long list.

use fangkuai_engine::Key;

/// How far Page Up and Page Down go in a list over the page. The smallest terminal shows so many rows.
pub const PAGE: usize = 12;

/// The row that a key moves to. It may lie past the end, which the list must allow for.
pub fn row_after(key: Key, row: usize, page: usize) -> Option<usize> {
    match key {
        Key::Up => Some(row.saturating_sub(1)),
        Key::Down => Some(row + 1),
        Key::PageUp => Some(row.saturating_sub(page)),
        Key::PageDown => Some(row + page),
        Key::Home => Some(0),
        Key::End => Some(usize::MAX),
        _ => None,
    }
}
