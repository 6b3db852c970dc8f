//! A client whose host says whatever it is told to.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_datafile::is_unsafe_to_print;
use fangkuai_room::client::{Arrival, Client, Joining, Parting, Status, Transport};
use fangkuai_room::code::Code;
use fangkuai_room::limits::{LONGEST_CHAT, LONGEST_NAME};
use fangkuai_room::wire::lobby::Member;
use fangkuai_room::wire::log::{Change, Deal, Entry, Player, Setup};
use fangkuai_room::wire::to_guest::{Lobby, LogPart, News, Ping, Welcome};
use fangkuai_room::wire::{Encoding, NEWEST_VERSION};

use super::narrow;
use super::network::link_with;
use super::party::{ms, player, terms};

#[derive(Default)]
pub struct Queues {
    pub to_guest: VecDeque<Arrival>,
    pub messages_to_host: usize,
}

struct Script(Rc<RefCell<Queues>>);

impl Transport for Script {
    fn open(&mut self, _: &str) {}

    fn send(&mut self, _: Vec<u8>) {
        self.0.borrow_mut().messages_to_host += 1;
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.0.borrow_mut().to_guest.pop_front()
    }

    fn close(&mut self) {}
}

pub struct FakeHost {
    pub client: Client,
    pub queues: Rc<RefCell<Queues>>,
    now: Duration,
    log_length: u64,
}

pub fn welcome() -> Welcome {
    Welcome { version: NEWEST_VERSION, member: 1, ..Welcome::default() }
}

pub fn lobby() -> Lobby {
    let members = (1..=3).map(|id| Member { id, team: 1, ..Member::default() }).collect();
    Lobby { members, owner: 1, terms: terms(), is_in_match: true, ..Lobby::default() }
}

/// A match of three under the narrow rules, with the guest in the first seat.
pub fn setup() -> Setup {
    let players = (1..=3).map(|member| Player { member, ..Player::default() }).collect();
    Setup { id: 1, rules: narrow::rules().text, rounds: 2, is_race: false, players }
}

impl FakeHost {
    /// A host that has said nothing yet.
    pub fn silent() -> Self {
        let queues = Rc::new(RefCell::new(Queues::default()));
        let profile = player("Guest");
        let joining = Joining::new(link_with(Code::draw(1)), profile, 1);
        let client = Client::new(Box::new(Script(queues.clone())), joining);
        Self { client, queues, now: Duration::ZERO, log_length: 0 }
    }

    pub fn in_lobby() -> Self {
        let mut host = Self::silent();
        host.say(News::Welcome(welcome()));
        host.say(News::Ping(Ping::default()));
        host.say(News::Rules(narrow::rules().text));
        host.say(News::Lobby(lobby()));
        host.update(ms(10));
        host
    }

    /// The guest is playing its board.
    pub fn in_match() -> Self {
        let mut host = Self::in_lobby();
        host.add_to_log(setup().encode_length_delimited_to_vec());
        host.log(&Entry::of_the_match(Change::Round(Deal { seed: 1, starts_at_ms: 0 })));
        host.update(ms(10));
        host
    }

    pub fn deliver(&self, arrival: Arrival) {
        self.queues.borrow_mut().to_guest.push_back(arrival);
    }

    pub fn say(&self, news: News) {
        self.deliver(Arrival::Message(news.to_bytes()));
    }

    pub fn add_to_log(&mut self, bytes: Vec<u8>) {
        let from = self.log_length;
        self.log_length += bytes.len() as u64;
        self.say(News::Log(LogPart { match_number: 1, from, bytes, has_more: false }));
    }

    pub fn log(&mut self, entry: &Entry) {
        self.add_to_log(entry.encode_length_delimited_to_vec());
    }

    pub fn update(&mut self, after: Duration) {
        self.now += after;
        self.client.update(self.now);
    }

    pub fn parting(&self) -> Option<Parting> {
        match self.client.status() {
            Status::Parted(parting) => Some(parting),
            _ => None,
        }
    }
}

/// Checks every text that a client has had from its host, and could show.
pub fn assert_words_are_plain(client: &Client) {
    let check = |words: &str, longest: usize| {
        assert!(!words.contains(is_unsafe_to_print), "{words:?} would reach the terminal");
        assert!(words.chars().count() <= longest, "{words:?} is too long");
    };
    check(&client.welcome().address, 1000);
    for member in &client.lobby().members {
        check(&member.name, LONGEST_NAME);
    }
    for line in client.chat() {
        check(&line.name, LONGEST_NAME);
        check(&line.saying.words, LONGEST_CHAT);
    }
    if let Some(rules) = client.rules() {
        check(&rules.text.name, LONGEST_CHAT);
    }
    if let Some(live) = client.live() {
        check(&live.table().rules.text.name, LONGEST_CHAT);
        for player in &live.table().players {
            check(&player.name, LONGEST_NAME);
        }
    }
    if let Status::Parted(Parting::BadRules(cause)) = client.status() {
        check(&cause.english, 2000);
        check(&cause.chinese, 2000);
    }
}
