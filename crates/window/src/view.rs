//! One frame: draws the screen in view, and passes clicks back to the app.

use std::cell::RefCell;
use std::time::Duration;

use eframe::egui::{Color32, Context, CursorIcon, Theme, Ui};
use fangkuai_app::{App, Screen};

use crate::paint::{Canvas, colours, widgets};
use crate::pictures::Backdrop;
use crate::play;
use crate::screens::{Scroll, help, home, notice, results, scores};

/// What the window remembers between frames. All else is the app's.
#[derive(Default)]
pub struct View {
    backdrop: Backdrop,
    cards: Scroll,
    tables: Scroll,
}

impl View {
    pub const CLEAR_COLOUR: Color32 = colours::BACKGROUND;

    /// Sets egui up, before the first frame.
    pub fn prepare(context: &Context) {
        context.set_fonts(crate::fonts());
        context.set_theme(Theme::Dark);
    }

    pub fn show(&mut self, ui: &Ui, app: &mut App, now: Duration) {
        app.update(now);
        self.backdrop.follow(ui.ctx(), app);
        let commands = RefCell::default();
        let canvas = Canvas::new(ui, &commands);
        app.set_columns(home::columns(&canvas));
        self.draw(&canvas, app);
        let commands = commands.into_inner();
        let changed = !commands.is_empty();
        commands.into_iter().for_each(|command| app.command(command, now));

        if app.is_playing() && ui.input(|input| input.pointer.time_since_last_movement() > 1.0) {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
        if let Some(wait) = if changed { Some(Duration::ZERO) } else { app.still_for() } {
            ui.ctx().request_repaint_after(wait);
        }
    }

    fn draw(&mut self, canvas: &Canvas<'_>, app: &App) {
        let screen = &canvas.live_if(app.help().is_none());
        let covered = matches!(app.screen(), Screen::Play(play) if play.game().theme.canvas.surround.is_some());
        if !covered {
            widgets::backdrop(canvas);
        }
        match app.screen() {
            Screen::Home => home::show(screen, app, &mut self.cards),
            Screen::Play(game) => play::show(screen, app, game, self.backdrop.texture()),
            Screen::Results(shown) => results::show(screen, app.text(), shown),
            Screen::Scores(shown) => scores::show(screen, app, shown, &mut self.tables),
        }
        if let Some(shown) = app.help() {
            help::show(canvas, app.text(), shown);
        }
        if let Some(shown) = app.notice() {
            notice::show(canvas, app, shown);
        }
    }
}
