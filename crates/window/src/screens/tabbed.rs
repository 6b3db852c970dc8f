//! The name, tabs and footer round the shelves, the records and a form.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::widgets::Offer;
use fangkuai_app::view::{Frame, TabView};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{BACKGROUND, FOCUS, QUIET, TEXT};
use crate::paint::hints::{HINT, Hint, hint_row};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const WIDEST: f32 = 1168.0;

/// The measures that differ between a wide window and a narrow one.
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
    Measures { header: 74.0, logo: 52.0, tab_size: 19.0, tab_gap: 50.0, top: 120.0, bottom: 78.0 };
const NARROW: Measures =
    Measures { header: 42.0, logo: 40.0, tab_size: 16.0, tab_gap: 16.0, top: 88.0, bottom: 56.0 };

fn measures(canvas: &Canvas<'_>) -> &'static Measures {
    if canvas.is_narrow() { &NARROW } else { &WIDE }
}

/// The room between the tabs and the footer.
pub fn room(canvas: &Canvas<'_>) -> Rect {
    let window = canvas.window();
    let measures = measures(canvas);
    let margin =
        if canvas.is_narrow() { 18.0 } else { ((window.width() - WIDEST) / 2.0).max(32.0) };
    Rect::from_min_max(pos2(margin, measures.top), window.max - vec2(margin, measures.bottom))
}

/// Paints the header and the footer. An `aside` goes at the footer's right, if the window is wide.
pub fn show(canvas: &Canvas<'_>, frame: &Frame<'_>, aside: Option<&str>, text: &Text) {
    let page = room(canvas);
    let measures = measures(canvas);
    let centre = pos2(page.left() + measures.logo / 2.0, measures.header);
    let logo = Rect::from_center_size(centre, Vec2::splat(measures.logo));
    canvas.fill(logo, 10.0, FOCUS);
    canvas.text(logo.center(), "方", Pen::bold(measures.logo * 0.67, BACKGROUND).centred());
    if !canvas.is_narrow() {
        let at = logo.right_center() + vec2(14.0, 0.0);
        canvas.text(at, &text.get("name"), Pen::bold(32.0, TEXT));
    }

    let mut right = pos2(page.right(), measures.header + 1.0);
    for shown in frame.tabs.iter().rev() {
        right.x -= tab(canvas, right, shown) + measures.tab_gap;
    }
    footer(canvas, page, &frame.footer, aside);
}

/// Paints a tab that ends at `right`, and gives its width.
fn tab(canvas: &Canvas<'_>, right: Pos2, tab: &TabView) -> f32 {
    let pen = Pen::bold(measures(canvas).tab_size, QUIET).right();
    let width = canvas.width_of(&tab.label, pen);
    let rect = Rect::from_min_max(right - vec2(width, 22.0), right + vec2(0.0, 22.0));
    if tab.is_current {
        canvas.text(right, &tab.label, pen.coloured(TEXT));
        canvas.fill(rect.with_min_y(rect.bottom() - 3.0), 1.5, FOCUS);
    } else {
        let pointer = mouse::button(canvas, rect.expand2(vec2(8.0, 0.0)), &tab.label, &tab.open);
        canvas.text(right, &tab.label, pen.coloured(if pointer.is_over { TEXT } else { QUIET }));
    }
    width
}

fn footer(canvas: &Canvas<'_>, page: Rect, offers: &[Offer], aside: Option<&str>) {
    let y = page.bottom() + 30.0;
    let mut width = page.width();
    if let Some(aside) = aside
        && !canvas.is_narrow()
    {
        let pen = HINT.right().within(page.width() * 0.32);
        width -= canvas.text(pos2(page.right(), y), aside, pen) + 24.0;
    }
    hint_row(canvas, pos2(page.left(), y), &footer_hints(canvas, offers), HINT.within(width));
}

/// The footer's hints. A narrow window keeps only those that a phone needs.
pub fn footer_hints<'a>(canvas: &Canvas<'_>, offers: &'a [Offer]) -> Vec<Hint<'a>> {
    Hint::of_offers(offers.iter().filter(|offer| offer.is_on_phone || !canvas.is_narrow()))
}
