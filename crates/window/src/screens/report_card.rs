//! A card with a small board and the coach's words about it. A click opens the position.

use egui::{Pos2, Rect, vec2};
use fangkuai_app::view::report::PositionCard;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, TEXT, themed};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::panel;
use crate::play::miniature;

const MARGIN: f32 = 18.0;
const PHONE_MARGIN: f32 = 10.0;
/// The height of the board over an upright card's words, and of the board on a phone.
const BOARD_HEIGHT: f32 = 352.0;
const PHONE_BOARD_HEIGHT: f32 = 190.0;
/// The width of a board's room, as a share of its height.
const BOARD_SHAPE: f32 = 0.55;

/// Paints a card with its board over its words.
pub fn upright(canvas: &Canvas<'_>, rect: Rect, card: &PositionCard<'_>, is_focused: bool) {
    frame(canvas, rect, card, is_focused);
    let room = rect.shrink(MARGIN);
    let words = Words::new(canvas, card, room.width());
    let board_height = BOARD_HEIGHT.min(room.height() - words.height(canvas) - MARGIN);
    board(canvas, room.with_max_y(room.top() + board_height), card);
    words.show(canvas, room.min + vec2(0.0, board_height + MARGIN));
}

/// Paints a card with its board beside its words.
pub fn sideways(canvas: &Canvas<'_>, rect: Rect, card: &PositionCard<'_>, is_focused: bool) {
    frame(canvas, rect, card, is_focused);
    let margin = if canvas.is_phone() { PHONE_MARGIN } else { MARGIN };
    let room = rect.shrink(margin);
    let board_height = if canvas.is_phone() { PHONE_BOARD_HEIGHT } else { room.height() };
    let board_size = vec2(BOARD_SHAPE, 1.0) * board_height;
    board(canvas, Rect::from_min_size(room.min, board_size), card);
    let indent = board_size.x + margin;
    Words::new(canvas, card, room.width() - indent).show(canvas, room.min + vec2(indent, 0.0));
}

/// The height that [`sideways`] needs on a phone.
pub fn height_on_phone(canvas: &Canvas<'_>, width: f32, card: &PositionCard<'_>) -> f32 {
    let words_width = width - BOARD_SHAPE * PHONE_BOARD_HEIGHT - 3.0 * PHONE_MARGIN;
    let words_height = Words::new(canvas, card, words_width).height(canvas);
    words_height.max(PHONE_BOARD_HEIGHT) + 2.0 * PHONE_MARGIN
}

fn frame(canvas: &Canvas<'_>, rect: Rect, card: &PositionCard<'_>, is_focused: bool) {
    let pointer = mouse::button(canvas, rect, &card.heading, &card.open);
    panel(canvas, rect);
    if is_focused {
        canvas.edge(rect, 14.0, 2.0, FOCUS);
    } else if pointer.is_over {
        canvas.edge(rect, 14.0, 1.0, QUIET);
    }
}

fn board(canvas: &Canvas<'_>, room: Rect, card: &PositionCard<'_>) {
    miniature::show_unnamed(canvas, card.game.theme, &card.game.fields[0], room);
}

/// A card's paragraphs, from the top down.
struct Words<'a> {
    paragraphs: Vec<(&'a str, Pen)>,
}

impl<'a> Words<'a> {
    const GAP: f32 = 4.0;

    fn new(canvas: &Canvas<'_>, card: &'a PositionCard<'_>, width: f32) -> Self {
        let size = if canvas.is_phone() { 14.0 } else { 16.0 };
        let heading = Pen::bold(size * 1.3, themed(card.mood.colour()));
        let mut paragraphs = vec![
            (card.caption.as_str(), Pen::bold(12.0, QUIET).within(width)),
            (card.heading.as_str(), heading.within(width)),
        ];
        for (index, line) in card.lines.iter().enumerate() {
            let colour = if index == 0 { TEXT } else { QUIET };
            paragraphs.push((line, Pen::new(size, colour).within(width)));
        }
        Self { paragraphs }
    }

    fn height(&self, canvas: &Canvas<'_>) -> f32 {
        self.paragraphs.iter().map(|&(words, pen)| canvas.height_of(words, pen) + Self::GAP).sum()
    }

    fn show(&self, canvas: &Canvas<'_>, mut corner: Pos2) {
        for &(words, pen) in &self.paragraphs {
            corner.y += canvas.paragraph(corner, words, pen) + Self::GAP;
        }
    }
}
