//! The ways into a room: hosting one, finding one nearby, or giving its link.

mod typed;

use std::time::Duration;

use fangkuai_library::tickets::Ticket;
use fangkuai_online::link::ServerLink;
use fangkuai_room::code::Code;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::referee::Listing;
use fangkuai_room::rules::RoomRules;

use self::typed::Typed;
use crate::app_command;
use crate::choice::Choice;
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::host::Host;
use crate::line_editor::{ADDRESS_LETTERS, LONGEST_LINK, LineEditor};
use crate::network::{HostedRoom, RoomSearch};
use crate::notice::{ABOUT_ROOMS, Notice};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::row_menu::RowMenu;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::line::{self, Question};
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::form::{Edit, Row, Value};
use crate::view::frame::View;
use crate::visit::Invitation;
use crate::wording::online::game_title;
use crate::wording::rooms::{link_fault, role};

const LOOK_EVERY: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq)]
pub enum RoomsCommand {
    Focus(usize),
    Edit(Edit),
    /// The player has given a link, an address or a code.
    Typed(String),
    Rename(String),
}

impl CommandEnum for RoomsCommand {}

#[derive(Clone, Debug, PartialEq)]
enum Item {
    Host,
    /// The room that the player hosts, and has left open.
    Return(Link),
    Rejoin(Link),
    Find,
    Looking,
    Found(Link, Listing),
    Type,
    JoinAs,
    Name,
}

