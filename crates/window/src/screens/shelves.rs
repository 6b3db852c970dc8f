//! Shelves of cards.

use egui::{Rangef, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::shelves::{Reminder, ShelvesView, rows_of};

use super::card::{self, CardSize};
use super::scroll::{Focus, Scroll};
use super::{footer, tabbed};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{DOT, EDGE, PANEL, QUIET, TEXT};
use crate::paint::hints::{HINT, Hint, hint_row};
use crate::paint::pen::Pen;
use crate::paint::{mouse, toolbar};

const REMINDER_HEIGHT: f32 = 52.0;

/// How many cards stand in a row.
pub fn columns(canvas: &Canvas<'_>) -> usize {
    if canvas.is_phone() { ((canvas.window().width() / 165.0) as usize).max(1) } else { 5 }
}

/// Where everything is, with y = 0 at the top of the first heading.
struct Layout {
    /// The y of each shelf's heading.
    headings: Vec<f32>,
    cards: Vec<CardPlace>,
    height: f32,
    /// The room over a shelf, for its heading.
    heading_height: f32,
}

struct CardPlace {
    rect: Rect,
    size: CardSize,
}

impl Layout {
    fn new(canvas: &Canvas<'_>, view: &ShelvesView<'_>, across: Rangef) -> Self {
        let columns = columns(canvas);
        let gap = if canvas.is_phone() { 10.0 } else { 16.0 };
        let heading_height = if canvas.is_phone() { 30.0 } else { 56.0 };
        let step = (across.span() + gap) / columns as f32;
        let mut headings = Vec::new();
        let mut cards = Vec::new();
        let mut y = 0.0;
        for shelf in &view.shelves {
            y += heading_height;
            headings.push(y - gap - 4.0);
            let size = CardSize::for_shelf(&view.cards[shelf.cards.clone()]);
            for row in rows_of(shelf.cards.clone(), columns) {
                for column in 0..row.len() {
                    let corner = pos2(across.min + step * column as f32, y);
                    let rect = Rect::from_min_size(corner, vec2(step - gap, size.height(canvas)));
                    cards.push(CardPlace { rect, size });
                }
                y += size.height(canvas) + gap;
            }
            y -= gap / 2.0;
        }
        // The last two units are for the edge round the card that has the focus.
        Self { headings, cards, height: y - gap / 2.0 + 2.0, heading_height }
    }

    /// The part of the list to bring into view for a card, which leaves room for a heading over it.
    fn span_of(&self, card: usize) -> Rangef {
        match self.cards.get(card) {
            Some(place) => {
                Rangef::new(place.rect.top() - self.heading_height, place.rect.bottom() + 2.0)
            }
            None => Rangef::point(0.0),
        }
    }
}

pub fn show(
    canvas: &Canvas<'_>,
    view: &ShelvesView<'_>,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    let page = tabbed::room(canvas);
    let mut room = page;
    // A phone has no room for the reminders beside the first heading, so they stand over it.
    if canvas.is_upright() {
        room.min.y += REMINDER_HEIGHT * view.reminders.len() as f32;
    } else if canvas.is_sideways() && !view.reminders.is_empty() {
        room.min.y += REMINDER_HEIGHT;
    }
    let layout = Layout::new(canvas, view, room.x_range());
    let list_room = room.expand2(vec2(2.0, 0.0));
    let span = layout.span_of(view.focus);
    let mut list = scroll.view(canvas, list_room, layout.height, Focus::on(view.focus), span);
    // Once the first heading has gone, the cards pass under the reminders' row.
    let shares_row = !canvas.is_phone() && !view.reminders.is_empty();
    let hidden = if shares_row { (6.0 * scroll.top()).min(REMINDER_HEIGHT) } else { 0.0 };
    list = list.clipped(Rect::everything_below(scroll.top() + hidden).intersect(list.window()));

    for (shelf, &y) in view.shelves.iter().zip(&layout.headings) {
        list.text(pos2(room.left(), y), &shelf.heading, Pen::CAPTION);
    }
    for (index, place) in layout.cards.iter().enumerate() {
        if list.shows(place.rect) {
            clickable_card(&list, view, index, place, scroll, text);
        }
    }
    reminders(canvas, &view.reminders, page);

    let more = more_below(view, &layout, scroll.bottom(room), text);

    tabbed::show(canvas, frame, more.as_deref(), text);
}

fn clickable_card(
    list: &Canvas<'_>,
    view: &ShelvesView<'_>,
    index: usize,
    place: &CardPlace,
    scroll: &mut Scroll,
    text: &Text,
) {
    let card = &view.cards[index];
    let is_focused = index == view.focus;
    let pointer = mouse::sense(list, place.rect, &card.title);
    if (pointer.moved_onto || pointer.clicked) && !is_focused {
        scroll.stay_for(Focus::on(index));
        list.send((view.set_focus)(index));
    }
    if pointer.clicked {
        list.send(view.play.clone());
    }
    card::show(list, place.rect, place.size, card, is_focused, text);

    let button = card::options_button(place.rect);
    let pointer = mouse::sense(list, button, &format!("{} · {}", card.title, text.get("options")));
    if pointer.clicked {
        list.send((view.set_focus)(index));
        list.send(view.options.clone());
    }
    let resting_colour = if is_focused || list.is_touch() { QUIET } else { DOT };
    card::options_sign(list, button.center(), if pointer.is_over { TEXT } else { resting_colour });
}

/// Names the first three cards that lie mostly below `bottom`, if there are any.
fn more_below(view: &ShelvesView<'_>, layout: &Layout, bottom: f32, text: &Text) -> Option<String> {
    let first = layout.cards.iter().position(|place| place.rect.center().y > bottom)?;
    let mut titles = view.cards[first].title.clone();
    for card in view.cards[first + 1..].iter().take(2) {
        titles = text.fill("list-of-two", &[("first", &titles), ("second", &card.title)]);
    }
    Some(text.fill("more-below", &[("titles", &titles)]))
}

/// Paints each reminder in a pill, from the top right of the page.
fn reminders(canvas: &Canvas<'_>, reminders: &[Reminder], page: Rect) {
    const TOUCH_BUTTON: f32 = 78.0;
    let widest = if canvas.is_upright() {
        page.width()
    } else {
        // The first heading shares the row, unless a phone is held sideways.
        let room = if canvas.is_sideways() { page.width() } else { page.width() - 150.0 };
        room / reminders.len() as f32 - 6.0
    };
    let pen = Pen::bold(14.0, TEXT);
    let mut corner = page.right_top();
    for Reminder { words, offers } in reminders {
        let offers_width = if canvas.is_touch() {
            TOUCH_BUTTON * offers.len() as f32
        } else {
            footer::hints_width(canvas, offers) + 16.0
        };
        let needed = canvas.width_of(words, pen) + offers_width + 36.0;
        let width = if canvas.is_upright() { widest } else { needed.min(widest) };
        let pill = Rect::from_two_pos(corner, corner + vec2(-width, REMINDER_HEIGHT - 6.0));
        canvas.fill(pill, 12.0, PANEL);
        canvas.edge(pill, 12.0, 1.0, EDGE);
        canvas.label(
            pill.left_center() + vec2(14.0, 0.0),
            words,
            pen.within(width - offers_width - 22.0),
        );
        if canvas.is_touch() {
            for (index, offer) in offers.iter().enumerate() {
                let left = pill.right() - offers_width + TOUCH_BUTTON * index as f32;
                let rect = Rect::from_x_y_ranges(left + 4.0..=left + TOUCH_BUTTON, pill.y_range());
                toolbar::button(canvas, rect, offer, false);
            }
        } else {
            hint_row(
                canvas,
                pill.right_center() - vec2(16.0, 0.0),
                &Hint::of_offers(offers),
                HINT.right(),
            );
        }
        if canvas.is_upright() {
            corner.y += REMINDER_HEIGHT;
        } else {
            corner.x -= width + 12.0;
        }
    }
}
