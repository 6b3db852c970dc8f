//! Screens that are asked for by name.
//!
//! A game leads to its results, and the results to another game, so those two cannot build each
//! other without importing each other. They name a destination, and `app/router.rs` builds its screen.

use std::path::PathBuf;
use std::rc::Rc;

use fangkuai_engine::{Ticks, Well};
use fangkuai_fumen::Page;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::draft::Draft;
use fangkuai_library::files::Played;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::theme::Media;
use fangkuai_online::wire::answers::ReplayPart;

use crate::activity::Activity;
use crate::coach::game_review::GameReview;
use crate::ghost::Ghost;
use crate::online::connection::Purpose;
use crate::online::server_visit::ServerVisit;
use crate::reel::Reel;
use crate::session::controller::Controller;
use crate::stores::shared::Shared;
use crate::summary::Summary;
use crate::visit::Invitation;

pub enum Destination {
    NewGame(Box<NewGame>),
    /// Takes up a game that was put aside.
    Continue(Box<Suspended>),
    /// A game under the rules of a ghost, with that beside it.
    Race(Rc<Ghost>),
    Room(Invitation),
    /// The Online tab, connected to a server. Any other screens are left.
    Server(ServerVisit),
    Achievements,
    Learn(Activity),
    /// The Learn tab, open at the player's pack with this name. Any other screens are left.
    Pack(String),
    /// The practice room, with the pages of a fumen.
    Fumen(Vec<Page>),
    /// A new game of the rule set with this name, with the options that the player last chose.
    GameNamed(String),
    /// The home screen, with the focus on the card of this name if there is one.
    Card(String),
    Editor(Box<Draft>),
    /// The editor, with a new puzzle that begins at a position of a game.
    Puzzle(Box<Playable>, Box<Well>),
    /// The Create tab, with the focus on the player's game of this name. Any other screens are left.
    OwnGame(String),
    /// A game's code, for sending.
    Share(Box<Playable>),
    /// The game whose code is among these words, before it is added.
    SharedGame(String),
    /// A new room that plays a game.
    Host(Box<Playable>),
    /// The results of the game that was left last.
    Results,
    /// A replay that follows one player. With none, it is the player's own side.
    Replay(Box<Reel>, Option<usize>),
    /// A review that has begun already.
    Review(Shared<GameReview>, ReviewStart),
    /// The review of one player of a game. With none, it is the player's own side.
    ReviewGame(Played, Option<usize>, ReviewStart),
}

impl Destination {
    /// A game with a fresh seed, or the day's.
    pub fn play(game: Playable) -> Self {
        Self::NewGame(Box::new(NewGame::new(game, None)))
    }

    /// The editor, with a puzzle that begins at this position.
    pub fn puzzle(game: &Playable, well: &Well) -> Self {
        Self::Puzzle(Box::new(game.for_study()), Box::new(well.clone()))
    }

    /// The review of the next player of the same game.
    pub fn next_player(review: &GameReview, start: ReviewStart) -> Self {
        let player = (review.player + 1) % review.played.players();
        Self::ReviewGame(review.played.clone(), Some(player), start)
    }

    /// The same game again, after it has been left.
    pub fn retry(last: &Summary) -> Self {
        Self::NewGame(Box::new(NewGame {
            retry: Some(Retry::default()),
            ghost: last.ghost.clone(),
            ..NewGame::new(last.game.clone(), last.chosen_seed)
        }))
    }
}

pub struct NewGame {
    pub game: Playable,
    /// A game on a seed that the player chose is not ranked.
    pub chosen_seed: Option<u64>,
    /// Present if the same game has just been played, so that it starts sooner.
    pub retry: Option<Retry>,
    pub ghost: Option<Rc<Ghost>>,
}

impl NewGame {
    pub fn new(game: Playable, chosen_seed: Option<u64>) -> Self {
        Self { game, chosen_seed, retry: None, ghost: None }
    }
}

/// What a retry takes over from a game that is still on the screen.
#[derive(Default)]
pub struct Retry {
    /// The picture and the music, which need not be read again.
    pub media: Option<Media>,
    /// The keys that are down, which count in the new game too.
    pub controller: Option<Controller>,
}

/// What a review opens on.
#[derive(Clone, Copy)]
pub enum ReviewStart {
    /// The report of what matters, and no one piece.
    Report,
    /// The first piece that fell short, as soon as the coach has found one.
    FirstFault,
    /// The piece with this place in the review, from 0.
    Piece(usize),
    /// The one in play at this position of a replay.
    Time(Ticks),
}

/// A game that must be played through before its screen can open. That can take long, so the app
/// does it off the drawing thread, and the player can give up.
pub enum Load {
    /// Watches a game from its start.
    Watch(Played),
    /// Watches one player of a game, from a position.
    Follow {
        played: Played,
        player: usize,
        from: Ticks,
    },
    WatchFile(PathBuf),
    ReviewFile(PathBuf),
    /// Races a game as a ghost.
    Race(Played),
    RaceFile(PathBuf),
    /// The whole of a match or an entry, as a server has sent it.
    Fetched(ReplayPart, Purpose),
}

impl Load {
    /// The replay of the player who is under review.
    pub fn follow(review: &GameReview, from: Ticks) -> Self {
        Self::Follow { played: review.played.clone(), player: review.player, from }
    }
}
