//! Every word that the screens show, in each language.

use std::time::Duration;

use fangkuai_datafile::{error_words, printable};
use fangkuai_engine::{Button, Caption, FileError, Key, Rules};
use fangkuai_library::settings::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::device::Device;

/// A language's Fluent file.
pub fn messages(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../locales/en.ftl"),
        Language::Chinese => include_str!("../locales/zh-CN.ftl"),
    }
}

pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// What the player used last, whose keys or buttons the hints should name.
    pub(crate) device: Device,
}

impl Text {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // Both languages run left to right, and the fonts have no glyphs for isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(messages(language).to_owned());
        let messages = messages.expect("the built-in messages are valid");
        bundle.add_resource(messages).expect("no two built-in messages have one id");
        Self { language, bundle, device: Device::Keys }
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        *self = Self { device: self.device, ..Self::new(language) };
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, id: &str) -> String {
        self.format(id, None)
    }

    /// A message with its blanks filled in.
    pub fn fill(&self, id: &str, blanks: &[(&str, &str)]) -> String {
        let args = blanks.iter().map(|&(name, words)| (name, printable(words))).collect();
        self.format(id, Some(&args))
    }

    /// A message about a number, which is `$count` for choosing a plural and `$n` for showing.
    pub fn count(&self, id: &str, count: u64) -> String {
        self.count_with(id, count, &[])
    }

    pub(crate) fn count_with(&self, id: &str, count: u64, blanks: &[(&str, &str)]) -> String {
        let mut args: FluentArgs =
            blanks.iter().map(|&(name, words)| (name, printable(words))).collect();
        args.set("count", count);
        args.set("n", grouped(count));
        self.format(id, Some(&args))
    }

    /// A message that says how to do something, and can choose its words by `$device`.
    pub(crate) fn for_device(&self, id: &str) -> String {
        let device = match self.device {
            Device::Keys => "keys",
            Device::Pad => "pad",
            Device::Touch => "touch",
        };
        self.fill(id, &[("device", device)])
    }

    /// "Player 1" for player 0.
    pub fn player(&self, player: usize) -> String {
        self.count("player", player as u64 + 1)
    }

    /// A player's own name, if they gave one.
    pub fn name(&self, names: &[String], player: usize) -> String {
        given_name(names, player).unwrap_or_else(|| self.player(player))
    }

    /// A rule file's words in this language, if it has any.
    pub fn caption<'a>(&self, caption: &'a Caption) -> Option<&'a str> {
        caption.get(self.language.tag())
    }

    /// What is wrong with a file, and where, in this language.
    pub fn error(&self, error: &FileError) -> String {
        error_words(error).get(self.language.tag()).to_owned()
    }

    /// What a button does. A turn has a direction only where there are two.
    pub fn button(&self, button: Button, rules: &Rules) -> String {
        self.button_of(button, rules.has(Button::RotateBack))
    }

    pub(crate) fn button_of(&self, button: Button, turns_both_ways: bool) -> String {
        let is_one_of_two = button == Button::Rotate && turns_both_ways;
        self.get(&format!("button-{}", if is_one_of_two { "rotate_on" } else { button.name() }))
    }

    /// What a key cap shows.
    pub fn key(&self, key: Key) -> String {
        match key {
            Key::Left => "←".into(),
            Key::Right => "→".into(),
            Key::Up => "↑".into(),
            Key::Down => "↓".into(),
            Key::Space => self.get("key-space"),
            other => other.to_string(),
        }
    }

    /// `1.212 s`, with so many decimals.
    pub(crate) fn seconds(&self, millis: u64, decimals: usize) -> String {
        self.fill("seconds", &[("n", &format!("{:.decimals$}", millis as f64 / 1000.0))])
    }

    fn format(&self, id: &str, args: Option<&FluentArgs<'_>>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let words = pattern.map(|pattern| self.bundle.format_pattern(pattern, args, &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        words.map_or_else(|| id.to_owned(), String::from)
    }
}

/// `184,200`.
pub fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `2:05` or `1:02:05`, with so many decimals of a second, up to three.
pub fn clock_time(time: Duration, decimals: usize) -> String {
    let seconds = time.as_secs();
    let whole = match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    };
    let fraction = format!(".{:03}", time.subsec_millis());
    if decimals == 0 { whole } else { whole + &fraction[..=decimals.min(3)] }
}

/// When a game was played, as a list of games shows it.
pub(crate) fn date_and_time(time: Timestamp, zone: &TimeZone) -> String {
    time.to_zoned(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// So many of something a second. The first moments would otherwise show absurd rates.
pub(crate) fn rate(count: u64, time: Duration) -> f64 {
    count as f64 / time.as_secs_f64().max(1.0)
}

/// Rounded down, so that only a flawless game shows 100%.
pub(crate) fn percent(part: u64, whole: u64) -> String {
    (part * 100).checked_div(whole).map_or("–".into(), |share| format!("{share}%"))
}

/// A player's name from a list that may be short, or have blanks.
pub(crate) fn given_name(names: &[String], player: usize) -> Option<String> {
    names.get(player).filter(|name| !name.trim().is_empty()).map(|name| printable(name))
}
