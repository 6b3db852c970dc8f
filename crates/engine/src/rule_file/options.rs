//! Keys of a rule file that the player may choose a value for.

use fangkuai_datafile::{Document, Problem, in_range, printable, words};
use serde::Deserialize;
use toml::Value;

use crate::rule_file::caption::Caption;
use crate::rule_file::limits;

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
    /// The dotted key that a choice sets.
    pub(super) key: String,
    /// The values that can be chosen, each with its label.
    pub(super) choices: Vec<(Value, Caption)>,
    chosen: usize,
    /// Whether the first choice is the key's own value, which the file does not list.
    pub(super) has_unlisted_choice: bool,
}

impl RuleOption {
    /// The option's name on the command line and in the settings.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The key of the rule file that it sets, such as `goal.lines`.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The option's name for players.
    pub fn title(&self, language: &str) -> &str {
        self.title.get(language).unwrap_or(&self.name)
    }

    /// Each choice, as [`RuleSet::choose`](crate::RuleSet::choose) takes it.
    pub fn choices(&self) -> Vec<String> {
        self.choices.iter().map(|(value, _)| value_as_text(value)).collect()
    }

    /// Which of the choices is in force, from 0.
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The choice in force, for players: "40 lines".
    pub fn label(&self, language: &str) -> String {
        let (value, label) = &self.choices[self.chosen];
        let template = label.get(language).unwrap_or("{}");
        template.replace("{}", &value_as_text(value))
    }
}

/// Text is shown without its quotes.
fn value_as_text(value: &Value) -> String {
    match value.as_str() {
        Some(text) => printable(text),
        None => value.to_string(),
    }
}

pub(super) fn check(specs: &[OptionSpec], document: &Document) -> Result<Vec<RuleOption>, Problem> {
    let most_options = *limits::length("options").end();
    if specs.len() > most_options {
        let cause = words!("there can be {most_options} at most", "最多只能有 {most_options} 个");
        return Err(Problem::new("options", cause));
    }
    let mut options: Vec<RuleOption> = Vec::new();
    for (index, spec) in specs.iter().enumerate() {
        let is_word = spec.name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_taken = options.iter().any(|earlier| earlier.name == spec.name);
        if !is_word || is_taken {
            let cause = words!(
                "must be a word of its own, in ASCII",
                "只能用英文字母、数字和下划线，且不能与其他选项重名"
            );
            return Err(Problem::new(format!("options.{index}.name"), cause));
        }
        let choices_key = format!("options.{index}.choices");
        in_range(&choices_key, spec.choices.len(), limits::length(&choices_key))?;
        match document.get(&spec.key) {
            None | Some(Value::Table(_) | Value::Array(_)) => {
                let cause = words!(
                    "`{}` must be set to a number, text, true or false",
                    "`{}` 必须已设为数字、文字、true 或 false",
                    spec.key
                );
                return Err(Problem::new(format!("options.{index}.key"), cause));
            }
            Some(current) => options.push(option(spec, current)),
        }
    }
    Ok(options)
}

/// `current` is the value that the option's key has in the file.
fn option(spec: &OptionSpec, current: &Value) -> RuleOption {
    let listed_at = spec.choices.iter().position(|choice| choice == current);
    let mut choices = Vec::new();
    // Someone who edits the key need not know of its option, so their value becomes a choice.
    if listed_at.is_none() {
        choices.push((current.clone(), spec.label.clone()));
    }
    for (index, value) in spec.choices.iter().enumerate() {
        let label = spec.labels.get(index).unwrap_or(&spec.label);
        choices.push((value.clone(), label.clone()));
    }
    RuleOption {
        name: spec.name.clone(),
        title: spec.title.clone(),
        key: spec.key.clone(),
        choices,
        chosen: listed_at.unwrap_or(0),
        has_unlisted_choice: listed_at.is_none(),
    }
}
