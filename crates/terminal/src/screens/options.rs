//! A game's options, over the home screen.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Options};

use super::form;
use crate::sheet::{Sheet, Skin, after, centred, ink, row};

pub fn show(sheet: &mut Sheet<'_>, app: &App, options: &Options) {
    let (home, text) = (app.home(), app.text());
    let shown = options.form(home, text);
    let inner = sheet.frame(centred(sheet.area(), 58, shown.rows.len() as u16 + 6), Skin::PLAIN);
    let rest = sheet.write(
        row(inner, 0),
        &home.cards()[home.focus()].title(text),
        ink(chrome::FOCUS).bold(),
    );
    sheet.write_right(after(rest, 1), &options.note(home, text), ink(chrome::QUIET));
    for (own, y) in shown.rows.iter().enumerate().zip(2..) {
        form::row(sheet, row(inner, y), own, shown.focus, text);
    }
    sheet.hints(row(inner, inner.height - 1), &options.choices(), text, Skin::PLAIN);
}
