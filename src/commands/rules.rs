//! `rules`, `rules show` and `rules check`.

use std::io::Write;

use fangkuai_app::catalogue::{self, Playable};
use fangkuai_app::theme::Media;
use fangkuai_app::{Files, Language};
use fangkuai_datafile::{printable, printable_document};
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
        let (rules, summary) = (game.rule_set.rules(), &game.rule_set.presentation().summary);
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
    let games =
        catalogue::list(files).into_iter().filter_map(|listing| listing.game.map_err(warn).ok());
    let rows: Vec<Row> = games.map(|game| Row::new(&game)).collect();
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
    let (width, height, pieces) =
        (rules.width(), rules.height(), rules.letters().collect::<String>());
    Ok(writeln!(out, "{}: ok, {width} x {height}, pieces {pieces}", printable(file))?)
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
    if let Some(fangkuai_app::theme::Music::File(music)) = &media.music {
        warn(format_args!("{}: not checked, as this build has no sound", printable(&music.name)));
    }
    Ok(())
}
