//! What a player comes to a server for.

use fangkuai_online::boards::Leaderboard;
use fangkuai_online::link::{ServerLink, Subject};
use fangkuai_room::link::Address;
use fangkuai_room::rules::RoomRules;

#[derive(Clone, Debug)]
pub struct ServerVisit {
    pub address: Address,
    pub purpose: VisitPurpose,
}

#[derive(Clone, Debug)]
pub enum VisitPurpose {
    LookRound,
    QuickMatch,
    NewRoom {
        rules: Box<RoomRules>,
        is_private: bool,
    },
    Leaderboard(Leaderboard),
    Player(u64),
    /// Watches a match or an entry.
    Watch(u64),
}

impl From<ServerLink> for ServerVisit {
    fn from(link: ServerLink) -> Self {
        let purpose = match link.subject {
            Subject::Match | Subject::Entry => VisitPurpose::Watch(link.id),
            Subject::Player => VisitPurpose::Player(link.id),
        };
        Self { address: link.address, purpose }
    }
}
