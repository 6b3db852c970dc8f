//! The home screen, and `play`.

use std::hash::{BuildHasher, RandomState};

use fangkuai_app::{App, Files, Host, Launch, catalogue};
use jiff::Zoned;

use crate::arguments::PlayOptions;
use crate::failure::{Failure, warn};

/// `game` is a rule set to go straight into, with its seed if the player chose one.
pub fn run(
    files: Files,
    game: Option<(&str, Option<u64>)>,
    options: PlayOptions,
) -> Result<(), Failure> {
    let find = |(rules, seed)| catalogue::find(&files, rules).map(|game| (game, seed));
    let launch = Launch {
        play: game.map(find).transpose()?,
        language: options.lang,
        locale: sys_locale::get_locale().unwrap_or_default(),
        muted: options.mute,
    };
    // The standard library keys each of these hashers differently, from the system's randomness.
    let host = Host { files, calendar: Zoned::now, seed: || RandomState::new().hash_one(()) };
    let (app, problems) = App::new(host, launch);
    problems.iter().for_each(warn);
    match fangkuai_window::run(app) {
        Ok(None) => Ok(()),
        Ok(Some(unsaved)) => Err(Failure::Message(unsaved)),
        Err(cause) => Err(Failure::said(format_args!(
            "cannot open a window: {cause}; rules, sim, scores, verify and import need none"
        ))),
    }
}
