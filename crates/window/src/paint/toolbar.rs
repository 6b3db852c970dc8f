//! Commands as rows of buttons, for a finger. Those that do not fit are left to More.

use egui::{Pos2, Rect, vec2};
use fangkuai_app::command::Command;
use fangkuai_app::view::widgets::{Offer, Rank};

use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const GAP: f32 = 5.0;
const HEIGHT: f32 = FINGER + 1.0;
/// The distance from one row to the next.
pub const ROW_STEP: f32 = HEIGHT + GAP;
const NARROWEST_BUTTON: f32 = 50.0;
/// A button grows to fill its row, but by no more than this.
const MOST_GROWTH: f32 = 70.0;
/// The room in a button beside its words.
const PADDING: f32 = 10.0;
const PEN: Pen = Pen::bold(13.0, TEXT).centred();

pub struct Toolbar<'a> {
    rows: Vec<Vec<&'a Offer>>,
    pub width: f32,
}

impl<'a> Toolbar<'a> {
    /// Leaves out the last offers until the rest fit in `most_rows`. `more` is then added to them,
    /// unless they have More already.
    pub fn new(
        canvas: &Canvas<'_>,
        offers: impl IntoIterator<Item = &'a Offer>,
        more: Option<&'a Offer>,
        width: f32,
        most_rows: usize,
    ) -> Self {
        let mut offers = Vec::from_iter(offers);
        let mut more = more;
        loop {
            if let Some(rows) =
                (1..=most_rows).find_map(|count| into_rows(canvas, &offers, width, count))
            {
                return Self { rows, width };
            }
            let Some(last) =
                offers.iter().rposition(|offer| !matches!(offer.rank, Rank::Back | Rank::More))
            else {
                return Self { rows: vec![offers], width };
            };
            offers.remove(last);
            offers.extend(more.take());
        }
    }

    /// With the gap under its last row.
    pub fn height(&self) -> f32 {
        ROW_STEP * self.rows.len() as f32
    }

    /// `lit` is the command that is likeliest to be wanted, or that has the focus.
    pub fn show(&self, canvas: &Canvas<'_>, corner: Pos2, lit: Option<&Command>) {
        for (index, row) in self.rows.iter().enumerate() {
            let spare = self.width - row_width(canvas, row);
            let growth = (spare / row.len() as f32).min(MOST_GROWTH);
            // Rows that do not fill their room keep to its right, which is where More then always is.
            let indent = spare - growth * row.len() as f32;
            let mut at = corner + vec2(indent, ROW_STEP * index as f32);
            for offer in row {
                let width = least_width(canvas, offer) + growth;
                button(
                    canvas,
                    Rect::from_min_size(at, vec2(width, HEIGHT)),
                    offer,
                    lit == Some(&offer.command),
                );
                at.x += width + GAP;
            }
        }
    }
}

/// Shares offers out evenly among so many rows, if they fit in those.
fn into_rows<'a>(
    canvas: &Canvas<'_>,
    offers: &[&'a Offer],
    width: f32,
    count: usize,
) -> Option<Vec<Vec<&'a Offer>>> {
    let rows =
        Vec::from_iter(offers.chunks(offers.len().div_ceil(count).max(1)).map(<[_]>::to_vec));
    rows.iter().all(|row| row_width(canvas, row) <= width).then_some(rows)
}

fn row_width(canvas: &Canvas<'_>, row: &[&Offer]) -> f32 {
    row.iter().map(|offer| least_width(canvas, offer) + GAP).sum::<f32>() - GAP
}

fn least_width(canvas: &Canvas<'_>, offer: &Offer) -> f32 {
    (canvas.least_width_of(&offer.label, PEN) + PADDING + 1.0).max(NARROWEST_BUTTON)
}

pub fn button(canvas: &Canvas<'_>, rect: Rect, offer: &Offer, is_lit: bool) {
    mouse::button(canvas, rect, &offer.label, &offer.command);
    let pen = PEN.within(rect.width() - PADDING);
    if is_lit {
        canvas.fill(rect, 11.0, FOCUS);
        canvas.label(rect.center(), &offer.label, pen.coloured(BACKGROUND));
    } else {
        canvas.fill(rect, 11.0, RAISED);
        canvas.edge(rect, 11.0, 1.0, EDGE);
        canvas.label(rect.center(), &offer.label, pen);
    }
}
