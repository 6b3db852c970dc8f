//! What the player has set. `settings.toml`, beside this file, explains each key.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, in_range};
use fangkuai_engine::{Button, Handling, Key};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::language::Language;
use super::pad_button::PadButton;
use crate::seat::STRONGEST_COMPUTER;

const LONGEST_NAME: usize = 16;
/// One character can carry any number of marks, so a name's size has a limit too.
const MOST_BYTES_A_NAME: usize = 256;

/// As much of a name as is allowed. Characters count as they are seen, so a letter and its accent
/// are one, however a system has stored them.
pub fn cut_name(name: &str) -> &str {
    let end = name.grapheme_indices(true).nth(LONGEST_NAME).map_or(name.len(), |(at, _)| at);
    &name[..name.floor_char_boundary(end.min(MOST_BYTES_A_NAME))]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub language: LanguageChoice,
    /// Whether to say what a terminal without key releases changes.
    pub explain_taps: bool,
    pub sound: SoundSettings,
    pub look: Look,
    pub player1: PlayerSettings,
    pub player2: PlayerSettings,
    pub opponent: Opponent,
    pub pads: PadSettings,
    /// By rule family.
    pub keys: BTreeMap<String, Layout>,
    /// By rule set, and then by option.
    pub options: BTreeMap<String, BTreeMap<String, toml::Value>>,
    pub window: WindowSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: LanguageChoice(None),
            explain_taps: true,
            sound: SoundSettings::default(),
            look: Look::default(),
            player1: PlayerSettings::default(),
            player2: PlayerSettings::default(),
            opponent: Opponent::default(),
            pads: PadSettings::default(),
            keys: BTreeMap::new(),
            options: BTreeMap::new(),
            window: WindowSize::default(),
        }
    }
}

impl Settings {
    pub fn players(&self) -> [&PlayerSettings; 2] {
        [&self.player1, &self.player2]
    }

    pub fn handling(&self) -> [Handling; 2] {
        self.players().map(|own| own.handling)
    }

    pub fn player_mut(&mut self, player: usize) -> &mut PlayerSettings {
        if player == 0 { &mut self.player1 } else { &mut self.player2 }
    }

    /// Those of so many players, or none if nobody has given one.
    pub fn names(&self, players: usize) -> Vec<String> {
        let names = self.players().into_iter().take(players).map(|own| own.name.clone());
        Some(names.collect::<Vec<_>>()).filter(|all| !all.concat().is_empty()).unwrap_or_default()
    }

    /// The options that the player last chose for a rule set, each with its choice.
    pub fn chosen_options(&self, rule_set: &str) -> Vec<(&str, String)> {
        let mut chosen = Vec::new();
        for (option, value) in self.options.get(rule_set).into_iter().flatten() {
            let choice = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            chosen.push((option.as_str(), choice));
        }
        chosen
    }

    /// A choice that is a number is kept as one, so that the file reads as a player would write it.
    pub fn choose_option(&mut self, rule_set: &str, option: &str, choice: &str) {
        let value = match choice.parse::<i64>() {
            Ok(number) => number.into(),
            Err(_) => choice.into(),
        };
        self.options.entry(rule_set.to_owned()).or_default().insert(option.to_owned(), value);
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        for (key, value, range) in [
            ("sound.music", self.sound.music, 0..=100),
            ("sound.effects", self.sound.effects, 0..=100),
            ("sound.buffer", self.sound.buffer, 64..=8192),
            ("look.effects", self.look.effects, 0..=100),
            ("opponent.level", self.opponent.level.into(), 1..=STRONGEST_COMPUTER.into()),
            ("opponent.think_ms", self.opponent.think_ms, 1..=1000),
            ("pads.dead_zone", self.pads.dead_zone, 10..=90),
            ("window.width", self.window.width, 1..=16384),
            ("window.height", self.window.height, 1..=16384),
        ] {
            in_range(key, value, range)?;
        }
        match self.players().iter().position(|player| cut_name(&player.name) != player.name) {
            Some(player) => Err(Problem::new(
                format!("player{}.name", player + 1),
                format!("has {LONGEST_NAME} characters at most"),
            )),
            None => Ok(()),
        }
    }
}

/// Empty to follow the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct LanguageChoice(pub Option<Language>);

impl TryFrom<String> for LanguageChoice {
    type Error = String;

    fn try_from(tag: String) -> Result<Self, String> {
        (!tag.eq_ignore_ascii_case("auto")).then(|| tag.parse()).transpose().map(Self)
    }
}

impl From<LanguageChoice> for &str {
    fn from(choice: LanguageChoice) -> Self {
        choice.0.map_or("auto", Language::tag)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    pub muted: bool,
    /// Percent.
    pub music: u16,
    /// Percent.
    pub effects: u16,
    /// Frames a period.
    pub buffer: u16,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { muted: false, music: 60, effects: 80, buffer: 480 }
    }
}

/// What the player lays over every theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// Percent.
    pub effects: u16,
    pub reduced_motion: bool,
    pub ghost: bool,
    pub grid: bool,
    pub palette: Colours,
    pub patterns: bool,
}

impl Default for Look {
    fn default() -> Self {
        let palette = Colours::Theme;
        Self {
            effects: 100,
            reduced_motion: false,
            ghost: true,
            grid: true,
            palette,
            patterns: false,
        }
    }
}

/// The pieces' colours: the theme's own, or a set for one kind of colour blindness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    Theme,
    RedGreen,
    BlueYellow,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerSettings {
    /// Empty for none.
    pub name: String,
    pub handling: Handling,
    /// Only the buttons that differ from the usual.
    pub pad: BTreeMap<Button, Vec<PadButton>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PadSettings {
    /// Percent of a stick's travel.
    pub dead_zone: u16,
}

impl Default for PadSettings {
    fn default() -> Self {
        Self { dead_zone: 50 }
    }
}

/// Whom one person plays against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Opponent {
    pub level: u8,
    /// Whether to play against `command` instead, where it can play.
    pub outside: bool,
    /// A program and its arguments.
    pub command: Vec<String>,
    pub think_ms: u16,
}

impl Default for Opponent {
    fn default() -> Self {
        Self { level: 1, outside: false, command: Vec::new(), think_ms: 100 }
    }
}

/// The keys that differ from a rule file's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layout {
    pub pause: Option<Vec<Key>>,
    pub retry: Option<Vec<Key>>,
    pub mute: Option<Vec<Key>>,
    pub player1: BTreeMap<Button, Vec<Key>>,
    pub player2: BTreeMap<Button, Vec<Key>>,
}

/// In the system's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