pub struct RoomsScreen {
    menu: RowMenu,
    is_watcher: bool,
    /// The newest room that the player was in, and never left.
    ticket: Option<Ticket>,
    search: Option<Box<dyn RoomSearch>>,
    found: Vec<(Link, Listing)>,
    /// An address that was given with no code, while the code is asked for.
    address: Option<Address>,
    /// A code that was given with no address, until its room is found.
    wanted: Option<Code>,
    open_room: Shared<Option<Box<dyn HostedRoom>>>,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl RoomsScreen {
    pub(crate) fn new(
        open_room: Shared<Option<Box<dyn HostedRoom>>>,
        settings: Shared<SettingsStore>,
        host: Host,
    ) -> Self {
        Self {
            menu: RowMenu::new(
                |row| RoomsCommand::Focus(row).into(),
                |edit| RoomsCommand::Edit(edit).into(),
            ),
            is_watcher: false,
            ticket: host.newest_ticket(),
            search: None,
            found: Vec::new(),
            address: None,
            wanted: None,
            open_room,
            settings,
            host,
        }
    }

    fn items(&self) -> Vec<Item> {
        let mut items =
            Vec::from_iter(self.ticket.iter().map(|ticket| Item::Rejoin(ticket.link.clone())));
        if self.host.network.local().is_some() {
            items.push(
                self.open_room
                    .borrow()
                    .as_ref()
                    .map_or(Item::Host, |room| Item::Return(room.link())),
            );
            if self.search.is_none() {
                items.push(Item::Find);
            } else if self.found.is_empty() || self.wanted.is_some() {
                items.push(Item::Looking);
            }
            items.extend(
                self.found.iter().map(|(link, room)| Item::Found(link.clone(), room.clone())),
            );
        }
        items.extend([Item::Type, Item::JoinAs, Item::Name]);
        items
    }

    fn focused(&self) -> Item {
        self.menu.focused(self.items())
    }

    fn row(&self, item: &Item, text: &Text) -> Row {
        let button = |label| Row::new(label, Value::Button);
        let with_code = |id, code: &Code| text.fill(id, &[("code", &code.to_string())]);
        match item {
            Item::Host => button(text.get("host-a-room")),
            Item::Return(link) => button(with_code("return-to-room", &link.code)),
            Item::Rejoin(link) => button(with_code("rejoin-room", &link.code)),
            Item::Find => button(text.get("find-rooms")),
            Item::Looking => {
                let wanted = self.wanted.as_ref().map(|code| with_code("looking-for-room", code));
                Row::new(wanted.unwrap_or_else(|| text.get("looking-for-rooms")), Value::Remark)
            }
            Item::Found(link, room) => button(found_label(link, room, text)),
            Item::Type => button(text.get("join-by-link")),
            Item::JoinAs => {
                Row::new(text.get("join-as"), Value::Choice(role(self.is_watcher, text)))
            }
            Item::Name => {
                let name = self.settings.borrow().values.player1.name.clone();
                Row::new(text.get("your-name"), Value::Text(name, false))
            }
        }
    }

    fn note(&self, text: &Text) -> String {
        match self.focused() {
            Item::Host => text.get("host-note"),
            Item::Return(_) => text.get("return-note"),
            Item::Rejoin(_) => text.get("rejoin-note"),
            Item::Find => text.get("find-note"),
            Item::Looking => text.get("looking-note"),
            Item::Found(link, _) => link.to_string(),
            Item::Type if self.host.network.local().is_none() => text.get("link-note-browser"),
            Item::Type => text.get("link-note"),
            Item::JoinAs => text.get("join-as-note"),
            Item::Name => text.get("name-note"),
        }
    }

    fn edit(&mut self, edit: Edit, text: &Text, outbox: &mut Outbox) -> Transition {
        let front = self.host.front();
        match (self.focused(), edit) {
            (Item::JoinAs, Edit::Enter | Edit::Step(_)) => self.is_watcher = !self.is_watcher,
            (_, Edit::Step(_) | Edit::Slide(_) | Edit::Remove) | (Item::Looking, _) => {}
            (Item::Host, _) => return self.host_a_room(outbox),
            (Item::Return(link), _) => return self.open(link, self.open_room.take(), outbox),
            (Item::Rejoin(link) | Item::Found(link, _), _) => return self.open(link, None, outbox),
            (Item::Find, _) => self.start_search(outbox),
            (Item::Type, _) => {
                self.address = None;
                return line::ask(
                    question("ask-link", "link", ADDRESS_LETTERS),
                    front,
                    text,
                    outbox,
                );
            }
            (Item::Name, _) => {
                let answer = |name| RoomsCommand::Rename(name).into();
                return line::ask(
                    line::for_name(&self.settings.borrow().values, answer),
                    front,
                    text,
                    outbox,
                );
            }
        }
        outbox.play(Cue::Menu);
        Transition::Stay
    }

    fn host_a_room(&mut self, outbox: &mut Outbox) -> Transition {
        let Some(local) = self.host.network.local() else { return Transition::Stay };
        let listen = self.settings.borrow().values.rooms.listen;
        match local.host(RoomRules::usual(), listen) {
            Ok(room) => self.open(room.link(), Some(room), outbox),
            Err(cause) => {
                outbox.post(Notice::failure("notice-not-hosted", cause));
                Transition::Stay
            }
        }
    }

    fn start_search(&mut self, outbox: &mut Outbox) {
        let Some(local) = self.host.network.local().filter(|_| self.search.is_none()) else {
            return;
        };
        let listen = self.settings.borrow().values.rooms.listen;
        match local.search(listen.map(|listen| listen.ip()).filter(|ip| !ip.is_unspecified())) {
            Ok(search) => self.search = Some(search),
            Err(cause) => outbox.post(Notice::failure("notice-no-search", cause)),
        }
    }

    fn open(
        &mut self,
        link: Link,
        hosted: Option<Box<dyn HostedRoom>>,
        outbox: &mut Outbox,
    ) -> Transition {
        outbox.withdraw(ABOUT_ROOMS);
        self.search = None;
        self.found.clear();
        self.wanted = None;
        Transition::Open(Destination::Room(Invitation {
            link,
            is_watcher: self.is_watcher,
            hosted,
        }))
    }

    /// Goes by as much of a link as the player has given, and finds or asks for the rest.
    fn follow(&mut self, words: &str, text: &Text, outbox: &mut Outbox) -> Transition {
        let address = self.address.take();
        if let Some(Ok(link)) = ServerLink::find(words) {
            return Transition::Open(Destination::Server(link.into()));
        }
        match typed::read(words) {
            Ok(Typed::Link(link)) => self.open(link, None, outbox),
            Ok(Typed::Code(code)) => match address.or_else(|| self.host.network.page_address()) {
                Some(address) => self.open(Link { address, code }, None, outbox),
                None => {
                    self.wanted = Some(code);
                    self.start_search(outbox);
                    Transition::Stay
                }
            },
            Ok(Typed::Address(_)) if address.is_some() => {
                outbox.post(Notice::failure("notice-not-joined", text.get("link-bad-code")));
                Transition::Stay
            }
            Ok(Typed::Address(address)) => {
                self.address = Some(address);
                let question = question("ask-code", "room-code", fangkuai_room::code::LETTERS);
                line::ask(question, self.host.front(), text, outbox)
            }
            Err(fault) => {
                outbox.post(Notice::failure("notice-not-joined", link_fault(fault, text)));
                Transition::Stay
            }
        }
    }
}

fn question(about: &'static str, label: &'static str, letters: &'static str) -> Question {
    Question {
        title: "join-a-room",
        about,
        label,
        editor: LineEditor::new(String::new(), LONGEST_LINK, letters),
        answer: |words| RoomsCommand::Typed(words).into(),
    }
}

fn found_label(link: &Link, room: &Listing, text: &Text) -> String {
    let name = if room.owner.is_empty() { link.code.to_string() } else { room.owner.clone() };
    let rules = game_title(&room.rules, text);
    format!("{name} · {rules} · {}", text.count("player-count", room.players as u64))
}

impl Update for RoomsScreen {
    type Command = RoomsCommand;

