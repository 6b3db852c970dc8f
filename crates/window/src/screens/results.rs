//! The results of a game: a headline, a row of details, a band of panels, and buttons.

use egui::{Pos2, Rangef, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::results::{Detail, History, ResultsView};
use fangkuai_app::view::widgets::MenuView;

use super::scroll::Scroll;
use super::{footer, results_on_phone, results_panels, standings};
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

/// The page's height, and the y at which each of its parts stands.
const HEIGHT: f32 = 800.0;
const HEADING: f32 = 100.0;
const HEADLINE: f32 = 168.0;
const DETAILS: f32 = 282.0;
const BAND: Rangef = Rangef { min: 370.0, max: 630.0 };
const BUTTONS: f32 = 672.0;

/// The part of the window that the results take.
struct Page<'a> {
    /// The canvas's (0, 0) is the page's top left corner.
    canvas: Canvas<'a>,
    width: f32,
}

pub fn show(
    window: &Canvas<'_>,
    results: &ResultsView,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    if window.is_phone() {
        results_on_phone::show(window, results, frame, scroll, text);
        return;
    }
    let width = (window.window().width() - 96.0).min(WIDEST);
    let corner = window.window().center() - vec2(width, HEIGHT) / 2.0;
    let page = &Page { canvas: window.within(corner, 1.0), width };
    headline(page, results);
    match &results.history {
        History::Match { caption, standings, row_in_view }
            if standings.len() > MOST_PLAYERS_IN_DETAILS =>
        {
            let rect = coach_beside_table(page, results);
            standings::table(
                &page.canvas,
                rect,
                caption,
                standings,
                &results.details,
                *row_in_view,
                scroll,
            );
        }
        History::Match { .. } | History::Solo { .. } => {
            detail_row(&page.canvas.within(pos2(0.0, DETAILS), 1.0), width, &results.details);
            band(page, results, text);
        }
    }
    buttons(page, &results.menu);
    let foot = Rect::from_x_y_ranges(0.0..=width, HEIGHT - 62.0..=HEIGHT - 10.0);
    footer::show(&page.canvas, foot, &frame.footer, None);
}

/// Writes the heading and the headline, with the verdict in a pill beside it.
fn headline(page: &Page<'_>, results: &ResultsView) {
    let Page { canvas, width } = page;
    canvas.text(pos2(0.0, HEADING), &results.heading, Pen::CAPTION.within(*width));
    let room = if results.verdict.is_some() { width - 360.0 } else { *width };
    let pen = Pen::bold(110.0, TEXT).within(room);
    let headline_width = canvas.text(pos2(-2.0, HEADLINE), &results.headline, pen);

    let Some(verdict) = &results.verdict else { return };
    let left = pos2(headline_width + 48.0, HEADLINE);
    let colour = if verdict.good { GOOD } else { QUIET };
    let pen = Pen::bold(21.0, colour).within(width - left.x - 48.0);
    let size = vec2(canvas.width_of(&verdict.words, pen) + 48.0, 54.0);
    let pill = Rect::from_min_size(left - vec2(0.0, 27.0), size);
    canvas.fill(pill, 27.0, colour.gamma_multiply(0.15));
    canvas.text(pill.center(), &verdict.words, pen.centred());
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
    let mut band = Rect::from_x_y_ranges(0.0..=page.width, BAND);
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
    let top = DETAILS - 20.0;
    let room = Rect::from_x_y_ranges(0.0..=page.width, top..=BAND.max);
    let (left, right) = room.split_left_right_at_x(page.width - COACH_WIDTH);
    results_panels::coach(&page.canvas, right, &results.coach);
    left.with_max_x(left.right() - 16.0)
}

fn buttons(page: &Page<'_>, menu: &MenuView) {
    let columns = menu.buttons.len();
    let step = vec2(((page.width + 16.0) / columns as f32).min(236.0), 64.0);
    Skin::PLAIN.menu(&page.canvas, menu, |index| {
        let corner = pos2(0.0, BUTTONS) + step * column_and_row(index, columns);
        Rect::from_min_size(corner, step - vec2(16.0, 10.0))
    });
}
