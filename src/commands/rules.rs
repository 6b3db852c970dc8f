//! `rules`, `rules show` and `rules check`.

use std::io::Write;

use fangkuai_datafile::{printable, printable_document};
use fangkuai_library::catalogue::{self, Playable};
use fangkuai_library::files::Files;
use fangkuai_library::settings::Language;
use fangkuai_library::theme::Media;
use serde::Serialize;

use super::write_json;
use crate::failure::{Failure, warn};

#[derive(Serialize)]
struct Row {
    name: String,
    title: String,
    summary: String,
    players: usize,
    width: u8,
    height: u8,
    /// Null for one that is built in.
    path: Option<String>,
}

impl Row {
    fn new(game: &Playable) -> Self {
        let rules = game.rule_set.rules();
        let summary = &game.rule_set.presentation().summary;
        Self {
            name: game.rule_set.name().to_owned(),
            title: game.title(Language::English),
            summary: summary.get(Language::English.tag()).unwrap_or_default().to_owned(),
            players: rules.players(),
            width: rules.width(),
            height: rules.height(),
            path: game.path.as_ref().map(|path| path.display().to_string()),
        }
    }
}

pub fn list(files: &Files, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut rows = Vec::new();
    for listing in catalogue::list(files) {
        match listing.game {
            Ok(game) => rows.push(Row::new(&game)),
            Err(error) => warn(error),
        }
    }
    if json {
        return Ok(write_json(out, &rows)?);
    }
    for Row { name, summary, width, height, path, .. } in rows {
        let about = printable(&path.unwrap_or(summary));
        writeln!(out, "{:<12} {width:>2} x {height:<2}  {about}", printable(&name))?;
    }
    Ok(())
}

pub fn show(files: &Files, rules: &str, out: &mut impl Write) -> Result<(), Failure> {
    catalogue::find(files, rules)?;
    Ok(write!(out, "{}", printable_document(catalogue::source(files, rules)?.text()))?)
}

pub fn check(files: &Files, file: &str, out: &mut impl Write) -> Result<(), Failure> {
    let game = catalogue::find(files, file)?;
    check_media(&game.theme.media(files)?)?;
    for option in game.rule_set.options() {
        for choice in option.choices() {
            let chosen = game.choose(files, option.name(), &choice)?;
            if chosen.rule_set.presentation().theme != game.rule_set.presentation().theme {
                check_media(&chosen.theme.media(files)?)?;
            }
        }
    }
    let rules = game.rule_set.rules();
    let size = format!("{} x {}", rules.width(), rules.height());
    let pieces: String = rules.letters().collect();
    Ok(writeln!(out, "{}: ok, {size}, pieces {pieces}", printable(file))?)
}

#[cfg(feature = "window")]
fn check_media(media: &Media) -> Result<(), Failure> {
    Ok(fangkuai_window::check_media(media)?)
}

/// A build cannot check what it has no decoder for, and says so.
#[cfg(not(feature = "window"))]
fn check_media(media: &Media) -> Result<(), Failure> {
    if let Some(picture) = &media.picture {
        warn(format_args!(
            "{}: not checked, as this build has no window",
            printable(&picture.name)
        ));
    }
    #[cfg(feature = "sound")]
    if let Some(music) = &media.music {
        fangkuai_audio::check_music(music)?;
    }
    #[cfg(not(feature = "sound"))]
    if let Some(fangkuai_library::theme::Music::File(music)) = &media.music {
        warn(format_args!("{}: not checked, as this build has no sound", printable(&music.name)));
    }
    Ok(())
}