    fn update(
        &mut self,
        command: RoomsCommand,
        now: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            RoomsCommand::Focus(row) => {
                self.menu.focus = row;
                outbox.play(Cue::Menu);
            }
            RoomsCommand::Edit(edit) => return self.edit(edit, text, outbox),
            RoomsCommand::Typed(words) if words.is_empty() => {}
            RoomsCommand::Typed(words) => return self.follow(&words, text, outbox),
            RoomsCommand::Rename(name) => self.settings.borrow_mut().rename(&name, now),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &RoomsCommand) -> bool {
        matches!(command, RoomsCommand::Focus(_))
    }
}

impl Screen for RoomsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        self.menu
            .view(self.items().iter().map(|item| self.row(item, text)).collect(), self.note(text))
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.key(press, self.items().len())
    }

    fn footer(&self) -> Vec<Choice> {
        vec![self.menu.choose(), app_command::back()]
    }

    fn status(&self) -> Status {
        Status {
            takes_paste: true,
            looks_again_in: self.search.is_some().then_some(LOOK_EVERY),
            ..Status::default()
        }
    }

    fn tick(&mut self, _: Duration, outbox: &mut Outbox) -> Transition {
        let Some(search) = &mut self.search else { return Transition::Stay };
        let found = search.rooms();
        let focused = self.focused();
        self.found = found;
        let is_same = |item: &Item| match (item, &focused) {
            (Item::Found(one, _), Item::Found(other, _)) => one == other,
            (one, other) => one == other,
        };
        self.menu.keep_focus_on(&self.items(), is_same);
        match self.found.iter().find(|(link, _)| Some(&link.code) == self.wanted.as_ref()) {
            Some((link, _)) => self.open(link.clone(), None, outbox),
            None => Transition::Stay,
        }
    }

    fn pasted(
        &mut self,
        words: &str,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<Transition> {
        Some(self.follow(words, text, outbox))
    }

    fn revealed(&mut self, _: Duration, _: &mut Outbox) {
        self.ticket = self.host.newest_ticket();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "rooms", choices: vec![self.menu.choose()] })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::of_tab(Tab::ROOMS))
    }
}
