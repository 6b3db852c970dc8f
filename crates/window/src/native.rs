//! The desktop window and its event loop.
//!
//! Keys are taken from winit before egui sees them: egui merges physical keys, and would hand them
//! over only at the next frame, without the time at which they came.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Receiver;
use std::time::Instant;

use eframe::egui::{self, ViewportCommand};
use eframe::{EframeWinitApplication, UserEvent};
use fangkuai_app::{App, PadEvent, Request, WindowSize};
use fangkuai_audio::Audio;
use fangkuai_engine::Key;
use gag::Gag;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{Ime, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::WindowId;

use crate::{View, key_at, pads};

const ICON: &[u8] = include_bytes!("../assets/icon.png");

const NAME: &str = "Fangkuai";
const SMALLEST: [f32; 2] = [400.0, 300.0];

#[derive(Debug, thiserror::Error)]
pub enum WindowFailure {
    #[error("there is no display, or a library for it is missing")]
    NoDisplay,
    #[error("OpenGL is not available")]
    NoGraphics,
    /// Unlike the others, this comes after the window has opened.
    #[error("the window failed")]
    Broke,
}

/// Plays until the window is closed. If none opens, the app is as it was.
pub fn run(app: &mut App) -> Result<(), WindowFailure> {
    let size = app.settings().window;
    // Graphics libraries that fail say so at length, and the terminal may be needed next.
    let quiet = Gag::stderr().ok();
    let shared =
        RefCell::new(Shared { app, launched: Instant::now(), size: None, open: None, quiet });
    // Winit panics when libxkbcommon is missing.
    let ran = catch_unwind(AssertUnwindSafe(|| show(&shared, size)));
    let Shared { app, launched, size, open, .. } = shared.into_inner();
    match (ran, open) {
        // With no OpenGL, eframe returns as if all were well, without ever making the app.
        (Ok(Ok(())), None) => Err(WindowFailure::NoGraphics),
        (_, None) => Err(WindowFailure::NoDisplay),
        (Ok(Ok(())), Some(_)) => {
            app.update(launched.elapsed());
            size.into_iter().for_each(|size| app.remember(size));
            Ok(())
        }
        (_, Some(_)) => Err(WindowFailure::Broke),
    }
}

fn show(shared: &RefCell<Shared<'_>>, size: WindowSize) -> Result<(), EventLoopError> {
    let event_loop = EventLoop::<UserEvent>::with_user_event().build()?;
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("fangkuai")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([f32::from(size.width), f32::from(size.height)])
        .with_min_inner_size(SMALLEST);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        let context = creation.egui_ctx.clone();
        View::prepare(&context);
        #[cfg(unix)]
        close_on_signals(context.clone());
        let mut state = shared.borrow_mut();
        // The clock starts when there is something to see.
        state.launched = Instant::now();
        state.quiet = None;
        state.open = Some(Open {
            pads: pads::watch(context.clone()),
            context,
            audio: Audio::start(state.app.settings().sound),
        });
        Ok(Box::new(Frames { shared, view: View::default(), title: NAME.into() }) as _)
    });
    let eframe = eframe::create_native(NAME, options, create, &event_loop);
    let mut handler =
        Handler { eframe, shared, modifiers: ModifiersState::empty(), focused: false };
    event_loop.run_app(&mut handler)
}

/// Logging out, or Ctrl+C in the shell that started the game, must keep it as closing does.
#[cfg(unix)]
fn close_on_signals(context: egui::Context) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
        return;
    };
    let close =
        move || signals.forever().for_each(|_| context.send_viewport_cmd(ViewportCommand::Close));
    _ = std::thread::Builder::new().name("signals".into()).spawn(close);
}

/// What the frames and the event handler both work on.
struct Shared<'app> {
    app: &'app mut App,
    quiet: Option<Gag>,
    launched: Instant,
    /// The last size that the window had while neither full screen nor maximised.
    size: Option<WindowSize>,
    open: Option<Open>,
}

struct Open {
    context: egui::Context,
    audio: Audio,
    pads: Receiver<(Instant, usize, PadEvent)>,
}

