//! A room, as a guest takes part in it. The window, the terminal, the browser and a computer player
//! each hold a [`Client`], and so does the player who hosts.

mod clock;
mod follower;
pub(crate) mod guest;
mod line;
pub(crate) mod live;
mod log_reader;
mod own_board;
mod route;
mod shown;

pub use guest::{Client, Joining, Status};
pub use line::{Arrival, Line, Parting, Transport};
pub use live::LiveMatch;
