//! The home screen: a card for every game, on shelves.

use std::ops::Range;
use std::path::PathBuf;

use fangkuai_engine::{FileError, Key, RuleSet, Section};

use crate::catalogue::{self, Listing, Playable};
use crate::desk::Desk;
use crate::{Card, Command, Drill, Face, Language, Seat, Tab};
use fangkuai_library::records::suspended::{self, Suspended};

const AGAINST: &str = "shelf-against";
const TRAINING: &str = "shelf-training";
const SHELVES: [&str; 8] = [
    "shelf-for-two",
    "shelf-side-by-side",
    "shelf-modern",
    "shelf-classics",
    "shelf-more",
    AGAINST,
    TRAINING,
    "shelf-own",
];

/// A heading, and the cards under it.
pub struct Shelf {
    /// The id of its heading.
    pub label: &'static str,
    pub cards: Range<usize>,
}

#[derive(Default)]
pub struct Home {
    /// They never change, so they are read only once.
    built_in: Vec<Listing>,
    listings: Vec<Listing>,
    /// Whether the cards are those of games for two.
    for_two: bool,
    /// The name of the card that had the focus under the other tab.
    other_focus: String,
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
    /// Looks in the folders again, and gives the faulty files.
    pub(crate) fn refresh(&mut self, desk: &Desk) -> Vec<FileError> {
        if self.built_in.is_empty() {
            self.built_in = list_built_in(&desk.host);
        }
        self.listings = catalogue::with_own(&desk.host.files, &self.built_in);
        let mut problems: Vec<_> = self
            .listings
            .iter()
            .filter_map(|listing| listing.game.as_ref().err().cloned())
            .collect();
        self.suspended = suspended::list(&desk.host.files, &mut problems);
        self.suspended.retain(|game| !self.refused.contains(&game.path));
        self.suspended.retain(|game| {
            desk.unsaved.iter().all(|unsaved| unsaved.copy.as_ref() != Some(&game.path))
        });
        self.deal(desk);
        problems
    }

    /// Lays the cards out afresh, with the focus where it was.
    pub(crate) fn deal(&mut self, desk: &Desk) {
        // A copy of a game that has ended may have been put back.
        self.suspended.retain(|game| !desk.library.has_ended(&game.record));
        let focused = self.cards.get(self.focus).map(|card| card.name.clone());
        let mut before = std::mem::take(&mut self.cards);
        (self.shelves, self.focus) = (Vec::new(), 0);
        for label in SHELVES {
            let start = self.cards.len();
            let cards: Vec<Card> = match label {
                AGAINST | TRAINING if self.for_two => Vec::new(),
                AGAINST => self
                    .games()
                    .filter(|game| game.rule_set.rules().players() == 2)
                    .map(|game| challenge(game, desk))
                    .collect(),
                TRAINING => {
                    let modern = self.games().find(|game| game.rule_set.name() == "modern");
                    modern
                        .into_iter()
                        .flat_map(|game| Drill::ALL.map(|drill| trainer(game, drill, desk)))
                        .collect()
                }
                _ => {
                    let on_shelf = self
                        .listings
                        .iter()
                        .filter(|listing| shelf_of(listing, self.for_two) == Some(label));
                    on_shelf.map(|listing| card(listing, self.for_two, desk)).collect()
                }
            };
            self.cards.extend(cards);
            if self.cards.len() > start {
                self.shelves.push(Shelf { label, cards: start..self.cards.len() });
            }
        }
        self.tell_own_cards_apart();
        for (new, old) in self.cards.iter_mut().zip(&mut before) {
            if let (Ok(new), Ok(old)) = (&mut new.face, &mut old.face) {
                new.keep_stills(old);
            }
        }
        self.focus_on(&focused.unwrap_or_default());
    }

    /// Two versions of one file have the same title, and are told apart by their files' names.
    fn tell_own_cards_apart(&mut self) {
        let title = |card: &Card| {
            let face = card.face.as_ref().ok().filter(|_| card.file.is_some())?;
            Some(face.game.title(Language::English))
        };
        let titles: Vec<Option<String>> = self.cards.iter().map(title).collect();
        for (card, title) in self.cards.iter_mut().zip(&titles) {
            card.shares_title =
                title.is_some() && titles.iter().filter(|other| *other == title).count() > 1;
        }
    }

    pub fn tab(&self) -> Tab {
        if self.for_two { Tab::TwoPlayers } else { Tab::Play }
    }

