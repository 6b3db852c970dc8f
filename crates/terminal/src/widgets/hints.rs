//! Commands side by side, each as its key and its label. A click on one sends it.

use fangkuai_app::view::widgets::{Offer, Rank};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, leftmost};
use crate::sheet::Sheet;
use crate::words;

/// The columns between one hint and the next.
const GAP: u16 = 2;

pub fn width(offers: &[Offer]) -> u16 {
    let mut total = 0;
    for offer in offers {
        total += offer.cap.as_ref().map_or(0, |cap| words::width(cap) + 1)
            + words::width(&offer.label)
            + GAP;
    }
    total.saturating_sub(GAP)
}

pub fn paint(sheet: &mut Sheet<'_>, mut row: Rect, offers: &[Offer], skin: Skin) {
    for offer in offers {
        let mut rest = row;
        if let Some(cap) = &offer.cap {
            rest = after(sheet.write(row, cap, ink(skin.text).bold()), 1);
        }
        let rest = sheet.write(rest, &offer.label, ink(skin.quiet));
        sheet.on_click(leftmost(row, rest.x - row.x), [offer.command.clone()]);
        row = after(rest, GAP);
    }
}

/// Leaves out the last hints until the rest fit, with `more` in their place. Back and Help stay.
fn those_that_fit(offers: &[Offer], more: Option<&Offer>, columns: u16) -> Vec<Offer> {
    let mut shown = offers.to_vec();
    if width(&shown) > columns {
        shown.extend(more.cloned());
    }
    let may_go = |offer: &Offer| !matches!(offer.rank, Rank::Back | Rank::Help | Rank::More);
    while width(&shown) > columns
        && let Some(last) = shown.iter().rposition(may_go)
    {
        shown.remove(last);
    }
    shown
}

pub fn paint_those_that_fit(
    sheet: &mut Sheet<'_>,
    row: Rect,
    offers: &[Offer],
    more: Option<&Offer>,
) {
    paint(sheet, row, &those_that_fit(offers, more, row.width), Skin::CHROME);
}
