//! The least that any server could do: pass each message on to the other player, unread.

use std::net::Ipv4Addr;

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, accept_async_with_config};

/// The same small buffers as the server has.
pub fn small_buffers() -> WebSocketConfig {
    WebSocketConfig::default()
        .read_buffer_size(fangkuai_host::session::READ_BUFFER)
        .write_buffer_size(0)
}

/// Each connection begins with the number of its pair.
pub async fn serve() {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    println!("{}", listener.local_addr().unwrap());
    let mut waiting = std::collections::HashMap::new();
    loop {
        let (stream, _) = listener.accept().await.unwrap();
        stream.set_nodelay(true).unwrap();
        let mut socket = accept_async_with_config(stream, Some(small_buffers())).await.unwrap();
        let pair = socket.next().await.unwrap().unwrap().into_data();
        match waiting.remove(&pair) {
            Some(other) => drop(tokio::spawn(pass_on(socket, other))),
            None => drop(waiting.insert(pair, socket)),
        }
    }
}

async fn pass_on(
    mut one: WebSocketStream<TcpStream>,
    mut other: WebSocketStream<TcpStream>,
) -> Option<()> {
    loop {
        tokio::select! {
            message = one.next() => other.send(message?.ok()?).await.ok()?,
            message = other.next() => one.send(message?.ok()?).await.ok()?,
        }
    }
}
