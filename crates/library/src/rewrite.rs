//! Changing the text of a rule file or a theme as little as will give it other keys.
//!
//! A key whose new value is the one that it would inherit is taken out of the file, and one that
//! must not be inherited goes into `without`. Everything else in the text stays as it was typed.

use std::collections::HashMap;

use fangkuai_datafile::{comments_in, dotted};
use toml::{Table, Value};
use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike};

/// What a file is to become.
pub(crate) struct Change<'a> {
    /// What it gets from the file that it extends.
    pub inherited: &'a Table,
    /// All its keys, with those that it inherits.
    pub before: &'a Table,
    pub after: &'a Table,
    /// The least `format` that it must then have.
    pub format: i64,
    /// Whether a dotted key with this value means the same as leaving it out.
    pub is_default: &'a dyn Fn(&str, &Value) -> bool,
}

pub(crate) fn rewrite(text: &str, change: &Change<'_>) -> String {
    // Whoever knows a text's keys has parsed it, so this does not fail.
    let Ok(document) = text.parse::<DocumentMut>() else { return text.to_owned() };
    let mut without = Vec::new();
    for key in document.get("without").and_then(Item::as_array).into_iter().flatten() {
        without.extend(key.as_str().map(str::to_owned));
    }
    let mut writer = Writer { document, change, without: without.clone() };
    writer.change_table(&[], change.before, change.after);
    if writer.without != without {
        writer.write_without();
    }
    if change.format > writer.document.get("format").and_then(Item::as_integer).unwrap_or(1) {
        writer.write(&["format"], &change.format.into());
    }
    with_comments_of(text, writer.document.to_string())
}

/// The text of a file that is its parent and no more.
pub(crate) fn bare_file(parent: &str) -> String {
    format!("format = 1\nextends = {}\n", Value::from(parent))
}

struct Writer<'a> {
    document: DocumentMut,
    change: &'a Change<'a>,
    without: Vec<String>,
}

impl Writer<'_> {
    fn change_table(&mut self, path: &[&str], before: &Table, after: &Table) {
        for name in before.keys().filter(|name| !after.contains_key(*name)) {
            self.unset(&[path, &[name]].concat());
        }
        for (name, value) in after {
            let path = [path, &[name]].concat();
            match (before.get(name), value) {
                (Some(old), new) if old == new => {}
                (Some(Value::Table(old)), Value::Table(new)) => self.change_table(&path, old, new),
                _ => self.set(&path, value),
            }
        }
        // A table that is empty can still turn something on.
        if after.is_empty() && !path.is_empty() && self.needs_header(path) {
            self.write(path, &Value::Table(Table::new()));
        }
    }

    fn set(&mut self, path: &[&str], value: &Value) {
        let key = path.join(".");
        self.without.retain(|left_out| *left_out != key);
        let inherited = self.inherited_at(path);
        match (&inherited, value) {
            (Some(Value::Table(old)), Value::Table(new)) => {
                self.erase(path);
                self.change_table(path, old, new);
            }
            (Some(old), new) if old == new => self.erase(path),
            (None, new) if (self.change.is_default)(&key, new) => self.erase(path),
            _ => self.write(path, value),
        }
    }

    fn unset(&mut self, path: &[&str]) {
        self.erase(path);
        if self.inherited_at(path).is_some() {
            let key = path.join(".");
            self.without.retain(|left_out| !left_out.starts_with(&format!("{key}.")));
            self.without.push(key);
        }
    }

    /// What the file gets from its parent, once `without` has had its way.
    fn inherited_at(&self, path: &[&str]) -> Option<Value> {
        let (first, rest) = path.split_first()?;
        let mut inherited = self.change.inherited.get(*first)?;
        for step in rest {
            inherited = inherited.get(step)?;
        }
        let mut kept = inherited.clone();
        for key in &self.without {
            let left_out = Vec::from_iter(key.split('.'));
            if path.starts_with(&left_out) {
                return None;
            }
            if let (Some(within), Value::Table(table)) = (left_out.strip_prefix(path), &mut kept) {
                dotted::remove(table, within);
            }
        }
        Some(kept)
    }

    /// Whether a table would mean something else if the file did not name it.
    fn needs_header(&self, path: &[&str]) -> bool {
        let is_idle = (self.change.is_default)(&path.join("."), &Value::Table(Table::new()));
        !is_idle && self.inherited_at(path).is_none()
    }

    fn write(&mut self, path: &[&str], value: &Value) {
        let Some((name, tables)) = path.split_last() else { return };
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for step in tables {
            if !table.get(step).is_some_and(Item::is_table_like) {
                table.insert(step, Item::Table(implicit_table()));
            }
            let Some(inner) = table.get_mut(step).and_then(Item::as_table_like_mut) else { return };
            table = inner;
        }
        match (table.get_mut(name), item_of(value)) {
            (Some(Item::Value(old)), Item::Value(mut new)) => {
                // This keeps the spacing, and any comment at the end of the line.
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (_, item) => _ = table.insert(name, item),
        }
    }

    /// Takes a key out of the text, and then each table that it leaves empty and of no use.
    fn erase(&mut self, path: &[&str]) {
        let Some((name, tables)) = path.split_last() else { return };
        let Some(table) = self.table_at(tables) else { return };
        let is_emptied = table.remove(name).is_some() && table.is_empty();
        if !is_emptied || tables.is_empty() {
            return;
        }
        if self.needs_header(tables) {
            self.write(tables, &Value::Table(Table::new()));
        } else {
            self.erase(tables);
        }
    }

    fn table_at(&mut self, path: &[&str]) -> Option<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for step in path {
            table = table.get_mut(step)?.as_table_like_mut()?;
        }
        Some(table)
    }

    fn write_without(&mut self) {
        if self.without.is_empty() {
            self.erase(&["without"]);
        } else {
            self.write(&["without"], &self.without.clone().into());
        }
    }
}

