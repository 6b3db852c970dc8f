//! One player's side of the screen.

use egui::Rect;
use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::GameView;
use fangkuai_library::theme::Theme;

use crate::paint::canvas::Canvas;

/// A field, and the place where the theme's well and panels are painted for it.
pub struct Side<'a> {
    /// The canvas's units are the theme's pixels.
    pub canvas: Canvas<'a>,
    /// The part of the theme's canvas that is in view.
    pub kept: Rect,
    pub game: &'a GameView<'a>,
    pub field: &'a FieldView,
}

impl<'a> Side<'a> {
    /// The game's theme, in the colours of this field's level.
    pub fn theme(&self) -> &'a Theme {
        self.game.theme_of(self.field)
    }
}
