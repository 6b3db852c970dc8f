//! The home screen's shelves of cards.

use eframe::egui::{Pos2, Rangef, Rect, pos2, vec2};
use fangkuai_app::{App, Command, Home};

use super::card::{self, Build};
use super::{Scroll, frame};
use crate::paint::colours::{DOT, EDGE, PANEL, QUIET, TEXT};
use crate::paint::widgets::{HINT, Hint, hint_row, hint_row_width, sign};
use crate::paint::{Canvas, Pen};

const GAP: f32 = 16.0;
/// The room over a shelf, for its heading.
const HEADING: f32 = 56.0;
const PILL_ROW: f32 = 48.0;

/// Where everything is, with y = 0 at the top of the first heading.
struct Layout {
    headings: Vec<(f32, &'static str)>,
    cards: Vec<(Rect, Build)>,
    height: f32,
}

impl Layout {
    fn new(home: &Home, across: Rangef, columns: usize) -> Self {
        let column = (across.span() + GAP) / columns as f32;
        let (mut headings, mut cards, mut y) = (Vec::new(), Vec::new(), 0.0);
        for shelf in home.shelves() {
            headings.push((y + HEADING - 20.0, shelf.label));
            y += HEADING;
            let build = Build::for_shelf(&home.cards()[shelf.cards.clone()]);
            let size = vec2(column - GAP, build.height());
            for row in shelf.rows(columns) {
                let corner = |place| pos2(across.min + column * place as f32, y);
                cards.extend(
                    (0..row.len()).map(|place| (Rect::from_min_size(corner(place), size), build)),
                );
                y += size.y + GAP;
            }
            y -= GAP / 2.0;
        }
        Self { headings, cards, height: y - GAP / 2.0 + 2.0 }
    }
}

pub fn columns(canvas: &Canvas<'_>) -> usize {
    if canvas.is_narrow() { (canvas.window().width() / 190.0) as usize } else { 5 }
}

pub fn show(canvas: &Canvas<'_>, app: &App, scroll: &mut Scroll) {
    // The shelves can scroll, so on a phone held sideways they need not shrink to fit.

    let canvas = &canvas.within(Pos2::ZERO, if canvas.is_low() { 1.5 } else { 1.0 });
    let (home, text) = (app.home(), app.text());
    let (page, narrow) = (frame::room(canvas), canvas.is_narrow());
    // Beside the first heading there is room for the offers. In a narrow window there is not.
    let reserved = if narrow { PILL_ROW * app.offers().len() as f32 - 12.0 } else { 0.0 };
    let room = page.with_min_y(page.top() + reserved);
    let layout = Layout::new(home, room.x_range(), columns(canvas));
    let focused = layout.cards[home.focus()].0;
    let span = Rangef::new(focused.top() - HEADING, focused.bottom() + 2.0);
    let list = scroll.view(canvas, room.expand2(vec2(2.0, 0.0)), layout.height, home.focus(), span);
    // Once the first heading has gone, the cards pass under the offers' row.
    let hidden =
        if narrow || app.offers().is_empty() { 0.0 } else { (6.0 * scroll.top()).min(PILL_ROW) };
    let list =
        &list.clipped(Rect::everything_below(scroll.top() + hidden).intersect(list.window()));

    for &(y, label) in &layout.headings {
        list.text(pos2(room.left(), y), &text.get(label), Pen::CAPTION);
    }
    for (index, (card, &(rect, build))) in home.cards().iter().zip(&layout.cards).enumerate() {
        if !list.shows(rect) {
            continue;
        }
        let pointer = list.sense(rect, &card.title(text));
        if (pointer.moved_onto || pointer.clicked) && index != home.focus() {
            scroll.stay_for(index);
            list.send(Command::Focus(index));
        }
        if pointer.clicked {
            list.send(Command::Play);
        }
        card::show(list, rect, build, card, home, text);
        if card.has_options() {
            let (button, label) = (
                card::options_button(rect),
                format!("{} · {}", card.title(text), text.get("options")),
            );
            let over =
                list.button_for(button, &label, &[Command::Focus(index), Command::Options]).over;
            card::options_sign(
                list,
                button.center(),
                if over {
                    TEXT
                } else if index == home.focus() {
                    QUIET
                } else {
                    DOT
                },
            );
        }
    }
    offers(canvas, app, page);
    let below = home
        .cards()
        .iter()
        .zip(&layout.cards)
        .filter(|(_, (rect, _))| rect.center().y > scroll.bottom(room));
    let join = |first: String, second: String| {
        text.fill("list-of-two", &[("first", &first), ("second", &second)])
    };
    let titles = below.take(3).map(|(card, _)| card.title(text)).reduce(join);
    let more = titles.map(|titles| text.fill("more-below", &[("titles", &titles)]));
    if narrow && more.is_some() {
        sign(
            canvas,
            page.center_bottom() + vec2(0.0, 8.0),
            &[&[(-8.0, -3.0), (0.0, 3.0), (8.0, -3.0)]],
            QUIET,
        );
    }
    frame::show(canvas, app, more);
}

/// The game just left and the one put aside, each in a pill over the first shelf.
fn offers(canvas: &Canvas<'_>, app: &App, room: Rect) {
    let mut corner = room.right_top() + vec2(0.0, 4.0);
    for (words, choices) in app.offers() {
        let (hints, pen) = (
            Hint::of_choices(&choices, app.text()),
            Pen::bold(14.0, TEXT).within(if canvas.is_narrow() { 150.0 } else { 220.0 }),
        );
        let width = canvas.width_of(&words, pen) + hint_row_width(canvas, &hints, HINT) + 56.0;
        let pill = Rect::from_two_pos(corner, corner + vec2(-width.min(room.width()), 40.0));
        canvas.sense(pill, &words);
        canvas.fill(pill, 12.0, PANEL);
        canvas.edge(pill, 12.0, 1.0, EDGE);
        canvas.text(pill.left_center() + vec2(16.0, 0.0), &words, pen);
        hint_row(canvas, pill.right_center() - vec2(16.0, 0.0), &hints, HINT.right());
        corner += if canvas.is_narrow() { vec2(0.0, PILL_ROW) } else { vec2(-width - 12.0, 0.0) };
    }
}
