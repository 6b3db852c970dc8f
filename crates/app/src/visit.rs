//! The player's stay in one room, which its screen and that screen's dialogs share.

use std::collections::BTreeSet;
use std::time::Duration;

use fangkuai_engine::FileError;
use fangkuai_library::identities::Identity;
use fangkuai_library::settings::Settings;
use fangkuai_library::tickets::Ticket;
use fangkuai_online::client::{Asked, ServerClient};
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::Question;
use fangkuai_room::client::{Client, Joining, Parting, Status};
use fangkuai_room::link::{Address, Link};
use fangkuai_room::wire::lobby::{Device, MemberId};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::ChatLine;
use fangkuai_room::wire::to_host::Profile;

use crate::front::Front;
use crate::host::Host;
use crate::network::HostedRoom;
use crate::online::identity::{client_for, find_or_draw};

/// A room to go to.
pub struct Invitation {
    pub link: Link,
    pub is_watcher: bool,
    /// Present if this program is its host.
    pub hosted: Option<Box<dyn HostedRoom>>,
}

impl Invitation {
    pub fn to_play(link: Link) -> Self {
        Self { link, is_watcher: false, hosted: None }
    }
}

pub struct Visit {
    pub client: Client,
    /// The link that the player came by.
    pub link: Link,
    pub hosted: Option<Box<dyn HostedRoom>>,
    /// The members whose chat the player does not want.
    pub muted: BTreeSet<MemberId>,
    /// Whether the player came to play, and has been made a watcher because every seat is taken.
    pub found_no_seat: bool,
    /// Why the player's identity on the room's server could not be read or kept, until that is told.
    pub identity_fault: Option<FileError>,
    /// Present once the room is known to be on a server.
    identity: Option<Identity>,
    /// On a server a name is not the room's to change, so that takes a connection of its own.
    renaming: Option<(ServerClient, Asked)>,
    token: u64,
    /// The tokens of the tickets that end with this stay. Until the player is in, those are all the
    /// earlier ones for this room. After that, the others may be another running copy's.
    tickets: Vec<u64>,
    /// Whether the program is ending without leaving the room.
    is_seat_held: bool,
    host: Host,
}

impl Visit {
    /// `nodes` are those that are known of the room's server, if any.
    pub fn new(
        invitation: Invitation,
        nodes: Vec<String>,
        settings: &Settings,
        host: &Host,
    ) -> Self {
        let Invitation { link, is_watcher, hosted } = invitation;
        let tickets = Ticket::all(&host.files, (host.calendar)().timestamp());
        let for_this_room = tickets.iter().filter(|ticket| ticket.link.code == link.code);
        let earlier_tokens = Vec::from_iter(for_this_room.map(|ticket| ticket.token));
        let token = host.network.secret();
        // A file that cannot be read matters only if the host asks for a secret, and is told of then.
        let identity = Identity::at(&host.files, &link.address).ok().flatten();
        let joining = Joining {
            earlier_tokens: earlier_tokens.clone(),
            secret: code_of(identity.as_ref()),
            nodes,
            ..Joining::new(link.clone(), profile(settings, host.front(), is_watcher), token)
        };
        Self {
            client: connect(joining, host),
            identity_fault: None,
            identity,
            renaming: None,
            found_no_seat: false,
            link,
            hosted,
            muted: BTreeSet::new(),
            token,
            tickets: earlier_tokens,
            is_seat_held: false,
            host: host.clone(),
        }
    }

    pub fn update(&mut self, now: Duration) {
        // A room that is named on the command line is joined before any front end has started.
        let device = device(self.host.front()).into();
        if self.client.profile().device != device {
            self.client.set_profile(Profile { device, ..self.client.profile().clone() });
        }
        self.client.update(now);
        if let Some((server, _)) = &mut self.renaming {
            server.update(now);
        }
        match self.client.status() {
            Status::Parted(Parting::Told(Reason::NeedsSecret)) if self.identity.is_none() => {
                self.join_with_a_secret()
            }
            Status::Joined if self.tickets != [self.token] => self.write_ticket(),
            Status::Parted(Parting::Told(Reason::Full)) if !self.has_got_in() => {
                self.watch_instead()
            }
            // The room is there, and the tickets for it may be those of another running copy.
            Status::Parted(Parting::Told(Reason::FullOfWatchers | Reason::TooManyGuesses))
                if !self.has_got_in() =>
            {
                self.tickets.clear()
            }
            Status::Parted(_) => self.tear_up_tickets(),
            Status::Connecting | Status::Joined | Status::Reconnecting => {}
        }
    }

    pub fn parting(&self) -> Option<Parting> {
        if let Status::Parted(parting) = self.client.status() { Some(parting) } else { None }
    }

    pub fn has_got_in(&self) -> bool {
        self.client.me().is_some()
    }

    pub fn is_connected(&self) -> bool {
        self.client.status() == Status::Joined
    }

