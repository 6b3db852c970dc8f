//! A room, as its host runs it.
//!
//! Whatever owns the sockets tells the [`Room`] what has come and what time it is, and asks it for a
//! connection's next message whenever that socket can take one. Nothing is ever queued for a guest:
//! the room only remembers how far each has got. So a guest who reads slowly, or not at all, costs
//! no memory and holds nobody up.

mod aim;
mod chat;
mod connection;
mod door;
mod hosted_match;
mod members;
mod on_server;
mod pairing;
mod requests;
mod room;
mod room_state;
mod saved;

pub use connection::{ConnectionId, Outgoing};
pub use door::{agree_on_version, guesses};
pub use members::Account;
pub use on_server::{FinishedMatch, FinishedSeat, Restoring};
pub use requests::read_hello;
pub use room::{Listing, Room, RoomSetup, TICK};
pub use saved::SavedRoom;
