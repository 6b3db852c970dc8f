//! Finding and reading theme files, built in or the player's.

use std::path::{Path, PathBuf};

use fangkuai_datafile::{
    Document, Layering, Phrase, Words, error_in_file, error_words, phrase, unknown,
};
use fangkuai_engine::{FileError, Source};

use super::built_in::{BUILT_IN_THEMES, DEFAULT_THEME, DEFAULT_THEME_TEXT};
use super::check::check_limits;
use super::definition::Theme;
use super::media::MediaPlaces;
use crate::files::access::Files;
use crate::files::names::stem;
use crate::lookup::{find_named, search_path};
use crate::reserved::is_reserved_theme;

/// Format 2 adds the scenery, a palette for each level, and more panels.
pub(super) const FORMAT: i64 = 2;
/// What an error calls such a file.
const THEME: Phrase = phrase("theme", "主题");
/// The keys at the top of a file that mark it as a theme.
const THEME_KEYS: [&str; 9] = [
    "canvas",
    "scenery",
    "palette",
    "well",
    "cells",
    "panels",
    "panels_for_two",
    "dialog",
    "sound",
];
/// Keys that the built-in themes of release 1.0.0 had, and that a player's `without` may still name.
const DROPPED_KEYS: [&str; 4] = [
    "panels.garbage.caption",
    "panels_for_two.speed.caption",
    "panels_for_two.speed.caption.en",
    "panels_for_two.speed.caption.zh-CN",
];
/// The keys that mark a file as rules, even if it has a theme's key by mistake.
const RULE_KEYS: [&str; 4] = ["about", "theme", "field", "pieces"];

/// Tells a theme from a rule file by their keys, since both are `.toml`.
pub(crate) fn is_theme(source: &Source) -> bool {
    // A theme of any format is still a theme.
    let Ok(document) = Document::parse(source.clone(), i64::MAX) else { return false };
    let has_any = |keys: &[&str]| keys.iter().any(|&key| document.table().contains_key(key));
    has_any(&THEME_KEYS) && !has_any(&RULE_KEYS)
}

impl Theme {
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN_THEMES.iter().map(|&(name, _)| name)
    }

    /// The names of the built-in themes, and then of the player's.
    pub fn names(files: &Files) -> Vec<String> {
        let mut names = Vec::from_iter(Self::built_in_names().map(str::to_owned));
        for path in files.list(&files.themes_folder(), "toml", &mut Vec::new()) {
            if !names.contains(&stem(&path)) {
                names.push(stem(&path));
            }
        }
        names
    }

    /// The text of a built-in theme, or words that say that there is no such theme.
    pub fn built_in_source(name: &str) -> Result<Source, Words> {
        match BUILT_IN_THEMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((known, text)) => Ok(Source::new(format!("built-in theme {known}"), *text)),
            None => Err(unknown(THEME, name, Self::built_in_names())),
        }
    }

    /// The default theme, without its music. It needs no files, so it cannot fail.
    pub(crate) fn plain() -> Self {
        let document = Document::parse(Source::new(DEFAULT_THEME, DEFAULT_THEME_TEXT), FORMAT);
        document.and_then(|document| document.read()).expect("the default theme is valid")
    }

    /// Loads the theme that the rule file at `asking` names, from `folders` or built in. `missing`
    /// turns the reason why there is no such theme into an error in that rule file.
    pub(crate) fn load(
        files: &Files,
        name: &str,
        folders: &[PathBuf],
        asking: Option<&Path>,
        missing: impl FnOnce(Words) -> FileError,
    ) -> Result<Self, FileError> {
        let mut loader = ThemeLoader { files, folders, asking, media_folders: Vec::new() };
        let source = loader.find(name).map_err(missing)?;
        loader.read(source)
    }

    /// Reads a theme that is given no folder to look in.
    pub(crate) fn standing_alone(files: &Files, source: Source) -> Result<Self, FileError> {
        ThemeLoader { files, folders: &[], asking: None, media_folders: Vec::new() }.read(source)
    }

    /// Checks a theme file as if it stood in the folder of themes.
    pub(crate) fn check(files: &Files, source: Source) -> Result<(), FileError> {
        let folders = [files.themes_folder()];
        let media_folders = folders.to_vec();
        ThemeLoader { files, folders: &folders, asking: None, media_folders }.read(source)?;
        Ok(())
    }
}

/// Every key of the theme that the rule file at `asking` names, with those that it inherits.
pub(super) fn keys_of(
    files: &Files,
    name: &str,
    asking: Option<&Path>,
) -> Result<toml::Table, FileError> {
    let folders = search_path(asking, files.themes_folder());
    let mut loader = ThemeLoader { files, folders: &folders, asking, media_folders: Vec::new() };
    let source = loader.find(name).map_err(|cause| error_in_file(name, cause))?;
    Ok(loader.merge(source)?.table().clone())
}

/// Reads one theme, with those that it extends.
struct ThemeLoader<'a> {
    files: &'a Files,
    /// The folders in which themes are looked for.
    folders: &'a [PathBuf],
    /// The rule file that names the theme. It may have the theme's name, so it is passed over.
    asking: Option<&'a Path>,
    /// The folders of the theme files found so far, where their picture and music are looked for.
    media_folders: Vec<PathBuf>,
}

impl ThemeLoader<'_> {
    fn find(&mut self, name: &str) -> Result<Source, Words> {
        if is_reserved_theme(name) {
            return Theme::built_in_source(name);
        }
        let built_in = Theme::built_in_names();
        match find_named(self.files, THEME, name, self.folders, self.asking, built_in) {
            Ok(path) => {
                if let Some(folder) = path.parent() {
                    self.media_folders.push(folder.to_owned());
                }
                self.files.text(&path).map_err(|error| error_words(&error))
            }
            // The first cause is kept, since it can suggest the player's themes too.
            Err(cause) => Theme::built_in_source(name).map_err(|_| cause),
        }
    }

    fn merge(&mut self, source: Source) -> Result<Document, FileError> {
        let find = &mut |name: &str| self.find(name);
        let mut layering =
            Layering { format: FORMAT, not_inherited: &[], once_inherited: &DROPPED_KEYS, find };
        Document::layered(source, &mut layering)
    }

    fn read(mut self, source: Source) -> Result<Theme, FileError> {
        let document = self.merge(source)?;
        let mut theme: Theme = document.read()?;
        check_limits(&theme).map_err(|problem| document.locate(problem))?;

        let picture = theme.canvas.picture.as_deref();
        let music = theme.sound.music.as_deref();
        theme.media = MediaPlaces::find(self.files, &self.media_folders, picture, music)
            .map_err(|problem| document.locate(problem))?;
        Ok(theme)
    }
}
