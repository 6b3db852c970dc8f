//! One game's card on the home screen.

use std::cell::OnceCell;
use std::path::PathBuf;

use fangkuai_datafile::printable;
use fangkuai_engine::{FileError, Piece, RuleSet};

use crate::catalogue::{Playable, variant};
use crate::desk::Desk;
use crate::{Drill, Still, Table, Text};

pub struct Card {
    pub(super) name: String,
    pub face: Result<Face, FileError>,
    /// Present for a trainer, whose face is that of the rules that it trains.
    pub drill: Option<Drill>,
    /// Those that wait to be solved.
    pub(super) puzzles: usize,
    /// The rule file of one of the player's own games, which can be deleted.
    pub(crate) file: Option<PathBuf>,
    pub(super) shares_title: bool,
}

pub struct Face {
    /// With the options that the player has chosen.
    pub game: Playable,
    /// Whether those are the file's own, which its summary describes.
    is_as_written: bool,
    table: Table,
    pub(super) seed_of_the_day: Option<u64>,
    stills: OnceCell<Vec<Still>>,
    pub(crate) lazy: crate::view::shelves::Stills,
}

impl Face {
    pub(super) fn new(game: Playable, as_written: &RuleSet, desk: &Desk) -> Self {
        let is_as_written = game.rule_set.rules() == as_written.rules();
        let (table, seed_of_the_day) =
            (desk.rivals(&game.rule_set), desk.seed_of_the_day(&game.rule_set));
        let rules = game.rule_set.rules().clone();
        let lazy = crate::view::shelves::Stills::new(Box::new(move || {
            (0..rules.players())
                .map(|player| {
                    let still = Still::new(&rules, player);
                    let piece = still.piece.map(|piece| crate::view::field::PieceView {
                        letter: piece.letter(),
                        cells: piece.cells().collect(),
                    });
                    crate::view::shelves::Still {
                        columns: rules.width(),
                        rows: still.rows as u8,
                        stack: still.board.cells().collect(),
                        piece,
                    }
                })
                .collect()
        }));
        Self { lazy, game, is_as_written, table, seed_of_the_day, stills: OnceCell::new() }
    }

    /// Takes over the picture of the same card as it was, if its rules are the same.
    pub(super) fn keep_stills(&mut self, old: &mut Self) {
        if self.game.rule_set.rules() == old.game.rule_set.rules() {
            self.stills = std::mem::take(&mut old.stills);
            std::mem::swap(&mut self.lazy, &mut old.lazy);
        }
    }

    /// One for each player.
    pub fn stills(&self) -> &[Still] {
        let rules = self.game.rule_set.rules();
        self.stills
            .get_or_init(|| (0..rules.players()).map(|player| Still::new(rules, player)).collect())
    }

    /// The best result, or each player's wins.
    pub fn best(&self, text: &Text) -> Option<String> {
        match (self.game.rule_set.rules().players(), &self.table.wins(&self.game.seats)[..]) {
            (1, _) => Some(crate::wording::results::result(
                &self.table,
                self.table.entries().first()?,
                text,
            )),
            (_, [0, 0]) => None,
            (_, wins) => Some(crate::wording::results::score_line(wins)),
        }
    }
}

impl Card {
    pub(super) fn new(name: String, face: Result<Face, FileError>) -> Self {
        Self { name, face, drill: None, puzzles: 0, file: None, shares_title: false }
    }

    /// The piece that stands for it, where there is no room for a still.
    pub fn emblem(&self) -> Option<Piece> {
        let rule_set = &self.face.as_ref().ok()?.game.rule_set;
        rule_set.rules().spawn(self.drill.map(Drill::emblem).or(rule_set.presentation().emblem)?, 0)
    }

    /// More than its summary says.
    pub fn about(&self, text: &Text) -> Option<String> {
        let help = || {
            Some(
                text.caption(&self.face.as_ref().ok()?.game.rule_set.presentation().help)?
                    .to_owned(),
            )
        };
        self.drill.map(|drill| drill.help(text)).or_else(help)
    }

    pub fn title(&self, text: &Text) -> String {
        match (&self.face, self.drill) {
            (_, Some(drill)) => text.get(drill.label()),
            (Ok(face), _) if self.shares_title => {
                format!("{} ({})", face.game.title(text.language()), printable(&self.name))
            }
            (Ok(face), _) => face.game.title(text.language()),
            (Err(_), _) => printable(&self.name),
        }
    }

    pub fn summary(&self, text: &Text) -> String {
        let Ok(Face { game, is_as_written, .. }) = &self.face else {
            return text.get("card-broken");
        };
        if let Some(own) = self
            .drill
            .map(|drill| text.get(&format!("{}-about", drill.label())))
            .or(crate::roster::bot_name(game.seats.of(1), text))
        {
            return own;
        }
        let (rules, variant) = (game.rule_set.rules(), variant(&game.rule_set, text.language()));
        let [width, height] = [rules.width(), rules.height()].map(|cells| cells.to_string());
        match text.caption(&game.rule_set.presentation().summary) {
            _ if !is_as_written && !variant.is_empty() => variant,
            Some(summary) => summary.to_owned(),
            None => text.fill("card-field", &[("width", &width), ("height", &height)]),
        }
    }

    pub fn best(&self, text: &Text) -> Option<String> {
        match self.drill {
            Some(Drill::Mistakes) if self.puzzles > 0 => {
                Some(text.count("puzzles-left", self.puzzles as u64))
            }
            Some(_) => None,
            None => self.face.as_ref().ok()?.best(text),
        }
    }

    /// What stands in for the best result.
    pub fn without_best(&self, text: &Text) -> String {
        let is_own =
            |face: &Face| face.table.own_games().any(|entry| entry.seats() == face.game.seats);
        match self.drill {
            Some(_) => String::new(),
            None => text.get(if self.face.as_ref().is_ok_and(is_own) {
                "not-finished"
            } else {
                "not-played"
            }),
        }
    }

    /// Whether its options open, which is also where one of the player's own games is deleted.
    pub fn has_options(&self) -> bool {
        self.has_terms() || self.file.is_some()
    }

    /// Whether there is anything to choose before it is played.
    pub(crate) fn has_terms(&self) -> bool {
        self.face
            .as_ref()
            .is_ok_and(|face| face.game.has_bot() || !face.game.rule_set.options().is_empty())
    }
}
