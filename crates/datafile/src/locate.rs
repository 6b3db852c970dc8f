//! Finding the file and line that set a key.

use std::cmp::Reverse;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use crate::Source;

/// Where a value was written: a dotted key within a file and those that it extends.
#[derive(Clone, Debug)]
pub struct Origin {
    pub(crate) layers: Vec<Arc<Source>>,
    pub(crate) key: String,
}

/// The nearest file among those that set the most of a key.
pub(crate) struct Found<'a> {
    pub source: &'a Source,
    /// How many files are nearer.
    pub layer: usize,
    /// How many steps of the key the file sets.
    depth: usize,
    /// Whether that is all of them.
    pub is_whole: bool,
    /// The offset of the value in the file, and its text there.
    start: usize,
    written: &'a str,
    /// What the value says, if it is a string that is not all ASCII. That leaves out a record's
    /// inputs, which can be most of 64 MiB.
    pub foreign_text: Option<String>,
}

impl Origin {
    pub(crate) fn find(&self) -> Option<Found<'_>> {
        let layers = self.layers.iter().enumerate();
        let found = layers.filter_map(|(layer, source)| find_in(source, layer, &self.key));
        found.min_by_key(|found| Reverse(found.depth))
    }
}

fn find_in<'a>(source: &'a Source, layer: usize, key: &str) -> Option<Found<'a>> {
    let root = DeValue::Table(DeTable::parse(source.text()).ok()?.into_inner());
    let mut value = &root;
    let mut deepest = None;
    for (index, step) in key.split('.').enumerate() {
        let child = match value {
            DeValue::Array(_) => step.parse::<usize>().ok().and_then(|at| value.get(at)),
            _ => value.get(step),
        };
        let Some(child) = child else { break };
        value = child.get_ref();
        deepest = Some((index + 1, child.span()));
    }
    let (depth, span) = deepest?;
    Some(Found {
        source,
        layer,
        depth,
        is_whole: depth == key.split('.').count(),
        start: span.start,
        written: &source.text()[span],
        foreign_text: value.as_str().filter(|text| !text.is_ascii()).map(str::to_owned),
    })
}

impl Found<'_> {
    /// The line on which the value starts, or on which a `row` of its string stands.
    pub fn line(&self, row: Option<usize>) -> usize {
        let first = self.source.line_at(self.start);
        let Some(row) = row else { return first };
        let below = row + usize::from(self.opens_with_a_line_break());
        first + below.min(self.written.matches('\n').count())
    }

    /// TOML drops a line break that directly follows the opening quotes.
    fn opens_with_a_line_break(&self) -> bool {
        self.written.trim_start_matches(['\'', '"']).starts_with(['\r', '\n'])
    }

    /// As [`Document::before_first_row`](crate::Document::before_first_row).
    pub fn before_first_row(&self) -> Option<&str> {
        let is_string = self.written.starts_with(['\'', '"']);
        if !is_string || !self.written.contains('\n') || self.opens_with_a_line_break() {
            return None;
        }
        // After a backslash, TOML drops the line break and the next line's indent too.
        let row = match self.written.strip_prefix("\"\"\"\\") {
            Some(rest) if rest.starts_with(char::is_whitespace) => rest.trim_start(),
            _ => self.written.get("'''".len()..)?,
        };
        self.source.text().get(..self.start + self.written.len() - row.len())?.rsplit('\n').next()
    }
}
