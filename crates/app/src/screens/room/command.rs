//! What can be asked of a room's screen.

use fangkuai_room::wire::lobby::{Phrase, Targeting};
use fangkuai_room::wire::to_host::Removal;

use crate::command::CommandEnum;
use crate::view::form::Edit;

#[derive(Clone, Debug, PartialEq)]
pub enum RoomCommand {
    Lobby(LobbyCommand),
    Match(MatchCommand),
    Results(ResultsCommand),
    /// Saves a picture of the match that has just ended.
    Picture,
    ShowLobby,
    ShowMatch,
    ShowResults,
    /// Says that the player is ready. The owner's also starts the match, if everyone else is.
    GetReady,
    /// Asks for a line of chat in a box, where the page has no line of its own.
    AskForChat,
    ChoosePhrase,
    Say(String),
    SayPhrase(Phrase),
    /// Leaves a rated match's room, and looks for another opponent.
    NextQuickMatch,
    /// Copies the link to the match with this id, on a server.
    CopyMatchLink(u64),
    AskToStop,
    AskToLeave,
    /// Leaves the room. One that the player hosts is closed.
    Leave,
    /// Leaves a room that the player hosts, and lets the others play on.
    LeaveOpen,
}

impl CommandEnum for RoomCommand {}

#[derive(Clone, Debug, PartialEq)]
pub enum LobbyCommand {
    Focus(usize),
    OpenMember,
    Remove(Removal),
    Unready,
    /// Starts a match without those who are not ready.
    StartNow,
    TakeASeat,
    ChangeRules,
    AddComputer,
    CopyLink,
    AskForName,
    Rename(String),
    StartTyping,
    EditChat(Edit),
    SendChat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchCommand {
    OpenMenu,
    CloseMenu,
    Focus(usize),
    Target(Targeting),
    /// Shows this seat's board large.
    Follow(usize),
    /// Follows the next player who is still in, or with -1 the one before.
    FollowNext(i8),
    GiveUp,
    /// The owner ends the match for everyone.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResultsCommand {
    Focus(usize),
    /// Moves through the standings.
    Scroll(i8),
    Review,
    ReviewPiece(usize),
    Watch,
    Download,
}

impl From<LobbyCommand> for crate::command::Command {
    fn from(command: LobbyCommand) -> Self {
        RoomCommand::Lobby(command).into()
    }
}

impl From<MatchCommand> for crate::command::Command {
    fn from(command: MatchCommand) -> Self {
        RoomCommand::Match(command).into()
    }
}

impl From<ResultsCommand> for crate::command::Command {
    fn from(command: ResultsCommand) -> Self {
        RoomCommand::Results(command).into()
    }
}
