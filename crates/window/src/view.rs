//! One frame: paints what the app shows, and passes clicks back to it.

use std::cell::RefCell;
use std::time::Duration;

use egui::{Color32, Context, CursorIcon, Theme, Ui};
use fangkuai_app::Device;
use fangkuai_app::command::Command;
use fangkuai_app::view::Frame;
use fangkuai_app::{App, Text};
use fangkuai_engine::FileError;
use fangkuai_library::settings::SceneryChoice;

use crate::detail::{Governor, Load};
use crate::layer::{self, Layer};
use crate::paint::canvas::Canvas;
use crate::paint::fonts;
use crate::scenery::Scenery;
use crate::screens::{notice, shelf_layout};

/// In play, the mouse's cursor is hidden once it has been still for so long.
const CURSOR_SECONDS: f32 = 1.0;

/// What the window remembers between frames: pictures, the scenery's drift, and how far lists have
/// scrolled. All else is the app's.
#[derive(Default)]
pub struct View {
    page: Layer,
    overlay: Layer,
    scenery: Scenery,
    governor: Governor,
}

impl View {
    /// What the window is to be cleared to, under the frame that was painted last.
    pub fn clear_colour(&self) -> Color32 {
        self.scenery.clear_colour()
    }

    /// Sets egui up, before the first frame.
    pub fn prepare(context: &Context) {
        context.set_fonts(fonts::definitions());
        context.set_theme(Theme::Dark);
    }

    /// Brings the app up to `now`, paints its frame, and gives it the commands of what was clicked.
    pub fn show(&mut self, ui: &Ui, app: &mut App, now: Duration) {
        app.update(now);
        app.set_columns(shelf_layout::columns(&Canvas::new(
            ui,
            &RefCell::default(),
            app.device() == Device::Touch,
        )));
        let commands = self.paint_app(ui, app);

        // A command changes what there is to see, so the next frame is due at once.
        let is_stale = !commands.is_empty();
        for command in commands {
            app.command(command, now);
        }
        if is_stale {
            ui.ctx().request_repaint_after(Duration::ZERO);
        } else if let Some(wait) = app.still_for() {
            ui.ctx().request_repaint_after(wait);
        }

        let mouse_rest = ui.input(|input| input.pointer.time_since_last_movement());
        if app.is_playing() && mouse_rest > CURSOR_SECONDS {
            ui.ctx().set_cursor_icon(CursorIcon::None);
        }
    }

    /// Paints any frame, and gives the commands of what was clicked in it. A picture that cannot be
    /// shown is left out.
    pub fn paint(&mut self, ui: &Ui, frame: &Frame<'_>, text: &Text) -> Vec<Command> {
        // Only `show` has an app to report to, and it has loaded the pictures already.
        _ = self.load_pictures(ui.ctx(), frame);
        let commands = RefCell::default();
        let canvas = Canvas::new(ui, &commands, frame.is_touch);

        let detail = self.governor.detail();
        self.scenery.paint(&canvas, &frame.page, frame, detail);
        if let Some(overlay) = &frame.overlay {
            self.page.paint(&canvas.without_mouse(), &frame.page, frame, text);
            if !layer::is_box(overlay) {
                self.scenery.paint(&canvas, overlay, frame, detail);
            }
            self.overlay.paint(&canvas, overlay, frame, text);
        } else {
            self.page.paint(&canvas, &frame.page, frame, text);
            // The next overlay starts afresh, from the top of its list.
            self.overlay = Layer::default();
        }
        if let Some(shown) = &frame.notice {
            notice::show(&canvas, shown, &frame.page);
        }
        commands.into_inner()
    }

    fn paint_app(&mut self, ui: &Ui, app: &mut App) -> Vec<Command> {
        let mut frame = app.frame();
        if let Err(error) = self.load_pictures(ui.ctx(), &frame) {
            // The frame is built again, so that it has the notice about the picture.
            drop(frame);
            app.report(&error);
            frame = app.frame();
        }
        if app.settings().look.scenery != SceneryChoice::Auto {
            self.governor = Governor::default();
        } else if let Some(game) = frame.page.game().filter(|game| game.landscape.is_some())
            && frame.is_moving
        {
            let pixels = ui.max_rect().area() * ui.pixels_per_point().powi(2);
            self.governor.note_frame(app.now(), Load { pixels, fields: game.fields.len() });
        } else {
            self.governor.note_rest();
        }
        self.paint(ui, &frame, app.text())
    }

    fn load_pictures(&mut self, context: &Context, frame: &Frame<'_>) -> Result<(), FileError> {
        self.page.load_picture(context, &frame.page)?;
        if let Some(overlay) = &frame.overlay {
            self.overlay.load_picture(context, overlay)?;
        }
        Ok(())
    }
}
