//! A network for whole apps: it has one room at a time, other people who can come into that, and a server.

use std::cell::{Cell, RefCell, RefMut};
use std::net::{IpAddr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;

use fangkuai_app::App;
use fangkuai_app::network::{HostedRoom, LocalNetwork, Network, Offline, RoomSearch, Waker};
use fangkuai_online::link::SERVER_PATH;
use fangkuai_online::wire::from_server::News;
use fangkuai_room::client::{Arrival, Transport};
use fangkuai_room::link::Link;
use fangkuai_room::referee::Listing;
use fangkuai_room::rules::RoomRules;

use super::party::{Party, ms, player};
use crate::fake_server::{FakeServer, ServerPlug};

const FRAME: Duration = ms(50);

#[derive(Clone, Default)]
pub struct Neighbourhood {
    party: Rc<RefCell<Option<Party>>>,
    server: Rc<RefCell<FakeServer>>,
    /// How many times an app has asked for a connection, a room or a search.
    uses: Rc<Cell<u64>>,
    secrets_drawn: Rc<Cell<u64>>,
}

impl Neighbourhood {
    /// Opens a room that no app hosts.
    pub fn open_room(&self, rules: RoomRules) -> Link {
        let terms = rules.usual_terms();
        let mut party = Party::new(rules, terms, 1);
        party.frame = FRAME;
        self.party.replace(Some(party));
        self.link()
    }

    pub fn link(&self) -> Link {
        self.party().network.link.clone()
    }

    /// The room, with those of its guests who are no app.
    pub fn party(&self) -> RefMut<'_, Party> {
        RefMut::map(self.party.borrow_mut(), |party| party.as_mut().expect("a room is open"))
    }

    pub fn server(&self) -> RefMut<'_, FakeServer> {
        self.server.borrow_mut()
    }

    /// Pairs the app that is searching with someone who has accepted already.
    pub fn find_rated_match(&self, opponent: &str) {
        let link = self.open_room(RoomRules::usual());
        let mut party = self.party();
        party.network.world.borrow_mut().move_to_a_server(vec![1, 2]);
        party.join(player(opponent));
        party.get_ready();
        self.server().tell_all(News::Paired(link.code.to_string()));
    }

    pub fn uses(&self) -> u64 {
        self.uses.get()
    }

    /// Lets time pass for the room and for these apps alike.
    pub fn pass(&self, time: Duration, apps: &mut [&mut App]) {
        for _ in 0..time.div_duration_f32(FRAME).ceil() as u32 {
            if let Some(party) = &mut *self.party.borrow_mut() {
                party.step();
            }
            self.server().pass(FRAME);
            for app in &mut *apps {
                app.update(app.now() + FRAME);
            }
        }
    }

    pub fn has_room(&self) -> bool {
        self.party.borrow().is_some()
    }

    fn note_use(&self) {
        self.uses.set(self.uses.get() + 1);
    }
}

impl Network for Neighbourhood {
    fn transport(&self, _: Waker) -> Box<dyn Transport> {
        self.note_use();
        Box::new(Cable { neighbourhood: self.clone(), plug: None })
    }

    /// These are above the tokens of the party's own guests.
    fn secret(&self) -> u64 {
        self.secrets_drawn.set(self.secrets_drawn.get() + 1);
        1_000_000 + self.secrets_drawn.get()
    }

    fn local(&self) -> Option<&dyn LocalNetwork> {
        Some(self)
    }
}

impl LocalNetwork for Neighbourhood {
    fn host(&self, rules: RoomRules, _: Option<SocketAddr>) -> Result<Box<dyn HostedRoom>, String> {
        self.note_use();
        self.open_room(rules);
        Ok(Box::new(OwnRoom(self.clone())))
    }

    fn search(&self, _: Option<IpAddr>) -> Result<Box<dyn RoomSearch>, String> {
        self.note_use();
        Ok(Box::new(self.clone()))
    }
}

impl RoomSearch for Neighbourhood {
    fn rooms(&mut self) -> Vec<(Link, Listing)> {
        if !self.has_room() {
            return Vec::new();
        }
        let listing = self.party().network.world.borrow().room.listing();
        Vec::from_iter(listing.map(|listing| (self.link(), listing)))
    }
}

/// An app's connection, which leads to the room or to the server by the URL that it first opens.
struct Cable {
    neighbourhood: Neighbourhood,
    plug: Option<Box<dyn Transport>>,
}

impl Transport for Cable {
    fn open(&mut self, url: &str) {
        let Neighbourhood { party, server, .. } = &self.neighbourhood;
        let plug = self.plug.get_or_insert_with(|| match &*party.borrow() {
            _ if url.ends_with(SERVER_PATH) => Box::new(ServerPlug::new(server.clone())),
            Some(party) => Box::new(party.network.plug()),
            None => Box::new(Offline),
        });
        plug.open(url);
    }

    fn send(&mut self, message: Vec<u8>) {
        if let Some(plug) = &mut self.plug {
            plug.send(message);
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.plug.as_mut()?.receive()
    }

    fn close(&mut self) {
        if let Some(plug) = &mut self.plug {
            plug.close();
        }
    }
}

struct OwnRoom(Neighbourhood);

impl HostedRoom for OwnRoom {
    fn link(&self) -> Link {
        self.0.link()
    }

    fn is_deserted(&self) -> bool {
        self.0.party().network.world.borrow().room.is_deserted()
    }
}

impl Drop for OwnRoom {
    fn drop(&mut self) {
        self.0.party().network.world.borrow_mut().room.close();
    }
}
