//! What keys and edits do in a form, as the settings and a game's options both are.

use fangkuai_engine::Key;

use crate::choice::wrapped;
use crate::view::form::Edit;

/// Where a key moves the focus, in a form of so many rows.
pub fn focus_after(key: Key, focus: usize, rows: usize) -> Option<usize> {
    match key {
        Key::Up => Some(wrapped(focus, -1, rows)),
        Key::Down => Some(wrapped(focus, 1, rows)),
        Key::Home | Key::PageUp => Some(0),
        Key::End | Key::PageDown => Some(rows - 1),
        _ => None,
    }
}

pub fn edit_for(key: Key) -> Option<Edit> {
    match key {
        Key::Left => Some(Edit::Step(-1)),
        Key::Right => Some(Edit::Step(1)),
        Key::Enter | Key::Space => Some(Edit::Enter),
        Key::Backspace | Key::Delete => Some(Edit::Remove),
        _ => None,
    }
}

/// Where an edit moves a slider that has places from 0 to `last`.
pub fn slid(edit: Edit, place: usize, last: usize) -> Option<usize> {
    let place = match edit {
        Edit::Step(step) => place.saturating_add_signed(step.into()),
        Edit::Slide(thousandths) => (usize::from(thousandths) * last + 500) / 1000,
        Edit::Enter | Edit::Remove => return None,
    };
    Some(place.min(last))
}

/// Which of `count` choices an edit leads to.
pub fn stepped(edit: Edit, chosen: usize, count: usize) -> usize {
    match edit {
        Edit::Step(step) => wrapped(chosen, step, count),
        Edit::Enter => wrapped(chosen, 1, count),
        Edit::Slide(_) | Edit::Remove => chosen,
    }
}
