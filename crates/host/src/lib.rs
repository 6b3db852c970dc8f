//! Internal to Fangkuai: all of a room that touches the network.
//!
//! [`Hosting`] puts a [`Room`](fangkuai_room::referee::Room) behind a port, with the browser version
//! beside it. [`Socket`] carries a guest's messages there, and [`Search`] finds rooms nearby.
//! A server, which has many rooms behind one port, is built from the public modules.

pub mod addresses;
pub mod computers;
mod hosting;
pub mod listener;
mod nearby;
pub mod pages;
pub mod places;
pub mod session;
pub mod shared;
mod socket;

pub use hosting::{Hosting, HostingSetup, secret};
pub use nearby::Search;
pub use pages::find_site;
pub use socket::{Socket, Wake};
