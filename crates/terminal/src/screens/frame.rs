//! The name, tabs and footer round the menus.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command};
use ratatui::layout::{Margin, Rect};

use crate::sheet::{Sheet, Skin, after, centred, ink, row, width};
use crate::widgets::hints_width;

/// The part of a large terminal that a menu uses.
pub fn page(sheet: &Sheet<'_>) -> Rect {
    centred(sheet.area().inner(Margin::new(1, 0)), 120, 40)
}

/// Gives the room between the tabs and the footer.
pub fn show(sheet: &mut Sheet<'_>, app: &App) -> Rect {
    let (page, text) = (page(sheet), app.text());
    let top = row(page, u16::from(page.height >= 24));
    let rest = sheet.write(top, " 方 ", ink(chrome::TEXT));
    sheet.highlight(Rect { width: 4, ..top }, Skin::PLAIN);
    sheet.write(after(rest, 1), &text.get("name"), ink(chrome::TEXT).bold());

    let tabs = app.tabs();
    let mut rest = after(
        top,
        top.width + 3 - tabs.iter().map(|tab| width(&text.get(tab.label)) + 3).sum::<u16>(),
    );
    for tab in tabs {
        let (label, here) =
            (text.get(tab.label), Some(tab.command) == app.tab().map(Command::Open));
        sheet.target(Rect { width: width(&label), ..rest }, [tab.command]);
        let style = if here { ink(chrome::FOCUS).bold().underlined() } else { ink(chrome::QUIET) };
        rest = after(sheet.write(rest, &label, style), 3);
    }

    // Someone who cannot read this language must still find the other.
    let footer = app.footer();
    let fitting =
        (0..=footer.len()).rfind(|&count| hints_width(&footer[..count], text) <= page.width);
    let (first, rest) = footer.split_at(fitting.unwrap_or(0));
    if rest.iter().any(|choice| choice.command == Command::Language) {
        sheet.hints(row(page, page.height - 2), first, text, Skin::PLAIN);
        sheet.fitting_hints(row(page, page.height - 1), rest, text);
    } else {
        sheet.hints(row(page, page.height - 1), first, text, Skin::PLAIN);
    }
    Rect { y: top.y + 2, height: page.bottom() - top.y - 4, ..page }
}

/// The first of `count` rows to show in `room`, so that `focus` is among them.
pub fn first_shown(focus: usize, count: usize, room: u16) -> usize {
    focus.saturating_sub(usize::from(room) / 2).min(count.saturating_sub(room.into()))
}
