//! The results of a game.

use fangkuai_app::view::chart::Chart;
use fangkuai_app::view::chrome;
use fangkuai_app::view::results::{Aside, CoachPanel, Detail, History, ResultsView, Standing};
use fangkuai_app::view::widgets::{Labelled, MenuView};
use fangkuai_app::{Text, grouped};
use ratatui::layout::{Margin, Rect};

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, leftmost, narrowed, row, shortened, topmost};
use crate::screens::{big_figures, page, standings};
use crate::sheet::Sheet;
use crate::widgets::{buttons, chart};
use crate::words::{widest, width};

const WIDEST_PAGE: u16 = 96;
const TALLEST_PAGE: u16 = 22;
/// The rows at which the parts under the heading start. The boxes are the history and the coach.
const HEADLINE_TOP: u16 = 2;
const DETAILS_TOP: u16 = 6;
const BOXES_TOP: u16 = 11;
/// A page of more rows than this can spare a blank one over its buttons.
const TIGHTEST_PAGE: u16 = 20;

/// The columns of the list beside the chart: so many for its box, and so many for each
/// column in it.
const ASIDE_MARGIN: u16 = 10;
const ASIDE_COLUMN_WIDTH: u16 = 11;
const NARROWEST_CHART: u16 = 22;

pub fn paint(sheet: &mut Sheet<'_>, results: &ResultsView, text: &Text) {
    let page = page_area(sheet);
    sheet.write(row(page, 0), &results.heading.to_uppercase(), ink(chrome::QUIET));
    paint_achieved(sheet, row(page, 1), results);
    paint_headline(sheet, topmost(below(page, HEADLINE_TOP), big_figures::ROWS), results);

    let menu_rows = paint_menu(sheet, page, &results.menu);
    let has_blank_row = page.height > TIGHTEST_PAGE && menu_rows == 1;
    let body = shortened(page, menu_rows + u16::from(has_blank_row));
    match &results.history {
        History::Solo { chart, aside, .. } => {
            let room = paint_details_and_coach(sheet, body, results);
            paint_solo_history(sheet, room, chart, aside, text);
        }
        History::Match { caption, standings, .. } if standings.len() <= 2 => {
            let room = paint_details_and_coach(sheet, body, results);
            paint_wins(sheet, room, caption, standings);
        }
        // The details of so many players need their names beside them, so both go in one table.
        History::Match { caption, standings, row_in_view } => {
            let mut room = below(body, DETAILS_TOP - 1);
            if room.width >= WIDEST_PAGE {
                room = paint_coach_at_right(sheet, room, &results.coach);
            } else {
                sheet.write_right(row(page, 0), &results.coach.status, ink(chrome::QUIET));
            }
            standings::paint(sheet, room, caption, standings, &results.details, *row_in_view);
        }
    }
}

fn page_area(sheet: &Sheet<'_>) -> Rect {
    let mut area = centred(page::area(sheet), WIDEST_PAGE, TALLEST_PAGE + 2);
    if area.height > TALLEST_PAGE {
        area = below(area, 1);
    }
    topmost(area, TALLEST_PAGE)
}

/// Names the achievements that the game has earned, as far as whole titles fit.
fn paint_achieved(sheet: &mut Sheet<'_>, mut area: Rect, results: &ResultsView) {
    for (seal, title) in &results.achieved {
        let words = format!("{} {title}", seal.sign);
        if width(&words) > area.width {
            break;
        }
        area = after(sheet.write(area, &words, ink(chrome::WARNING).bold()), 3);
    }
}

/// Paints a number in big figures, or else plain words, with the verdict after it.
fn paint_headline(sheet: &mut Sheet<'_>, area: Rect, results: &ResultsView) {
    let style = ink(chrome::TEXT).bold();
    let middle_row = row(area, 1);
    let rest = if let Some(lines) = big_figures::lines(&results.headline)
        && width(&lines[0]) < area.width / 2
    {
        sheet.write_lines(area, &lines, style);
        after(middle_row, width(&lines[0]))
    } else {
        sheet.write(middle_row, &results.headline, style)
    };
    if let Some(verdict) = &results.verdict {
        let colour = if verdict.good { chrome::GOOD } else { chrome::QUIET };
        sheet.write(after(rest, 3), &verdict.words, ink(colour).bold());
    }
}

/// Gives the room that is left for the history.
fn paint_details_and_coach(sheet: &mut Sheet<'_>, body: Rect, results: &ResultsView) -> Rect {
    paint_details(sheet, below(topmost(body, BOXES_TOP), DETAILS_TOP), &results.details);
    paint_coach_at_right(sheet, below(body, BOXES_TOP), &results.coach)
}

