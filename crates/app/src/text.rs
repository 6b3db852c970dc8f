//! Every word that the screens show, in each language.

use std::str::FromStr;
use std::time::Duration;

use fangkuai_datafile::{printable, unknown};
use fangkuai_engine::{Button, Caption, Key, Rules};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The nearest language to a system locale such as `zh_TW.UTF-8`.
    pub fn for_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    /// Its Fluent file.
    pub fn messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../locales/en.ftl"),
            Self::Chinese => include_str!("../locales/zh-CN.ftl"),
        }
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let named = |language: &Self| language.tag().eq_ignore_ascii_case(&tag.replace('_', "-"));
        let found = Self::ALL.into_iter().find(named);
        found.ok_or_else(|| unknown("language", tag, Self::ALL.map(Self::tag)))
    }
}

pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.tag().parse().into_iter().collect());
        // Both languages run left to right, and the fonts have no glyphs for isolation marks.
        bundle.set_use_isolating(false);
        let messages = FluentResource::try_new(language.messages().to_owned());
        bundle.add_resource_overriding(messages.expect("the built-in messages are valid"));
        Self { language, bundle }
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
        let mut args = FluentArgs::new();
        args.set("count", count);
        args.set("n", grouped(count));
        self.format(id, Some(&args))
    }

    /// "Player 1" for player 0.
    pub fn player(&self, player: usize) -> String {
        self.count("player", player as u64 + 1)
    }

    pub fn caption<'a>(&self, caption: &'a Caption) -> Option<&'a str> {
        caption.get(self.language.tag())
    }

    /// What a button does. A turn has a direction only where there are two.
    pub fn button(&self, button: Button, rules: &Rules) -> String {
        let is_one_of_two = button == Button::Rotate && rules.has(Button::RotateBack);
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
