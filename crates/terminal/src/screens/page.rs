//! The name, tabs and footer round the menus.

use fangkuai_app::Text;
use fangkuai_app::view::widgets::{Offer, Rank};
use fangkuai_app::view::{Frame, TabView, chrome};
use ratatui::layout::{Margin, Rect, Size};

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, last_row, leftmost, narrowed, row, shortened};
use crate::sheet::Sheet;
use crate::widgets::hints;
use crate::words::width;

/// A menu that was any larger would have its parts too far apart to read together.
const LARGEST: Size = Size::new(120, 40);
/// A page of this many rows can spare a blank one over its tabs.
const ROWS_FOR_A_TOP_MARGIN: u16 = 24;
const LOGO: &str = " 方 ";
/// The columns between one tab and the next.
const TAB_GAP: u16 = 2;

/// The part of the terminal that a menu uses.
pub fn area(sheet: &Sheet<'_>) -> Rect {
    centred(sheet.area().inner(Margin::new(1, 0)), LARGEST.width, LARGEST.height)
}

/// Gives the room between the tabs and the footer, less a row next to each.
pub fn paint_tabs_and_footer(sheet: &mut Sheet<'_>, frame: &Frame<'_>, text: &Text) -> Rect {
    let mut page = area(sheet);
    if page.height >= ROWS_FOR_A_TOP_MARGIN {
        page = below(page, 1);
    }
    paint_name(sheet, narrowed(row(page, 0), width_of_tabs(&frame.tabs)), text);
    paint_tabs(sheet, row(page, 0), &frame.tabs);
    paint_footer(sheet, page, &frame.footer, frame.more.as_ref());
    shortened(below(page, 2), 2)
}

/// Where the name does not fit, the logo stands alone.
fn paint_name(sheet: &mut Sheet<'_>, row: Rect, text: &Text) {
    let rest = sheet.write(row, LOGO, ink(chrome::TEXT));
    sheet.highlight(leftmost(row, width(LOGO)), Skin::CHROME);
    let name = text.get("name");
    if width(&name) < rest.width {
        sheet.write(after(rest, 1), &name, ink(chrome::TEXT).bold());
    }
}

/// Each tab counts with a gap before it.
fn width_of_tabs(tabs: &[TabView]) -> u16 {
    tabs.iter().map(|tab| width(&tab.label) + TAB_GAP).sum()
}

/// Paints the tabs at the right of a row.
fn paint_tabs(sheet: &mut Sheet<'_>, row: Rect, tabs: &[TabView]) {
    let mut rest = after(row, (row.width + TAB_GAP).saturating_sub(width_of_tabs(tabs)));
    for tab in tabs {
        let style = if tab.is_current {
            ink(chrome::FOCUS).bold().underlined()
        } else {
            ink(chrome::QUIET)
        };
        sheet.on_click(leftmost(rest, width(&tab.label)), [tab.open.clone()]);
        rest = sheet.write(rest, &tab.label, style);
        rest = after(rest, TAB_GAP);
    }
}

fn paint_footer(sheet: &mut Sheet<'_>, page: Rect, footer: &[Offer], more: Option<&Offer>) {
    let mut count = footer.len();
    while hints::width(&footer[..count]) > page.width {
        count -= 1;
    }
    let (fitting, left_over) = footer.split_at(count);
    // Someone who cannot read this language must still find the other, so that is worth a
    // second row. In one row, More would take its place.
    if !left_over.is_empty() && footer.iter().any(|offer| offer.rank == Rank::Language) {
        hints::paint(sheet, row(page, page.height - 2), fitting, Skin::CHROME);
        hints::paint_those_that_fit(sheet, last_row(page), left_over, more);
    } else {
        hints::paint_those_that_fit(sheet, last_row(page), footer, more);
    }
}
