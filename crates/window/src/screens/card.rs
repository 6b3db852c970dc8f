//! One game's card.

use eframe::egui::{Color32, Rect, pos2, vec2};
use fangkuai_app::{Card, Face, Home, Text};

use crate::paint::cells::{Grid, Seat, lone_piece};
use crate::paint::colours::{EDGE, FOCUS, GOOD, PANEL, QUIET, RAISED, TEXT, WARNING, or_clear};
use crate::paint::{Canvas, Pen};

const RADIUS: f32 = 14.0;
const MARGIN: f32 = 20.0;
const PICTURE_HEIGHT: f32 = 160.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// The picture over the words.
    Tall,
    /// A whole row, with the picture at the right and room for the help.
    Banner,
}

pub fn show(canvas: &Canvas<'_>, rect: Rect, build: Build, card: &Card, home: &Home, text: &Text) {
    let focused = std::ptr::eq(card, &home.cards()[home.focus()]);
    canvas.fill(rect, RADIUS, if focused { RAISED } else { PANEL });
    let picture = match build {
        Build::Tall => rect.with_max_y(rect.top() + PICTURE_HEIGHT),
        Build::Banner => rect.with_min_x(rect.right() - (rect.width() * 0.45).min(300.0)),
    };
    match &card.face {
        Ok(face) => still(canvas, rect, picture, face),
        Err(_) => _ = canvas.text(picture.center(), "!", Pen::bold(72.0, WARNING).centred()),
    }
    if let (Build::Banner, Ok(face)) = (build, &card.face) {
        banner(canvas, rect.with_max_x(picture.left()), face, text);
    }

    let room = if build == Build::Tall {
        rect.width() - 1.6 * MARGIN
    } else {
        (picture.left() - rect.left() - 1.6 * MARGIN).min(220.0)
    };
    let line = |above_bottom: f32| pos2(rect.left() + MARGIN, rect.bottom() - above_bottom);
    let (size, title_line) = if build == Build::Tall { (22.0, 81.0) } else { (26.0, 91.0) };
    canvas.text(line(title_line), &card.title(text), Pen::bold(size, TEXT).within(room));
    canvas.text(
        line(title_line - size - 4.0),
        &card.summary(text),
        Pen::new(14.0, QUIET).within(room),
    );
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
            _ = canvas.text(line(26.0), &text.get("not-played"), Pen::new(15.0, QUIET))
        }
        None => {}
    }
    match focused {
        true => canvas.edge(rect.expand(1.0), RADIUS, 2.5, FOCUS),
        false => canvas.edge(rect, RADIUS, 1.0, EDGE),
    }
}

fn banner(canvas: &Canvas<'_>, rect: Rect, face: &Face, text: &Text) {
    let (rule_set, theme) = (&face.game.rule_set, &face.game.theme);
    let rules = rule_set.rules();
    if let Some(emblem) = rules.spawn('T', 0).or(face.stills[0].piece) {
        let room = Rect::from_min_size(rect.min + vec2(MARGIN, 24.0), vec2(120.0, 44.0));
        lone_piece(canvas, theme, emblem, room, 22.0, Seat::Left);
    }
    if canvas.is_narrow() {
        return;
    }
    let help = text.caption(&rule_set.presentation().help).unwrap_or_default();
    let pen = Pen::new(15.0, QUIET).within((rect.width() - 340.0).min(470.0));
    let top = rect.center().y - canvas.height_of(help, pen) / 2.0;
    canvas.paragraph(pos2(rect.left() + 300.0, top), help, pen);
}

/// The game's own cells on its own ground, in the `picture` part of the card.
fn still(canvas: &Canvas<'_>, card: Rect, picture: Rect, face: &Face) {
    let (theme, rules) = (&*face.game.theme, face.game.rule_set.rules());
    let canvas = &canvas.clipped(picture);
    let ground = theme.canvas.background.or(theme.well.fill);
    canvas.fill(card, RADIUS, if ground.is_some() { or_clear(ground) } else { Color32::BLACK });
    let room = picture.shrink2(vec2(9.0, 7.0));
    let (columns, share) = (f32::from(rules.width()), room.width() / face.stills.len() as f32);
    for (still, player) in face.stills.iter().zip(0u8..) {
        let gutter = if face.stills.len() > 1 { 2.0 } else { 0.0 };
        let side = Grid::side_within(
            canvas,
            (share / (columns + gutter)).min(room.height() / still.rows as f32),
        );
        let middle = room.left() + share * (f32::from(player) + 0.5);
        let corner =
            pos2(middle - columns * side / 2.0, room.center().y + still.rows as f32 * side / 2.0);
        let grid = Grid::new(canvas, theme, corner, side);
        grid.board(&still.board, rules.width().into(), still.rows, still.rows);
        still
            .piece
            .into_iter()
            .for_each(|piece| grid.piece(piece, &theme.cells.falling, still.rows));
    }
}
