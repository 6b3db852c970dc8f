//! The keys of a rule file that may be faulty, and those that it inherits.

use std::path::Path;

use fangkuai_datafile::{Document, error_words};
use fangkuai_engine::{FileError, RuleSet, Source};
use toml::{Table, Value};

use crate::catalogue::find::find_rule_file;
use crate::files::access::Files;
use crate::lookup::search_path;
use crate::rewrite::bare_file;
use crate::rule_keys::RuleKeys;

/// Every key of a rule file, as if it stood at `path`. The values are not checked.
pub(super) fn merged(files: &Files, source: Source, path: &Path) -> Result<RuleKeys, FileError> {
    let folders = search_path(Some(path), files.rules_folder());
    let document = RuleSet::merge(source, |name| {
        let parent = find_rule_file(files, name, &folders)?;
        files.text(&parent).map_err(|error| error_words(&error))
    })?;
    Ok(RuleKeys(document.table().clone()))
}

/// The keys that a rule file would have if it only named the file that it extends.
pub(super) fn inherited(files: &Files, source: &Source, path: &Path) -> Result<Table, FileError> {
    let document = Document::parse(source.clone(), i64::MAX)?;
    let Some(parent) = document.get("extends").and_then(Value::as_str) else {
        return Ok(Table::new());
    };
    let bare = Source::new(source.name(), bare_file(parent));
    Ok(merged(files, bare, path)?.0)
}
