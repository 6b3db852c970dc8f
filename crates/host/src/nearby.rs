//! The list of rooms on a local network, by multicast DNS.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use fangkuai_room::code::Code;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::referee::Listing;
use fangkuai_room::words::clean_name;
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};

const SERVICE: &str = "_fangkuai._tcp.local.";
/// A room that changes is announced again, but not more often than this.
const ANNOUNCE_EVERY: Duration = Duration::from_secs(2);
/// Anyone on the network can announce anything, any number of times.
const MOST_ROOMS: usize = 50;

/// The thread that speaks multicast DNS, which ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    /// It uses only the interfaces with these addresses, or with none every one of IPv4.
    fn start(addresses: &[IpAddr]) -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(IfKind::All)?;
        if addresses.is_empty() {
            daemon.0.enable_interface(IfKind::IPv4)?;
        }
        for &address in addresses {
            daemon.0.enable_interface(IfKind::Addr(address))?;
        }
        Ok(daemon)
    }
}

impl Drop for Daemon {
    /// Shutting down also withdraws whatever was announced.
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// Keeps a room in the list. If that fails, the room can still be joined by its link.
pub(crate) struct Announcer {
    addresses: Vec<IpAddr>,
    port: u16,
    daemon: Option<Daemon>,
    announced: Option<Listing>,
    next_at: Instant,
}

impl Announcer {
    pub fn new(addresses: Vec<IpAddr>, port: u16) -> Self {
        Self { addresses, port, daemon: None, announced: None, next_at: Instant::now() }
    }

    pub fn follow(&mut self, listing: Option<Listing>) {
        if listing == self.announced || Instant::now() < self.next_at {
            return;
        }
        self.next_at = Instant::now() + ANNOUNCE_EVERY;
        match &listing {
            Some(listing) => _ = self.announce(listing),
            None => self.daemon = None,
        }
        self.announced = listing;
    }

    fn announce(&mut self, listing: &Listing) -> mdns_sd::Result<()> {
        let Listing { code, owner, rules, players } = listing;
        let about = [
            ("code", code.to_string()),
            ("owner", owner.clone()),
            ("rules", clean_name(rules)),
            ("players", players.to_string()),
        ];
        let name = format!("fangkuai-{code}");
        let host = format!("{name}.local.");
        let service =
            ServiceInfo::new(SERVICE, &name, &host, &self.addresses[..], self.port, &about[..])?;
        let daemon = match self.daemon.take() {
            Some(daemon) => daemon,
            None => Daemon::start(&self.addresses)?,
        };
        self.daemon.insert(daemon).0.register(service)
    }
}

/// Looks for rooms until it is dropped.
pub struct Search {
    _daemon: Daemon,
    events: Receiver<ServiceEvent>,
    /// By the name of their service.
    found: BTreeMap<String, (Link, Listing)>,
}

impl Search {
    /// Looks on the interface that has an address, or with none on all.
    pub fn start(interface: Option<IpAddr>) -> Result<Self, String> {
        let start = || {
            let daemon = Daemon::start(interface.as_slice())?;
            let events = daemon.0.browse(SERVICE)?;
            mdns_sd::Result::Ok(Self { _daemon: daemon, events, found: BTreeMap::new() })
        };
        start().map_err(|error| error.to_string())
    }

    /// The rooms that are there now.
    pub fn rooms(&mut self) -> Vec<(Link, Listing)> {
        for event in self.events.drain() {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    self.found.remove(&service.fullname);
                    if let Some(room) = room_of(&service).filter(|_| self.found.len() < MOST_ROOMS)
                    {
                        self.found.insert(service.fullname, room);
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}

fn room_of(service: &ResolvedService) -> Option<(Link, Listing)> {
    let about = |key| service.get_property_val_str(key).unwrap_or_default();
    let ip = service.get_addresses_v4().into_iter().min_by_key(|ip| (ip.is_loopback(), *ip))?;
    let address = Address::read(&SocketAddr::from((ip, service.port)).to_string()).ok()?;
    let code = Code::read(about("code"))?;
    let listing = Listing {
        code: code.clone(),
        owner: clean_name(about("owner")),
        rules: clean_name(about("rules")),
        players: about("players").parse().unwrap_or(0),
    };
    Some((Link { address, code }, listing))
}
