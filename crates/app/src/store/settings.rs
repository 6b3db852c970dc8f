//! `settings.toml`.

use fangkuai_datafile::{Document, Problem, in_range, unknown};
use fangkuai_engine::{FileError, Handling, Source};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, Value};

use crate::{Files, Language};

const FORMAT: i64 = 1;
/// What the file holds when the game first writes it.
const TEMPLATE: &str = include_str!("settings.toml");
const KEYS: [&str; 5] = ["language", "explain_taps", "sound", "handling", "window"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Absent to follow the system.
    pub language: Option<Language>,
    /// Whether the player has been told what a terminal without key releases changes.
    pub taps_explained: bool,
    pub sound: SoundSettings,
    pub handling: Handling,
    pub window: WindowSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    pub muted: bool,
    /// Percent.
    pub music: u8,
    /// Percent.
    pub effects: u8,
    /// Frames a period.
    pub buffer: u16,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { muted: false, music: 60, effects: 80, buffer: 480 }
    }
}

/// In the system's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1280, height: 800 }
    }
}

impl Settings {
    /// A faulty part of the file is added to `problems` and takes its default. The rest counts.
    pub(crate) fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        match source(files) {
            Ok(source) => Self::read(source, problems),
            Err(error) => {
                problems.push(error);
                Self::default()
            }
        }
    }

    fn read(source: Source, problems: &mut Vec<FileError>) -> Self {
        let Ok(document) = &mut Document::parse(source, FORMAT).map_err(|e| problems.push(e))
        else {
            return Self::default();
        };
        let settings = Self {
            language: part(document, "language", problems, language),
            taps_explained: part(document, "explain_taps", problems, |wanted: bool| Ok(!wanted)),
            sound: part(document, "sound", problems, sound),
            handling: part(document, "handling", problems, Ok),
            window: part(document, "window", problems, window),
        };
        let stray = |key: &String| document.locate(Problem::new(key, unknown("key", key, KEYS)));
        problems.extend(document.table().keys().take(1).map(stray));
        settings
    }

    /// Sets dotted keys in the file as it now is, and keeps all else. A file with a fault is left
    /// alone: the player may be in the middle of mending it.
    pub(crate) fn save(files: &Files, changes: &[(&str, Value)]) -> Result<(), FileError> {
        let (source, mut problems) = (source(files)?, Vec::new());
        Self::read(source.clone(), &mut problems);
        problems.into_iter().next().map_or(Ok(()), Err)?;
        let parsed = source.text().parse::<DocumentMut>();
        let mut document = parsed.map_err(|error| source.error(error.message()))?;
        for (key, value) in changes {
            let item = key.split('.').fold(document.as_item_mut(), |item, step| &mut item[step]);
            let mut value = value.clone();
            if let Some(old) = item.as_value() {
                *value.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(value);
        }
        files.replace(&files.settings_file(), &document.to_string())
    }
}

fn source(files: &Files) -> Result<Source, FileError> {
    let path = files.settings_file();
    if files.exists(&path) { files.text(&path) } else { Ok(Source::new("settings", TEMPLATE)) }
}

fn part<T: DeserializeOwned, U: Default>(
    document: &mut Document,
    key: &str,
    problems: &mut Vec<FileError>,
    check: fn(T) -> Result<U, Problem>,
) -> U {
    // Serde would read a list as a table's values in order, which `save` could not edit.
    let is_list = document.table().get(key).is_some_and(toml::Value::is_array);
    let mut written = document.take(key);
    if is_list {
        written = Err(document.locate(Problem::new(key, "cannot be a list")));
    }
    let checked =
        written.and_then(|part| part.map(check).transpose().map_err(|p| document.locate(p)));
    checked.map_err(|error| problems.push(error)).ok().flatten().unwrap_or_default()
}

fn language(tag: String) -> Result<Option<Language>, Problem> {
    if tag.eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    tag.parse().map(Some).map_err(|cause: String| Problem::new("language", cause))
}

fn sound(sound: SoundSettings) -> Result<SoundSettings, Problem> {
    in_range("sound.music", sound.music, 0..=100)?;
    in_range("sound.effects", sound.effects, 0..=100)?;
    in_range("sound.buffer", sound.buffer, 64..=8192)?;
    Ok(sound)
}

fn window(size: WindowSize) -> Result<WindowSize, Problem> {
    in_range("window.width", size.width, 1..=16384)?;
    in_range("window.height", size.height, 1..=16384)?;
    Ok(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_states_the_defaults() {
        let mut problems = Vec::new();
        let settings = Settings::read(Source::new("settings", TEMPLATE), &mut problems);
        assert_eq!((settings, problems), (Settings::default(), Vec::new()));
    }
}
