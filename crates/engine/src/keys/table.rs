//! Looking keys up.

use crate::keys::kind::Kind;
use crate::keys::rule_key::RuleKey;
use crate::keys::{
    ending, field, moving, pieces, presentation, queue, scoring, stack_changes, top_level, versus,
};

static SUBJECTS: [&[RuleKey]; 10] = [
    top_level::KEYS,
    field::KEYS,
    pieces::KEYS,
    queue::KEYS,
    moving::KEYS,
    stack_changes::KEYS,
    ending::KEYS,
    scoring::KEYS,
    versus::KEYS,
    presentation::KEYS,
];

/// Every key and table. A table comes before its keys.
pub fn all() -> impl Iterator<Item = &'static RuleKey> {
    SUBJECTS.iter().copied().flatten()
}

/// The entry for a path, so that `pieces.T.weight` and `pieces.*.weight` find the same one.
pub fn find(path: &str) -> Option<&'static RuleKey> {
    // The checker asks many times at launch, and the first letter rules out most entries.
    let first_letter = path.bytes().next();
    all().find(|key| key.path.bytes().next() == first_letter && matches(key.path, path))
}

/// The entries directly within a table, or within the top of a file for `""`. Those of a list of
/// tables are within each of its items, such as `gravity.speeds.0`.
pub fn children(table: &str) -> impl Iterator<Item = &'static RuleKey> {
    all().filter(move |key| matches(key.parent(), table))
}

/// The type of the value at a path, which may go on into a list: `kicks.default.any.0.1`.
pub fn kind_at(path: &str) -> Option<Kind> {
    if let Some(key) = find(path) {
        return Some(key.kind);
    }
    let (list, place) = path.rsplit_once('.')?;
    match (kind_at(list)?, place) {
        (Kind::List { item, .. }, _) => Some(*item),
        (Kind::Pair(first, _), "0") => Some(*first),
        (Kind::Pair(_, second), "1") => Some(*second),
        _ => None,
    }
}

fn matches(pattern: &str, path: &str) -> bool {
    let mut steps = path.split('.');
    for wanted in pattern.split('.') {
        if !steps.next().is_some_and(|step| wanted == "*" || wanted == step) {
            return false;
        }
    }
    steps.next().is_none()
}
