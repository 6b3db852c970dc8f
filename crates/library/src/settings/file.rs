//! Reading `settings.toml`, editing it in place, and merging another copy's settings.
//!
//! All three work on single keys, not on the whole. That is how one faulty key costs only itself,
//! and how a save keeps the player's comments and what another running copy has changed.

use std::collections::BTreeMap;

use fangkuai_datafile::{Document, Problem, dotted, error_in_file, read_toml, words};
use fangkuai_engine::{FileError, Source};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::values::Settings;
use crate::files::access::Files;

const FORMAT: i64 = 1;
/// What the file holds when the game first writes it.
const TEMPLATE: &str = include_str!("settings.toml");
const MOST_FAULTS_TOLD: usize = 5;

impl Settings {
    /// Reads the player's settings. A faulty or unknown key is added to `problems` and left out,
    /// and the rest count. A file that cannot be read at all gives the defaults.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let path = files.settings_file();
        if !files.exists(&path) {
            return Self::default();
        }
        match files.text(&path).and_then(|source| Self::read(source, problems)) {
            Ok(settings) => settings,
            Err(error) => {
                problems.push(error);
                Self::default()
            }
        }
    }

    /// As [`Settings::load`], from a text. Fails if that is not TOML, or is of a later format.
    pub fn read(source: Source, problems: &mut Vec<FileError>) -> Result<Self, FileError> {
        let document = Document::parse(source, FORMAT)?;
        if let Ok(settings) = Self::from_table(document.table().clone()) {
            return Ok(settings);
        }
        let (valid_keys, faults) = split_off_faults(document.table());
        for fault in faults.into_iter().take(MOST_FAULTS_TOLD) {
            problems.push(document.locate(fault));
        }
        Self::from_table(valid_keys).map_err(|fault| document.locate(fault))
    }

    /// Writes what differs from `before` into the file as it now is, and keeps all else. A file
    /// that is not TOML is left alone: the player may be in the middle of mending it.
    pub fn save(&self, files: &Files, before: &Self) -> Result<(), FileError> {
        let mut document = open_for_editing(files)?;
        let old_table = before.to_table();
        let new_table = self.to_table();
        let old = values_by_path(&old_table);
        let new = values_by_path(&new_table);
        for path in old.keys() {
            if !new.contains_key(path) {
                remove_key(document.as_table_mut(), path);
            }
        }
        for (path, value) in &new {
            if old.get(path) == Some(value) {
                continue;
            }
            // The two TOML libraries have no type in common, so a value passes through its text.
            match value.to_string().parse() {
                Ok(value) => set_key(document.as_table_mut(), path, value),
                Err(_) => remove_key(document.as_table_mut(), path),
            }
        }
        files.replace(&files.settings_file(), document.to_string())
    }

    /// These settings, with each one that `other` has changed from its default. Where both have
    /// changed one, `other` wins only if `replace`.
    pub fn merged(&self, other: &Self, replace: bool) -> Self {
        // Only the player's own settings may name a program, and the rest is about this machine.
        let mut other = other.clone();
        other.opponent.command = self.opponent.command.clone();
        other.opponent.outside = self.opponent.outside;
        other.window = self.window;
        other.rooms = self.rooms;

        let default_table = Self::default().to_table();
        let our_table = self.to_table();
        let their_table = other.to_table();
        let defaults = values_by_path(&default_table);
        let ours = values_by_path(&our_table);

        let mut merged = our_table.clone();
        for (path, theirs) in values_by_path(&their_table) {
            let default = defaults.get(&path);
            let they_changed_it = Some(&theirs) != default;
            let we_changed_it = ours.get(&path) != default;
            if they_changed_it && (replace || !we_changed_it) {
                dotted::set(&mut merged, &path, theirs.clone());
            }
        }
        Self::from_table(merged).unwrap_or_else(|_| self.clone())
    }

    fn from_table(table: Table) -> Result<Self, Problem> {
        let settings: Self = read_toml(Value::Table(table))?;
        settings.check()?;
        Ok(settings)
    }

    fn to_table(&self) -> Table {
        Table::try_from(self).expect("settings are only text, small numbers and switches")
    }
}

/// Every value that is not a table, by the keys that lead to it.
fn values_by_path(table: &Table) -> BTreeMap<Vec<&str>, &Value> {
    dotted::leaves(table).into_iter().collect()
}

/// Tries each key alone. Gives a table of those that are valid, and the faults of the others.
fn split_off_faults(table: &Table) -> (Table, Vec<Problem>) {
    let mut valid_keys = Table::new();
    let mut faults = Vec::new();
    for (path, value) in dotted::leaves(table) {
        let mut alone = Table::new();
        dotted::set(&mut alone, &path, value.clone());
        match Settings::from_table(alone) {
            Ok(_) => dotted::set(&mut valid_keys, &path, value.clone()),
            Err(fault) => faults.push(fault),
        }
    }
    // Every key of an unknown table has the same fault.
    faults.dedup();
    (valid_keys, faults)
}

/// The player's file with its comments and layout, or the template if there is no file yet.
fn open_for_editing(files: &Files) -> Result<DocumentMut, FileError> {
    let path = files.settings_file();
    let source =
        if files.exists(&path) { files.text(&path)? } else { Source::new("settings", TEMPLATE) };
    // This parse refuses a later format, and gives the line of a fault.
    Document::parse(source.clone(), FORMAT)?;
    source.text().parse::<DocumentMut>().map_err(|error| {
        error_in_file(source.name(), words!("{}", "不符合 TOML 的语法（{}）", error.message()))
    })
}

/// Sets a key and keeps its comments. Any table on the way to it is made if it is missing.
fn set_key(table: &mut dyn TableLike, path: &[&str], mut value: toml_edit::Value) {
    match path {
        [] => {}
        [key] => {
            if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            } else {
                table.insert(key, value.into());
            }
        }
        [key, rest @ ..] => {
            if !table.get(key).is_some_and(Item::is_table_like) {
                // An implicit table gets no heading while it holds only other tables.
                let mut inner = toml_edit::Table::new();
                inner.set_implicit(true);
                table.insert(key, inner.into());
            }
            if let Some(inner) = table.get_mut(key).and_then(Item::as_table_like_mut) {
                set_key(inner, rest, value);
            }
        }
    }
}

fn remove_key(table: &mut dyn TableLike, path: &[&str]) {
    match path {
        [] => {}
        [key] => {
            table.remove(key);
        }
        [key, rest @ ..] => {
            if let Some(inner) = table.get_mut(key).and_then(Item::as_table_like_mut) {
                remove_key(inner, rest);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_states_every_default() {
        let template = Document::parse(Source::new("settings", TEMPLATE), FORMAT).unwrap();
        let defaults = Settings::default().to_table();
        assert_eq!(values_by_path(template.table()), values_by_path(&defaults));
    }
}
