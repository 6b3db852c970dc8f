//! A room that is being hosted, on a thread of its own.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use fangkuai_room::code::Code;
use fangkuai_room::limits::{MOST_PLAYERS, MOST_WATCHERS};
use fangkuai_room::link::{Address, Link, ROOM_PATH, USUAL_PORT};
use fangkuai_room::referee::{Room, RoomSetup, TICK};
use fangkuai_room::rules::RoomRules;
use tokio::sync::Notify;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

use crate::listener::Peer;
use crate::nearby::Announcer;
use crate::places::Places;
use crate::shared::SharedRoom;
use crate::{addresses, computers, listener, pages, session};

/// A full room, and as many again that are loading the page or have yet to say hello.
const MOST_CONNECTIONS: usize = 2 * (MOST_PLAYERS + MOST_WATCHERS);
/// One device cannot take every place, and a whole class behind one router still gets in.
const MOST_FROM_ONE_ADDRESS: usize = MOST_CONNECTIONS / 4;
/// How long the guests of a room that is closing have to take their goodbyes.
const TIME_FOR_GOODBYES: Duration = Duration::from_millis(300);

pub struct HostingSetup {
    /// With none, it listens on every interface: at the usual port, or any other if that is taken.
    pub listen: Option<SocketAddr>,
    pub rules: RoomRules,
    /// The folder of the browser version.
    pub site: Option<PathBuf>,
}

/// Dropping it closes the room.
pub struct Hosting {
    /// The link for others, and the one for this machine.
    link: Link,
    own_link: Link,
    room: SharedRoom,
    stop: Arc<Notify>,
    thread: Option<JoinHandle<()>>,
}

/// A number from the system's own randomness, which nobody can work out from earlier ones.
pub fn secret() -> u64 {
    getrandom::u64().expect("every system that the game runs on has randomness")
}

impl Hosting {
    pub fn start(setup: HostingSetup) -> io::Result<Self> {
        let socket = bind(setup.listen)?;
        socket.set_nonblocking(true)?;
        let bound = socket.local_addr()?;
        let addresses = addresses::reachable(bound.ip());
        let code = Code::draw(secret());
        let link_at = |ip| {
            io::Result::Ok(Link { address: address_of(ip, bound.port())?, code: code.clone() })
        };
        let link = link_at(addresses[0])?;
        let own_link = link_at(way_in_from_here(bound.ip()))?;

        let room = Room::new(RoomSetup {
            code: code.clone(),
            terms: setup.rules.usual_terms(),
            rules: Arc::new(setup.rules),
            address: link.address.to_string(),
            has_site: setup.site.is_some(),
            seed: secret(),
        });
        let room = SharedRoom::new(room, Duration::ZERO);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let socket = runtime.block_on(async { tokio::net::TcpListener::from_std(socket) })?;
        let router = Router::new().route(ROOM_PATH, get(open_socket)).with_state(room.clone());
        let router = pages::with_site(router, setup.site.as_deref());
        let places = Places::new(MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS);
        runtime.spawn(listener::accept_for_ever(socket, router, places));
        let announcer = Announcer::new(addresses, bound.port());
        runtime.spawn(keep_time(room.clone(), own_link.clone(), announcer));
        let stop = Arc::new(Notify::new());
        let closing = close_when_told(room.clone(), stop.clone());
        let thread =
            thread::Builder::new().name("room".into()).spawn(move || runtime.block_on(closing))?;
        Ok(Self { link, own_link, room, stop, thread: Some(thread) })
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The link for the hosting player, which still works if the Wi-Fi drops.
    pub fn own_link(&self) -> &Link {
        &self.own_link
    }

    /// Whether everyone has left but the room's own computers.
    pub fn is_deserted(&self) -> bool {
        self.room.with(|room, _| room.is_deserted())
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.stop.notify_one();
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn bind(listen: Option<SocketAddr>) -> io::Result<TcpListener> {
    match listen {
        Some(address) => TcpListener::bind(address),
        None => {
            TcpListener::bind(&[USUAL_PORT, 0].map(|port| (Ipv4Addr::UNSPECIFIED, port).into())[..])
        }
    }
}

fn way_in_from_here(bound: IpAddr) -> IpAddr {
    match bound {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
        _ => bound,
    }
}

fn address_of(ip: IpAddr, port: u16) -> io::Result<Address> {
    let address = Address::read(&SocketAddr::new(ip, port).to_string());
    address.map_err(|fault| io::Error::other(fault.to_string()))
}

async fn open_socket(
    State(room): State<SharedRoom>,
    Extension(peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    session::with_limits(upgrade).on_upgrade(async move |mut socket| {
        let (id, bell) = room.connect(peer.address, None);
        session::serve(&mut socket, &room, id, &bell).await;
        drop(peer);
    })
}

async fn keep_time(room: SharedRoom, link: Link, mut announcer: Announcer) {
    let mut ticks = interval(TICK);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        room.with(Room::tick);
        for member in room.with(|room, _| room.take_new_computers()) {
            computers::start(&room, member, link.clone(), ());
        }
        announcer.follow(room.with(|room, _| room.listing()));
    }
}

async fn close_when_told(room: SharedRoom, stop: Arc<Notify>) {
    stop.notified().await;
    room.with(|room, _| room.close());
    let all_gone = async {
        while room.has_sockets() {
            sleep(Duration::from_millis(5)).await;
        }
    };
    _ = timeout(TIME_FOR_GOODBYES, all_gone).await;
}
