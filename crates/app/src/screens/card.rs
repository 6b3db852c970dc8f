//! One game's card on the home screen.

use std::cell::OnceCell;

use fangkuai_datafile::printable;
use fangkuai_engine::{FileError, Piece, RuleSet};

use crate::catalogue::{Playable, variant};
use crate::{Still, Table, Text};

pub struct Card {
    pub(super) name: String,
    pub face: Result<Face, FileError>,
}

pub struct Face {
    /// With the options that the player has chosen.
    pub game: Playable,
    /// Whether those are the file's own, which its summary describes.
    is_as_written: bool,
    pub(super) table: Table,
    stills: OnceCell<Vec<Still>>,
}

impl Face {
    pub(super) fn new(game: Playable, as_written: &RuleSet, table: Table) -> Self {
        let is_as_written = game.rule_set.rules() == as_written.rules();
        Self { game, is_as_written, table, stills: OnceCell::new() }
    }

    /// One for each player.
    pub fn stills(&self) -> &[Still] {
        let rules = self.game.rule_set.rules();
        self.stills
            .get_or_init(|| (0..rules.players()).map(|player| Still::new(rules, player)).collect())
    }

    /// The piece that stands for the game, on a card that has no room for a still.
    pub fn emblem(&self) -> Option<Piece> {
        self.game.rule_set.rules().spawn(self.game.rule_set.presentation().emblem?, 0)
    }

    /// The best result, or each player's wins.
    pub fn best(&self, text: &Text) -> Option<String> {
        let (best, [first, second]) = (self.table.entries().first()?, self.table.wins());
        Some(if best.winner.is_some() {
            format!("{first} : {second}")
        } else {
            self.table.result(best, text)
        })
    }
}

impl Card {
    pub fn title(&self, text: &Text) -> String {
        match &self.face {
            Ok(face) => face.game.title(text.language()),
            Err(_) => printable(&self.name),
        }
    }

    pub fn summary(&self, text: &Text) -> String {
        let Ok(Face { game, is_as_written, .. }) = &self.face else {
            return text.get("card-broken");
        };
        let (rules, variant) = (game.rule_set.rules(), variant(&game.rule_set, text.language()));
        let [width, height] = [rules.width(), rules.height()].map(|cells| cells.to_string());
        match text.caption(&game.rule_set.presentation().summary) {
            _ if !is_as_written && !variant.is_empty() => variant,
            Some(summary) => summary.to_owned(),
            None => text.fill("card-field", &[("width", &width), ("height", &height)]),
        }
    }

    pub fn best(&self, text: &Text) -> Option<String> {
        self.face.as_ref().ok()?.best(text)
    }

    pub fn has_options(&self) -> bool {
        self.face.as_ref().is_ok_and(|face| !face.game.rule_set.options().is_empty())
    }
}
