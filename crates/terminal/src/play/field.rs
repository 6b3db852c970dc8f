//! The well, and all that is in it.

use fangkuai_app::Play;
use fangkuai_app::theme::{Paint, chrome};
use fangkuai_engine::Cell;
use ratatui::layout::{Position, Rect, Size};

use super::Side;
use crate::cells::{Scale, Sort, Tiles};
use crate::sheet::{Sheet, after, ink, row};

/// The rows of the field, and those that show above it.
fn rows(play: &Play) -> [u16; 2] {
    [play.rules().height().into(), play.game().theme.well.rows_above.into()]
}

/// A well that pieces are seen to enter, or that has walls of cells, is open at the top.
fn has_lid(play: &Play) -> bool {
    rows(play)[1] == 0 && play.game().theme.cells.wall.is_empty()
}

/// With its frame.
pub fn size(play: &Play, scale: Scale) -> Size {
    let inside = scale.size(play.rules().width().into(), rows(play).iter().sum());
    Size::new(inside.width + 2, inside.height + 1 + u16::from(has_lid(play)))
}

impl Side<'_> {
    pub(super) fn field(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        let (well, columns) = (self.game.well(), self.play.rules().width());
        let mut tiles = Tiles::new(self.theme, columns.into(), rows(self.play), self.skin.fill);
        let clearing = self.game.clearing();
        tiles.board(clearing.map_or(well.board(), |(board, _)| board));
        let danger = self.play.danger(self.player);
        for cell in self.play.spawn_warning(self.player).iter().flat_map(|piece| piece.cells()) {
            tiles.mark(cell, Sort::Cross, chrome::DANGER);
        }
        well.ghost().into_iter().for_each(|ghost| tiles.piece(ghost, Sort::Ghost));
        well.piece()
            .or(well.last_piece())
            .into_iter()
            .for_each(|piece| tiles.piece(piece, Sort::Falling));
        if let (Some((_, placed)), Some(colour)) = (clearing, self.theme.well.hatch) {
            for cell in placed.rows().flat_map(|y| (0..columns.into()).map(move |x| Cell { x, y }))
            {
                tiles.mark(cell, Sort::Marked, colour);
            }
        }
        tiles.draw(
            sheet,
            Position::new(rect.x + 1, rect.y + u16::from(has_lid(self.play))),
            self.scale,
        );
        self.frame(sheet, rect, danger > 0.0);
    }

    fn frame(&self, sheet: &mut Sheet<'_>, rect: Rect, in_danger: bool) {
        let (look, cells) = (&self.theme.well, &self.theme.cells);
        let layers = || look.frame.iter().chain(&cells.wall).chain(&cells.empty);
        let paint =
            layers().find_map(|layer| if cells.wall.is_empty() { layer.edge } else { layer.fill });
        let own = paint.map(|paint: Paint| paint.on(self.skin.text)).unwrap_or(self.skin.text);
        let colour = look.rails.map_or(own, |rails| if in_danger { chrome::DANGER } else { rails });
        // Half blocks meet the cells with no gap. Without colour they would merge with them.
        let [left, right, lid, floor, corners] = match (sheet.plain, cells.wall.is_empty()) {
            (true, _) => ["│", "│", "─", "─", "┌┐└┘"],
            (false, true) => ["▕", "▏", "▁", "▔", "    "],
            (false, false) => ["█", "█", "█", "█", "████"],
        };
        let corner = |index| corners.chars().nth(index).unwrap_or(' ');
        let across = |first, line: &str| {
            format!(
                "{}{}{}",
                corner(first),
                line.repeat(usize::from(rect.width - 2)),
                corner(first + 1)
            )
        };
        let above = self.scale.size(0, rows(self.play)[1]).height;
        for index in above..rect.height - 1 {
            sheet.write(row(rect, index), left, ink(colour));
            sheet.write(after(row(rect, index), rect.width - 1), right, ink(colour));
        }
        if has_lid(self.play) {
            sheet.write(row(rect, 0), &across(0, lid), ink(colour));
        }
        sheet.write(row(rect, rect.height - 1), &across(2, floor), ink(colour));
    }
}
