//! A game that is ready to start.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fangkuai_datafile::Problem;
use fangkuai_engine::{Button, FileError, RuleSet};

use super::variants::title;
use crate::files::access::Files;
use crate::lookup::search_path;
use crate::seat::{Seat, Seats};
use crate::settings::language::Language;
use crate::settings::values::Settings;
use crate::theme::built_in::DEFAULT_THEME;
use crate::theme::colour::Colour;
use crate::theme::definition::Theme;

/// A rule set with its theme: all that it takes to start a game.
#[derive(Clone, Debug)]
pub struct Playable {
    pub rule_set: RuleSet,
    pub theme: Rc<Theme>,
    /// The rule file. A built-in game has none, nor has one that was taken from a record.
    pub path: Option<PathBuf>,
    pub seats: Seats,
    /// The rule set whose keys the game is played with, where that is not `rule_set`.
    pub keys: Option<RuleSet>,
}

impl Playable {
    /// Finds the theme of a rule set, beside its file at `path` or in the folder of themes.
    pub(super) fn new(
        files: &Files,
        rule_set: RuleSet,
        path: Option<&Path>,
    ) -> Result<Self, FileError> {
        let folders = search_path(path, files.themes_folder());
        let theme = load_theme(files, &rule_set, path, &folders)?;
        Ok(Self::for_people(rule_set, theme, path))
    }

    /// No file of the player's can change how a built-in game looks.
    pub(crate) fn built_in(files: &Files, rule_set: RuleSet) -> Result<Self, FileError> {
        thread_local! {
            /// Most games share a theme, and reading it again for each would slow the launch.
            static THEMES: RefCell<HashMap<String, Rc<Theme>>> = RefCell::default();
        }
        THEMES.with_borrow_mut(|themes| {
            let name = theme_name(&rule_set).to_owned();
            if !themes.contains_key(&name) {
                themes.insert(name.clone(), load_theme(files, &rule_set, None, &[])?);
            }
            Ok(Self::for_people(rule_set, themes[&name].clone(), None))
        })
    }

    /// Rules in a theme that has come with them, and has no file.
    pub(crate) fn in_theme(rule_set: RuleSet, theme: Theme) -> Self {
        Self::for_people(rule_set, Rc::new(theme), None)
    }

    fn for_people(rule_set: RuleSet, mut theme: Rc<Theme>, path: Option<&Path>) -> Self {
        for (&letter, &[red, green, blue]) in &rule_set.presentation().colours {
            Rc::make_mut(&mut theme).palette.set(letter, Colour([red, green, blue, u8::MAX]));
        }
        Self {
            rule_set,
            theme,
            path: path.map(Path::to_owned),
            seats: Seats::default(),
            keys: None,
        }
    }

    /// A rule set in the default theme, whichever theme it names.
    pub fn plain(rule_set: &RuleSet) -> Self {
        thread_local! {
            /// Each board of a lesson wants it, and reading it takes longer than all else that they do.
            static PLAIN: Rc<Theme> = Rc::new(Theme::plain());
        }
        Self::for_people(rule_set.clone(), PLAIN.with(Rc::clone), None)
    }

    /// Rules that have come from a room. They can have a built-in theme, and never a file's.
    pub fn from_a_room(files: &Files, rule_set: &RuleSet) -> Self {
        let is_built_in = Theme::built_in_names().any(|name| name == theme_name(rule_set));
        let themed = is_built_in.then(|| Self::built_in(files, rule_set.clone()).ok()).flatten();
        // Each player has a whole keyboard.
        let keys = (rule_set.rules().players() > 1)
            .then(|| solo_game_with_same_buttons(rule_set).or(rule_set.for_one().ok()))
            .flatten();
        Self { keys, ..themed.unwrap_or_else(|| Self::plain(rule_set)) }
    }

    /// The rules of a record, in their theme, or in the plain one with the reason why.
    pub fn recorded(files: &Files, rule_set: &RuleSet) -> (Self, Option<FileError>) {
        match Self::new(files, rule_set.clone(), None) {
            Ok(game) => (game, None),
            Err(error) => (Self::plain(rule_set), Some(error)),
        }
    }

