//! Opening the desktop window, and running its event loop.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use eframe::UserEvent;
use eframe::egui::{self, ViewportCommand};
use fangkuai_app::App;
use fangkuai_audio::Audio;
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

/// Plays until the window is closed. If none opens, the app is as it was.
///
/// After Cmd+Q this never returns, so whatever must be done at the end belongs in `on_exit`.
/// That may not be called if the window fails.
pub fn run(app: &mut App, on_exit: &mut dyn FnMut(&mut App)) -> Result<(), WindowFailure> {
    // Graphics libraries that fail say so at length, and the terminal may be needed next.
    let state = RefCell::new(State { silenced_stderr: Gag::stderr().ok(), ..State::new(app) });
    // Winit panics when libxkbcommon is missing.
    let outcome = catch_unwind(AssertUnwindSafe(|| run_event_loop(&state, on_exit)));
    let ended_well = matches!(outcome, Ok(Ok(())));
    let has_opened = state.into_inner().window.is_some();
    if has_opened {
        if ended_well { Ok(()) } else { Err(WindowFailure::Broke) }
    } else if ended_well {
        // With no OpenGL, eframe returns as if all were well, without ever making the app.
        Err(WindowFailure::NoGraphics)
    } else {
        Err(WindowFailure::NoDisplay)
    }
}

fn run_event_loop(
    state: &RefCell<State<'_>>,
    on_exit: &mut dyn FnMut(&mut App),
) -> Result<(), EventLoopError> {
    let event_loop = new_event_loop()?;
    let display = event_loop.display_handle().map(|display| display.as_raw());
    let on_wayland = matches!(display, Ok(RawDisplayHandle::Wayland(_)));
    let size = state.borrow().app.settings().window;
    let viewport = egui::ViewportBuilder::default()
        .with_title(NAME)
        .with_app_id("fangkuai")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size([f32::from(size.width), f32::from(size.height)])
        .with_min_inner_size(SMALLEST_SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|creation: &eframe::CreationContext<'_>| {
        begin(&mut state.borrow_mut(), creation);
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
fn begin(state: &mut State<'_>, creation: &eframe::CreationContext<'_>) {
    let context = creation.egui_ctx.clone();
    View::prepare(&context);
    close_when_told_to_end(context.clone());
    let to_wake = context.clone();
    state.app.set_waker(move || to_wake.request_repaint());
    // The clock starts when there is something to see.
    state.launched = Instant::now();
    state.silenced_stderr = None;
    state.window = Some(OpenWindow {
        pads: pads::watch(context.clone()),
        key_times: KeyTimes::of_window(creation),
        context,
        audio: Some(Audio::start(state.app.settings().sound)),
    });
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
