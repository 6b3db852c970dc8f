//! Finding rule sets and themes: built in, in the config folder, or at a path.

mod playable;
mod variants;

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, RuleSet, Source};
pub use playable::Playable;
pub use variants::is_variant_of;
pub use variants::variant;
pub use variants::{full_title, title};

use crate::files::Files;
use crate::files::{fault, has_extension, stem};
use crate::lookup::{find_named, is_file_name, search_path};
use crate::reserved::is_reserved_game;
use crate::settings::Settings;
use crate::theme::is_theme;

/// A rule set that is on offer, or the reason why it cannot be played.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub built_in: bool,
    /// The player's file, whether or not it works.
    pub file: Option<PathBuf>,
    pub game: Result<Playable, FileError>,
}

/// The built-in rule sets, and then those in the config folder.
pub fn list(files: &Files) -> Vec<Listing> {
    with_own(files, &with_themes(files, RuleSet::built_in_names().filter_map(RuleSet::built_in)))
}

/// The built-in rule sets whose names no file of the player's has taken, and then those files.
pub fn with_own(files: &Files, built_in: &[Listing]) -> Vec<Listing> {
    let own = list_own(files);
    let mut listings = built_in.to_vec();
    listings.retain(|Listing { name, .. }| {
        is_reserved_game(name) || !own.iter().any(|file| file.name.eq_ignore_ascii_case(name))
    });
    listings.extend(own);
    listings
}

/// Lists built-in rule sets, each in its theme.
pub fn with_themes(files: &Files, built_in: impl Iterator<Item = RuleSet>) -> Vec<Listing> {
    let mut listings: Vec<Listing> = Vec::new();
    for rule_set in built_in {
        // Most share a theme, and reading it again for each would slow the launch.
        let is_alike =
            |game: &&Playable| game.rule_set.presentation().theme == rule_set.presentation().theme;
        let alike = listings.iter().filter_map(|listing| listing.game.as_ref().ok()).find(is_alike);
        let name = rule_set.name().to_owned();
        let game = alike.map_or_else(
            || Playable::built_in(files, rule_set.clone()),
            |game| Ok(game.with(rule_set.clone())),
        );
        listings.push(Listing { name, built_in: true, file: None, game });
    }
    listings
}

fn list_own(files: &Files) -> Vec<Listing> {
    let listing = |name, file, game| Listing { name, built_in: false, file, game };
    let paths = match files.list_all(&files.rules_folder()) {
        Ok(paths) => paths,
        Err(error) => return vec![listing("rules".into(), None, Err(error))],
    };
    let mut listings = Vec::new();
    for path in paths {
        let name = stem(&path);
        let game = if has_extension(&path, "toml") {
            load_own(files, &path)
        } else if has_extension(&path, "txt") && has_extension(Path::new(&name), "toml") {
            Err(fault(&path, "an editor has added `.txt` to its name; take that off"))
        } else {
            continue;
        };
        listings.push(listing(name, Some(path), game));
    }
    listings
}

fn load_own(files: &Files, path: &Path) -> Result<Playable, FileError> {
    if is_reserved_game(&stem(path)) {
        return Err(fault(path, "a built-in rule set has this name; give the file another"));
    }
    load(files, files.text(path)?, path)
}

pub fn is_built_in(name: &str) -> bool {
    RuleSet::built_in_names().any(|known| known.eq_ignore_ascii_case(name))
}

/// The rule set that a player names on the command line, by name or by path.
pub fn find(files: &Files, rules: &str) -> Result<Playable, FileError> {
    if let Some(rule_set) = RuleSet::built_in(rules).filter(|_| !is_taken(files, rules)) {
        return Playable::built_in(files, rule_set);
    }
    let path = locate(files, rules)?;
    load(files, files.text(&path)?, &path)
}

/// As [`find`], with the options that the player last chose, and then with `choices`.
pub fn find_as_chosen(
    files: &Files,
    rules: &str,
    for_two: bool,
    choices: &[(String, String)],
) -> Result<Playable, FileError> {
    let mut game = find(files, rules)?;
    if for_two {
        game.rule_set = game.rule_set.for_two()?;
    }
    // Faults in the settings are reported when the game starts.
    game = game.as_chosen(files, &Settings::load(files, &mut Vec::new()));
    for (option, choice) in choices {
        game = game.choose(files, option, choice)?;
    }
    Ok(game)
}

/// The text of the file that [`find`] would read.
pub fn source(files: &Files, rules: &str) -> Result<Source, FileError> {
    match RuleSet::built_in_source(rules).filter(|_| !is_taken(files, rules)) {
        Some(source) => Ok(source),
        None => files.text(&locate(files, rules)?),
    }
}

/// Whether a built-in rule set's name means a file of the player's instead.
fn is_taken(files: &Files, name: &str) -> bool {
    !is_reserved_game(name) && files.named(&files.rules_folder(), &format!("{name}.toml")).is_some()
}

fn locate(files: &Files, rules: &str) -> Result<PathBuf, FileError> {
    let path = Path::new(rules);
    let is_path = !is_file_name(rules) || has_extension(path, "toml");
    let folder = [files.rules_folder()];
    match find_named(files, "rule set", rules, &folder, None, RuleSet::built_in_names()) {
        Ok(named) if !(is_path && files.exists(path)) => Ok(named),
        Err(cause) if !is_path && !files.exists(path) => Err(FileError::new("", cause)),
        _ => Ok(path.to_owned()),
    }
}

/// Checks a rule file as if it stood at `path`.
pub fn load(files: &Files, source: Source, path: &Path) -> Result<Playable, FileError> {
    let folders = search_path(Some(path), files.rules_folder());
    let mut unreadable = None;
    let loaded = RuleSet::load(&stem(path), source.clone(), |name| {
        let path = find_named(files, "rule set", name, &folders, None, RuleSet::built_in_names())?;
        files.text(&path).map_err(|error| unreadable.insert(error).to_string())
    });
    match (loaded, unreadable) {
        (Ok(rule_set), None) => Playable::new(files, rule_set, Some(path)),
        // A built-in rule set must not stand in for a file of the player's without a word.
        (Ok(_), Some(error)) => Err(error),
        (Err(_), _) if is_theme(&source) => {
            Err(source.error("this is a theme; import it, and name it in a rule file"))
        }
        (Err(error), _) => Err(error),
    }
}
