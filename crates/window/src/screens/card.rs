//! One game's card.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::field::Preview;
use fangkuai_app::view::shelves::{CardPicture, CardStatus, CardView};

use crate::paint::canvas::Canvas;
use crate::paint::cells::{self, Alignment, Grid, whole_side};
use crate::paint::colours::{EDGE, FOCUS, GOOD, PANEL, QUIET, RAISED, TEXT, WARNING, themed};
use crate::paint::pen::Pen;
use crate::paint::widgets::sign;

const RADIUS: f32 = 14.0;

/// The measures that differ between a wide window and a phone. Heights are above the card's foot.
struct Measures {
    margin: f32,
    /// The height of the part under a picture.
    words: f32,
    title_size: f32,
    title: f32,
    summary_size: f32,
    summary: f32,
    status_size: f32,
    status: f32,
    emblem_cell: f32,
}

const WIDE: Measures = Measures {
    margin: 20.0,
    words: 110.0,
    title_size: 23.0,
    title: 86.0,
    summary_size: 14.0,
    summary: 57.0,
    status_size: 15.0,
    status: 26.0,
    emblem_cell: 22.0,
};
const PHONE: Measures = Measures {
    margin: 12.0,
    words: 92.0,
    title_size: 18.0,
    title: 76.0,
    summary_size: 12.5,
    summary: 49.0,
    status_size: 13.0,
    status: 20.0,
    emblem_cell: 14.0,
};

fn measures(canvas: &Canvas<'_>) -> &'static Measures {
    if canvas.is_phone() { &PHONE } else { &WIDE }
}

#[derive(Clone, Copy, PartialEq)]
pub enum CardSize {
    /// The card has a still picture over its words.
    Tall,
    /// The card has only one piece over its words.
    Short,
}

impl CardSize {
    /// A shelf's cards are all one size, so one card without an emblem gives them all pictures.
    pub fn for_shelf(cards: &[CardView<'_>]) -> Self {
        if cards.iter().all(|card| emblem(card).is_some()) { Self::Short } else { Self::Tall }
    }

    pub fn height(self, canvas: &Canvas<'_>) -> f32 {
        match (self, canvas.is_phone()) {
            (Self::Tall, false) => 270.0,
            (Self::Short, false) => 200.0,
            (Self::Tall, true) => 184.0,
            (Self::Short, true) => 136.0,
        }
    }
}

fn emblem<'a>(card: &'a CardView<'_>) -> Option<&'a Preview> {
    card.picture.as_ref()?.emblem.as_ref()
}

/// Where a click opens a card's options.
pub fn options_button(card: Rect) -> Rect {
    Rect::from_center_size(card.right_bottom() - Vec2::splat(24.0), Vec2::splat(48.0))
}

/// Paints three small sliders.
pub fn options_sign(canvas: &Canvas<'_>, centre: Pos2, colour: Color32) {
    for (knob, y) in [(3.0, -6.0), (-3.0, 0.0), (2.0, 6.0)] {
        sign(canvas, centre, &[&[(-8.0, y), (8.0, y)]], colour);
        canvas.dot(centre + vec2(knob, y), 2.6, colour);
    }
}

pub fn show(
    canvas: &Canvas<'_>,
    rect: Rect,
    size: CardSize,
    card: &CardView<'_>,
    is_focused: bool,
    text: &Text,
) {
    canvas.fill(rect, RADIUS, if is_focused { RAISED } else { PANEL });
    let measures = measures(canvas);
    let top_part = rect.with_max_y(rect.bottom() - measures.words);
    match (&card.picture, size) {
        (Some(picture), CardSize::Tall) => stills(canvas, rect, top_part, picture),
        (Some(picture), CardSize::Short) => {
            if let Some(piece) = &picture.emblem {
                let cell = measures.emblem_cell;
                let room = Rect::from_min_size(
                    rect.min + Vec2::splat(measures.margin),
                    vec2(5.0, 2.0) * cell,
                );
                cells::preview(canvas, picture.theme, piece, room, cell, Alignment::Left);
            }
        }
        (None, _) => {
            canvas.text(
                top_part.center(),
                "!",
                Pen::bold(top_part.height() * 0.45, WARNING).centred(),
            );
        }
    }
    words(canvas, rect, card, text);
    if is_focused {
        canvas.edge(rect.expand(1.0), RADIUS, 2.5, FOCUS);
    } else {
        canvas.edge(rect, RADIUS, 1.0, EDGE);
    }
}

fn words(canvas: &Canvas<'_>, rect: Rect, card: &CardView<'_>, text: &Text) {
    let measures = measures(canvas);
    let line = |height: f32| pos2(rect.left() + measures.margin, rect.bottom() - height);
    let room = rect.width() - 1.5 * measures.margin;
    canvas.text(
        line(measures.title),
        &card.title,
        Pen::bold(measures.title_size, TEXT).within(room),
    );
    canvas.label(
        line(measures.summary),
        &card.summary,
        Pen::new(measures.summary_size, QUIET).within(room),
    );
    // The sign for the options stands at the end of this line.
    let status =
        |words: &str, pen: Pen| canvas.label(line(measures.status), words, pen.within(room - 32.0));
    let size = measures.status_size;
    match &card.status {
        CardStatus::Unfinished => status(&text.get("card-unfinished"), Pen::bold(size, WARNING)),
        CardStatus::Best(best) => status(best, Pen::bold(size + 1.0, GOOD)),
        CardStatus::NoBest(words) => status(words, Pen::new(size, QUIET)),
        // What is wrong with a file is too long for a card, and its options say it.
        CardStatus::Broken(_) => {}
    }
}

/// Paints the game's own cells on its own ground, in the top part of the card.
fn stills(canvas: &Canvas<'_>, card: Rect, top_part: Rect, picture: &CardPicture<'_>) {
    let theme = picture.theme;
    // Filling the whole card through a clip rounds only the picture's top corners.
    let canvas = &canvas.clipped(top_part);
    let ground = theme.canvas.background.or(theme.well.fill);
    canvas.fill(card, RADIUS, ground.map_or(Color32::BLACK, themed));

    let room = top_part.shrink2(vec2(9.0, 7.0));
    let width = room.width() / picture.stills.len() as f32;
    let gutter_columns = if picture.stills.len() > 1 { 2.0 } else { 0.0 };
    for (index, still) in picture.stills.iter().enumerate() {
        let columns = f32::from(still.columns);
        let rows = f32::from(still.rows);
        let fitting = (width / (columns + gutter_columns)).min(room.height() / rows);
        let side = whole_side(canvas, fitting);
        let middle = room.left() + width * (index as f32 + 0.5);
        let corner = pos2(middle - columns * side / 2.0, room.center().y + rows * side / 2.0);
        let grid = Grid::new(canvas, theme, corner, side);
        grid.empty_cells(still.columns, still.rows);
        grid.stack(&still.stack, still.rows.into());
        if let Some(piece) = &still.piece {
            grid.piece(piece, still.rows.into());
        }
    }
}
