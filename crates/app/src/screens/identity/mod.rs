//! The player's identity on a server: showing its code, taking in another device's, and deleting it.

use std::time::Duration;

use fangkuai_online::secret::Secret;

use crate::app_command;
use crate::choice::Choice;
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::front::{Front, Request};
use crate::line_editor::LineEditor;
use crate::notice::Notice;
use crate::online::connection::Online;
use crate::outbox::Outbox;
use crate::row_menu::RowMenu;
use crate::screen::{Screen, Transition, Update};
use crate::screens::confirm::{ConfirmScreen, agree, ask_to_delete};
use crate::screens::line::{self, Question};
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::form::{Edit, Row, Value};
use crate::view::frame::View;
use crate::wording::online::player_name;

/// A code with spaces round each of its dashes still fits.
const LONGEST_TYPED: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum IdentityCommand {
    Focus(usize),
    Edit(Edit),
    Typed(String),
    CarryIn(Secret),
    Delete,
}

impl CommandEnum for IdentityCommand {}

#[derive(Clone, Copy)]
enum Item {
    Show,
    Copy,
    CarryIn,
    Delete,
}

const ITEMS: [Item; 4] = [Item::Show, Item::Copy, Item::CarryIn, Item::Delete];

pub struct IdentityScreen {
    menu: RowMenu,
    /// It is hidden at first, since others may be watching the screen.
    is_shown: bool,
    /// The code that was last typed, so that a slip in it can be mended.
    typed: String,
    online: Shared<Online>,
    front: Front,
}

impl IdentityScreen {
    pub(crate) fn new(online: Shared<Online>, front: Front) -> Self {
        let menu = RowMenu::new(
            |row| IdentityCommand::Focus(row).into(),
            |edit| IdentityCommand::Edit(edit).into(),
        );
        Self { menu, is_shown: false, typed: String::new(), online, front }
    }

    fn code(&self) -> String {
        self.online.borrow().client().map(|client| client.secret().code()).unwrap_or_default()
    }

    fn own_name(&self, text: &Text) -> String {
        self.online.borrow().me().map(|me| player_name(me, text)).unwrap_or_default()
    }

    fn choose(&mut self, text: &Text, outbox: &mut Outbox) -> Transition {
        outbox.play(Cue::Menu);
        match self.menu.focused(ITEMS.into()) {
            Item::Show => self.is_shown = !self.is_shown,
            Item::Copy => {
                outbox.request(Request::Copy(self.code()));
                outbox.post(Notice::news("notice-code-copied", text.get("code-warning")));
            }
            Item::CarryIn => {
                let question = Question {
                    title: "carry-in",
                    about: "ask-identity-code",
                    label: "identity-code",
                    editor: LineEditor::new(
                        self.typed.clone(),
                        LONGEST_TYPED,
                        fangkuai_room::code::LETTERS,
                    ),
                    answer: |words| IdentityCommand::Typed(words).into(),
                };
                return line::ask(question, self.front, text, outbox);
            }
            Item::Delete => {
                let heading = text.fill("ask-delete-identity", &[("name", &self.own_name(text))]);
                return ask_to_delete(
                    heading,
                    text.get("delete-identity-note"),
                    IdentityCommand::Delete,
                );
            }
        }
        Transition::Stay
    }

    fn ask_to_carry_in(&self, words: &str, text: &Text, outbox: &mut Outbox) -> Transition {
        let Some(secret) = Secret::read(words) else {
            outbox.post(Notice::failure("notice-code-refused", text.get("code-malformed")));
            return Transition::Stay;
        };
        let about = text.fill("carry-in-about", &[("name", &self.own_name(text))]);
        let go_ahead = agree(IdentityCommand::CarryIn(secret), "use-the-code");
        Transition::Overlay(Box::new(ConfirmScreen::new(
            text.get("ask-carry-in"),
            about,
            vec![go_ahead],
        )))
    }
}

impl Update for IdentityScreen {
    type Command = IdentityCommand;

    fn update(
        &mut self,
        command: IdentityCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            IdentityCommand::Focus(row) => {
                self.menu.focus = row;
                outbox.play(Cue::Menu);
            }
            IdentityCommand::Edit(Edit::Enter) => return self.choose(text, outbox),
            IdentityCommand::Edit(_) => {}
            IdentityCommand::Typed(words) if words.is_empty() => {}
            IdentityCommand::Typed(words) => {
                self.typed = words;
                return self.ask_to_carry_in(&self.typed, text, outbox);
            }
            IdentityCommand::CarryIn(secret) => {
                self.online.borrow_mut().carry_in(secret);
                return Transition::Back;
            }
            IdentityCommand::Delete => {
                self.online.borrow_mut().delete_identity();
                return Transition::Back;
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &IdentityCommand) -> bool {
        matches!(command, IdentityCommand::Focus(_))
    }
}

impl Screen for IdentityScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let label = |item| match item {
            Item::Show if self.is_shown => self.code(),
            Item::Show => text.get("show-code"),
            Item::Copy => text.get("copy-code"),
            Item::CarryIn => text.get("carry-in"),
            Item::Delete => text.get("delete-identity"),
        };
        let note = match self.menu.focused(ITEMS.into()) {
            Item::Show | Item::Copy => "code-warning",
            Item::CarryIn => "carry-in-note",
            Item::Delete => "delete-identity-note",
        };
        self.menu
            .view(ITEMS.map(|item| Row::new(label(item), Value::Button)).into(), text.get(note))
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.key(press, ITEMS.len())
    }

    fn footer(&self) -> Vec<Choice> {
        vec![self.menu.choose(), app_command::back()]
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "identity", choices: vec![self.menu.choose()] })
    }
}
