//! A replay: a game, with the buttons as they were pressed, the seek bar and the controls.

use std::slice;

use fangkuai_app::view::game::{ButtonLight, ReplayView};
use fangkuai_app::view::widgets::Offer;
use fangkuai_app::view::{Frame, chrome};
use ratatui::layout::{Margin, Rect, Size};

use crate::cells::scale::Scale;
use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, leftmost, narrowed, row, shortened};
use crate::play::player::main_field;
use crate::play::{abreast, game};
use crate::sheet::Sheet;
use crate::widgets::{hints, slider};
use crate::words::width;

/// The strip under the game has a row each for the buttons, the seek bar and the controls.
const STRIP_ROWS: u16 = 3;
const WIDEST_STRIP: u16 = 120;
/// The columns of the buttons and the controls, where they stand beside the game.
const SIDEBAR_WIDTH: u16 = 18;

pub fn smallest_size(replay: &ReplayView<'_>) -> Size {
    let size = game::smallest_size(&replay.game);
    Size::new(size.width, size.height + STRIP_ROWS)
}

pub fn paint(sheet: &mut Sheet<'_>, replay: &ReplayView<'_>, frame: &Frame<'_>) {
    let controls = &frame.footer;
    let screen = sheet.area();
    if needs_sidebar(replay, screen) {
        let above_strip = shortened(screen, 1);
        let game_area = narrowed(above_strip, SIDEBAR_WIDTH);
        game::paint(sheet, game_area, &replay.game);
        paint_sidebar(sheet, after(above_strip, game_area.width), replay, controls);
        let strip = clear_strip(sheet, 1);
        paint_seek_bar(sheet, strip, replay);
    } else {
        game::paint(sheet, shortened(screen, STRIP_ROWS), &replay.game);
        let strip = clear_strip(sheet, STRIP_ROWS);
        paint_players_buttons(sheet, row(strip, 0), replay);
        paint_seek_bar(sheet, row(strip, 1), replay);
        hints::paint_those_that_fit(sheet, row(strip, 2), controls, frame.more.as_ref());
    }
}

/// Whether a lone field keeps its whole cells only if the buttons and controls stand beside it.
fn needs_sidebar(replay: &ReplayView<'_>, screen: Rect) -> bool {
    if replay.game.fields.len() > 1 {
        return false;
    }
    let game_size = abreast::size(&replay.game, Scale::WHOLE);
    let spare_rows = screen.height.saturating_sub(game_size.height);
    (1..STRIP_ROWS).contains(&spare_rows) && screen.width >= game_size.width + SIDEBAR_WIDTH
}

/// Fills so many rows at the foot of the screen, and gives the part of them to write in.
fn clear_strip(sheet: &mut Sheet<'_>, rows: u16) -> Rect {
    let foot = below(sheet.area(), sheet.area().height - rows);
    sheet.fill(foot, chrome::PANEL);
    centred(foot.inner(Margin::new(1, 0)), WIDEST_STRIP, rows)
}

fn paint_sidebar(sheet: &mut Sheet<'_>, area: Rect, replay: &ReplayView<'_>, controls: &[Offer]) {
    sheet.fill(area, chrome::PANEL);
    for (button, y) in replay.buttons.iter().flatten().zip(1..) {
        paint_buttons(sheet, row(area, y), slice::from_ref(button));
    }
    let controls_top = area.height.saturating_sub(controls.len() as u16 + 1);
    for (control, y) in controls.iter().zip(controls_top..) {
        hints::paint(sheet, after(row(area, y), 1), slice::from_ref(control), Skin::CHROME);
    }
}

/// Shares a row among the players whose fields are large.
fn paint_players_buttons(sheet: &mut Sheet<'_>, row: Rect, replay: &ReplayView<'_>) {
    if replay.game.is_crowd() {
        // A share for everyone would be too narrow for the name of even one button.
        let player = main_field(&replay.game);
        let name = replay.game.name_of(player);
        let rest = sheet.write(row, name, ink(chrome::TEXT).bold());
        if let Some(buttons) = replay.buttons.get(player) {
            paint_buttons(sheet, after(rest, 1), buttons);
        }
    } else {
        let step = row.width / replay.buttons.len().max(1) as u16;
        for (buttons, index) in replay.buttons.iter().zip(0..) {
            paint_buttons(sheet, leftmost(after(row, step * index), step), buttons);
        }
    }
}

/// Paints buttons in the middle of a row. Where not all fit, only those that are down show.
fn paint_buttons(sheet: &mut Sheet<'_>, row: Rect, buttons: &[ButtonLight]) {
    let needed: u16 = buttons.iter().map(button_width).sum();
    let has_room_for_all = needed <= row.width;
    let mut rest = centred(row, needed, 1);
    for button in buttons {
        if has_room_for_all || button.is_down {
            let place = leftmost(rest, button_width(button));
            sheet.write(after(place, 1), &button.label, ink(chrome::QUIET));
            if button.is_down {
                sheet.highlight(place, Skin::CHROME);
            }
            rest = after(rest, place.width);
        }
    }
}

fn button_width(button: &ButtonLight) -> u16 {
    width(&button.label) + 2
}

fn paint_seek_bar(sheet: &mut Sheet<'_>, row: Rect, replay: &ReplayView<'_>) {
    let rest = sheet.write(row, &replay.time, ink(chrome::TEXT).bold());
    let rest = after(rest, 1);
    // The status is padded so that the bar keeps its length as the numbers grow.
    let status = format!("{:>18} {:>5}", replay.piece, replay.speed);
    sheet.write_right(rest, &status, ink(chrome::QUIET));
    let track = narrowed(rest, width(&status) + 1);
    slider::paint(sheet, track, replay.share, |share| vec![(replay.seek)(share)]);
}
