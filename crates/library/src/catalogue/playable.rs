//! A game that is ready to start.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use fangkuai_engine::{Button, FileError, RuleSet};

use super::variants::title;
use crate::files::Files;
use crate::lookup::search_path;
use crate::seat::{Seat, Seats};
use crate::settings::{Language, Settings};
use crate::theme::{self, Theme};

/// A rule set with its theme: all that it takes to start a game.
#[derive(Clone, Debug)]
pub struct Playable {
    pub rule_set: RuleSet,
    pub theme: Rc<Theme>,
    /// Absent for one that is built in.
    pub path: Option<PathBuf>,
    pub seats: Seats,
    /// The rule set whose keys it is played with, if not its own.
    pub keys: Option<RuleSet>,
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

    pub fn plain(rule_set: &RuleSet) -> Self {
        Self::for_people(rule_set.clone(), Theme::plain(), None)
    }

    /// The rules of a record, in their theme, or in the plain one with the reason why.
    pub fn recorded(files: &Files, rule_set: &RuleSet) -> (Self, Option<FileError>) {
        Self::new(files, rule_set.clone(), None)
            .map_or_else(|error| (Self::plain(rule_set), Some(error)), |game| (game, None))
    }

    /// The same look and file, with other rules.
    pub fn with(&self, rule_set: RuleSet) -> Self {
        Self { rule_set, ..self.clone() }
    }

    /// Someone who plays against the computer has the whole keyboard, and gets the keys of a game
    /// for one with the same buttons.
    pub fn seated(self, seats: Seats) -> Self {
        let buttons = |rule_set: &RuleSet| {
            Vec::from_iter(Button::ALL.iter().map(|&button| rule_set.rules().has(button)))
        };
        let is_alike = |other: &RuleSet| {
            other.rules().players() == 1 && buttons(other) == buttons(&self.rule_set)
        };
        let players = self.rule_set.rules().players();
        let is_alone = players > 1 && seats.people(players).count() == 1;
        let keys = is_alone
            .then(|| RuleSet::built_in_names().filter_map(RuleSet::built_in).find(is_alike))
            .flatten();
        Self { seats, keys, ..self }
    }

    /// For one player to study, in the plain look, whose marks can be seen.
    pub fn for_study(&self) -> Self {
        let alone = self.clone().seated(Seats::new([Seat::Person, Seat::ExternalBot]));
        let rule_set = self.rule_set.for_one().unwrap_or(alone.rule_set);
        Self { keys: alone.keys, ..Self::plain(&rule_set) }
    }

    pub fn keyed(&self) -> &RuleSet {
        self.keys.as_ref().unwrap_or(&self.rule_set)
    }

    pub fn has_bot(&self) -> bool {
        self.seats.has_bot()
    }

    /// Whether a person plays it against the computer.
    pub fn is_challenge(&self) -> bool {
        self.has_bot() && !self.is_watched()
    }

    /// Whether nobody plays it but the computer.
    pub fn is_watched(&self) -> bool {
        self.seats.people(self.rule_set.rules().players()).next().is_none()
    }

    /// The same file with other choices, in the theme that those name.
    pub fn with_variant(&self, files: &Files, variant: RuleSet) -> Result<Self, FileError> {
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
    pub fn as_chosen(&self, files: &Files, settings: &Settings) -> Self {
        let mut game = self.clone();
        for (option, choice) in settings.chosen_options(self.rule_set.name()) {
            game = game.choose(files, option, &choice).unwrap_or(game);
        }
        game
    }

    pub fn title(&self, language: Language) -> String {
        title(&self.rule_set, language)
    }
}
