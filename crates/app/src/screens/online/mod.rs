//! A server: choosing one, finding a rated match there, and the way to all else that it has.

mod rows;

use std::time::Duration;

use fangkuai_library::catalogue;
use fangkuai_library::identities::Identity;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_online::client::ServerClient;
use fangkuai_online::link::ServerLink;
use fangkuai_room::code::Code;
use fangkuai_room::limits::LONGEST_NAME;
use fangkuai_room::link::{Address, Link, LinkFault};

use self::rows::{Item, Known};
use crate::app_command;
use crate::choice::Choice;
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::host::Host;
use crate::line_editor::{ADDRESS_LETTERS, LETTERS, LONGEST_LINK, LineEditor};
use crate::notice::Notice;
use crate::online::connection::Online;
use crate::online::server_visit::{ServerVisit, VisitPurpose};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::row_menu::RowMenu;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::identity::IdentityScreen;
use crate::screens::leaderboards::LeaderboardsScreen;
use crate::screens::line::{self, Question};
use crate::screens::player_page::PlayerScreen;
use crate::screens::server_rooms::ServerRoomsScreen;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::tab::Tab;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::form::{Edit, FormView};
use crate::view::frame::View;
use crate::visit::Invitation;
use crate::wording::rooms::link_fault;

const REFRESH_EVERY: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineCommand {
    Focus(usize),
    Edit(Edit),
    /// The player has given an address or a link.
    Typed(String),
    Rename(String),
}

impl CommandEnum for OnlineCommand {}

pub struct OnlineScreen {
    menu: RowMenu,
    known: Known,
    /// What was last typed as an address, so that a slip in it can be mended.
    typed: String,
    /// When the player's rating is next to be read, since a match that they have left may change it.
    refresh_at: Duration,
    /// The rows as they were last, so that the focus can stay with its own when they change.
    items: Vec<Item>,
    online: Shared<Online>,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl OnlineScreen {
    pub(crate) fn new(online: Shared<Online>, settings: Shared<SettingsStore>, host: Host) -> Self {
        let menu = RowMenu::new(
            |row| OnlineCommand::Focus(row).into(),
            |edit| OnlineCommand::Edit(edit).into(),
        );
        let mut screen = Self {
            menu,
            known: Known::default(),
            typed: String::new(),
            refresh_at: Duration::ZERO,
            items: Vec::new(),
            online,
            settings,
            host,
        };
        screen.look_for_known_servers();
        screen.follow_connection();
        screen
    }

    fn look_for_known_servers(&mut self) {
        let mut servers = Vec::from_iter(Identity::last_server(&self.host.files));
        servers.extend(self.host.network.page_address());
        servers.dedup();
        let room = self.host.newest_ticket().map(|ticket| ticket.link);
        self.known = Known { room: room.filter(|link| servers.contains(&link.address)), servers };
    }

    fn follow_connection(&mut self) {
        let items = rows::items(&self.online.borrow(), &self.known);
        if items == self.items {
            return;
        }
        let focused = self.items.get(self.menu.focus);
        self.menu.focus = items
            .iter()
            .position(|item| Some(item) == focused && *item != Item::OtherServer)
            .unwrap_or(0);
        self.look_for_known_servers();
        self.items = rows::items(&self.online.borrow(), &self.known);
    }

    fn choose(&mut self, text: &Text, outbox: &mut Outbox) -> Transition {
        outbox.play(Cue::Menu);
        let online = self.online.clone();
        let host = self.host.clone();
        match self.menu.focused(self.items.clone()) {
            Item::Rejoin(link) => return join(link),
            Item::Connect(address) => return look_round(address),
            Item::OtherServer => {
                return line::ask(ask_for_server(self.typed.clone()), host.front(), text, outbox);
            }
            Item::Disconnect | Item::Cancel => online.borrow_mut().leave(outbox),
            Item::QuickMatch => online.borrow_mut().start_search(),
            Item::StopLooking => online.borrow_mut().stop_search(),
            Item::WarmUp => return self.warm_up(text, outbox),
            Item::Rooms => {
                return Transition::Deeper(Box::new(ServerRoomsScreen::new(online, host)));
            }
            Item::Leaderboards => {
                return Transition::Deeper(Box::new(LeaderboardsScreen::new(
                    None,
                    online,
                    self.settings.clone(),
                    host,
                )));
            }
            Item::Me => {
                let me = online.borrow().me().map_or(0, |me| me.id);
                return Transition::Deeper(Box::new(PlayerScreen::new(me, online, &host)));
            }
            Item::Name => {
                let name = online.borrow().me().map(|me| me.name.clone()).unwrap_or_default();
                return line::ask(ask_for_name(name), host.front(), text, outbox);
            }
            Item::Identity => {
                return Transition::Deeper(Box::new(IdentityScreen::new(online, host.front())));
            }
        }
        Transition::Stay
    }

    /// The computer plays on this machine, as at any other time, so the server knows nothing of it.
    fn warm_up(&self, text: &Text, outbox: &mut Outbox) -> Transition {
        let Some(league) =
            outbox.attempt("notice-unreadable", catalogue::find(&self.host.files, "league"))
        else {
            return Transition::Stay;
        };
        let computer = Seat::Computer(self.settings.borrow().values.opponent.level);
        outbox.post(Notice::news("notice-still-looking", text.get("warm-up-note")));
        Transition::Open(Destination::play(league.seated(Seats::new([Seat::Person, computer]))))
    }
}

fn look_round(address: Address) -> Transition {
    Transition::Open(Destination::Server(ServerVisit { address, purpose: VisitPurpose::LookRound }))
}

fn join(link: Link) -> Transition {
    Transition::Open(Destination::Room(Invitation::to_play(link)))
}

/// Goes to a server's address, or to whatever a link leads to.
fn follow(words: &str, text: &Text, outbox: &mut Outbox) -> Transition {
    let followed = match (ServerLink::find(words), Link::read(words)) {
        (Some(link), _) => link.map(|link| Transition::Open(Destination::Server(link.into()))),
        (None, Err(LinkFault::NoCode)) => Address::read(words).map(look_round),
        (None, link) => link.map(join),
    };
    followed.unwrap_or_else(|fault| {
        outbox.post(Notice::failure("notice-no-server", link_fault(fault, text)));
        Transition::Stay
    })
}

fn ask_for_server(typed: String) -> Question {
    Question {
        title: "choose-a-server",
        about: "ask-server",
        label: "server-address",
        editor: LineEditor::new(typed, LONGEST_LINK, ADDRESS_LETTERS),
        answer: |words| OnlineCommand::Typed(words).into(),
    }
}

fn ask_for_name(name: String) -> Question {
    Question {
        title: "your-name",
        about: "server-name-note",
        label: "name-label",
        editor: LineEditor::new(name, LONGEST_NAME, LETTERS),
        answer: |name| OnlineCommand::Rename(name).into(),
    }
}

impl Update for OnlineScreen {
    type Command = OnlineCommand;

