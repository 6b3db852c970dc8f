//! A list that is taller than its room.

use std::ops::Range;

use egui::{Rangef, Rect, pos2, vec2};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{DOT, EDGE};
use crate::paint::mouse;

const SHORTEST_THUMB: f32 = 24.0;
/// A glide loses all but a third of its speed in so many seconds, and stops at the slowest.
const GLIDE_SECONDS: f32 = 0.25;
const SLOWEST_GLIDE: f32 = 40.0;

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
    /// How fast it glides on after a swipe, in units a second.
    speed: f32,
    /// Whether a finger has stopped its glide and is still down. That touch is no tap.
    is_caught: bool,
    /// The height of a column, as it came out when it was last painted.
    measured: f32,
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
        if canvas.is_touch() {
            self.follow_finger(canvas, room.expand2(vec2(12.0, 0.0)));
        } else {
            let bar = Rect::from_x_y_ranges(room.right()..=room.right() + 20.0, room.y_range());
            self.offset += mouse::dragged_down(canvas, bar).unwrap_or(0.0) * height / room.height();
            self.offset -= mouse::dragged_down(canvas, room).unwrap_or(0.0);
        }
        if self.focus != Some(focus) {
            self.focus = Some(focus);
            self.offset = self.offset.max(span.max - room.height()).min(span.min);
        }
        let within_ends = self.offset.min(height - room.height()).max(0.0);
        if within_ends != self.offset {
            self.offset = within_ends;
            self.speed = 0.0;
        }
        if height > room.height() {
            self.thumb(canvas, room, height);
        }
        let list = canvas.clipped(room).within(pos2(0.0, room.top() - self.offset), 1.0);
        if self.is_caught { list.without_mouse() } else { list }
    }

    /// Scrolls whatever `paint` draws from (0, 0) downwards, which gives the height that it took.
    /// When `subject` changes, it starts from the top.
    pub fn column(
        &mut self,
        canvas: &Canvas<'_>,
        room: Rect,
        subject: usize,
        paint: impl FnOnce(&Canvas<'_>) -> f32,
    ) {
        let list = self.view(canvas, room, self.measured, Focus::on(subject), Rangef::point(0.0));
        let height = paint(&list.within(pos2(room.left(), 0.0), 1.0));
        if height != self.measured {
            self.measured = height;
            canvas.ui.ctx().request_repaint();
        }
    }

    fn follow_finger(&mut self, canvas: &Canvas<'_>, room: Rect) {
        let (is_down, is_lifted) =
            canvas.ui.input(|input| (input.pointer.any_down(), input.pointer.any_released()));
        if let Some(distance) = mouse::dragged_down(canvas, room) {
            self.offset -= distance;
            self.speed = -mouse::speed_down(canvas);
            // A finger that has stopped sends no events, and must not leave its last speed behind.
            if self.speed != 0.0 {
                canvas.ui.ctx().request_repaint();
            }
        } else if is_down {
            self.is_caught |= self.speed.abs() > 2.0 * SLOWEST_GLIDE;
            self.speed = 0.0;
        } else if self.speed.abs() > SLOWEST_GLIDE {
            let seconds = canvas.ui.input(|input| input.stable_dt).min(0.1);
            self.offset += self.speed * seconds;
            self.speed *= (-seconds / GLIDE_SECONDS).exp();
            canvas.ui.ctx().request_repaint();
        }
        if self.is_caught && !is_down {
            self.is_caught = is_lifted;
            canvas.ui.ctx().request_repaint();
        }
    }

    fn thumb(&self, canvas: &Canvas<'_>, room: Rect, height: f32) {
        let length = (room.height() / height * room.height()).max(SHORTEST_THUMB);
        let top = room.top() + self.offset / (height - room.height()) * (room.height() - length);
        let left = room.right() + if canvas.is_phone() { 2.0 } else { 8.0 };
        let across = left..=left + 4.0;
        canvas.fill(
            Rect::from_x_y_ranges(across, top..=top + length),
            2.0,
            if canvas.is_phone() { DOT } else { EDGE },
        );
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
