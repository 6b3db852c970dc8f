//! One card on a shelf: a game with its picture, or something with a seal.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::shelves::{CardPicture, CardStatus, CardView};

use crate::paint::canvas::Canvas;
use crate::paint::cells::{self, Alignment, Grid, whole_side};
use crate::paint::colours::{FOCUS, GOOD, QUIET, TEXT, WARNING, or_clear, themed};
use crate::paint::landscape::Painting;
use crate::paint::pen::Pen;
use crate::paint::widgets::{panel, seal, sign};

pub const RADIUS: f32 = 14.0;
/// The height of the part under a picture.
const WORDS_HEIGHT: f32 = 82.0;

pub fn height_with_picture(canvas: &Canvas<'_>) -> f32 {
    WORDS_HEIGHT + if canvas.is_phone() { 96.0 } else { 130.0 }
}

pub fn height_with_seal(canvas: &Canvas<'_>) -> f32 {
    if canvas.is_phone() { 104.0 } else { 112.0 }
}

pub fn margin(canvas: &Canvas<'_>) -> f32 {
    if canvas.is_phone() { 11.0 } else { 17.0 }
}

/// Where a click opens a card's options.
pub fn options_button(card: Rect) -> Rect {
    Rect::from_center_size(card.right_bottom() - Vec2::splat(23.0), Vec2::splat(46.0))
}

/// Paints three small sliders.
pub fn options_sign(canvas: &Canvas<'_>, centre: Pos2, colour: Color32) {
    for (knob, y) in [(3.0, -6.0), (-3.0, 0.0), (2.0, 6.0)] {
        sign(canvas, centre, &[&[(-8.0, y), (8.0, y)]], colour);
        canvas.dot(centre + vec2(knob, y), 2.6, colour);
    }
}

pub fn focus_edge(canvas: &Canvas<'_>, rect: Rect) {
    canvas.edge(rect.expand(1.0), RADIUS, 2.5, FOCUS);
}

/// The words and the colour of a status that is worth showing beside a title.
pub fn status(card: &CardView<'_>, text: &Text) -> Option<(String, Color32)> {
    match &card.status {
        CardStatus::Unfinished => Some((text.get("continue"), WARNING)),
        CardStatus::Best(best) => Some((best.clone(), GOOD)),
        // What is wrong with a file is too long for a card, and its options say it.
        CardStatus::NoBest(_) | CardStatus::Invitation(_) | CardStatus::Broken(_) => None,
    }
}

pub fn show_with_picture(canvas: &Canvas<'_>, rect: Rect, card: &CardView<'_>, text: &Text) {
    panel(canvas, rect);
    let (top_part, words) = rect.split_top_bottom_at_y(rect.bottom() - WORDS_HEIGHT);
    match &card.picture {
        Some(picture) => show_picture(canvas, rect, top_part, picture),
        None => {
            let pen = Pen::bold(top_part.height() * 0.45, WARNING).centred();
            canvas.text(top_part.center(), "!", pen);
        }
    }
    let words = words.shrink2(vec2(margin(canvas), 0.0));
    let title_pen = Pen::bold(if canvas.is_phone() { 17.0 } else { 21.0 }, TEXT);
    let mut title_room = words.width();
    if let Some((status, colour)) = status(card, text) {
        let pen = Pen::bold(if canvas.is_phone() { 13.0 } else { 15.0 }, colour);
        let status_width = canvas.width_of(&status, pen);
        if canvas.width_of(&card.title, title_pen) * 0.85 + status_width + 8.0 <= words.width() {
            canvas.text(words.right_top() + vec2(0.0, 25.0), &status, pen.right());
            title_room -= status_width + 8.0;
        } else {
            // There is no room beside the title, so it lies over the picture's corner.
            let size = vec2(status_width.min(words.width()) + 16.0, 24.0);
            let pill = Rect::from_min_size(top_part.right_bottom() - size - Vec2::splat(5.0), size);
            canvas.fill(pill, 12.0, Color32::from_black_alpha(225));
            canvas.text(pill.center(), &status, pen.centred().within(words.width()));
        }
    }
    canvas.text(words.min + vec2(0.0, 24.0), &card.title, title_pen.within(title_room));
    // The sign for the options stands at the end of this line.
    let pen =
        Pen::new(if canvas.is_phone() { 12.0 } else { 13.0 }, QUIET).within(words.width() - 24.0);
    canvas.label(words.min + vec2(0.0, 57.0), &card.summary, pen);
}

