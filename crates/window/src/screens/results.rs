//! The results of a game: a headline, a row of details, a band of panels, and buttons.

use egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::results::{Detail, History, ResultsView};
use fangkuai_app::view::shelves::Seal;
use fangkuai_app::view::widgets::MenuView;

use super::scroll::Scroll;
use super::{footer, results_on_phone, results_panels, standings};
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, QUIET, TEXT, WARNING};
use crate::paint::light::{self, PLATE};
use crate::paint::pen::Pen;
use crate::paint::widgets::seal;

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
    achieved(page, &results.achieved);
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
    if verdict.good && canvas.is_scenic() {
        light::wash(canvas, pill.shrink(14.0), Vec2::splat(60.0), GOOD.gamma_multiply(0.08));
    }
    canvas.fill(pill, 27.0, if canvas.is_scenic() { PLATE } else { colour.gamma_multiply(0.15) });
    canvas.text(pill.center(), &verdict.words, pen.centred());
}

/// Paints the achievements that the game has earned, along the top of the page from its right.
fn achieved(page: &Page<'_>, achieved: &[(Seal, String)]) {
    const SIDE: f32 = 32.0;
    let pen = Pen::bold(15.0, WARNING).right();
    let mut at = pos2(page.width, HEADING - 48.0);
    for (shown, title) in achieved {
        if at.x - page.canvas.width_of(title, pen) - SIDE < 10.0 {
            break;
        }
        at.x -= page.canvas.text(at, title, pen) + 10.0 + SIDE / 2.0;
        seal(&page.canvas, Rect::from_center_size(at, Vec2::splat(SIDE)), shown);
        at.x -= SIDE / 2.0 + 28.0;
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

/// Each button gets the width that its words need, and an equal share of the rest.
fn buttons(page: &Page<'_>, menu: &MenuView) {
    const GAP: f32 = 10.0;
    const MOST_GROWTH: f32 = 80.0;
    let count = menu.buttons.len() as f32;
    let room = page.width - GAP * (count - 1.0);
    let mut skin = Skin { is_roomy: false, ..Skin::PLAIN };
    let widths = |skin: &Skin| {
        Vec::from_iter(menu.buttons.iter().map(|offer| skin.button_width(&page.canvas, offer)))
    };
    while widths(&skin).iter().sum::<f32>() > room && skin.pen.size > 13.0 {
        skin.pen.size -= 1.0;
    }
    let widths = widths(&skin);
    let growth = ((room - widths.iter().sum::<f32>()) / count).min(MOST_GROWTH);
    skin.menu(&page.canvas, menu, |index| {
        let left: f32 = widths[..index].iter().map(|width| width + growth + GAP).sum();
        Rect::from_min_size(pos2(left, BUTTONS), vec2(widths[index] + growth, 54.0))
    });
}
