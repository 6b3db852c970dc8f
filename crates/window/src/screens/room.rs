//! A room between matches: the invitation at the left, and the players over the chat at the right. On a
//! phone they stand in one column that scrolls.

use egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::room::RoomView;

use super::scroll::{Focus, Scroll};
use super::{footer, room_chat, room_members, tabbed};
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{QUIET, RAISED, TEXT, themed};
use crate::paint::pen::Pen;
use crate::paint::qr_code::qr_code;
use crate::paint::toolbar::{self, Toolbar};
use crate::paint::widgets::{panel, titled_panel};

const INVITATION_WIDTH: f32 = 400.0;
const GAP: f32 = 16.0;
const BUTTON_HEIGHT: f32 = 54.0;
const QR_SIDE: f32 = 200.0;
const NOTE: Pen = Pen::new(14.0, QUIET);

pub fn show(
    canvas: &Canvas<'_>,
    room: &RoomView<'_>,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    if canvas.is_phone() {
        on_phone(canvas, room, frame, scroll);
        return;
    }
    tabbed::logo(canvas, text);
    let page = tabbed::room(canvas);
    let page = page.with_max_y(page.bottom().min(page.top() + 760.0));
    let (panels, buttons) = page.split_top_bottom_at_y(page.bottom() - BUTTON_HEIGHT - 24.0);
    let (left, right) = panels.split_left_right_at_x(panels.left() + INVITATION_WIDTH);
    let right = right.with_min_x(right.left() + GAP);
    let (members, chat) = right.split_top_bottom_at_fraction(0.6);
    invitation(canvas, left, room);
    members_panel(canvas, members, room, scroll);
    room_chat::show(canvas, chat.with_min_y(chat.top() + GAP), room);
    button_row(canvas, buttons.with_min_y(buttons.bottom() - BUTTON_HEIGHT), room);
    let foot = Rect::from_x_y_ranges(page.x_range(), page.bottom() + 8.0..=page.bottom() + 68.0);
    footer::show(canvas, foot, &frame.footer, frame.more.as_ref());
}

fn invitation(canvas: &Canvas<'_>, rect: Rect, room: &RoomView<'_>) {
    let inner = titled_panel(canvas, rect, &room.code_caption);
    let width = inner.width();
    canvas.text(inner.min + vec2(0.0, 14.0), &room.code, Pen::bold(56.0, TEXT).within(width));
    let below_code = inner.min + vec2(0.0, 56.0);
    let height = way_in(canvas, below_code, width, room);
    canvas.text(below_code + vec2(0.0, height + 16.0), &room.link, NOTE.sized(13.0).within(width));

    let button = inner.with_min_y(inner.bottom() - BUTTON_HEIGHT);
    let skin = Skin { fill: RAISED, ..Skin::PLAIN };
    if let Some(copy) = &room.copy {
        skin.button(canvas, button, copy, false);
    }
    let rules_height = rules_height(canvas, width, room);
    rules(canvas, pos2(inner.left(), button.top() - 12.0 - rules_height), width, room);
}

/// Paints the QR code if there is one, and the words on how to get in. Gives the height taken.
fn way_in(canvas: &Canvas<'_>, corner: Pos2, width: f32, room: &RoomView<'_>) -> f32 {
    let Some(code) = room.qr else {
        return canvas.paragraph(corner, &room.invitation, NOTE.within(width));
    };
    qr_code(canvas, Rect::from_min_size(corner, Vec2::splat(QR_SIDE)), code);
    let pen = NOTE.within(width - QR_SIDE - GAP);
    let top = (QR_SIDE - canvas.height_of(&room.invitation, pen)) / 2.0;
    canvas.paragraph(corner + vec2(QR_SIDE + GAP, top), &room.invitation, pen);
    QR_SIDE
}

fn rules_pen(canvas: &Canvas<'_>, width: f32) -> Pen {
    Pen::bold(if canvas.is_phone() { 17.0 } else { 21.0 }, TEXT).within(width)
}

fn rules_height(canvas: &Canvas<'_>, width: f32, room: &RoomView<'_>) -> f32 {
    let (status, _) = &room.status;
    24.0 + canvas.height_of(&room.rules, rules_pen(canvas, width))
        + canvas.height_of(status, NOTE.within(width))
}

/// Writes the rules, and under them what the room is waiting for.
fn rules(canvas: &Canvas<'_>, corner: Pos2, width: f32, room: &RoomView<'_>) {
    canvas.text(corner + vec2(0.0, 7.0), &room.rules_caption, Pen::CAPTION);
    let height = canvas.paragraph(corner + vec2(0.0, 20.0), &room.rules, rules_pen(canvas, width));
    let (status, mood) = &room.status;
    let pen = NOTE.within(width).coloured(themed(mood.quiet_colour()));
    canvas.paragraph(corner + vec2(0.0, 24.0 + height), status, pen);
}

