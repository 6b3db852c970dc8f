//! The best scores: a page for each table.

use fangkuai_engine::{Key, RuleSet};
use jiff::tz::TimeZone;

use crate::catalogue::title;
use crate::desk::Desk;
use crate::menu::step_focus;
use crate::{Command, Entry, Home, Table, Text, clock_time, grouped};

const ROWS: usize = 10;

pub struct Page {
    pub table: Table,
    /// Whether another table has its name: the file has been edited since these games.
    pub superseded: bool,
    zone: TimeZone,
}

impl Page {
    pub fn title(&self, text: &Text) -> String {
        let title = title(self.table.rule_set(), text.language());
        if self.superseded { text.fill("earlier-rules", &[("title", &title)]) } else { title }
    }

    /// Whether its rows are the best games in order. Two players get their latest matches.
    pub fn is_ranking(&self) -> bool {
        self.table.rule_set().rules().players() == 1
    }

    /// How many games there are, or each player's wins.
    pub fn note(&self, text: &Text) -> String {
        let [first, second] = self.table.wins().map(|wins| wins.to_string());
        if !self.is_ranking() {
            text.fill("wins-so-far", &[("first", &first), ("second", &second)])
        } else {
            text.count("game-count", self.table.entries().len() as u64)
        }
    }

    /// The ids of the columns' headings.
    pub fn columns(&self) -> [&'static str; 4] {
        [if !self.is_ranking() { "winner" } else { "score" }, "lines", "time", "date"]
    }

    /// The best games, or the latest matches.
    pub fn entries(&self) -> Vec<&Entry> {
        if self.is_ranking() {
            self.table.entries().iter().take(ROWS).collect()
        } else {
            self.table.history().into_iter().rev().take(ROWS).collect()
        }
    }

    /// The columns of each of [`Page::entries`].
    pub fn rows(&self, text: &Text) -> Vec<[String; 4]> {
        let row = |entry: &Entry| {
            // An imported score comes with nothing else.
            let known = |words: String| if entry.time.is_zero() { "–".into() } else { words };
            [
                entry.winner.map_or_else(|| grouped(entry.score), |winner| text.player(winner)),
                known(grouped(entry.lines.into())),
                known(clock_time(entry.time, 0)),
                entry.date.to_zoned(self.zone.clone()).strftime("%Y-%m-%d %H:%M").to_string(),
            ]
        };
        self.entries().into_iter().map(row).collect()
    }
}

pub struct Scores {
    pages: Vec<Page>,
    focus: usize,
}

impl Scores {
    /// The games of the home screen, and then any other table that has scores, the latest first.
    pub(crate) fn new(home: &Home, desk: &Desk, focused: Option<&RuleSet>) -> Self {
        let mut tables: Vec<Table> =
            home.games().map(|game| desk.library.table(&game.rule_set)).collect();
        let mut others: Vec<Table> = desk.library.tables().to_vec();
        others.retain(|other| !tables.iter().any(|table| table.is_for(other.rule_set())));
        others.sort_by_key(|table| std::cmp::Reverse(table.last_played()));
        tables.append(&mut others);
        let zone = (desk.host.calendar)().time_zone().clone();
        let mut pages: Vec<Page> = Vec::new();
        for table in tables {
            let name = table.rule_set().name();
            let superseded = pages.iter().any(|page| page.table.rule_set().name() == name);
            pages.push(Page { table, superseded, zone: zone.clone() });
        }
        let focus =
            focused.and_then(|rule_set| pages.iter().position(|page| page.table.is_for(rule_set)));
        Self { pages, focus: focus.unwrap_or(0) }
    }

    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.pages.len() - 1);
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        step_focus(self.focus, self.pages.len(), key)
    }
}
