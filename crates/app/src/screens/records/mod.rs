//! Records: best tables, history, charts of progress and lifetime totals.

mod lines;
mod progress;
pub(crate) mod tables;

use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::{Key, RuleSet};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::{file_name, stem};
use fangkuai_library::records::{Entry, Table};
use fangkuai_library::seat::Seats;
use fangkuai_library::settings::PadButton;
use jiff::tz::TimeZone;

use self::tables::{GameTables, Page};
use crate::app_command;
use crate::choice::{ByTouch, Choice, chosen, race_ghost, wrapped};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::{Destination, Load};
use crate::front::Request;
use crate::host::Host;
use crate::list_keys::row_after;
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::confirm::ask_to_delete;
use crate::stores::catalogue::Catalogue;
use crate::stores::scores::Scores;
use crate::stores::shared::Shared;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::records::{GameLine, GameList, RecordsBody, RecordsView};
use crate::view::widgets::Pills;
use crate::wording::results::score_line;
use crate::wording::results::wins_and_losses;

/// How far Page Up and Page Down go.
const PAGE_OF_ROWS: usize = 10;

/// Those that name no game act on the one that has the focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordsCommand {
    /// Opens a table by its place in the list, where 0 is all games together.
    OpenTable(usize),
    TurnTo(usize),
    FocusGame(usize),
    Watch,
    Review,
    Race,
    Achievements,
    Download,
    AskToDelete,
    Delete(Box<Entry>),
}

impl CommandEnum for RecordsCommand {}

pub struct RecordsScreen {
    listing: GameTables,
    /// The game in focus. Absent while the keys move between tables.
    row: Option<usize>,
    zone: TimeZone,
    scores: Shared<Scores>,
    catalogue: Shared<Catalogue>,
    past_games: Shared<PastGames>,
    host: Host,
}

impl RecordsScreen {
    /// It opens on the table of `wanted`, if that has one.
    pub(crate) fn new(
        wanted: Option<&RuleSet>,
        scores: Shared<Scores>,
        catalogue: Shared<Catalogue>,
        past_games: Shared<PastGames>,
        host: Host,
    ) -> Self {
        let listing =
            GameTables::new(&scores.borrow().library, &catalogue.borrow(), wanted, Page::Best);

        let zone = (host.calendar)().time_zone().clone();
        Self { listing, row: None, zone, scores, catalogue, past_games, host }
    }

    /// The open table's place in the list.
    fn table(&self) -> usize {
        self.listing.open_index().map_or(0, |index| index + 1)
    }

    fn focused(&self) -> Option<&Entry> {
        Some(self.listing.game(self.row?).entry)
    }

    fn focused_file(&self) -> Option<PathBuf> {
        self.focused()?.record.clone()
    }

    fn focus_game(&mut self, row: usize) {
        self.row = self.listing.lines().checked_sub(1).map(|last| row.min(last));
    }

    fn turn(&self, step: i8) -> RecordsCommand {
        RecordsCommand::TurnTo(wrapped(self.listing.page() as usize, step, Page::ALL.len()))
    }

    fn line(&self, row: usize, text: &Text) -> GameLine {
        let among_all = self.listing.open_table().is_none();
        lines::line(&self.listing.game(row), among_all, &self.zone, text)
    }

    fn download(&self, outbox: &mut Outbox) {
        let Some(path) = self.focused_file() else { return };
        let files = &self.host.files;
        let offered = if self.focused().is_some_and(Entry::is_tetrio) {
            files.tetrio_text(&path).map(|text| {
                outbox.request(Request::Download { name: stem(&path), bytes: text.text().into() });
            })
        } else {
            files.record(&path).map(|text| {
                outbox.request(Request::Download {
                    name: file_name(&path),
                    bytes: text.text().into(),
                });
            })
        };
        if let Err(error) = offered {
            outbox.report_unreadable(&error);
        }
    }

    fn ask_to_delete(&self, text: &Text) -> Transition {
        let Some(row) = self.row else { return Transition::Stay };
        let game = self.listing.game(row);
        let [result, .., date] = self.line(row, text).cells;
        let (heading, about) = match game.entry.id {
            Some(_) => ("ask-delete-record", "delete-record-about"),
            None => ("ask-delete-score", "delete-score-about"),
        };
        let words = format!("{} · {result} · {date}\n{}", game.table.title(text), text.get(about));
        ask_to_delete(
            text.get(heading),
            words,
            RecordsCommand::Delete(Box::new(game.entry.clone())),
        )
    }

