//! The row of commands under a game.

use fangkuai_app::view::game::GameView;
use ratatui::layout::Rect;

use crate::colours::ink;
use crate::geometry::{after, centred, row};
use crate::play::player::theme_skin;
use crate::sheet::Sheet;
use crate::widgets::hints;
use crate::words::width;

/// Paints the commands in the middle of `area`, under the `stage` that the fields and their panels
/// take. A blank row comes between, if there is one to spare.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, stage: Rect, game: &GameView<'_>) {
    let Some(help) = &game.key_help else { return };
    let y = (stage.bottom() - area.y + 1).min(area.height - 1);
    let skin = theme_skin(game);
    let standstill_width = help.standstill.as_deref().map_or(0, |words| width(words) + 2);
    let place = centred(row(area, y), standstill_width + hints::width(&help.commands), 1);
    if let Some(words) = &help.standstill {
        sheet.write(place, words, ink(skin.text).bold());
    }
    hints::paint(sheet, after(place, standstill_width), &help.commands, skin);
}
