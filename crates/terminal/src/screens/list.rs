//! A long list over any screen: files to pick from, or lines of text.

use fangkuai_app::theme::chrome;
use fangkuai_app::{Command, List, Text};
use ratatui::layout::Rect;

use super::frame::first_shown;
use crate::sheet::{Sheet, Skin, after, below, centred, ink, row};

pub fn show(sheet: &mut Sheet<'_>, text: &Text, list: &List<'_>) {
    sheet.fill(sheet.area(), chrome::BACKGROUND);
    let inner = sheet.frame(centred(sheet.area(), 60, 40), Skin::PLAIN);
    sheet.write(row(inner, 0), &list.title, ink(chrome::FOCUS).bold());
    sheet.write(row(inner, 1), &list.note, ink(chrome::QUIET));
    sheet.hints(row(inner, inner.height - 1), &list.choices, text, Skin::PLAIN);

    let room = Rect { height: inner.height - 5, ..below(inner, 3) };
    let Some(click) = list.click else {
        sheet.write_lines(room, &list.rows[list.focus..], ink(chrome::TEXT));
        return;
    };
    let first = first_shown(list.focus, list.rows.len(), room.height);
    for ((index, name), y) in list.rows.iter().enumerate().skip(first).zip(0..room.height) {
        let colour = if name.ends_with('/') { chrome::QUIET } else { chrome::TEXT };
        sheet.write(after(row(room, y), 1), name, ink(colour));
        sheet.target(row(room, y), [Command::Focus(index), click]);
        if index == list.focus {
            sheet.highlight(row(room, y), Skin::PLAIN);
        }
    }
}
