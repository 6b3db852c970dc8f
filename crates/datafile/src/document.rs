use std::sync::Arc;

use serde::de::DeserializeOwned;
use toml::{Table, Value};

use crate::{FileError, Problem, Source, locate, suggest};

const DEEPEST_EXTENDS: usize = 8;
/// Each of these marks can make a table, which takes kilobytes to parse and hold.
const MOST_MARKS: usize = 150_000;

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
}

impl Document {
    /// Parses a file that stands alone, and takes out its `format`, which is 1 when absent.
    ///
    /// # Errors
    /// For bad syntax, or a format newer than `format`.
    pub fn parse(source: Source, format: i64) -> Result<Self, FileError> {
        let text = source.text();
        if is_crowded(text) {
            return Err(source.error("it has far too many keys and values"));
        }
        let table = text.parse().map_err(|error| syntax_error(&source, &error))?;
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
        crate::dotted::set(&mut self.table, &key.split('.').collect::<Vec<_>>(), value);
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
        Ok(Self { layers: self.layers.clone(), prefix: format!("{}{key}.", self.prefix), table })
    }

    /// Traces a problem to the nearest file that sets its key.
    pub fn locate(&self, problem: Problem) -> FileError {
        let whole = |key: &str| format!("{}{key}", self.prefix).trim_end_matches('.').to_owned();
        let key = whole(&problem.key);
        let (mut layer, mut line) =
            self.find(&key, problem.row).map_or((0, 1), |(l, f)| (l, f.line));
        for related in problem.related.iter().map(|key| whole(key)) {
            if let Some((nearer, found)) = self.find(&related, None)
                && nearer < layer
                && found.depth == related.split('.').count()
            {
                (layer, line) = (nearer, found.line);
            }
        }
        self.layers[layer].error(problem.cause).on_line(line).for_key(key)
    }

    /// The nearest layer among those that set the most of a key.
    fn find(&self, key: &str, row: Option<usize>) -> Option<(usize, locate::Found)> {
        (self.layers.iter().enumerate())
            .filter_map(|(index, layer)| Some((index, locate::find(layer, key, row)?)))
            .min_by_key(|(_, found)| std::cmp::Reverse(found.depth))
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

/// Long strings, which are most of a record, are cheap. So are comments and blank lines.
fn is_crowded(text: &str) -> bool {
    use toml_parser::lexer::TokenKind::{Comma, Dot, Equals, LeftSquareBracket};
    let tokens = toml_parser::Source::new(text).lex().map(|token| token.kind());
    let mut marks = tokens.filter(|kind| matches!(kind, Comma | Dot | Equals | LeftSquareBracket));
    text.len() > MOST_MARKS && marks.nth(MOST_MARKS).is_some()
}

fn syntax_error(source: &Source, error: &toml::de::Error) -> FileError {
    // What word processors and Chinese input methods put in place of TOML's own punctuation.
    const LOOKALIKES: &str = "\u{a0}\u{3000}“”‘’，：＝【】［］＃";
    let span = error.span().unwrap_or_default();
    let line = source.line_at(span.start);
    // In a string or a comment they are only text.
    let text = source.text().lines().nth(line - 1).unwrap_or_default();
    let unquoted: String = text.split(['"', '\'']).step_by(2).collect();
    let lookalike = unquoted.chars().take_while(|&c| c != '#').find(|&c| LOOKALIKES.contains(c));
    let cause = match (error.message().trim(), lookalike) {
        ("duplicate key", _) => {
            format!("`{}` is set twice", source.text().get(span).unwrap_or("it"))
        }
        (_, Some(mark)) => {
            format!("`{mark}` ({}) must be typed as plain ASCII", mark.escape_unicode())
        }
        (message, None) => message.replace('\n', "; "),
    };
    source.error(cause).on_line(line)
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