fn members_panel(canvas: &Canvas<'_>, rect: Rect, room: &RoomView<'_>, scroll: &mut Scroll) {
    let inner = titled_panel(canvas, rect, &room.members_caption);
    let list_room = inner.with_min_y(inner.top() - 4.0).with_max_y(inner.bottom() + 6.0);
    let step = room_members::row_step(canvas, room);
    let height = step * room.members.len() as f32;
    let top = step * room.focus as f32;
    let list = &scroll.view(
        canvas,
        list_room,
        height,
        Focus::on(room.focus),
        Rangef::new(top, top + step),
    );
    let rows = scroll.rows_in_view(list_room, step, room.members.len());
    room_members::show(list, pos2(inner.left(), 0.0), inner.width(), room, rows);
}

fn button_row(canvas: &Canvas<'_>, rect: Rect, room: &RoomView<'_>) {
    let widths = room
        .buttons
        .iter()
        .map(|offer| (Skin::PLAIN.button_width(canvas, offer) + 24.0).max(200.0));
    let mut left = rect.left();
    for (index, (offer, width)) in room.buttons.iter().zip(widths).enumerate() {
        let button = Rect::from_x_y_ranges(left..=left + width, rect.y_range());
        Skin::PLAIN.button(canvas, button, offer, index == 0 && room.buttons.len() > 1);
        left += width + GAP;
    }
}

fn on_phone(window: &Canvas<'_>, room: &RoomView<'_>, frame: &Frame<'_>, scroll: &mut Scroll) {
    let mut page = window.window().shrink2(vec2(10.0, 4.0));
    let offers = room.buttons.iter().chain(&frame.footer);
    let rows = if window.is_upright() { 2 } else { 1 };
    let toolbar = Toolbar::new(window, offers, frame.more.as_ref(), page.width(), rows);
    page.max.y -= toolbar.height();
    let lit = room.buttons.first().filter(|_| room.buttons.len() > 1).map(|offer| &offer.command);
    toolbar.show(window, page.left_bottom() + vec2(0.0, 3.0), lit);
    page.max.y -= 4.0;
    if window.is_upright() {
        scroll.column(window, page, 0, |list| {
            let mut top = phone_heading(list, page.width(), room);
            top += phone_company(&list.within(pos2(0.0, top), 1.0), page.width(), room);
            top + phone_invitation(&list.within(pos2(0.0, top), 1.0), page.width(), room)
        });
        return;
    }
    let width = (page.width() - 10.0) / 2.0;
    scroll.column(window, page, 0, |list| {
        let top = phone_heading(list, width, room);
        let left = top + phone_invitation(&list.within(pos2(0.0, top), 1.0), width, room);
        left.max(6.0 + phone_company(&list.within(pos2(width + 10.0, 6.0), 1.0), width, room))
    });
}

/// Each of these three paints from (0, 0) down, and gives the height that it takes.
fn phone_heading(canvas: &Canvas<'_>, width: f32, room: &RoomView<'_>) -> f32 {
    canvas.text(pos2(4.0, 30.0), &room.code, Pen::bold(32.0, TEXT).within(width - 130.0));
    if let Some(copy) = &room.copy {
        let button = Rect::from_min_size(pos2(width - 116.0, 7.0), vec2(116.0, 45.0));
        toolbar::button(canvas, button, copy, false);
    }
    rules(canvas, pos2(4.0, 60.0), width - 8.0, room);
    60.0 + rules_height(canvas, width - 8.0, room) + 12.0
}

fn phone_company(canvas: &Canvas<'_>, width: f32, room: &RoomView<'_>) -> f32 {
    let chat_height = room_chat::least_height(canvas, width, room).max(210.0);
    canvas.text(pos2(4.0, 8.0), &room.members_caption, Pen::CAPTION);
    room_members::show(canvas, pos2(0.0, 22.0), width, room, 0..room.members.len());
    let top = 26.0 + room_members::row_step(canvas, room) * room.members.len() as f32;
    room_chat::show(canvas, Rect::from_min_size(pos2(0.0, top), vec2(width, chat_height)), room);
    top + chat_height + 10.0
}

fn phone_invitation(canvas: &Canvas<'_>, width: f32, room: &RoomView<'_>) -> f32 {
    let inner_width = width - 28.0;
    let words = canvas.height_of(&room.invitation, NOTE.within(inner_width));
    let qr_height = if room.qr.is_some() { QR_SIDE + 10.0 } else { 0.0 };
    let height = 56.0 + words + qr_height;
    panel(canvas, Rect::from_min_size(Pos2::ZERO, vec2(width, height)));
    canvas.paragraph(pos2(14.0, 14.0), &room.invitation, NOTE.within(inner_width));
    if let Some(code) = room.qr {
        qr_code(
            canvas,
            Rect::from_min_size(pos2((width - QR_SIDE) / 2.0, 24.0 + words), Vec2::splat(QR_SIDE)),
            code,
        );
    }
    canvas.text(pos2(14.0, height - 22.0), &room.link, NOTE.sized(12.0).within(inner_width));
    height
}
