//! Shelves of games: their titles in a list, and the card of the one in focus.

use fangkuai_app::Text;
use fangkuai_app::view::chrome;
use fangkuai_app::view::shelves::{CardPicture, CardStatus, CardView, ShelvesView};
use ratatui::layout::Rect;

use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::cells::tiles::Tiles;
use crate::colours::{Skin, ink};
use crate::geometry::{
    after, below, centred, fits, leftmost, narrowed, row, take_bottom, topmost, visible_items,
};
use crate::sheet::Sheet;
use crate::widgets::hints;
use crate::words::{width, wrap};

const WIDEST_LIST: u16 = 40;
/// The rows of a card's picture: enough for a lone still at whole cells, or at cells twice
/// as large.
const SMALL_PICTURE_ROWS: u16 = 13;
const LARGE_PICTURE_ROWS: u16 = 22;

/// One row of the list.
#[derive(PartialEq)]
enum Line<'a> {
    Blank,
    Heading(&'a str),
    /// A card, by its place among all the cards.
    Card(usize),
}

pub fn paint(sheet: &mut Sheet<'_>, mut room: Rect, view: &ShelvesView<'_>, text: &Text) {
    for reminder in &view.reminders {
        let place = take_bottom(&mut room, 1);
        let rest = sheet.write(place, &reminder.words, ink(chrome::GOOD).bold());
        hints::paint(sheet, after(rest, 2), &reminder.offers, Skin::CHROME);
    }
    let list_area = leftmost(room, (room.width * 2 / 5).min(WIDEST_LIST));
    paint_list(sheet, list_area, view, text);
    if let Some(card) = view.cards.get(view.focus) {
        paint_card(sheet, after(room, list_area.width + 2), card);
    }
}

fn lines<'a>(view: &'a ShelvesView<'_>) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for shelf in &view.shelves {
        if !lines.is_empty() {
            lines.push(Line::Blank);
        }
        lines.push(Line::Heading(&shelf.heading));
        lines.extend(shelf.plan.cards.clone().map(Line::Card));
    }
    lines
}

fn paint_list(sheet: &mut Sheet<'_>, area: Rect, view: &ShelvesView<'_>, text: &Text) {
    let lines = lines(view);
    let focused_line = lines.iter().position(|line| *line == Line::Card(view.focus)).unwrap_or(0);
    let visible = visible_items(focused_line, lines.len(), area.height);
    for (line, y) in lines[visible].iter().zip(0..) {
        let place = row(area, y);
        match *line {
            Line::Blank => {}
            Line::Heading(heading) => {
                sheet.write(place, &heading.to_uppercase(), ink(chrome::QUIET));
            }
            Line::Card(index) => {
                paint_title_and_status(sheet, place, &view.cards[index], text);
                if index == view.focus {
                    sheet.highlight(place, Skin::CHROME);
                }
                sheet.on_click(place, [(view.set_focus)(index), view.play.clone()]);
            }
        }
    }
}

fn paint_title_and_status(sheet: &mut Sheet<'_>, row: Rect, card: &CardView<'_>, text: &Text) {
    let (status, colour) = match &card.status {
        CardStatus::Unfinished => (text.get("continue"), chrome::WARNING),
        CardStatus::Best(best) => (best.clone(), chrome::GOOD),
        // A row is too short for the words that stand in for a best.
        CardStatus::NoBest(_) | CardStatus::Invitation(_) => (String::new(), chrome::GOOD),
        CardStatus::Broken(_) => ("!".to_owned(), chrome::WARNING),
    };
    let status = format!("{status} ");
    let title_area = narrowed(row, width(&status) + 1);
    sheet.write(after(title_area, 1), &card.title, ink(chrome::TEXT).bold());
    sheet.write_right(row, &status, ink(colour));
}

fn paint_card(sheet: &mut Sheet<'_>, area: Rect, card: &CardView<'_>) {
    let inside = sheet.bordered_box(area, Skin::CHROME);
    let mut title_row = row(inside, 0);
    if let Some(seal) = &card.seal {
        let style = if seal.is_lit { ink(seal.colour).reversed() } else { ink(seal.colour) };
        title_row = after(sheet.write(title_row, &format!(" {} ", seal.sign), style.bold()), 1);
    }
    sheet.write(title_row, &card.title, ink(chrome::TEXT).bold());
    let under_summary = sheet.write_paragraph(below(inside, 1), &card.summary, ink(chrome::QUIET));

    let mut room = below(under_summary, 1);
    if let CardStatus::Broken(error) = &card.status {
        sheet.write_lines(room, &wrap(error, room.width), ink(chrome::WARNING));
        return;
    }
    let about = wrap(&card.about, room.width);
    let about_rows = about.len() as u16;
    if let Some(picture) = &card.picture {
        let is_roomy = room.height > LARGE_PICTURE_ROWS + about_rows;
        let picture_rows = if is_roomy { LARGE_PICTURE_ROWS } else { SMALL_PICTURE_ROWS };
        paint_picture(sheet, topmost(room, picture_rows), picture);
        room = below(room, picture_rows + 1);
    }
    if about_rows <= room.height {
        sheet.write_lines(room, &about, ink(chrome::TEXT));
    }
}

/// Paints a card's stills side by side. Reading them is what stacks them, which takes time, so no
/// other card's are read.
fn paint_picture(sheet: &mut Sheet<'_>, area: Rect, picture: &CardPicture<'_>) {
    let theme = picture.theme;
    let background = match theme.canvas.background.or(theme.well.fill) {
        Some(colour) => colour.over(chrome::BACKGROUND),
        None => chrome::BACKGROUND,
    };
    sheet.fill(area, background);

    let step = area.width / picture.stills.len().max(1) as u16;
    for (still, index) in picture.stills.iter().zip(0..) {
        let mut tiles = Tiles::new(theme, still.columns.into(), still.rows.into(), 0, background);
        tiles.put_stack(&still.stack);
        if let Some(piece) = &still.piece {
            tiles.put_piece(piece, TileKind::Falling);
        }
        let room = leftmost(after(area, step * index), step);
        if let Some(scale) = Scale::largest(|scale| fits(tiles.size(scale), room.as_size())) {
            let size = tiles.size(scale);
            tiles.paint(sheet, centred(room, size.width, size.height).as_position(), scale);
        }
    }
}
