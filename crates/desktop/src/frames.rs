//! What is done at each frame, and in place of a frame while the window is hidden.

use std::cell::RefCell;
use std::time::Duration;

use eframe::egui::{self, ColorImage, ViewportCommand};
use fangkuai_app::Request;
use fangkuai_library::settings::WindowSize;
use fangkuai_window::View;

use crate::state::State;

/// The window's title, until the app gives it one.
pub const NAME: &str = "Fangkuai";
/// The least width and height that the window can be dragged to.
pub const SMALLEST_SIZE: [f32; 2] = [400.0, 300.0];

/// The least time between updates while the window is hidden.
///
/// No screen refresh paces a hidden window, so it would otherwise update without rest.
const HIDDEN_FRAME: Duration = Duration::from_millis(100);

/// How many frames a paste needs.
///
/// Eframe reads the clipboard after the frame that follows a request, and gives its text to the
/// frame after that. It asks for neither frame.
const FRAMES_TO_PASTE: u8 = 2;

/// The end of Unicode's blocks of Latin letters.
const LAST_LATIN: char = '\u{24f}';

pub struct Frames<'a, 'app> {
    state: &'a RefCell<State<'app>>,
    view: View,
    /// The title that the window has now.
    title: String,
    on_wayland: bool,
    frames_until_paste: u8,
}

impl<'a, 'app> Frames<'a, 'app> {
    pub fn new(state: &'a RefCell<State<'app>>, on_wayland: bool) -> Self {
        Self { state, view: View::default(), title: NAME.into(), on_wayland, frames_until_paste: 0 }
    }

    fn use_clipboard(&mut self, state: &mut State<'_>, context: &egui::Context) {
        for event in context.input(|input| input.events.clone()) {
            if let egui::Event::Paste(text) = event {
                state.app.pasted(&text, state.now());
                context.request_repaint();
            }
        }
        for request in state.app.take_requests() {
            match request {
                Request::Copy(text) => context.copy_text(text),
                Request::CopyPicture(picture) => {
                    context.copy_image(ColorImage::from_rgba_unmultiplied(
                        picture.size,
                        &picture.rgba,
                    ));
                }
                Request::Paste => {
                    context.send_viewport_cmd(ViewportCommand::RequestPaste);
                    self.frames_until_paste = FRAMES_TO_PASTE;
                }
                // Only a browser is asked for these.
                Request::Download { .. } | Request::PickFile | Request::AskText { .. } => {}
            }
        }
        if self.frames_until_paste > 0 {
            self.frames_until_paste -= 1;
            context.request_repaint();
        }
    }

    fn show_title(&mut self, mut title: String, context: &egui::Context) {
        // Winit draws Wayland's title bar in one Latin font, which would show Chinese as boxes.
        let is_latin = title.chars().all(|letter| letter <= LAST_LATIN || letter == '–');
        if self.on_wayland && !is_latin {
            title = NAME.into();
        }
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for Frames<'_, '_> {
    /// Eframe calls this before each `ui`, and alone while the window is minimised or covered.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        let state = &mut *self.state.borrow_mut();
        state.read_pads();
        state.app.update(state.frame_time());
        state.play_sounds();
        if let Some(wait) = state.app.still_for() {
            context.request_repaint_after(wait.max(HIDDEN_FRAME));
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let state = &mut *self.state.borrow_mut();
        self.view.show(ui, state.app, state.frame_time());
        state.play_sounds();
        self.use_clipboard(state, ui.ctx());
        self.show_title(state.app.title(), ui.ctx());

        let fills_screen = ui.input(|input| {
            input.viewport().fullscreen == Some(true) || input.viewport().maximized == Some(true)
        });
        if !fills_screen {
            let size = ui.max_rect().size().round().max(SMALLEST_SIZE.into());
            state.size = Some(WindowSize { width: size.x as u16, height: size.y as u16 });
        }
    }

    /// The atlas of glyphs is as wide as a texture may be, and at 16,384 pixels it takes 16 MiB.
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(4096));
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.view.clear_colour().to_normalized_gamma_f32()
    }
}
