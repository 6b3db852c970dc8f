//! A room between matches: the link at the top, its QR code at the left if there is room, and the
//! players over the chat.

use fangkuai_app::view::qr_code::QrCode;
use fangkuai_app::view::room::{ChatEntry, MemberRow, RoomView};
use fangkuai_app::view::{Frame, chrome};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{
    after, below, last_row, leftmost, narrowed, row, shortened, take_bottom, topmost, visible_items,
};
use crate::screens::page;
use crate::sheet::Sheet;
use crate::widgets::qr_code::{paint_qr_code, qr_rows, qr_side};
use crate::widgets::{buttons, hints};
use crate::words::{shortened_name, widest, width, wrap};

/// A QR code is left out if it would leave the players less than this.
const NARROWEST_LIST: u16 = 40;
const WIDEST_NAME: u16 = 24;

pub fn paint(sheet: &mut Sheet<'_>, room: &RoomView<'_>, frame: &Frame<'_>) {
    let mut page = page::area(sheet);
    hints::paint_those_that_fit(
        sheet,
        take_bottom(&mut page, 1),
        &frame.footer,
        frame.more.as_ref(),
    );
    paint_buttons(sheet, take_bottom(&mut page, 1), room);
    let (status, mood) = &room.status;
    sheet.write(take_bottom(&mut page, 1), status, ink(mood.quiet_colour()));
    paint_heading(sheet, page, room);

    let mut body = below(page, 3);
    match room.qr.filter(|code| has_room_for(code, body)) {
        Some(code) => {
            paint_qr_code(sheet, body, code);
            sheet.write_paragraph(
                below(leftmost(body, qr_side(code)), qr_rows(code)),
                &room.invitation,
                ink(chrome::QUIET),
            );
            body = after(body, qr_side(code) + 1);
        }
        None if room.qr.is_none() => {
            body = sheet.write_paragraph(body, &room.invitation, ink(chrome::QUIET))
        }
        None => {}
    }
    let wanted = room.members.len().min(100) as u16 + 2;
    let members_height = wanted.clamp(4, (body.height * 3 / 5).max(4));
    paint_members(sheet, topmost(body, members_height), room);
    paint_chat(sheet, below(body, members_height), room);
}

fn paint_heading(sheet: &mut Sheet<'_>, page: Rect, room: &RoomView<'_>) {
    let rest = sheet.write(row(page, 0), &room.code_caption.to_uppercase(), ink(chrome::QUIET));
    let rest = sheet.write(after(rest, 1), &room.code, ink(chrome::FOCUS).bold());
    sheet.write(after(rest, 3), &room.rules, ink(chrome::TEXT).bold());
    let rest = sheet.write(row(page, 1), &room.link, ink(chrome::TEXT));
    hints::paint(sheet, after(rest, 3), room.copy.as_slice(), Skin::CHROME);
}

/// Buttons that do not fit are left to More, but never the first or the last.
fn paint_buttons(sheet: &mut Sheet<'_>, mut row: Rect, room: &RoomView<'_>) {
    let mut shown = Vec::from_iter(&room.buttons);
    while shown.len() > 2
        && shown.iter().map(|offer| buttons::width(offer)).sum::<u16>() > row.width
    {
        shown.remove(shown.len() - 2);
    }
    for (index, offer) in shown.iter().enumerate() {
        let button = leftmost(row, buttons::width(offer));
        buttons::paint(sheet, button, offer, index == 0 && shown.len() > 1, Skin::CHROME);
        row = after(row, button.width);
    }
}

fn has_room_for(code: &QrCode, body: Rect) -> bool {
    qr_rows(code) <= body.height && qr_side(code) + 1 + NARROWEST_LIST <= body.width
}

fn paint_members(sheet: &mut Sheet<'_>, area: Rect, room: &RoomView<'_>) {
    let inside = sheet.captioned_box(area, &room.members_caption);
    let widest_of = |part: fn(&MemberRow) -> &String| {
        widest(&Vec::from_iter(room.members.iter().map(part).cloned()))
    };
    let state_width = widest_of(|member| &member.state.0);
    let ping_width = widest_of(|member| &member.ping);
    let wins_width = widest_of(|member| &member.wins);
    let name_width = widest_of(|member| &member.name).min(WIDEST_NAME);
    for (index, y) in visible_items(room.focus, room.members.len(), inside.height).zip(0..) {
        let member = &room.members[index];
        let line = row(inside, y);
        sheet.on_click(line, [(room.set_focus)(index), room.open_member.clone()]);
        let mark = if index == room.focus { "▸ " } else { "  " };
        let rest = sheet.write(line, mark, ink(chrome::FOCUS).bold());
        let (state, mood) = &member.state;
        sheet.write_right(rest, state, ink(mood.quiet_colour()).bold());
        let mut rest = narrowed(rest, state_width + 1);
        sheet.write(leftmost(rest, name_width), &member.name, ink(member.colour).bold());
        rest = after(rest, name_width + 1);
        // What there is no room for is left out whole: first the words about them, and then the ping.
        for (words, column_width) in [(&member.wins, wins_width), (&member.ping, ping_width)] {
            if column_width > 0 && column_width <= rest.width {
                sheet.write_right(rest, words, ink(chrome::QUIET));
                rest = narrowed(rest, column_width + 1);
            }
        }
        sheet.write(rest, as_much_as_fits(&member.about, rest.width), ink(chrome::QUIET));
    }
}

/// The last parts of a list such as "You · Team 1 · +2 rows" that fit, as those tell most.
fn as_much_as_fits(mut parts: &str, columns: u16) -> &str {
    while width(parts) > columns {
        parts = parts.split_once(" · ").map_or("", |(_, rest)| rest);
    }
    parts
}

fn paint_chat(sheet: &mut Sheet<'_>, area: Rect, room: &RoomView<'_>) {
    let inside = sheet.captioned_box(area, &room.chat_caption);
    paint_entry(sheet, last_row(inside), &room.entry);
    let mut lines = shortened(inside, 1);
    for said in room.chat.iter().rev() {
        let indent = width(&said.name).min(lines.width / 2) + 1;
        let wrapped = wrap(&said.words, lines.width.saturating_sub(indent));
        let rows = (wrapped.len() as u16).min(lines.height);
        if rows == 0 {
            break;
        }
        let place = take_bottom(&mut lines, rows);
        sheet.write(
            row(place, 0),
            &shortened_name(&said.name, indent - 1),
            ink(said.colour).bold(),
        );
        sheet.write_lines(after(place, indent), &wrapped, ink(chrome::TEXT));
    }
}

fn paint_entry(sheet: &mut Sheet<'_>, line: Rect, entry: &ChatEntry) {
    if !entry.is_typing {
        sheet.write(line, &entry.words, ink(chrome::QUIET));
        sheet.on_click(line, [entry.click.clone()]);
        return;
    }
    let rest = sheet.write(line, "> ", ink(chrome::FOCUS).bold());
    let mut end = entry.words.chars();
    while width(end.as_str()) + 1 > rest.width && end.next().is_some() {}
    let rest = sheet.write(rest, end.as_str(), ink(chrome::TEXT));
    sheet.write(rest, "▏", ink(chrome::FOCUS));
}
