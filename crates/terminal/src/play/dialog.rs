//! What lies over the field: dialogs, the countdown and banners.

use fangkuai_app::{App, Menu, Message, Scene, Text};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, Skin, after, centred, ink, row, width};
use crate::widgets::button_width;

/// `over` is the fields.
pub fn show(sheet: &mut Sheet<'_>, app: &App, scene: Scene<'_>, over: Rect) {
    let count = scene.count().map(|count| Message::banner(count.to_string(), None));
    let message = count.or_else(|| scene.message(app.text()));
    let Some(message) = message else { return };
    let skin = scene.theme().dialog.map_or(Skin::PLAIN, |look| Skin {
        fill: look.fill,
        edge: look.edge,
        text: look.text,
        quiet: look.text,
        accent: look.accent,
    });
    sheet.target(over, Vec::from_iter(message.click));
    boxed(sheet, &message, over, skin, app.text());
}

fn boxed(sheet: &mut Sheet<'_>, message: &Message<'_>, over: Rect, skin: Skin, text: &Text) {
    let choices = message.menu.map_or(&[][..], Menu::choices);
    let widths: Vec<u16> = choices.iter().map(|&choice| button_width(choice, text)).collect();
    let before = |index: usize| widths[..index].iter().map(|width| width + 1).sum::<u16>();
    let across = before(widths.len()).saturating_sub(1);
    let in_a_row = message.flat && across + 4 <= sheet.area().width;
    let (buttons, below) = match widths.iter().max() {
        None => (0, 0),
        Some(_) if in_a_row => (across, 2),
        Some(widest) => (widest + 4, 1 + widths.len() as u16),
    };
    let lines = message.lines.iter().chain([&message.heading]);
    let columns = lines.map(|line| width(line)).fold(buttons, u16::max);
    let words = 1 + message.lines.len() as u16;

    let size = centred(sheet.area(), columns + 4, words + below + 2);
    let x = (over.x + over.width / 2).saturating_sub(size.width / 2);
    let inner = sheet.frame(Rect { x, ..size }.clamp(sheet.area()), skin);
    sheet.write_centred(row(inner, 0), &message.heading, ink(skin.accent).bold());
    for (line, index) in message.lines.iter().zip(1..) {
        sheet.write_centred(row(inner, index), line, ink(skin.text));
    }
    let flat = centred(row(inner, words + 1), across, 1);
    let place = |index: usize| match in_a_row {
        true => Rect { width: widths[index], ..after(flat, before(index)) },
        false => row(inner, words + 1 + index as u16),
    };
    if let Some(menu) = message.menu {
        sheet.buttons(menu, text, skin, place);
    }
}
