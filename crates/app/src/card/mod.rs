//! A game as it is offered to the player, on the home screen and in its options.

pub mod opponents;
mod still;

use std::path::PathBuf;

use fangkuai_datafile::printable;
use fangkuai_engine::FileError;
use fangkuai_library::catalogue::{Playable, variant};
use fangkuai_library::records::Table;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::Settings;

use crate::drill::Drill;
use crate::host::Host;
use crate::roster::bot_name;
use crate::scene::pieces;
use crate::stores::scores::Scores;
use crate::text::Text;
use crate::view::shelves::{CardPicture, CardStatus, CardView, Stills};
use crate::wording::results::{result, score_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardKind {
    /// The game for as many people as its file says.
    AsWritten,
    ForTwo,
    /// A game for two, with the computer as the second.
    AgainstComputer,
    Trainer(Drill),
}

impl CardKind {
    /// What tells a card of this kind from the others under its tab. No file's name has a slash.
    pub fn card_name(self, rule_set: &str) -> String {
        match self {
            Self::AsWritten | Self::ForTwo => rule_set.to_owned(),
            Self::AgainstComputer => format!("{rule_set}/computer"),
            Self::Trainer(drill) => drill.card_name(),
        }
    }
}

/// What a card is of, whatever the player has chosen or scored.
#[derive(Clone)]
pub struct CardSource {
    /// That of the rule set or its file.
    pub name: String,
    pub kind: CardKind,
    /// The game as its file has it.
    pub written: Result<Playable, FileError>,
    /// The rule file of one of the player's own games, which can be deleted.
    pub file: Option<PathBuf>,
    /// Whether another of the player's files has the same title.
    pub shares_title: bool,
}

pub struct Card {
    pub source: CardSource,
    /// An error for a game that is broken.
    pub face: Result<Face, FileError>,
    /// How many puzzles wait to be solved.
    puzzles: usize,
}

pub struct Face {
    /// With the options that the player has chosen.
    pub game: Playable,
    /// Whether those are the file's own, which its summary describes.
    is_as_written: bool,
    pub seed_of_the_day: Option<u64>,
    table: Table,
    /// Each player's wins, in a game for more than one.
    wins: Vec<usize>,
    was_played: bool,
    stills: Stills,
}

impl Face {
    fn new(
        written: &Playable,
        kind: CardKind,
        settings: &Settings,
        scores: &Scores,
        host: &Host,
    ) -> Result<Self, FileError> {
        let game = match kind {
            CardKind::AsWritten => written.as_chosen(&host.files, settings),
            CardKind::ForTwo => {
                written.with(written.rule_set.for_two()?).as_chosen(&host.files, settings)
            }
            CardKind::AgainstComputer => {
                let opponent = opponents::chosen(&written.rule_set, settings, host.front());
                let mut game = written.as_chosen(&host.files, settings);
                game.seats = Seats::new([Seat::Person, opponent]);
                game
            }
            CardKind::Trainer(_) => written.clone(),
        };
        let table = scores.rivals(&game.rule_set);
        let is_match = game.rule_set.rules().players() > 1;
        let was_played = table.own_games().any(|entry| entry.seats() == game.seats);
        Ok(Self {
            is_as_written: game.rule_set.rules() == written.rule_set.rules(),
            seed_of_the_day: host.seed_of_the_day(&game.rule_set),
            wins: if is_match { table.wins(&game.seats) } else { Vec::new() },
            was_played,
            stills: still::stills(game.rule_set.rules()),
            table,
            game,
        })
    }

    /// The best result, or each player's wins.
    fn best(&self, text: &Text) -> Option<String> {
        if self.wins.is_empty() {
            return Some(result(&self.table, self.table.entries().first()?, text));
        }
        self.wins.iter().any(|&wins| wins > 0).then(|| score_line(&self.wins))
    }
}

impl Card {
    pub fn new(source: CardSource, settings: &Settings, scores: &Scores, host: &Host) -> Self {
        let face = match &source.written {
            Ok(written) => Face::new(written, source.kind, settings, scores, host),
            Err(error) => Err(error.clone()),
        };
        let has_puzzles = source.kind == CardKind::Trainer(Drill::Mistakes);
        let puzzles = if has_puzzles { scores.library.notes.count_puzzles() } else { 0 };
        Self { source, face, puzzles }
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

    pub fn drill(&self) -> Option<Drill> {
        if let CardKind::Trainer(drill) = self.source.kind { Some(drill) } else { None }
    }

    /// Whether there is anything to choose before it is played.
    pub fn has_choices(&self) -> bool {
        self.game().is_some_and(|game| game.has_bot() || !game.rule_set.options().is_empty())
    }

    /// Whether its options open, which is also where one of the player's own games is deleted.
    pub fn has_options(&self) -> bool {
        self.has_choices() || self.source.file.is_some()
    }

    pub fn title(&self, text: &Text) -> String {
        if let Some(drill) = self.drill() {
            return text.get(drill.label());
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
        if let Some(drill) = self.drill() {
            return drill.summary(text);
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
        let width = game.rule_set.rules().width().to_string();
        let height = game.rule_set.rules().height().to_string();
        text.fill("card-field", &[("width", &width), ("height", &height)])
    }

    /// More than its summary says, or nothing.
    pub fn about(&self, text: &Text) -> String {
        if let Some(drill) = self.drill() {
            return drill.help(text);
        }
        let help = self.game().and_then(|game| text.caption(&game.rule_set.presentation().help));
        help.unwrap_or_default().to_owned()
    }

    pub fn best(&self, text: &Text) -> Option<String> {
        if self.drill().is_some() {
            return (self.puzzles > 0).then(|| text.count("puzzles-left", self.puzzles as u64));
        }
        self.face.as_ref().ok()?.best(text)
    }

    /// What stands in for the best result.
    pub fn without_best(&self, text: &Text) -> String {
        if self.drill().is_some() {
            return String::new();
        }
        let was_played = self.face.as_ref().is_ok_and(|face| face.was_played);
        text.get(if was_played { "not-finished" } else { "not-played" })
    }

    /// `is_unfinished` says whether a game of it was put aside.
    pub fn view(&self, is_unfinished: bool, text: &Text) -> CardView<'_> {
        let status = match (&self.face, self.best(text)) {
            (Err(error), _) => CardStatus::Broken(error.to_string()),
            _ if is_unfinished => CardStatus::Unfinished,
            (_, Some(best)) => CardStatus::Best(best),
            (_, None) => CardStatus::NoBest(self.without_best(text)),
        };
        CardView {
            title: self.title(text),
            summary: self.summary(text),
            about: self.about(text),
            status,
            has_options: self.has_options(),
            picture: self.picture(),
        }
    }

    fn picture(&self) -> Option<CardPicture<'_>> {
        let Face { game, stills, .. } = self.face.as_ref().ok()?;
        let letter = self.drill().map(Drill::emblem).or(game.rule_set.presentation().emblem);
        let emblem = letter.and_then(|letter| game.rule_set.rules().spawn(letter, 0));
        Some(CardPicture { theme: &game.theme, emblem: emblem.map(pieces::preview), stills })
    }
}
