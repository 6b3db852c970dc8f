//! A room with its guests, for a test to direct.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use fangkuai_engine::{Button, Handling, Input};
use fangkuai_room::client::{Client, Joining, LiveMatch, Transport};
use fangkuai_room::play::board::Board;
use fangkuai_room::play::round::Round;
use fangkuai_room::play::state::MatchState;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::{MemberId, Terms};
use fangkuai_room::wire::to_host::{Profile, Request};

use super::network::{Network, Plug, Wire};

pub const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub fn terms() -> Terms {
    Terms { rounds: 1, seats: 100, ..Terms::default() }
}

pub fn player(name: &str) -> Profile {
    Profile { name: name.into(), handling: Handling::default().into(), ..Profile::default() }
}

pub fn watcher() -> Profile {
    Profile { is_watcher: true, ..player("Watcher") }
}

pub struct Guest {
    pub client: Client,
    pub wire: usize,
    pub token: u64,
    /// Its client gets no update before this time, as in a hidden tab.
    pub asleep_until: Duration,
}

/// Guests are numbered as they join, so those who play in the first match have their seats' numbers.
/// Indexing gives a guest's client.
pub struct Party {
    pub network: Network,
    pub guests: Vec<Guest>,
    /// The time from one update to the next.
    pub frame: Duration,
    tokens_drawn: u64,
}

impl Party {
    pub fn new(rules: RoomRules, terms: Terms, seed: u64) -> Self {
        let network = Network::new(rules, terms, seed);
        Self { network, guests: Vec::new(), frame: ms(10), tokens_drawn: 0 }
    }

    /// So many players in the lobby, each with this delay one way.
    pub fn gathered(rules: RoomRules, terms: Terms, players: usize, delay: Duration) -> Self {
        let mut party = Self::new(rules, terms, 1);
        for number in 0..players {
            let guest = party.join(player(&format!("Player {number}")));
            party.set_wire(guest, |wire| wire.delay = delay);
        }
        party
    }

    /// So many players whose first round has begun.
    pub fn playing(rules: RoomRules, players: usize, delay: Duration) -> Self {
        let mut party = Self::gathered(rules, terms(), players, delay);
        party.start();
        party
    }

    pub fn now(&self) -> Duration {
        self.network.now()
    }

    /// What a newcomer would join with.
    pub fn joining(&mut self, profile: Profile) -> Joining {
        self.tokens_drawn += 1;
        Joining::new(self.network.link.clone(), profile, self.tokens_drawn)
    }

    /// Adds a guest, and gives its number.
    pub fn join(&mut self, profile: Profile) -> usize {
        let joining = self.joining(profile);
        self.join_through(joining, |plug| Box::new(plug))
    }

    /// Adds a guest whose transport is made from a new plug. Its hello has arrived on return, so
    /// that members are listed in the order of these calls.
    pub fn join_through(
        &mut self,
        joining: Joining,
        transport: impl FnOnce(Plug) -> Box<dyn Transport>,
    ) -> usize {
        let mut plug = self.network.plug();
        plug.name.clone_from(&joining.profile.name);
        let wire = plug.wire;
        let token = joining.token;
        let client = Client::new(transport(plug), joining);
        self.guests.push(Guest { client, wire, token, asleep_until: Duration::ZERO });
        self.run(2 * self.frame);
        self.guests.len() - 1
    }

    /// Ends a guest's program, and starts it again after a `pause` with the token that it had.
    pub fn restart(&mut self, guest: usize, pause: Duration) {
        self.cut(guest, Duration::ZERO);
        let mut joining = self.joining(self[guest].profile().clone());
        joining.earlier_tokens.push(self.guests[guest].token);
        let plug = self.network.plug();
        let wire = plug.wire;
        let Wire { delay, jitter, .. } = self.network.world.borrow().wires[self.guests[guest].wire];
        let token = joining.token;
        let client = Client::new(Box::new(plug), joining);
        self.guests[guest] = Guest { client, wire, token, asleep_until: self.now() + pause };
        self.set_wire(guest, |wire| {
            wire.delay = delay;
            wire.jitter = jitter;
        });
    }

