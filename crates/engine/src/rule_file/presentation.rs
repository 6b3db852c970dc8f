//! The part of a rule file that never changes a game's outcome: its words, look, keys and dialogs.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, Words, phrase, unknown, words};
use serde::Deserialize;

use crate::input::Button;
use crate::rule_file::caption::Caption;
use crate::rule_file::flow::Flow;
use crate::rule_file::key::Key;
use crate::rules::Rules;

/// How a front end should offer a rule set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Presentation {
    /// The game's name for players.
    pub title: Caption,
    /// One line about the game.
    pub summary: Caption,
    /// A paragraph on how the game is played.
    pub help: Caption,
    /// Where the home screen lists the game, if it is built in.
    pub section: Option<Section>,
    /// The letter of the piece that stands for the game on a card, in place of its field.
    pub emblem: Option<char>,
    /// The name or file name of the game's theme.
    pub theme: Option<String>,
    /// The red, green and blue of each piece that has a colour of its own, whatever the theme.
    pub colours: BTreeMap<char, [u8; 3]>,
    /// The game's dialogs.
    pub flow: Flow,
    /// Rule sets of one family share the player's own keys. When absent, it is a family by itself.
    pub family: Option<String>,
    /// The game's keys, by player and then in the order of [`Button::ALL`].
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
    /// The player whose key it is, from 0.
    pub player: usize,
    /// The button that the key works.
    pub button: Button,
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct AboutSpec {
    title: Caption,
    summary: Caption,
    help: Caption,
    section: Option<Section>,
    emblem: Option<char>,
    /// Whoever reads it plays it through, and so it needs no check here.
    #[serde(rename = "solution")]
    _solution: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct KeysSpec {
    family: Option<String>,
    pause: Vec<Key>,
    player1: KeyLayout,
    player2: KeyLayout,
}

/// One player's keys, by the name of the button that they work.
type KeyLayout = BTreeMap<String, Vec<Key>>;

pub(super) fn check(
    about: AboutSpec,
    theme: Option<String>,
    colours: BTreeMap<char, [u8; 3]>,
    flow: Flow,
    keys: KeysSpec,
    rules: &Rules,
) -> Result<Presentation, Problem> {
    let bindings = bindings(&keys, rules)?;
    Ok(Presentation {
        title: about.title,
        summary: about.summary,
        help: about.help,
        section: about.section,
        emblem: about.emblem,
        theme,
        colours,
        flow,
        family: keys.family,
        bindings,
        pause_keys: keys.pause,
    })
}

/// Every button in use needs a key, and no key may have two jobs. The keys of a button or a player
/// that the rules lack are ignored, so that a variant can inherit them.
fn bindings(keys: &KeysSpec, rules: &Rules) -> Result<Vec<Binding>, Problem> {
    let mut jobs = KeyJobs::new();
    for &key in &keys.pause {
        jobs.give(key, "keys.pause")?;
    }
    let mut bindings = Vec::new();
    for player in 0..rules.players() {
        let layout = if player == 0 { &keys.player1 } else { &keys.player2 };
        let table = format!("keys.player{}", player + 1);
        check_button_names(&table, layout)?;
        for button in rules.controls.buttons.iter() {
            let setting = format!("{table}.{}", button.name());
            let button_keys = layout.get(button.name()).map(Vec::as_slice).unwrap_or_default();
            if button_keys.is_empty() {
                let problem = Problem::new(
                    setting,
                    words!(
                        "this button is in use, but has no key",
                        "游戏用到了这个动作，但它没有按键"
                    ),
                );
                return Err(problem.involving(&["controls.buttons", "players"]));
            }
            for &key in button_keys {
                jobs.give(key, &setting)?;
                bindings.push(Binding { key, player, button });
            }
        }
    }
    Ok(bindings)
}

fn check_button_names(table: &str, layout: &KeyLayout) -> Result<(), Problem> {
    let known: Vec<&str> = Button::ALL.iter().map(|button| button.name()).collect();
    for name in layout.keys() {
        if !known.contains(&name.as_str()) {
            return Err(Problem::new(
                format!("{table}.{name}"),
                unknown(phrase("button", "动作"), name, known),
            ));
        }
    }
    Ok(())
}

/// The keys that have a job so far, each with the setting that gave it.
struct KeyJobs(BTreeMap<Key, Words>);

impl KeyJobs {
    fn new() -> Self {
        Self(Key::RESERVED.iter().map(|&key| (key, words!("the menus", "菜单"))).collect())
    }

    fn give(&mut self, key: Key, setting: &str) -> Result<(), Problem> {
        let Some(other) = self.0.insert(key, Words::untranslated(setting)) else { return Ok(()) };
        let cause = words!(
            "the key {key} already has another job, in {other}",
            "按键 {key} 已另有用途：{other}";
            other
        );
        Err(Problem::new(setting, cause).involving(&[&other.english]))
    }
}
