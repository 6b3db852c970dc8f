//! Help, over any screen.

use fangkuai_app::theme::chrome;
use fangkuai_app::{Help, Text};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, Skin, after, below, centred, ink, row, wrap};
use crate::widgets::hints_width;

pub fn show(sheet: &mut Sheet<'_>, text: &Text, help: &Help) {
    sheet.fill(sheet.area(), chrome::BACKGROUND);
    let columns = sheet.area().width.min(80);
    let [about, footnote] =
        [help.about(text), help.footnote(text)].map(|words| wrap(&words, columns - 4));
    let lists = help.columns(text);
    let keys_top = 3 + about.len() as u16;
    let footnote_top =
        keys_top + 2 + lists.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0) as u16;
    let inner = sheet.frame(
        centred(sheet.area(), columns, footnote_top + footnote.len() as u16 + 2),
        Skin::PLAIN,
    );
    let from = |top: u16| below(inner, top);
    sheet.write(row(inner, 0), &help.title(text), ink(chrome::FOCUS).bold());
    let close = [help.close()];
    sheet.hints(
        after(row(inner, 0), inner.width - hints_width(&close, text)),
        &close,
        text,
        Skin::PLAIN,
    );
    sheet.write_lines(from(2), &about, ink(chrome::TEXT));
    let share = inner.width / lists.len() as u16;
    for ((heading, lines), index) in lists.iter().zip(0..) {
        let column = |top| Rect { width: share - 1, ..after(from(top), share * index) };
        sheet.write(row(column(keys_top), 0), &heading.to_uppercase(), ink(chrome::QUIET));
        sheet.key_lines(column(keys_top + 1), lines, Skin::PLAIN);
    }
    // Half of it would name the wrong folder.
    if footnote.len() <= from(footnote_top).height.into() {
        sheet.write_lines(from(footnote_top), &footnote, ink(chrome::QUIET));
    }
}
