//! One game's card.

use eframe::egui::{Color32, Pos2, Rect, pos2, vec2};
use fangkuai_app::{Card, Face, Home, Text};

use crate::paint::cells::{Grid, Seat, lone_piece};
use crate::paint::colours::{EDGE, FOCUS, GOOD, PANEL, QUIET, RAISED, TEXT, WARNING, or_clear};
use crate::paint::widgets::sign;
use crate::paint::{Canvas, Pen};

const RADIUS: f32 = 14.0;
const MARGIN: f32 = 20.0;
const PICTURE_HEIGHT: f32 = 160.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// A still picture over the words.
    Tall,
    /// One piece over the words.
    Short,
}

impl Build {
    /// One card without an emblem gives its whole shelf pictures.
    pub fn for_shelf(cards: &[Card]) -> Self {
        if cards.iter().all(|card| card.emblem().is_some()) { Self::Short } else { Self::Tall }
    }

    pub fn height(self) -> f32 {
        if self == Self::Tall { 270.0 } else { 200.0 }
    }
}

/// Where a click opens a card's options.
pub fn options_button(card: Rect) -> Rect {
    Rect::from_center_size(card.right_bottom() - vec2(28.0, 26.0), vec2(44.0, 40.0))
}

/// Three small sliders.
pub fn options_sign(canvas: &Canvas<'_>, centre: Pos2, colour: Color32) {
    for (y, knob) in [(-6.0, 3.0), (0.0, -3.0), (6.0, 2.0)] {
        sign(canvas, centre, &[&[(-8.0, y), (8.0, y)]], colour);
        canvas.dot(centre + vec2(knob, y), 2.6, colour);
    }
}

pub fn show(canvas: &Canvas<'_>, rect: Rect, build: Build, card: &Card, home: &Home, text: &Text) {
    let focused = std::ptr::eq(card, &home.cards()[home.focus()]);
    canvas.fill(rect, RADIUS, if focused { RAISED } else { PANEL });
    let picture = rect.with_max_y(rect.top() + PICTURE_HEIGHT);
    match (&card.face, build) {
        (Ok(face), Build::Tall) => still(canvas, rect, picture, face),
        (Ok(face), Build::Short) => {
            let room = Rect::from_min_size(rect.min + vec2(MARGIN, 24.0), vec2(120.0, 44.0));
            card.emblem().into_iter().for_each(|piece| {
                lone_piece(canvas, &face.game.theme, piece, room, 22.0, Seat::Left)
            });
        }
        (Err(_), _) => _ = canvas.text(picture.center(), "!", Pen::bold(72.0, WARNING).centred()),
    }
    let room = rect.width() - 1.5 * MARGIN;
    let line = |above_bottom: f32| pos2(rect.left() + MARGIN, rect.bottom() - above_bottom);
    let (size, title_line) = if build == Build::Tall { (22.0, 81.0) } else { (24.0, 92.0) };
    canvas.text(line(title_line), &card.title(text), Pen::bold(size, TEXT).within(room));
    canvas.text(
        line(title_line - size - 4.0),
        &card.summary(text),
        Pen::new(14.0, QUIET).within(room),
    );
    let room = room - if card.has_options() { 32.0 } else { 0.0 };
    match card.best(text) {
        _ if home.is_unfinished(card) => {
            canvas.text(
                line(26.0),
                &text.get("card-unfinished"),
                Pen::bold(15.0, WARNING).within(room),
            );
        }
        Some(best) => _ = canvas.text(line(26.0), &best, Pen::bold(16.0, GOOD).within(room)),
        None if card.face.is_ok() => {
            _ = canvas.text(
                line(26.0),
                &card.without_best(text),
                Pen::new(15.0, QUIET).within(room),
            )
        }
        None => {}
    }
    match focused {
        true => canvas.edge(rect.expand(1.0), RADIUS, 2.5, FOCUS),
        false => canvas.edge(rect, RADIUS, 1.0, EDGE),
    }
}

/// The game's own cells on its own ground, in the `picture` part of the card.
fn still(canvas: &Canvas<'_>, card: Rect, picture: Rect, face: &Face) {
    let (theme, rules) = (&*face.game.theme, face.game.rule_set.rules());
    let canvas = &canvas.clipped(picture);
    let ground = theme.canvas.background.or(theme.well.fill);
    canvas.fill(card, RADIUS, if ground.is_some() { or_clear(ground) } else { Color32::BLACK });
    let room = picture.shrink2(vec2(9.0, 7.0));
    let (columns, share) = (f32::from(rules.width()), room.width() / face.stills().len() as f32);
    for (still, player) in face.stills().iter().zip(0u8..) {
        let gutter = if face.stills().len() > 1 { 2.0 } else { 0.0 };
        let side = Grid::side_within(
            canvas,
            (share / (columns + gutter)).min(room.height() / still.rows as f32),
        );
        let middle = room.left() + share * (f32::from(player) + 0.5);
        let corner =
            pos2(middle - columns * side / 2.0, room.center().y + still.rows as f32 * side / 2.0);
        let grid = Grid::new(canvas, theme, corner, side);
        grid.board(&still.board, rules.width().into(), still.rows, still.rows);
        still.piece.into_iter().for_each(|piece| grid.piece(piece, still.rows));
    }
}
