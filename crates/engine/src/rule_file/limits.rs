//! Holds values to the ranges that the [table of keys](crate::keys) gives them.

use std::ops::RangeInclusive;

use fangkuai_datafile::{Problem, in_range};

use crate::keys::kind::Kind;
use crate::keys::table::kind_at;

/// Passes a number on if it lies in its key's range.
pub(super) fn number<T: Copy + Into<i64>>(key: &str, value: T) -> Result<T, Problem> {
    in_range(key, value.into(), range(key))?;
    Ok(value)
}

/// As [`number`], for one that a file may leave out.
pub(super) fn optional<T: Copy + Into<i64>>(
    key: &str,
    value: Option<T>,
) -> Result<Option<T>, Problem> {
    value.map(|value| number(key, value)).transpose()
}

/// The range of a number, or of each number of a list.
pub(super) fn range(key: &str) -> RangeInclusive<i64> {
    kind(key).range().expect("the checker asks only for the range of a number")
}

/// How many items a list can have.
pub(super) fn length(key: &str) -> RangeInclusive<usize> {
    match kind(key) {
        Kind::List { fewest, most, .. } => fewest..=most.unwrap_or(usize::MAX),
        Kind::Pieces { most } => 0..=most,
        _ => unreachable!("the checker asks only for the length of a list"),
    }
}

pub(super) fn kind(key: &str) -> Kind {
    kind_at(key).expect("every key that the checker names is in the table")
}
