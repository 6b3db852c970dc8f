//! One guest's WebSocket, on the host.

use std::error::Error;
use std::net::IpAddr;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use fangkuai_room::limits::LARGEST_MESSAGE_WITH_RULES;
use fangkuai_room::referee::ConnectionId;
use fangkuai_room::wire::reason::Reason;
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::Notify;
use tokio::time::{interval, timeout};
use tokio_tungstenite::tungstenite;

use crate::shared::SharedRoom;

/// A browser answers these pings by itself, even for a page that it has frozen.
const PING_EVERY: Duration = Duration::from_secs(4);
/// A socket that answers nothing, or takes nothing, for this long is dropped. Its seat is held.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
/// A socket that is closed with something unread is reset, and its goodbye might then be lost.
const LINGER: Duration = Duration::from_secs(1);
const READ_BUFFER: usize = 4 << 10;

/// By default a socket would take 64 MiB messages, and buffer what it writes without limit.
pub fn with_limits(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * LARGEST_MESSAGE_WITH_RULES)
        .max_message_size(LARGEST_MESSAGE_WITH_RULES)
        .max_frame_size(LARGEST_MESSAGE_WITH_RULES)
}

pub async fn serve(socket: WebSocket, room: SharedRoom, address: IpAddr) {
    let (id, bell) = room.connect(address);
    let (mut outgoing, mut incoming) = socket.split();
    let mut writing = std::pin::pin!(write(&mut outgoing, &room, id, &bell));
    let mut reading = std::pin::pin!(read(&mut incoming, &room, id));
    tokio::select! {
        () = &mut writing => drop(timeout(LINGER, reading).await),
        fault = &mut reading => {
            if let Some(reason) = fault {
                room.with(|room, _| room.refuse(id, reason));
                writing.await;
                tokio::time::sleep(LINGER).await;
            }
        }
    }
    room.disconnect(id);
}

/// Passes on messages until the socket ends. Gives a reason if that was the guest's fault.
async fn read(
    incoming: &mut SplitStream<WebSocket>,
    room: &SharedRoom,
    id: ConnectionId,
) -> Option<Reason> {
    loop {
        match timeout(LONGEST_SILENCE, incoming.next()).await.ok()?? {
            Ok(Message::Binary(bytes)) => room.with(|room, now| room.receive(id, &bytes, now)),
            Ok(Message::Ping(_) | Message::Pong(_)) => {
                room.with(|room, now| room.receive_nothing(id, now))
            }
            Ok(Message::Text(_)) => return Some(Reason::Malformed),
            Ok(Message::Close(_)) => return None,
            Err(error) => return fault_in(&error),
        }
        // A guest that floods would otherwise keep the one thread for as long as its buffer lasts.
        tokio::task::yield_now().await;
    }
}

fn fault_in(error: &axum::Error) -> Option<Reason> {
    use tungstenite::error::ProtocolError;

    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Reason::TooLarge),
        // This is how a program that is killed looks.
        tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        tungstenite::Error::Protocol(_) | tungstenite::Error::Utf8(_) => Some(Reason::Malformed),
        _ => None,
    }
}

/// Asks the room for each message only once the last has gone, until the goodbye or a failure.
async fn write(
    outgoing: &mut SplitSink<WebSocket, Message>,
    room: &SharedRoom,
    id: ConnectionId,
    bell: &Notify,
) {
    let mut pings = interval(PING_EVERY);
    loop {
        while let Some(next) = room.with(|room, now| room.next_message(id, now)) {
            if !send(outgoing, Message::Binary(next.bytes.into())).await {
                return;
            }
            if next.is_last {
                send(outgoing, Message::Close(None)).await;
                return;
            }
        }
        tokio::select! {
            () = bell.notified() => {}
            _ = pings.tick() => {
                if !send(outgoing, Message::Ping(Vec::new().into())).await {
                    return;
                }
            }
        }
    }
}

/// Says whether the socket took it.
async fn send(outgoing: &mut SplitSink<WebSocket, Message>, message: Message) -> bool {
    matches!(timeout(LONGEST_SILENCE, outgoing.send(message)).await, Ok(Ok(())))
}
