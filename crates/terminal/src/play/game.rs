//! A game that fills a page, in the layout that suits its number of fields.

use fangkuai_app::view::game::GameView;
use ratatui::layout::{Rect, Size};

use crate::cells::scale::Scale;
use crate::play::player::theme_skin;
use crate::play::{abreast, crowd, message};
use crate::sheet::Sheet;

pub fn smallest_size(game: &GameView<'_>) -> Size {
    if game.is_crowd() { crowd::smallest_size(game) } else { abreast::size(game, Scale::HALF) }
}

/// Paints a game in an area of at least its smallest size.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, game: &GameView<'_>) {
    sheet.fill(area, theme_skin(game).fill);
    let fields = if game.is_crowd() {
        crowd::paint(sheet, area, game)
    } else {
        abreast::paint(sheet, area, game)
    };
    message::paint(sheet, fields, game);
}
