//! What the mouse, or a finger, does to the things on a canvas.

use egui::{CursorIcon, Pos2, Rect, Response, Role, Sense, Vec2, WidgetInfo, vec2};
use fangkuai_app::command::Command;

use super::canvas::Canvas;

/// A brush's way in one frame is cut into so many steps, so that a fast one skips no cell.
const BRUSH_STEPS: u8 = 32;

/// A drag has no direction until it has gone so many points.
const LEAST_DRAG: f32 = 10.0;

/// What the mouse is doing over an area.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub is_over: bool,
    /// Whether it is over the area and moving. A mouse that merely lies there must not take the
    /// focus from the keys.
    pub moved_onto: bool,
    pub clicked: bool,
}

/// Makes an area a button, which tests and assistive tools know by its label.
pub fn sense(canvas: &Canvas<'_>, rect: Rect, label: &str) -> Pointer {
    let visible = canvas.snap(rect).intersect(canvas.painter.clip_rect());
    if !canvas.takes_mouse() || !visible.is_positive() {
        return Pointer::default();
    }
    let id = canvas.ui.scope_id().with((label, rect.min.x as i32, rect.min.y as i32));
    let response = canvas.ui.interact(visible, id, Sense::CLICK);
    describe(&response, Role::Button, label, canvas.snap(rect));
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    // A finger that swipes over something is not pointing at it.
    let is_over = response.hovered() && !canvas.is_touch();
    Pointer { is_over, moved_onto: is_over && is_moving(canvas), clicked: response.clicked() }
}

/// Makes an area a button, and gives the place in it that has just been clicked.
pub fn clicked_at(canvas: &Canvas<'_>, rect: Rect, label: &str) -> Option<Pos2> {
    let is_clicked = sense(canvas, rect, label).clicked;
    let at = canvas.ui.input(|input| input.pointer.interact_pos()).filter(|_| is_clicked)?;
    Some(canvas.in_units(at))
}

/// Tells tests and assistive tools what something is, and where all of it is. A part of it may have
/// scrolled out of view.
fn describe(response: &Response, role: Role, label: &str, whole: Rect) {
    response.widget_info(|| WidgetInfo::labeled(role, true, label));
    response.ctx.accesskit_node_builder(response.id, |node| {
        let [left, top, right, bottom] =
            [whole.left(), whole.top(), whole.right(), whole.bottom()].map(f64::from);
        node.set_bounds(egui::accesskit::Rect::new(left, top, right, bottom));
    });
}

/// Makes an area a button that sends a command when it is clicked.
pub fn button(canvas: &Canvas<'_>, rect: Rect, label: &str, command: &Command) -> Pointer {
    let pointer = sense(canvas, rect, label);
    if pointer.clicked {
        canvas.send(command.clone());
    }
    pointer
}

/// Makes an area a slider. Gives how far along it, from 0 to 1, it has just been set. A finger sets it
/// by a tap or by dragging along it, since a swipe across it is meant for the list that it is in.
pub fn slider(canvas: &Canvas<'_>, rect: Rect, label: &str) -> Option<f32> {
    let track = canvas.snap(rect);
    // The grip reaches past both ends, so that they are easy to hit.
    let grip = track.expand2(vec2(canvas.points(10.0), 0.0));
    let visible = grip.intersect(canvas.painter.clip_rect());
    if !canvas.takes_mouse() || !visible.is_positive() {
        return None;
    }
    let id = canvas.ui.scope_id().with((label, "slider"));
    let response = canvas.ui.interact(visible, id, Sense::CLICK | Sense::DRAG);
    describe(&response, Role::Slider, label, grip);
    let is_set = if canvas.is_touch() {
        response.clicked()
            || (drag_direction(canvas) == Some(Direction::Along) && is_moving(canvas))
    } else {
        is_moving(canvas) || canvas.ui.input(|input| input.pointer.any_pressed())
    };
    let at = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    is_set.then(|| ((at.x - track.left()) / track.width()).clamp(0.0, 1.0))
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    /// Left or right.
    Along,
    UpOrDown,
}

