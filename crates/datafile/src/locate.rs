//! Finding the file and line that set a key.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use crate::source::Source;

/// Where a value was written: a dotted key within a file and those that it extends.
#[derive(Clone, Debug)]
pub struct Origin {
    pub(crate) layers: Vec<Arc<Source>>,
    pub(crate) key: String,
}

/// Where one file sets a key, or as many of the key's first steps as it does set.
pub(crate) struct KeyPlace<'a> {
    pub source: &'a Source,
    /// How many files are nearer.
    pub layer: usize,
    /// How many steps of the key the file sets.
    depth: usize,
    /// Whether the file sets every step of the key.
    pub is_whole: bool,
    /// The offset of the value in the file.
    start: usize,
    /// The value as the file spells it, with any quotes.
    written: &'a str,
    /// What the value says, if it is a string that is not all ASCII. That leaves out a record's
    /// inputs, which can be most of 64 MiB.
    pub non_ascii_text: Option<String>,
}

impl Origin {
    /// Finds the nearest file among those that set the most of the key. A missing key is thus
    /// traced to the table that should have had it.
    pub(crate) fn find(&self) -> Option<KeyPlace<'_>> {
        let mut best: Option<KeyPlace<'_>> = None;
        for (layer, source) in self.layers.iter().enumerate() {
            if let Some(place) = find_in(source, layer, &self.key)
                && best.as_ref().is_none_or(|best| place.depth > best.depth)
            {
                best = Some(place);
            }
        }
        best
    }
}

fn find_in<'a>(source: &'a Source, layer: usize, key: &str) -> Option<KeyPlace<'a>> {
    let root = DeValue::Table(DeTable::parse(source.text()).ok()?.into_inner());
    let mut value = &root;
    let mut deepest = None;
    for (index, step) in key.split('.').enumerate() {
        let child = match value {
            DeValue::Array(_) => step.parse::<usize>().ok().and_then(|item| value.get(item)),
            _ => value.get(step),
        };
        let Some(child) = child else { break };
        value = child.get_ref();
        deepest = Some((index + 1, child.span()));
    }
    let (depth, span) = deepest?;
    Some(KeyPlace {
        source,
        layer,
        depth,
        is_whole: depth == key.split('.').count(),
        start: span.start,
        written: &source.text()[span],
        non_ascii_text: value.as_str().filter(|text| !text.is_ascii()).map(str::to_owned),
    })
}

impl KeyPlace<'_> {
    /// The line on which the value starts, or on which a `row` of its string stands.
    pub fn line(&self, row: Option<usize>) -> usize {
        let first = self.source.line_at(self.start);
        let Some(row) = row else { return first };
        let below = row + usize::from(self.opens_with_a_line_break());
        // A string may spell its line breaks as escapes, and then has fewer lines in the file.
        let line_breaks = self.written.matches('\n').count();
        first + below.min(line_breaks)
    }

    /// TOML drops a line break that directly follows the opening quotes.
    fn opens_with_a_line_break(&self) -> bool {
        self.written.trim_start_matches(['\'', '"']).starts_with(['\r', '\n'])
    }

    /// For a string of several lines whose first row does not begin its line: what stands before
    /// that row.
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
        let row_start = self.start + self.written.len() - row.len();
        let before = self.source.text().get(..row_start)?;
        before.rsplit('\n').next()
    }
}
