//! One guest's WebSocket, on the host.

use std::error::Error;
use std::pin::pin;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use fangkuai_room::limits::LARGEST_MESSAGE_WITH_RULES;
use fangkuai_room::referee::ConnectionId;
use fangkuai_room::wire::reason::Reason;
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;

use crate::shared::SharedRoom;

/// A guest who is silent for this long gets the WebSocket's own ping, which a browser answers even for a
/// page that it has frozen.
const PING_AFTER: Duration = Duration::from_secs(4);
/// A socket that answers none of so many, or takes nothing for this long, is dropped. Its seat is held.
const MOST_PINGS_UNANSWERED: u32 = 2;
const LONGEST_SEND: Duration = Duration::from_secs(15);
const LINGER: Duration = Duration::from_secs(1);
/// A report is some tens of bytes, and the whole buffer is cleared at each look for one.
pub const READ_BUFFER: usize = 512;

/// By default a socket would take 64 MiB messages, and buffer what it writes without limit.
pub fn with_limits(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * LARGEST_MESSAGE_WITH_RULES)
        .max_message_size(LARGEST_MESSAGE_WITH_RULES)
        .max_frame_size(LARGEST_MESSAGE_WITH_RULES)
}

/// Carries a connection that [`SharedRoom::connect`] has made, to its end.
pub async fn serve(socket: &mut WebSocket, room: &SharedRoom, id: ConnectionId, bell: &Notify) {
    let opened_at = room.with(|_, now| now);
    Session { socket, room, id, ping_at: opened_at + PING_AFTER, pings_unanswered: 0 }
        .carry(bell)
        .await;
    room.disconnect(id);
}

/// It needs no timer of its own, which a server would have to look at for every message: the room
/// rings every few seconds, for its own ping.
struct Session<'a> {
    socket: &'a mut WebSocket,
    room: &'a SharedRoom,
    id: ConnectionId,
    /// By the room's clock.
    ping_at: Duration,
    pings_unanswered: u32,
}

impl Session<'_> {
    async fn carry(&mut self, bell: &Notify) {
        let mut can_read = true;
        let mut ring = pin!(bell.notified());
        loop {
            tokio::select! {
                biased;
                () = &mut ring => {
                    ring.set(bell.notified());
                    if !self.send_news().await {
                        return;
                    }
                }
                message = self.socket.recv(), if can_read => {
                    let fault = match message {
                        Some(Ok(Message::Close(_))) | None => return,
                        Some(Ok(message)) => self.hear(message).err(),
                        Some(Err(error)) => match fault_in(&error) {
                            Some(reason) => Some(reason),
                            None => return,
                        },
                    };
                    if let Some(reason) = fault {
                        can_read = false;
                        self.room.with(|room, _| room.refuse(self.id, reason));
                    }
                }
            }
        }
    }

    fn hear(&mut self, message: Message) -> Result<(), Reason> {
        self.room.with(|room, now| {
            self.ping_at = now + PING_AFTER;
            self.pings_unanswered = 0;
            match message {
                Message::Binary(bytes) => room.receive(self.id, &bytes, now),
                Message::Text(_) => return Err(Reason::Malformed),
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {
                    room.receive_nothing(self.id, now)
                }
            }
            Ok(())
        })
    }

    /// Asks the room for each message only once the last has gone. Says whether the connection goes on.
    async fn send_news(&mut self) -> bool {
        loop {
            let (next, now) = self.room.with(|room, now| (room.next_message(self.id, now), now));
            let Some(next) = next else { return self.ping_if_silent(now).await };
            if next.is_last {
                Box::pin(send_last(self.socket, next.bytes)).await;
                return false;
            }
            if !send(self.socket, Message::Binary(next.bytes.into())).await {
                return false;
            }
        }
    }

    /// Says whether the connection goes on.
    async fn ping_if_silent(&mut self, now: Duration) -> bool {
        if now < self.ping_at {
            return true;
        }
        self.ping_at = now + PING_AFTER;
        self.pings_unanswered += 1;
        self.pings_unanswered <= MOST_PINGS_UNANSWERED
            && send(self.socket, Message::Ping(Bytes::new())).await
    }
}

/// Absent where the socket has failed through no fault of the guest's.
pub fn fault_in(error: &axum::Error) -> Option<Reason> {
    use tungstenite::error::ProtocolError;

    match error.source()?.downcast_ref()? {
        tungstenite::Error::Capacity(_) => Some(Reason::TooLarge),
        // This is how a program that is killed looks.
        tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        tungstenite::Error::Protocol(_) | tungstenite::Error::Utf8(_) => Some(Reason::Malformed),
        _ => None,
    }
}

/// Says whether the socket took it.
pub async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(LONGEST_SEND, socket.send(message)).await, Ok(Ok(())))
}

/// A socket that is closed with something unread is reset, and its last message might then be lost. So
/// it is read until the guest closes it too. One that can be read no more is only kept for a moment.
pub async fn send_last(socket: &mut WebSocket, bytes: Vec<u8>) {
    if !send(socket, Message::Binary(bytes.into())).await
        || !send(socket, Message::Close(None)).await
    {
        return;
    }
    let closed_by_the_guest = async {
        while let Some(Ok(message)) = socket.recv().await {
            if let Message::Close(_) = message {
                return;
            }
        }
        std::future::pending().await
    };
    _ = timeout(LINGER, closed_by_the_guest).await;
}
