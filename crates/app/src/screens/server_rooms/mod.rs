//! A server's rooms: making one, joining one, and watching a match.

use std::time::Duration;

use fangkuai_online::wire::answers::{ListedRoom, RoomList};
use fangkuai_online::wire::from_server::Answer;
use fangkuai_online::wire::to_server::Question;
use fangkuai_room::code::Code;
use fangkuai_room::link::{Link, LinkFault};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::Empty;

use crate::app_command;
use crate::choice::Choice;
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::host::Host;
use crate::line_editor::{LONGEST_LINK, LineEditor};
use crate::notice::{ABOUT_ROOMS, Notice};
use crate::online::connection::Online;
use crate::online::inquiry::Inquiry;
use crate::outbox::Outbox;
use crate::row_menu::RowMenu;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::line;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::form::{Edit, Row, Value};
use crate::view::frame::View;
use crate::visit::Invitation;
use crate::wording::online::{game_title, player_name};
use crate::wording::rooms::{link_fault, role};

const LOOK_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub enum ServerRoomsCommand {
    Focus(usize),
    Edit(Edit),
    /// The player has given a code or a link.
    Typed(String),
}

impl CommandEnum for ServerRoomsCommand {}

#[derive(Clone, PartialEq)]
enum Item {
    NewPublic,
    NewPrivate,
    Type,
    JoinAs,
    Room(ListedRoom),
    /// Stands in for the rooms, while there are none to show.
    NoRooms,
}

pub struct ServerRoomsScreen {
    menu: RowMenu,
    is_watcher: bool,
    list: Inquiry<RoomList>,
    next_look_at: Duration,
    online: Shared<Online>,
    host: Host,
}

impl ServerRoomsScreen {
    pub(crate) fn new(online: Shared<Online>, host: Host) -> Self {
        Self {
            menu: RowMenu::new(
                |row| ServerRoomsCommand::Focus(row).into(),
                |edit| ServerRoomsCommand::Edit(edit).into(),
            ),
            is_watcher: false,
            list: Inquiry::new(
                |answer| if let Answer::Rooms(list) = answer { Some(list) } else { None },
            ),
            next_look_at: Duration::ZERO,
            online,
            host,
        }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = vec![Item::NewPublic, Item::NewPrivate, Item::Type, Item::JoinAs];
        match self.list.answer().filter(|list| !list.rooms.is_empty()) {
            Some(list) => items.extend(list.rooms.iter().cloned().map(Item::Room)),
            None => items.push(Item::NoRooms),
        }
        items
    }

    fn row(&self, item: &Item, text: &Text) -> Row {
        let button = |label| Row::new(text.get(label), Value::Button);
        match item {
            Item::NewPublic => button("new-public-room"),
            Item::NewPrivate => button("new-private-room"),
            Item::Type => button("join-by-code"),
            Item::JoinAs => {
                Row::new(text.get("join-as"), Value::Choice(role(self.is_watcher, text)))
            }
            Item::Room(room) => Row::new(room_label(room, text), Value::Button),
            Item::NoRooms => {
                let words = self.list.answer_or_words(text).err();
                Row::new(words.unwrap_or_else(|| text.get("no-public-rooms")), Value::Remark)
            }
        }
    }

    fn edit(&mut self, edit: Edit, text: &Text, outbox: &mut Outbox) -> Transition {
        match (self.menu.focused(self.items()), edit) {
            (Item::JoinAs, Edit::Enter | Edit::Step(_)) => self.is_watcher = !self.is_watcher,
            (_, Edit::Step(_) | Edit::Slide(_) | Edit::Remove) | (Item::NoRooms, _) => {
                return Transition::Stay;
            }
            (Item::NewPublic, _) => self.online.borrow_mut().make_room(RoomRules::usual(), false),
            (Item::NewPrivate, _) => self.online.borrow_mut().make_room(RoomRules::usual(), true),
            (Item::Type, _) => {
                let question = line::Question {
                    title: "join-a-room",
                    about: "ask-server-code",
                    label: "room-code",
                    editor: LineEditor::new(
                        String::new(),
                        LONGEST_LINK,
                        fangkuai_room::code::LETTERS,
                    ),
                    answer: |words| ServerRoomsCommand::Typed(words).into(),
                };
                return line::ask(question, self.host.front(), text, outbox);
            }
            (Item::Room(room), _) => {
                return self.join(&room.code, self.is_watcher || room.is_rated, text, outbox);
            }
        }
        outbox.play(Cue::Menu);
        Transition::Stay
    }