/// Paints captions over each player's values. They flow on to further rows while there is room.
fn paint_details(sheet: &mut Sheet<'_>, mut area: Rect, details: &[Detail]) {
    let mut rest = area;
    for detail in details {
        let columns = widest(&detail.values).max(width(&detail.caption));
        let rows = 1 + detail.values.len() as u16;
        if columns > rest.width {
            area = below(area, rows);
            rest = area;
        }
        if rows > rest.height {
            break;
        }
        sheet.write(row(rest, 0), &detail.caption.to_uppercase(), ink(chrome::QUIET));
        sheet.write_lines(below(rest, 1), &detail.values, ink(chrome::TEXT).bold());
        // Two players' details have no room to flow on, so they stand closer together.
        let gap = if detail.values.len() > 1 { 2 } else { 4 };
        rest = after(rest, columns + gap);
    }
}

/// Gives the room to the left of the coach's box.
fn paint_coach_at_right(sheet: &mut Sheet<'_>, area: Rect, coach: &CoachPanel) -> Rect {
    let box_width = area.width.min(80) * 9 / 20;
    let inside = sheet.captioned_box(after(area, area.width - box_width), &coach.caption);
    sheet.write(row(inside, 0), &coach.status, ink(chrome::TEXT).bold());
    for (costly, y) in coach.costliest.iter().zip(2..) {
        let place = row(inside, y);
        let rest = sheet.write(
            place,
            costly.offer.cap.as_deref().unwrap_or_default(),
            ink(chrome::TEXT).bold(),
        );
        let rest = sheet.write(after(rest, 1), &costly.offer.label, ink(costly.mood.colour()));
        sheet.write(after(rest, 1), &costly.reason, ink(chrome::QUIET));
        sheet.on_click(place, [costly.offer.command.clone()]);
    }
    narrowed(area, box_width + 1)
}

fn paint_solo_history(
    sheet: &mut Sheet<'_>,
    area: Rect,
    chart: &Chart,
    aside: &Aside,
    text: &Text,
) {
    let aside_width = ASIDE_MARGIN + ASIDE_COLUMN_WIDTH * list_columns(&aside.items);
    let chart_area = narrowed(area, aside_width);
    let mut aside_area = area;
    // A long list of splits leaves no room for the chart.
    if chart_area.width >= NARROWEST_CHART && !chart.points.is_empty() {
        let inside = sheet.captioned_box(chart_area, &chart.caption);
        chart::paint(sheet, inside, chart, text);
        aside_area = after(area, chart_area.width + 1);
    }
    paint_list(sheet, aside_area, &aside.caption, &aside.items, aside.lit);
    if aside.items.is_empty() {
        let middle = row(aside_area, aside_area.height / 2).inner(Margin::new(1, 0));
        sheet.write_centred(middle, &text.get("no-scores"), ink(chrome::QUIET));
    }
}

fn paint_wins(sheet: &mut Sheet<'_>, area: Rect, caption: &str, standings: &[Standing]) {
    let mut items = Vec::new();
    for standing in standings {
        items.push(Labelled { label: standing.name.clone(), value: grouped(standing.wins as u64) });
    }
    let winner = standings.iter().position(|standing| standing.place == Some(1));
    paint_list(sheet, area, caption, &items, winner);
}

fn list_columns(items: &[Labelled]) -> u16 {
    items.len().div_ceil(Aside::ROWS).max(1) as u16
}

/// Paints a box of items in columns, and picks out the one at `lit`.
fn paint_list(
    sheet: &mut Sheet<'_>,
    area: Rect,
    caption: &str,
    items: &[Labelled],
    lit: Option<usize>,
) {
    let inside = sheet.captioned_box(area, caption);
    let step = (inside.width + 1) / list_columns(items);
    for (index, item) in items.iter().enumerate() {
        let column = (index / Aside::ROWS) as u16;
        let y = (index % Aside::ROWS) as u16;
        let place = leftmost(after(row(inside, y), column * step), step.saturating_sub(1));
        sheet.write(place, &item.label, ink(chrome::QUIET));
        let style = if lit == Some(index) { ink(chrome::GOOD).bold() } else { ink(chrome::TEXT) };
        sheet.write_right(place, &item.value, style);
    }
}

/// Paints the buttons at the foot of the page, and gives the number of rows that they take.
fn paint_menu(sheet: &mut Sheet<'_>, page: Rect, menu: &MenuView) -> u16 {
    let places = buttons::wrap(menu, page);
    let rows = places.last().map_or(0, |last| last.bottom() - page.y);
    for (index, (offer, mut place)) in menu.buttons.iter().zip(places).enumerate() {
        place.y += page.height.saturating_sub(rows);
        buttons::paint(sheet, place, offer, index == menu.focus, Skin::CHROME);
    }
    rows
}
