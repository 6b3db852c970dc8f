//! A game's options, over the home screen.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Options};

use super::form;
use crate::sheet::{Sheet, Skin, after, centred, ink, row};

const HINTS_A_ROW: usize = 4;

pub fn show(sheet: &mut Sheet<'_>, app: &App, options: &Options) {
    let (home, text) = (app.home(), app.text());
    let shown = options.form(home, text);
    let choices = options.choices(home);
    let hint_rows = Vec::from_iter(choices.chunks(HINTS_A_ROW));
    let rows = (shown.rows.len() + hint_rows.len()) as u16 + 5;
    let inner = sheet.frame(centred(sheet.area(), 58, rows), Skin::PLAIN);
    let rest = sheet.write(
        row(inner, 0),
        &home.cards()[home.focus()].title(text),
        ink(chrome::FOCUS).bold(),
    );
    sheet.write_right(after(rest, 1), &options.note(home, text), ink(chrome::QUIET));
    for (own, y) in shown.rows.iter().enumerate().zip(2..) {
        form::row(sheet, row(inner, y), own, shown.focus, text);
    }
    for (hints, y) in hint_rows.iter().zip(inner.height - hint_rows.len() as u16..) {
        sheet.hints(row(inner, y), hints, text, Skin::PLAIN);
    }
}