impl Shared<'_> {
    fn key(&mut self, event: &KeyEvent) {
        if event.state.is_pressed() {
            event.text.iter().for_each(|typed| self.app.typed(typed));
        }
        let (PhysicalKey::Code(code), false) = (event.physical_key, event.repeat) else { return };
        let now = self.launched.elapsed();
        match (key_at(&format!("{code:?}")), event.state.is_pressed(), &self.open) {
            (Some(Key::Function(11)), true, Some(Open { context, .. })) => {
                let full = context.input(|input| input.viewport().fullscreen == Some(true));
                context.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            (Some(key), true, _) => self.app.key_down(key, now),
            (Some(key), false, _) => self.app.key_up(key, now),
            (None, ..) => {}
        }
    }

    /// A pad works whichever window has the focus, so its presses count only while this one does.
    fn read_pads(&mut self, focused: bool) {
        for (at, number, event) in self.open.iter().flat_map(|open| open.pads.try_iter()) {
            if focused
                || matches!(
                    event,
                    PadEvent::Connected(_) | PadEvent::Disconnected | PadEvent::Button(_, false)
                )
            {
                self.app.pad(number, &event, at.saturating_duration_since(self.launched));
            }
        }
    }

    /// What is pasted comes as an event of a later frame.
    fn use_clipboard(&mut self, context: &egui::Context) {
        for event in context.input(|input| input.events.clone()) {
            if let egui::Event::Paste(text) = event {
                self.app.pasted(&text, self.launched.elapsed());
                context.request_repaint();
            }
        }
        for request in self.app.take_requests() {
            match request {
                Request::Copy(text) => context.copy_text(text),
                Request::Paste => context.send_viewport_cmd(ViewportCommand::RequestPaste),
                _ => {}
            }
        }
    }

    fn play_sounds(&mut self) {
        if let Some(open) = &mut self.open {
            open.audio.follow(self.app);
        }
    }
}

struct Frames<'a, 'app> {
    shared: &'a RefCell<Shared<'app>>,
    view: View,
    title: String,
}

impl eframe::App for Frames<'_, '_> {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let shared = &mut *self.shared.borrow_mut();
        shared.read_pads(ui.input(|input| input.focused));
        self.view.show(ui, shared.app, shared.launched.elapsed());
        shared.play_sounds();
        shared.use_clipboard(ui.ctx());

        let title = shared.app.title();
        if std::mem::replace(&mut self.title, title) != self.title {
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(self.title.clone()));
        }
        let fills_screen = ui.input(|input| {
            input.viewport().fullscreen == Some(true) || input.viewport().maximized == Some(true)
        });
        if !fills_screen {
            let size = ui.max_rect().size().round().max(SMALLEST.into());
            shared.size = Some(WindowSize { width: size.x as u16, height: size.y as u16 });
        }
    }

    /// The atlas of glyphs is as wide as a texture may be, and at 16,384 pixels it takes 16 MiB.
    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        input.max_texture_side = input.max_texture_side.map(|side| side.min(4096));
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        View::CLEAR_COLOUR.to_normalized_gamma_f32()
    }
}

struct Handler<'a, 'app> {
    eframe: EframeWinitApplication<'a>,
    shared: &'a RefCell<Shared<'app>>,
    modifiers: ModifiersState,
    focused: bool,
}

impl Handler<'_, '_> {
    fn tell(&self, change: impl FnOnce(&mut Shared<'_>)) {
        let shared = &mut *self.shared.borrow_mut();
        if shared.open.is_some() {
            change(shared);
        }
        shared.play_sounds();
        shared.open.iter().for_each(|open| open.context.request_repaint());
    }
}

impl ApplicationHandler<UserEvent> for Handler<'_, '_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        match &event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                // Alt+Tab and the like are the desktop's, and so is whatever was down on the way in.
                let foreign =
                    *is_synthetic || self.modifiers.alt_key() || self.modifiers.super_key();
                if !(foreign && event.state.is_pressed()) {
                    self.tell(|shared| shared.key(event));
                }
                return;
            }
            WindowEvent::Ime(Ime::Commit(words)) => self.tell(|shared| shared.app.typed(words)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // A new window is told that it lacks the focus before it is given it.
            WindowEvent::Focused(focused)
                if std::mem::replace(&mut self.focused, *focused) == *focused => {}
            WindowEvent::Focused(true) => self.tell(|shared| shared.app.focus_gained()),
            WindowEvent::Focused(false) => self.tell(|s| s.app.focus_lost(s.launched.elapsed())),
            WindowEvent::DroppedFile(path) => {
                self.tell(|s| s.app.import(path, s.launched.elapsed()))
            }
            _ => {}
        }
        self.eframe.window_event(event_loop, id, event);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}
