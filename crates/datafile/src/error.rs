//! What is wrong with a file: a [`Problem`] with a key, and a [`FileError`] with a place.

use std::fmt;
use std::ops::RangeInclusive;

use crate::print::printable;

/// What is wrong with a file, and where. It is shown as `file:line: key: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: String,
    line: Option<usize>,
    key: String,
    cause: String,
}

impl FileError {
    /// An error about a file as a whole.
    pub fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, key: String::new(), cause: cause.into() }
    }

    /// The same error, on a line counted from 1.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same error, with words that go before its cause.
    #[must_use]
    pub fn because(self, context: &str) -> Self {
        Self { cause: format!("{context}: {}", self.cause), ..self }
    }

    pub(crate) fn for_key(self, key: String) -> Self {
        Self { key, ..self }
    }

    /// The same key and cause, on a line of another file.
    pub(crate) fn moved_to(self, file: &str, line: usize) -> Self {
        Self { file: file.to_owned(), line: Some(line), ..self }
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = match self.line {
            Some(line) => format!("{}:{line}", self.file),
            None => self.file.clone(),
        };
        // Any of the three parts may quote a stranger's file, so each is made safe to print.
        if !place.is_empty() {
            write!(f, "{}: ", printable(&place))?;
        }
        if !self.key.is_empty() {
            write!(f, "{}: ", printable(&self.key))?;
        }
        f.write_str(&printable(&self.cause))
    }
}

impl std::error::Error for FileError {}

/// A fault in a value, before it is traced to the file and line that set it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) key: String,
    /// Other keys that share the blame.
    pub(crate) related: Vec<String>,
    /// The line at fault, from 0, within a string that has several.
    pub(crate) row: Option<usize>,
    pub(crate) cause: String,
}

impl Problem {
    /// `key` is dotted, with list positions as numbers: `gravity.speeds.0.every`.
    pub fn new(key: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { key: key.into(), related: Vec::new(), row: None, cause: cause.into() }
    }

    /// Names other keys that share the blame. If a nearer file sets one, the error points there.
    #[must_use]
    pub fn involving(self, keys: &[&str]) -> Self {
        Self { related: keys.iter().map(|&key| key.to_owned()).collect(), ..self }
    }

    /// Points at one line, counted from 0, of a string that has several.
    #[must_use]
    pub fn in_row(self, row: usize) -> Self {
        Self { row: Some(row), ..self }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FileError::new("", &self.cause).for_key(self.key.clone()).fmt(f)
    }
}

/// Passes `value` on if it lies in `range`.
///
/// # Errors
/// Gives the range and the value otherwise.
pub fn in_range<T>(key: &str, value: T, range: RangeInclusive<T>) -> Result<T, Problem>
where
    T: PartialOrd + fmt::Display,
{
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    Err(Problem::new(key, format!("must be from {low} to {high}, not {value}")))
}
