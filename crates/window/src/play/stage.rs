//! The stage: the theme's picture, with one or two sides on it, as large as fits in its room.

use egui::{Rect, TextureHandle, Vec2, pos2, vec2};
use fangkuai_library::theme::Theme;

use super::look::{vector, well_area};
use crate::paint::canvas::Canvas;
use crate::paint::cells::whole_side;
use crate::paint::colours::or_clear;

/// The width of an inset field, as a share of a whole side's.
pub const INSET_WIDTH: f32 = 0.26;

/// What stands on a stage, in the theme's pixels.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The part of the theme's canvas that each side keeps.
    pub kept: Rect,
    /// How many sides wide the stage is. An inset field counts as [`INSET_WIDTH`].
    pub sides: f32,
}

impl Plan {
    /// Keeps as much of each side as suits the shape of `room`.
    pub fn to_suit(theme: &Theme, sides: f32, room: Rect) -> Self {
        // A look that is made for two always loses most of its edges. The rest is a gap between the
        // players, where the window has the room.
        let usual_trim = if theme.dress.trimmed { 0.8 } else { 0.0 };
        let usual = Self::with_trim(theme, sides, usual_trim);
        let is_squeezed = room.aspect_ratio() < 0.8 * usual.size().x / usual.size().y;
        if is_squeezed { Self::trimmed(theme, sides) } else { usual }
    }

    /// Cuts off all that the theme allows.
    pub fn trimmed(theme: &Theme, sides: f32) -> Self {
        Self::with_trim(theme, sides, 1.0)
    }

    /// Cuts off a share of that.
    pub fn with_trim(theme: &Theme, sides: f32, share: f32) -> Self {
        let whole = vector(theme.canvas.size);
        let [left, right] = theme.canvas.trim.map(|trim| trim.0 * share);
        Self { kept: Rect::from_min_max(pos2(left, 0.0), pos2(whole.x - right, whole.y)), sides }
    }

    pub fn is_trimmed(self) -> bool {
        self.kept.left() > 0.0
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.kept.width() * self.sides, self.kept.height())
    }
}

pub struct Stage<'a> {
    theme: &'a Theme,
    pub plan: Plan,
    /// Where the stage is, in the window's units.
    pub rect: Rect,
    /// The first side's canvas, whose units are the theme's pixels.
    pub canvas: Canvas<'a>,
}

impl<'a> Stage<'a> {
    pub fn new(window: &Canvas<'a>, theme: &'a Theme, plan: Plan, room: Rect) -> Self {
        let room = if is_card(theme) { room.shrink(20.0) } else { room };
        let zoom = zoom_to_fit(window, theme, plan.size(), room);
        let rect = Rect::from_center_size(room.center(), plan.size() * zoom);
        let canvas = window.within(rect.min - vec2(plan.kept.left() * zoom, 0.0), zoom);
        Self { theme, plan, rect, canvas }
    }

    /// The whole stage, on its own canvas.
    pub fn bounds(&self) -> Rect {
        Rect::from_min_size(self.plan.kept.min, self.plan.size())
    }

    pub fn paint_background(&self, window: &Canvas<'_>, picture: Option<&TextureHandle>) {
        let radius = if is_card(self.theme) { 10.0 } else { 0.0 };
        window.fill(self.rect, radius, or_clear(self.theme.canvas.background));
        if let Some(picture) = picture {
            window.picture(self.rect, radius, picture);
        }
    }

    /// The canvas of a side, counting from the left.
    pub fn side_canvas(&self, place: usize) -> Canvas<'a> {
        self.canvas.within(pos2(self.plan.kept.width() * place as f32, 0.0), 1.0)
    }

    /// A canvas on which the theme's well stands small at that place, level with the others'
    /// floors.
    pub fn inset_canvas(&self, place: usize) -> Canvas<'a> {
        let well = well_area(self.theme).expand(20.0);
        let zoom = self.plan.kept.width() * INSET_WIDTH / well.width();
        let corner = pos2(self.plan.kept.left(), well.bottom());
        self.side_canvas(place).within(corner - well.left_bottom().to_vec2() * zoom, zoom)
    }
}

/// The largest zoom at which `size`, in the theme's pixels, fits `room` with a whole number of
/// pixels to a cell.
pub fn zoom_to_fit(canvas: &Canvas<'_>, theme: &Theme, size: Vec2, room: Rect) -> f32 {
    let cell = theme.well.cell.0;
    whole_side(canvas, cell * (room.size() / size).min_elem()) / cell
}

/// A picture that is not surrounded by its own colour stands on the window's background as a card.
fn is_card(theme: &Theme) -> bool {
    theme.canvas.background.is_some() && theme.canvas.surround.is_none()
}
