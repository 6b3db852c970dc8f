//! The row of commands under a game.

use fangkuai_app::view::chrome;
use fangkuai_app::view::game::GameView;
use ratatui::layout::Rect;

use crate::colours::ink;
use crate::geometry::{after, centred, leftmost, row};
use crate::play::player::theme_skin;
use crate::sheet::Sheet;
use crate::widgets::{hints, pills};
use crate::words::width;

/// Paints the commands in the middle of `area`, under the `stage` that the fields and their panels
/// take. A blank row comes between, if there is one to spare.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, stage: Rect, game: &GameView<'_>) {
    let y = (stage.bottom() - area.y + 1).min(area.height - 1);
    let skin = theme_skin(game);
    let commands = game.key_help.as_ref().map_or(&[][..], |help| &help.commands);
    let targeting = game.room.as_ref().and_then(|bar| bar.targeting.as_ref());
    let pills_width = targeting
        .map_or(0, |pills| pills.names.iter().map(|name| width(name) + 2).sum::<u16>() + 1);
    let taken = pills_width + hints::width(commands);
    let lead = lead(game);
    // A line of chat is cut to the room that is left, since the keys matter more.
    let lead_width =
        lead.map_or(0, |(words, _)| (width(words) + 2).min(area.width.saturating_sub(taken)));

    let place = centred(row(area, y), lead_width + taken, 1);
    if let Some((words, is_troubled)) = lead {
        let colour = if is_troubled { chrome::WARNING } else { skin.text };
        sheet.write(leftmost(place, lead_width.saturating_sub(1)), words, ink(colour).bold());
    }
    let rest = after(place, lead_width);
    if let Some(targeting) = targeting {
        pills::paint(sheet, rest, targeting);
    }
    hints::paint(sheet, after(rest, pills_width), commands, skin);
}

/// Whether a game has such a row.
pub fn has_row(game: &GameView<'_>) -> bool {
    game.key_help.is_some() || game.room.is_some()
}

/// The words before the commands, and whether they tell of trouble.
fn lead<'a>(game: &'a GameView<'_>) -> Option<(&'a str, bool)> {
    match &game.room {
        Some(bar) => Some((
            bar.chat.as_ref().filter(|_| !bar.is_troubled).unwrap_or(&bar.heading),
            bar.is_troubled,
        )),
        None => Some((game.key_help.as_ref()?.standstill.as_ref()?, false)),
    }
}
