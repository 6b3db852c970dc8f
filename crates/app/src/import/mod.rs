//! Bringing in a file: a record, a rule file, a theme, an archive, or one of the original Tris's.

mod answers;
mod archive;
mod batch;
mod incoming;
mod kind;
mod outcome;
mod own_files;
mod tris;

pub(crate) use answers::Clash;
pub(crate) use batch::{Batch, Progress, Report, Task};
pub use incoming::import;
pub(crate) use kind::is_likely;
pub use outcome::{Differences, Doubt, Imported, Merged};
