//! The network, as the game asks for it. Nothing here is called until the player hosts, joins or looks
//! for a room.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};

use fangkuai_room::client::{Arrival, Transport};
use fangkuai_room::link::{Address, Link};
use fangkuai_room::referee::Listing;
use fangkuai_room::rules::RoomRules;

pub trait Network {
    /// A way to a room or a server. It opens nothing until it is told to.
    fn transport(&self, waker: Waker) -> Box<dyn Transport>;

    /// A number that nobody else can guess.
    fn secret(&self) -> u64;

    /// Absent in a browser, which can only join.
    fn local(&self) -> Option<&dyn LocalNetwork> {
        None
    }

    /// In a browser, where the page came from. A room's own page needs only its code.
    fn page_address(&self) -> Option<Address> {
        None
    }

    /// In a browser, a link to the page itself, which may lie in a folder of its site.
    fn page_link(&self) -> Option<String> {
        None
    }
}

/// Each gives the cause if it fails.
pub trait LocalNetwork {
    fn host(
        &self,
        rules: RoomRules,
        listen: Option<SocketAddr>,
    ) -> Result<Box<dyn HostedRoom>, String>;

    /// Looks for rooms on the interface that has an address, or with none on all.
    fn search(&self, interface: Option<IpAddr>) -> Result<Box<dyn RoomSearch>, String>;
}

/// A room that this program runs, until this is dropped.
pub trait HostedRoom {
    /// The link by which this machine joins it.
    fn link(&self) -> Link;

    /// Whether everyone has left but the room's own computers.
    fn is_deserted(&self) -> bool;
}

/// A search that goes on until this is dropped.
pub trait RoomSearch {
    fn rooms(&mut self) -> Vec<(Link, Listing)>;
}

/// Has a front end that is waiting for input update the app. It can be used from any thread.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    /// A program has one front end, so only the first call counts.
    pub(crate) fn set(&self, wake: Box<dyn Fn() + Send + Sync>) {
        _ = self.0.set(wake);
    }

    pub fn wake(&self) {
        if let Some(wake) = self.0.get() {
            wake();
        }
    }
}

/// A network on which no room can be reached.
pub struct Offline;

impl Network for Offline {
    fn transport(&self, _: Waker) -> Box<dyn Transport> {
        Box::new(Self)
    }

    fn secret(&self) -> u64 {
        0
    }
}

impl Transport for Offline {
    fn open(&mut self, _: &str) {}

    fn send(&mut self, _: Vec<u8>) {}

    fn receive(&mut self) -> Option<Arrival> {
        Some(Arrival::Closed)
    }

    fn close(&mut self) {}
}
