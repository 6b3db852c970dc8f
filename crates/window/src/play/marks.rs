//! What a review or a practice draws on the field, and painting it with the mouse.

use eframe::egui::Color32;
use fangkuai_app::{Command, Mark, Study, Tool};
use fangkuai_engine::Cell;

use super::Side;
use crate::paint::cells::Grid;
use crate::paint::colours::{FOCUS, GOOD, TEXT, themed};

impl Side<'_> {
    pub(super) fn marks(&self, grid: &Grid<'_>, study: &Study<'_>) {
        let (canvas, rules) = (&grid.canvas, self.scene.rules());
        let outline =
            |cell, colour: Color32| canvas.edge(grid.rect(cell).shrink(1.0), 5.0, 3.0, colour);
        for &(cell, mark) in &study.marks {
            match mark {
                Mark::Played(letter, mood) => {
                    grid.cell(cell, letter, &self.theme.cells.falling);
                    outline(cell, themed(mood.colour()));
                }
                Mark::Better => {
                    canvas.fill(grid.rect(cell).shrink(2.0), 5.0, GOOD.gamma_multiply(0.18));
                    outline(cell, GOOD);
                    // An S and its ghost are green too.
                    canvas.dot(grid.rect(cell).center(), grid.side * 0.11, TEXT);
                }
                Mark::Hole => grid.cross(cell, FOCUS),
                Mark::Cursor => outline(cell, TEXT),
            }
        }

        let field = grid.block(Cell { x: 0, y: 0 }, rules.width().into(), rules.height().into());
        let cell = |at: eframe::egui::Pos2| Cell {
            x: (at.x / grid.side).floor() as i32,
            y: (-at.y / grid.side).floor() as i32,
        };
        let is_empty = |at| !self.game.well().board().is_solid(cell(at));
        if let Some((path, fills)) =
            canvas.stroke_in(field, is_empty).filter(|_| study.is_paintable)
        {
            let mut cells: Vec<Cell> =
                path.into_iter().filter(|&at| field.contains(at)).map(cell).collect();
            cells.dedup();
            cells.into_iter().for_each(|own| canvas.send(Command::Tool(Tool::Set(own, fills))));
        }
    }
}
