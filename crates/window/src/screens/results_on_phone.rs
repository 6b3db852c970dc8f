//! The results on a phone: every part of them in a list that scrolls, over buttons that stay in view.

use egui::{Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::results::{Aside, Detail, History, ResultsView};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, QUIET, TEXT, WARNING};
use crate::paint::pen::Pen;
use crate::paint::toolbar::Toolbar;
use crate::paint::widgets::{column_and_row, seal};
use crate::screens::scroll::Scroll;
use crate::screens::{results_panels, standings};

const MARGIN: f32 = 12.0;
const GAP: f32 = 10.0;
const DETAILS_A_ROW: usize = 3;

pub fn show(
    window: &Canvas<'_>,
    results: &ResultsView,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    let mut room = window.window().shrink2(vec2(MARGIN, 4.0));
    let offers = results.menu.buttons.iter().chain(&frame.footer);
    let toolbar = Toolbar::new(window, offers, None, room.width(), 3);
    room.max.y -= toolbar.height();
    let lit = results.menu.buttons.get(results.menu.focus).map(|offer| &offer.command);
    toolbar.show(window, room.left_bottom() + vec2(0.0, 3.0), lit);
    room.max.y -= 4.0;
    if window.is_upright() {
        scroll.column(window, room, 0, |list| {
            let top = figures(list, room.width(), results) + GAP;
            top + panels(&list.within(pos2(0.0, top), 1.0), room.width(), results, text)
        });
        return;
    }
    let width = room.width() / 2.0 - GAP;
    // One player's figures fit beside the panels, and stay in view. A match's may be too long to.
    let are_figures_fixed = matches!(results.history, History::Solo { .. });
    if are_figures_fixed {
        figures(&window.within(room.min, 1.0), width, results);
    }
    scroll.column(window, room, 0, |list| {
        let right = &list.within(pos2(width + 2.0 * GAP, 6.0), 1.0);
        let height = 6.0 + panels(right, width, results, text);
        if are_figures_fixed { height } else { height.max(figures(list, width, results)) }
    });
}

/// Writes the headline, the verdict and the details, and gives the height taken.
fn figures(canvas: &Canvas<'_>, width: f32, results: &ResultsView) -> f32 {
    let mut y = 8.0
        + canvas.paragraph(pos2(0.0, 8.0), &results.heading, Pen::bold(13.0, QUIET).within(width));
    canvas.text(pos2(0.0, y + 28.0), &results.headline, Pen::bold(48.0, TEXT).within(width));
    y += 60.0;
    if let Some(verdict) = &results.verdict {
        let pen = Pen::bold(16.0, if verdict.good { GOOD } else { QUIET }).within(width);
        y += canvas.paragraph(pos2(0.0, y), &verdict.words, pen);
    }
    for (shown, title) in &results.achieved {
        seal(canvas, Rect::from_min_size(pos2(0.0, y + 4.0), vec2(24.0, 24.0)), shown);
        canvas.text(pos2(32.0, y + 16.0), title, Pen::bold(14.0, WARNING).within(width - 32.0));
        y += 30.0;
    }
    y += 8.0;
    match &results.history {
        History::Solo { .. } => y + details_in_a_grid(canvas, y, width, &results.details),
        History::Match { standings, .. } if standings.len() > 2 => {
            y + standings::list(
                &canvas.within(pos2(0.0, y), 1.0),
                width,
                standings,
                &results.details,
            )
        }
        History::Match { .. } => y + details_by_player(canvas, y, width, &results.details),
    }
}

fn details_in_a_grid(canvas: &Canvas<'_>, top: f32, width: f32, details: &[Detail]) -> f32 {
    let step = vec2(width / DETAILS_A_ROW as f32, 48.0);
    for (index, detail) in details.iter().enumerate() {
        let corner = pos2(0.0, top) + step * column_and_row(index, DETAILS_A_ROW);
        canvas.text(
            corner + vec2(0.0, 8.0),
            &detail.caption,
            Pen::bold(12.0, QUIET).within(step.x - 6.0),
        );
        canvas.text(
            corner + vec2(0.0, 28.0),
            &detail.values.concat(),
            Pen::bold(21.0, TEXT).within(step.x - 6.0),
        );
    }
    step.y * details.len().div_ceil(DETAILS_A_ROW) as f32
}

/// A row for each detail and a column for each of two players.
fn details_by_player(canvas: &Canvas<'_>, top: f32, width: f32, details: &[Detail]) -> f32 {
    const ROW: f32 = 32.0;
    let column = width / 3.0;
    let mut y = top;
    for detail in details {
        let middle = y + ROW / 2.0;
        canvas.label(pos2(0.0, middle), &detail.caption, Pen::bold(12.0, QUIET).within(column));
        for (place, value) in detail.values.iter().enumerate() {
            let at = pos2(column * (place + 2) as f32, middle);
            canvas.label(at, value, Pen::bold(15.0, TEXT).right().within(column - 6.0));
        }
        y += ROW;
    }
    y - top
}

/// Paints the history and then the coach's panel, and gives the height taken.
fn panels(canvas: &Canvas<'_>, width: f32, results: &ResultsView, text: &Text) -> f32 {
    let mut top = 0.0;
    let mut next = |height: f32| {
        let rect = Rect::from_min_size(pos2(0.0, top), vec2(width, height));
        top += height + GAP;
        rect
    };
    match &results.history {
        History::Solo { aside, .. } => {
            results_panels::history(canvas, next(176.0), &results.history, text);
            if !aside.items.is_empty() {
                let rows = aside.items.len().min(Aside::ROWS);
                results_panels::aside(canvas, next(66.0 + 33.0 * rows as f32), aside, rows, text);
            }
        }
        History::Match { standings, .. } if standings.len() > 2 => {}
        History::Match { standings, .. } => {
            results_panels::history(
                canvas,
                next(72.0 + 42.0 * standings.len() as f32),
                &results.history,
                text,
            );
        }
    }
    let coach_height = if results.coach.costliest.is_empty() { 104.0 } else { 220.0 };
    results_panels::coach(canvas, next(coach_height), &results.coach);
    top
}
