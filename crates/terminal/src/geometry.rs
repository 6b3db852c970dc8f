//! Cutting rectangles of characters into parts. A part that has no room is empty.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

pub fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// The smallest size that both sizes fit in.
pub fn enclosing(first: Size, second: Size) -> Size {
    Size::new(first.width.max(second.width), first.height.max(second.height))
}

/// A rectangle of this size in the middle of `area`, cut down to fit it.
pub fn centred(area: Rect, columns: u16, rows: u16) -> Rect {
    let width = columns.min(area.width);
    let height = rows.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect { x, y, width, height }
}

/// One row of an area, which is empty if the area has no such row.
pub fn row(area: Rect, index: u16) -> Rect {
    let height = if index < area.height { 1 } else { 0 };
    Rect { y: area.y.saturating_add(index), height, ..area }
}

pub fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// The first so many columns of an area.
pub fn leftmost(area: Rect, columns: u16) -> Rect {
    Rect { width: columns.min(area.width), ..area }
}

/// The first so many rows of an area.
pub fn topmost(area: Rect, rows: u16) -> Rect {
    Rect { height: rows.min(area.height), ..area }
}

/// What is left of an area under so many rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// What is left of an area after so many columns.
pub fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// An area without so many columns at its right.
pub fn narrowed(area: Rect, columns: u16) -> Rect {
    Rect { width: area.width.saturating_sub(columns), ..area }
}

/// An area without so many rows at its bottom.
pub fn shortened(area: Rect, rows: u16) -> Rect {
    Rect { height: area.height.saturating_sub(rows), ..area }
}

/// Takes so many rows off the bottom of an area, and gives them.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    *area = shortened(*area, rows);
    Rect { y: area.bottom(), height: rows, ..*area }
}

/// The items of a scrolling list to show in so many rows, with the one in focus near their middle.
pub fn visible_items(focus: usize, count: usize, rows: u16) -> Range<usize> {
    let rows = usize::from(rows);
    let first = focus.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    first..count.min(first + rows)
}
