use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::locate::Found;
use crate::{FileError, Lookalike, Origin, Problem, Source, is_crowded, suggest, syntax};

const DEEPEST_EXTENDS: usize = 8;

/// How one kind of file builds on another with `extends`.
pub struct Layering<'a> {
    /// The newest `format` that this program reads.
    pub format: i64,
    /// Top-level keys that a file keeps to itself.
    pub not_inherited: &'a [&'a str],
    /// Finds the file that `extends` names, or says why not.
    pub find: &'a mut dyn FnMut(&str) -> Result<Source, String>,
}

/// A TOML file merged with those it extends. It remembers which of them set each key.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// The file itself first, then its ancestors.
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

    /// As [`Document::parse`], for a file that repeats the starts of some headers very often.
    /// See [`is_crowded`].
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
            return Err(source.error("it has far too many keys and values"));
        }
        let table = text.parse().map_err(|error| syntax::error(&source, &error))?;
        let mut document = Self { layers: vec![Arc::new(source)], table, ..Self::default() };
        let cause = match document.table.remove("format") {
            Some(Value::Integer(found)) if found > format => format!(
                "format {found} comes from a newer Fangkuai; this one reads up to format {format}"
            ),
            None | Some(Value::Integer(1..)) => return Ok(document),
            Some(other) => format!("expected a whole number from 1, not {other}"),
        };
        Err(document.locate(Problem::new("format", cause)))
    }

    /// Parses a file and lays it over the chain of files that it `extends`.
    ///
    /// Tables merge key by key and other values replace. `without` lists keys not to inherit.
    ///
    /// # Errors
    /// As [`Document::parse`] for each file, and for a chain that is broken, circular or too long.
    pub fn layered(source: Source, layering: &mut Layering<'_>) -> Result<Self, FileError> {
        Self::descend(source, layering, &mut Vec::new())
    }

    fn descend(
        source: Source,
        layering: &mut Layering<'_>,
        chain: &mut Vec<String>,
    ) -> Result<Self, FileError> {
        if source.text().trim().is_empty() {
            return Err(source.error("the file is empty").on_line(1));
        }
        chain.push(source.name().to_owned());
        let mut child = Self::parse(source, layering.format)?;
        let without: Vec<String> = child.take("without")?.unwrap_or_default();
        let mut parent = match child.take::<String>("extends")? {
            None => Self::default(),
            Some(name) => {
                let source = (layering.find)(&name)
                    .and_then(|source| next_in_chain(source, chain))
                    .map_err(|cause| child.locate(Problem::new("extends", cause)))?;
                Self::descend(source, layering, chain)?
            }
        };
        parent.table.retain(|key, _| !layering.not_inherited.contains(&key));
        for (index, key) in without.iter().enumerate() {
            remove(&mut parent.table, key)
                .map_err(|cause| child.locate(Problem::new(format!("without.{index}"), cause)))?;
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
        crate::dotted::get(&self.table, key)
    }

    /// Sets a dotted key, as if a nearer file had.
    pub fn set(&mut self, key: &str, value: Value) {
        self.copied.retain(|(copied, _)| rest_of_key(copied, key).is_none());
        crate::dotted::set(&mut self.table, &key.split('.').collect::<Vec<_>>(), value);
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
        self.table.remove(key).map(|value| self.convert(value, Some(key))).transpose()
    }

    /// Takes one top-level table out as a document of its own, whose errors still point here.
    ///
    /// # Errors
    /// If there is no such table.
    pub fn split_off(&mut self, key: &str) -> Result<Self, FileError> {
        let table = self.take(key)?.ok_or_else(|| self.locate(Problem::new(key, "is missing")))?;
        let prefix = format!("{}{key}.", self.prefix);
        Ok(Self { layers: self.layers.clone(), prefix, table, copied: Vec::new() })
    }

    /// Traces a problem to the nearest file that sets its key, and names any look-alike character
    /// in the key or its value.
    pub fn locate(&self, problem: Problem) -> FileError {
        let origin = self.origin(&problem.key);
        let found = origin.find();
        let cause = match lookalike_in(&problem, found.as_ref()).map(|found| found.to_string()) {
            Some(advice) if !problem.cause.contains(&advice) => {
                format!("{}; {advice}", problem.cause)
            }
            _ => problem.cause,
        };
        let file = self.source().map_or("", Source::name);
        let mut error = FileError::new(file, cause).on_line(1);
        let mut layer = 0;
        if let Some(found) = found {
            error = error.moved_to(found.source.name(), found.line(problem.row));
            layer = found.layer;
        }
        for related in &problem.related {
            if let Some(found) = self.origin(related).find()
                && found.layer < layer
                && found.is_whole
            {
                error = error.moved_to(found.source.name(), found.line(None));
                layer = found.layer;
            }
        }
        error.for_key(self.key_in_file(&problem.key))
    }

    /// The same error, at the file and line that set a dotted key.
    pub fn blame(&self, key: &str, error: FileError) -> FileError {
        match self.origin(key).find() {
            Some(found) => error.moved_to(found.source.name(), found.line(None)),
            None => error,
        }
    }

    fn convert<T: DeserializeOwned>(
        &self,
        value: Value,
        under: Option<&str>,
    ) -> Result<T, FileError> {
        crate::read_toml(value).map_err(|mut problem| {
            problem.key.insert_str(0, &under.map(|key| format!("{key}.")).unwrap_or_default());
            self.locate(problem)
        })
    }
}

/// What follows `outer` in a dotted key that is `outer` or lies within it.
fn rest_of_key<'a>(key: &'a str, outer: &str) -> Option<&'a str> {
    key.strip_prefix(outer).filter(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Looks at the string that is at fault, and then at the last step of its key.
fn lookalike_in(problem: &Problem, found: Option<&Found<'_>>) -> Option<Lookalike> {
    let string =
        found.filter(|found| found.is_whole).and_then(|found| found.foreign_text.as_deref());
    let in_value = string.and_then(|string| match problem.row {
        // Any kind of space may separate the words of a row.
        Some(row) => string.lines().nth(row)?.split_whitespace().find_map(Lookalike::in_word),
        None => Lookalike::in_word(string),
    });
    in_value.or_else(|| Lookalike::in_word(problem.key.rsplit('.').next()?))
}

fn next_in_chain(source: Source, chain: &[String]) -> Result<Source, String> {
    if chain.iter().any(|name| name == source.name()) {
        Err(format!("a cycle: {} extends {}", chain.join(" extends "), source.name()))
    } else if chain.len() > DEEPEST_EXTENDS {
        Err(format!("the chain from {} is more than {DEEPEST_EXTENDS} deep", chain[0]))
    } else {
        Ok(source)
    }
}

fn merge(base: &mut Table, top: Table) {
    for (key, value) in top {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => merge(below, above),
            (_, value) => _ = base.insert(key, value),
        }
    }
}

fn remove(table: &mut Table, key: &str) -> Result<(), String> {
    let (first, rest) = key.split_once('.').map_or((key, None), |(a, b)| (a, Some(b)));
    match (table.get_mut(first), rest) {
        (Some(Value::Table(inner)), Some(rest)) => return remove(inner, rest),
        (Some(_), None) => _ = table.remove(first),
        _ => return Err(suggest::unknown("inherited key", key, table.keys())),
    }
    Ok(())
}
