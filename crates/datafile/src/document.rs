//! A file's keys, merged with those of the files that it extends.
//!
//! The merged table does not know where its values came from. The document keeps each file's text
//! instead, and parses it again to find a key only when there is an error to report.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::dotted;
use crate::error::{FileError, Problem, error_in_file};
use crate::languages::{Words, phrase};
use crate::locate::{KeyPlace, Origin};
use crate::lookalike::Lookalike;
use crate::marks::is_crowded;
use crate::read::read_toml;
use crate::source::Source;
use crate::suggest::unknown;
use crate::syntax;
use crate::words;

const DEEPEST_EXTENDS: usize = 8;

/// How one kind of file builds on another with `extends`.
pub struct Layering<'a> {
    /// The newest `format` that this program reads.
    pub format: i64,
    /// Top-level keys that a file keeps to itself.
    pub not_inherited: &'a [&'a str],
    /// Dotted keys that `without` may name though they are not there, since they once were.
    pub once_inherited: &'a [&'a str],
    /// Finds the file that `extends` names, or says why not.
    pub find: &'a mut dyn FnMut(&str) -> Result<Source, Words>,
}

/// A TOML file merged with those it extends. It remembers which of them set each key.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// The files, with the document's own first and then its ancestors.
    layers: Vec<Arc<Source>>,
    /// Where `table` stands in the files, as the start of a dotted key.
    prefix: String,
    table: Table,
    /// The dotted keys whose values were copied from another place, each with that place.
    copied: Vec<(String, Origin)>,
}

impl Document {
    /// Parses a file that stands alone, and takes out its `format`, which is 1 when absent.
    ///
    /// # Errors
    /// For bad syntax, or a format newer than `format`.
    pub fn parse(source: Source, format: i64) -> Result<Self, FileError> {
        Self::parse_with_headers(source, format, &[])
    }

    /// Parses as [`Document::parse`] does, for a file that repeats the starts of some headers very
    /// often. See [`is_crowded`].
    ///
    /// # Errors
    /// As [`Document::parse`].
    pub fn parse_with_headers(
        source: Source,
        format: i64,
        headers: &[&str],
    ) -> Result<Self, FileError> {
        let text = source.text();
        if is_crowded(text, headers) {
            let cause = words!("it has far too many keys and values", "配置项和值太多了");
            return Err(error_in_file(source.name(), cause));
        }
        let table = text.parse().map_err(|error| syntax::error(&source, &error))?;
        let mut document = Self { layers: vec![Arc::new(source)], table, ..Self::default() };
        if let Some(found) = document.table.remove("format") {
            check_format(&found, format)
                .map_err(|cause| document.locate(Problem::new("format", cause)))?;
        }
        Ok(document)
    }

    /// Parses a file and lays it over the chain of files that it `extends`.
    ///
    /// Tables merge key by key and other values replace. `without` lists keys not to inherit.
    ///
    /// # Errors
    /// As [`Document::parse`] for each file, and for a chain that is broken, circular or too long.
    pub fn layered(source: Source, layering: &mut Layering<'_>) -> Result<Self, FileError> {
        Self::layer_over_parents(source, layering, &mut Vec::new())
    }

    /// `chain` names the files on the way here, which is how a cycle is noticed.
    fn layer_over_parents(
        source: Source,
        layering: &mut Layering<'_>,
        chain: &mut Vec<String>,
    ) -> Result<Self, FileError> {
        if source.text().trim().is_empty() {
            return Err(
                error_in_file(source.name(), words!("the file is empty", "文件是空的")).on_line(1)
            );
        }
        chain.push(source.name().to_owned());
        let mut child = Self::parse(source, layering.format)?;
        let without: Vec<String> = child.take("without")?.unwrap_or_default();
        let mut parent = match child.take::<String>("extends")? {
            None => Self::default(),
            Some(name) => {
                let refuse = |cause| child.locate(Problem::new("extends", cause));
                let source = (layering.find)(&name).map_err(refuse)?;
                check_chain(chain, source.name()).map_err(refuse)?;
                Self::layer_over_parents(source, layering, chain)?
            }
        };
        parent.table.retain(|key, _| !layering.not_inherited.contains(&key));
        for (index, key) in without.iter().enumerate() {
            if let Err(cause) = remove(&mut parent.table, key)
                && !layering.once_inherited.contains(&key.as_str())
            {
                return Err(child.locate(Problem::new(format!("without.{index}"), cause)));
            }
        }
        merge(&mut parent.table, child.table);
        child.layers.append(&mut parent.layers);
        Ok(Self { layers: child.layers, ..parent })
    }

