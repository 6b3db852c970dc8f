//! What the mouse, or a finger, does to the things on a canvas.

use egui::{CursorIcon, Pos2, Rect, Role, Sense, Vec2, WidgetInfo, vec2};
use fangkuai_app::command::Command;

use super::canvas::Canvas;

/// A brush's way in one frame is cut into so many steps, so that a fast one skips no cell.
const BRUSH_STEPS: u8 = 32;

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
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label));
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    let is_over = response.hovered();
    Pointer { is_over, moved_onto: is_over && is_moving(canvas), clicked: response.clicked() }
}

/// Makes an area a button that sends a command when it is clicked.
pub fn button(canvas: &Canvas<'_>, rect: Rect, label: &str, command: &Command) -> Pointer {
    let pointer = sense(canvas, rect, label);
    if pointer.clicked {
        canvas.send(command.clone());
    }
    pointer
}

/// Makes an area a slider. Gives how far along it, from 0 to 1, the mouse has just pressed or
/// dragged.
pub fn slider(canvas: &Canvas<'_>, rect: Rect, label: &str) -> Option<f32> {
    let track = canvas.snap(rect);
    // The grip reaches past both ends, so that they are easy to hit.
    let grip = track.expand2(vec2(canvas.points(10.0), 0.0)).intersect(canvas.painter.clip_rect());
    if !canvas.takes_mouse() || !grip.is_positive() {
        return None;
    }
    let id = canvas.ui.scope_id().with((label, "slider"));
    let response = canvas.ui.interact(grip, id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, label));
    let at = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let is_just_pressed = canvas.ui.input(|input| input.pointer.any_pressed());
    if !is_just_pressed && !is_moving(canvas) {
        return None;
    }
    Some(((at.x - track.left()) / track.width()).clamp(0.0, 1.0))
}

/// How far down a finger or the mouse has been dragged in this frame, if it was pressed in `rect`.
pub fn dragged_down(canvas: &Canvas<'_>, rect: Rect) -> f32 {
    let area = canvas.snap(rect);
    let points = canvas.ui.input(|input| {
        let began_here = input.pointer.press_origin().is_some_and(|origin| area.contains(origin));
        if canvas.takes_mouse() && began_here && input.pointer.is_decidedly_dragging() {
            input.pointer.delta().y
        } else {
            0.0
        }
    });
    points / canvas.points(1.0)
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
    let at = canvas.in_units(pointer.interact_pos()?);
    let begins = pointer.primary_pressed() && rect.contains(at);
    let goes_on = !pointer.primary_pressed() && (pointer.primary_down() || pointer.any_released());
    let last = if begins {
        Some(Brush { at, fills: fills_from(at) })
    } else if goes_on {
        canvas.ui.data_mut(|data| data.get_temp::<Brush>(id))
    } else {
        None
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
    Some(BrushStroke { path: (0..=BRUSH_STEPS).map(along).collect(), fills: last.fills })
}