    pub fn is_seat_held(&self) -> bool {
        self.is_seat_held
    }

    pub fn hold_seat(&mut self) {
        self.is_seat_held = true;
    }

    /// Closes the room for everyone, if this program is its host.
    pub fn close_hosted_room(&mut self) {
        if self.hosted.take().is_some() {
            // Closing stops any match. The player's record must end as everyone else's does.
            self.client.update(self.client.now());
        }
    }

    pub fn is_watcher(&self) -> bool {
        self.client.me().is_some_and(|me| me.is_watcher)
    }

    /// The link to pass on. One that leads to this machine is given the host's own address instead.
    pub fn link_for_others(&self) -> Link {
        let told = Address::read(&self.client.welcome().address).ok();
        let address = told.filter(|_| self.link.address.is_loopback());
        Link { address: address.unwrap_or(self.link.address.clone()), code: self.link.code.clone() }
    }

    /// The chat that is not muted, the oldest first.
    pub fn chat(&self) -> impl DoubleEndedIterator<Item = &ChatLine> {
        self.client.chat().iter().filter(|line| !self.muted.contains(&line.member))
    }

    /// Tells the room of the player's name and handling, and whether they want only to watch.
    pub fn send_profile(&mut self, settings: &Settings, is_watcher: bool) {
        let profile = profile(settings, self.host.front(), is_watcher);
        if profile != *self.client.profile() || is_watcher != self.is_watcher() {
            self.client.set_profile(profile);
        }
    }

    /// Gives the player another name on the room's server, if it is on one.
    pub fn rename_on_server(&mut self, name: String) {
        if let Some(identity) = self.identity.as_ref().filter(|_| self.client.is_on_a_server()) {
            let mut server = client_for(identity, "", true, &self.host);
            let asked = server.ask(Question::Rename(name));
            self.renaming = Some((server, asked));
        }
    }

    pub fn take_refused_name(&mut self) -> Option<Refusal> {
        let (server, asked) = self.renaming.as_mut()?;
        let answer = server.take_answer(*asked)?;
        self.renaming = None;
        answer.err()
    }

    pub fn is_busy(&self) -> bool {
        self.client.is_busy() || self.renaming.is_some()
    }

    pub fn leave(&mut self) {
        self.client.leave();
        self.tear_up_tickets();
    }

    fn watch_instead(&mut self) {
        // A host that says the same to a watcher is not asked again.
        if self.client.profile().is_watcher {
            return;
        }
        self.join_again(Profile { is_watcher: true, ..self.client.profile().clone() });
        self.found_no_seat = true;
    }

    /// A link does not say whether it leads to a server, so a secret is drawn only when one is asked for.
    fn join_with_a_secret(&mut self) {
        match find_or_draw(&self.link.address, &self.host) {
            Ok(identity) => {
                self.identity_fault = identity.save(&self.host.files).err();
                self.identity = Some(identity);
                self.join_again(self.client.profile().clone());
            }
            Err(error) => self.identity_fault = Some(error),
        }
    }

    fn join_again(&mut self, profile: Profile) {
        let secret = code_of(self.identity.as_ref());
        self.client = connect(
            Joining { secret, ..Joining::new(self.link.clone(), profile, self.token) },
            &self.host,
        );
    }

    /// Without a ticket only a restart loses the seat, which is not worth a message.
    fn write_ticket(&mut self) {
        self.tickets = vec![self.token];
        let date = (self.host.calendar)().timestamp();
        // The way back to an earlier room would be offered again once this one had been left.
        for ticket in Ticket::all(&self.host.files, date) {
            if ticket.link.code != self.link.code {
                Ticket::remove(&self.host.files, ticket.token);
            }
        }
        // A room does not outlive the program that hosts it.
        if self.hosted.is_none() {
            _ = Ticket { link: self.link.clone(), token: self.token, date }.save(&self.host.files);
        }
        if let Some(used) = self.client.welcome().earlier_token {
            Ticket::remove(&self.host.files, used);
        }
    }

    fn tear_up_tickets(&mut self) {
        for token in self.tickets.drain(..) {
            Ticket::remove(&self.host.files, token);
        }
    }
}

fn connect(joining: Joining, host: &Host) -> Client {
    Client::new(host.network.transport(host.waker.clone()), joining)
}

fn code_of(identity: Option<&Identity>) -> String {
    identity.map(|identity| identity.secret.code()).unwrap_or_default()
}

fn device(front: Front) -> Device {
    match front {
        Front::Window => Device::Window,
        Front::Terminal { .. } => Device::Terminal,
        Front::Browser | Front::Touch => Device::Browser,
    }
}

fn profile(settings: &Settings, front: Front, is_watcher: bool) -> Profile {
    Profile {
        name: settings.player1.name.clone(),
        device: device(front).into(),
        level: 0,
        is_watcher,
        handling: settings.player1.handling.into(),
    }
}