/// The way that the drag in progress set out. It keeps that, however it turns later.
fn drag_direction(canvas: &Canvas<'_>) -> Option<Direction> {
    let (origin, at) =
        canvas.ui.input(|input| input.pointer.press_origin().zip(input.pointer.latest_pos()))?;
    let id = canvas.ui.scope_id().with("drag");
    if let Some((known_origin, direction)) =
        canvas.ui.data_mut(|data| data.get_temp::<(Pos2, Direction)>(id))
        && known_origin == origin
        && !canvas.ui.input(|input| input.pointer.any_pressed())
    {
        return Some(direction);
    }
    let travel = (at - origin).abs();
    if travel.max_elem() < LEAST_DRAG {
        canvas.ui.data_mut(|data| data.remove::<(Pos2, Direction)>(id));
        return None;
    }
    let direction = if travel.x > travel.y { Direction::Along } else { Direction::UpOrDown };
    canvas.ui.data_mut(|data| data.insert_temp(id, (origin, direction)));
    Some(direction)
}

/// How far down a finger or the mouse has been dragged in this frame. Absent unless it was pressed in
/// `rect`, and set out up or down.
pub fn dragged_down(canvas: &Canvas<'_>, rect: Rect) -> Option<f32> {
    let origin = canvas.ui.input(|input| input.pointer.press_origin())?;
    let is_dragged = canvas.takes_mouse()
        && canvas.snap(rect).contains(origin)
        && drag_direction(canvas) == Some(Direction::UpOrDown);
    is_dragged.then(|| canvas.ui.input(|input| input.pointer.delta().y) / canvas.points(1.0))
}

/// How fast the pointer is going down, in units a second.
pub fn speed_down(canvas: &Canvas<'_>) -> f32 {
    canvas.ui.input(|input| input.pointer.velocity().y) / canvas.points(1.0)
}

/// How far down the wheel has moved the page in this frame. It counts while the mouse is above,
/// within or below `rect`, or is nowhere, so that two lists side by side scroll separately.
pub fn wheeled_down(canvas: &Canvas<'_>, rect: Rect) -> f32 {
    let at = canvas.ui.input(|input| input.pointer.latest_pos());
    let is_in_line = at.is_none_or(|at| canvas.snap(rect).x_range().contains(at.x));
    if !canvas.takes_mouse() || !is_in_line {
        return 0.0;
    }
    let pixels = canvas.ui.input(|input| input.smooth_scroll_delta().y * input.pixels_per_point());
    pixels / canvas.scale()
}

fn is_moving(canvas: &Canvas<'_>) -> bool {
    canvas.ui.input(|input| input.pointer.delta() != Vec2::ZERO)
}

/// The way that the mouse has painted since the last frame.
pub struct BrushStroke {
    pub path: Vec<Pos2>,
    /// Whether the stroke fills or empties. That is settled where it begins.
    pub fills: bool,
    /// Whether this is its beginning.
    pub begins: bool,
}

/// What egui remembers of a stroke from one frame to the next.
#[derive(Clone, Copy)]
struct Brush {
    at: Pos2,
    fills: bool,
}

/// Follows the mouse while it is down after a press in `rect`. `fills_from` says whether a stroke
/// that begins at some place fills.
pub fn brush_stroke(
    canvas: &Canvas<'_>,
    rect: Rect,
    fills_from: impl FnOnce(Pos2) -> bool,
) -> Option<BrushStroke> {
    if !canvas.takes_mouse() {
        return None;
    }
    let id = canvas.ui.scope_id().with("stroke");
    let pointer = canvas.ui.input(|input| input.pointer.clone());
    let Some(at) = pointer.interact_pos().map(|at| canvas.in_units(at)) else {
        canvas.ui.data_mut(|data| data.remove::<Brush>(id));
        return None;
    };
    let in_progress = canvas.ui.data_mut(|data| data.get_temp::<Brush>(id));
    // A browser reports a finger's press twice, as a pointer and as a touch. The second must not
    // begin a stroke of its own, which would find the cell filled and empty it.
    let begins = pointer.primary_pressed() && rect.contains(at) && in_progress.is_none();
    let last = if begins {
        Some(Brush { at, fills: fills_from(at) })
    } else {
        in_progress.filter(|_| pointer.primary_down() || pointer.any_released())
    };

    canvas.ui.data_mut(|data| data.remove::<Brush>(id));
    let last = last?;
    if pointer.primary_down() {
        canvas.ui.data_mut(|data| {
            data.insert_temp(id, Brush { at, fills: last.fills });
        });
    }
    if !begins && last.at == at {
        return None;
    }
    let along = |step: u8| last.at.lerp(at, f32::from(step) / f32::from(BRUSH_STEPS));
    Some(BrushStroke { path: (0..=BRUSH_STEPS).map(along).collect(), fills: last.fills, begins })
}
