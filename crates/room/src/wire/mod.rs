//! The messages, as Protocol Buffers. Each is one binary WebSocket message.
//!
//! Later releases must keep speaking these. So a tag is never changed or used again, and a new
//! kind of message needs a new version. A new field needs none if an old peer may skip it.

pub mod lobby;
pub mod log;
pub mod reason;
#[cfg(test)]
mod released;
pub mod step;
pub mod to_guest;
pub mod to_host;

/// The versions of the protocol that this release speaks.
pub const OLDEST_VERSION: u32 = 1;
pub const NEWEST_VERSION: u32 = 1;

pub use prost::Message as Encoding;
