//! A game with its look as one line of text, which needs no server.
//!
//! `docs/sharing.md` describes the code.

pub(crate) mod code;
pub(crate) mod parcel;
mod refusal;

pub use code::{has_code, link_to};
pub use parcel::{Outgoing, SharedGame, code_of};
pub use refusal::Refusal;
