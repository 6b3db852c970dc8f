//! `share`, and `import` of what it prints.

use std::io::Write;

use fangkuai_app::Text;
use fangkuai_app::wording::imports::{imported, whereabouts};
use fangkuai_app::wording::rules::facts;
use fangkuai_engine::FileError;
use fangkuai_library::catalogue;
use fangkuai_library::files::Files;
use fangkuai_library::import::Imported;
use fangkuai_library::settings::Language;
use fangkuai_library::share::{SharedGame, code_of, link_to};

use crate::failure::{Failure, warn};

pub fn print(
    files: &Files,
    rules: &str,
    site: Option<&str>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let game = catalogue::find(files, rules)?;
    let outgoing = code_of(files, &game).map_err(FileError::from)?;
    if outgoing.leaves_media_behind {
        warn("its theme's own picture and music are not in the code");
    }
    match site {
        Some(site) => writeln!(out, "{}", link_to(&outgoing.code, site))?,
        None => writeln!(out, "{}", outgoing.code)?,
    }
    Ok(())
}

pub fn install(files: &Files, words: &str, out: &mut impl Write) -> Result<(), Failure> {
    let text = Text::new(Language::English);
    let shared = SharedGame::read(files, words).map_err(FileError::from)?;
    let game = &shared.game;
    writeln!(out, "{}: {}", game.title(text.language()), facts(game.rule_set.rules(), &text))?;
    let (path, new) = shared.install(files)?;
    let added = Imported::Rules { path, new };
    writeln!(out, "{}", imported(&added, &text))?;
    warn(whereabouts(&added, &text));
    Ok(())
}
