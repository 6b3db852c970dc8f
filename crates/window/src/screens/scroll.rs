//! A list that is taller than its room.

use std::ops::Range;

use egui::{Rangef, Rect, pos2};

use crate::paint::canvas::Canvas;
use crate::paint::colours::EDGE;
use crate::paint::mouse;

const SHORTEST_THUMB: f32 = 24.0;

/// What has the focus in a list. Whenever it changes, the list scrolls to show it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Focus {
    /// Tells apart lists that take turns in one room, and may have the focus on the same item.
    pub list: usize,
    pub item: usize,
}

impl Focus {
    /// The focus in a room that only ever has one list.
    pub fn on(item: usize) -> Self {
        Self { list: 0, item }
    }
}

#[derive(Default)]
pub struct Scroll {
    /// How much of the list is above its room.
    offset: f32,
    /// The focus that the list last scrolled to show.
    focus: Option<Focus>,
}

impl Scroll {
    /// Follows the wheel, a drag, and the focus when that moves. `height` is the whole list's, and
    /// `span` is the part of it to bring into view for the focus.
    ///
    /// Gives the canvas to paint the list on, with y = 0 at the list's top.
    pub fn view<'a>(
        &mut self,
        canvas: &Canvas<'a>,
        room: Rect,
        height: f32,
        focus: Focus,
        span: Rangef,
    ) -> Canvas<'a> {
        self.offset -= mouse::wheeled_down(canvas, room.expand(12.0));
        let bar = Rect::from_x_y_ranges(room.right()..=room.right() + 20.0, room.y_range());
        let by_the_bar = mouse::dragged_down(canvas, bar) * height / room.height();
        self.offset += by_the_bar - mouse::dragged_down(canvas, room);
        if self.focus != Some(focus) {
            self.focus = Some(focus);
            self.offset = self.offset.max(span.max - room.height()).min(span.min);
        }
        self.offset = self.offset.min(height - room.height()).max(0.0);
        if height > room.height() {
            self.thumb(canvas, room, height);
        }
        canvas.clipped(room).within(pos2(0.0, room.top() - self.offset), 1.0)
    }

    fn thumb(&self, canvas: &Canvas<'_>, room: Rect, height: f32) {
        let length = (room.height() / height * room.height()).max(SHORTEST_THUMB);
        let top = room.top() + self.offset / (height - room.height()) * (room.height() - length);
        let across = room.right() + 8.0..=room.right() + 12.0;
        canvas.fill(Rect::from_x_y_ranges(across, top..=top + length), 2.0, EDGE);
    }

    /// The list's y at the top of its room.
    pub fn top(&self) -> f32 {
        self.offset
    }

    /// The list's y at the bottom of its room.
    pub fn bottom(&self, room: Rect) -> f32 {
        self.offset + room.height()
    }

    /// The rows that can be seen, in a list of `count` that are each `step` high.
    pub fn rows_in_view(&self, room: Rect, step: f32, count: usize) -> Range<usize> {
        let first = (self.top() / step) as usize;
        let last = (self.bottom(room) / step) as usize;
        first..count.min(last + 1)
    }

    /// Keeps the list still for a focus that the mouse gave, which is in view already.
    pub fn stay_for(&mut self, focus: Focus) {
        self.focus = Some(focus);
    }
}
