//! Where in the program the player is, as a browser keeps it across a reload.

use fangkuai_library::records::GameId;

use crate::activity::Activity;
use crate::tab::Tab;

/// The first word of a place's text. One that another release wrote differently leads home.
const FORMAT: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// The tab with this id.
    Tab(String),
    /// A game in which nothing has been played yet, by its rules' name and any seed that was chosen.
    NewGame(String, Option<u64>),
    /// A game in progress, by its seed and its rules' name.
    Game(String, u64),
    /// The practice room of the card with this name.
    Practice(String),
    Learn(Activity),
    /// The editor, with the player's game of this name.
    Editor(String),
    /// The list of all games, where one that has just ended comes first.
    History,
    /// A room, by its link, and whether the player only watches.
    Room(String, bool),
    Replay(GameId),
    Review(GameId),
}

impl Place {
    pub(crate) fn of_tab(tab: Tab) -> Self {
        Self::Tab(tab.label.to_owned())
    }

    /// The format, the kind, a number or a dash, and then a name, which may have spaces.
    pub fn to_text(&self) -> String {
        let activity;
        let (kind, number, name) = match self {
            Self::Tab(id) => ("tab", None, id.as_str()),
            Self::NewGame(rules, seed) => ("new", *seed, rules.as_str()),
            Self::Game(rules, seed) => ("game", Some(*seed), rules.as_str()),
            Self::Practice(card) => ("practice", None, card.as_str()),
            Self::Learn(wanted) => {
                activity = wanted.to_text();
                ("learn", None, activity.as_str())
            }
            Self::Editor(game) => ("editor", None, game.as_str()),
            Self::History => ("history", None, ""),
            Self::Room(link, is_watcher) => ("room", Some((*is_watcher).into()), link.as_str()),
            Self::Replay(id) => ("replay", Some(id.0), ""),
            Self::Review(id) => ("review", Some(id.0), ""),
        };
        let number = number.map_or("-".to_owned(), |number| number.to_string());
        format!("{FORMAT} {kind} {number} {name}")
    }

    pub fn from_text(words: &str) -> Option<Self> {
        let [FORMAT, kind, number, name] = Vec::from_iter(words.splitn(4, ' '))[..] else {
            return None;
        };
        let number = number.parse().ok();
        let name = name.to_owned();
        match kind {
            "tab" => Some(Self::Tab(name)),
            "new" => Some(Self::NewGame(name, number)),
            "game" => Some(Self::Game(name, number?)),
            "practice" => Some(Self::Practice(name)),
            "learn" => Activity::from_text(&name).map(Self::Learn),
            "editor" => Some(Self::Editor(name)),
            "history" => Some(Self::History),
            "room" => Some(Self::Room(name, number? == 1)),
            "replay" => Some(Self::Replay(GameId(number?))),
            "review" => Some(Self::Review(GameId(number?))),
            _ => None,
        }
    }
}