    fn delete(&mut self, entry: &Entry, outbox: &mut Outbox) {
        let mut scores = self.scores.borrow_mut();
        if outbox.report_deletion(scores.delete(entry)) {
            self.past_games.borrow_mut().forget(entry);
        }
        // The row must be gone before another press can reach it.
        scores.reload();
        scores.wait_until_loaded(outbox);
        drop(scores);
        self.scores_changed();
    }

    /// How many games there are, and for matches who has won how many and whose the figures are.
    fn note(&self, text: &Text) -> String {
        let is_list = matches!(self.listing.page(), Page::Best | Page::History);
        // The other pages add up only the player's own games.
        let count =
            if is_list { self.listing.count() } else { progress::own_games(&self.listing).count() };
        let mut parts = vec![text.count("game-count", count as u64)];
        if let Some(history) = self.listing.open_head_to_head() {
            parts.push(wins_and_losses(history.wins as u64, history.losses as u64, text));
        }
        if let Some(table) = self.listing.open_matches().filter(|table| !table.is_of_rooms()) {
            if is_list && let Some(latest) = table.entries().iter().max_by_key(|entry| entry.date) {
                let wins = score_line(table.wins(&Seats::default(), &latest.names));
                parts.push(format!(
                    "{} {wins} {}",
                    text.name(&latest.names, 0),
                    text.name(&latest.names, 1)
                ));
            }
            let has_tetrio = table.games().any(Entry::is_tetrio);
            match (is_list, has_tetrio) {
                (true, true) => parts.push(text.get("figures-of-own")),
                (true, false) => parts.push(text.get("figures-of-winner")),
                (false, false) => parts.push(text.get("figures-of-first")),
                (false, true) => {}
            }
        }
        parts.join(" · ")
    }

    fn games<'a>(&'a self, text: &'a Text) -> RecordsBody<'a> {
        if self.listing.lines() == 0 {
            return RecordsBody::Empty(text.get("no-scores"));
        }
        RecordsBody::Games(GameList {
            headings: lines::HEADINGS.map(|id| text.get(id)),
            count: self.listing.lines(),
            line: Box::new(|row| self.line(row, text)),
            has_long_leads: self.listing.open_table().is_none_or(Table::is_of_rooms),
            focus: self.row,
            set_focus: |row| RecordsCommand::FocusGame(row).into(),
            watch: RecordsCommand::Watch.into(),
            delete: Some(RecordsCommand::AskToDelete.into()),
            download: self.host.front().transfers_files().then(|| RecordsCommand::Download.into()),
        })
    }

    fn choices(&self) -> Vec<Choice> {
        let has_record = self.focused_file().is_some();
        let mut choices = Vec::new();
        if has_record {
            choices
                .push(Choice::new(RecordsCommand::Watch, Key::Enter, "watch").or(Key::Char('W')));
            choices.push(
                Choice::new(RecordsCommand::Review, Key::Char('V'), "review")
                    .on_pad(PadButton::West),
            );
            if self.has_a_ghost() {
                choices.push(race_ghost(RecordsCommand::Race));
            }
        } else if self.row.is_none() && self.listing.lines() > 0 {
            choices.push(
                Choice::new(RecordsCommand::FocusGame(0), Key::Enter, "choose-a-game")
                    .by_touch(ByTouch::OnThePage),
            );
        }
        choices
            .push(Choice::new(self.turn(1), Key::Right, "next-view").by_touch(ByTouch::OnThePage));
        if has_record && self.host.front().transfers_files() {
            choices.push(Choice::new(RecordsCommand::Download, Key::Char('D'), "download"));
        }
        if self.row.is_some() {
            choices.push(
                Choice::new(RecordsCommand::AskToDelete, Key::Delete, "delete")
                    // A Mac's keyboard has no other key for deleting.
                    .or(Key::Backspace)
                    .on_pad(PadButton::North),
            );
        }
        if self.row.is_none() {
            choices.push(Choice::new(RecordsCommand::Achievements, Key::Char('A'), "achievements"));
        }
        choices
    }

    /// Only a game for one can be raced.
    fn has_a_ghost(&self) -> bool {
        let Some(row) = self.row else { return false };
        self.listing.game(row).table.table.rule_set().rules().players() == 1
    }

