//! Fetching a match or an entry from a server, a part at a time.

use fangkuai_room::limits::LARGEST_LOG;

use crate::client::{Asked, ServerClient};
use crate::wire::answers::ReplayPart;
use crate::wire::from_server::{Answer, Refusal};
use crate::wire::to_server::{Question, WhichPart};

pub struct Download {
    id: u64,
    bytes: Vec<u8>,
    asked: Asked,
}

impl Download {
    pub fn start(id: u64, client: &mut ServerClient) -> Self {
        Self {
            id,
            bytes: Vec::new(),
            asked: client.ask(Question::Replay(WhichPart { id, from: 0 })),
        }
    }

    /// Gives the whole replay as one part, once all of it has come.
    pub fn poll(&mut self, client: &mut ServerClient) -> Option<Result<ReplayPart, Refusal>> {
        let part = match client.take_answer(self.asked)? {
            Ok(Answer::Replay(part)) if !part.bytes.is_empty() => part,
            Ok(_) => return Some(Err(Refusal::NotUnderstood)),
            Err(refusal) => return Some(Err(refusal)),
        };
        self.bytes.extend(&part.bytes);
        if self.bytes.len() > LARGEST_LOG {
            return Some(Err(Refusal::TooLong));
        }
        if !part.has_more {
            return Some(Ok(ReplayPart { bytes: std::mem::take(&mut self.bytes), ..part }));
        }
        let from = self.bytes.len() as u32;
        self.asked = client.ask(Question::Replay(WhichPart { id: self.id, from }));
        None
    }
}
