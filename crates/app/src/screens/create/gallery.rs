//! The cards of the Create tab, on their shelves.

use fangkuai_library::catalogue::Listing;
use fangkuai_library::settings::Settings;

use crate::card::Card;
use crate::card::links::link_to_page;
use crate::card::source::{CardKind, CardSource};
use crate::host::Host;
use crate::stores::scores::Scores;
use crate::text::Text;
use crate::view::shelves::{CardStatus, CardView, Shelf, ShelfKind, ShelfPlan};

pub enum Entry {
    NewGame,
    NewPuzzle,
    OpenCode,
    /// One of the player's games, which may be faulty.
    Own(Card),
    /// A built-in game to start from.
    Model(Card),
}

#[derive(Default)]
pub struct Gallery {
    pub entries: Vec<Entry>,
    /// Each with the id of its heading.
    shelves: Vec<(&'static str, ShelfPlan)>,
}

impl Gallery {
    pub fn new(listings: &[Listing], settings: &Settings, scores: &Scores, host: &Host) -> Self {
        let mut own = Vec::new();
        let mut models = Vec::new();
        for listing in listings {
            let source = CardSource {
                name: listing.name.clone(),
                kind: CardKind::AsWritten,
                written: listing.game.clone(),
                file: listing.file.clone(),
                shares_title: false,
            };
            let card = Card::new(source, settings, scores, host);
            let section = card.game().and_then(|game| game.rule_set.presentation().section);
            if listing.file.is_some() {
                own.push(Entry::Own(card));
            } else if let Some(section) = section {
                models.push((section as u8, Entry::Model(card)));
            }
        }
        models.sort_by_key(|&(section, _)| section);

        let mut gallery = Self::default();
        let starts = vec![Entry::NewGame, Entry::NewPuzzle, Entry::OpenCode];
        gallery.add_shelf("create-begin", ShelfKind::Seals, starts);
        gallery.add_shelf("create-yours", ShelfKind::Pictures, own);
        let models = models.into_iter().map(|(_, entry)| entry).collect();
        gallery.add_shelf("create-from", ShelfKind::Pictures, models);
        gallery
    }

    fn add_shelf(&mut self, heading: &'static str, kind: ShelfKind, entries: Vec<Entry>) {
        let start = self.entries.len();
        self.entries.extend(entries);
        if self.entries.len() > start {
            self.shelves.push((heading, ShelfPlan { kind, cards: start..self.entries.len() }));
        }
    }

    pub fn own_cards(&self) -> impl Iterator<Item = (usize, &Card)> {
        self.entries.iter().enumerate().filter_map(|(place, entry)| match entry {
            Entry::Own(card) => Some((place, card)),
            _ => None,
        })
    }

    pub fn plans(&self) -> Vec<ShelfPlan> {
        self.shelves.iter().map(|(_, plan)| plan.clone()).collect()
    }

    pub fn shelves(&self, text: &Text) -> Vec<Shelf> {
        let shelf =
            |(id, plan): &(&str, ShelfPlan)| Shelf { heading: text.get(id), plan: plan.clone() };
        self.shelves.iter().map(shelf).collect()
    }

    pub fn cards(&self, text: &Text) -> Vec<CardView<'_>> {
        let mut cards = Vec::new();
        for entry in &self.entries {
            cards.push(match entry {
                Entry::NewGame => link_to_page("create-game", text),
                Entry::NewPuzzle => link_to_page("create-puzzle", text),
                Entry::OpenCode => link_to_page("open-code", text),
                Entry::Own(card) => card.view(false, text),
                Entry::Model(card) => CardView {
                    status: CardStatus::NoBest(String::new()),
                    has_options: false,
                    ..card.view(false, text)
                },
            });
        }
        cards
    }
}