    pub fn set_wire(&self, guest: usize, change: impl FnOnce(&mut Wire)) {
        change(&mut self.network.world.borrow_mut().wires[self.guests[guest].wire]);
    }

    /// Breaks a guest's connection, and lets it make no other for a while.
    pub fn cut(&self, guest: usize, down_for: Duration) {
        let until = self.now() + down_for;
        self.set_wire(guest, |wire| wire.down_until = until);
        self.network.world.borrow_mut().cut(self.guests[guest].wire);
    }

    pub fn stall(&self, guest: usize, time: Duration) {
        let until = self.now() + time;
        self.set_wire(guest, |wire| wire.stalled_until = until);
    }

    pub fn sleep(&mut self, guest: usize, time: Duration) {
        self.guests[guest].asleep_until = self.now() + time;
    }

    /// Lets one frame pass.
    pub fn step(&mut self) {
        let now = self.now() + self.frame;
        self.network.run_until(now);
        for guest in &mut self.guests {
            if guest.asleep_until <= now {
                // No guest's clock begins where the room's does.
                guest.client.update(now + Duration::from_secs(1000 * guest.token));
            }
        }
    }

    pub fn run(&mut self, time: Duration) {
        let until = self.now() + time;
        while self.now() < until {
            self.step();
        }
    }

    /// Panics if it takes more than five minutes of the room's time.
    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        let limit = self.now() + Duration::from_secs(300);
        while !is_done(self) {
            assert!(self.now() < limit, "it never came to pass");
            self.step();
        }
    }

    pub fn get_ready(&mut self) {
        self.run_until(|party| party.guests.iter().all(|guest| guest.client.me().is_some()));
        for guest in &mut self.guests {
            guest.client.request(Request::Ready(true));
        }
    }

    /// Has everyone get ready, and waits until each player has a board.
    pub fn start(&mut self) {
        self.get_ready();
        self.run_until(|party| {
            let mut players =
                party.guests.iter().filter(|guest| !guest.client.profile().is_watcher);
            players.all(|guest| guest.client.live().and_then(LiveMatch::own_board).is_some())
        });
    }

    pub fn tap(&mut self, guest: usize, button: Button) {
        self[guest].input(Input::Tap(button));
    }

    /// Under the narrow rules, this stacks pieces on end until the board has lost.
    pub fn top_out(&mut self, guest: usize) {
        for _ in 0..8 {
            self.tap(guest, Button::Rotate);
            self.tap(guest, Button::HardDrop);
        }
        assert!(self.live(guest).own_board().is_none());
    }

    pub fn id(&self, guest: usize) -> MemberId {
        self[guest].welcome().member
    }

    pub fn live(&self, guest: usize) -> &LiveMatch {
        self[guest].live().expect("the guest has a match")
    }

    /// The host's copy of the match.
    pub fn state(&self) -> MatchState {
        self.network.world.borrow().room.last_match().expect("a match has begun").clone()
    }

    pub fn round(&self) -> Round {
        self.state().round().expect("a round has been dealt").clone()
    }

    pub fn board(&self, seat: usize) -> Board {
        self.round().boards()[seat].clone()
    }

    pub fn has_match(&self) -> bool {
        self.network.world.borrow().room.last_match().is_some()
    }

    pub fn is_over(&self) -> bool {
        self.network.world.borrow().room.last_match().is_some_and(MatchState::is_over)
    }
}

impl Index<usize> for Party {
    type Output = Client;

    fn index(&self, guest: usize) -> &Client {
        &self.guests[guest].client
    }
}

impl IndexMut<usize> for Party {
    fn index_mut(&mut self, guest: usize) -> &mut Client {
        &mut self.guests[guest].client
    }
}
