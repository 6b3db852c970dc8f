//! Every key of a game, with those that its file inherits.

use fangkuai_datafile::dotted;
use fangkuai_engine::staging::NOT_INHERITED;
use fangkuai_engine::{RuleSet, keys};
use toml::{Table, Value};

use crate::rewrite::{Change, bare_file, rewrite};

/// The keys need not make a valid game, so any may be missing or of the wrong type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleKeys(pub(crate) Table);

impl RuleKeys {
    pub fn of(rule_set: &RuleSet) -> Self {
        Self(rule_set.keys().clone())
    }

    /// Those of a built-in game. A name that is not built in has none.
    pub fn built_in(name: &str) -> Self {
        RuleSet::built_in(name).map(|rule_set| Self::of(&rule_set)).unwrap_or_default()
    }

    /// The value that is written for a dotted key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        dotted::get(&self.0, key)
    }

    /// The value that is written for a dotted key, or else its default.
    pub fn in_force(&self, key: &str) -> Option<Value> {
        self.get(key).cloned().or_else(|| keys::find(key)?.default_value())
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn number(&self, key: &str) -> Option<i64> {
        self.in_force(key)?.as_integer()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.in_force(key) == Some(Value::Boolean(true))
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    /// The names of the keys in a table.
    pub fn names_in(&self, table: &str) -> Vec<String> {
        let table = self.get(table).and_then(Value::as_table);
        table.map(|table| table.keys().cloned().collect()).unwrap_or_default()
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        dotted::set(&mut self.0, &Vec::from_iter(key.split('.')), value.into());
    }

    pub fn remove(&mut self, key: &str) {
        dotted::remove(&mut self.0, &Vec::from_iter(key.split('.')));
    }

    /// Sets a key, or with no value removes it.
    pub fn put(&mut self, key: &str, value: Option<Value>) {
        match value {
            Some(value) => self.set(key, value),
            None => self.remove(key),
        }
    }

    /// Makes a key as it is among `other` keys, where it may be missing.
    pub fn copy(&mut self, key: &str, other: &Self) {
        self.put(key, other.get(key).cloned());
    }

    pub fn lists(&self, key: &str, word: &str) -> bool {
        let items = self.get(key).and_then(Value::as_array);
        items.is_some_and(|items| items.contains(&word.into()))
    }

    /// Puts a word in a list, or takes it out.
    pub fn set_listed(&mut self, key: &str, word: &str, is_listed: bool) {
        if self.lists(key, word) == is_listed {
            return;
        }
        let mut items = self.get(key).and_then(Value::as_array).cloned().unwrap_or_default();
        if is_listed {
            items.push(word.into());
        } else {
            items.retain(|item| item.as_str() != Some(word));
        }
        self.set(key, items);
    }

    /// Sets the words of a caption. Where it has several languages, only one of them changes.
    pub fn set_caption(&mut self, key: &str, language: &str, words: &str) {
        let has_languages = self.get(key).is_some_and(Value::is_table);
        let key = if has_languages { format!("{key}.{language}") } else { key.to_owned() };
        self.put(&key, (!words.is_empty()).then(|| words.into()));
    }

    /// The words of a caption in a language, or else in the first that it has.
    pub fn caption(&self, key: &str, language: &str) -> Option<&str> {
        match self.get(key)? {
            Value::Table(languages) => {
                languages.get(language).or(languages.values().next())?.as_str()
            }
            words => words.as_str(),
        }
    }

    /// The game's options, each as its table.
    pub fn options(&self) -> &[Value] {
        self.get("options").and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }

    /// Makes the options those of `options` whose key the game has, since any other is a fault.
    pub(crate) fn keep_options_with_a_key(&mut self, options: &[Value]) {
        let mut kept = options.to_vec();
        kept.retain(|option| key_chosen_by(option).is_none_or(|key| self.has(key)));
        if kept != self.options() {
            self.put("options", (!kept.is_empty()).then(|| kept.into()));
        }
    }

    /// Gives these keys to a `text` that has those of `before`, and gets `inherited` from its parent.
    pub(crate) fn write_into(&self, text: &str, inherited: &Table, before: &Table) -> String {
        let is_default = |key: &str, value: &Value| {
            // An option needs its key to be written.
            let is_chosen = self.options().iter().any(|option| key_chosen_by(option) == Some(key));
            let default = keys::find(key).and_then(|key| key.default_value());
            !is_chosen && default.as_ref() == Some(value)
        };
        // With the right format, an older release calls the file newer, and not faulty.
        let used = keys::all().filter(|key| key.is_set_in(&self.0) && !key.is_set_in(before));
        let format = used.map(|key| key.format).max().unwrap_or(1);
        rewrite(
            text,
            &Change { inherited, before, after: &self.0, format, is_default: &is_default },
        )
    }

    /// The shortest file with these keys that needs no other, but for a game that every release has.
    pub(crate) fn shortest_file(&self) -> String {
        let mut texts = Vec::new();
        for parent in RuleSet::built_in_names().filter(|name| RuleSet::is_reserved(name)) {
            let mut inherited = Self::built_in(parent).0;
            inherited.retain(|key, _| !NOT_INHERITED.contains(&key));
            texts.push(self.write_into(&bare_file(parent), &inherited, &inherited));
        }
        texts.into_iter().min_by_key(String::len).unwrap_or_default()
    }
}

/// The dotted key that an option is the choices of.
pub(crate) fn key_chosen_by(option: &Value) -> Option<&str> {
    option.get("key")?.as_str()
}
