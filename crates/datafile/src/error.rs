//! What is wrong with a file: a [`Problem`] with a key, and a [`FileError`] with a place.
//!
//! The methods of [`FileError`] are the engine's public interface, and know only English. The free
//! functions here are how the rest of Fangkuai makes and reads one in both languages.

use std::fmt;
use std::ops::RangeInclusive;

use crate::languages::Words;
use crate::print::printable;
use crate::words;

/// What is wrong with a file, and where. It is shown as `file:line: key: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: String,
    line: Option<usize>,
    /// It is boxed to keep every `Result` that may hold this error small.
    problem: Box<Problem>,
}

impl FileError {
    /// An error about a file as a whole.
    pub fn new(file: impl Into<String>, cause: impl Into<String>) -> Self {
        error_in_file(&file.into(), Words::untranslated(cause))
    }

    /// The same error, on a line counted from 1.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same error, with words that go before its cause.
    #[must_use]
    pub fn because(self, context: &str) -> Self {
        with_context(self, Words::untranslated(context))
    }

    pub(crate) fn of_problem(file: &str, problem: Problem) -> Self {
        Self { file: file.to_owned(), line: None, problem: Box::new(problem) }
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
        f.write_str(&error_words(self).english)
    }
}

impl std::error::Error for FileError {}

/// An error about a file as a whole, in both languages.
pub fn error_in_file(file: &str, cause: Words) -> FileError {
    FileError::of_problem(file, Problem::new("", cause))
}

/// The same error, with words that go before its cause.
pub fn with_context(mut error: FileError, context: Words) -> FileError {
    let cause = &error.problem.cause;
    error.problem.cause = words!("{context}: {cause}", "{context}：{cause}"; context, cause);
    error
}

/// The whole of an error as it is shown, `file:line: key: cause`, in both languages.
pub fn error_words(error: &FileError) -> Words {
    let place = match error.line {
        Some(line) => format!("{}:{line}", error.file),
        None => error.file.clone(),
    };
    // Any of the three parts may quote a stranger's file, so each is made safe to print.
    let mut start = String::new();
    for part in [&place, &error.problem.key] {
        if !part.is_empty() {
            start += &format!("{}: ", printable(part));
        }
    }
    let cause = error.problem.cause();
    words!("{start}{cause}", "{start}{cause}"; cause)
}

/// An error's key and cause, without its file and line.
pub fn problem_of(error: &FileError) -> &Problem {
    &error.problem
}

/// A fault in a value, before it is traced to the file and line that set it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) key: String,
    pub(crate) related: Vec<String>,
    pub(crate) row: Option<usize>,
    pub(crate) cause: Words,
}

impl Problem {
    /// `key` is dotted, with list positions as numbers: `gravity.speeds.0.every`.
    pub fn new(key: impl Into<String>, cause: Words) -> Self {
        Self { key: key.into(), related: Vec::new(), row: None, cause }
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

    /// The dotted key at fault, which is empty for a fault of the whole file. For a key that is
    /// missing, it is the table that should have had it.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Other keys and tables that share the blame.
    pub fn related(&self) -> &[String] {
        &self.related
    }

    /// The line at fault, from 0, within a string that has several. Blank lines count.
    pub fn row(&self) -> Option<usize> {
        self.row
    }

    /// What is wrong, made safe to print.
    pub fn cause(&self) -> Words {
        Words { english: printable(&self.cause.english), chinese: printable(&self.cause.chinese) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FileError::of_problem("", self.clone()).fmt(f)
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
    Err(Problem::new(key, out_of_range(&value, range.start(), range.end())))
}

/// Says that a value does not lie from `low` to `high`.
pub fn out_of_range(
    value: &dyn fmt::Display,
    low: &dyn fmt::Display,
    high: &dyn fmt::Display,
) -> Words {
    words!(
        "must be from {low} to {high}, not {value}",
        "必须在 {low} 到 {high} 之间，不能是 {value}"
    )
}