    fn update(
        &mut self,
        command: OnlineCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            OnlineCommand::Focus(row) => {
                self.menu.focus = row;
                outbox.play(Cue::Menu);
            }
            OnlineCommand::Edit(Edit::Enter) => {
                let transition = self.choose(text, outbox);
                self.follow_connection();
                return transition;
            }
            OnlineCommand::Edit(_) => {}
            OnlineCommand::Typed(words) | OnlineCommand::Rename(words) if words.is_empty() => {}
            OnlineCommand::Typed(words) => {
                self.typed = words;
                return follow(&self.typed, text, outbox);
            }
            OnlineCommand::Rename(name) => self.online.borrow_mut().rename(name),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &OnlineCommand) -> bool {
        matches!(command, OnlineCommand::Focus(_))
    }
}

impl Screen for OnlineScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let online = self.online.borrow();
        let level = self.settings.borrow().values.opponent.level;
        let rows =
            self.items.iter().map(|item| rows::row(item, &online, level, now, text)).collect();
        let note = rows::note(&self.menu.focused(self.items.clone()), &online, text);
        let spotlight = Some(rows::spotlight(&online, now, text));
        View::Form(FormView { spotlight, ..self.menu.form_view(rows, note) })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.key(press, self.items.len())
    }

    fn footer(&self) -> Vec<Choice> {
        vec![self.menu.choose(), app_command::back()]
    }

    fn status(&self) -> Status {
        // The search's clock is to tick.
        let search = self.online.borrow().client().and_then(ServerClient::search);
        let looks_again_in = search.map(|_| Duration::from_millis(250));
        Status { takes_paste: true, looks_again_in, ..Status::default() }
    }

    fn tick(&mut self, now: Duration, _: &mut Outbox) -> Transition {
        if self.refresh_at <= now {
            self.refresh_at = now + REFRESH_EVERY;
            self.online.borrow_mut().refresh_me();
        }
        self.follow_connection();
        Transition::Stay
    }

    fn pasted(
        &mut self,
        words: &str,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Option<Transition> {
        if let Some(client) = self.online.borrow().client()
            && let Some(code) = Code::read(words)
        {
            return Some(join(Link { address: client.address().clone(), code }));
        }
        Some(follow(words, text, outbox))
    }

    fn revealed(&mut self, _: Duration, _: &mut Outbox) {
        self.refresh_at = Duration::ZERO;
        self.look_for_known_servers();
        self.follow_connection();
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "online", choices: vec![self.menu.choose()] })
    }

    fn title(&self, text: &Text) -> Option<String> {
        let online = self.online.borrow();
        let client = online.client().filter(|client| client.me().is_some())?;
        Some(format!("{} · {}", text.get("online"), client.address().short()))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::of_tab(Tab::ONLINE))
    }
}
