//! What the player has set. `settings.toml`, beside this file, explains each key.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use fangkuai_datafile::{Problem, in_range, words};
use fangkuai_engine::{Button, Handling, Key};
use serde::{Deserialize, Serialize};

use super::language::LanguageChoice;
use super::name::{LONGEST_NAME, cut_name};
use super::pad_button::PadButton;
use crate::figure::Figure;
use crate::seat::STRONGEST_COMPUTER;

/// All of the settings, laid out as their file is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub language: LanguageChoice,
    /// Whether to say what a terminal without key releases changes.
    pub explain_taps: bool,
    /// Whether the settings show handling in frames, and not in milliseconds.
    pub times_in_frames: bool,
    /// The player's name in TETR.IO's replays. It is absent until they have been asked, and empty if
    /// they had none of the names that they were shown.
    pub tetrio_name: Option<String>,
    pub sound: SoundSettings,
    pub look: Look,
    pub player1: PlayerSettings,
    pub player2: PlayerSettings,
    pub opponent: Opponent,
    pub rooms: RoomSettings,
    pub pads: PadSettings,
    /// The keys that the player has changed, by rule family.
    pub keys: BTreeMap<String, Layout>,
    /// The choices that the player last made, by rule set and then by option.
    pub options: BTreeMap<String, BTreeMap<String, toml::Value>>,
    pub window: WindowSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: LanguageChoice(None),
            explain_taps: true,
            times_in_frames: false,
            tetrio_name: None,
            sound: SoundSettings::default(),
            look: Look::default(),
            player1: PlayerSettings::default(),
            player2: PlayerSettings::default(),
            opponent: Opponent::default(),
            rooms: RoomSettings::default(),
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

    /// The handling of each player.
    pub fn handling(&self) -> [Handling; 2] {
        self.players().map(|player| player.handling)
    }

    /// The settings of a player, counted from 0.
    pub fn player_mut(&mut self, player: usize) -> &mut PlayerSettings {
        if player == 0 { &mut self.player1 } else { &mut self.player2 }
    }

    /// The names of so many players, for a record. The list is empty if nobody has given one.
    pub fn names(&self, players: usize) -> Vec<String> {
        let mut names = Vec::new();
        for player in self.players().into_iter().take(players) {
            names.push(player.name.clone());
        }
        if names.iter().all(String::is_empty) {
            return Vec::new();
        }
        names
    }

    /// The name that a solo game's options are kept under when two people play it.
    pub fn options_name_for_two(game: &str) -> String {
        format!("{game}/two")
    }

    /// The options that the player last chose for a rule set, each with its choice.
    pub fn chosen_options(&self, rule_set: &str) -> Vec<(&str, String)> {
        let Some(options) = self.options.get(rule_set) else { return Vec::new() };
        let mut chosen = Vec::new();
        for (option, value) in options {
            let choice = match value {
                toml::Value::String(text) => text.clone(),
                other => other.to_string(),
            };
            chosen.push((option.as_str(), choice));
        }
        chosen
    }

    /// Remembers a choice. One that is a number is kept as a number, so that the file reads as a
    /// player would write it.
    pub fn choose_option(&mut self, rule_set: &str, option: &str, choice: &str) {
        let value = match choice.parse::<i64>() {
            Ok(number) => number.into(),
            Err(_) => choice.into(),
        };
        self.options.entry(rule_set.to_owned()).or_default().insert(option.to_owned(), value);
    }

    /// Gives the first setting that is out of its limits.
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
        for (player, number) in self.players().into_iter().zip(1..) {
            if cut_name(&player.name) != player.name {
                let cause =
                    words!("has {LONGEST_NAME} characters at most", "最多 {LONGEST_NAME} 个字");
                return Err(Problem::new(format!("player{number}.name"), cause));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    pub muted: bool,
    /// The volume of the music, in percent.
    pub music: u16,
    /// The volume of the effects, in percent.
    pub effects: u16,
    /// How many frames of sound the device is given at a time.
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
    pub scenery: SceneryChoice,
    /// The strength of motion and flashes, in percent.
    pub effects: u16,
    pub reduced_motion: bool,
    pub ghost: bool,
    pub grid: bool,
    pub palette: Colours,
    pub patterns: bool,
    /// What stands in the theme's slots for figures, alone and in a match.
    pub figures: [Figure; 4],
    pub match_figures: [Figure; 3],
    pub uncapped_score: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            scenery: SceneryChoice::Auto,
            effects: 100,
            reduced_motion: false,
            ghost: true,
            grid: true,
            palette: Colours::Theme,
            patterns: false,
            figures: [Figure::Speed, Figure::Finesse, Figure::Lines, Figure::Time],
            match_figures: [Figure::Speed, Figure::AttackAMinute, Figure::AttackAPiece],
            uncapped_score: false,
        }
    }
}

/// Whether there is a landscape behind games and menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SceneryChoice {
    /// It has as much detail as the machine can draw in time.
    Auto,
    Full,
    Plain,
}

/// The pieces' colours: the theme's own, or a set for one kind of colour blindness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    Theme,
    RedGreen,
    BlueYellow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomSettings {
    /// Where to host, and the interface to look for rooms on. With none, every interface is used.
    pub listen: Option<SocketAddr>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayerSettings {
    /// The name is empty until the player gives one.
    pub name: String,
    pub handling: Handling,
    /// The last handling that was no preset, kept from when a preset was chosen in its place.
    pub own_handling: Option<Handling>,
    /// The gamepad's buttons, only where they differ from the usual ones.
    pub pad: BTreeMap<Button, Vec<PadButton>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PadSettings {
    /// How far a stick must be pushed, in percent of its travel.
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
    /// The level of the built-in bot.
    pub level: u8,
    /// Whether to play against `command` instead, where it can play.
    pub outside: bool,
    /// An external bot's program and its arguments.
    pub command: Vec<String>,
    /// The external bot's time for each piece.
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

/// The size of the window, in the system's logical pixels.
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
