//! The results of a game: a headline, a row of details, a band of panels, and buttons.

use egui::{Pos2, Rangef, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::results::{Detail, History, ResultsView};
use fangkuai_app::view::widgets::MenuView;

use super::scroll::Scroll;
use super::{results_panels, standings};
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, QUIET, TEXT};
use crate::paint::pen::Pen;
use crate::paint::widgets::column_and_row;

const WIDEST: f32 = 1088.0;
const COACH_WIDTH: f32 = 350.0;
/// The distance from one player's values to the next's, under a detail's caption.
const PLAYER_STEP: f32 = 48.0;
/// The details have room for so many players' values. Any more get a table of standings.
const MOST_PLAYERS_IN_DETAILS: usize = 2;

/// The y at which each part stands, and the other measures that depend on the window's shape.
struct Plan {
    height: f32,
    margins: f32,
    heading: f32,
    headline: f32,
    headline_size: f32,
    details: f32,
    details_a_row: usize,
    band: Rangef,
    buttons: f32,
    buttons_a_row: usize,
}

const WIDE: Plan = Plan {
    height: 800.0,
    margins: 96.0,
    heading: 100.0,
    headline: 168.0,
    headline_size: 110.0,
    details: 282.0,
    details_a_row: 10,
    band: Rangef { min: 370.0, max: 630.0 },
    buttons: 672.0,
    buttons_a_row: 6,
};

const NARROW: Plan = Plan {
    height: 720.0,
    margins: 36.0,
    heading: 26.0,
    headline: 72.0,
    headline_size: 68.0,
    details: 196.0,
    details_a_row: 5,
    band: Rangef { min: 322.0, max: 512.0 },
    buttons: 526.0,
    buttons_a_row: 2,
};

/// The part of the window that the results take.
struct Page<'a> {
    /// The canvas's (0, 0) is the page's top left corner.
    canvas: Canvas<'a>,
    width: f32,
    plan: &'a Plan,
}

pub fn show(window: &Canvas<'_>, results: &ResultsView, scroll: &mut Scroll, text: &Text) {
    // The page has wide margins above and below, which a phone held sideways cannot spare.
    let window = &window.within(Pos2::ZERO, if window.is_low() { 1.18 } else { 1.0 });
    let plan = if window.is_narrow() { &NARROW } else { &WIDE };
    let width = (window.window().width() - plan.margins).min(WIDEST);
    let corner = window.window().center() - vec2(width, plan.height) / 2.0;
    let page = &Page { canvas: window.within(corner, 1.0), width, plan };

    headline(page, results);
    match &results.history {
        History::Match { caption, standings } if standings.len() > MOST_PLAYERS_IN_DETAILS => {
            let rect = coach_beside_table(page, results);
            standings::table(&page.canvas, rect, caption, standings, &results.details, scroll);
        }
        History::Match { .. } | History::Solo { .. } => {
            details(page, results);
            band(page, results, text);
        }
    }
    buttons(page, &results.menu);
}

/// Writes the heading and the headline, with the verdict in a pill beside or under it.
fn headline(page: &Page<'_>, results: &ResultsView) {
    let Page { canvas, width, plan } = page;
    canvas.text(pos2(0.0, plan.heading), &results.heading, Pen::CAPTION.within(*width));
    let shares_line = results.verdict.is_some() && !canvas.is_narrow();
    let room = if shares_line { width - 360.0 } else { *width };
    let pen = Pen::bold(plan.headline_size, TEXT).within(room);
    let headline_width = canvas.text(pos2(-2.0, plan.headline), &results.headline, pen);

    let Some(verdict) = &results.verdict else { return };
    let left = if shares_line {
        pos2(headline_width + 48.0, plan.headline)
    } else {
        pos2(0.0, plan.headline + 70.0)
    };
    let colour = if verdict.good { GOOD } else { QUIET };
    let pen = Pen::bold(21.0, colour).within(width - left.x - 48.0);
    let size = vec2(canvas.width_of(&verdict.words, pen) + 48.0, 54.0);
    let pill = Rect::from_min_size(left - vec2(0.0, 27.0), size);
    canvas.fill(pill, 27.0, colour.gamma_multiply(0.15));
    canvas.text(pill.center(), &verdict.words, pen.centred());
}

