//! Opening the desktop window, and running its event loop.

use std::cell::{OnceCell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};

use eframe::UserEvent;
use eframe::egui::{self, ViewportCommand};
use fangkuai_app::App;
use fangkuai_audio::Audio;
use fangkuai_library::settings::WindowSize;
use fangkuai_window::View;
use gag::Gag;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::keyboard::ModifiersState;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::events::Handler;
use crate::frames::{Frames, NAME, SMALLEST_SIZE};
use crate::key_times::KeyTimes;
use crate::pads;
use crate::state::{OpenWindow, State};

const ICON: &[u8] = include_bytes!("../../window/assets/icon.png");

#[derive(Debug, thiserror::Error)]
pub enum WindowFailure {
    #[error("there is no display, or a library for it is missing")]
    NoDisplay,
    #[error("OpenGL is not available")]
    NoGraphics,
    /// Unlike the others, this failure comes after the window has opened.
    #[error("the window failed")]
    Broke,
}

/// Plays until the window is closed.
///
/// `app` is called once the window is ready, and never if none opens. Getting it ready is most of a
/// launch, and leaves the other cores free to read what the app will need.
///
/// After Cmd+Q this never returns, so whatever must be done at the end belongs in `on_exit`.
/// That may not be called if the window fails.
pub fn run<'app>(
    size: WindowSize,
    app: impl FnOnce() -> &'app mut App,
    on_exit: &mut dyn FnMut(&mut App),
) -> Result<(), WindowFailure> {
    // Graphics libraries that fail say so at length, and the terminal may be needed next.
    let silenced_stderr = Gag::stderr().ok();
    let app = move || {
        drop(silenced_stderr);
        app()
    };
    let state = OnceCell::new();
    // Winit panics when libxkbcommon is missing.
    let outcome = catch_unwind(AssertUnwindSafe(|| run_event_loop(size, app, &state, on_exit)));
    let ended_well = matches!(outcome, Ok(Ok(())));
    let has_opened = state.get().is_some();
    if has_opened {
        if ended_well { Ok(()) } else { Err(WindowFailure::Broke) }
    } else if ended_well {
        // With no OpenGL, eframe returns as if all were well, without ever making the app.
        Err(WindowFailure::NoGraphics)
    } else {
        Err(WindowFailure::NoDisplay)
    }
}

fn run_event_loop<'app>(
    size: WindowSize,
    app: impl FnOnce() -> &'app mut App,
    state: &OnceCell<RefCell<State<'app>>>,
    on_exit: &mut dyn FnMut(&mut App),
) -> Result<(), EventLoopError> {
    let event_loop = new_event_loop()?;
    let display = event_loop.display_handle().map(|display| display.as_raw());
    let on_wayland = matches!(display, Ok(RawDisplayHandle::Wayland(_)));
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("fangkuai")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([f32::from(size.width), f32::from(size.height)])
        .with_min_inner_size(SMALLEST_SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        let state = state.get_or_init(|| RefCell::new(begin(app(), creation)));
        Ok(Box::new(Frames::new(state, on_wayland)) as _)
    });
    let eframe = eframe::create_native(NAME, options, create, &event_loop);
    event_loop.run_app(&mut Handler { eframe, state, modifiers: ModifiersState::empty(), on_exit })
}

fn new_event_loop() -> Result<EventLoop<UserEvent>, EventLoopError> {
    let mut builder = EventLoop::with_user_event();
    // Winit's title bar crashes the software renderer of old versions of Weston, which is the
    // Wayland compositor of WSL. Its X11 server needs no title bar from us.
    #[cfg(target_os = "linux")]
    if ["WSL_DISTRO_NAME", "DISPLAY"].iter().all(|name| std::env::var_os(name).is_some()) {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    builder.build()
}

/// Starts all that has to wait until the window has opened.
fn begin<'app>(app: &'app mut App, creation: &eframe::CreationContext<'_>) -> State<'app> {
    let context = creation.egui_ctx.clone();
    View::prepare(&context);
    close_when_told_to_end(context.clone());
    let to_wake = context.clone();
    app.set_waker(move || to_wake.request_repaint());
    let window = OpenWindow {
        pads: pads::watch(context.clone()),
        key_times: KeyTimes::of_window(creation),
        context,
        audio: Some(Audio::start(app.settings().sound)),
    };
    State::new(app, window)
}

/// Logging out, or Ctrl+C in the shell that started the game, must keep it as closing does.
#[cfg(unix)]
fn close_when_told_to_end(context: egui::Context) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
        return;
    };
    let close = move || {
        for _ in signals.forever() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    };
    // If no thread can be started, the window can still be closed in the usual way.
    _ = std::thread::Builder::new().name("signals".into()).spawn(close);
}

#[cfg(windows)]
fn close_when_told_to_end(context: egui::Context) {
    fangkuai_platform::shutdown::watch(move || context.send_viewport_cmd(ViewportCommand::Close));
}
