//! Internal to Fangkuai: the files that people edit, and errors that name file, line and key.
//!
//! Rule files, themes, settings and records all go through [`Document`]. Every message is
//! written in English and in Chinese, with [`words!`].
//!
//! The engine offers [`Source`] and [`FileError`] as its own, so what those two have in public is
//! as stable as the engine.

mod comments;
mod document;
pub mod dotted;
mod error;
// This is public so that `words!` can name it.
pub mod languages;
mod line_ends;
mod locate;
mod lookalike;
mod marks;
mod parser_messages;
mod print;
mod read;
mod serde_messages;
mod source;
mod strict;
mod suggest;
mod syntax;
mod value_error;

pub use comments::comments_in;
pub use document::{Document, Layering};
pub use error::{
    FileError, Problem, error_in_file, error_words, in_range, out_of_range, problem_of,
    with_context,
};
pub use languages::{Phrase, Words, phrase};
pub use line_ends::without_trailing_spaces;
pub use locate::Origin;
pub use lookalike::Lookalike;
pub use marks::is_crowded;
pub use print::{is_unsafe_to_print, printable, printable_document};
pub use read::{read_toml, read_with};
pub use serde_messages::wrong_type;
pub use source::Source;
pub use suggest::unknown;
pub use value_error::ValueError;
