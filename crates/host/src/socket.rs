//! A guest's WebSocket. Each connection has a thread, so that nothing waits for the network.

use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use fangkuai_room::client::{Arrival, Transport};
use fangkuai_room::limits::LARGEST_MESSAGE_WITH_RULES;
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

/// The most that may have come and not been taken. Past it the socket is not read, and the host waits.
const INBOX_BYTES: usize = 8 << 20;
/// What each message counts as, besides its own bytes.
const BYTES_A_MESSAGE: usize = 128;
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// A program that is ending waits this long for its last message to go out.
const LAST_WAIT: Duration = Duration::from_millis(200);

/// Called from the socket's thread whenever something has arrived.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Socket {
    wake: Wake,
    /// Dropping this ends the connection, after what has been sent.
    outbox: Option<UnboundedSender<Vec<u8>>>,
    inbox: Option<mpsc::Receiver<Letter>>,
    thread: Option<JoinHandle<()>>,
}

/// An arrival, with the space in the inbox that it takes up.
type Letter = (Arrival, Option<OwnedSemaphorePermit>);

impl Socket {
    pub fn new(wake: Wake) -> Self {
        Self { wake, outbox: None, inbox: None, thread: None }
    }
}

impl Transport for Socket {
    fn open(&mut self, url: &str) {
        let (outbox, to_send) = unbounded_channel();
        let (arrived, inbox) = mpsc::channel();
        self.outbox = Some(outbox);
        self.inbox = Some(inbox);
        let url = url.to_owned();
        let wake = self.wake.clone();
        let deliver = move |letter| {
            _ = arrived.send(letter);
            wake();
        };
        let run = move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let last = runtime.map(|runtime| runtime.block_on(talk(&url, to_send, &deliver)));
            deliver((last.unwrap_or(Arrival::Closed), None));
        };
        self.thread = thread::Builder::new().name("socket".into()).spawn(run).ok();
    }

    fn send(&mut self, message: Vec<u8>) {
        if let Some(outbox) = &self.outbox {
            // A connection that has ended says so through the inbox.
            _ = outbox.send(message);
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        let (arrival, _space_taken) = self.inbox.as_ref()?.try_recv().ok()?;
        Some(arrival)
    }

    fn close(&mut self) {
        self.outbox = None;
        self.inbox = None;
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.close();
        let since = Instant::now();
        let is_running = |thread: &JoinHandle<()>| !thread.is_finished();
        while self.thread.as_ref().is_some_and(is_running) && since.elapsed() < LAST_WAIT {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// Carries one connection to its end, and says how that came.
async fn talk(
    url: &str,
    mut to_send: UnboundedReceiver<Vec<u8>>,
    deliver: &impl Fn(Letter),
) -> Arrival {
    let limits = WebSocketConfig::default()
        .read_buffer_size(16 << 10)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * LARGEST_MESSAGE_WITH_RULES)
        .max_message_size(Some(LARGEST_MESSAGE_WITH_RULES))
        .max_frame_size(Some(LARGEST_MESSAGE_WITH_RULES));
    let has_no_delay = true;
    let socket =
        match timeout(LONGEST_WAIT, connect_async_with_config(url, Some(limits), has_no_delay))
            .await
        {
            Ok(Ok((socket, _))) => socket,
            Ok(Err(Error::Io(_) | Error::Url(_) | Error::Tls(_))) | Err(_) => {
                return Arrival::Closed;
            }
            // This is a proxy, whose server is down.
            Ok(Err(Error::Http(reply))) if reply.status().is_server_error() => {
                return Arrival::Closed;
            }
            Ok(Err(_)) => return Arrival::NotARoom,
        };
    let (mut outgoing, mut incoming) = socket.split();
    let writing = async {
        while let Some(bytes) = to_send.recv().await {
            timeout(LONGEST_WAIT, outgoing.send(Message::Binary(bytes.into()))).await.ok()?.ok()?;
        }
        timeout(LAST_WAIT, outgoing.close()).await.ok()?.ok()
    };
    let inbox_space = Arc::new(Semaphore::new(INBOX_BYTES));
    let reading = async {
        while let Some(Ok(message)) = incoming.next().await {
            if let Message::Binary(bytes) = message {
                let size = (bytes.len() + BYTES_A_MESSAGE) as u32;
                let space_taken = inbox_space.clone().acquire_many_owned(size).await.ok();
                deliver((Arrival::Message(bytes.into()), space_taken));
            }
        }
    };
    let mut reading = std::pin::pin!(reading);
    tokio::select! {
        // A write fails once the host has closed, and its goodbye may still be there to read.
        _ = writing => drop(timeout(LAST_WAIT, reading).await),
        () = &mut reading => {}
    }
    Arrival::Closed
}