    /// The same look and file, with other rules.
    pub fn with(&self, rule_set: RuleSet) -> Self {
        Self { rule_set, ..self.clone() }
    }

    /// The game with these players. Someone who plays against the computer has the whole keyboard,
    /// and gets the keys of a game for one.
    pub fn seated(self, seats: Seats) -> Self {
        let players = self.rule_set.rules().players();
        let is_only_person = players > 1 && seats.people(players).count() == 1;
        let keys = if is_only_person { solo_game_with_same_buttons(&self.rule_set) } else { None };
        Self { seats, keys, ..self }
    }

    /// The game for one player to study. It is in the plain look, where the coach's marks show.
    pub fn for_study(&self) -> Self {
        // Someone who studies has the whole keyboard, just as against a bot.
        let against_bot = self.clone().seated(Seats::new([Seat::Person, Seat::ExternalBot]));
        let rule_set = self.rule_set.for_one().unwrap_or(against_bot.rule_set);
        // A game that is for study already has one player, and keeps the keys that it was given.
        let keys = against_bot.keys.or_else(|| self.keys.clone());
        Self { keys, ..Self::plain(&rule_set) }
    }

    /// The rule set whose keys the game is played with.
    pub fn keyed(&self) -> &RuleSet {
        self.keys.as_ref().unwrap_or(&self.rule_set)
    }

    pub fn has_bot(&self) -> bool {
        self.seats.has_bot()
    }

    /// Whether a person plays the game against the computer.
    pub fn is_challenge(&self) -> bool {
        self.has_bot() && !self.is_watched()
    }

    /// Whether nobody plays the game but the computer.
    pub fn is_watched(&self) -> bool {
        let players = self.rule_set.rules().players();
        self.seats.people(players).count() == 0
    }

    /// The same file with other choices, in the theme that those name.
    pub fn with_variant(&self, files: &Files, variant: RuleSet) -> Result<Self, FileError> {
        if variant.presentation().theme == self.rule_set.presentation().theme {
            return Ok(self.with(variant));
        }
        let Self { rule_set, theme, .. } = Self::new(files, variant, self.path.as_deref())?;
        Ok(Self { rule_set, theme, ..self.clone() })
    }

    /// The game with one option set to one of its choices.
    pub fn choose(&self, files: &Files, option: &str, choice: &str) -> Result<Self, FileError> {
        self.with_variant(files, self.rule_set.choose(option, choice)?)
    }

    /// The game with the options that the player last chose, as far as its file still has them.
    pub fn as_chosen(&self, files: &Files, settings: &Settings) -> Self {
        self.clone().with_options(files, settings.chosen_options(self.rule_set.name()))
    }

    /// The game with each of these options at its choice, as far as its file has them.
    pub fn with_options(mut self, files: &Files, options: Vec<(&str, String)>) -> Self {
        for (option, choice) in options {
            if let Ok(chosen) = self.choose(files, option, &choice) {
                self = chosen;
            }
        }
        self
    }

    /// What to call the game, without its options.
    pub fn title(&self, language: Language) -> String {
        title(&self.rule_set, language)
    }
}

fn theme_name(rule_set: &RuleSet) -> &str {
    rule_set.presentation().theme.as_deref().unwrap_or(DEFAULT_THEME)
}

/// Reads the theme of the rule file at `path`, from `folders` or built in.
fn load_theme(
    files: &Files,
    rule_set: &RuleSet,
    path: Option<&Path>,
    folders: &[PathBuf],
) -> Result<Rc<Theme>, FileError> {
    let missing = |cause| rule_set.locate(Problem::new("theme", cause));
    Ok(Rc::new(Theme::load(files, theme_name(rule_set), folders, path, missing)?))
}

/// The first built-in game for one player that has the buttons of a rule set.
fn solo_game_with_same_buttons(rule_set: &RuleSet) -> Option<RuleSet> {
    let mut built_in = RuleSet::built_in_names().filter_map(RuleSet::built_in);
    built_in.find(|other| other.rules().players() == 1 && have_same_buttons(other, rule_set))
}

fn have_same_buttons(one: &RuleSet, other: &RuleSet) -> bool {
    Button::ALL.iter().all(|&button| one.rules().has(button) == other.rules().has(button))
}
