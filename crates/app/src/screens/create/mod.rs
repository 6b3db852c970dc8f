//! The Create tab: the player's own games, and the ways to begin another.

mod command;
mod gallery;

use std::time::Duration;

use fangkuai_engine::{FileError, RuleSet, Well};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::catalogue::naming::free_title;
use fangkuai_library::draft::{Draft, Undo};

use self::gallery::{Entry, Gallery};
use crate::app_command::{self, AppCommand};
use crate::card::Card;
use crate::choice::{Choice, chosen};
use crate::command::Command;
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::front::Front;
use crate::host::Host;
use crate::line_editor::{LETTERS, LineEditor};
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::place::Place;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::confirm::ask_to_delete;
use crate::screens::line::{self, Question};
use crate::shelf_keys::focus_after;
use crate::stores::catalogue::Catalogue;
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::shelves::{ShelvesView, USUAL_COLUMNS};

pub use self::command::CreateCommand;

const LONGEST_TITLE: usize = 60;
/// Far more than any chat program carries.
const LONGEST_PASTE: usize = 1 << 21;

pub struct CreateScreen {
    gallery: Gallery,
    focus: usize,
    columns: usize,
    catalogue: Shared<Catalogue>,
    scores: Shared<Scores>,
    settings: Shared<SettingsStore>,
    past_games: Shared<PastGames>,
    host: Host,
}

impl CreateScreen {
    pub(crate) fn new(
        catalogue: Shared<Catalogue>,
        scores: Shared<Scores>,
        settings: Shared<SettingsStore>,
        past_games: Shared<PastGames>,
        host: Host,
    ) -> Self {
        let gallery = Gallery::default();
        let mut screen = Self {
            gallery,
            focus: 0,
            columns: USUAL_COLUMNS,
            catalogue,
            scores,
            settings,
            past_games,
            host,
        };
        screen.read_games();
        screen
    }

    /// Gives the focus to the player's game that has this file name.
    pub(crate) fn show(&mut self, name: &str) {
        let found = self.gallery.own_cards().find(|(_, card)| card.source.name == name);
        self.focus = found.map_or(self.focus, |(place, _)| place);
    }

    /// Reads the player's folder again. A game that is new there takes the focus.
    fn read_games(&mut self) {
        let is_first_time = self.gallery.entries.is_empty();
        let known = Vec::from_iter(self.gallery.own_cards().map(|(_, card)| card.name()));
        let scores = self.scores.borrow();
        let mut catalogue = self.catalogue.borrow_mut();
        // Each faulty file has a card that says what is wrong.
        catalogue.refresh(&scores);
        let settings = &self.settings.borrow().values;
        self.gallery = Gallery::new(catalogue.listings(), settings, &scores, &self.host);
        let new = self.gallery.own_cards().find(|(_, card)| !known.contains(&card.name()));
        self.focus = match new {
            Some((place, _)) if !is_first_time => place,
            _ => self.focus.min(self.gallery.entries.len() - 1),
        };
    }

    fn own_card(&self) -> Option<&Card> {
        match &self.gallery.entries[self.focus] {
            Entry::Own(card) => Some(card),
            _ => None,
        }
    }

    fn free_title(&self, wanted: &str, text: &Text) -> String {
        let taken = Vec::from_iter(self.gallery.own_cards().map(|(_, card)| card.title(text)));
        free_title(wanted, &taken)
    }

    fn open(&self, text: &Text, outbox: &mut Outbox) -> Transition {
        let files = &self.host.files;
        let modern = Playable::plain(&RuleSet::built_in("modern").expect("Modern is built in"));
        let draft = match &self.gallery.entries[self.focus] {
            Entry::OpenCode => return self.ask_for_code(text, outbox),
            Entry::NewGame => {
                Draft::starting_from(files, &modern, &self.free_title(&text.get("my-game"), text))
            }
            Entry::NewPuzzle => {
                let well = Well::new(modern.rule_set.rules().clone(), (self.host.seed)());
                return Transition::Open(Destination::puzzle(&modern, &well));
            }
            Entry::Own(card) => match &card.source.file {
                Some(path) => Draft::open(files, path),
                None => return Transition::Stay,
            },
            Entry::Model(card) => self.draft_like(card, "my-version", text),
        };
        match outbox.attempt("notice-unreadable", draft) {
            Some(draft) => Transition::Open(Destination::Editor(Box::new(draft))),
            None => Transition::Stay,
        }
    }

    /// `wording` is the id of the new title, which has a blank for the old one.
    fn draft_like(&self, card: &Card, wording: &str, text: &Text) -> Result<Draft, FileError> {
        let title = self.free_title(&text.fill(wording, &[("title", &card.title(text))]), text);
        Draft::starting_from(&self.host.files, &card.source.written.clone()?, &title)
    }

    fn ask_for_code(&self, text: &Text, outbox: &mut Outbox) -> Transition {
        // Only the window can read the clipboard without the player's pasting.
        if self.host.front() == Front::Window {
            return Transition::Send(AppCommand::Paste.into());
        }
        let question = Question {
            title: "open-code",
            about: "ask-game-code",
            label: "game-code",
            editor: LineEditor::new(String::new(), LONGEST_PASTE, LETTERS),
            answer: |words| CreateCommand::Code(words).into(),
        };
        line::ask(question, self.host.front(), text, outbox)
    }

