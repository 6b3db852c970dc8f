//! A game as it is offered to the player, on the home screen and in its options.

pub mod daily_puzzle;
pub mod links;
pub mod opponents;
pub mod sharing;
pub mod source;
pub mod still;

use std::path::{Path, PathBuf};

use fangkuai_datafile::printable;
use fangkuai_engine::FileError;
use fangkuai_library::catalogue::{Playable, variant};
use fangkuai_library::files::file_name;
use fangkuai_library::records::Table;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::{SceneryChoice, Settings};
use fangkuai_library::theme::Landscape;

use crate::card::source::{CardKind, CardSource};
use crate::computers;
use crate::host::Host;
use crate::roster::{Roster, bot_name};
use crate::stores::scores::Scores;
use crate::text::Text;
use crate::view::shelves::{CardPicture, CardStatus, CardView, Stills};
use crate::wording::results::{result, score_line};
use crate::wording::rules::{goal, how_to_play};

pub struct Card {
    pub source: CardSource,
    /// An error for a game that is broken.
    pub face: Result<Face, FileError>,
}

pub struct Face {
    /// With the options that the player has chosen.
    pub game: Playable,
    /// Whether those are the file's own, which its summary describes.
    is_as_written: bool,
    pub seed_of_the_day: Option<u64>,
    pub table: Table,
    landscape: Option<Landscape>,
    /// Each player's wins, in a game for more than one.
    wins: Vec<usize>,
    /// The id of the words that stand in for a best result.
    without_best: &'static str,
    stills: Stills,
}

impl Face {
    fn new(
        written: &Playable,
        source: &CardSource,
        settings: &Settings,
        scores: &Scores,
        host: &Host,
    ) -> Result<Self, FileError> {
        let as_chosen = |game: &Playable| source.as_chosen(game, settings, &host.files);
        let game = match source.kind {
            CardKind::AsWritten => as_chosen(written),
            CardKind::ForTwo => as_chosen(&written.with(written.rule_set.for_two()?)),
            CardKind::AgainstComputer => {
                let opponent = opponents::chosen(&written.rule_set, settings, host.front());
                as_chosen(written).seated(Seats::new([Seat::Person, opponent]))
            }
            CardKind::Opponent(level) => {
                as_chosen(written).seated(Seats::new([Seat::Person, Seat::Computer(level)]))
            }
        };
        let table = scores.rivals(&game.rule_set);
        let is_match = game.rule_set.rules().has_opponent();
        let played = || table.own_games().filter(|entry| entry.seats() == game.seats);
        let without_best = if played().any(|entry| entry.is_complete) {
            if is_match { "no-wins-under-these-names" } else { "no-ranked-game" }
        } else if played().next().is_some() {
            "not-finished"
        } else {
            "not-played"
        };
        let names = Roster::new(&game, settings).names;
        Ok(Self {
            is_as_written: game.rule_set.rules() == written.rule_set.rules(),
            seed_of_the_day: host.seed_of_the_day(&game.rule_set),
            wins: if is_match { table.wins(&game.seats, &names) } else { Vec::new() },
            without_best,
            stills: still::stills(&game.rule_set),
            landscape: first_landscape(&game, settings),
            table,
            game,
        })
    }

    /// The best result, or each player's wins.
    fn best(&self, text: &Text) -> Option<String> {
        if self.wins.is_empty() {
            // A game with the computer for a partner is not ranked, so the table is not about it.
            let best = self.table.entries().first().filter(|_| !self.game.has_bot())?;
            return Some(result(&self.table, best, text));
        }
        self.wins.iter().any(|&wins| wins > 0).then(|| score_line(&self.wins))
    }
}

/// The landscape that a game begins under, unless it has none or the player wants none.
fn first_landscape(game: &Playable, settings: &Settings) -> Option<Landscape> {
    let is_wanted = settings.look.scenery != SceneryChoice::Plain;
    let scenery = game.theme.scenery_in_view().filter(|_| is_wanted)?;
    Some(scenery.landscape(scenery.first_sky(game.rule_set.name()), 0, 0.0))
}

impl Card {
    pub fn new(source: CardSource, settings: &Settings, scores: &Scores, host: &Host) -> Self {
        let face = match &source.written {
            Ok(written) => Face::new(written, &source, settings, scores, host),
            Err(error) => Err(error.clone()),
        };
        Self { source, face }
    }

    /// Takes over the picture of a card that it replaces, if their rules are the same.
    pub fn keep_stills(&mut self, old: Self) {
        if let (Ok(face), Ok(old)) = (&mut self.face, old.face)
            && face.game.rule_set.rules() == old.game.rule_set.rules()
        {
            face.stills = old.stills;
        }
    }

