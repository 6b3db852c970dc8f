//! The home screen, `play` and `replay`.

use std::io::{self, IsTerminal};

use fangkuai_app::{App, Files, Host, Launch};
use fangkuai_window::WindowFailure;

use crate::arguments::PlayOptions;
use crate::failure::{Failure, warn};

/// `launch` says what to open, and `options` how.
pub fn run(files: Files, launch: Launch, options: PlayOptions) -> Result<(), Failure> {
    let launch = Launch {
        language: options.lang,
        locale: sys_locale::get_locale().unwrap_or_default(),
        muted: options.mute,
        ..launch
    };
    let (mut app, problems) = App::new(Host::real(files), launch);
    problems.iter().for_each(warn);
    // The window closes the app itself where it can, and that must happen only once.
    let mut all_saved = None;
    let mut close = |app: &mut App| {
        all_saved.get_or_insert_with(|| app.close().map_err(warn).is_ok());
    };
    let shown = show(&mut app, options.terminal, &mut close);
    // Whatever went wrong, a game in progress is kept.
    close(&mut app);
    shown?;
    if all_saved == Some(true) { Ok(()) } else { Err(Failure::Reported) }
}

fn show_window(app: &mut App, close: &mut dyn FnMut(&mut App)) -> Result<(), WindowFailure> {
    #[cfg(windows)]
    let closed_console = fangkuai_platform::console::close_if_unshared();
    let shown = fangkuai_window::run(app, close);
    #[cfg(windows)]
    if closed_console && shown.is_err() {
        fangkuai_platform::console::open();
    }
    shown
}

fn show(app: &mut App, in_terminal: bool, close: &mut dyn FnMut(&mut App)) -> Result<(), Failure> {
    let no_window = match (!in_terminal).then(|| show_window(app, close)) {
        Some(Ok(())) => return Ok(()),
        Some(Err(failure @ WindowFailure::Broke)) => return Err(Failure::said(failure)),
        Some(Err(cause)) => format!("cannot open a window ({cause}), and "),
        None => String::new(),
    };
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    let dumb = if is_dumb { " (TERM is dumb)" } else { "" };
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() || is_dumb {
        return Err(Failure::said(format_args!(
            "{no_window}there is no terminal to play in{dumb}; every command but play and replay needs neither, such as scores and verify"
        )));
    }
    fangkuai_terminal::run(app).map_err(Failure::said)
}
