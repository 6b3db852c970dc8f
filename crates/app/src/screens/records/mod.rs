//! Records: best tables, history, charts of progress and lifetime totals.

mod progress;

use std::cmp::Reverse;

use fangkuai_engine::{Key, RuleSet};
use jiff::tz::TimeZone;

use crate::catalogue::{full_title, is_variant_of};
use crate::desk::Desk;
use crate::menu::wrapped;
use crate::screens::confirm::{Confirm, Subject};
use crate::text::rate;
use crate::{
    Choice, Command, Entry, Front, Home, Seat, Standing, Table, Text, clock_time, grouped,
};
use fangkuai_library::records::Notebook;

/// How far Page Up and Page Down go.
const PAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Best,
    History,
    Progress,
    Coach,
    Totals,
}

impl View {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::History, Self::Progress, Self::Coach, Self::Totals];

    pub fn label(self) -> &'static str {
        ["view-best", "view-history", "view-progress", "view-coach", "view-totals"][self as usize]
    }
}

/// One game in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    /// Its place, its rule set, or why it is not ranked.
    pub lead: String,
    /// Under [`Records::COLUMNS`].
    pub cells: [String; 5],
    pub is_best: bool,
    pub is_ranked: bool,
    /// An imported score has nothing to watch or download.
    pub has_record: bool,
}

pub struct Records {
    /// Each with whether its file has been edited since. Page 0 is all of them together, and the
    /// others follow.
    tables: Vec<(Table, bool)>,
    page: usize,
    view: View,
    /// The page's games, as a table and a place among its games: the best first, or the newest.
    games: Vec<(usize, usize)>,
    /// Absent while the keys move between pages.
    row: Option<usize>,
    zone: TimeZone,
    notes: Notebook,
}

impl Records {
    /// The ids of the headings.
    pub const COLUMNS: [&str; 5] = ["result", "lines", "time", "speed-short", "date"];

    /// The tables that have games, in the order of the home screen. It opens on that of `wanted`.
    pub(crate) fn new(home: &Home, desk: &Desk, wanted: Option<&RuleSet>) -> Self {
        let mut tables = desk.library.tables().to_vec();
        tables.sort_by_cached_key(|table| {
            let place =
                home.games().position(|game| game.rule_set.name() == table.rule_set().name());
            (place.unwrap_or(usize::MAX), Reverse(table.last_played()))
        });
        let page = wanted.and_then(|wanted| tables.iter().position(|table| table.is_for(wanted)));
        let with_age = |table: Table| {
            let file = home.game_for(table.rule_set());
            let is_superseded =
                file.is_some_and(|game| !is_variant_of(table.rule_set(), &game.rule_set));
            (table, is_superseded)
        };
        let mut records = Self {
            tables: tables.into_iter().map(with_age).collect(),
            page: page.map_or(0, |table| table + 1),
            view: View::Best,
            games: Vec::new(),
            row: None,
            notes: desk.library.notes.clone(),
            zone: (desk.host.calendar)().time_zone().clone(),
        };
        records.list();
        records
    }

    /// Takes a new library, and stays where it was as far as that is still there.
    pub(crate) fn follow(&mut self, home: &Home, desk: &Desk) {
        let mut fresh = Self::new(home, desk, self.rule_set());
        fresh.set_view(self.view as usize);
        let is_same_page = (fresh.page == 0) == (self.page == 0);
        if let Some(row) = self.row.filter(|_| is_same_page) {
            let same =
                fresh.games.iter().position(|&game| Some(fresh.entry(game)) == self.focused());
            fresh.set_row(same.unwrap_or(row));
        }
        *self = fresh;
    }

