//! A game in its theme, with any number of fields.

use fangkuai_engine::Button;
use fangkuai_library::files::Blob;
use fangkuai_library::theme::{Landscape, Theme};

use super::field::{Caption, FieldView};
use super::reward::{Fanfare, Flight};
use super::widgets::{KeyLine, MenuView, Offer, Pills};
use crate::command::Command;

pub struct GameView<'a> {
    /// It says where each panel stands, and how everything looks.
    pub theme: &'a Theme,
    pub picture: Option<&'a Blob>,
    /// What lies behind it all, in place of the plain background.
    pub landscape: Option<Landscape>,
    pub title: String,
    /// The game's options in a few words, or nothing.
    pub variant: String,
    /// What goes under those: whose replay it is, or that the game is for a leaderboard.
    pub remark: Option<String>,
    /// One for each player, or one that two share. It is never empty.
    pub fields: Vec<FieldView>,
    /// Whether one field is large and the rest are miniatures, however few they are.
    pub has_miniatures: bool,
    pub flights: Vec<Flight>,
    /// Present for two who play for several rounds, in a look that is made for two.
    pub match_score: Option<MatchScore>,
    /// Present in a room's match.
    pub room: Option<RoomBar>,
    /// The most columns and rows that any piece takes in a preview.
    pub largest_piece: [u8; 2],
    /// Absent unless the theme has a panel for them.
    pub best_three: Option<BestThree>,
    /// The number that a countdown has reached.
    pub count: Option<u32>,
    pub message: Option<Message>,
    /// How far along, from 0 to 1, the player is in holding the retry key.
    pub retry_progress: Option<f32>,
    /// Absent where no keys are to be shown, as in a replay.
    pub key_help: Option<KeyHelp>,
    /// Whether a page lays its Pause button over the top right corner.
    pub has_pause_button: bool,
}

impl GameView<'_> {
    /// The theme to paint a field's pieces in.
    pub fn theme_of<'a>(&'a self, field: &'a FieldView) -> &'a Theme {
        field.level_theme.as_deref().unwrap_or(self.theme)
    }

    /// Whether the fields do not each have a side with its panels.
    pub fn is_crowd(&self) -> bool {
        self.has_miniatures || self.fields.len() > 2
    }

    /// Whether two play on one field.
    pub fn is_shared(&self) -> bool {
        !self.fields[0].sharers.is_empty()
    }

    /// The name of a player, who is counted in the order of the fields.
    pub fn name_of(&self, player: usize) -> &str {
        match self.fields[0].sharers.get(player) {
            Some(sharer) => &sharer.name,
            None => &self.fields[player].name,
        }
    }

    /// Lists a player's keys by their field. Beside another field there is room for only one for each action.
    pub(crate) fn set_keys(&mut self, player: usize, mut lines: Vec<KeyLine>) {
        if self.fields.len() > 1 || self.is_shared() {
            for line in &mut lines {
                line.keys.truncate(1);
            }
        }
        match self.fields[0].sharers.get_mut(player) {
            Some(sharer) => sharer.keys = lines,
            None => self.fields[player].keys = lines,
        }
    }

    /// A countdown stands where the rows left would, so it hides them.
    pub(crate) fn set_count(&mut self, count: Option<u32>) {
        self.count = count;
        if count.is_some() {
            for field in &mut self.fields {
                field.rows_left = None;
            }
        }
    }
}

pub struct MatchScore {
    /// The rounds won on the left and on the right.
    pub rounds: [u8; 2],
    /// "First to 3".
    pub words: String,
}

/// What stands over and under a match in a room.
pub struct RoomBar {
    /// The room and the ping, or what is wrong with the connection.
    pub heading: String,
    pub is_troubled: bool,
    /// Among more than two: how many are left, and who is being watched.
    pub crowd: Option<CrowdNews>,
    /// The ways to target, while the player has several opponents.
    pub targeting: Option<Pills>,
    /// A line that has just been said.
    pub chat: Option<String>,
}

/// What a layout says in words where it has no panel for it.
pub struct CrowdNews {
    /// How many players are left, and the knockouts of the one who is shown large.
    pub counts: String,
    /// Whose board is shown large, unless it is the player's own.
    pub watched: Option<String>,
}

pub struct BestThree {
    pub caption: Caption,
    pub scores: [u64; 3],
}

/// The keys that are shown beside a game, apart from each field's own.
pub struct KeyHelp {
    /// What the player can do now, other than steer.
    pub commands: Vec<Offer>,
    /// Says that play stands still, where nothing over the field does.
    pub standstill: Option<String>,
    /// The keys that stop play, for a theme that lists them among the others.
    pub exits: Vec<KeyLine>,
    /// Whether the fields' keys are still worth room. A theme may show them only for the first games.
    pub teaches_keys: bool,
}

/// A box over the fields: a dialog, or a banner with no menu.
pub struct Message {
    pub heading: String,
    pub lines: Vec<String>,
    pub menu: Option<MenuView>,
    /// Whether its buttons may stand side by side, as a question's do and the pause menu's do not.
    pub flat: bool,
    /// What a click anywhere on the game does.
    pub click: Option<Command>,
    /// Present for a banner with good news, where there is motion.
    pub fanfare: Option<Fanfare>,
}

impl Message {
    pub fn banner(heading: String, click: Option<Command>) -> Self {
        Self { heading, lines: Vec::new(), menu: None, flat: true, click, fanfare: None }
    }
}

/// A game over a seek bar.
pub struct ReplayView<'a> {
    pub game: GameView<'a>,
    /// Each player's buttons.
    pub buttons: Vec<Vec<ButtonLight>>,
    pub time: String,
    pub piece: String,
    pub speed: String,
    /// How far along it is, from 0 to 1.
    pub share: f32,
    /// Goes to another such share.
    pub seek: fn(f32) -> Command,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonLight {
    pub label: String,
    pub is_down: bool,
}

/// A control that a page draws for fingers. A press of it goes to [`App::touch`](crate::App::touch).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TouchControl {
    pub action: TouchAction,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchAction {
    Button { hand: usize, button: Button },
    Pause,
}
