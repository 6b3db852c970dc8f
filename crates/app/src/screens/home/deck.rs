//! The leads and the cards that are laid out, and the one that has the focus.

use fangkuai_engine::Key;
use fangkuai_learn::progress::Progress;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::settings::Settings;

use super::leads::{Lead, LeadSources};
use super::shelves::{self, Heading};
use crate::card::Card;
use crate::host::Host;
use crate::shelf_keys::focus_after;
use crate::stores::catalogue::Catalogue;
use crate::stores::scores::Scores;
use crate::text::Text;
use crate::view::shelves::{CardView, Shelf, ShelfKind, ShelfPlan};

/// A place counts the leads first, and then the cards.
#[derive(Default)]
pub struct Deck {
    /// Whether the cards are those of the Versus tab.
    is_versus: bool,
    /// Neither is empty once the deck has been built, since the built-in games are always there.
    leads: Vec<Lead>,
    cards: Vec<Card>,
    /// Each shelf of cards, with its places among the cards alone.
    shelves: Vec<(Heading, std::ops::Range<usize>)>,
    focus: usize,
    /// What had the focus under the other tab.
    other_focus: Focus,
    /// What must have the focus after the next rebuild, if not the same as now.
    wanted: Option<Focus>,
}

/// The focus, in a form that outlasts a rebuild.
enum Focus {
    Lead(usize),
    /// The card with this name.
    Card(String),
}

impl Default for Focus {
    fn default() -> Self {
        Self::Lead(0)
    }
}

/// The game put aside that playing a card would take up.
pub fn suspended_for<'a>(card: &Card, catalogue: &'a Catalogue) -> Option<&'a Suspended> {
    catalogue.suspended().iter().find(|old| card.would_continue(old))
}

impl Deck {
    /// Lays the cards out afresh, with the focus on the same game as before.
    pub fn rebuild(
        &mut self,
        catalogue: &Catalogue,
        settings: &Settings,
        scores: &Scores,
        progress: &Progress,
        host: &Host,
    ) {
        let wanted = self.wanted.take().unwrap_or_else(|| self.lasting_focus());
        let (shelves, sources) = shelves::arrange(catalogue, self.is_versus);
        let mut before = std::mem::take(&mut self.cards).into_iter();
        for source in sources {
            let mut card = Card::new(source, settings, scores, host);
            if let Some(old) = before.next() {
                card.keep_stills(old);
            }
            self.cards.push(card);
        }
        self.shelves = shelves;
        let card_of = |old| self.cards.iter().position(|card| card.would_continue(old));
        let sources_of_leads = LeadSources {
            cards: &self.cards,
            first_shelf: self.shelves[0].1.len(),
            unfinished: catalogue.suspended().iter().find_map(card_of),
            library: &scores.library,
            progress,
            now: (host.calendar)().timestamp(),
        };
        self.leads = if self.is_versus {
            sources_of_leads.for_versus()
        } else {
            sources_of_leads.for_play()
        };
        self.focus = 0;
        match wanted {
            Focus::Lead(place) => self.focus = place.min(self.leads.len() - 1),
            Focus::Card(name) => {
                self.focus_on(&name);
            }
        }
    }

    fn lasting_focus(&self) -> Focus {
        match self.focus.checked_sub(self.leads.len()).and_then(|card| self.cards.get(card)) {
            Some(card) => Focus::Card(card.name()),
            None => Focus::Lead(self.focus),
        }
    }

    pub fn is_versus(&self) -> bool {
        self.is_versus
    }

    /// Turns to the other tab. [`Deck::rebuild`] must follow.
    pub fn switch_tab(&mut self) {
        let present = self.lasting_focus();
        self.wanted = Some(std::mem::replace(&mut self.other_focus, present));
        self.is_versus = !self.is_versus;
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn focused_lead(&self) -> Option<&Lead> {
        self.leads.get(self.focus)
    }

    /// The card that has the focus, or that the lead in focus stands for.
    pub fn focused(&self) -> Option<&Card> {
        match self.focused_lead() {
            Some(lead) => self.cards.get(lead.card?),
            None => self.cards.get(self.focus - self.leads.len()),
        }
    }

    /// Whether the one thing to do next is to take up this game.
    pub fn features(&self, suspended: &Suspended) -> bool {
        self.leads[0].card.is_some_and(|card| self.cards[card].would_continue(suspended))
    }

    /// The first game of this tab.
    pub fn first_game(&self) -> Option<&Playable> {
        self.cards.iter().find_map(Card::game)
    }

    pub fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.leads.len() + self.cards.len() - 1);
    }

    /// Says whether there is such a card. If not, the focus stays where it is.
    pub fn focus_on(&mut self, name: &str) -> bool {
        let Some(card) = self.cards.iter().position(|card| card.name() == name) else {
            return false;
        };
        self.focus = self.leads.len() + card;
        true
    }

    pub fn focus_after(&self, key: Key, columns: usize) -> Option<usize> {
        let plans = Vec::from_iter(self.plans().into_iter().map(|(_, plan)| plan));
        focus_after(key, self.focus, &plans, columns)
    }

    /// Every shelf, with the id of its heading.
    fn plans(&self) -> Vec<(&'static str, ShelfPlan)> {
        let leads = self.leads.len();
        let aside = if self.is_versus { "shelf-people" } else { "today" };
        let mut plans = vec![
            (self.leads[0].heading(), ShelfPlan { kind: ShelfKind::Feature, cards: 0..1 }),
            (aside, ShelfPlan { kind: ShelfKind::Aside, cards: 1..leads }),
        ];
        for (heading, cards) in &self.shelves {
            let cards = leads + cards.start..leads + cards.end;
            plans.push((heading.label(), ShelfPlan { kind: heading.kind(), cards }));
        }
        plans
    }

    pub fn shelf_views(&self, text: &Text) -> Vec<Shelf> {
        let shelf = |(heading, plan)| Shelf { heading: text.get(heading), plan };
        self.plans().into_iter().map(shelf).collect()
    }

    pub fn card_views(&self, catalogue: &Catalogue, text: &Text) -> Vec<CardView<'_>> {
        let view_of = |place: usize| {
            let card = &self.cards[place];
            card.view(suspended_for(card, catalogue).is_some(), text)
        };
        let mut views = Vec::new();
        for lead in &self.leads {
            views.push(lead.view(lead.pictured_card().map(view_of), text));
        }
        views.extend((0..self.cards.len()).map(view_of));
        views
    }
}
