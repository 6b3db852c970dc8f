//! Finding and loading one rule set, by its name or its path.

use std::path::{Path, PathBuf};

use fangkuai_datafile::{Words, error_in_file, error_words, phrase, words};
use fangkuai_engine::{FileError, RuleSet, Source};

use super::playable::Playable;
use crate::files::access::Files;
use crate::files::names::{has_extension, is_file_name, stem};
use crate::lookup::{find_named, search_path};
use crate::reserved::is_reserved_game;
use crate::settings::values::Settings;
use crate::theme::load::is_theme;

/// The rule set that a player names on the command line, by name or by path.
pub fn find(files: &Files, rules: &str) -> Result<Playable, FileError> {
    if let Some(rule_set) = built_in_meant_by(files, rules) {
        return Playable::built_in(files, rule_set);
    }
    let path = locate(files, rules)?;
    load(files, files.text(&path)?, &path)
}

/// The rule set that a link names. A stranger may have written that, so it is never taken for a path.
pub fn find_by_name(files: &Files, name: &str) -> Result<Playable, FileError> {
    if let Some(rule_set) = built_in_meant_by(files, name) {
        return Playable::built_in(files, rule_set);
    }
    let path = find_rule_file(files, name, &[files.rules_folder()])
        .map_err(|cause| error_in_file("", cause))?;
    load(files, files.text(&path)?, &path)
}

fn built_in_meant_by(files: &Files, name: &str) -> Option<RuleSet> {
    RuleSet::built_in(name).filter(|_| !means_own_file(files, name))
}

/// As [`find`], with the options that the player last chose, and then with `choices`, each of
/// which is an option's name and a choice.
pub fn find_as_chosen(
    files: &Files,
    rules: &str,
    for_two: bool,
    choices: &[(String, String)],
) -> Result<Playable, FileError> {
    let mut game = find(files, rules)?;
    let is_solo_game_for_two = for_two && game.rule_set.rules().players() == 1;
    if for_two {
        game.rule_set = game.rule_set.for_two()?;
    }
    // Faults in the settings are reported when the game starts.
    let settings = Settings::load(files, &mut Vec::new());
    game = game.as_chosen(files, &settings);
    if is_solo_game_for_two {
        let name = Settings::options_name_for_two(game.rule_set.name());
        game = game.with_options(files, settings.chosen_options(&name));
    }
    for (option, choice) in choices {
        game = game.choose(files, option, choice)?;
    }
    Ok(game)
}

/// The text of the file that [`find`] would read.
pub fn source(files: &Files, rules: &str) -> Result<Source, FileError> {
    if let Some(source) = RuleSet::built_in_source(rules)
        && !means_own_file(files, rules)
    {
        return Ok(source);
    }
    files.text(&locate(files, rules)?)
}

/// Whether a name means a rule file of the player's, even if a built-in rule set has it too.
pub(crate) fn means_own_file(files: &Files, name: &str) -> bool {
    !is_reserved_game(name) && files.named(&files.rules_folder(), &format!("{name}.toml")).is_some()
}

/// The file that `rules` means. Words that look like a path are tried as one first, and any others
/// are looked up in the folder of rules first.
fn locate(files: &Files, rules: &str) -> Result<PathBuf, FileError> {
    let path = Path::new(rules);
    let looks_like_path = !is_file_name(rules) || has_extension(path, "toml");
    match find_rule_file(files, rules, &[files.rules_folder()]) {
        Ok(_) if looks_like_path && files.exists(path) => Ok(path.to_owned()),
        Ok(in_folder) => Ok(in_folder),
        // Where a path has no file, reading it gives the better error.
        Err(_) if looks_like_path || files.exists(path) => Ok(path.to_owned()),
        Err(cause) => Err(error_in_file("", cause)),
    }
}

pub(crate) fn find_rule_file(
    files: &Files,
    name: &str,
    folders: &[PathBuf],
) -> Result<PathBuf, Words> {
    find_named(files, phrase("rule set", "规则"), name, folders, None, RuleSet::built_in_names())
}

/// Checks a rule file as if it stood at `path`.
pub(crate) fn load(files: &Files, source: Source, path: &Path) -> Result<Playable, FileError> {
    let folders = search_path(Some(path), files.rules_folder());
    let mut unreadable_parent = None;
    let loaded = RuleSet::load_translated(&stem(path), source.clone(), |name| {
        let parent = find_rule_file(files, name, &folders)?;
        files.text(&parent).map_err(|error| {
            let cause = error_words(&error);
            unreadable_parent = Some(error);
            cause
        })
    });
    match (loaded, unreadable_parent) {
        (Ok(rule_set), None) => Playable::new(files, rule_set, Some(path)),
        // A built-in rule set must not stand in for a file of the player's without a word.
        (Ok(_), Some(error)) => Err(error),
        (Err(_), _) if is_theme(&source) => Err(error_in_file(
            source.name(),
            words!(
                "this is a theme; import it, and name it in a rule file",
                "这是一个主题；请先导入，再在规则文件里写上它的名字"
            ),
        )),
        (Err(error), _) => Err(error),
    }
}
