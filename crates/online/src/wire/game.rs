//! A game for a leaderboard.

use fangkuai_room::wire::lobby::Handling;
use fangkuai_room::wire::log::Play;
use prost::Message;

/// Which game it is. Its rules are built into both sides, and never change.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Game {
    #[prost(string, tag = "1")]
    pub board: String,
    #[prost(message, repeated, tag = "2")]
    pub options: Vec<GameOption>,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct GameOption {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub choice: String,
}

/// What a player has done since their last report.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Progress {
    /// The seed that the game was dealt.
    #[prost(fixed64, tag = "1")]
    pub seed: u64,
    #[prost(message, required, tag = "2")]
    pub play: Play,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Finish {
    #[prost(fixed64, tag = "1")]
    pub seed: u64,
    /// Whether the player ended the game.
    #[prost(bool, tag = "2")]
    pub has_quit: bool,
}

/// A whole game, as the server has followed it.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct GameLog {
    #[prost(message, required, tag = "1")]
    pub game: Game,
    #[prost(message, required, tag = "2")]
    pub handling: Handling,
    #[prost(fixed64, tag = "3")]
    pub seed: u64,
    /// All of its plays, joined into one.
    #[prost(message, required, tag = "4")]
    pub play: Play,
    #[prost(bool, tag = "5")]
    pub has_quit: bool,
}
