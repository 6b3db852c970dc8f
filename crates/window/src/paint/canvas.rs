//! Drawing in a design's own units, landing on whole pixels at any scale.

use std::cell::RefCell;

use eframe::egui::output::IMEOutput;
use eframe::egui::{
    Color32, CursorIcon, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use fangkuai_app::Command;

/// Menus are laid out for this height, and for at least this width.
const DESIGN: Vec2 = vec2(1064.0, 800.0);
/// The least room that they need in a window that is taller than it is wide, such as a phone's.
const NARROW_DESIGN: Vec2 = vec2(440.0, 720.0);

#[derive(Clone)]
pub struct Canvas<'a> {
    pub ui: &'a Ui,
    pub(super) painter: Painter,
    commands: &'a RefCell<Vec<Command>>,
    /// Where (0, 0) is, in physical pixels.
    origin: Vec2,
    /// Physical pixels a unit.
    scale: f32,
    /// Whether the mouse reaches what is drawn.
    live: bool,
}

/// What the mouse is doing over an area.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub over: bool,
    /// A mouse that merely lies there must not take the focus from the keys.
    pub moved_onto: bool,
    pub clicked: bool,
}

fn is_narrow(ui: &Ui) -> bool {
    ui.max_rect().aspect_ratio() < 0.85
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, commands: &'a RefCell<Vec<Command>>) -> Self {
        let pixels = ui.max_rect().size() * ui.ctx().pixels_per_point();
        let scale =
            (pixels / if is_narrow(ui) { NARROW_DESIGN } else { DESIGN }).min_elem().max(0.01);
        Self { ui, painter: ui.painter().clone(), commands, origin: Vec2::ZERO, scale, live: true }
    }

    pub fn is_narrow(&self) -> bool {
        is_narrow(self.ui)
    }

    /// Whether it is as low and wide as a phone held sideways, where all that can should grow.
    pub fn is_low(&self) -> bool {
        self.ui.max_rect().height() < 480.0 && self.ui.max_rect().aspect_ratio() > 1.875
    }

    /// The whole window, in this canvas's units.
    pub fn window(&self) -> Rect {
        let window = self.ui.max_rect() * self.painter.pixels_per_point();
        window.translate(-self.origin) / self.scale
    }

    /// Physical pixels a unit.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// A canvas whose (0, 0) is at `origin`, and whose unit is `zoom` of this one's.
    pub fn within(&self, origin: Pos2, zoom: f32) -> Self {
        Self { origin: self.pixel(origin).to_vec2(), scale: self.scale * zoom, ..self.clone() }
    }

    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(self.snap(rect)), ..self.clone() }
    }

    /// Whether any of `rect` would be seen.
    pub fn shows(&self, rect: Rect) -> bool {
        self.painter.clip_rect().intersects(self.snap(rect))
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    pub fn live_if(&self, live: bool) -> Self {
        Self { live: self.live && live, ..self.clone() }
    }

    /// The nearest length that is whole pixels. Only zero becomes zero.
    pub fn whole(&self, length: f32) -> f32 {
        let pixels = (length * self.scale).abs().round().max(if length == 0.0 { 0.0 } else { 1.0 });
        pixels.copysign(length) / self.scale
    }

    fn pixel(&self, at: Pos2) -> Pos2 {
        (at * self.scale + self.origin).round()
    }

    /// In egui's points, on the nearest pixel.
    pub(super) fn point(&self, at: Pos2) -> Pos2 {
        self.pixel(at) / self.painter.pixels_per_point()
    }

    /// In egui's points.
    pub(super) fn points(&self, length: f32) -> f32 {
        length * self.scale / self.painter.pixels_per_point()
    }

    pub(super) fn snap(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    pub fn fill(&self, rect: Rect, radius: f32, colour: Color32) {
        if colour != Color32::TRANSPARENT {
            self.painter.rect_filled(self.snap(rect), self.points(radius), colour);
        }
    }

    /// A line just inside a rectangle.
    pub fn edge(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        if colour != Color32::TRANSPARENT {
            let stroke = self.stroke(self.whole(width), colour);
            self.painter.rect_stroke(
                self.snap(rect),
                self.points(radius),
                stroke,
                StrokeKind::Inside,
            );
        }
    }

    pub fn line(&self, through: impl IntoIterator<Item = Pos2>, width: f32, colour: Color32) {
        let points = through.into_iter().map(|at| self.point(at)).collect();
        self.painter.line(points, self.stroke(width, colour));
    }

    pub fn dot(&self, centre: Pos2, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.point(centre), self.points(radius), colour);
    }

    fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(self.points(width.max(0.0)), colour)
    }

    /// A picture that covers `rect`, losing its ends if its shape differs.
    pub fn picture(&self, rect: Rect, radius: f32, texture: &eframe::egui::TextureHandle) {
        let stretch = rect.size() / texture.resolution_vec2();
        let part = Rect::from_center_size(Pos2::new(0.5, 0.5), stretch / stretch.max_elem());
        let shape =
            eframe::epaint::RectShape::filled(self.snap(rect), self.points(radius), Color32::WHITE);
        self.painter.add(shape.with_texture(texture.id(), part));
    }

    /// Rows of equally many corners, each with its colour, blended between.
    pub fn blend(&self, columns: u32, corners: impl IntoIterator<Item = (Pos2, Color32)>) {
        let mut mesh = eframe::egui::Mesh::default();
        for ((at, colour), index) in corners.into_iter().zip(0..) {
            mesh.colored_vertex(self.point(at), colour);
            if index >= columns && index % columns > 0 {
                mesh.add_triangle(index, index - 1, index - columns);
                mesh.add_triangle(index - 1, index - columns - 1, index - columns);
            }
        }
        self.painter.add(Shape::mesh(mesh));
    }

    /// Makes an area a button, which tests and assistive tools know by its label.
    pub fn sense(&self, rect: Rect, label: &str) -> Pointer {
        let visible = self.snap(rect).intersect(self.painter.clip_rect());
        if !self.live || !visible.is_positive() {
            return Pointer::default();
        }
        let id = self.ui.scope_id().with((label, rect.min.x as i32, rect.min.y as i32));
        let response = self.ui.interact(visible, id, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
        let moving = self.ui.input(|input| input.pointer.delta() != Vec2::ZERO);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let over = response.hovered();
        Pointer { over, moved_onto: over && moving, clicked: response.clicked() }
    }

    /// How far up or down a finger or the mouse has moved in this frame, if it went down in `rect`.
    pub fn dragged(&self, rect: Rect) -> f32 {
        let pointer = self.ui.input(|input| input.pointer.clone());
        let began_here =
            pointer.press_origin().is_some_and(|origin| self.snap(rect).contains(origin));
        let drags = self.live && began_here && pointer.is_decidedly_dragging();
        if drags { pointer.delta().y / self.points(1.0) } else { 0.0 }
    }

    /// Makes an area a slider. Gives how far along it the pointer has just pressed or dragged.
    pub fn slider(&self, rect: Rect, label: &str) -> Option<f32> {
        let (whole, id) = (self.snap(rect), self.ui.scope_id().with((label, "slider")));
        let grip = whole.expand2(vec2(self.points(10.0), 0.0)).intersect(self.painter.clip_rect());
        let response = (self.live && grip.is_positive())
            .then(|| self.ui.interact(grip, id, Sense::CLICK | Sense::DRAG))?;
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label));
        let moves = self
            .ui
            .input(|input| input.pointer.any_pressed() || input.pointer.delta() != Vec2::ZERO);
        let at = response
            .on_hover_cursor(CursorIcon::PointingHand)
            .interact_pointer_pos()
            .filter(|_| moves)?;
        Some(((at.x - whole.left()) / whole.width()).clamp(0.0, 1.0))
    }

    /// While the pointer is down after a press in `rect`: points along its way since the last
    /// frame, and what `at_press` made of the first.
    pub fn stroke_in(
        &self,
        rect: Rect,
        at_press: impl FnOnce(Pos2) -> bool,
    ) -> Option<(Vec<Pos2>, bool)> {
        let (id, pointer) =
            (self.ui.scope_id().with("stroke"), self.ui.input(|input| input.pointer.clone()));
        let own = |at: Pos2| (at * self.painter.pixels_per_point() - self.origin) / self.scale;
        let now = own(pointer.interact_pos().filter(|_| self.live)?);
        let begun = (pointer.primary_pressed() && rect.contains(now)).then(|| (now, at_press(now)));
        let (last, kind) = begun
            .or(self.ui.data_mut(|data| data.get_temp::<Option<(Pos2, bool)>>(id)).flatten())?;
        self.ui
            .data_mut(|data| data.insert_temp(id, pointer.primary_down().then_some((now, kind))));
        (begun.is_some() || last != now).then(|| {
            ((0..=32u8).map(|step| last.lerp(now, f32::from(step) / 32.0)).collect(), kind)
        })
    }

    /// Whether the mouse is within the columns of `rect`, or is nowhere.
    pub fn is_pointed_at(&self, rect: Rect) -> bool {
        let at = self.ui.input(|input| input.pointer.latest_pos());
        self.live && at.is_none_or(|at| self.snap(rect).x_range().contains(at.x))
    }

    /// Turns the input method on for this frame, with its window beside `rect`.
    pub fn accept_text(&self, rect: Rect) {
        let (rect, purpose) = (self.snap(rect), Default::default());
        let field =
            IMEOutput { purpose, rect, cursor_rect: rect, should_interrupt_composition: false };
        self.ui.ctx().output_mut(|output| output.ime = Some(field));
    }

    /// As [`Canvas::sense`], sending a command on a click.
    pub fn button(&self, rect: Rect, label: &str, command: Command) -> Pointer {
        self.button_for(rect, label, &[command])
    }

    /// As [`Canvas::button`], for a click that does several things in turn.
    pub fn button_for(&self, rect: Rect, label: &str, commands: &[Command]) -> Pointer {
        let pointer = self.sense(rect, label);
        commands.iter().filter(|_| pointer.clicked).for_each(|&command| self.send(command));
        pointer
    }

    pub fn send(&self, command: Command) {
        self.commands.borrow_mut().push(command);
    }
}
