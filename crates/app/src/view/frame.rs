//! Everything that is on the screen at one moment.

use fangkuai_library::theme::Landscape;

use super::create::{EditorView, SharingView};
use super::dialogs::{HelpView, ListView, OptionsView, QuestionView};
use super::form::FormView;
use super::game::{GameView, ReplayView};
use super::lesson::LessonView;
use super::records::RecordsView;
use super::report::ReportView;
use super::results::ResultsView;
use super::room::RoomView;
use super::shelves::ShelvesView;
use super::study::StudyView;
use super::widgets::Offer;
use crate::command::Command;

pub struct Frame<'a> {
    pub page: View<'a>,
    /// Drawn over the page, which then takes no clicks.
    pub overlay: Option<View<'a>>,
    pub notice: Option<NoticeView>,
    /// What lies behind any view but a game. With none, that is the plain background.
    pub landscape: Option<Landscape>,
    /// Whether the picture changes without any input. Otherwise the scenery stands still.
    pub is_moving: bool,
    /// The tabs over shelves, records and forms.
    pub tabs: Vec<TabView>,
    /// The commands to list at the foot of the page, the most needed first.
    pub footer: Vec<Offer>,
    /// To be added to a footer that must leave something out. Absent if the footer has it already.
    pub more: Option<Offer>,
    /// Whether a finger works it, so that whatever can be tapped must be large enough.
    pub is_touch: bool,
    /// How to leave a page that is too large to be shown, if nothing would be lost by that.
    pub exit_if_too_large: Option<Command>,
}

impl<'a> Frame<'a> {
    /// The landscape that one of its views stands on, if any. A game has its own.
    pub fn landscape_behind(&self, view: &View<'_>) -> Option<Landscape> {
        match view.game() {
            Some(game) => game.landscape,
            None => self.landscape,
        }
    }

    /// A page with nothing round it or over it.
    pub fn of(page: View<'a>) -> Self {
        Self {
            page,
            overlay: None,
            notice: None,
            landscape: None,
            is_moving: false,
            tabs: Vec::new(),
            footer: Vec::new(),
            more: None,
            is_touch: false,
            exit_if_too_large: None,
        }
    }
}

pub enum View<'a> {
    Shelves(ShelvesView<'a>),
    Game(GameView<'a>),
    Replay(ReplayView<'a>),
    Study(StudyView<'a>),
    Lesson(LessonView<'a>),
    Report(ReportView<'a>),
    Results(ResultsView),
    Records(RecordsView<'a>),
    Room(RoomView<'a>),
    Form(FormView<'a>),
    Editor(EditorView<'a>),
    Sharing(SharingView<'a>),
    Help(HelpView),
    Options(OptionsView),
    Question(QuestionView),
    List(ListView<'a>),
}

impl<'a> View<'a> {
    /// The game that fills the page, in its own theme.
    pub fn game(&self) -> Option<&GameView<'a>> {
        match self {
            Self::Game(game) => Some(game),
            Self::Replay(replay) => Some(&replay.game),
            _ => None,
        }
    }
}

pub struct TabView {
    pub label: String,
    pub is_current: bool,
    pub open: Command,
}

/// A message at the edge of the screen.
pub struct NoticeView {
    pub heading: String,
    /// Empty if there is none, or if it must wait for a pause.
    pub detail: String,
    pub is_trouble: bool,
    /// Whether a piece is being steered, so that the notice must take as little room as it can.
    pub is_compact: bool,
    pub dismiss: Command,
}
