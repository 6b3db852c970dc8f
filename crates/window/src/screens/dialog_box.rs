//! A box over the page: a body that scrolls if it must, over buttons that are always in view.

use egui::{Rect, Vec2, vec2};

use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{TEXT, VEIL};
use crate::paint::pen::Pen;
use crate::paint::widgets::{column_and_row, panel};

const BUTTON_GAP: f32 = 10.0;

pub struct DialogBox {
    /// That of the body and of the buttons.
    pub width: f32,
    margin: f32,
}

/// The parts of a box that has been painted.
pub struct Rooms {
    pub whole: Rect,
    pub body: Rect,
    pub foot: Rect,
}

impl DialogBox {
    pub fn new(canvas: &Canvas<'_>, widest: f32) -> Self {
        let margin = if canvas.is_phone() { 14.0 } else { 32.0 };
        // A phone that is held sideways has width to spare, and no height.
        let widest = if canvas.is_sideways() { widest * 1.2 } else { widest };
        Self { width: widest.min(canvas.window().width() - 3.0 * margin), margin }
    }

    /// Veils the page and paints the box, as tall as it needs or as the window allows.
    pub fn open(&self, canvas: &Canvas<'_>, body_height: f32, foot_height: f32) -> Rooms {
        let window = canvas.window();
        let gap = if foot_height > 0.0 { self.margin * 0.6 } else { 0.0 };
        let height = (body_height + gap + foot_height).min(window.height() - 3.0 * self.margin);
        let inner = Rect::from_center_size(window.center(), vec2(self.width, height));
        canvas.fill(window, 0.0, VEIL);
        panel(&canvas.over_scenery(false), inner.expand(self.margin));
        let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - foot_height);
        // The spare unit keeps rounding from making a body that just fits scroll.
        Rooms {
            whole: inner.expand(self.margin),
            body: body.with_max_y(body.bottom() - gap + 1.0),
            foot,
        }
    }
}

/// Buttons of equal size, in rows.
pub struct ButtonGrid {
    columns: usize,
    step: Vec2,
    rows: usize,
}

impl ButtonGrid {
    /// `columns` is for a wide window. A phone has its own number.
    pub fn new(canvas: &Canvas<'_>, count: usize, width: f32, columns: usize) -> Self {
        let columns = match (canvas.is_upright(), canvas.is_sideways() && canvas.is_touch()) {
            (true, _) if canvas.is_touch() && count > 4 => 3,
            (true, _) => 2,
            (_, true) => count,
            _ => columns,
        };
        let columns = columns.min(count).max(1);
        let height = if canvas.is_phone() { 46.0 } else { 54.0 };
        let step = vec2((width + BUTTON_GAP) / columns as f32, height + BUTTON_GAP);
        Self { columns, step, rows: count.div_ceil(columns) }
    }

    pub fn height(&self) -> f32 {
        self.step.y * self.rows as f32 - BUTTON_GAP
    }

    pub fn place(&self, foot: Rect, index: usize) -> Rect {
        let corner = foot.min + self.step * column_and_row(index, self.columns);
        Rect::from_min_size(corner, self.step - Vec2::splat(BUTTON_GAP))
    }
}

pub fn title_pen(canvas: &Canvas<'_>) -> Pen {
    Pen::bold(if canvas.is_phone() { 22.0 } else { 28.0 }, TEXT)
}

pub fn button_skin(canvas: &Canvas<'_>) -> Skin {
    if canvas.is_phone() { Skin { pen: Pen::bold(15.0, TEXT), ..Skin::PLAIN } } else { Skin::PLAIN }
}
