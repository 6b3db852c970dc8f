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
mod requests;
mod room;
mod room_state;

pub use connection::{ConnectionId, Outgoing};
pub use room::{Listing, Room, RoomSetup, TICK};
