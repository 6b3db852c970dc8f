//! The bot or the solver at work on a game, with its verdict.

use fangkuai_app::view::chrome;
use fangkuai_app::view::create::TrialView;
use fangkuai_library::theme::Theme;
use ratatui::layout::Rect;

use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::cells::tiles::Tiles;
use crate::colours::ink;
use crate::geometry::{below, centred, fits, shortened, topmost};
use crate::sheet::Sheet;
use crate::words::wrap;

/// Most verdicts fit in these, so the field keeps still as they change.
const VERDICT_ROWS: u16 = 3;

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, trial: &TrialView, theme: &Theme) {
    let caption = wrap(&trial.caption.to_uppercase(), area.width);
    sheet.write_centred_lines(area, &caption, ink(chrome::QUIET).bold());
    let mut room = below(area, caption.len() as u16);
    if let Some(still) = &trial.field {
        let mut tiles =
            Tiles::new(theme, still.columns.into(), still.rows.into(), 0, chrome::BACKGROUND);
        tiles.put_stack(&still.stack);
        if let Some(piece) = &still.piece {
            tiles.put_piece(piece, TileKind::Falling);
        }
        let largest = shortened(room, VERDICT_ROWS).as_size();
        if let Some(scale) = Scale::largest(|scale| fits(tiles.size(scale), largest)) {
            let size = tiles.size(scale);
            let place = centred(topmost(room, size.height), size.width, size.height);
            tiles.paint(sheet, place.as_position(), scale);
            room = below(room, size.height);
        }
    }
    let (verdict, mood) = &trial.verdict;
    sheet.write_centred_lines(room, &wrap(verdict, room.width), ink(mood.quiet_colour()).bold());
}
