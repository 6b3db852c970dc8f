//! The row of names that turns a screen's pages.

use egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::view::widgets::Pills;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{EDGE, FOCUS, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;

/// The names of a screen's pages, side by side, in as many rows as they need.
pub struct PillRows<'a> {
    pills: &'a Pills,
    pen: Pen,
    /// Where each pill is, from the top left of the first.
    rects: Vec<Rect>,
}

impl<'a> PillRows<'a> {
    /// The margins give way first, then the words shrink, and only then is there another row.
    pub fn new(canvas: &Canvas<'_>, pills: &'a Pills, width: f32, height: f32) -> Self {
        let least_widths = |pen: Pen| {
            Vec::from_iter(
                pills.names.iter().map(|name| canvas.target(canvas.width_of(name, pen) + 12.0)),
            )
        };
        let pens = [16.0, 15.0, 14.0, 13.0].map(|size| Pen::bold(size, QUIET).centred());
        let fitting = pens.into_iter().find(|&pen| least_widths(pen).iter().sum::<f32>() <= width);
        let pen = fitting.unwrap_or(pens[1]);
        let widths = least_widths(pen);
        let in_a_row = if fitting.is_some() { widths.len() } else { widths.len().div_ceil(2) };
        let height = canvas.target(height);
        let mut rects = Vec::new();
        for (index, row) in widths.chunks(in_a_row.max(1)).enumerate() {
            let growth = ((width - row.iter().sum::<f32>()) / row.len() as f32).min(24.0);
            let mut corner = pos2(0.0, height * index as f32);
            for least in row {
                rects.push(Rect::from_min_size(corner, vec2(least + growth, height)));
                corner.x += least + growth;
            }
        }
        Self { pills, pen, rects }
    }

    pub fn width(&self) -> f32 {
        self.rects.iter().map(Rect::right).fold(0.0, f32::max)
    }

    /// Gives the y under the last row.
    pub fn show(&self, canvas: &Canvas<'_>, corner: Pos2) -> f32 {
        for (index, (name, rect)) in self.pills.names.iter().zip(&self.rects).enumerate() {
            let pill = rect.translate(corner.to_vec2());
            let pointer = mouse::sense(canvas, pill, name);
            if pointer.clicked {
                canvas.send((self.pills.choose)(index));
            }
            let is_current = index == self.pills.current;
            if is_current {
                canvas.fill(pill, 10.0, RAISED);
                if self.pills.is_focused {
                    canvas.edge(pill, 10.0, 2.0, FOCUS);
                } else {
                    canvas.edge(pill, 10.0, 1.0, EDGE);
                }
            }
            let colour = if is_current || pointer.is_over { TEXT } else { QUIET };
            canvas.text(pill.center(), name, self.pen.coloured(colour));
        }
        corner.y + self.rects.last().map_or(0.0, Rect::bottom)
    }
}
