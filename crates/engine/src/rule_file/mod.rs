//! Rule files: what one may say ([`spec`]), the one conversion that checks it ([`check`]), and the
//! [`RuleSet`](rule_set::RuleSet) that comes of it.
//!
//! Only the first fault of a file is reported, so the order of the checks decides which that is.

mod alignment;
mod big;
pub(crate) mod caption;
mod check;
mod colours;
mod field;
pub(crate) mod flow;
mod grid;
pub(crate) mod key;
mod limits;
pub(crate) mod options;
mod pieces;
pub(crate) mod presentation;
mod progress;
mod randomiser;
pub(crate) mod rule_set;
mod size;
pub(crate) mod span;
mod spec;
mod stack_changes;
mod start;
#[cfg(test)]
mod table_tests;
mod timing;
mod together;
mod types;
