//! A room, and connections to it that are only queues. Time passes when a test says so.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use fangkuai_bot::Level;
use fangkuai_room::client::{Arrival, Client, Joining, Status, Transport};
use fangkuai_room::code::Code;
use fangkuai_room::computer::Computer;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::referee::{Account, ConnectionId, Restoring, Room, RoomSetup, SavedRoom, TICK};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::{MemberId, Terms};
use fastrand::Rng;

pub const ADDRESS: &str = "http://192.168.1.5:7460/";

pub fn link_with(code: Code) -> Link {
    Link { address: Address::read(ADDRESS).unwrap(), code }
}

/// What lies between one guest and the room. Like TCP, it delays messages and never reorders them.
#[derive(Default)]
pub struct Wire {
    /// One way.
    pub delay: Duration,
    /// Each message takes up to this much longer.
    pub jitter: Duration,
    /// Nothing gets through, either way, before this time.
    pub stalled_until: Duration,
    /// No connection can be made before this time.
    pub down_until: Duration,
    pub bytes_to_guest: usize,
    /// The computer of the room's own that it is for, if any.
    computer: Option<MemberId>,
    connection: Option<ConnectionId>,
    /// Each with the time at which it arrives. `None` is the end of the connection.
    to_host: VecDeque<(Duration, Option<Vec<u8>>)>,
    to_guest: VecDeque<(Duration, Arrival)>,
}

pub struct World {
    pub room: Room,
    pub now: Duration,
    pub wires: Vec<Wire>,
    /// On a server, whether a result is stored as soon as there is one.
    pub stores_results: bool,
    /// It is 0 unless the room is on a server.
    epoch: u32,
    /// A room that is taken over goes on from the time at which it was stored.
    room_is_behind_by: Duration,
    next_tick_at: Duration,
    dice: Rng,
}

impl World {
    /// Breaks a wire's connection, and loses whatever is on its way.
    pub fn cut(&mut self, wire: usize) {
        let room_time = self.room_time();
        let wire = &mut self.wires[wire];
        if let Some(connection) = wire.connection.take() {
            self.room.disconnect(connection, room_time);
        }
        wire.to_host.clear();
        wire.to_guest = [(self.now, Arrival::Closed)].into();
    }

    /// Makes a room that nobody has come into a server's. Each wire is then a player, numbered from 1.
    pub fn move_to_a_server(&mut self, pairing: Vec<u64>) {
        let stored = self.store();
        self.take_over(Restoring { saved: SavedRoom::new(stored.saved.terms, pairing), ..stored });
    }

    pub fn store(&self) -> Restoring {
        Restoring {
            saved: self.room.saved(),
            log: self.room.log().to_vec(),
            epoch: self.epoch + 1,
            id_mask: 0,
        }
    }

    /// Kills the room's node, and has another open the room from what was stored.
    pub fn take_over(&mut self, stored: Restoring) {
        for wire in 0..self.wires.len() {
            self.cut(wire);
        }
        self.epoch = stored.epoch;
        let setup = RoomSetup {
            code: self.room.listing().unwrap().code,
            rules: self.room.rules().0.clone(),
            terms: stored.saved.terms,
            address: ADDRESS.into(),
            has_site: true,
            seed: self.dice.u64(..),
        };
        let (room, room_time) = Room::restore(setup, stored);
        self.room = room;
        self.room_is_behind_by = self.now - room_time.min(self.now);
    }

    fn room_time(&self) -> Duration {
        self.now - self.room_is_behind_by
    }

    /// The winner of a rated match gets what a newcomer would.
    fn store_result(&mut self) {
        if let Some(id) = self.room.unannounced_match().filter(|_| self.stores_results)
            && let Some(finished) = self.room.finished_match()
        {
            self.room.announce_result(id);
            for seat in finished.seats.iter().filter(|_| finished.is_rated) {
                let change = if seat.result.has_won { 162 } else { -162 };
                self.room.show_rating(seat.player.unwrap(), 1500 + change, change);
            }
        }
    }

    fn arrival_time(&mut self, wire: usize) -> Duration {
        let Wire { delay, jitter, .. } = self.wires[wire];
        self.now + delay + jitter.mul_f64(self.dice.f64())
    }

    fn carry(&mut self) {
        let room_time = self.room_time();
        for wire in &mut self.wires {
            let Some(connection) = wire.connection.filter(|_| wire.stalled_until <= self.now)
            else {
                continue;
            };
            while let Some((_, message)) = wire.to_host.pop_front_if(|(due, _)| *due <= self.now) {
                match message {
                    Some(bytes) => self.room.receive(connection, &bytes, room_time),
                    None => self.room.disconnect(connection, room_time),
                }
            }
        }
        if self.next_tick_at <= self.now {
            self.next_tick_at = self.now + TICK;
            self.store_result();
            self.room.tick(room_time);
        }
        for connection in Vec::from_iter(self.room.take_woken()) {
            let found = self.wires.iter().position(|wire| wire.connection == Some(connection));
            let Some(wire) = found else { continue };
            while let Some(message) = self.room.next_message(connection, room_time) {
                let due = self.arrival_time(wire);
                let wire = &mut self.wires[wire];
                wire.bytes_to_guest += message.bytes.len();
                wire.to_guest.push_back((due, Arrival::Message(message.bytes)));
                if message.is_last {
                    wire.to_guest.push_back((due, Arrival::Closed));
                }
            }
        }
    }
}

