//! A pack: one file of lessons, puzzles, openers and terms.

mod board;
pub mod built_in;
pub mod contents;
mod diagrams;
pub mod ids;
mod players;
mod read;
mod spec;

use std::sync::Arc;

use fangkuai_datafile::{Document, Problem, Words};
use fangkuai_engine::{Caption, FileError};

use self::contents::{Lesson, Puzzle, Term};
use crate::opener::Opener;

pub struct Pack {
    /// The stem of its file.
    pub name: String,
    pub is_built_in: bool,
    pub title: Caption,
    pub about: Caption,
    pub lessons: Vec<Arc<Lesson>>,
    pub puzzles: Vec<Arc<Puzzle>>,
    pub openers: Vec<Arc<Opener>>,
    pub terms: Vec<Term>,
    /// The file, for tracing a fault that only playing a board shows.
    document: Document,
}

impl Pack {
    pub(crate) fn error_at(&self, key: &str, cause: Words) -> FileError {
        self.document.locate(Problem::new(key, cause))
    }
}