    /// `words` are a code on this server, or a whole link.
    fn join(&self, words: &str, is_watcher: bool, text: &Text, outbox: &mut Outbox) -> Transition {
        let address = self.online.borrow().client().map(|client| client.address().clone());
        let by_code = || Some(Link { address: address?, code: Code::read(words)? });
        outbox.withdraw(ABOUT_ROOMS);
        let Some(link) = Link::read(words).ok().or_else(by_code) else {
            outbox.post(Notice::failure("notice-not-joined", link_fault(LinkFault::BadCode, text)));
            return Transition::Stay;
        };
        Transition::Open(Destination::Room(Invitation { link, is_watcher, hosted: None }))
    }
}

fn room_label(room: &ListedRoom, text: &Text) -> String {
    let mut names = Vec::new();
    for player in &room.named {
        let name = player_name(player, text);
        // A list of rooms has 0 for a player who has no rating yet.
        names.push(if player.rating == 0 { name } else { format!("{name} {}", player.rating) });
    }
    if let [left, right] = &names[..] {
        return text.fill("watch-rated-match", &[("left", left), ("right", right)]);
    }
    let mut parts = names;
    parts.extend([game_title(&room.rules, text), text.count("player-count", room.players.into())]);
    if room.is_in_match {
        parts.push(text.get("state-playing"));
    }
    parts.join(" · ")
}

impl Update for ServerRoomsScreen {
    type Command = ServerRoomsCommand;

    fn update(
        &mut self,
        command: ServerRoomsCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            ServerRoomsCommand::Focus(row) => {
                self.menu.focus = row;
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            ServerRoomsCommand::Edit(edit) => self.edit(edit, text, outbox),
            ServerRoomsCommand::Typed(words) if words.is_empty() => Transition::Stay,
            ServerRoomsCommand::Typed(words) => self.join(&words, self.is_watcher, text, outbox),
        }
    }

    fn repeats(&self, command: &ServerRoomsCommand) -> bool {
        matches!(command, ServerRoomsCommand::Focus(_))
    }
}

impl Screen for ServerRoomsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let note = match self.menu.focused(self.items()) {
            Item::NewPublic | Item::NoRooms => "new-public-room-note",
            Item::NewPrivate => "new-private-room-note",
            Item::Type => "link-note",
            Item::JoinAs => "join-as-note",
            Item::Room(room) if room.is_rated => "rated-match-note",
            Item::Room(room) if room.is_in_match => "room-in-match-note",
            Item::Room(_) => "room-waiting-note",
        };
        self.menu
            .view(self.items().iter().map(|item| self.row(item, text)).collect(), text.get(note))
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.key(press, self.items().len())
    }

    fn footer(&self) -> Vec<Choice> {
        vec![self.menu.choose(), app_command::back()]
    }

    fn status(&self) -> Status {
        Status { takes_paste: true, looks_again_in: Some(LOOK_EVERY), ..Status::default() }
    }

    fn tick(&mut self, now: Duration, _: &mut Outbox) -> Transition {
        let focused = self.menu.focused(self.items());
        if self.list.poll(&mut self.online.borrow_mut()) {
            let is_same = |item: &Item| match (item, &focused) {
                (Item::Room(one), Item::Room(other)) => one.code == other.code,
                _ => false,
            };
            self.menu.keep_focus_on(&self.items(), is_same);
        }
        if !self.list.is_waiting() && self.next_look_at <= now {
            self.next_look_at = now + LOOK_EVERY;
            self.list.ask(Question::Rooms(Empty {}), &mut self.online.borrow_mut());
        }
        Transition::Stay
    }

    fn pasted(
        &mut self,
        words: &str,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<Transition> {
        Some(self.join(words, self.is_watcher, text, outbox))
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "server-rooms", choices: vec![self.menu.choose()] })
    }
}
