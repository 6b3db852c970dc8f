//! A list that is taller than its room.

use eframe::egui::{Rangef, Rect, pos2};

use crate::paint::Canvas;
use crate::paint::colours::EDGE;

const SHORTEST_THUMB: f32 = 24.0;

#[derive(Default)]
pub struct Scroll {
    offset: f32,
    focus: Option<usize>,
}

impl Scroll {
    /// Follows the wheel, a drag, and the focus when that moves. `span` is the part of the list to bring
    /// into view for it. Gives the canvas to draw the list on, with y = 0 at the list's top.
    pub fn view<'a>(
        &mut self,
        canvas: &Canvas<'a>,
        room: Rect,
        height: f32,
        focus: usize,
        span: Rangef,
    ) -> Canvas<'a> {
        if canvas.is_pointed_at(room.expand(12.0)) {
            let wheel =
                canvas.ui.input(|input| input.smooth_scroll_delta().y * input.pixels_per_point());
            self.offset -= wheel / canvas.scale();
        }
        let bar = Rect::from_x_y_ranges(room.right()..=room.right() + 20.0, room.y_range());
        self.offset += canvas.dragged(bar) * height / room.height() - canvas.dragged(room);
        if self.focus.replace(focus) != Some(focus) {
            self.offset = self.offset.max(span.max - room.height()).min(span.min);
        }
        self.offset = self.offset.min(height - room.height()).max(0.0);
        if height > room.height() {
            let length = (room.height() / height * room.height()).max(SHORTEST_THUMB);
            let top =
                room.top() + self.offset / (height - room.height()) * (room.height() - length);
            let thumb = top..=top + length;
            canvas.fill(
                Rect::from_x_y_ranges(room.right() + 8.0..=room.right() + 12.0, thumb),
                2.0,
                EDGE,
            );
        }
        canvas.clipped(room).within(pos2(0.0, room.top() - self.offset), 1.0)
    }

    pub fn top(&self) -> f32 {
        self.offset
    }

    /// The list's height at the bottom of its room.
    pub fn bottom(&self, room: Rect) -> f32 {
        self.offset + room.height()
    }

    /// The mouse gave this the focus, so it is in view already and must not jump.
    pub fn stay_for(&mut self, focus: usize) {
        self.focus = Some(focus);
    }
}
