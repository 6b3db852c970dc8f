//! The cards that are laid out, and the one that has the focus.

use fangkuai_engine::Key;
use fangkuai_library::settings::Settings;

use super::shelves::{self, Shelf};
use crate::card::Card;
use crate::host::Host;
use crate::stores::catalogue::Catalogue;
use crate::stores::scores::Scores;

#[derive(Default)]
pub struct Deck {
    /// Whether the cards are those of games for two.
    for_two: bool,
    /// Never empty once it has been built, since the built-in games are always there.
    pub cards: Vec<Card>,
    pub shelves: Vec<Shelf>,
    focus: usize,
    /// The name of the card that had the focus under the other tab.
    other_focus: String,
    /// The name of the card that must have the focus after the next rebuild, if not the present one.
    wanted: Option<String>,
}

impl Deck {
    /// Lays the cards out afresh, with the focus on the same game as before.
    pub fn rebuild(
        &mut self,
        catalogue: &Catalogue,
        settings: &Settings,
        scores: &Scores,
        host: &Host,
    ) {
        let wanted = self.wanted.take().or(self.cards.get(self.focus).map(Card::name));
        let (shelves, sources) = shelves::arrange(catalogue, self.for_two);
        let mut before = std::mem::take(&mut self.cards).into_iter();
        for source in sources {
            let mut card = Card::new(source, settings, scores, host);
            if let Some(old) = before.next() {
                card.keep_stills(old);
            }
            self.cards.push(card);
        }
        self.shelves = shelves;
        self.focus = 0;
        self.focus_on(&wanted.unwrap_or_default());
    }

    pub fn is_for_two(&self) -> bool {
        self.for_two
    }

    /// Turns to the other tab. [`Deck::rebuild`] must follow.
    pub fn switch_tab(&mut self) {
        let name = self.focused().name();
        self.wanted = Some(std::mem::replace(&mut self.other_focus, name));
        self.for_two = !self.for_two;
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn focused(&self) -> &Card {
        &self.cards[self.focus]
    }

    pub fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.cards.len() - 1);
    }

    /// Says whether there is such a card. If not, the focus stays where it is.
    pub fn focus_on(&mut self, name: &str) -> bool {
        let Some(place) = self.cards.iter().position(|card| card.name() == name) else {
            return false;
        };
        self.focus = place;
        true
    }

    pub fn focus_after(&self, key: Key, columns: usize) -> Option<usize> {
        shelves::focus_after(key, self.focus, &self.shelves, columns)
    }
}
