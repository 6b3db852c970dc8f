//! Sound guests, and what the other tests need of them.

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use fangkuai_engine::RuleSet;
use fangkuai_host::{Hosting, HostingSetup, Socket, secret};
use fangkuai_room::client::{Client, Joining, Parting, Status};
use fangkuai_room::link::Link;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::Saying;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_host::{Profile, Request};

/// Only a test that fails waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn host(site: Option<PathBuf>) -> Hosting {
    let rules = RoomRules::of(&RuleSet::built_in("league").unwrap()).unwrap();
    let listen = Some("127.0.0.1:0".parse().unwrap());
    Hosting::start(HostingSetup { listen, rules, site }).unwrap()
}

#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn profile(name: &str) -> Profile {
    let handling = fangkuai_engine::Handling::default().into();
    Profile { name: name.into(), handling, ..Profile::default() }
}

pub struct Guest {
    pub client: Client,
    started: Instant,
}

impl Guest {
    /// Returns once it is in, or has been turned away.
    pub fn join(link: &Link, name: &str) -> Self {
        let socket = Socket::new(Arc::new(|| {}));
        let joining = Joining::new(link.clone(), profile(name), secret());
        let client = Client::new(Box::new(socket), joining);
        let mut guest = Self { client, started: Instant::now() };
        guest.wait_until(|client| client.status() != Status::Connecting);
        guest
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Client) -> bool) {
        wait_until(|| {
            self.client.update(self.started.elapsed());
            is_done(&self.client)
        });
    }

    /// Says something, and waits to hear it back. So the room is still at work.
    pub fn be_heard(&mut self, words: &str) {
        self.client.say(Saying { words: words.into(), phrase: None });
        self.wait_until(|client| {
            client.chat().back().is_some_and(|line| line.saying.words == words)
        });
    }
}

#[test]
fn guests_hear_each_other_and_are_told_when_the_room_closes() {
    let hosting = host(None);
    let mut ann = Guest::join(hosting.link(), "Ann");
    let mut bo = Guest::join(hosting.link(), "Bo");
    bo.be_heard("你好");
    ann.wait_until(|client| client.chat().iter().any(|line| line.name == "Bo"));

    drop(hosting);
    ann.wait_until(|client| client.status() != Status::Joined);
    assert_eq!(ann.client.status(), Status::Parted(Parting::Told(Reason::Closed)));
}

#[test]
fn a_computer_that_the_owner_adds_plays() {
    let hosting = host(None);
    let mut ann = Guest::join(hosting.link(), "Ann");
    ann.client.request(Request::AddComputer(10));
    ann.client.request(Request::Ready(true));
    ann.wait_until(|client| client.live().is_some_and(|live| live.state().figures(1).pieces >= 2));
}

#[test]
fn an_address_where_nothing_listens_is_unreachable() {
    let link = host(None).link().clone();
    assert_eq!(Guest::join(&link, "Ann").client.status(), Status::Parted(Parting::Unreachable));
}
