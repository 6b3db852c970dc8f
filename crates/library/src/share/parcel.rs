//! What a code holds: a game's rules, and its theme if that is not built in.
//!
//! Neither may lean on a file. Whatever a file of the sender's gave them is written into them, and
//! they may extend only what every release has. No key of either can name a program.

use std::path::PathBuf;

use fangkuai_datafile::Words;
use fangkuai_engine::{FileError, RuleSet, Source};
use toml::{Table, Value};

use super::code;
use super::refusal::Refusal;
use crate::catalogue::naming::free_path;
use crate::catalogue::playable::Playable;
use crate::files::access::Files;
use crate::files::names::stem;
use crate::reserved::is_reserved_theme;
use crate::rule_keys::{RuleKeys, key_chosen_by};
use crate::theme::definition::Theme;
use crate::theme::portable;

/// It stands between the rules and the theme. TOML cannot contain it.
const DIVIDER: char = '\0';
/// What a shared game is called in errors, and until it has a file.
const NAME: &str = "shared";

/// A game as a code.
pub struct Outgoing {
    pub code: String,
    /// Whether its theme has a picture or music from a file, which stays behind.
    pub leaves_media_behind: bool,
}

/// The code has the options as they are chosen, and none of the file's comments.
pub fn code_of(files: &Files, game: &Playable) -> Result<Outgoing, Refusal> {
    let mut keys = RuleKeys::of(&game.rule_set);
    keys.remove("about.section");
    if !keys.has("about.title") {
        keys.set("about.title", game.rule_set.name());
    }
    let mut theme = None;
    if let Some(name) = keys.text("theme").filter(|name| !is_reserved_theme(name)) {
        theme = Some(portable::of(files, name, game.path.as_deref())?);
        keys.remove("theme");
    }

    let mut options = keys.options().to_vec();
    options.retain(|option| !chooses_a_theme_file(option));
    keys.keep_options_with_a_key(&options);

    let mut parcel = keys.shortest_file();
    if let Some(theme) = &theme {
        parcel = format!("{parcel}{DIVIDER}{}", theme.text);
    }
    let code = code::encode(parcel.as_bytes())?;
    // The sender must hear of a code that cannot be opened, and not the friend who gets it.
    SharedGame::read(files, &code)?;
    Ok(Outgoing { code, leaves_media_behind: theme.is_some_and(|theme| theme.lacks_media) })
}

/// A game that has come in a code. Nothing is written until it is installed.
#[derive(Clone)]
pub struct SharedGame {
    pub game: Playable,
    rules_text: String,
    theme_text: Option<String>,
}

impl SharedGame {
    /// Finds a code among any words, and checks what it holds.
    pub fn read(files: &Files, words: &str) -> Result<Self, Refusal> {
        let parcel = String::from_utf8(code::decode(words)?).map_err(|_| Refusal::Damaged)?;
        Self::of_parcel(files, &parcel)
    }

    /// As [`SharedGame::read`], for what a sound code has unpacked to.
    pub fn of_parcel(files: &Files, parcel: &str) -> Result<Self, Refusal> {
        let (rules_text, theme_text) = match parcel.split_once(DIVIDER) {
            Some((rules, theme)) => (rules, Some(theme)),
            None => (parcel, None),
        };
        // It is installed as this program would write it, and not in a stranger's own words.
        let rules_text = RuleKeys::of(&read_rules(rules_text)?).shortest_file();
        let rule_set = read_rules(&rules_text)?;
        let game = match theme_text {
            Some(text) => Playable::in_theme(rule_set, read_theme(files, text)?),
            None => Playable::built_in(files, rule_set)?,
        };
        let theme_text = theme_text.map(str::to_owned);
        Ok(Self { game, rules_text, theme_text })
    }

    pub fn has_its_own_theme(&self) -> bool {
        self.theme_text.is_some()
    }

    /// Saves the game under a name that is free. Gives its path, and false if the player had the very
    /// same game already.
    pub fn install(&self, files: &Files) -> Result<(PathBuf, bool), FileError> {
        let title = self.game.rule_set.presentation().title.get("en").unwrap_or_default();
        let mut text = self.rules_text.clone();
        if let Some(theme) = &self.theme_text {
            let folder = files.themes_folder();
            let (path, _) = add_once(files, folder, &format!("{title} look"), theme)?;
            let before = RuleKeys::of(&self.game.rule_set);
            let mut after = before.clone();
            after.set("theme", stem(&path));
            text = after.write_into(&text, &Table::new(), &before.0);
        }
        add_once(files, files.rules_folder(), title, &text)
    }
}

fn add_once(
    files: &Files,
    folder: PathBuf,
    title: &str,
    text: &str,
) -> Result<(PathBuf, bool), FileError> {
    for path in files.list(&folder, "toml", &mut Vec::new()) {
        if files.holds(&path, text.as_bytes()) {
            return Ok((path, false));
        }
    }
    files.add(&free_path(files, &folder, title), text)
}

fn read_rules(text: &str) -> Result<RuleSet, Refusal> {
    let mut names_a_file = false;
    let loaded = RuleSet::load_translated(NAME, Source::new(NAME, text), |_| {
        names_a_file = true;
        Err(Words::default())
    });
    if names_a_file {
        return Err(Refusal::NamesAFile("extends"));
    }
    let rule_set = loaded?;
    let keys = RuleKeys::of(&rule_set);
    let mut options = keys.options().iter();
    if keys.get("theme").is_some_and(is_a_theme_file) || options.any(chooses_a_theme_file) {
        return Err(Refusal::NamesAFile("theme"));
    }
    Ok(rule_set)
}

fn read_theme(files: &Files, text: &str) -> Result<Theme, Refusal> {
    let source = Source::new(NAME, text);
    if let Some(key) = portable::key_that_names_a_file(&source)? {
        return Err(Refusal::NamesAFile(key));
    }
    Ok(Theme::standing_alone(files, source)?)
}

fn is_a_theme_file(name: &Value) -> bool {
    !name.as_str().is_some_and(is_reserved_theme)
}

fn chooses_a_theme_file(option: &Value) -> bool {
    let mut choices = option.get("choices").and_then(Value::as_array).into_iter().flatten();
    key_chosen_by(option) == Some("theme") && choices.any(is_a_theme_file)
}
