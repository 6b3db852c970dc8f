//! Finding rule sets and their themes: built in, in the config folder, or at a path.

pub(crate) mod find;
mod listing;
pub mod naming;
pub(crate) mod playable;
pub(crate) mod variants;

pub use find::{find, find_as_chosen, find_by_name, source};
pub use listing::{Listing, list, with_own, with_themes};
pub use playable::Playable;
pub use variants::{full_title, is_variant_of, title, variant};
