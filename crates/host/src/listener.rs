//! Accepting connections. Axum's own loop would take any number, and wait on each for ever.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use fangkuai_room::limits::{MOST_PLAYERS, MOST_WATCHERS};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::pages::Peer;

/// A full room, and as many again that are loading the page or have yet to say hello.
const MOST_CONNECTIONS: usize = 2 * (MOST_PLAYERS + MOST_WATCHERS);
/// One device cannot take every place, and a whole class behind one router still gets in.
const MOST_FROM_ONE_ADDRESS: usize = MOST_CONNECTIONS / 4;
const REQUEST_WITHIN: Duration = Duration::from_secs(5);
/// This is long enough to fetch the site over poor Wi-Fi. A WebSocket has its own limits.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(300);
/// What a connection may buffer, of a request's head or of a file.
const BUFFER: usize = 64 << 10;
/// Left to itself, the system would hold megabytes for each guest who has stopped reading.
const SEND_BUFFER: usize = 128 << 10;

pub async fn accept_for_ever(listener: TcpListener, router: Router) {
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    let mut places_by_address: HashMap<IpAddr, Arc<Semaphore>> = HashMap::new();
    while let Ok(place) = places.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                places_by_address.retain(|_, own| own.available_permits() < MOST_FROM_ONE_ADDRESS);
                let fresh = || Arc::new(Semaphore::new(MOST_FROM_ONE_ADDRESS));
                let own_places = places_by_address.entry(peer.ip()).or_insert_with(fresh);
                if let Ok(own_place) = own_places.clone().try_acquire_owned() {
                    let peer = Peer { address: peer.ip(), _places: Arc::new([place, own_place]) };
                    tokio::spawn(serve(stream, router.clone().layer(Extension(peer))));
                }
            }
            // The system may be out of file handles, until some connection ends.
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn serve(stream: TcpStream, router: Router) {
    // Without this, a small message would wait for the one before it to be acknowledged.
    _ = stream.set_nodelay(true);
    _ = SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_WITHIN)
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    // A connection that fails concerns only whoever made it.
    _ = timeout(LONGEST_DOWNLOAD, connection).await;
}