    /// The question about the game in focus.
    pub(crate) fn ask_to_delete(&self, text: &Text) -> Option<Confirm> {
        let row = self.row?;
        let entry = self.focused()?;
        let [result, .., date] = self.line(row, text).cells;
        let title = self.title(self.games[row].0 + 1, text);
        let (heading, about) = match entry.id {
            Some(_) => ("ask-delete-record", "delete-record-about"),
            None => ("ask-delete-score", "delete-score-about"),
        };
        let words = format!("{title} · {result} · {date}\n{}", text.get(about));
        Some(Confirm::deletion(text.get(heading), words, Subject::Entry(entry.clone())))
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.tables[self.page.checked_sub(1)?].0)
    }

    fn list(&mut self) {
        let own = self
            .tables
            .iter()
            .enumerate()
            .filter(|(index, _)| self.page == 0 || self.page == index + 1);
        let listed = own.flat_map(|(index, (table, _))| {
            let count = match self.view {
                View::Best if self.page == 0 => table.entries().len().min(1),
                View::Best if table.rule_set().rules().players() == 1 => table.entries().len(),
                _ => table.games().count(),
            };
            (0..count).map(move |game| (index, game))
        });
        let mut games: Vec<_> = listed.collect();
        // Matches have no order of merit.
        if self.view != View::Best
            || self.table().is_some_and(|table| table.rule_set().rules().players() == 2)
        {
            games.sort_by_key(|&game| Reverse(self.entry(game).date));
        }
        (self.games, self.row) = (games, None);
    }

    fn entry(&self, (table, game): (usize, usize)) -> &Entry {
        self.tables[table].0.game(game)
    }

    pub fn pages(&self) -> usize {
        self.tables.len() + 1
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn title(&self, page: usize, text: &Text) -> String {
        let Some(index) = page.checked_sub(1) else { return text.get("all-games") };
        let (table, is_superseded) = &self.tables[index];
        let title = full_title(table.rule_set(), text.language());
        if *is_superseded { text.fill("earlier-rules", &[("title", &title)]) } else { title }
    }

    /// How many games are listed or each player's wins, and whose the figures of a match are.
    pub fn note(&self, text: &Text) -> String {
        let count = text.count("game-count", self.games.len() as u64);
        let Some(table) = self.table().filter(|table| table.rule_set().rules().players() == 2)
        else {
            return count;
        };
        if self.lines() == 0 {
            return text.fill("figures-of-first", &[("count", &count)]);
        }
        let [first, second] =
            [0, 1].map(|player| table.wins(&Default::default())[player].to_string());
        let wins = text.fill("between-people", &[("first", &first), ("second", &second)]);
        let count = if table.entries().is_empty() { count } else { wins };
        text.fill("figures-of-winner", &[("count", &count)])
    }

    /// What to say where the view is empty.
    pub fn nothing(&self, text: &Text) -> String {
        text.get(match self.view {
            View::Progress => "no-progress",
            View::Coach => "no-reviews",
            _ => "no-scores",
        })
    }

    pub fn view(&self) -> View {
        self.view
    }

    pub(crate) fn rule_set(&self) -> Option<&RuleSet> {
        self.table().map(Table::rule_set)
    }

    /// How many [`Records::line`]s there are.
    pub fn lines(&self) -> usize {
        if matches!(self.view, View::Best | View::History) { self.games.len() } else { 0 }
    }

    pub fn row(&self) -> Option<usize> {
        self.row
    }

    pub(crate) fn focused(&self) -> Option<&Entry> {
        Some(self.entry(self.games[self.row?]))
    }

    pub fn line(&self, row: usize, text: &Text) -> GameLine {
        let (index, game) = self.games[row];
        let (table, entry) = (&self.tables[index].0, self.entry((index, game)));
        let roster = crate::roster::Roster::of_entry(entry, table);
        let lead = match entry.standing {
            Standing::Bot if self.page == 0 => {
                format!("{} · {}", text.get("standing-bot"), self.title(index + 1, text))
            }
            _ if self.page == 0 => self.title(index + 1, text),
            _ if entry.is_own() && roster.seats.of(1) != Seat::Person => roster.name(1, text),
            Standing::Ranked if entry.winner.is_some() => String::new(),
            Standing::Ranked => (game + 1).to_string(),
            Standing::Unfinished => text.get("standing-unfinished"),
            Standing::Unranked | Standing::Duplicate => text.get("standing-unranked"),
            Standing::Bot => text.get("standing-bot"),
            Standing::Imported => text.get("standing-imported"),
        };
        // An imported score comes with nothing else.
        let known = |words: String| if entry.time.is_zero() { "–".into() } else { words };
        let cells = [
            crate::wording::results::result(table, entry, text),
            known(grouped(entry.totals.lines.into())),
            known(clock_time(entry.time, 0)),
            known(format!("{:.2}", rate(entry.totals.pieces.into(), entry.time))),
            entry.date.to_zoned(self.zone.clone()).strftime("%Y-%m-%d %H:%M").to_string(),
        ];
        let is_ranked = entry.standing == Standing::Ranked;
        GameLine {
            lead,
            has_record: entry.record.is_some(),
            cells,
            is_best: is_ranked && game == 0 && entry.winner.is_none(),
            is_ranked,
        }
    }

    pub(crate) fn set_page(&mut self, page: usize) {
        self.page = page.min(self.tables.len());
        self.list();
    }

    pub(crate) fn set_view(&mut self, view: usize) {
        self.view = View::ALL[view % View::ALL.len()];
        self.list();
    }

    pub(crate) fn set_row(&mut self, row: usize) {
        self.row = self.lines().checked_sub(1).map(|last| row.min(last));
    }

    /// Hands the keys back to the pages, and says whether the rows had them.
    pub(crate) fn leave_rows(&mut self) -> bool {
        self.row.take().is_some()
    }

    pub(crate) fn choices(&self, front: Front) -> Vec<Choice> {
        let next = Command::View(wrapped(self.view as usize, 1, View::ALL.len()));
        let mut choices = vec![next.choice().on(Key::Right).labelled("next-view")];
        if self.focused().is_some_and(|entry| entry.record.is_some()) {
            choices.splice(..0, [Command::Watch.choice().on(Key::Enter), Command::Review.choice()]);
            choices.extend(front.transfers_files().then(|| Command::Download.choice()));
        } else if self.row.is_none() && self.lines() > 0 {
            choices.insert(0, Command::Row(0).choice().labelled("choose-a-game"));
        }
        choices.extend(self.row.map(|_| Command::Delete.choice()));
        choices
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        let at = self.row.unwrap_or(self.page);
        let to = match key {
            Key::Left => {
                return Some(Command::View(wrapped(self.view as usize, -1, View::ALL.len())));
            }
            // A Mac's keyboard has no other key for deleting.
            Key::Backspace => return self.row.map(|_| Command::Delete),
            Key::Up => at.saturating_sub(1),
            Key::Down => at + 1,
            Key::PageUp => at.saturating_sub(PAGE),
            Key::PageDown => at + PAGE,
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return (key == Command::Watch.choice().key).then_some(Command::Watch),
        };
        Some(if self.row.is_some() { Command::Row(to) } else { Command::Focus(to) })
    }
}
