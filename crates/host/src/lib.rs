//! Internal to Fangkuai: all of a room that touches the network.
//!
//! [`Hosting`] puts a [`Room`](fangkuai_room::referee::Room) behind a port, with the browser version
//! beside it. [`Socket`] carries a guest's messages there, and [`Search`] finds rooms nearby.

mod addresses;
mod computers;
mod hosting;
mod listener;
mod nearby;
mod pages;
mod session;
mod shared;
mod socket;

pub use hosting::{Hosting, HostingSetup, secret};
pub use nearby::Search;
pub use pages::find_site;
pub use socket::{Socket, Wake};
