//! A form that fills a page, such as the settings, with its test board beside it.

use fangkuai_app::Text;
use fangkuai_app::view::chrome;
use fangkuai_app::view::form::{FormView, TestBoardView};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, leftmost, narrowed, row, take_bottom, visible_items};
use crate::play::field;
use crate::play::player::{Player, main_field};
use crate::sheet::Sheet;
use crate::widgets::{form_row, pills};
use crate::words::wrap;

const WIDEST_FORM: u16 = 76;
const NARROWEST_TEST_BOARD: u16 = 16;
const NOTE_ROWS: u16 = 3;

pub fn paint(sheet: &mut Sheet<'_>, mut room: Rect, view: &FormView<'_>, text: &Text) {
    if let Some(pages) = &view.pages {
        pills::paint(sheet, row(room, 0), pages);
        room = below(room, 1);
    }
    let mut form_area = room;
    if view.test_board.is_some() {
        let board_width = (room.width / 4).max(NARROWEST_TEST_BOARD);
        form_area = narrowed(room, board_width + 1);
    }
    form_area = leftmost(form_area, WIDEST_FORM);
    paint_rows_and_note(sheet, form_area, view, text);
    if let Some(board) = &view.test_board {
        paint_test_board(sheet, after(room, form_area.width + 1), board, text);
    }
}

fn paint_rows_and_note(sheet: &mut Sheet<'_>, area: Rect, view: &FormView<'_>, text: &Text) {
    let form = &view.form;
    let mut room = sheet.bordered_box(area, Skin::CHROME);
    let note_area = take_bottom(&mut room, NOTE_ROWS);
    let visible = visible_items(form.focus.unwrap_or(0), form.rows.len(), room.height);
    for (index, y) in visible.zip(0..) {
        form_row::paint(sheet, row(room, y), form, index, text);
    }
    sheet.write_lines(note_area, &wrap(&view.note, note_area.width), ink(chrome::QUIET));
}

fn paint_test_board(sheet: &mut Sheet<'_>, area: Rect, board: &TestBoardView<'_>, text: &Text) {
    let colour = if board.has_keys { chrome::FOCUS } else { chrome::QUIET };
    let caption = text.get("test-board").to_uppercase();
    sheet.write_centred(row(area, 0), &caption, ink(colour).bold());
    sheet.on_click(area, [board.click.clone()]);

    let game = &board.game;
    let shown = &game.fields[main_field(game)];
    let room = below(area, 1);
    if let Some(scale) = field::largest_scale(game, shown, room.as_size()) {
        let size = field::size(game.theme, shown, scale);
        let place = centred(room, size.width, size.height);
        field::paint(sheet, place, Player::in_chrome(game, shown, scale));
    }
}
