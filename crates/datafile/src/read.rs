use serde::{Deserialize, Deserializer};
use serde_path_to_error::Segment;

use crate::strict::Strict;
use crate::{Problem, suggest};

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
    serde_path_to_error::deserialize(source).map_err(|error| {
        let steps = error.path().iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(index.to_string()),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(key.clone()),
            Segment::Unknown => None,
        });
        // The toml crate may add the key on a line of its own.
        let message = error.inner().to_string();
        let message = message.rsplit_once("\nin `").map_or(&message[..], |(message, _)| message);
        Problem::new(steps.collect::<Vec<_>>().join("."), suggest::reword(message.trim_end()))
    })
}
