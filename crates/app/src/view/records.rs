//! A list of score tables, and one of them opened.

use super::chart::Chart;
use super::widgets::{Labelled, Pills};
use crate::command::Command;

pub struct RecordsView<'a> {
    /// The title of each table.
    pub tables: Vec<String>,
    /// The one that is open.
    pub table: usize,
    /// Whether the keys move between the tables, and not between the games of one.
    pub are_tables_focused: bool,
    pub choose_table: fn(usize) -> Command,
    /// A few words beside the open table's title.
    pub note: String,
    pub pages: Pills,
    pub body: RecordsBody<'a>,
}

pub enum RecordsBody<'a> {
    /// Why there is nothing to show.
    Empty(String),
    Games(GameList<'a>),
    /// Never empty.
    Charts(Vec<Chart>),
    Coach {
        accuracy: Chart,
        habits_caption: String,
        habits: Vec<Habit>,
    },
    Totals(Vec<Labelled>),
}

pub struct GameList<'a> {
    pub headings: [String; 5],
    /// Never zero.
    pub count: usize,
    /// A list may have 100,000 games, so a line is put into words only when it is to be painted.
    pub line: Box<dyn Fn(usize) -> GameLine + 'a>,
    /// Whether the leads are titles of games, which need more room than places do.
    pub has_long_leads: bool,
    pub focus: Option<usize>,
    pub set_focus: fn(usize) -> Command,
    /// These three act on the game that has the focus.
    pub watch: Command,
    /// Absent for games that are not the player's to delete.
    pub delete: Option<Command>,
    /// Absent where the player can reach the files.
    pub download: Option<Command>,
}

/// One game in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    /// Its place, its rule set, or why it is not ranked.
    pub lead: String,
    /// One under each heading. The first is the result, and the last the date.
    pub cells: [String; 5],
    pub is_best: bool,
    pub is_ranked: bool,
    /// An imported score has nothing to watch or download.
    pub has_record: bool,
}

/// The commonest fault in a stretch of games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub when: String,
    pub fault: String,
    pub rate: String,
}
