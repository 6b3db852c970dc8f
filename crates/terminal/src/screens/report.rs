//! What a review opens with: the coach's points or a round's figures, with a position beside them.

use fangkuai_app::view::report::{PositionCard, ReportBody, ReportView};
use fangkuai_app::view::{Frame, chrome};
use ratatui::layout::{Rect, Size};

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, leftmost, narrowed, row, take_bottom, topmost};
use crate::play::field;
use crate::play::player::Player;
use crate::screens::{page, report_round};
use crate::sheet::Sheet;
use crate::widgets::{hints, pills};
use crate::words::{width, wrap};

const WIDEST_PAGE: u16 = 100;
const TALLEST_PAGE: u16 = 30;
/// The columns that are kept for a position, whether or not there is one, so that nothing moves.
const BOARD_WIDTH: u16 = 24;
const NARROW_BOARD_WIDTH: u16 = 14;
const NARROWEST_WORDS: u16 = 50;

pub fn paint(sheet: &mut Sheet<'_>, report: &ReportView<'_>, frame: &Frame<'_>) {
    let mut page = centred(page::area(sheet), WIDEST_PAGE, TALLEST_PAGE);
    hints::paint_those_that_fit(
        sheet,
        take_bottom(&mut page, 1),
        &frame.footer,
        frame.more.as_ref(),
    );

    let is_narrow = page.width < NARROWEST_WORDS + BOARD_WIDTH;
    let words = narrowed(page, if is_narrow { NARROW_BOARD_WIDTH } else { BOARD_WIDTH });
    let board = after(page, words.width + 2);
    let mut room = paint_header(sheet, words, report);
    match &report.body {
        ReportBody::Empty(reason) => {
            sheet.write_paragraph(below(room, 1), reason, ink(chrome::QUIET));
        }
        ReportBody::Cards { cards, focus } => {
            paint_cards(sheet, room, cards, *focus);
            paint_board(sheet, board, &cards[*focus]);
        }
        ReportBody::Round(round) => {
            if let Some(card) = &round.card {
                let rows = rows_of(card, room.width);
                paint_card(sheet, take_bottom(&mut room, rows), card, true);
                paint_board(sheet, board, card);
            }
            report_round::paint(sheet, room, round);
        }
    }
}

/// Gives the room under it.
fn paint_header(sheet: &mut Sheet<'_>, area: Rect, report: &ReportView<'_>) -> Rect {
    sheet.write(row(area, 0), &report.caption.to_uppercase(), ink(chrome::QUIET));
    let pills_width: u16 = report.pages.names.iter().map(|name| width(name) + 2).sum();
    let heading_row = narrowed(row(area, 1), pills_width);
    sheet.write(heading_row, &report.heading, ink(chrome::TEXT).bold());
    pills::paint(sheet, after(row(area, 1), heading_row.width), &report.pages);
    let rest = below(area, 2);
    if report.note.is_empty() {
        return rest;
    }
    sheet.write_paragraph(rest, &report.note, ink(report.note_mood.colour()))
}

/// Where they do not all fit whole, only the card in focus has its lines.
fn paint_cards(sheet: &mut Sheet<'_>, mut area: Rect, cards: &[PositionCard<'_>], focus: usize) {
    let all_rows: u16 = cards.iter().map(|card| 1 + rows_of(card, area.width)).sum();
    let do_all_fit = all_rows <= area.height;
    let short_rows = 2 * cards.len() as u16 + rows_of(&cards[focus], area.width);
    let gap = u16::from(short_rows <= area.height);
    for (index, card) in cards.iter().enumerate() {
        let rows = if do_all_fit || index == focus { rows_of(card, area.width) } else { 1 };
        area = below(area, gap);
        paint_card(sheet, topmost(area, rows), card, index == focus);
        area = below(area, rows);
    }
}

/// The rows that a whole card takes.
fn rows_of(card: &PositionCard<'_>, columns: u16) -> u16 {
    let lines: usize = card.lines.iter().map(|line| wrap(line, columns).len()).sum();
    2 + lines as u16
}

/// Paints as much of a card as its area has rows for.
fn paint_card(sheet: &mut Sheet<'_>, area: Rect, card: &PositionCard<'_>, is_focused: bool) {
    sheet.write(row(area, 0), &card.heading, ink(card.mood.colour()).bold());
    if is_focused {
        let skin = Skin { accent: card.mood.colour(), ..Skin::CHROME };
        sheet.highlight(leftmost(row(area, 0), width(&card.heading)), skin);
    }
    sheet.write(row(area, 1), &card.caption, ink(chrome::QUIET));
    let mut rest = below(area, 2);
    for (index, line) in card.lines.iter().enumerate() {
        let colour = if index == 0 { chrome::TEXT } else { chrome::QUIET };
        rest = sheet.write_paragraph(rest, line, ink(colour));
    }
    sheet.on_click(area, [card.open.clone()]);
}

/// A field that is too large for its room is left out. Its card still opens it.
fn paint_board(sheet: &mut Sheet<'_>, area: Rect, card: &PositionCard<'_>) {
    let shown = &card.game.fields[0];
    let Some(scale) = field::largest_scale(&card.game, shown, area.as_size()) else { return };
    let Size { width, height } = field::size(card.game.theme, shown, scale);
    let place = Rect { width, height, ..area };
    field::paint(sheet, place, Player::in_chrome(&card.game, shown, scale));
    sheet.on_click(place, [card.open.clone()]);
}