/// A room with its wires, and the computers that its owner has added.
pub struct Network {
    pub world: Rc<RefCell<World>>,
    pub link: Link,
    computers: Vec<(Client, Computer)>,
}

impl Network {
    pub fn new(rules: RoomRules, terms: Terms, seed: u64) -> Self {
        let link = link_with(Code::draw(seed));
        let address = ADDRESS.into();
        let rules = Arc::new(rules);
        let setup =
            RoomSetup { code: link.code.clone(), rules, terms, address, has_site: true, seed };
        let world = World {
            room: Room::new(setup),
            now: Duration::ZERO,
            wires: Vec::new(),
            stores_results: true,
            epoch: 0,
            room_is_behind_by: Duration::ZERO,
            next_tick_at: Duration::ZERO,
            dice: Rng::with_seed(seed),
        };
        Self { world: Rc::new(RefCell::new(world)), link, computers: Vec::new() }
    }

    pub fn now(&self) -> Duration {
        self.world.borrow().now
    }

    /// One end of a new wire, with no delay. Each wire has an address of its own.
    pub fn plug(&self) -> Plug {
        let mut world = self.world.borrow_mut();
        world.wires.push(Wire::default());
        Plug { world: self.world.clone(), wire: world.wires.len() - 1, name: String::new() }
    }

    /// Ends the programs that play the owner's computers.
    pub fn dismiss_computers(&mut self) {
        self.computers.clear();
    }

    /// The wire of each computer that the owner has added.
    pub fn computer_wires(&self) -> Vec<usize> {
        let wires = &self.world.borrow().wires;
        (0..wires.len()).filter(|&wire| wires[wire].computer.is_some()).collect()
    }

    /// Moves the clock on to `now` in one step, and delivers what has arrived by then.
    pub fn run_until(&mut self, now: Duration) {
        self.world.borrow_mut().now = now;
        self.world.borrow_mut().carry();
        let added = self.world.borrow_mut().room.take_new_computers();
        for member in added {
            let plug = self.plug();
            self.world.borrow_mut().wires[plug.wire].computer = Some(member);
            let profile = Computer::profile(Level::STRONGEST);
            let joining = Joining::new(self.link.clone(), profile, 0);
            self.computers.push((Client::new(Box::new(plug), joining), Computer::default()));
        }
        for (client, computer) in &mut self.computers {
            client.update(now);
            computer.play(client);
        }
        self.computers.retain(|(client, _)| !matches!(client.status(), Status::Parted(_)));
    }
}

/// A guest's end of a wire.
pub struct Plug {
    world: Rc<RefCell<World>>,
    /// Its place in [`World::wires`].
    pub wire: usize,
    /// What its player is called on a server.
    pub name: String,
}

impl Plug {
    fn put(&self, message: Option<Vec<u8>>) {
        let mut world = self.world.borrow_mut();
        let due = world.arrival_time(self.wire);
        world.wires[self.wire].to_host.push_back((due, message));
    }
}

impl Transport for Plug {
    fn open(&mut self, _: &str) {
        let world = &mut *self.world.borrow_mut();
        world.cut(self.wire);
        let room_time = world.room_time();
        let name = self.name.clone();
        let account = (world.epoch > 0).then_some(Account {
            player: self.wire as u64 + 1,
            name,
            rating: None,
        });
        let wire = &mut world.wires[self.wire];
        if wire.down_until > world.now {
            return;
        }
        wire.to_guest.clear();
        let address = IpAddr::from(Ipv4Addr::from(0x0a00_0001 + self.wire as u32));
        wire.connection = Some(match wire.computer {
            Some(member) => world.room.connect_computer(member, room_time),
            None => world.room.connect_as(address, account, room_time),
        });
    }

    fn send(&mut self, message: Vec<u8>) {
        self.put(Some(message));
    }

    fn receive(&mut self) -> Option<Arrival> {
        let world = &mut *self.world.borrow_mut();
        let wire = &mut world.wires[self.wire];
        let is_open = wire.stalled_until <= world.now;
        let (_, arrival) = wire.to_guest.pop_front_if(|(due, _)| is_open && *due <= world.now)?;
        Some(arrival)
    }

    fn close(&mut self) {
        self.put(None);
    }
}

/// A program that ends closes its sockets.
impl Drop for Plug {
    fn drop(&mut self) {
        self.put(None);
    }
}
