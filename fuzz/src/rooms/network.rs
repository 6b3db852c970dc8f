//! A room, and connections to it that are only queues. Time passes when a test says so.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::rc::Rc;
use std::time::Duration;

use fangkuai_bot::Level;
use fangkuai_room::client::{Arrival, Client, Joining, Status, Transport};
use fangkuai_room::code::Code;
use fangkuai_room::computer::Computer;
use fangkuai_room::referee::{ConnectionId, Room, RoomSetup, TICK};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::{MemberId, Terms};
use fastrand::Rng;

pub const ADDRESS: &str = "http://192.168.1.5:7460/";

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
    next_tick_at: Duration,
    dice: Rng,
}

impl World {
    /// Breaks a wire's connection, and loses whatever is on its way.
    pub fn cut(&mut self, wire: usize) {
        let wire = &mut self.wires[wire];
        if let Some(connection) = wire.connection.take() {
            self.room.disconnect(connection, self.now);
        }
        wire.to_host.clear();
        wire.to_guest = [(self.now, Arrival::Closed)].into();
    }

    fn arrival_time(&mut self, wire: usize) -> Duration {
        let Wire { delay, jitter, .. } = self.wires[wire];
        self.now + delay + jitter.mul_f64(self.dice.f64())
    }

    fn carry(&mut self) {
        for wire in &mut self.wires {
            let Some(connection) = wire.connection.filter(|_| wire.stalled_until <= self.now)
            else {
                continue;
            };
            while let Some((_, message)) = wire.to_host.pop_front_if(|(due, _)| *due <= self.now) {
                match message {
                    Some(bytes) => self.room.receive(connection, &bytes, self.now),
                    None => self.room.disconnect(connection, self.now),
                }
            }
        }
        if self.next_tick_at <= self.now {
            self.next_tick_at = self.now + TICK;
            self.room.tick(self.now);
        }
        for connection in self.room.take_woken() {
            let found = self.wires.iter().position(|wire| wire.connection == Some(connection));
            let Some(wire) = found else { continue };
            while let Some(message) = self.room.next_message(connection, self.now) {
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
    pub code: Code,
    computers: Vec<(Client, Computer)>,
}

impl Network {
    pub fn new(rules: RoomRules, terms: Terms, seed: u64) -> Self {
        let code = Code::draw(seed);
        let address = ADDRESS.into();
        let setup = RoomSetup { code: code.clone(), rules, terms, address, has_site: true, seed };
        let world = World {
            room: Room::new(setup),
            now: Duration::ZERO,
            wires: Vec::new(),
            next_tick_at: Duration::ZERO,
            dice: Rng::with_seed(seed),
        };
        Self { world: Rc::new(RefCell::new(world)), code, computers: Vec::new() }
    }

    pub fn now(&self) -> Duration {
        self.world.borrow().now
    }

    /// One end of a new wire, with no delay. Each wire has an address of its own.
    pub fn plug(&self) -> Plug {
        let mut world = self.world.borrow_mut();
        world.wires.push(Wire::default());
        Plug { world: self.world.clone(), wire: world.wires.len() - 1 }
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
            let joining =
                Joining { code: self.code.clone(), profile, token: 0, earlier_tokens: Vec::new() };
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
}

impl Plug {
    fn put(&self, message: Option<Vec<u8>>) {
        let mut world = self.world.borrow_mut();
        let due = world.arrival_time(self.wire);
        world.wires[self.wire].to_host.push_back((due, message));
    }
}

impl Transport for Plug {
    fn open(&mut self) {
        let world = &mut *self.world.borrow_mut();
        world.cut(self.wire);
        let wire = &mut world.wires[self.wire];
        if wire.down_until > world.now {
            return;
        }
        wire.to_guest.clear();
        let address = IpAddr::from(Ipv4Addr::from(0x0a00_0001 + self.wire as u32));
        wire.connection = Some(match wire.computer {
            Some(member) => world.room.connect_computer(member, world.now),
            None => world.room.connect(address, world.now),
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