    pub(crate) fn show(&mut self, tab: Tab, desk: &Desk) {
        if tab != self.tab() {
            let name = self.focused().name.clone();
            let wanted = std::mem::replace(&mut self.other_focus, name);
            (self.for_two, self.cards) = (tab == Tab::TwoPlayers, Vec::new());
            self.deal(desk);
            self.focus_on(&wanted);
        }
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
        let face = card.face.as_ref().ok().filter(|_| card.drill.is_none())?;
        let is_todays =
            |old: &Suspended| face.seed_of_the_day.is_none_or(|seed| seed == old.record.seed());
        self.suspended.iter().find(|old| old.is_game_of(&face.game, None) && is_todays(old))
    }

    /// The game that is on offer under a record's name, which knows where its theme is.
    pub(crate) fn game_for(&self, rule_set: &RuleSet) -> Option<&Playable> {
        self.games().find(|game| game.rule_set.name() == rule_set.name())
    }

    /// Every game that works, as its file has it.
    pub(crate) fn games(&self) -> impl Iterator<Item = &Playable> {
        self.listings.iter().filter_map(|listing| listing.game.as_ref().ok())
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.cards.len() - 1);
    }

    pub(crate) fn focus_on(&mut self, name: &str) {
        self.focus = self.cards.iter().position(|card| card.name == name).unwrap_or(self.focus);
    }

    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        let rows: Vec<Range<usize>> =
            self.shelves.iter().flat_map(|shelf| shelf.rows(self.columns.max(1))).collect();
        let row = rows.iter().position(|row| row.contains(&self.focus))?;
        let column = self.focus - rows[row].start;
        let in_row = |row: usize| rows.get(row).map(|row| (row.start + column).min(row.end - 1));
        let focus = match key {
            Key::Space => return Some(Command::Play),
            // A Mac's keyboard has no other key for deleting.
            Key::Backspace => return Some(Command::Delete),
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

fn shelf_of(listing: &Listing, for_two: bool) -> Option<&'static str> {
    let Ok(Playable { rule_set, .. }) = &listing.game else {
        return (!for_two).then_some("shelf-own");
    };
    let rules = rule_set.rules();
    Some(match (for_two, rule_set.presentation().section) {
        (true, _) if rules.players() == 1 && !rules.has_attack() => return None,
        _ if !listing.built_in => "shelf-own",
        (_, None) | (false, Some(Section::TwoPlayers)) => return None,
        (true, _) if rules.players() == 2 => "shelf-for-two",
        (true, _) => "shelf-side-by-side",
        (false, Some(Section::Modern)) => "shelf-modern",
        (false, Some(Section::Classics)) => "shelf-classics",
        (false, Some(_)) => "shelf-more",
    })
}

fn card(listing: &Listing, for_two: bool, desk: &Desk) -> Card {
    let face = listing.game.clone().and_then(|written| {
        let game =
            if for_two { written.with(written.rule_set.for_two()?) } else { written.clone() };
        let game = game.as_chosen(&desk.host.files, &desk.settings);
        Ok(Face::new(game, &written.rule_set, desk))
    });
    Card { file: listing.file.clone(), ..Card::new(listing.name.clone(), face) }
}

/// A game for two, with the computer as the second.
fn challenge(written: &Playable, desk: &Desk) -> Card {
    let game = Playable {
        seats: crate::Seats::new([Seat::Person, desk.opponent(&written.rule_set)]),
        ..written.as_chosen(&desk.host.files, &desk.settings)
    };
    Card::new(card_name(&game), Ok(Face::new(game, &written.rule_set, desk)))
}

fn trainer(modern: &Playable, drill: Drill, desk: &Desk) -> Card {
    let card = Card::new(drill.card_name(), Ok(Face::new(modern.clone(), &modern.rule_set, desk)));
    Card { drill: Some(drill), puzzles: desk.library.notes.count_puzzles(), ..card }
}

/// No file's name has a slash.
pub(crate) fn card_name(game: &Playable) -> String {
    game.rule_set.name().to_owned() + if game.is_challenge() { "/computer" } else { "" }
}

/// Reading them is most of a launch, so another thread takes the later ones.
fn list_built_in(host: &crate::Host) -> Vec<Listing> {
    const FIRST: usize = 5;
    let mut later = crate::job::Job::start(host, |_| {
        Vec::from_iter(RuleSet::built_in_names().skip(FIRST).filter_map(RuleSet::built_in))
    });
    let first = RuleSet::built_in_names().take(FIRST).filter_map(RuleSet::built_in);
    catalogue::with_themes(
        &host.files,
        first.chain(std::iter::once_with(|| later.wait()).flatten().flatten()),
    )
}
