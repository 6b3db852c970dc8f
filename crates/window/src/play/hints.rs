//! Keys that a theme does not show itself. They stand outside its picture: beside it where there
//! is room, and under it otherwise.

use eframe::egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::{App, Front, Scene};

use crate::paint::Canvas;
use crate::paint::widgets::{HINT, Hint, hint_column, hint_row};

const COLUMN_WIDTH: f32 = 170.0;
const GUTTER: f32 = 32.0;
const SPACING: f32 = 34.0;

pub struct Hints {
    /// For each player, unless the theme lists the keys.
    keys: Vec<Vec<Hint>>,
    /// Absent if the theme lists the commands.
    commands: Option<Vec<Hint>>,
    window: Rect,
    beside: bool,
}

impl Hints {
    /// `size` is that of the theme's picture, for all players. Trimming it loses its commands.
    pub fn new(window: Rect, app: &App, scene: Scene<'_>, size: Vec2, trimmed: bool) -> Self {
        let (panels, text) = (&scene.theme().panels, app.text());
        let play = scene.play.filter(|_| app.front() != Front::Touch);
        let keys = play.filter(|_| panels.keys.is_none()).into_iter().flat_map(|play| {
            (0..scene.rules().players()).map(|player| Hint::of_keys(play.key_lines(player, text)))
        });
        let keys: Vec<_> = keys.collect();
        let commands = (play.filter(|_| trimmed || panels.commands.is_none()))
            .map(|play| Hint::of_choices(&play.commands(app.front(), text), text));
        let margin = (window.width() - size.x * window.height() / size.y) / 2.0;
        Self { beside: keys.len() == 1 && margin >= COLUMN_WIDTH + GUTTER, keys, commands, window }
    }

    /// What is left of the window for the theme's picture.
    pub fn room(&self) -> Rect {
        let rows = u8::from(!self.keys.is_empty()) + u8::from(self.commands.is_some());
        let strip = if self.beside || rows == 0 { 0.0 } else { f32::from(rows) * SPACING + 6.0 };
        self.window.with_max_y(self.window.bottom() - strip)
    }

    pub fn show(&self, canvas: &Canvas<'_>, stage: Rect) {
        let commands = self.commands.as_deref().unwrap_or_default();
        if self.beside {
            let (x, pen) = (stage.right() + GUTTER, HINT.within(COLUMN_WIDTH));
            let last = stage.bottom() - 14.0 - SPACING * commands.len().saturating_sub(1) as f32;
            hint_column(canvas, pos2(x, stage.top() + 14.0), SPACING, &self.keys[0], pen);
            return hint_column(canvas, pos2(x, last), SPACING, commands, pen);
        }
        let mut y = self.room().bottom() + SPACING / 2.0;
        let width = if self.keys.len() == 1 { self.window.width() } else { stage.width() / 2.0 };
        for (keys, player) in self.keys.iter().zip(0u8..) {
            let offset = f32::from(player) + 0.5 - self.keys.len() as f32 / 2.0;
            let at = pos2(stage.center().x, y) + vec2(offset * width, 0.0);
            hint_row(canvas, at, keys, HINT.centred().within(width - GUTTER));
        }
        y += if self.keys.is_empty() { 0.0 } else { SPACING };
        let pen = HINT.centred().within(self.window.width() - GUTTER);
        hint_row(canvas, pos2(stage.center().x, y), commands, pen);
    }
}
