//! The home screen: the games in a list, and the card of the one in focus.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Card, Command, Face, Text};
use ratatui::layout::{Position, Rect};

use super::frame;
use crate::cells::{Scale, Sort, Tiles};
use crate::sheet::{Sheet, Skin, after, centred, ink, row, width, wrap};

enum Line {
    Blank,
    Heading(&'static str),
    Card(usize),
}

pub fn show(sheet: &mut Sheet<'_>, app: &App) {
    let (home, text) = (app.home(), app.text());
    let mut room = frame::show(sheet, app);
    for (words, choices) in app.offers() {
        room.height -= 1;
        let rest = sheet.write(
            Rect { y: room.bottom(), height: 1, ..room },
            &words,
            ink(chrome::GOOD).bold(),
        );
        sheet.hints(after(rest, 2), &choices, text, Skin::PLAIN);
    }
    let list = Rect { width: (room.width * 2 / 5).min(40), ..room };
    let mut lines = Vec::new();
    for shelf in home.shelves() {
        lines.extend([Line::Blank, Line::Heading(shelf.label)]);
        lines.extend(shelf.cards.clone().map(Line::Card));
    }
    let lines = &lines[1..];
    let focus =
        lines.iter().position(|line| matches!(line, Line::Card(index) if *index == home.focus()));
    let first = frame::first_shown(focus.unwrap_or(0), lines.len(), list.height);
    for (line, y) in lines[first..].iter().zip(0..list.height) {
        match *line {
            Line::Blank => {}
            Line::Heading(label) => {
                _ = sheet.write(row(list, y), &text.get(label).to_uppercase(), ink(chrome::QUIET))
            }
            Line::Card(index) => entry(sheet, row(list, y), app, index),
        }
    }
    card(sheet, after(room, list.width + 2), &home.cards()[home.focus()], text);
}

fn entry(sheet: &mut Sheet<'_>, rect: Rect, app: &App, index: usize) {
    let card = &app.home().cards()[index];
    let (best, colour) = match card.face {
        Ok(_) if app.home().is_unfinished(card) => {
            (app.text().get("continue") + " ", chrome::WARNING)
        }
        Ok(_) => (card.best(app.text()).unwrap_or_default() + " ", chrome::GOOD),
        Err(_) => ("! ".into(), chrome::WARNING),
    };
    let title = Rect { width: rect.width.saturating_sub(width(&best) + 1), ..rect };
    sheet.write(after(title, 1), &card.title(app.text()), ink(chrome::TEXT).bold());
    sheet.write_right(rect, &best, ink(colour));
    if index == app.home().focus() {
        sheet.highlight(rect, Skin::PLAIN);
    }
    sheet.target(rect, [Command::Focus(index), Command::Play]);
}

fn card(sheet: &mut Sheet<'_>, rect: Rect, card: &Card, text: &Text) {
    let inner = sheet.frame(rect, Skin::PLAIN);
    sheet.write(row(inner, 0), &card.title(text), ink(chrome::TEXT).bold());
    sheet.write(row(inner, 1), &card.summary(text), ink(chrome::QUIET));
    let below = Rect { y: inner.y + 3, height: inner.height.saturating_sub(3), ..inner };
    let face = match &card.face {
        Ok(face) => face,
        Err(error) => {
            return sheet.write_lines(
                below,
                &wrap(&error.to_string(), below.width),
                ink(chrome::WARNING),
            );
        }
    };
    let help = wrap(&card.about(text).unwrap_or_default(), below.width);
    let picture = Rect {
        height: if below.height >= 23 + help.len() as u16 { 22 } else { below.height.min(13) },
        ..below
    };
    still(sheet, picture, face);
    if below.height > picture.height + help.len() as u16 {
        sheet.write_lines(Rect { y: picture.bottom() + 1, ..below }, &help, ink(chrome::TEXT));
    }
}

fn still(sheet: &mut Sheet<'_>, rect: Rect, face: &Face) {
    let (theme, columns) = (&*face.game.theme, face.game.rule_set.rules().width().into());
    let ground = theme
        .canvas
        .background
        .or(theme.well.fill)
        .map_or(chrome::BACKGROUND, |own| own.over(chrome::BACKGROUND));
    sheet.fill(rect, ground);
    let share = rect.width / face.stills().len() as u16;
    for (still, player) in face.stills().iter().zip(0..) {
        let mut tiles = Tiles::new(theme, columns, [still.rows as u16, 0], ground);
        tiles.board(&still.board);
        still.piece.into_iter().for_each(|piece| tiles.piece(piece, Sort::Falling));
        let fits = |&scale: &Scale| {
            tiles.size(scale).width <= share && tiles.size(scale).height <= rect.height
        };
        if let Some(scale) = Scale::ALL.into_iter().find(fits) {
            let size = tiles.size(scale);
            let place = centred(
                Rect { width: share, ..after(rect, share * player) },
                size.width,
                size.height,
            );
            tiles.draw(sheet, Position::new(place.x, place.y), scale);
        }
    }
}
