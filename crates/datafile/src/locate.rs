use toml::de::{DeTable, DeValue};

use crate::Source;

/// How much of a dotted key a file sets, and on which line.
pub(crate) struct Found {
    pub depth: usize,
    pub line: usize,
}

pub(crate) fn find(source: &Source, key: &str, row: Option<usize>) -> Option<Found> {
    let root = DeValue::Table(DeTable::parse(source.text()).ok()?.into_inner());
    let (mut value, mut found) = (&root, None);
    for (index, step) in key.split('.').enumerate() {
        let child = match value {
            DeValue::Array(_) => step.parse::<usize>().ok().and_then(|at| value.get(at)),
            _ => value.get(step),
        };
        let Some(child) = child else { break };
        value = child.get_ref();
        found = Some((index + 1, child.span()));
    }
    let (depth, span) = found?;
    let line =
        source.line_at(span.start) + row.map_or(0, |row| lines_to(&source.text()[span], row));
    Some(Found { depth, line })
}

/// How many lines below its opening quotes a string's `row` stands.
fn lines_to(string: &str, row: usize) -> usize {
    // TOML drops a line break that directly follows the opening quotes.
    let skipped = string.trim_start_matches(['\'', '"']).starts_with(['\r', '\n']);
    (row + usize::from(skipped)).min(string.matches('\n').count())
}
