//! Keys that a theme does not show itself. They stand outside the stage: beside it where there is
//! room, and under it otherwise.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::{GameView, KeyHelp};

use super::stage::Plan;
use crate::paint::canvas::Canvas;
use crate::paint::colours::TEXT;
use crate::paint::hints::{HINT, Hint, hint_column, hint_row};
use crate::paint::light;
use crate::paint::pen::Pen;
use crate::paint::toolbar::Toolbar;

const COLUMN_WIDTH: f32 = 170.0;
const GUTTER: f32 = 32.0;
const SPACING: f32 = 34.0;
const WIDEST_TOOLBAR: f32 = 460.0;

pub struct OuterHints<'a> {
    /// The keys of each field on the stage. There are none if the theme lists them.
    keys: Vec<Vec<Hint<'a>>>,
    /// The game's commands, unless the theme lists them.
    commands: Option<Vec<Hint<'a>>>,
    /// The room for the hints and the stage together.
    room: Rect,
    stand_beside: bool,
    /// For a finger, these take the place of all the hints.
    buttons: Option<(&'a KeyHelp, Toolbar<'a>)>,
}

impl<'a> OuterHints<'a> {
    /// The hints for a stage that has these fields on it.
    pub fn new(
        window: &Canvas<'_>,
        game: &'a GameView<'_>,
        fields: &[&'a FieldView],
        plan: Plan,
        room: Rect,
    ) -> Self {
        let panels = &game.theme.panels;
        let mut hints = Self::commands_alone(window, game, room);
        let stands_still = game.key_help.as_ref().is_some_and(|help| help.standstill.is_some());
        // A trimmed stage has lost the theme's own list of commands.
        if panels.commands.is_some() && !plan.is_trimmed() && !stands_still {
            hints.commands = None;
        }
        if game.key_help.is_some() && panels.keys.is_none() && !game.is_shared() {
            hints.keys = fields.iter().map(|field| Hint::of_keys(&field.keys)).collect();
        }
        let stage_width = plan.size().x * room.height() / plan.size().y;
        let margin = (room.width() - stage_width) / 2.0;
        hints.stand_beside = hints.keys.len() == 1 && margin >= COLUMN_WIDTH + GUTTER;
        hints
    }

    /// The hints for a game with too many fields to list the keys of each.
    pub fn commands_alone(window: &Canvas<'_>, game: &'a GameView<'_>, room: Rect) -> Self {
        let mut hints =
            Self { keys: Vec::new(), commands: None, room, stand_beside: false, buttons: None };
        let Some(help) = &game.key_help else { return hints };
        if window.is_touch() {
            let width = room.width().min(WIDEST_TOOLBAR) - 16.0;
            hints.buttons = Some((help, Toolbar::new(window, &help.commands, None, width, 2)));
        }
        // A room's own bar has its commands.
        if game.room.is_some() {
            return hints;
        }
        let mut commands = Vec::from_iter(help.standstill.as_deref().map(Hint::of_words));
        commands.extend(Hint::of_offers(&help.commands));
        hints.commands = Some(commands);
        hints
    }

    /// Puts some words before the commands.
    pub fn add_remark(&mut self, remark: &'a str) {
        if let Some(commands) = &mut self.commands {
            commands.insert(0, Hint::of_words(remark));
        }
    }

    pub fn room_for_stage(&self) -> Rect {
        if let Some((_, toolbar)) = &self.buttons {
            return self.room.with_max_y(self.room.bottom() - toolbar.height() - SPACING);
        }
        let rows = u8::from(!self.keys.is_empty()) + u8::from(self.commands.is_some());
        if self.stand_beside || rows == 0 {
            return self.room;
        }
        self.room.with_max_y(self.room.bottom() - (f32::from(rows) * SPACING + 6.0))
    }

    pub fn show(&self, window: &Canvas<'_>, stage: Rect) {
        let commands = self.commands.as_deref().unwrap_or_default();
        if let Some((help, toolbar)) = &self.buttons {
            let middle = self.room_for_stage().center_bottom();
            let words = help.standstill.as_deref().unwrap_or_default();
            window.text(middle + vec2(0.0, SPACING / 2.0), words, Pen::bold(17.0, TEXT).centred());
            toolbar.show(
                window,
                middle + vec2(-toolbar.width / 2.0, SPACING),
                help.commands.first().map(|offer| &offer.command),
            );
        } else if self.stand_beside {
            self.show_beside(window, stage, commands);
        } else {
            self.show_under(window, stage, commands);
        }
    }

    /// Paints the keys from the stage's top downwards, and the commands so that they end at its
    /// foot.
    fn show_beside(&self, window: &Canvas<'_>, stage: Rect, commands: &[Hint<'_>]) {
        let x = stage.right() + GUTTER;
        let pen = HINT.within(COLUMN_WIDTH);
        if window.is_scenic() {
            let column = Rect::from_x_y_ranges(x..=x + COLUMN_WIDTH, stage.y_range());
            light::plate(window, column.expand2(vec2(12.0, 0.0)), 12.0);
        }
        hint_column(window, pos2(x, stage.top() + 14.0), SPACING, &self.keys[0], pen);
        let first = stage.bottom() - 14.0 - SPACING * commands.len().saturating_sub(1) as f32;
        hint_column(window, pos2(x, first), SPACING, commands, pen);
    }

    /// Paints a row with each field's keys under its side, and then a row of commands.
    fn show_under(&self, window: &Canvas<'_>, stage: Rect, commands: &[Hint<'_>]) {
        let mut y = self.room_for_stage().bottom() + SPACING / 2.0;
        if !self.keys.is_empty() {
            // Only the lowest hills are dark enough for words, and a second row stands above those.
            if window.is_scenic() {
                let foot = self.room.with_min_y(y - SPACING / 2.0);
                light::wash(window, foot, vec2(0.0, SPACING), light::SHADE);
            }
            let sides = self.keys.len() as f32;
            let width =
                if self.keys.len() == 1 { self.room.width() } else { stage.width() / sides };
            for (place, keys) in self.keys.iter().enumerate() {
                let from_middle = place as f32 + 0.5 - sides / 2.0;
                let at = pos2(stage.center().x + from_middle * width, y);
                hint_row(window, at, keys, HINT.centred().within(width - GUTTER));
            }
            y += SPACING;
        }
        let pen = HINT.centred().within(self.room.width() - GUTTER);
        hint_row(window, pos2(stage.center().x, y), commands, pen);
    }
}
