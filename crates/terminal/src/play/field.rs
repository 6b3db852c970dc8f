//! The well, and all that is in it.

use fangkuai_app::theme::{Paint, chrome};
use fangkuai_app::{Command, Mark, Scene, Study, Tool};
use fangkuai_engine::Cell;
use ratatui::layout::{Position, Rect, Size};

use super::Side;
use crate::cells::{Scale, Sort, Tiles};
use crate::sheet::{Sheet, after, ink, row};

/// The rows of the field, and those that show above it.
fn rows(scene: Scene<'_>) -> [u16; 2] {
    [scene.rules().height().into(), scene.theme().well.rows_above.into()]
}

/// A well that pieces are seen to enter, or that has walls of cells, is open at the top.
fn has_lid(scene: Scene<'_>) -> bool {
    rows(scene)[1] == 0 && scene.theme().cells.wall.is_empty()
}

/// With its frame.
pub fn size(scene: Scene<'_>, scale: Scale) -> Size {
    let inside = scale.size(scene.rules().width().into(), rows(scene).iter().sum());
    Size::new(inside.width + 2, inside.height + 1 + u16::from(has_lid(scene)))
}

impl Side<'_> {
    pub(super) fn field(&self, sheet: &mut Sheet<'_>, rect: Rect, study: Option<&Study<'_>>) {
        let columns = self.scene.rules().width();
        let mut tiles = Tiles::new(self.theme, columns.into(), rows(self.scene), self.skin.fill);
        let clearing = self.game.clearing();
        if let Some((y, colour)) = self.scene.finish_line(self.player).zip(self.theme.well.finish) {
            (0..columns.into()).for_each(|x| tiles.mark(Cell { x, y }, Sort::Finish, colour));
        }
        tiles.board(self.scene.board(self.player));
        let danger = self.scene.danger(self.player);
        for cell in self.scene.spawn_warning(self.player).iter().flat_map(|piece| piece.cells()) {
            tiles.mark(cell, Sort::Cross, chrome::DANGER);
        }
        self.scene.ghost(self.player).into_iter().for_each(|ghost| tiles.piece(ghost, Sort::Ghost));
        self.scene
            .piece(self.player)
            .into_iter()
            .for_each(|piece| tiles.piece(piece, Sort::Falling));
        if let (Some((_, placed)), Some(colour)) = (clearing, self.theme.well.hatch) {
            for cell in placed.rows().flat_map(|y| (0..columns.into()).map(move |x| Cell { x, y }))
            {
                tiles.mark(cell, Sort::Marked, colour);
            }
        }
        for &(cell, mark) in study.iter().flat_map(|study| &study.marks) {
            match mark {
                Mark::Played(letter, mood) => {
                    tiles.set(cell, letter, Sort::Falling);
                    tiles.mark(cell, Sort::Falling, mood.colour());
                }
                Mark::Better => tiles.mark(cell, Sort::Advised, chrome::GOOD),
                Mark::Hole => tiles.mark(cell, Sort::Cross, chrome::FOCUS),
                Mark::Cursor => tiles.mark(cell, Sort::Advised, chrome::TEXT),
            }
        }
        if study.is_some_and(|study| study.is_paintable) {
            self.offer_cells(sheet, rect);
        }
        tiles.draw(
            sheet,
            Position::new(rect.x + 1, rect.y + u16::from(has_lid(self.scene))),
            self.scale,
        );
        self.frame(sheet, rect, danger > 0.0);
        self.garbage(sheet, rect);
    }

    /// A click on a cell fills or empties it. Of two in one character, it is the lower.
    fn offer_cells(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        let (rules, scale) = (self.scene.rules(), self.scale);
        for (x, y) in (0..rules.width().into())
            .flat_map(|x| (0..rules.height().into()).rev().map(move |y| (x, y)))
        {
            let (reach, size, cell) =
                (scale.size(x, y + 1), scale.size(1, 1), Cell { x: x.into(), y: y.into() });
            let place = Rect::new(
                rect.x + 1 + reach.width,
                rect.bottom() - 1 - reach.height,
                size.width,
                size.height,
            );
            sheet.target(
                place,
                [Command::Tool(Tool::Set(cell, !self.game.well().board().is_solid(cell)))],
            );
        }
    }

    /// The left wall thickens as far up as the waiting garbage would reach.
    fn garbage(&self, sheet: &mut Sheet<'_>, rect: Rect) {
        let Some(colour) = self.theme.well.garbage else { return };
        let waiting = self.game.well().stack().incoming().min(rows(self.scene)[0].into());
        for up in 0..self.scale.size(0, waiting as u16).height {
            sheet.write(row(rect, rect.height - 2 - up), "▐", ink(colour));
        }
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
        let above = self.scale.size(0, rows(self.scene)[1]).height;
        for index in above..rect.height - 1 {
            sheet.write(row(rect, index), left, ink(colour));
            sheet.write(after(row(rect, index), rect.width - 1), right, ink(colour));
        }
        if has_lid(self.scene) {
            sheet.write(row(rect, 0), &across(0, lid), ink(colour));
        }
        sheet.write(row(rect, rect.height - 1), &across(2, floor), ink(colour));
    }
}