/// A table that has a header only if it has values of its own.
fn implicit_table() -> toml_edit::Table {
    let mut table = toml_edit::Table::new();
    table.set_implicit(true);
    table
}

fn item_of(value: &Value) -> Item {
    match value {
        Value::Table(keys) => {
            let mut table = toml_edit::Table::new();
            table.set_implicit(!keys.is_empty());
            for (name, value) in keys {
                table.insert(name, item_of(value));
            }
            Item::Table(table)
        }
        Value::Array(items) if items.len() > 1 && items.iter().all(Value::is_table) => {
            let mut list = Array::new();
            for item in items {
                list.push_formatted(inline(item).decorated("\n  ", ""));
            }
            list.set_trailing_comma(true);
            list.set_trailing("\n");
            Item::Value(list.into())
        }
        _ => Item::Value(inline(value)),
    }
}

fn inline(value: &Value) -> toml_edit::Value {
    match value {
        Value::String(text) => text.into(),
        Value::Integer(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Boolean(is_on) => (*is_on).into(),
        Value::Datetime(time) => (*time).into(),
        Value::Array(items) => Array::from_iter(items.iter().map(inline)).into(),
        Value::Table(keys) => {
            InlineTable::from_iter(keys.iter().map(|(name, value)| (name, inline(value)))).into()
        }
    }
}

/// A comment goes when the key that it stands by goes. Any such comment is put at the end.
fn with_comments_of(old_text: &str, mut new_text: String) -> String {
    let mut kept: HashMap<&str, usize> = HashMap::new();
    for comment in comments_in(&new_text) {
        *kept.entry(comment).or_default() += 1;
    }
    let mut lost = Vec::new();
    for comment in comments_in(old_text) {
        match kept.get_mut(comment) {
            Some(count @ 1..) => *count -= 1,
            _ => lost.push(comment),
        }
    }
    if !lost.is_empty() {
        new_text = format!("{}\n\n{}\n", new_text.trim_end(), lost.join("\n"));
    }
    new_text
}
