//! Drawing in a design's own units, landing on whole pixels at any scale.
//!
//! There are three measures here. A *unit* is the canvas's own, and every public method takes
//! units. A *pixel* is a physical one. A *point* is egui's, which may be several pixels.

use std::cell::RefCell;

use egui::epaint::RectShape;
use egui::output::IMEOutput;
use egui::{
    Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2,
    vec2,
};
use fangkuai_app::command::Command;

use super::layout::Layout;
use super::pen::Pen;
use super::typeset::{self, Typesetter};

/// The least side of anything that a finger must hit, in units.
pub const FINGER: f32 = 44.0;

#[derive(Clone)]
pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub(super) painter: Painter,
    /// The commands of what has been clicked in this frame.
    commands: &'a RefCell<Vec<Command>>,
    /// Where (0, 0) is, in pixels.
    origin: Vec2,
    /// How many pixels make a unit.
    scale: f32,
    takes_mouse: bool,
    layout: Layout,
    is_touch: bool,
    /// Whether what is painted has scenery behind it.
    is_scenic: bool,
}

impl<'a> Canvas<'a> {
    /// A canvas over the whole window, in the units that menus are designed in.
    pub fn new(ui: &'a Ui, commands: &'a RefCell<Vec<Command>>, is_touch: bool) -> Self {
        let size = ui.max_rect().size();
        let layout = Layout::for_window(size, is_touch);
        Self {
            ui,
            painter: ui.painter().clone(),
            commands,
            origin: Vec2::ZERO,
            scale: (layout.zoom(size) * ui.ctx().pixels_per_point()).max(0.01),
            takes_mouse: true,
            layout,
            is_touch,
            is_scenic: false,
        }
    }

    /// A canvas whose (0, 0) is at `origin`, and whose unit is `zoom` of this one's.
    pub fn within(&self, origin: Pos2, zoom: f32) -> Self {
        Self { origin: self.pixel(origin).to_vec2(), scale: self.scale * zoom, ..self.clone() }
    }

    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(self.snap(rect)), ..self.clone() }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    /// A canvas for what lies under an overlay, where the mouse does not reach.
    pub fn without_mouse(&self) -> Self {
        Self { takes_mouse: false, ..self.clone() }
    }

    pub fn over_scenery(&self, is_scenic: bool) -> Self {
        Self { is_scenic, ..self.clone() }
    }

    pub fn is_scenic(&self) -> bool {
        self.is_scenic
    }

    pub fn takes_mouse(&self) -> bool {
        self.takes_mouse
    }

    /// Passes a command to the app, once the frame is painted.
    pub fn send(&self, command: Command) {
        self.commands.borrow_mut().push(command);
    }

    /// Turns the input method on for this frame, with its window beside `caret`.
    pub fn accept_text(&self, caret: Rect) {
        let rect = self.snap(caret);
        let field = IMEOutput {
            purpose: Default::default(),
            rect,
            cursor_rect: rect,
            should_interrupt_composition: false,
        };
        self.ui.ctx().output_mut(|output| output.ime = Some(field));
    }
}

/// Measures.
impl Canvas<'_> {
    /// Whether the window is laid out as a phone that is held upright.
    pub fn is_upright(&self) -> bool {
        self.layout == Layout::Upright
    }

    pub fn is_sideways(&self) -> bool {
        self.layout == Layout::Sideways
    }

    /// Whether the window is laid out as a phone, whichever way that is held.
    pub fn is_phone(&self) -> bool {
        self.layout != Layout::Wide
    }

    /// Whether a finger works it.
    pub fn is_touch(&self) -> bool {
        self.is_touch
    }

    /// The side of something to click, made large enough for a finger if one is in use.
    pub fn target(&self, side: f32) -> f32 {
        if self.is_touch { side.max(FINGER) } else { side }
    }

    /// The whole window, in this canvas's units.
    pub fn window(&self) -> Rect {
        let pixels = self.ui.max_rect() * self.painter.pixels_per_point();
        pixels.translate(-self.origin) / self.scale
    }

    /// How many pixels make a unit.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Whether any of `rect` would be seen.
    pub fn shows(&self, rect: Rect) -> bool {
        self.painter.clip_rect().intersects(self.snap(rect))
    }

    /// The nearest length that is whole pixels. Only zero becomes zero, so no thin line is lost.
    pub fn whole_pixels(&self, length: f32) -> f32 {
        if length == 0.0 {
            return 0.0;
        }
        let pixels = (length * self.scale).abs().round().max(1.0);
        pixels.copysign(length) / self.scale
    }

    fn pixel(&self, at: Pos2) -> Pos2 {
        (at * self.scale + self.origin).round()
    }

    /// A place in points, on the nearest pixel.
    fn point(&self, at: Pos2) -> Pos2 {
        self.pixel(at) / self.painter.pixels_per_point()
    }

    /// A length in points.
    pub fn points(&self, length: f32) -> f32 {
        length * self.scale / self.painter.pixels_per_point()
    }

    /// A rectangle in points, with its corners on the nearest pixels.
    pub(super) fn snap(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    /// A rectangle of this canvas, in the units of another.
    pub fn rect_on(&self, other: &Self, rect: Rect) -> Rect {
        let points = self.snap(rect);
        Rect::from_min_max(other.in_units(points.min), other.in_units(points.max))
    }

    /// A place in points, which may lie between pixels.
    fn exact_point(&self, at: Pos2) -> Pos2 {
        (at * self.scale + self.origin) / self.painter.pixels_per_point()
    }

    /// A place that egui gave in points, in this canvas's units.
    pub(super) fn in_units(&self, point: Pos2) -> Pos2 {
        (point * self.painter.pixels_per_point() - self.origin) / self.scale
    }
}

