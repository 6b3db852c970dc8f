//! The settings: a page of rows, with the test board beside it.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, Field, Setup};
use ratatui::layout::Rect;

use super::{form, frame};
use crate::play;
use crate::sheet::{Sheet, Skin, after, below, ink, row, wrap};

const WIDEST_FORM: u16 = 76;
const NOTE_ROWS: u16 = 3;

pub fn show(sheet: &mut Sheet<'_>, app: &App, setup: &Setup) {
    let (room, shown, text) = (frame::show(sheet, app), app.settings_form(setup), app.text());
    if let Field::Pages(names, current) = &shown.rows[0].field {
        sheet.pills(row(room, 0), names, *current, shown.focus == 0);
    }
    let (room, trial) = (below(room, 1), setup.trial(app.now()));
    let board = trial.map_or(0, |_| (room.width / 4).max(16) + 1);
    let left = Rect { width: (room.width - board).min(WIDEST_FORM), ..room };
    let inner = sheet.frame(left, Skin::PLAIN);
    let list = Rect { height: inner.height.saturating_sub(NOTE_ROWS), ..inner };
    // The first row is the pages, which stand over the box.
    let first =
        frame::first_shown(shown.focus.saturating_sub(1), shown.rows.len() - 1, list.height);
    for (own, y) in shown.rows.iter().enumerate().skip(1 + first).zip(0..list.height) {
        form::row(sheet, row(list, y), own, shown.focus, text);
    }
    sheet.write_lines(
        below(inner, list.height),
        &wrap(&shown.rows[shown.focus].note, inner.width),
        ink(chrome::QUIET),
    );
    if let Some(scene) = trial {
        let rect = after(room, left.width + 1);
        let colour = if setup.is_trying() { chrome::FOCUS } else { chrome::QUIET };
        sheet.write_centred(
            row(rect, 0),
            &text.get("test-board").to_uppercase(),
            ink(colour).bold(),
        );
        sheet.target(rect, [Command::Try]);
        play::board(sheet, app, scene, below(rect, 1));
    }
}