    fn ask_for_title(&self, card: &Card, text: &Text, outbox: &mut Outbox) -> Transition {
        let question = Question {
            title: "rename-game",
            about: "ask-title",
            label: "name-label",
            editor: LineEditor::new(card.title(text), LONGEST_TITLE, LETTERS),
            answer: |title| CreateCommand::Rename(title).into(),
        };
        line::ask(question, self.host.front(), text, outbox)
    }

    /// Only the title changes. The file keeps its name, and so the game its scores.
    fn rename(&self, card: &Card, title: &str, text: &Text) -> Result<(), FileError> {
        let Some(path) = card.source.file.as_ref().filter(|_| !title.is_empty()) else {
            return Ok(());
        };
        let mut draft = Draft::open(&self.host.files, path)?;
        let language = text.language().tag();
        draft.change(Undo::Alone, |keys| keys.set_caption("about.title", language, title))?;
        draft.save()?;
        Ok(())
    }

    /// Does something with the player's game in focus.
    fn act(&mut self, command: CreateCommand, text: &Text, outbox: &mut Outbox) -> Transition {
        let Some(card) = self.own_card() else { return Transition::Stay };
        let written = match (command, card.game().cloned()) {
            (CreateCommand::Play, Some(game)) => return Transition::Open(Destination::play(game)),
            (CreateCommand::Share, Some(game)) => {
                return Transition::Open(Destination::Share(Box::new(game)));
            }
            (CreateCommand::Host, Some(game)) => {
                return Transition::Open(Destination::Host(Box::new(game)));
            }
            (CreateCommand::AskForTitle, _) => return self.ask_for_title(card, text, outbox),
            (CreateCommand::AskToDelete, _) => return confirm_deletion(card, text),
            (CreateCommand::Rename(title), _) => self.rename(card, &title, text),
            (CreateCommand::Copy, _) => {
                self.draft_like(card, "copy-of", text).and_then(|mut draft| draft.save().map(drop))
            }
            _ => return Transition::Stay,
        };
        outbox.attempt("notice-not-saved", written);
        self.read_games();
        Transition::Stay
    }

    fn choices(&self) -> Vec<Choice> {
        let card = match &self.gallery.entries[self.focus] {
            Entry::Own(card) => card,
            Entry::Model(_) => return vec![command::open("start-from-it")],
            _ => return vec![command::open("choose")],
        };
        let mut choices = vec![command::open("edit-game")];
        if card.game().is_some() {
            choices.extend(command::for_a_sound_game());
        }
        choices.push(command::delete());
        choices
    }
}

fn confirm_deletion(card: &Card, text: &Text) -> Transition {
    let Some(path) = card.source.file.clone() else { return Transition::Stay };
    let (heading, words) = card.deletion_question(&path, text);
    ask_to_delete(heading, words, CreateCommand::Delete(path))
}

impl Update for CreateScreen {
    type Command = CreateCommand;

    fn update(
        &mut self,
        command: CreateCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            CreateCommand::Focus(card) => {
                self.focus = card.min(self.gallery.entries.len() - 1);
                outbox.play(Cue::Menu);
            }
            CreateCommand::Open => return self.open(text, outbox),
            CreateCommand::Code(words) if words.is_empty() => {}
            CreateCommand::Code(words) => return Transition::Open(Destination::SharedGame(words)),
            CreateCommand::Delete(path) => {
                self.past_games.borrow_mut().delete_rule_file(&path, &self.host.files, outbox);
                self.read_games();
            }
            on_a_game => return self.act(on_a_game, text, outbox),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &CreateCommand) -> bool {
        matches!(command, CreateCommand::Focus(_))
    }
}

impl Screen for CreateScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::Shelves(ShelvesView {
            shelves: self.gallery.shelves(text),
            cards: self.gallery.cards(text),
            focus: self.focus,
            set_focus: |card| CreateCommand::Focus(card).into(),
            play: CreateCommand::Open.into(),
            options: Some(AppCommand::More.into()),
            reminders: Vec::new(),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        // A pad's triggers are for these, and not for turning to the first card and the last.
        if let Some(command) = chosen(&self.choices(), press) {
            return Some(command);
        }
        let card = focus_after(press.key(), self.focus, &self.gallery.plans(), self.columns)?;
        Some(CreateCommand::Focus(card).into())
    }

    fn footer(&self) -> Vec<Choice> {
        [self.choices(), vec![app_command::back()]].concat()
    }

    fn status(&self) -> Status {
        Status { takes_paste: true, ..Status::default() }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "tab-create", choices: self.choices() })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::of_tab(Tab::CREATE))
    }

    fn pasted(&mut self, words: &str, _: Duration, _: &Text, _: &mut Outbox) -> Option<Transition> {
        Some(Transition::Open(Destination::SharedGame(words.to_owned())))
    }

    fn set_columns(&mut self, columns: usize) {
        self.columns = columns;
    }

    fn revealed(&mut self, _: Duration, _: &mut Outbox) {
        self.read_games();
    }

    fn files_changed(&mut self) -> Transition {
        self.read_games();
        Transition::Stay
    }
}
