//! Words for what the library and the coach give as plain facts. The screens and the command line
//! share them.

pub mod imports;
pub mod lessons;
pub mod online;
pub(crate) mod results;
pub mod rooms;
pub mod rules;
