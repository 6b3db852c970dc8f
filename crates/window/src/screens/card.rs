//! One game's card.

use egui::{Color32, Pos2, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::field::Preview;
use fangkuai_app::view::shelves::{CardPicture, CardStatus, CardView};

use crate::paint::canvas::Canvas;
use crate::paint::cells::{self, Alignment, Grid, whole_side};
use crate::paint::colours::{EDGE, FOCUS, GOOD, PANEL, QUIET, RAISED, TEXT, WARNING, themed};
use crate::paint::pen::Pen;
use crate::paint::widgets::sign;

const RADIUS: f32 = 14.0;
const MARGIN: f32 = 20.0;
const PICTURE_HEIGHT: f32 = 160.0;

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

    pub fn height(self) -> f32 {
        match self {
            Self::Tall => 270.0,
            Self::Short => 200.0,
        }
    }
}

fn emblem<'a>(card: &'a CardView<'_>) -> Option<&'a Preview> {
    card.picture.as_ref()?.emblem.as_ref()
}

/// Where a click opens a card's options.
pub fn options_button(card: Rect) -> Rect {
    Rect::from_center_size(card.right_bottom() - vec2(28.0, 26.0), vec2(44.0, 40.0))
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
    let top_part = rect.with_max_y(rect.top() + PICTURE_HEIGHT);
    match (&card.picture, size) {
        (Some(picture), CardSize::Tall) => stills(canvas, rect, top_part, picture),
        (Some(picture), CardSize::Short) => {
            if let Some(piece) = &picture.emblem {
                let room = Rect::from_min_size(rect.min + vec2(MARGIN, 24.0), vec2(120.0, 44.0));
                cells::preview(canvas, picture.theme, piece, room, 22.0, Alignment::Left);
            }
        }
        (None, _) => {
            canvas.text(top_part.center(), "!", Pen::bold(72.0, WARNING).centred());
        }
    }
    words(canvas, rect, size, card, text);
    if is_focused {
        canvas.edge(rect.expand(1.0), RADIUS, 2.5, FOCUS);
    } else {
        canvas.edge(rect, RADIUS, 1.0, EDGE);
    }
}

/// Writes the title, the summary and the status, each at its height above the card's foot.
fn words(canvas: &Canvas<'_>, rect: Rect, size: CardSize, card: &CardView<'_>, text: &Text) {
    let line = |height: f32| pos2(rect.left() + MARGIN, rect.bottom() - height);
    let room = rect.width() - 1.5 * MARGIN;
    let title_size = if size == CardSize::Tall { 22.0 } else { 24.0 };
    let title_height = if size == CardSize::Tall { 81.0 } else { 92.0 };
    canvas.text(line(title_height), &card.title, Pen::bold(title_size, TEXT).within(room));
    let summary_height = title_height - title_size - 4.0;
    canvas.text(line(summary_height), &card.summary, Pen::new(14.0, QUIET).within(room));

    let room = if card.has_options { room - 32.0 } else { room };
    let status = |words: &str, pen: Pen| {
        canvas.text(line(26.0), words, pen.within(room));
    };
    match &card.status {
        CardStatus::Unfinished => status(&text.get("card-unfinished"), Pen::bold(15.0, WARNING)),
        CardStatus::Best(best) => status(best, Pen::bold(16.0, GOOD)),
        CardStatus::NoBest(words) => status(words, Pen::new(15.0, QUIET)),
        // What is wrong with a file is too long for a card.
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
