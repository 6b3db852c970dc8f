//! The score tables, and the games of the one that is open.

use std::cmp::Reverse;

use fangkuai_engine::RuleSet;
use fangkuai_library::catalogue::{full_title, is_variant_of};
use fangkuai_library::records::rooms::HeadToHead;
use fangkuai_library::records::{Entry, Library, Participant, Table};

use crate::stores::catalogue::Catalogue;
use crate::text::Text;
use crate::wording::rooms::opponent_name;

/// A way of looking at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Best,
    History,
    Progress,
    Coach,
    Totals,
}

impl Page {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::History, Self::Progress, Self::Coach, Self::Totals];

    pub fn label(self) -> &'static str {
        match self {
            Self::Best => "view-best",
            Self::History => "view-history",
            Self::Progress => "view-progress",
            Self::Coach => "view-coach",
            Self::Totals => "view-totals",
        }
    }
}

pub struct ListedTable {
    pub table: Table,
    /// Whether its rule file has been edited since its games were played.
    is_superseded: bool,
    /// Present if it is only the matches in rooms against one opponent, which another table has too.
    pub head_to_head: Option<HeadToHead>,
}

impl ListedTable {
    pub fn title(&self, text: &Text) -> String {
        if let Some(history) = &self.head_to_head {
            return text.fill("against", &[("player", &opponent_name(&history.opponent, text))]);
        }
        let title = full_title(self.table.rule_set(), text.language());
        if self.is_superseded { text.fill("earlier-rules", &[("title", &title)]) } else { title }
    }
}

/// A table for each opponent in rooms, as far as the list has room for them.
fn head_to_heads(library: &Library) -> Vec<ListedTable> {
    const MOST_OPPONENTS: usize = 100;
    let Some(rooms) = library.tables().iter().find(|table| table.is_of_rooms()) else {
        return Vec::new();
    };
    let mut tables = Vec::new();
    for history in HeadToHead::all(rooms).into_iter().take(MOST_OPPONENTS) {
        let table = rooms.only(|entry| history.has(entry));
        tables.push(ListedTable { table, is_superseded: false, head_to_head: Some(history) });
    }
    tables
}

/// Where a game is. A list may have 100,000, so it holds these and not copies.
#[derive(Clone, Copy)]
struct GameIndex {
    table: usize,
    /// Its place among that table's games.
    game: usize,
}

pub struct ListedGame<'a> {
    pub table: &'a ListedTable,
    pub entry: &'a Entry,
    /// Its place in its table, from 0, if it is ranked.
    pub place: usize,
}

pub struct GameTables {
    pub tables: Vec<ListedTable>,
    /// The table that is open. With none, all are open together.
    open: Option<usize>,
    page: Page,
    /// The best first, or the newest.
    games: Vec<GameIndex>,
}

impl GameTables {
    /// The tables that have games, in the order of the home screen. It opens that of `wanted`.
    pub fn new(
        library: &Library,
        catalogue: &Catalogue,
        wanted: Option<&RuleSet>,
        page: Page,
    ) -> Self {
        let mut tables = Vec::new();
        for table in library.tables() {
            let file = catalogue.named(table.rule_set().name());
            let is_superseded =
                file.is_some_and(|game| !is_variant_of(table.rule_set(), &game.rule_set));
            tables.push(ListedTable { table: table.clone(), is_superseded, head_to_head: None });
        }
        tables.sort_by_cached_key(|ListedTable { table, .. }| {
            let name = table.rule_set().name();
            let place = catalogue.games().position(|game| game.rule_set.name() == name);
            (place.unwrap_or(usize::MAX), Reverse(table.last_played()))
        });
        tables.extend(head_to_heads(library));
        let open =
            wanted.and_then(|wanted| tables.iter().position(|listed| listed.table.is_for(wanted)));
        let mut listing = Self { tables, open, page, games: Vec::new() };
        listing.list_games();
        listing
    }

    pub fn open_index(&self) -> Option<usize> {
        self.open
    }

    pub fn open_table(&self) -> Option<&Table> {
        Some(&self.tables[self.open?].table)
    }

    /// The history that the open table is of, if it is one opponent's.
    pub fn open_head_to_head(&self) -> Option<&HeadToHead> {
        self.tables[self.open?].head_to_head.as_ref()
    }

    /// Opens the table of one opponent, if there is still one.
    pub fn open_against(&mut self, opponent: &Participant) {
        let is_theirs = |history: &HeadToHead| history.opponent.identity() == opponent.identity();
        self.open(
            self.tables
                .iter()
                .position(|listed| listed.head_to_head.as_ref().is_some_and(is_theirs)),
        );
    }

    /// The open table, if it is one of matches.
    pub fn open_matches(&self) -> Option<&Table> {
        self.open_table().filter(|table| table.rule_set().rules().has_opponent())
    }

    pub fn page(&self) -> Page {
        self.page
    }

    pub fn open(&mut self, table: Option<usize>) {
        self.open = table;
        self.list_games();
    }

    pub fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.list_games();
    }

    fn list_games(&mut self) {
        let mut games = Vec::new();
        for (index, ListedTable { table, head_to_head, .. }) in self.tables.iter().enumerate() {
            if self.open.map_or(head_to_head.is_none(), |open| open == index) {
                games.extend(
                    (0..self.count_listed(table)).map(|game| GameIndex { table: index, game }),
                );
            }
        }
        // Matches have no order of merit.
        if self.page != Page::Best || self.open_matches().is_some() {
            games.sort_by_key(|&game| Reverse(self.at(game).entry.date));
        }
        self.games = games;
    }

    /// How many of a table's games the page lists. Its ranked games come first, the best leading,
    /// so a table that has none is shown by a game that says why it is not ranked.
    fn count_listed(&self, table: &Table) -> usize {
        match self.page {
            // Matches in rooms are under many rules, so none of them is the best.
            Page::Best if self.open.is_none() && table.is_of_rooms() => 0,
            Page::Best if self.open.is_none() => table.games().count().min(1),
            _ => table.games().count(),
        }
    }

    fn at(&self, index: GameIndex) -> ListedGame<'_> {
        let table = &self.tables[index.table];
        ListedGame { table, entry: table.table.game(index.game), place: index.game }
    }

    /// How many games the open tables have, whether or not the page lists them all.
    pub fn count(&self) -> usize {
        match self.open_table() {
            Some(table) => table.games().count(),
            None => {
                let whole_tables =
                    self.tables.iter().filter(|listed| listed.head_to_head.is_none());
                whole_tables.map(|listed| listed.table.games().count()).sum()
            }
        }
    }

    /// How many games have a line of their own on the page.
    pub fn lines(&self) -> usize {
        if matches!(self.page, Page::Best | Page::History) { self.games.len() } else { 0 }
    }

    pub fn game(&self, row: usize) -> ListedGame<'_> {
        self.at(self.games[row])
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.iter().map(|&game| self.at(game).entry)
    }
}
