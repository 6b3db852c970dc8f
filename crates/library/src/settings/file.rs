//! Reading `settings.toml`, and editing it in place.

use std::collections::BTreeMap;

use fangkuai_datafile::{Document, Problem, dotted, read_toml};
use fangkuai_engine::{FileError, Source};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::values::Settings;
use crate::files::Files;

const FORMAT: i64 = 1;
/// What the file holds when the game first writes it.
const TEMPLATE: &str = include_str!("settings.toml");
const MOST_FAULTS_TOLD: usize = 5;

impl Settings {
    /// A faulty or unknown key is added to `problems` and left out. The rest count.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        if !files.exists(&files.settings_file()) {
            return Self::default();
        }
        let read = source(files).and_then(|source| Self::read(source, problems));
        read.map_err(|error| problems.push(error)).unwrap_or_default()
    }

    pub fn read(source: Source, problems: &mut Vec<FileError>) -> Result<Self, FileError> {
        let document = Document::parse(source, FORMAT)?;
        if let Ok(settings) = Self::of(document.table().clone()) {
            return Ok(settings);
        }
        let (mut sound, mut faults) = (Table::new(), Vec::new());
        for (path, value) in dotted::leaves(document.table()) {
            let mut alone = Table::new();
            dotted::set(&mut alone, &path, value.clone());
            match Self::of(alone) {
                Ok(_) => dotted::set(&mut sound, &path, value.clone()),
                Err(fault) if faults.last() != Some(&fault) => faults.push(fault),
                Err(_) => {}
            }
        }
        problems.extend(faults.into_iter().take(MOST_FAULTS_TOLD).map(|f| document.locate(f)));
        Self::of(sound).map_err(|fault| document.locate(fault))
    }

    fn of(table: Table) -> Result<Self, Problem> {
        let settings: Self = read_toml(Value::Table(table))?;
        settings.check().map(|()| settings)
    }

    fn table(&self) -> Table {
        Table::try_from(self).expect("settings are only text, small numbers and switches")
    }

    /// Writes what differs from `before` into the file as it now is, and keeps all else. A file
    /// that is not TOML is left alone: the player may be in the middle of mending it.
    pub fn save(&self, files: &Files, before: &Self) -> Result<(), FileError> {
        let source = source(files)?;
        Document::parse(source.clone(), FORMAT)?;
        let parsed = source.text().parse::<DocumentMut>();
        let mut document = parsed.map_err(|error| source.error(error.message()))?;
        let tables = [before.table(), self.table()];
        let [old, new] = tables.each_ref().map(|table| BTreeMap::from_iter(dotted::leaves(table)));
        for path in old.keys().filter(|&path| !new.contains_key(path)) {
            set(document.as_table_mut(), path, None);
        }
        for (path, value) in new.iter().filter(|&(path, value)| old.get(path) != Some(value)) {
            set(document.as_table_mut(), path, value.to_string().parse().ok());
        }
        files.replace(&files.settings_file(), document.to_string())
    }

    /// These settings, with each that is not the usual one in `other`. Where neither has the usual
    /// one, `other` wins only if `replace`.
    pub fn merged(&self, other: &Self, replace: bool) -> Self {
        // Only the player's own settings may name a program, and the window is this machine's.
        let mut other = Self { window: self.window, ..other.clone() };
        other.opponent.command = self.opponent.command.clone();
        other.opponent.outside = self.opponent.outside;

        let tables = [Self::default().table(), self.table(), other.table()];
        let [usual, ours, theirs] =
            tables.each_ref().map(|table| BTreeMap::from_iter(dotted::leaves(table)));
        let mut merged = self.table();
        for (path, &value) in &theirs {
            let is_free = replace || ours.get(path) == usual.get(path);
            if is_free && Some(&value) != usual.get(path) {
                dotted::set(&mut merged, path, value.clone());
            }
        }
        Self::of(merged).unwrap_or_else(|_| self.clone())
    }
}

fn source(files: &Files) -> Result<Source, FileError> {
    let path = files.settings_file();
    if files.exists(&path) { files.text(&path) } else { Ok(Source::new("settings", TEMPLATE)) }
}

/// Sets a key, keeping its comments, or removes it.
fn set(table: &mut dyn TableLike, path: &[&str], value: Option<toml_edit::Value>) {
    let Some((&key, rest)) = path.split_first() else { return };
    if !rest.is_empty() {
        if value.is_some() && !table.get(key).is_some_and(Item::is_table_like) {
            let mut inner = toml_edit::Table::new();
            inner.set_implicit(true);
            table.insert(key, inner.into());
        }
        let inner = table.get_mut(key).and_then(Item::as_table_like_mut);
        return inner.into_iter().for_each(|inner| set(inner, rest, value.clone()));
    }
    match (table.get_mut(key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => _ = table.insert(key, new.into()),
        (_, None) => _ = table.remove(key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_states_every_default() {
        let document = Document::parse(Source::new("settings", TEMPLATE), FORMAT).unwrap();
        let sorted = |table: &Table| {
            let mut lines = Vec::from_iter(dotted::leaves(table).iter().map(|l| format!("{l:?}")));
            lines.sort();
            lines
        };
        assert_eq!(sorted(document.table()), sorted(&Settings::default().table()));
    }
}