    /// The file itself, without those that it extends.
    pub fn source(&self) -> Option<&Source> {
        self.layers.first().map(Arc::as_ref)
    }

    /// The merged keys, without `format`, `extends` and `without`.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The value of a dotted key.
    pub fn get(&self, key: &str) -> Option<&Value> {
        dotted::get(&self.table, key)
    }

    /// Sets a dotted key, as if a nearer file had.
    pub fn set(&mut self, key: &str, value: Value) {
        self.copied.retain(|(copied, _)| rest_of_key(copied, key).is_none());
        let path: Vec<&str> = key.split('.').collect();
        dotted::set(&mut self.table, &path, value);
    }

    /// Notes that the value which was [set](Self::set) at a dotted key was written elsewhere.
    /// Errors about the key then point there.
    pub fn set_origin(&mut self, key: &str, origin: Origin) {
        self.copied.push((key.to_owned(), origin));
    }

    /// Where the value of a dotted key was written.
    pub fn origin(&self, key: &str) -> Origin {
        for (copied, origin) in &self.copied {
            if let Some(rest) = rest_of_key(key, copied) {
                return Origin { key: format!("{}{rest}", origin.key), ..origin.clone() };
            }
        }
        Origin { layers: self.layers.clone(), key: self.key_in_file(key) }
    }

    /// A key as the file spells it, which for a table that was split off includes that table.
    fn key_in_file(&self, key: &str) -> String {
        format!("{}{key}", self.prefix).trim_end_matches('.').to_owned()
    }

    /// For a string of several lines whose first row does not begin its line: what stands before
    /// that row, and is not part of the string.
    pub fn before_first_row(&self, key: &str) -> Option<String> {
        self.origin(key).find()?.before_first_row().map(str::to_owned)
    }

    /// Reads the whole document as a `T`.
    ///
    /// # Errors
    /// For a key that is missing, unknown or of the wrong type.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        self.convert(Value::Table(self.table.clone()), None)
    }

    /// Takes one top-level key out of the document and reads it as a `T`.
    ///
    /// # Errors
    /// As [`Document::read`].
    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, FileError> {
        let Some(value) = self.table.remove(key) else { return Ok(None) };
        self.convert(value, Some(key)).map(Some)
    }

    /// Takes one top-level table out as a document of its own, whose errors still point here.
    ///
    /// # Errors
    /// If there is no such table.
    pub fn split_off(&mut self, key: &str) -> Result<Self, FileError> {
        let Some(table) = self.take(key)? else {
            return Err(self.locate(Problem::new(key, words!("is missing", "缺少这一项"))));
        };
        let prefix = format!("{}{key}.", self.prefix);
        Ok(Self { layers: self.layers.clone(), prefix, table, copied: Vec::new() })
    }

    /// Traces a problem to the nearest file that sets its key, and names any look-alike character
    /// in the key or its value.
    pub fn locate(&self, problem: Problem) -> FileError {
        let origin = self.origin(&problem.key);
        let place = origin.find();
        let cause = cause_with_advice(&problem, place.as_ref());
        let file = self.source().map_or("", Source::name);
        let in_file = Problem {
            key: self.key_in_file(&problem.key),
            related: problem.related.iter().map(|key| self.key_in_file(key)).collect(),
            row: problem.row,
            cause,
        };
        let mut error = FileError::of_problem(file, in_file).on_line(1);
        let mut blamed_layer = 0;
        if let Some(place) = place {
            error = error.moved_to(place.source.name(), place.line(problem.row));
            blamed_layer = place.layer;
        }
        // An inherited key was sound until a nearer file set a related one, so blame that file.
        for related in &problem.related {
            if let Some(place) = self.origin(related).find()
                && place.layer < blamed_layer
                && place.is_whole
            {
                error = error.moved_to(place.source.name(), place.line(None));
                blamed_layer = place.layer;
            }
        }
        error
    }

    /// The same error, at the file and line that set a dotted key.
    pub fn blame(&self, key: &str, error: FileError) -> FileError {
        match self.origin(key).find() {
            Some(place) => error.moved_to(place.source.name(), place.line(None)),
            None => error,
        }
    }

    /// Reads a value that stood `under` a top-level key, or that is the whole document.
    fn convert<T: DeserializeOwned>(
        &self,
        value: Value,
        under: Option<&str>,
    ) -> Result<T, FileError> {
        read_toml(value).map_err(|mut problem| {
            if let Some(key) = under {
                problem.key = format!("{key}.{}", problem.key);
            }
            self.locate(problem)
        })
    }
}

