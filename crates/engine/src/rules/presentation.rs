//! The part of a rule file that never changes a game's outcome: its words, look, keys and dialogs.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, printable, unknown};
use serde::Deserialize;

use super::Rules;
use super::Written;
use super::spec::RuleSpec;
use crate::{Button, Key};

/// How a front end should offer a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    /// Its name for players.
    pub title: Caption,
    /// One line about it.
    pub summary: Caption,
    /// A paragraph on how it is played.
    pub help: Caption,
    /// Where the home screen lists it, if it is built in.
    pub section: Option<Section>,
    /// The letter of the piece that stands for it on a card, in place of a picture of its field.
    pub emblem: Option<char>,
    /// The name or file name of its theme.
    pub theme: Option<String>,
    /// Its dialogs.
    pub flow: Flow,
    /// Rule sets of one family share the player's own keys. When absent, it is a family by itself.
    pub family: Option<String>,
    /// Its keys, by player and then in the order of [`Button::ALL`].
    pub bindings: Vec<Binding>,
    /// Keys that pause and resume, besides the front end's own.
    pub pause_keys: Vec<Key>,
}

/// What one key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// The key.
    pub key: Key,
    /// Whose it is, from 0.
    pub player: usize,
    /// The button that it works.
    pub button: Button,
}

/// Words in one or more languages: `"Dots"`, or `{ en = "Dots", zh-CN = "点点" }`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Written")]
pub struct Caption(BTreeMap<String, String>);

impl Caption {
    /// The words for a language tag, or else in English, or else in any language.
    /// Control characters are spelt out.
    pub fn get(&self, language: &str) -> Option<&str> {
        let words = |tag: &str| self.0.get(&tag.to_ascii_lowercase());
        words(language).or(words("en")).or(self.0.values().next()).map(String::as_str)
    }
}

impl TryFrom<Written> for Caption {
    type Error = &'static str;

    fn try_from(Written(value): Written) -> Result<Self, Self::Error> {
        let table = match value {
            toml::Value::Table(table) => table,
            words => [("en".to_owned(), words)].into_iter().collect(),
        };
        let entry = |(tag, words): (&String, &toml::Value)| {
            Some((tag.to_ascii_lowercase(), printable(words.as_str()?)))
        };
        let entries: Option<_> = table.iter().map(entry).collect();
        entries.map(Self).ok_or("expected text in quotes, or { en = \"…\", zh-CN = \"…\" }")
    }
}

/// A row of the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Section {
    /// Games on the modern rules.
    Modern,
    /// Older games, each with a look of its own.
    Classics,
    /// The rest of the games for one.
    More,
    /// Games that are listed only with those for two.
    TwoPlayers,
}

/// What happens around the play itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Flow {
    /// How a game begins.
    pub start: Start,
    /// What a pause looks like.
    pub pause: PauseScreen,
    /// What Esc does in play.
    pub escape: EscapeKey,
    /// What follows the end of a game.
    pub end: EndScreen,
    /// How the retry key works in play.
    pub retry: RetryKey,
    /// Where the seed comes from, unless the player chooses one.
    pub seed: Seeding,
}

/// How the retry key works in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RetryKey {
    /// It must be held, so that a slip does not throw a long game away.
    #[default]
    Hold,
    /// At once.
    Tap,
}

/// Where a game's seed comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Seeding {
    /// A new one for each game.
    #[default]
    Fresh,
    /// The date in UTC, as the number YYYYMMDD.
    Daily,
}

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// With no wait.
    #[default]
    AtOnce,
    /// After 3, 2, 1. It also resumes after a short count.
    Countdown,
    /// Showing the first piece until a key is pressed.
    AnyKey,
}

/// What a pause looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PauseScreen {
    /// A menu over the field.
    #[default]
    Menu,
    /// The field, standing still.
    Still,
}

/// What Esc does in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EscapeKey {
    /// Pauses.
    #[default]
    Pause,
    /// Asks whether to quit.
    Ask,
    /// Ends the game and leaves it.
    Quit,
    /// Ends the game and shows its end screen.
    End,
}

/// What follows the end of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EndScreen {
    /// The results screen.
    #[default]
    Results,
    /// An offer of another game, which names the winner if there were two players.
    PlayAgain,
    /// The final score, until a key is pressed.
    FinalScore,
    /// The loss; then the best three scores, if this is one of them; then another game.
    BestThree,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct About {
    title: Caption,
    summary: Caption,
    help: Caption,
    section: Option<Section>,
    emblem: Option<char>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Keys {
    family: Option<String>,
    pause: Vec<Key>,
    player1: BTreeMap<String, Vec<Key>>,
    player2: BTreeMap<String, Vec<Key>>,
}

pub(super) fn check(spec: RuleSpec, rules: &Rules) -> Result<Presentation, Problem> {
    let mut taken: BTreeMap<Key, String> =
        Key::RESERVED.iter().map(|&key| (key, "the menus".into())).collect();
    let mut claim = |setting: &str, key: Key| match taken.insert(key, setting.to_owned()) {
        None => Ok(()),
        Some(other) => {
            let cause = format!("the key {key} already has another job, in {other}");
            Err(Problem::new(setting, cause).involving(&[&other]))
        }
    };
    spec.keys.pause.iter().try_for_each(|&key| claim("keys.pause", key))?;
    let names = || Button::ALL.iter().map(|button| button.name());
    let mut bindings = Vec::new();
    let layouts = [&spec.keys.player1, &spec.keys.player2];
    for (player, layout) in layouts.into_iter().enumerate().take(rules.players()) {
        let setting = |button: &str| format!("keys.player{}.{button}", player + 1);
        if let Some(name) = layout.keys().find(|name| names().all(|known| known != *name)) {
            return Err(Problem::new(setting(name), unknown("button", name, names())));
        }
        for &button in Button::ALL.iter().filter(|&&button| rules.has(button)) {
            let setting = setting(button.name());
            let Some(keys) = layout.get(button.name()).filter(|keys| !keys.is_empty()) else {
                let problem = Problem::new(setting, "this button is in use, but has no key");
                return Err(problem.involving(&["controls.buttons", "players"]));
            };
            for &key in keys {
                claim(&setting, key)?;
                bindings.push(Binding { key, player, button });
            }
        }
    }
    let About { title, summary, help, section, emblem } = spec.about;
    let (theme, flow, pause_keys) = (spec.theme, spec.flow, spec.keys.pause);
    let family = spec.keys.family;
    Ok(Presentation {
        title,
        summary,
        help,
        section,
        emblem,
        theme,
        flow,
        family,
        bindings,
        pause_keys,
    })
}
