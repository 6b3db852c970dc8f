//! The editor: a page of drawings and rows, with the trial beside it.

use fangkuai_app::Text;
use fangkuai_app::view::chrome;
use fangkuai_app::view::create::{Drawing, EditorView, PiecesView, Swatches};
use fangkuai_app::view::field::Dab;
use fangkuai_app::view::form::Form;
use fangkuai_app::view::widgets::Mood;
use fangkuai_engine::Cell;
use fangkuai_library::theme::Theme;
use ratatui::layout::Rect;

use super::trial;
use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::cells::tiles::Tiles;
use crate::colours::{Skin, ink};
use crate::geometry::{
    after, below, last_row, leftmost, narrowed, row, shortened, take_bottom, visible_items,
};
use crate::sheet::Sheet;
use crate::widgets::piece_row::PieceRow;
use crate::widgets::{form_row, pills};
use crate::words::{width, wrap};

const NARROWEST_TRIAL: u16 = 12;
const NOTE_ROWS: u16 = 2;
/// The columns of the drawing's side of the page, which the colours need.
const DRAWING_WIDTH: u16 = 20;

pub fn paint(sheet: &mut Sheet<'_>, room: Rect, view: &EditorView<'_>, text: &Text) {
    pills::paint(sheet, row(room, 0), &view.pages);
    let room = below(room, 1);
    let page = narrowed(room, (room.width / 5).max(NARROWEST_TRIAL) + 1);
    trial::paint(sheet, after(room, page.width + 1), &view.trial, view.theme);

    let mut inside = sheet.bordered_box(page, Skin::CHROME);
    let saved = format!(" {} ", view.saved);
    if width(&saved) + 4 <= page.width {
        sheet.write_right(narrowed(last_row(page), 2), &saved, ink(chrome::QUIET));
    }
    let (note, mood) = match &view.drawing {
        Some(Drawing { caption, cursor, .. }) if cursor.is_some() || caption.1 != Mood::Plain => {
            caption.clone()
        }
        _ => (view.note.clone(), Mood::Plain),
    };
    let note_area = take_bottom(&mut inside, NOTE_ROWS);
    sheet.write_lines(note_area, &wrap(&note, note_area.width), ink(mood.quiet_colour()));

    if let Some(pieces) = &view.pieces {
        inside = paint_strip(sheet, inside, pieces, view.theme);
    }
    if let Some(drawing) = &view.drawing {
        let wanted = Scale::WHOLE.width(drawing.columns.into()).max(DRAWING_WIDTH);
        let side = leftmost(inside, wanted.min(inside.width * 2 / 5));
        let rest = paint_drawing(sheet, side, drawing, view.theme);
        if let Some(pieces) = &view.pieces {
            paint_colours(sheet, last_row(side), &pieces.colours);
            let turns = shortened(below(rest, 1), 1);
            PieceRow::new(view.theme, &pieces.turns).paint(sheet, turns, 0);
        }
        inside = after(inside, side.width + 1);
    }
    paint_rows(sheet, inside, &view.form, text);
}

/// Each piece stands over its letter. Gives the room that is left under them.
fn paint_strip(sheet: &mut Sheet<'_>, area: Rect, pieces: &PiecesView, theme: &Theme) -> Rect {
    let strip = PieceRow::new(theme, &pieces.all);
    let letters = row(area, strip.slot.height);
    let mut end = area.x;
    for (index, slot) in strip.paint(sheet, narrowed(area, 3), pieces.current) {
        let label = leftmost(after(letters, slot.x - area.x), slot.width);
        let is_current = index == pieces.current;
        let style =
            if is_current { ink(chrome::TEXT).bold().underlined() } else { ink(chrome::QUIET) };
        sheet.write_centred(label, &pieces.all[index].letter.to_string(), style);
        if is_current && pieces.is_focused {
            sheet.highlight(label, Skin::CHROME);
        }
        sheet.on_click(slot.union(label), [(pieces.choose)(index)]);
        end = slot.right();
    }
    if let Some(add) = &pieces.add {
        let place = leftmost(after(letters, end - area.x + 1), 3);
        sheet.write(place, "[+]", ink(chrome::TEXT).bold());
        sheet.on_click(place, [add.command.clone()]);
    }
    below(area, strip.slot.height + 1)
}

/// Paints as much as fits, round the cursor. Gives the room that is left under it.
fn paint_drawing(sheet: &mut Sheet<'_>, area: Rect, drawing: &Drawing, theme: &Theme) -> Rect {
    let Cell { x, y } = drawing.cursor.unwrap_or(Cell { x: 0, y: 0 });
    let columns = visible_items(x as usize, drawing.columns.into(), area.width / 2);
    let rows = visible_items(y as usize, drawing.rows.into(), area.height);
    let height = rows.len() as u16;
    let mut tiles = Tiles::new(theme, columns.len() as u16, height, 0, chrome::PANEL);
    for (y, from_floor) in rows.zip(0..) {
        for (x, from_left) in columns.clone().zip(0..) {
            let cell = Cell { x: x as i32, y: y as i32 };
            let shown = Cell { x: from_left.into(), y: from_floor.into() };
            let letter = drawing.letter_at(cell);
            if let Some(letter) = letter {
                tiles.put(shown, letter, TileKind::Locked);
            }
            if drawing.cursor == Some(cell) {
                tiles.mark(shown, TileKind::Advised, chrome::FOCUS);
            }
            let place = leftmost(after(row(area, height - 1 - from_floor), 2 * from_left), 2);
            sheet.on_click(place, [(drawing.paint)(Dab::new(cell, letter.is_none()))]);
        }
    }
    tiles.paint(sheet, area.as_position(), Scale::WHOLE);
    below(area, height)
}

/// The colour's name is there for a terminal that shows none.
fn paint_colours(sheet: &mut Sheet<'_>, area: Rect, swatches: &Swatches) {
    for ((colour, _), index) in swatches.all.iter().zip(0..) {
        let place = leftmost(after(area, index), 1);
        sheet.write(place, "█", ink(*colour));
        sheet.on_click(place, [(swatches.choose)(index.into())]);
    }
    let label = after(area, swatches.all.len() as u16 + 1);
    let name = swatches.current.map_or("–", |current| &swatches.all[current].1);
    sheet.write(label, name, ink(chrome::TEXT).bold());
    if swatches.is_focused {
        sheet.highlight(label, Skin::CHROME);
    }
}

/// A row's warning has lines of its own under it.
fn paint_rows(sheet: &mut Sheet<'_>, area: Rect, form: &Form, text: &Text) {
    let mut lines: Vec<(usize, Option<String>)> = Vec::new();
    for (index, form_row) in form.rows.iter().enumerate() {
        lines.push((index, None));
        if let Some(warning) = &form_row.warning {
            let wrapped = wrap(warning, area.width.saturating_sub(1));
            lines.extend(wrapped.into_iter().map(|line| (index, Some(line))));
        }
    }
    let focus = lines.iter().position(|(index, _)| Some(*index) == form.focus).unwrap_or(0);
    for (line, y) in visible_items(focus, lines.len(), area.height).zip(0..) {
        match &lines[line] {
            (index, None) => form_row::paint(sheet, row(area, y), form, *index, text),
            (_, Some(words)) => {
                _ = sheet.write(after(row(area, y), 1), words, ink(chrome::WARNING))
            }
        }
    }
}
