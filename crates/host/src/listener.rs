//! Accepting connections. Axum's own loop would take any number, and wait on each for ever.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::SockRef;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use crate::places::{Place, Places};

const REQUEST_WITHIN: Duration = Duration::from_secs(5);
/// This is long enough to fetch the site over poor Wi-Fi. A WebSocket has its own limits.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(300);
/// What a connection may buffer, of a request's head or of a file.
const BUFFER: usize = 64 << 10;
/// Left to itself, the system would hold megabytes for each guest who has stopped reading.
const SEND_BUFFER: usize = 128 << 10;

/// Who is at the other end of a connection. Every request has one among its extensions.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// A WebSocket must keep this for as long as it is open.
    _place: Arc<Place>,
}

pub async fn accept_for_ever(listener: TcpListener, router: Router, places: Places) {
    loop {
        match listener.accept().await {
            Ok((stream, from)) => {
                if let Some(place) = places.take(from.ip()) {
                    let peer = Peer { address: from.ip().to_canonical(), _place: Arc::new(place) };
                    tokio::spawn(serve(stream, router.clone(), peer));
                }
            }
            // The system may be out of file handles, until some connection ends.
            Err(_) => sleep(Duration::from_millis(100)).await,
        }
    }
}

async fn serve(stream: TcpStream, router: Router, peer: Peer) {
    // Without this, a small message would wait for the one before it to be acknowledged.
    _ = stream.set_nodelay(true);
    _ = SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_WITHIN)
        .max_buf_size(BUFFER)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    // A connection that fails concerns only whoever made it.
    _ = timeout(LONGEST_DOWNLOAD, connection).await;
}