    fn command_for(&self, key: Key) -> Option<RecordsCommand> {
        match (key, self.row) {
            (Key::Left, _) => Some(self.turn(-1)),
            (_, Some(row)) => row_after(key, row, PAGE_OF_ROWS).map(RecordsCommand::FocusGame),
            (_, None) => row_after(key, self.table(), PAGE_OF_ROWS).map(RecordsCommand::OpenTable),
        }
    }
}

impl Update for RecordsScreen {
    type Command = RecordsCommand;

    fn update(
        &mut self,
        command: RecordsCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            RecordsCommand::OpenTable(place) => {
                self.listing.open(place.min(self.listing.tables.len()).checked_sub(1));
                self.row = None;
                outbox.play(Cue::Menu);
            }
            RecordsCommand::TurnTo(page) => {
                self.listing.turn_to(Page::ALL[page % Page::ALL.len()]);
                self.row = None;
            }
            RecordsCommand::FocusGame(row) => self.focus_game(row),
            RecordsCommand::Watch => {
                if let Some(path) = self.focused_file() {
                    return Transition::Load(Load::WatchFile(path));
                }
            }
            RecordsCommand::Review => {
                if let Some(path) = self.focused_file() {
                    return Transition::Load(Load::ReviewFile(path));
                }
            }
            RecordsCommand::Race => {
                if let Some(path) = self.focused_file() {
                    return Transition::Load(Load::RaceFile(path));
                }
            }
            RecordsCommand::Achievements => return Transition::Open(Destination::Achievements),
            RecordsCommand::Download => self.download(outbox),
            RecordsCommand::AskToDelete => return self.ask_to_delete(text),
            RecordsCommand::Delete(entry) => self.delete(&entry, outbox),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &RecordsCommand) -> bool {
        matches!(command, RecordsCommand::OpenTable(_) | RecordsCommand::FocusGame(_))
    }
}

impl Screen for RecordsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let mut tables = vec![text.get("all-games")];
        tables.extend(self.listing.tables.iter().map(|table| table.title(text)));
        let body = match self.listing.page() {
            Page::Best | Page::History => self.games(text),
            Page::Progress => progress::charts(&self.listing, text),
            Page::Coach => progress::coach(
                &self.listing,
                &self.scores.borrow().library.notes,
                &self.zone,
                text,
            ),
            Page::Totals => progress::totals(&self.listing, text),
        };
        View::Records(RecordsView {
            tables,
            table: self.table(),
            are_tables_focused: self.row.is_none(),
            choose_table: |place| RecordsCommand::OpenTable(place).into(),
            note: self.note(text),
            pages: Pills {
                names: Page::ALL.map(|page| text.get(page.label())).into(),
                current: self.listing.page() as usize,
                is_focused: false,
                choose: |page| RecordsCommand::TurnTo(page).into(),
            },
            body,
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        chosen(&self.choices(), press).or(self.command_for(press.key()).map(Command::from))
    }

    fn footer(&self) -> Vec<Choice> {
        let mut choices = self.choices();
        choices.push(app_command::back());
        choices
    }

    fn status(&self) -> Status {
        Status { is_midway: self.row.is_some(), ..Status::default() }
    }

    /// From a game, Back first hands the keys back to the tables.
    fn back(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        match self.row.take() {
            Some(_) => Transition::Stay,
            None => Transition::Back,
        }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "records", choices: self.choices() })
    }

    fn game_in_view(&self) -> Option<Playable> {
        Some(Playable::plain(self.listing.open_table()?.rule_set()))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::of_tab(Tab::RECORDS))
    }

    /// It stays where it was, as far as that is still there.
    fn scores_changed(&mut self) {
        let focused = self.focused().cloned();
        let wanted = self.listing.open_table().map(|table| table.rule_set().clone());
        let opponent = self.listing.open_head_to_head().map(|history| history.opponent.clone());
        let scores = self.scores.borrow();
        let page = self.listing.page();
        self.listing =
            GameTables::new(&scores.library, &self.catalogue.borrow(), wanted.as_ref(), page);
        drop(scores);
        if let Some(opponent) = &opponent {
            self.listing.open_against(opponent);
        }

        let has_lost_its_table = wanted.is_some() && self.listing.open_table().is_none();
        if let Some(row) = self.row.take()
            && !has_lost_its_table
        {
            let same = self.listing.entries().position(|entry| Some(entry) == focused.as_ref());
            self.focus_game(same.unwrap_or(row));
        }
    }
}
