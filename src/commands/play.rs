//! The home screen, `play`, `replay` and `join`.

use std::cell::LazyCell;
use std::io::{self, IsTerminal};
use std::rc::Rc;

use fangkuai_app::{App, Host, Launch};
use fangkuai_library::files::Files;

use crate::arguments::PlayOptions;
use crate::failure::{Failure, warn};
use crate::network::RealNetwork;

/// `launch` says what to open, and `options` how.
pub fn run(files: Files, launch: Launch, options: PlayOptions) -> Result<(), Failure> {
    let launch = Launch {
        language: options.lang,
        locale: sys_locale::get_locale().unwrap_or_default(),
        muted: options.mute,
        ..launch
    };
    let host = Host {
        network: Rc::new(RealNetwork),
        #[cfg(feature = "window")]
        paint_poster: Some(fangkuai_desktop::paint_poster),
        ..Host::real(files.clone())
    };
    let mut app = LazyCell::new(|| {
        let (app, problems) = App::new(host, launch);
        for problem in &problems {
            warn(problem);
        }
        app
    });
    // The window closes the app itself where it can, and that must happen only once.
    let mut all_saved = None;
    let mut close = |app: &mut App| {
        if all_saved.is_none() {
            all_saved = Some(app.close().map_err(warn).is_ok());
        }
    };
    let shown = if options.terminal {
        show_in_terminal(&mut app, None)
    } else {
        show_anywhere(&files, &mut app, &mut close)
    };
    // Whatever went wrong, a game in progress is kept.
    close(&mut app);
    shown?;
    if all_saved == Some(true) { Ok(()) } else { Err(Failure::Reported) }
}

/// Plays in a window if one opens, and otherwise in the terminal.
#[cfg(feature = "window")]
fn show_anywhere(
    files: &Files,
    app: &mut LazyCell<App, impl FnOnce() -> App>,
    close: &mut dyn FnMut(&mut App),
) -> Result<(), Failure> {
    use fangkuai_desktop::WindowFailure;
    use fangkuai_library::settings::Settings;

    // Without this thread, the app reads each thing when it needs it.
    _ = std::thread::Builder::new().name("read ahead".into()).spawn(fangkuai_app::read_ahead);
    // The app reads the settings again, and reports their faults.
    let size = Settings::load(files, &mut Vec::new()).window;
    #[cfg(windows)]
    let closed_console = fangkuai_platform::console::close_if_unshared();
    let shown = fangkuai_desktop::run(size, || LazyCell::force_mut(app), close);
    #[cfg(windows)]
    if closed_console && shown.is_err() {
        fangkuai_platform::console::open();
    }
    match shown {
        Ok(()) => Ok(()),
        Err(failure @ WindowFailure::Broke) => Err(Failure::said(failure)),
        Err(cause) => show_in_terminal(app, Some(&cause.to_string())),
    }
}

#[cfg(not(feature = "window"))]
fn show_anywhere(
    _files: &Files,
    app: &mut App,
    _close: &mut dyn FnMut(&mut App),
) -> Result<(), Failure> {
    show_in_terminal(app, Some("this build has none"))
}

/// If a window was wanted, `why_no_window` is told to a player who has no terminal either.
fn show_in_terminal(app: &mut App, why_no_window: Option<&str>) -> Result<(), Failure> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        return fangkuai_terminal::run(app).map_err(Failure::said);
    }
    let no_window = match why_no_window {
        Some(cause) => format!("cannot open a window ({cause}), and "),
        None => String::new(),
    };
    let dumb = if is_dumb { " (TERM is dumb)" } else { "" };
    Err(Failure::said(format_args!(
        "{no_window}there is no terminal to play in{dumb}; \
         every command but play, replay and join needs neither, such as scores and verify"
    )))
}