/// Shapes.
impl Canvas<'_> {
    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        if colour != Color32::TRANSPARENT {
            self.painter.rect_filled(self.snap(rect), self.points(radius), colour);
        }
    }

    /// Fills many plain rectangles as one shape, which is far quicker than a shape for each.
    pub fn fill_many(&self, rects: impl IntoIterator<Item = (Rect, Color32)>) {
        let rects = rects.into_iter();
        let (count, _) = rects.size_hint();
        let mut mesh = Mesh::default();
        mesh.reserve_vertices(4 * count);
        mesh.reserve_triangles(2 * count);
        for (rect, colour) in rects {
            mesh.add_colored_rect(self.snap(rect), colour);
        }
        self.painter.add(Shape::mesh(mesh));
    }

    /// Draws a line just inside a rectangle.
    pub fn edge(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        if colour != Color32::TRANSPARENT {
            let stroke = self.stroke(self.whole_pixels(width), colour);
            let radius = self.points(radius);
            self.painter.rect_stroke(self.snap(rect), radius, stroke, StrokeKind::Inside);
        }
    }

    pub fn line(&self, through: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        let points = through.into_iter().map(|at| self.point(at)).collect();
        self.painter.line(points, self.stroke(width, colour));
    }

    pub fn dot(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.point(centre), self.points(radius), colour);
    }

    /// Covers `rect` with a picture, which loses its ends if its shape differs.
    pub fn picture(&self, rect: Rect, radius: f32, texture: &TextureHandle) {
        let stretch = rect.size() / texture.resolution_vec2();
        let part = Rect::from_center_size(pos2(0.5, 0.5), stretch / stretch.max_elem());
        let shape = RectShape::filled(self.snap(rect), self.points(radius), Color32::WHITE);
        self.painter.add(shape.with_texture(texture.id(), part));
    }

    /// Fills a small rectangle that is in motion, and so must not jump from pixel to pixel.
    pub fn drifting(&self, centre: Pos2, size: Vec2, radius: f32, colour: Color32) {
        let rect = Rect::from_center_size(self.exact_point(centre), size * self.points(1.0));
        self.painter
            .add(RectShape::filled(rect, self.points(radius), colour).with_round_to_pixels(false));
    }

    /// Blends between coloured corners, which come in rows of `columns`.
    pub fn blend(&self, columns: u32, corners: impl IntoIterator<Item = (Pos2, Color32)>) {
        let mut mesh = Mesh::default();
        for ((at, colour), index) in corners.into_iter().zip(0..) {
            mesh.colored_vertex(self.exact_point(at), colour);
            // Each corner outside the first row and column closes the patch above and left of it.
            if index >= columns && index % columns > 0 {
                let above = index - columns;
                mesh.add_triangle(index, index - 1, above);
                mesh.add_triangle(index - 1, above - 1, above);
            }
        }
        self.painter.add(Shape::mesh(mesh));
    }

    fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(self.points(width.max(0.0)), colour)
    }
}

/// Text.
impl Canvas<'_> {
    /// Writes one line, whose middle is at the height of `at`, and gives its width.
    pub fn text(&self, at: Pos2, words: &str, pen: Pen) -> f32 {
        let typesetter = self.typesetter();
        let galley = typesetter.line(words, pen);
        let size = typesetter.size_of(&galley);
        let corner = at - vec2(size.x * pen.align.to_factor(), size.y / 2.0);
        self.painter.galley(self.point(corner), galley, pen.colour);
        size.x
    }

    /// The width that [`Canvas::text`] would take.
    pub fn width_of(&self, words: &str, pen: Pen) -> f32 {
        let typesetter = self.typesetter();
        typesetter.size_of(&typesetter.line(words, pen)).x
    }

    /// As [`Canvas::text`], but words that are too long for the pen's room go on two lines.
    pub fn label(&self, at: Pos2, words: &str, pen: Pen) {
        let typesetter = self.typesetter();
        let galley = typesetter.label(words, pen);
        // A galley lies round its anchor as its alignment says.
        let anchor = at - vec2(0.0, typesetter.size_of(&galley).y / 2.0);
        self.painter.galley(self.point(anchor), galley, pen.colour);
    }

    /// The least room in which [`Canvas::label`] shows all of some words, at the pen's size.
    pub fn least_width_of(&self, words: &str, pen: Pen) -> f32 {
        let mut least = self.width_of(words, pen);
        for (first, second) in typeset::ways_to_break(words) {
            least = least.min(self.width_of(first, pen).max(self.width_of(second, pen)));
        }
        least
    }

    /// Writes words wrapped to the pen's room, from their top left corner, and gives their height.
    pub fn paragraph(&self, corner: Pos2, words: &str, pen: Pen) -> f32 {
        let galley = self.typesetter().paragraph(words, pen);
        let height = self.typesetter().size_of(&galley).y;
        self.painter.galley(self.point(corner), galley, pen.colour);
        height
    }

    /// The height that [`Canvas::paragraph`] would take.
    pub fn height_of(&self, words: &str, pen: Pen) -> f32 {
        let typesetter = self.typesetter();
        typesetter.size_of(&typesetter.paragraph(words, pen)).y
    }

    fn typesetter(&self) -> Typesetter<'_> {
        Typesetter { painter: &self.painter, scale: self.scale }
    }
}
