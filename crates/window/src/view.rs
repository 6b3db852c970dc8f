//! One frame: draws the screen in view, and passes clicks back to the app.

use std::cell::RefCell;
use std::time::Duration;

use eframe::egui::{Color32, Context, CursorIcon, Theme, Ui};
use fangkuai_app::{App, Overlay, Screen};

use crate::paint::{Canvas, colours, widgets};
use crate::pictures::Backdrop;
use crate::play;
use crate::screens::{
    Scroll, confirm, help, home, list, notice, options, records, results, settings, study,
};

/// What the window remembers between frames. All else is the app's.
#[derive(Default)]
pub struct View {
    backdrop: Backdrop,
    cards: Scroll,
    tables: Scroll,
    games: Scroll,
    rows: Scroll,
    list: Scroll,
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
        let screen = &canvas.live_if(app.overlay().is_none());
        if app.scene().is_none_or(|scene| scene.theme().canvas.surround.is_none()) {
            widgets::backdrop(canvas);
        }
        let (now, picture) = (app.now(), self.backdrop.texture());
        match app.screen() {
            Screen::Home => home::show(screen, app, &mut self.cards),
            Screen::Play(game) => {
                play::show(screen, app, game.scene(now), screen.window(), picture)
            }
            Screen::Replay(shown) => {
                play::show(
                    screen,
                    app,
                    shown.scene(now),
                    play::transport::room_above(screen),
                    picture,
                );
                play::transport::show(screen, app, shown);
            }
            Screen::Review(_) | Screen::Practice(_) => {
                app.study().iter().for_each(|shown| study::show(screen, app, shown))
            }
            Screen::Results(shown) => results::show(screen, app.text(), shown),
            Screen::Records(shown) => {
                records::show(screen, app, shown, [&mut self.tables, &mut self.games])
            }
            Screen::Settings(shown) => settings::show(screen, app, shown, &mut self.rows),
        }
        match app.overlay() {
            Some(Overlay::Help(shown)) => help::show(canvas, app.text(), shown),
            Some(Overlay::Options(shown)) => options::show(canvas, app, shown),
            Some(Overlay::Confirm(shown)) => confirm::show(canvas, app.text(), shown),
            Some(Overlay::Picker(shown)) => {
                list::show(canvas, app.text(), &shown.list(app.text()), &mut self.list)
            }
            Some(Overlay::ThemeFiles(shown)) => {
                list::show(canvas, app.text(), &shown.list(app.text()), &mut self.list)
            }
            Some(Overlay::Licences(shown)) => {
                list::show(canvas, app.text(), &shown.list(app.text()), &mut self.list)
            }
            None => self.list = Scroll::default(),
        }
        if let Some(shown) = app.notice() {
            notice::show(canvas, app, shown);
        }
    }
}