    pub fn name(&self) -> String {
        self.source.kind.card_name(&self.source.name)
    }

    pub fn game(&self) -> Option<&Playable> {
        Some(&self.face.as_ref().ok()?.game)
    }

    /// The level of the computer whose own card it is.
    pub fn opponent(&self) -> Option<u8> {
        if let CardKind::Opponent(level) = self.source.kind { Some(level) } else { None }
    }

    /// Whether playing the card would take up this game, which was put aside.
    pub fn would_continue(&self, suspended: &Suspended) -> bool {
        let Ok(face) = &self.face else {
            return false;
        };
        let is_todays = face.seed_of_the_day.is_none_or(|seed| seed == suspended.record.seed());
        is_todays && suspended.is_game_of(&face.game, None)
    }

    /// The record of the player's best game, if that can be raced.
    pub fn best_to_race(&self) -> Option<PathBuf> {
        let face = self.face.as_ref().ok()?;
        let is_solo = face.game.rule_set.rules().players() == 1;
        face.table.best_record().filter(|_| is_solo)
    }

    /// Whether there is anything to choose before it is played.
    pub fn has_choices(&self) -> bool {
        self.game().is_some_and(|game| game.has_bot() || !game.rule_set.options().is_empty())
    }

    pub fn title(&self, text: &Text) -> String {
        if let Some(level) = self.opponent() {
            return computers::full_name(level, text);
        }
        let Some(game) = self.game() else { return printable(&self.source.name) };
        let title = game.title(text.language());
        if self.source.shares_title {
            return format!("{title} ({})", printable(&self.source.name));
        }
        title
    }

    pub fn summary(&self, text: &Text) -> String {
        let Ok(Face { game, is_as_written, .. }) = &self.face else {
            return text.get("card-broken");
        };
        if let Some(level) = self.opponent() {
            return computers::manner(level, text);
        }
        if let Some(opponent) = game.seats.first_bot().and_then(|seat| bot_name(seat, text)) {
            return opponent;
        }
        let variant = variant(&game.rule_set, text.language());
        if !is_as_written && !variant.is_empty() {
            return variant;
        }
        if let Some(summary) = text.caption(&game.rule_set.presentation().summary) {
            return summary.to_owned();
        }
        if let Some(goal) = goal(game.rule_set.rules(), text) {
            return goal;
        }
        let width = game.rule_set.rules().width().to_string();
        let height = game.rule_set.rules().height().to_string();
        text.fill("card-field", &[("width", &width), ("height", &height)])
    }

    /// More than its summary says, or nothing. For a game that is broken, it is what is wrong.
    pub fn about(&self, text: &Text) -> String {
        if let Err(error) = &self.face {
            return text.error(error);
        }
        self.game().and_then(|game| how_to_play(&game.rule_set, text)).unwrap_or_default()
    }

    pub fn best(&self, text: &Text) -> Option<String> {
        self.face.as_ref().ok()?.best(text)
    }

    /// The heading and the words of the question before its file, at `path`, is deleted.
    pub fn deletion_question(&self, path: &Path, text: &Text) -> (String, String) {
        let heading = text.fill("ask-delete-card", &[("title", &self.title(text))]);
        (heading, text.fill("delete-card-about", &[("name", &file_name(path))]))
    }

    /// What stands in for the best result.
    fn without_best(&self, text: &Text) -> String {
        match &self.face {
            Ok(face) => text.get(face.without_best),
            Err(_) => String::new(),
        }
    }

    /// `is_unfinished` says whether a game of it was put aside.
    pub fn view(&self, is_unfinished: bool, text: &Text) -> CardView<'_> {
        let status = match (&self.face, self.best(text)) {
            (Err(error), _) => CardStatus::Broken(text.error(error)),
            _ if is_unfinished => CardStatus::Unfinished,
            (_, Some(best)) => CardStatus::Best(best),
            (_, None) => CardStatus::NoBest(self.without_best(text)),
        };
        CardView {
            title: self.title(text),
            summary: self.summary(text),
            about: self.about(text),
            status,
            has_options: true,
            picture: self.picture(),
            seal: self.opponent().map(|level| computers::seal(level, text)),
        }
    }

    fn picture(&self) -> Option<CardPicture<'_>> {
        let Face { game, stills, landscape, .. } = self.face.as_ref().ok()?;
        Some(CardPicture { theme: &game.theme, landscape: *landscape, emblem: None, stills })
    }
}