pub fn show_with_seal(canvas: &Canvas<'_>, rect: Rect, card: &CardView<'_>, text: &Text) {
    panel(canvas, rect);
    let room = rect.shrink2(vec2(margin(canvas) - 3.0, 12.0));
    let side = if canvas.is_phone() { 34.0 } else { 42.0 };
    if let Some(shown) = &card.seal {
        seal(canvas, Rect::from_min_size(room.min, Vec2::splat(side)), shown);
    }
    let beside = room.with_min_x(room.left() + side + 9.0);
    let under_title = match &card.status {
        CardStatus::NoBest(words) => Some((words.clone(), QUIET)),
        _ => status(card, text),
    };
    let title_pen =
        Pen::bold(if canvas.is_phone() { 14.0 } else { 17.0 }, TEXT).within(beside.width());
    match under_title.filter(|(words, _)| !words.is_empty()) {
        Some((words, colour)) => {
            canvas.text(beside.min + vec2(0.0, side * 0.25), &card.title, title_pen);
            let pen = Pen::bold(12.0, colour).within(beside.width());
            canvas.text(beside.min + vec2(0.0, side * 0.77), &words, pen);
        }
        None => canvas.label(beside.min + vec2(0.0, side / 2.0), &card.title, title_pen),
    }
    let pen = Pen::new(if canvas.is_phone() { 12.0 } else { 13.0 }, QUIET).within(room.width());
    canvas.label(room.left_bottom() - vec2(0.0, 18.0), &card.summary, pen);
}

/// Paints the game's own cells on its own ground, in the top part of the card.
fn show_picture(canvas: &Canvas<'_>, card: Rect, top_part: Rect, picture: &CardPicture<'_>) {
    let theme = picture.theme;
    // Filling the whole card through a clip rounds only the picture's top corners.
    let canvas = &canvas.clipped(top_part);
    if let Some(landscape) = picture.landscape {
        let side = if landscape.hills % 2 == 0 { 0.87 } else { 0.13 };
        let painting =
            Painting { radii: [RADIUS, 0.0], moon: vec2(side, 0.27), ..Painting::still(landscape) };
        painting.show(canvas, top_part);
    } else {
        let ground = theme.canvas.background.or(theme.well.fill);
        canvas.fill(card, RADIUS, ground.map_or(Color32::BLACK, themed));
    }
    let room = top_part.shrink2(vec2(9.0, 7.0));
    if let Some(piece) = &picture.emblem {
        cells::preview(canvas, theme, piece, room, room.height() / 4.5, Alignment::Centre);
    } else {
        stills(canvas, room, picture);
    }
}

fn stills(canvas: &Canvas<'_>, room: Rect, picture: &CardPicture<'_>) {
    let width = room.width() / picture.stills.len() as f32;
    let gutter_columns = if picture.stills.len() > 1 { 2.0 } else { 0.0 };
    for (index, still) in picture.stills.iter().enumerate() {
        let columns = f32::from(still.columns);
        let rows = f32::from(still.rows);
        let fitting = (width / (columns + gutter_columns)).min(room.height() / rows);
        let side = whole_side(canvas, fitting);
        let middle = room.left() + width * (index as f32 + 0.5);
        let corner = pos2(middle - columns * side / 2.0, room.center().y + rows * side / 2.0);
        let grid = Grid::new(canvas, picture.theme, corner, side);
        if picture.landscape.is_some() {
            let well = or_clear(picture.theme.well.fill).gamma_multiply(0.8);
            grid.canvas.fill(grid.field(still.columns, still.rows).expand(4.0), 10.0, well);
        }
        grid.empty_cells(still.columns, still.rows);
        grid.stack(&still.stack, still.rows.into());
        if let Some(piece) = &still.piece {
            grid.piece(piece, still.rows.into());
        }
    }
}
