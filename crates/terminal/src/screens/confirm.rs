//! A question, over any screen.

use fangkuai_app::theme::chrome;
use fangkuai_app::{Confirm, Text};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, Skin, after, below, centred, ink, row, wrap};
use crate::widgets::button_width;

const COLUMNS: u16 = 58;

pub fn show(sheet: &mut Sheet<'_>, text: &Text, question: &Confirm) {
    let heading = wrap(&question.heading, COLUMNS - 4);
    let words = wrap(&question.words, COLUMNS - 4);
    let words_top = heading.len() as u16 + 1;
    let rows = words_top + words.len() as u16 + 4;
    let inner = sheet.frame(centred(sheet.area(), COLUMNS, rows), Skin::PLAIN);
    let above_buttons = Rect { height: inner.height.saturating_sub(2), ..inner };
    sheet.write_lines(above_buttons, &heading, ink(chrome::FOCUS).bold());
    sheet.write_lines(below(above_buttons, words_top), &words, ink(chrome::TEXT));

    let mut rest = row(inner, inner.height - 1);
    sheet.buttons(&question.menu, text, Skin::PLAIN, |index| {
        let width = button_width(question.menu.choices()[index], text).min(rest.width);
        let place = Rect { width, ..rest };
        rest = after(rest, width + 1);
        place
    });
}
