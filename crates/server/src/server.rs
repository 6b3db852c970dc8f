//! A node's life: starting, running, and handing its rooms over.

use std::fs::File;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use fangkuai_host::places::Places;
use fangkuai_host::{addresses, listener};
use fangkuai_room::link::Address;
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use crate::connected_players::SessionNotice;
use crate::database::connection::{Kind, in_time, plain};
use crate::database::migrations::bring_up_to_date;
use crate::database::nodes;
use crate::limits::SOCKETS_A_PLAYER;
use crate::node::{MOST_ENTRIES_WAITING, Node};
use crate::options::Options;
use crate::players::matchmaker;
use crate::rooms::keeper;
use crate::{lease, routes, upkeep};

/// A node that is told to stop waits this long for a database that is away. systemd waits 90 s.
const WAIT_FOR_THE_DATABASE: Duration = Duration::from_secs(60);
/// A browser fetches the page over several connections, which are open for a moment.
const CONNECTIONS_A_SOCKET: usize = 2;
/// Everyone comes back at once after a restart.
const BACKLOG: u32 = 4096;

pub struct Server {
    node: Arc<Node>,
    listening_at: SocketAddr,
    lease: JoinSet<()>,
    other_tasks: JoinSet<()>,
    _lock: Option<File>,
}

impl Server {
    pub async fn start(options: Options) -> anyhow::Result<Self> {
        let lock = options.database.lock()?;
        let socket = listen(options.listen)
            .with_context(|| format!("cannot listen at {}", options.listen))?;
        let listening_at = socket.local_addr()?;
        let address = match &options.advertise {
            Some(address) => address.clone(),
            None => address_of(listening_at)?,
        };
        bring_up_to_date(&options.database).await?;

        let node = Arc::new(Node::new(options, address));
        if node.options.database.kind == Kind::Sqlite {
            in_time(nodes::retire_all(&node.database)).await.map_err(plain)?;
        }
        lease::renew(&node).await.map_err(plain)?;
        in_time(upkeep::follow_bans(&node)).await.map_err(plain)?;

        let mut lease = JoinSet::new();
        lease.spawn(lease::renew_for_ever(node.clone()));
        let mut other_tasks = JoinSet::new();
        other_tasks.spawn(keeper::keep_for_ever(node.clone()));
        other_tasks.spawn(matchmaker::pair_for_ever(node.clone()));
        other_tasks.spawn(upkeep::follow_changes_for_ever(node.clone()));
        other_tasks.spawn(upkeep::sweep_for_ever(node.clone()));
        other_tasks.spawn(listener::accept_for_ever(
            socket,
            routes::router(node.clone()),
            places(&node.options),
        ));
        info!(listen = %listening_at, advertise = %node.address, "started");
        Ok(Self { node, listening_at, lease, other_tasks, _lock: lock })
    }

    /// Where players reach it.
    pub fn address(&self) -> &Address {
        &self.node.address
    }

    pub fn listening_at(&self) -> SocketAddr {
        self.listening_at
    }

    /// Runs until `stop` comes, and then hands its rooms over.
    pub async fn run_until(mut self, stop: impl Future<Output = ()>) -> anyhow::Result<()> {
        // A node that went on without one of these would seem well, and store nothing.
        tokio::select! {
            () = stop => {}
            _ = self.lease.join_next() => return Err(anyhow!("the task that renews the lease has failed")),
            _ = self.other_tasks.join_next() => return Err(anyhow!("one of the node's tasks has failed")),
        }
        info!("stopping");
        if timeout(WAIT_FOR_THE_DATABASE, self.hand_over()).await.is_err() {
            warn!(
                results_lost = self.node.metrics.results_waiting.get(),
                "stopped without the database"
            );
            return Err(anyhow!("the database was away, so the rooms could not be handed over"));
        }
        self.other_tasks.shutdown().await;
        self.node.database.close().await;
        info!("stopped");
        Ok(())
    }

    async fn hand_over(&mut self) {
        const MOMENT: Duration = Duration::from_millis(20);
        let node = &self.node;
        node.status().is_stopping = true;
        // No other node could have the rooms while the database is away, so play goes on until then.
        while lease::renew(node).await.is_err() {
            sleep(nodes::RENEW_EVERY).await;
        }
        node.players.tell_if(|_| true, SessionNotice::GoElsewhere);
        // The keeper writes the rest of each room that has stopped, and then forgets it.
        while !node.rooms.hand_all_over() {
            sleep(MOMENT).await;
        }
        self.lease.shutdown().await;
        while in_time(nodes::retire(&node.database, node.id)).await.is_err() {
            sleep(nodes::RENEW_EVERY).await;
        }
        _ = node.places_for_entries.acquire_many(MOST_ENTRIES_WAITING as u32).await;
    }
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // A restart must not wait for the old connections to time out. On Windows it need not, and this
    // would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn address_of(listening_at: SocketAddr) -> anyhow::Result<Address> {
    let reachable =
        SocketAddr::new(addresses::reachable(listening_at.ip())[0], listening_at.port());
    Address::read(&reachable.to_string()).map_err(plain)
}

/// Behind a proxy, every connection comes from one address, and only a WebSocket is counted by its player's.
fn places(options: &Options) -> Places {
    let connections_of = |players: usize| players * SOCKETS_A_PLAYER * CONNECTIONS_A_SOCKET;
    let from_one_address = if options.trusted_proxies.is_empty() {
        options.most_from_one_address
    } else {
        options.most_players
    };
    Places::new(connections_of(options.most_players), connections_of(from_one_address))
}
