//! Buttons with a label and a key cap, alone and in menus.

use egui::{Color32, Rect, vec2};
use fangkuai_app::view::widgets::{MenuView, Offer};

use super::canvas::Canvas;
use super::colours::{BACKGROUND, EDGE, FOCUS, PANEL, QUIET, TEXT};
use super::fonts::Face;
use super::hints::{cap, cap_width};
use super::mouse::{self, Pointer};
use super::pen::Pen;

/// The colours and measures of buttons and dialogs.
#[derive(Clone, Copy)]
pub struct Skin {
    pub fill: Color32,
    pub edge: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub quiet: Color32,
    pub radius: f32,
    pub pen: Pen,
    /// Whether the buttons have the whole window to spread in, and not only a theme's small
    /// picture.
    pub is_roomy: bool,
}

impl Skin {
    /// The program's own skin, for everything but a theme's dialogs.
    pub const PLAIN: Self = Self {
        fill: PANEL,
        edge: EDGE,
        accent: FOCUS,
        on_accent: BACKGROUND,
        quiet: QUIET,
        radius: 12.0,
        pen: Pen::bold(18.0, TEXT),
        is_roomy: true,
    };

    /// The least width that shows a button's label and cap in full.
    pub fn button_width(&self, canvas: &Canvas<'_>, offer: &Offer) -> f32 {
        let label = canvas.width_of(&offer.label, self.pen);
        label + self.cap_width(canvas, offer) + self.pen.size * 2.0
    }

    /// Paints a menu's buttons, each in the rectangle that `place` gives for its index.
    pub fn menu(&self, canvas: &Canvas<'_>, menu: &MenuView, place: impl Fn(usize) -> Rect) {
        for (index, offer) in menu.buttons.iter().enumerate() {
            let is_focused = index == menu.focus;
            let pointer = self.button(canvas, place(index), offer, is_focused);
            if pointer.moved_onto && !is_focused {
                canvas.send((menu.set_focus)(index));
            }
        }
    }

    pub fn button(
        &self,
        canvas: &Canvas<'_>,
        rect: Rect,
        offer: &Offer,
        is_focused: bool,
    ) -> Pointer {
        let skin = if is_focused { self.focused() } else { *self };
        canvas.fill(rect, skin.radius, skin.fill);
        canvas.edge(rect, skin.radius, skin.pen.size / 18.0, skin.edge);

        let is_wide = skin.is_roomy && rect.width() > 160.0;
        let margin = if is_wide { skin.pen.size } else { skin.pen.size * 0.7 };
        if canvas.is_touch() {
            canvas.label(
                rect.center(),
                &offer.label,
                skin.pen.centred().within(rect.width() - skin.pen.size),
            );
        } else {
            let cap_width = skin.cap_width(canvas, offer);
            let label_pen = skin.pen.within(rect.width() - 2.2 * margin - cap_width);
            canvas.label(rect.left_center() + vec2(margin, 0.0), &offer.label, label_pen);
            if let Some(key) = &offer.cap {
                cap(
                    canvas,
                    rect.right_center() - vec2(margin + cap_width, 0.0),
                    key,
                    skin.cap_pen(),
                );
            }
        }
        mouse::button(canvas, rect, &offer.label, &offer.command)
    }

    /// The skin of the button that has the focus.
    fn focused(&self) -> Self {
        Self {
            fill: self.accent,
            edge: self.accent,
            quiet: self.on_accent,
            pen: self.pen.coloured(self.on_accent),
            ..*self
        }
    }

    fn cap_width(&self, canvas: &Canvas<'_>, offer: &Offer) -> f32 {
        offer.cap.as_ref().map_or(0.0, |key| cap_width(canvas, key, self.cap_pen()))
    }

    fn cap_pen(&self) -> Pen {
        let share = if self.pen.face == Face::Pixel { 0.75 } else { 0.8 };
        self.pen.sized(self.pen.size * share).coloured(self.quiet)
    }
}
