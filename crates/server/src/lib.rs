//! Internal to Fangkuai: the program `fangkuai-server`. `docs/server.md` is its manual.
//!
//! One running copy is a [`Node`](node::Node). Nodes share a [`database`] and never talk to each other.
//! Each has the [`rooms`] that it owns in memory, and live play never waits for the database. All that a
//! player does outside a room is in [`players`].

mod connected_players;
pub mod database;
mod identify;
mod lease;
mod limits;
mod metrics;
mod node;
mod open_rooms;
pub mod options;
mod players;
mod rating;
mod rooms;
mod routes;
mod server;
mod socket;
mod upkeep;

pub use server::Server;

/// Each message touches a room that has long left the processor's caches. This allocator keeps memory in
/// huge pages, where finding it again takes much less time. It is set here so that the benchmark has it too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
