//! The commands at the foot of a page: hints with their keys, or for a finger buttons.

use egui::{Rect, vec2};
use fangkuai_app::view::widgets::{Offer, Rank};

use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::hints::{HINT, Hint, hint_row, hint_row_width};
use crate::paint::toolbar::Toolbar;

/// Hints shrink to this share of their size, before any is left out.
const SMALLEST_HINTS: f32 = 0.86;

/// Paints one row in `rect`. What does not fit is left to More.
pub fn show(canvas: &Canvas<'_>, rect: Rect, offers: &[Offer], more: Option<&Offer>) {
    if canvas.is_touch() {
        let toolbar = Toolbar::new(canvas, offers, more, rect.width(), 1);
        toolbar.show(canvas, rect.left_center() - vec2(0.0, FINGER / 2.0), None);
        return;
    }
    let mut shown = Vec::from_iter(offers);
    let mut more = more;
    // Someone who is lost, or cannot read this language, must still find the way.
    let may_go = |offer: &&Offer| matches!(offer.rank, Rank::Implied | Rank::Usual);
    while hints_width(canvas, shown.iter().copied()) * SMALLEST_HINTS > rect.width()
        && let Some(last) = shown.iter().rposition(may_go)
    {
        shown.remove(last);
        shown.extend(more.take());
    }
    hint_row(canvas, rect.left_center(), &Hint::of_offers(shown), HINT.within(rect.width()));
}

pub fn hints_width<'a>(canvas: &Canvas<'_>, offers: impl IntoIterator<Item = &'a Offer>) -> f32 {
    hint_row_width(canvas, &Hint::of_offers(offers), HINT)
}
