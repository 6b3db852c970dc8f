//! Reading values into types, with errors that name the key at fault.

use std::fmt::Display;

use serde::{Deserialize, Deserializer};
use serde_path_to_error::{Path, Segment};

use crate::error::Problem;
use crate::languages::Words;
use crate::serde_messages::reword;
use crate::strict::Strict;

/// Deserialises a TOML value, and refuses a list where a table belongs.
///
/// # Errors
/// As [`read_with`].
pub fn read_toml<'a, T: Deserialize<'a>>(value: toml::Value) -> Result<T, Problem> {
    read_with(Strict(value))
}

/// Deserialises from any format.
///
/// # Errors
/// Names the key at fault, in the words of someone who edits a file.
pub fn read_with<'a, T: Deserialize<'a>, D: Deserializer<'a>>(source: D) -> Result<T, Problem> {
    serde_path_to_error::deserialize(source).map_err(|error| problem(error.path(), error.inner()))
}

fn problem(path: &Path, error: &dyn Display) -> Problem {
    let message = Words::format(format_args!("{error}"), format_args!("{error:#}"));
    // Only a `ValueError` from one of our own types has two languages, and it needs no rewording.
    if message.english != message.chinese {
        return Problem::new(dotted_key(path), message);
    }
    Problem::new(dotted_key(path), reword(without_key(&message.english).trim_end()))
}

fn dotted_key(path: &Path) -> String {
    let mut steps = Vec::new();
    for segment in path {
        match segment {
            Segment::Seq { index } => steps.push(index.to_string()),
            Segment::Map { key } | Segment::Enum { variant: key } => steps.push(key.clone()),
            Segment::Unknown => {}
        }
    }
    steps.join(".")
}

/// The toml crate may add the key to its message, on a line of its own.
fn without_key(message: &str) -> &str {
    match message.rsplit_once("\nin `") {
        Some((before, _)) => before,
        None => message,
    }
}
