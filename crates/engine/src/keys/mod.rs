//! Every key that a rule file can have, each described once.
//!
//! The checker's ranges and its messages about them, the editor's forms, the reference pages and the
//! JSON Schema all come from this table.
//!
//! A path is dotted. In it, `*` stands for a name that the file chooses, as in `pieces.*.weight`, or
//! for a place in a list of tables, as in `gravity.speeds.*.level`.
#![cfg_attr(
    not(feature = "unstable-staging"),
    allow(dead_code, unused_imports, reason = "the checker reads only part of the table")
)]

mod describe;
mod ending;
mod field;
pub(crate) mod kind;
mod moving;
mod pieces;
mod presentation;
mod queue;
pub(crate) mod rule_key;
mod scoring;
mod stack_changes;
pub(crate) mod table;
mod top_level;
mod versus;

pub use kind::{Kind, Names, Shortest, Word};
pub use rule_key::{Absent, Literal, RuleKey};
pub use table::{all, children, find, kind_at};
