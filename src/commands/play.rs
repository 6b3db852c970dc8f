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
    let shown = show(&mut app, options.terminal);
    // Whatever went wrong, a game in progress is kept.
    let closed = app.close().map_err(Failure::Message);
    match (shown, closed) {
        (Err(failure), Err(unsaved)) => {
            failure.report();
            Err(unsaved)
        }
        (shown, closed) => shown.and(closed),
    }
}

fn show(app: &mut App, in_terminal: bool) -> Result<(), Failure> {
    let no_window = match (!in_terminal).then(|| fangkuai_window::run(app)) {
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