fn check_format(found: &Value, newest: i64) -> Result<(), Words> {
    match found {
        Value::Integer(found) if *found > newest => Err(words!(
            "format {found} comes from a newer Fangkuai; this one reads up to format {newest}",
            "格式 {found} 来自更新版本的方块；这个版本最高能读取格式 {newest}"
        )),
        Value::Integer(1..) => Ok(()),
        other => Err(words!(
            "expected a whole number from 1, not {other}",
            "应为从 1 起的整数，不能是 {other}"
        )),
    }
}

/// Checks that the last file of `chain` may extend the one named `parent`.
fn check_chain(chain: &[String], parent: &str) -> Result<(), Words> {
    if chain.iter().any(|name| name == parent) {
        return Err(words!(
            "a cycle: {} extends {parent}",
            "循环继承：{} extends {parent}",
            chain.join(" extends ")
        ));
    }
    if chain.len() > DEEPEST_EXTENDS {
        return Err(words!(
            "the chain from {} is more than {DEEPEST_EXTENDS} deep",
            "从 {} 开始的继承超过了 {DEEPEST_EXTENDS} 层",
            chain[0]
        ));
    }
    Ok(())
}

/// What follows `outer` in a dotted key that is `outer` or lies within it.
fn rest_of_key<'a>(key: &'a str, outer: &str) -> Option<&'a str> {
    let rest = key.strip_prefix(outer)?;
    let ends_at_a_step = rest.is_empty() || rest.starts_with('.');
    ends_at_a_step.then_some(rest)
}

/// A problem's cause, with advice on any look-alike in its value or in the last step of its key.
fn cause_with_advice(problem: &Problem, place: Option<&KeyPlace<'_>>) -> Words {
    let last_step = problem.key.rsplit('.').next().unwrap_or_default();
    let in_value = place.and_then(|place| lookalike_in_value(place, problem.row));
    let Some(lookalike) = in_value.or_else(|| Lookalike::in_word(last_step)) else {
        return problem.cause.clone();
    };
    // The message for an unknown name gives this advice itself.
    if problem.cause.english.contains(&lookalike.advice().english) {
        return problem.cause.clone();
    }
    lookalike.advise(&problem.cause)
}

fn lookalike_in_value(place: &KeyPlace<'_>, row: Option<usize>) -> Option<Lookalike> {
    if !place.is_whole {
        return None;
    }
    let text = place.non_ascii_text.as_deref()?;
    match row {
        // Any kind of space may separate the words of a row.
        Some(row) => text.lines().nth(row)?.split_whitespace().find_map(Lookalike::in_word),
        None => Lookalike::in_word(text),
    }
}

fn merge(base: &mut Table, top: Table) {
    for (key, value) in top {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => merge(below, above),
            (_, value) => {
                base.insert(key, value);
            }
        }
    }
}

/// Removes a dotted key. An error offers the keys of the table in which the way to it was lost.
fn remove(table: &mut Table, key: &str) -> Result<(), Words> {
    if let Some((first, rest)) = key.split_once('.') {
        if let Some(Value::Table(inner)) = table.get_mut(first) {
            return remove(inner, rest);
        }
    } else if table.remove(key).is_some() {
        return Ok(());
    }
    Err(unknown(phrase("inherited key", "继承配置项"), key, table.keys()))
}
