//! How a command fails.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use fangkuai_engine::FileError;

pub enum Failure {
    /// What went wrong, which has yet to be printed.
    Message(String),
    /// The command has named each fault as it went.
    Reported,
    /// The program that was reading the results has stopped, as `head` does. That is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn said(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// The failure for an error in writing results. A closed pipe must not hide that a check has
    /// failed already.
    pub fn of_writing(error: io::Error, has_failed: bool) -> Self {
        match error.into() {
            Self::ClosedPipe if has_failed => Self::Reported,
            failure => failure,
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Message(message) => warn(message),
            Self::Reported => {}
            Self::ClosedPipe => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "fangkuai: {message}");
}

/// Names each fault of a command that has done the rest of its work, and fails if there is any.
pub fn warn_of_each(problems: &[FileError]) -> Result<(), Failure> {
    for problem in problems {
        warn(problem);
    }
    if problems.is_empty() { Ok(()) } else { Err(Failure::Reported) }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::said(error)
    }
}

/// A bare I/O error comes from writing results, since trouble with a file is a `FileError`.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::said(format_args!("cannot write the results: {error}")),
        }
    }
}
