//! The home screen: a card for every game, on shelves.

use std::ops::Range;
use std::path::PathBuf;

use fangkuai_datafile::printable;
use fangkuai_engine::{FileError, Key, RuleSet, Section};

use crate::catalogue::{self, Listing, Playable};
use crate::desk::Desk;
use crate::store::suspended::{self, Suspended};
use crate::{Command, Still, Table, Text, grouped};

pub struct Card {
    name: String,
    pub face: Result<Face, FileError>,
}

pub struct Face {
    pub game: Playable,
    /// One for each player.
    pub stills: Vec<Still>,
    table: Table,
}

impl Card {
    pub fn title(&self, text: &Text) -> String {
        match &self.face {
            Ok(face) => face.game.title(text.language()),
            Err(_) => printable(&self.name),
        }
    }

    pub fn summary(&self, text: &Text) -> String {
        let Ok(Face { game, .. }) = &self.face else { return text.get("card-broken") };
        let rules = game.rule_set.rules();
        let [width, height] = [rules.width(), rules.height()].map(|cells| cells.to_string());
        match text.caption(&game.rule_set.presentation().summary) {
            Some(summary) => summary.to_owned(),
            None => text.fill("card-field", &[("width", &width), ("height", &height)]),
        }
    }

    /// The best result, or each player's wins.
    pub fn best(&self, text: &Text) -> Option<String> {
        let table = &self.face.as_ref().ok()?.table;
        let (rules, best, [first, second]) =
            (table.rule_set().rules(), table.best()?, table.wins());
        Some(match (rules.players(), rules.has_score()) {
            (2, _) => format!("{first} : {second}"),
            (_, true) => grouped(best),
            (_, false) => text.count("line-count", best),
        })
    }
}

/// A heading, and the cards under it.
pub struct Shelf {
    /// The id of its heading.
    pub label: &'static str,
    pub cards: Range<usize>,
}

#[derive(Default)]
pub struct Home {
    cards: Vec<Card>,
    shelves: Vec<Shelf>,
    focus: usize,
    /// Cards in a full row, as the front end lays them out.
    pub(crate) columns: usize,
    /// The newest first.
    pub(crate) suspended: Vec<Suspended>,
    /// Games put aside that turned out not to replay, and are not offered again.
    pub(crate) refused: Vec<PathBuf>,
}

impl Home {
    /// Looks in the folders again, keeping the focus where it was. Gives the faulty files.
    pub(crate) fn refresh(&mut self, desk: &Desk) -> Vec<FileError> {
        let focused = self.cards.get(self.focus).map(|card| card.name.clone());
        let listings = catalogue::list(&desk.host.files);
        (self.cards, self.shelves) = (Vec::new(), Vec::new());
        for label in ["shelf-modern", "shelf-classics", "shelf-own"] {
            let start = self.cards.len();
            let on_shelf = listings.iter().filter(|listing| shelf_of(listing) == Some(label));
            self.cards.extend(on_shelf.map(|listing| card(listing, desk)));
            if self.cards.len() > start {
                self.shelves.push(Shelf { label, cards: start..self.cards.len() });
            }
        }
        self.focus = 0;
        self.focus_on(&focused.unwrap_or_default());
        let mut problems: Vec<_> =
            listings.into_iter().filter_map(|listing| listing.game.err()).collect();
        self.suspended = suspended::list(&desk.host.files, &mut problems);
        self.suspended.retain(|game| !self.refused.contains(&game.path));
        problems
    }

    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub(crate) fn focused(&self) -> &Card {
        &self.cards[self.focus]
    }

    /// Whether a card has a game put aside, which playing it takes up.
    pub fn is_unfinished(&self, card: &Card) -> bool {
        self.suspended_for(card).is_some()
    }

    pub(crate) fn suspended_for(&self, card: &Card) -> Option<&Suspended> {
        let table = &card.face.as_ref().ok()?.table;
        self.suspended.iter().find(|game| table.is_for(game.record.rule_set()))
    }

    /// The card that plays a record's rules, which knows where their theme is.
    pub(crate) fn game_for(&self, rule_set: &RuleSet) -> Option<&Playable> {
        let mut faces = self.cards.iter().filter_map(|card| card.face.as_ref().ok());
        faces.find(|face| face.table.is_for(rule_set)).map(|face| &face.game)
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &Playable> {
        self.cards.iter().filter_map(|card| Some(&card.face.as_ref().ok()?.game))
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.cards.len() - 1);
    }

    pub(crate) fn focus_on(&mut self, name: &str) {
        self.focus = self.cards.iter().position(|card| card.name == name).unwrap_or(self.focus);
    }

    pub(crate) fn next_shelf(&self) -> usize {
        self.shelves
            .iter()
            .map(|shelf| shelf.cards.start)
            .find(|&start| start > self.focus)
            .unwrap_or(0)
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        let rows: Vec<Range<usize>> =
            self.shelves.iter().flat_map(|shelf| shelf.rows(self.columns.max(1))).collect();
        let row = rows.iter().position(|row| row.contains(&self.focus))?;
        let column = self.focus - rows[row].start;
        let in_row = |row: usize| rows.get(row).map(|row| (row.start + column).min(row.end - 1));
        let focus = match key {
            Key::Space => return Some(Command::Play),
            Key::Left => self.focus.checked_sub(1),
            Key::Right => Some(self.focus + 1),
            Key::Up => in_row(row.checked_sub(1)?),
            Key::Down => in_row(row + 1),
            Key::Home | Key::PageUp => Some(0),
            Key::End | Key::PageDown => Some(usize::MAX),
            _ => None,
        };
        focus.map(Command::Focus)
    }
}

impl Shelf {
    pub fn rows(&self, columns: usize) -> impl Iterator<Item = Range<usize>> + use<> {
        let end = self.cards.end;
        self.cards.clone().step_by(columns).map(move |start| start..end.min(start + columns))
    }
}

fn shelf_of(listing: &Listing) -> Option<&'static str> {
    if !listing.built_in {
        return Some("shelf-own");
    }
    Some(match listing.game.as_ref().ok()?.rule_set.presentation().section? {
        Section::Modern => "shelf-modern",
        Section::Classics => "shelf-classics",
    })
}

fn card(listing: &Listing, desk: &Desk) -> Card {
    let face = listing.game.clone().map(|game| {
        let rules = game.rule_set.rules();
        let stills = (0..rules.players()).map(|player| Still::new(rules, player)).collect();
        Face { table: desk.library.table(&game.rule_set), stills, game }
    });
    Card { name: listing.name.clone(), face }
}
