//! Links to what a server keeps: `#match=ID`, `#entry=ID` and `#player=ID`.

use std::fmt;

use fangkuai_room::link::{Address, LinkFault, find_link};

/// The path of a server's own WebSocket, beside that of its rooms.
pub const SERVER_PATH: &str = "/server";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerLink {
    pub address: Address,
    pub subject: Subject,
    pub id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Match,
    /// A game on a leaderboard.
    Entry,
    Player,
}

impl Subject {
    fn marker(self) -> &'static str {
        match self {
            Self::Match => "#match=",
            Self::Entry => "#entry=",
            Self::Player => "#player=",
        }
    }
}

/// An id as links and commands have it: sixteen hexadecimal digits.
pub fn write_id(id: u64) -> String {
    format!("{id:016x}")
}

pub fn read_id(text: &str) -> Option<u64> {
    u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16)
}

impl ServerLink {
    /// Finds a link among other words. Absent if they have none of this kind.
    pub fn find(text: &str) -> Option<Result<Self, LinkFault>> {
        [Subject::Match, Subject::Entry, Subject::Player].into_iter().find_map(|subject| {
            let (address, id) = find_link(text, subject.marker())?;
            let id = read_id(&id).ok_or(LinkFault::BadId);
            Some(address.and_then(|address| Ok(Self { address, subject, id: id? })))
        })
    }
}

impl fmt::Display for ServerLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.address, self.subject.marker(), write_id(self.id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_found_among_words_and_named_when_cut() {
        let link = "https://blocks.example/#entry=00000000000000ab";
        let found = ServerLink::find(&format!("看：{}。", link.to_uppercase()));
        assert_eq!(found.unwrap().unwrap().to_string(), link);
        assert_eq!(ServerLink::find(&link[..link.len() - 1]), Some(Err(LinkFault::BadId)));
        assert_eq!(ServerLink::find("http://a/#join=KXW-7PD"), None);
    }
}
