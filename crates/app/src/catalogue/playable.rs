//! A game that is ready to start.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use fangkuai_engine::{Button, FileError, RuleSet};

use super::lookup::search_path;
use super::title;
use crate::theme::{self, Theme};
use crate::{Files, Language, Seat, Settings};

/// A rule set with its theme: all that it takes to start a game.
#[derive(Clone, Debug)]
pub struct Playable {
    pub rule_set: RuleSet,
    pub theme: Rc<Theme>,
    /// Absent for one that is built in.
    pub path: Option<PathBuf>,
    pub seats: [Seat; 2],
    /// The rule set whose keys it is played with, if not its own.
    pub(crate) keys: Option<RuleSet>,
}

impl Playable {
    pub(super) fn new(
        files: &Files,
        rule_set: RuleSet,
        path: Option<&Path>,
    ) -> Result<Self, FileError> {
        Self::dressed(files, rule_set, path, &search_path(path, files.themes_folder()))
    }

    /// No file of the player's can change how a built-in game looks.
    pub(super) fn built_in(files: &Files, rule_set: RuleSet) -> Result<Self, FileError> {
        Self::dressed(files, rule_set, None, &[])
    }

    fn dressed(
        files: &Files,
        rule_set: RuleSet,
        path: Option<&Path>,
        folders: &[PathBuf],
    ) -> Result<Self, FileError> {
        let name = rule_set.presentation().theme.as_deref().unwrap_or(theme::DEFAULT);
        let theme =
            Theme::load(files, name, folders, path, |cause| rule_set.error_at("theme", cause))?;
        Ok(Self::for_people(rule_set, theme, path))
    }

    fn for_people(rule_set: RuleSet, theme: Theme, path: Option<&Path>) -> Self {
        Self {
            rule_set,
            theme: theme.into(),
            path: path.map(Path::to_owned),
            seats: Default::default(),
            keys: None,
        }
    }

    pub(crate) fn plain(rule_set: &RuleSet) -> Self {
        Self::for_people(rule_set.clone(), Theme::plain(), None)
    }

    /// The rules of a record, in their theme, or in the plain one with the reason why.
    pub(crate) fn recorded(files: &Files, rule_set: &RuleSet) -> (Self, Option<FileError>) {
        Self::new(files, rule_set.clone(), None)
            .map_or_else(|error| (Self::plain(rule_set), Some(error)), |game| (game, None))
    }

    /// The same look and file, with other rules.
    pub fn with(&self, rule_set: RuleSet) -> Self {
        Self { rule_set, ..self.clone() }
    }

    /// Someone who plays against the computer has the whole keyboard, and gets the keys of a game
    /// for one with the same buttons.
    pub fn seated(self, seats: [Seat; 2]) -> Self {
        let buttons = |rule_set: &RuleSet| {
            Vec::from_iter(Button::ALL.iter().map(|&button| rule_set.rules().has(button)))
        };
        let is_alike = |other: &RuleSet| {
            other.rules().players() == 1 && buttons(other) == buttons(&self.rule_set)
        };
        let is_alone = self.rule_set.rules().players() == 2
            && seats[0] == Seat::Person
            && seats[1] != Seat::Person;
        let keys = is_alone
            .then(|| RuleSet::built_in_names().filter_map(RuleSet::built_in).find(is_alike))
            .flatten();
        Self { seats, keys, ..self }
    }

    /// For one player to study, in the plain look, whose marks can be seen.
    pub(crate) fn for_study(&self) -> Self {
        let alone = self.clone().seated([Seat::Person, Seat::Outsider]);
        let rule_set = self.rule_set.for_one().unwrap_or(alone.rule_set);
        Self { keys: alone.keys, ..Self::plain(&rule_set) }
    }

    pub(crate) fn keyed(&self) -> &RuleSet {
        self.keys.as_ref().unwrap_or(&self.rule_set)
    }

    pub(crate) fn has_bot(&self) -> bool {
        self.seats != [Seat::Person; 2]
    }

    /// Whether a person plays it against the computer.
    pub fn is_challenge(&self) -> bool {
        self.has_bot() && !self.is_watched()
    }

    /// Whether nobody plays it but the computer.
    pub(crate) fn is_watched(&self) -> bool {
        self.seats[0] != Seat::Person
    }

    /// The same file with other choices, in the theme that those name.
    pub(crate) fn with_variant(&self, files: &Files, variant: RuleSet) -> Result<Self, FileError> {
        if variant.presentation().theme == self.rule_set.presentation().theme {
            return Ok(self.with(variant));
        }
        let Self { rule_set, theme, .. } = Self::new(files, variant, self.path.as_deref())?;
        Ok(Self { rule_set, theme, ..self.clone() })
    }

    pub fn choose(&self, files: &Files, option: &str, choice: &str) -> Result<Self, FileError> {
        self.with_variant(files, self.rule_set.choose(option, choice)?)
    }

    /// With the options that the player last chose, as far as the file still has them.
    pub(crate) fn as_chosen(&self, files: &Files, settings: &Settings) -> Self {
        let mut game = self.clone();
        for (option, value) in settings.options.get(self.rule_set.name()).into_iter().flatten() {
            let choice = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            game = game.choose(files, option, &choice).unwrap_or(game);
        }
        game
    }

    pub fn title(&self, language: Language) -> String {
        title(&self.rule_set, language)
    }
}
