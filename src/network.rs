//! The machine's own network, as the game's screens ask for it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use fangkuai_app::network::{HostedRoom, LocalNetwork, Network, RoomSearch, Waker};
use fangkuai_host::{Hosting, HostingSetup, Search, Socket, find_site};
use fangkuai_room::client::Transport;
use fangkuai_room::link::Link;
use fangkuai_room::referee::Listing;
use fangkuai_room::rules::RoomRules;

pub struct RealNetwork;

/// Opens a room, with the browser version if this copy has one.
pub fn start_hosting(rules: RoomRules, listen: Option<SocketAddr>) -> Result<Hosting, String> {
    let started = Hosting::start(HostingSetup { listen, rules, site: find_site() });
    started.map_err(|error| match listen {
        Some(address) => format!("cannot listen at {address}: {error}"),
        None => format!("cannot listen: {error}"),
    })
}

impl Network for RealNetwork {
    fn transport(&self, waker: Waker) -> Box<dyn Transport> {
        Box::new(Socket::new(Arc::new(move || waker.wake())))
    }

    fn secret(&self) -> u64 {
        fangkuai_host::secret()
    }

    fn local(&self) -> Option<&dyn LocalNetwork> {
        Some(self)
    }
}

impl LocalNetwork for RealNetwork {
    fn host(
        &self,
        rules: RoomRules,
        listen: Option<SocketAddr>,
    ) -> Result<Box<dyn HostedRoom>, String> {
        Ok(Box::new(RealRoom(start_hosting(rules, listen)?)))
    }

    fn search(&self, interface: Option<IpAddr>) -> Result<Box<dyn RoomSearch>, String> {
        Ok(Box::new(RealSearch(Search::start(interface)?)))
    }
}

struct RealRoom(Hosting);

impl HostedRoom for RealRoom {
    fn link(&self) -> Link {
        self.0.own_link().clone()
    }

    fn is_deserted(&self) -> bool {
        self.0.is_deserted()
    }
}

struct RealSearch(Search);

impl RoomSearch for RealSearch {
    fn rooms(&mut self) -> Vec<(Link, Listing)> {
        self.0.rooms()
    }
}
