//! What a node answers over HTTP.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::WebSocket;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use fangkuai_host::listener::Peer;
use fangkuai_host::{pages, session};
use fangkuai_online::link::SERVER_PATH;
use fangkuai_room::link::ROOM_PATH;
use serde_json::json;

use crate::limits::Network;
use crate::node::Node;
use crate::{players, rooms};

pub fn router(node: Arc<Node>) -> Router {
    let router = Router::new()
        .route(
            ROOM_PATH,
            get(async |node, peer, headers, upgrade| {
                open(node, peer, headers, upgrade, rooms::door::serve)
            }),
        )
        .route(
            SERVER_PATH,
            get(async |node, peer, headers, upgrade| {
                open(node, peer, headers, upgrade, players::session::serve)
            }),
        )
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(node.clone());
    pages::with_site(router, node.options.site.as_deref())
}

/// Opens a WebSocket if the limits allow it, and has `serve` carry it to its end.
fn open<Serving: Future<Output = ()> + Send + 'static>(
    State(node): State<Arc<Node>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
    serve: fn(WebSocket, Arc<Node>, IpAddr) -> Serving,
) -> Response {
    let address = address_of(peer.address, &headers, &node.options.trusted_proxies);
    let is_allowed = node.limits.new_sockets.take(Network::of(address));
    let Some(place) = is_allowed.then(|| node.limits.open_sockets.take(address)).flatten() else {
        node.metrics.count_refusal(format_args!("TooManyConnections"));
        return (StatusCode::SERVICE_UNAVAILABLE, "too many connections\n").into_response();
    };
    session::with_limits(upgrade).on_upgrade(async move |socket| {
        serve(socket, node, address).await;
        drop((peer, place));
    })
}

/// Each proxy adds the address that it was reached from to the end of `X-Forwarded-For`. All that
/// stands before the part that trusted proxies wrote is the client's own word.
fn address_of(peer: IpAddr, headers: &HeaderMap, trusted_proxies: &[IpAddr]) -> IpAddr {
    let lines =
        headers.get_all("x-forwarded-for").iter().map(|line| line.to_str().unwrap_or_default());
    let mut address = peer;
    for forwarded in lines.flat_map(|line| line.split(',')).rev() {
        match forwarded.trim().parse::<IpAddr>() {
            Ok(forwarded) if trusted_proxies.contains(&address) => {
                address = forwarded.to_canonical()
            }
            Ok(_) | Err(_) => break,
        }
    }
    address
}

/// A node without its database still runs its rooms, and must be neither restarted nor cut off.
async fn health(State(node): State<Arc<Node>>) -> Response {
    let node_status = node.status();
    let status =
        if node_status.is_stopping { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    let body = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "is_stopping": node_status.is_stopping,
        "is_database_up": node_status.is_database_up,
    });
    (status, [(header::CONTENT_TYPE, "application/json")], format!("{body}\n")).into_response()
}

async fn metrics(State(node): State<Arc<Node>>) -> Response {
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], node.metrics.to_text()).into_response()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_trusted_proxy_is_believed() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "10.0.0.1, 10.0.0.2,10.0.0.3".parse().unwrap());
        let seen_as = |trusted: &[IpAddr]| address_of(ip("127.0.0.1"), &headers, trusted);
        assert_eq!(seen_as(&[]), ip("127.0.0.1"));
        assert_eq!(seen_as(&[ip("127.0.0.1")]), ip("10.0.0.3"));
        assert_eq!(seen_as(&[ip("127.0.0.1"), ip("10.0.0.3")]), ip("10.0.0.2"));
    }
}
