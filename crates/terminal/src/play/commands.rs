//! The row of commands under a game.

use fangkuai_app::view::game::GameView;
use ratatui::layout::Rect;

use crate::geometry::{centred, row};
use crate::play::player::theme_skin;
use crate::sheet::Sheet;
use crate::widgets::hints;

/// Paints the commands in the middle of `area`, under the `stage` that the fields and their panels
/// take. A blank row comes between, if there is one to spare.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, stage: Rect, game: &GameView<'_>) {
    let Some(help) = &game.key_help else { return };
    let y = (stage.bottom() - area.y + 1).min(area.height - 1);
    let place = centred(row(area, y), hints::width(&help.commands), 1);
    hints::paint(sheet, place, &help.commands, theme_skin(game));
}
