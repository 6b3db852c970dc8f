//! Keys of a rule file that the player may choose a value for.

use fangkuai_datafile::{Document, Problem, in_range, printable};
use serde::Deserialize;
use toml::Value;

use crate::Caption;

const MOST_OPTIONS: usize = 8;
const MOST_CHOICES: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OptionSpec {
    name: String,
    key: String,
    choices: Vec<Value>,
    #[serde(default)]
    title: Caption,
    #[serde(default)]
    label: Caption,
    #[serde(default)]
    labels: Vec<Caption>,
}

/// Something to choose before a game, with [`RuleSet::choose`](crate::RuleSet::choose).
#[derive(Clone, Debug)]
pub struct RuleOption {
    name: String,
    title: Caption,
    pub(super) key: String,
    /// Each value with its label.
    pub(super) choices: Vec<(Value, Caption)>,
    chosen: usize,
    /// Whether the first choice is the key's own value, which the file does not list.
    pub(super) has_unlisted_choice: bool,
}

impl RuleOption {
    /// Its name on the command line and in the settings.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name for players.
    pub fn title(&self, language: &str) -> &str {
        self.title.get(language).unwrap_or(&self.name)
    }

    /// Each choice, as [`RuleSet::choose`](crate::RuleSet::choose) takes it.
    pub fn choices(&self) -> Vec<String> {
        self.choices.iter().map(|(value, _)| words(value)).collect()
    }

    /// Which of the choices is in force, from 0.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The choice in force, for players: "40 lines".
    pub fn label(&self, language: &str) -> String {
        let (value, label) = &self.choices[self.chosen];
        label.get(language).unwrap_or("{}").replace("{}", &words(value))
    }
}

fn words(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), printable)
}

pub(super) fn check(specs: &[OptionSpec], document: &Document) -> Result<Vec<RuleOption>, Problem> {
    if specs.len() > MOST_OPTIONS {
        return Err(Problem::new("options", format!("there can be {MOST_OPTIONS} at most")));
    }
    let option = |(index, spec): (usize, &OptionSpec)| {
        let key = |part| format!("options.{index}.{part}");
        let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if !spec.name.chars().all(is_word) || specs[..index].iter().any(|o| o.name == spec.name) {
            return Err(Problem::new(key("name"), "must be a word of its own, in ASCII"));
        }
        in_range(&key("choices"), spec.choices.len(), 1..=MOST_CHOICES)?;
        let current =
            document.get(&spec.key).filter(|value| !value.is_table() && !value.is_array());
        let cause = format!("`{}` must be set to a number, text, true or false", spec.key);
        let current = current.ok_or_else(|| Problem::new(key("key"), cause))?;
        let labels = spec.labels.iter().chain(std::iter::repeat(&spec.label)).cloned();
        let mut choices: Vec<_> = spec.choices.iter().cloned().zip(labels).collect();
        let listed_at = spec.choices.iter().position(|choice| choice == current);
        // Someone who edits the key need not know of its option.
        if listed_at.is_none() {
            choices.insert(0, (current.clone(), spec.label.clone()));
        }
        Ok(RuleOption {
            name: spec.name.clone(),
            title: spec.title.clone(),
            key: spec.key.clone(),
            choices,
            chosen: listed_at.unwrap_or(0),
            has_unlisted_choice: listed_at.is_none(),
        })
    };
    specs.iter().enumerate().map(option).collect()
}
