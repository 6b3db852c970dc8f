//! Finding rule sets and themes: built in, in the config folder, or at a path.

mod lookup;
mod playable;
mod variants;

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, RuleSet, Source};
use lookup::search_path;
pub(crate) use lookup::{find_named, is_file_name};
pub use playable::Playable;
pub use variants::is_variant_of;
pub use variants::variant;
pub(crate) use variants::{full_title, title};

use crate::job::Job;
use crate::store::files::{fault, has_extension, stem};
use crate::{Files, Host, Settings};

/// A rule set that is on offer, or the reason why it cannot be played.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub built_in: bool,
    pub game: Result<Playable, FileError>,
}

/// The built-in rule sets, and then those in the config folder.
pub fn list(files: &Files) -> Vec<Listing> {
    [dressed(files, RuleSet::built_in_names().filter_map(RuleSet::built_in)), list_own(files)]
        .concat()
}

/// Reading them is most of a launch, so another thread takes the later ones.
pub(crate) fn list_built_in(host: &Host) -> Vec<Listing> {
    const FIRST: usize = 5;
    let mut later = Job::start(host, |_| {
        Vec::from_iter(RuleSet::built_in_names().skip(FIRST).filter_map(RuleSet::built_in))
    });
    let first = RuleSet::built_in_names().take(FIRST).filter_map(RuleSet::built_in);
    dressed(&host.files, first.chain(std::iter::once_with(|| later.wait()).flatten().flatten()))
}

fn dressed(files: &Files, built_in: impl Iterator<Item = RuleSet>) -> Vec<Listing> {
    let mut listings: Vec<Listing> = Vec::new();
    for rule_set in built_in {
        // Most share a theme, and reading it again for each would slow the launch.
        let is_alike =
            |game: &&Playable| game.rule_set.presentation().theme == rule_set.presentation().theme;
        let alike = listings.iter().filter_map(|listing| listing.game.as_ref().ok()).find(is_alike);
        let name = rule_set.name().to_owned();
        let game = alike.map_or_else(
            || Playable::new(files, rule_set.clone(), None),
            |game| Ok(game.with(rule_set.clone())),
        );
        listings.push(Listing { name, built_in: true, game });
    }
    listings
}

pub(crate) fn list_own(files: &Files) -> Vec<Listing> {
    let own = |name, game| Listing { name, built_in: false, game };
    match files.list(&files.rules_folder(), "toml") {
        Err(error) => vec![own("rules".into(), Err(error))],
        Ok(paths) => paths.iter().map(|path| own(stem(path), load_own(files, path))).collect(),
    }
}

fn load_own(files: &Files, path: &Path) -> Result<Playable, FileError> {
    if is_built_in(&stem(path)) {
        return Err(fault(path, "a built-in rule set has this name; give the file another"));
    }
    load(files, files.text(path)?, path)
}

pub(crate) fn is_built_in(name: &str) -> bool {
    RuleSet::built_in_names().any(|known| known.eq_ignore_ascii_case(name))
}

/// The rule set that a player names on the command line, by name or by path.
pub fn find(files: &Files, rules: &str) -> Result<Playable, FileError> {
    if let Some(rule_set) = RuleSet::built_in(rules) {
        return Playable::new(files, rule_set, None);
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
    game = game.as_chosen(&Settings::load(files, &mut Vec::new()));
    for (option, choice) in choices {
        game.rule_set = game.rule_set.choose(option, choice)?;
    }
    Ok(game)
}

/// The text of the file that [`find`] would read.
pub fn source(files: &Files, rules: &str) -> Result<Source, FileError> {
    RuleSet::built_in_source(rules).map_or_else(|| files.text(&locate(files, rules)?), Ok)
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
pub(crate) fn load(files: &Files, source: Source, path: &Path) -> Result<Playable, FileError> {
    let is_look = |line: &str| {
        ["[canvas]", "[well]", "[cells]", "[palette"].iter().any(|table| line.starts_with(table))
    };
    if source.text().lines().any(is_look) {
        let folder = files.themes_folder();
        let cause =
            format!("this is a theme; put it in {} and name it in a rule file", folder.display());
        return Err(source.error(cause));
    }
    let folders = search_path(Some(path), files.rules_folder());
    let rule_set = RuleSet::load(&stem(path), source, |name| {
        let path = find_named(files, "rule set", name, &folders, None, RuleSet::built_in_names())?;
        files.text(&path).map_err(|error| error.to_string())
    })?;
    Playable::new(files, rule_set, Some(path))
}
