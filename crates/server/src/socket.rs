//! The beginning of a WebSocket, which both kinds have alike.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use fangkuai_host::session::fault_in;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::Elsewhere;
use tokio::time::timeout;

use crate::node::Node;

const HELLO_WITHIN: Duration = Duration::from_secs(10);

/// Why a client is not let in.
pub enum TurnedAway {
    For(Reason),
    /// It is to try the node at this address, or with none to try again.
    Elsewhere(Option<String>),
    /// The client is to try again. The database may be back in a moment, or another node may reach it.
    Failed(Box<sqlx::Error>),
}

impl From<Reason> for TurnedAway {
    fn from(reason: Reason) -> Self {
        Self::For(reason)
    }
}

impl From<sqlx::Error> for TurnedAway {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(Box::new(error))
    }
}

impl TurnedAway {
    /// Counts a refusal or logs a failure of `work`, and gives the client's last message. Each kind of
    /// WebSocket has its own messages, which `goodbye` and `elsewhere` make.
    pub fn into_news<News>(
        self,
        node: &Node,
        work: &str,
        goodbye: fn(i32) -> News,
        elsewhere: fn(Elsewhere) -> News,
    ) -> News {
        let other_node = match self {
            Self::For(reason) => {
                node.metrics.count_refusal(reason);
                return goodbye(reason.into());
            }
            Self::Elsewhere(other_node) => other_node,
            Self::Failed(error) => {
                node.log_failure(work, &error);
                None
            }
        };
        elsewhere(Elsewhere { node: other_node, other_nodes: node.other_nodes() })
    }
}

pub async fn first_message(socket: &mut WebSocket) -> Result<Bytes, Reason> {
    match timeout(HELLO_WITHIN, socket.recv()).await {
        Ok(Some(Ok(Message::Binary(bytes)))) => Ok(bytes),
        Ok(Some(Ok(_))) => Err(Reason::Malformed),
        Ok(Some(Err(error))) => Err(fault_in(&error).unwrap_or(Reason::Silent)),
        Ok(None) | Err(_) => Err(Reason::Silent),
    }
}
