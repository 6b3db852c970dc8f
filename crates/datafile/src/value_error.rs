//! Carries a message in both languages through serde.
//!
//! All that serde lets a type say of a bad value is something that can be displayed. So this error
//! displays as English, and as Chinese under the alternate flag, `{:#}`. Our deserializer asks for
//! both. Any other asks only for the first, and gets a plain English message.

use std::fmt;

use crate::languages::Words;

/// Why a value cannot be read. It is the error for a `TryFrom` that serde calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueError(pub Words);

impl fmt::Display for ValueError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if f.alternate() { &self.0.chinese } else { &self.0.english })
    }
}

impl std::error::Error for ValueError {}

impl serde::de::Error for ValueError {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Words::format(format_args!("{message}"), format_args!("{message:#}")))
    }
}
