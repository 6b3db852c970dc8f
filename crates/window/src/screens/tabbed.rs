//! The name, tabs and footer round the shelves, the records and a form.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::widgets::Offer;
use fangkuai_app::view::{Frame, TabView};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, TEXT};
use crate::paint::hints::HINT;
use crate::paint::pen::Pen;
use crate::paint::{mouse, widgets};
use crate::screens::footer;

const WIDEST: f32 = 1168.0;
const SMALLEST_TAB_SIZE: f32 = 11.0;

/// The measures that differ from one layout to another.
struct Measures {
    /// The y of the middle of the logo and the tabs.
    header: f32,
    logo: f32,
    tab_size: f32,
    tab_gap: f32,
    /// The room that the header takes at the top of the window.
    top: f32,
    /// The room that the footer takes at the bottom.
    bottom: f32,
}

const WIDE: Measures =
    Measures { header: 59.0, logo: 46.0, tab_size: 19.0, tab_gap: 50.0, top: 108.0, bottom: 72.0 };
const UPRIGHT: Measures =
    Measures { header: 28.0, logo: 34.0, tab_size: 16.0, tab_gap: 20.0, top: 58.0, bottom: 58.0 };
/// There is no height to spare for a footer, so its commands stand beside the tabs.
const SIDEWAYS: Measures =
    Measures { header: 27.0, logo: 34.0, tab_size: 15.0, tab_gap: 14.0, top: 56.0, bottom: 6.0 };

fn measures(canvas: &Canvas<'_>) -> &'static Measures {
    if canvas.is_upright() {
        &UPRIGHT
    } else if canvas.is_sideways() {
        &SIDEWAYS
    } else {
        &WIDE
    }
}

/// The room between the tabs and the footer.
pub fn room(canvas: &Canvas<'_>) -> Rect {
    let window = canvas.window();
    let measures = measures(canvas);
    let margin = if canvas.is_phone() { 10.0 } else { ((window.width() - WIDEST) / 2.0).max(32.0) };
    Rect::from_min_max(pos2(margin, measures.top), window.max - vec2(margin, measures.bottom))
}

/// Paints the logo, with the game's name where there is room, and gives its place.
pub fn logo(canvas: &Canvas<'_>, text: &Text) -> Rect {
    let measures = measures(canvas);
    let centre = pos2(room(canvas).left() + measures.logo / 2.0, measures.header);
    let logo = Rect::from_center_size(centre, Vec2::splat(measures.logo));
    widgets::logo(canvas, logo);
    if !canvas.is_phone() {
        let at = logo.right_center() + vec2(14.0, 0.0);
        canvas.text(at, &text.get("name"), Pen::bold(29.0, TEXT));
    }
    logo
}

/// Paints the header and the footer. An `aside` goes at the footer's right, if there is room.
pub fn show(canvas: &Canvas<'_>, frame: &Frame<'_>, aside: Option<&str>, text: &Text) {
    show_with_footer(canvas, frame, &frame.footer, aside, text);
}

/// As [`show`], for a page that has buttons for some of the frame's commands, and lists only the rest.
pub fn show_with_footer(
    canvas: &Canvas<'_>,
    frame: &Frame<'_>,
    offers: &[Offer],
    aside: Option<&str>,
    text: &Text,
) {
    let page = room(canvas);
    let measures = measures(canvas);
    let TabRow { pen, gap, widths } = fit_tabs(canvas, &frame.tabs, page.width());
    let whole_width: f32 = widths.iter().sum();
    // On the narrowest phones the tabs need the logo's room.
    let has_logo = whole_width + measures.logo <= page.width();
    let logo = if has_logo {
        logo(canvas, text)
    } else {
        Rect::from_pos(pos2(page.left(), measures.header))
    };
    let mut left = if canvas.is_sideways() {
        logo.right() + 8.0
    } else {
        page.right() + gap / 2.0 - whole_width
    };
    for (shown, width) in frame.tabs.iter().zip(widths) {
        tab(
            canvas,
            Rect::from_min_size(pos2(left, measures.header - 22.0), vec2(width, 45.0)),
            shown,
            pen,
        );
        left += width;
    }

    let mut foot = if canvas.is_sideways() {
        Rect::from_x_y_ranges(left + 12.0..=page.right(), logo.y_range())
    } else {
        Rect::from_x_y_ranges(page.x_range(), page.bottom()..=page.bottom() + 60.0)
    };
    if let Some(aside) = aside.filter(|_| !canvas.is_phone()) {
        let aside_width = canvas.width_of(aside, HINT) + 40.0;
        if footer::hints_width(canvas, offers) + aside_width <= foot.width() && !canvas.is_touch() {
            canvas.text(foot.right_center(), aside, HINT.right());
            foot.max.x -= aside_width;
        }
    }
    footer::show(canvas, foot, offers, frame.more.as_ref());
}

struct TabRow {
    pen: Pen,
    gap: f32,
    widths: Vec<f32>,
}

/// Tabs that are too wide for a phone are set closer and smaller.
fn fit_tabs(canvas: &Canvas<'_>, tabs: &[TabView], room: f32) -> TabRow {
    let measures = measures(canvas);
    let mut size = measures.tab_size;
    let mut gap = measures.tab_gap;
    loop {
        let pen = Pen::bold(size, QUIET).centred();
        let width_of = |tab: &TabView| canvas.target(canvas.width_of(&tab.label, pen) + gap);
        let widths = Vec::from_iter(tabs.iter().map(width_of));
        if widths.iter().sum::<f32>() <= room || size <= SMALLEST_TAB_SIZE {
            return TabRow { pen, gap, widths };
        }
        size -= 1.0;
        gap *= 0.8;
    }
}

fn tab(canvas: &Canvas<'_>, rect: Rect, tab: &TabView, pen: Pen) {
    if tab.is_current {
        let width = canvas.text(rect.center(), &tab.label, pen.coloured(TEXT));
        canvas.fill(
            Rect::from_center_size(rect.center_bottom() - vec2(0.0, 1.5), vec2(width, 3.0)),
            1.5,
            FOCUS,
        );
    } else {
        let pointer = mouse::button(canvas, rect, &tab.label, &tab.open);
        canvas.text(
            rect.center(),
            &tab.label,
            pen.coloured(if pointer.is_over { TEXT } else { QUIET }),
        );
    }
}
