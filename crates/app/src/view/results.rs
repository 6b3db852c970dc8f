//! How a game came out.

use fangkuai_library::theme::Landscape;

use super::chart::Chart;
use super::game::GameView;
use super::shelves::Seal;
use super::widgets::{Labelled, MenuView, Mood, Offer};

pub struct ResultsView {
    /// The sky that the game was played under. With none, it is that of the menus.
    pub landscape: Option<Landscape>,
    pub heading: String,
    /// The one huge number, or the winner.
    pub headline: String,
    pub verdict: Option<Verdict>,
    /// Never empty.
    pub details: Vec<Detail>,
    pub history: History,
    pub coach: CoachPanel,
    /// The achievements that the game has earned, each with its title.
    pub achieved: Vec<(Seal, String)>,
    pub menu: MenuView,
}

/// A finished game as one picture, to share.
pub struct PosterView<'a> {
    pub results: ResultsView,
    /// The boards as they ended.
    pub game: GameView<'a>,
    /// The program's name.
    pub name: String,
    pub date: String,
}

/// How a game compares with the player's best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub words: String,
    pub good: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    pub caption: String,
    /// One for each player.
    pub values: Vec<String>,
}

/// The game beside the earlier ones.
pub enum History {
    Solo {
        chart: Chart,
        /// Whether the chart's last point is this game.
        is_charted: bool,
        aside: Aside,
    },
    Match {
        caption: String,
        /// One for each player.
        standings: Vec<Standing>,
        /// The row to keep in view, where they are listed by place and do not all fit.
        row_in_view: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: String,
    /// In all the matches between these players.
    pub wins: usize,
    /// In this match, from 1. Absent if nobody won it.
    pub place: Option<usize>,
    /// Whether it is the player's own, among other people's.
    pub is_own: bool,
}

/// The short list beside the chart.
pub struct Aside {
    pub caption: String,
    /// Enough for up to three columns of [`Aside::ROWS`].
    pub items: Vec<Labelled>,
    /// The item to pick out: the fastest split, or this game.
    pub lit: Option<usize>,
}

impl Aside {
    pub const ROWS: usize = 5;
}

pub struct CoachPanel {
    pub caption: String,
    /// The accuracy, or how far the coach has got.
    pub status: String,
    /// Up to three placements that cost most.
    pub costliest: Vec<Costly>,
}

pub struct Costly {
    /// Opens the review at the piece that its label names.
    pub offer: Offer,
    pub reason: String,
    pub mood: Mood,
}