fn details(page: &Page<'_>, results: &ResultsView) {
    // A match's second player takes the room of a second row.
    let details_a_row = match results.history {
        History::Solo { .. } => page.plan.details_a_row,
        History::Match { .. } => results.details.len().max(1),
    };
    for (index, row) in results.details.chunks(details_a_row).enumerate() {
        let corner = pos2(0.0, page.plan.details + 62.0 * index as f32);
        detail_row(&page.canvas.within(corner, 1.0), page.width, row);
    }
}

/// Gives each detail the width that it needs, and shares the rest between them. A crowded row
/// shrinks.
fn detail_row(canvas: &Canvas<'_>, width: f32, details: &[Detail]) {
    const LEAST_GAP: f32 = 26.0;
    let pen = Pen::bold(36.0, TEXT).within(260.0);
    let width_of = |detail: &Detail| {
        let caption = canvas.width_of(&detail.caption, Pen::CAPTION);
        detail.values.iter().map(|value| canvas.width_of(value, pen)).fold(caption, f32::max)
    };
    let widths: Vec<f32> = details.iter().map(width_of).collect();
    let needed: f32 = widths.iter().sum();
    let count = details.len() as f32;
    let zoom = (width / (needed + LEAST_GAP * (count - 1.0))).min(1.0);
    let gap = ((width / zoom - needed) / count).max(LEAST_GAP);

    let canvas = &canvas.within(Pos2::ZERO, zoom);
    let mut x = 0.0;
    for (detail, detail_width) in details.iter().zip(widths) {
        canvas.text(pos2(x, 0.0), &detail.caption, Pen::CAPTION);
        for (player, value) in detail.values.iter().enumerate() {
            canvas.text(pos2(x, 33.0 + PLAYER_STEP * player as f32), value, pen);
        }
        x = x + detail_width + gap;
    }
}

/// Paints the history and the coach's panel.
fn band(page: &Page<'_>, results: &ResultsView, text: &Text) {
    let canvas = &page.canvas;
    let mut band = Rect::from_x_y_ranges(0.0..=page.width, page.plan.band);
    if canvas.is_narrow() {
        // There is room for only one panel, and the coach's comes first if it has something to say.
        if results.coach.costliest.is_empty() {
            results_panels::history(canvas, band, &results.history, text);
        } else {
            results_panels::coach(canvas, band, &results.coach);
        }
        return;
    }
    if matches!(results.history, History::Match { .. }) {
        band.min.y += PLAYER_STEP;
    }
    let (left, right) = band.split_left_right_at_x(page.width - COACH_WIDTH);
    results_panels::coach(canvas, right, &results.coach);
    results_panels::history(canvas, left.with_max_x(left.right() - 16.0), &results.history, text);
}

/// Paints the coach's panel, and gives the room that is left for a table of standings. The table
/// takes the place of both the details and the history.
fn coach_beside_table(page: &Page<'_>, results: &ResultsView) -> Rect {
    let top = page.plan.details - 20.0;
    let room = Rect::from_x_y_ranges(0.0..=page.width, top..=page.plan.band.max);
    // A narrow window has room for only one panel, and who placed where matters more.
    if page.canvas.is_narrow() {
        return room;
    }
    let (left, right) = room.split_left_right_at_x(page.width - COACH_WIDTH);
    results_panels::coach(&page.canvas, right, &results.coach);
    left.with_max_x(left.right() - 16.0)
}

fn buttons(page: &Page<'_>, menu: &MenuView) {
    let columns = page.plan.buttons_a_row.min(menu.buttons.len());
    let step = vec2(((page.width + 16.0) / columns as f32).min(236.0), 64.0);
    Skin::PLAIN.menu(&page.canvas, menu, |index| {
        let corner = pos2(0.0, page.plan.buttons) + step * column_and_row(index, columns);
        Rect::from_min_size(corner, step - vec2(16.0, 10.0))
    });
}
