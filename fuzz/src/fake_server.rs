//! A server for whole apps. Its lists are made up, but it follows a game as the real one does.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Label, Ranking};
use fangkuai_online::solo::GameFollower;
use fangkuai_online::wire::answers::{
    BoardEntry, Entered, Ladder, ListedRoom, OwnPlace, PastMatch, PlayerCard, PlayerPage,
    ReplayPart, RoomList, Rung, Standings,
};
use fangkuai_online::wire::from_server::{Answer, News, Refusal, Reply, Waiting, Welcome};
use fangkuai_online::wire::game::{Finish, GameLog};
use fangkuai_online::wire::to_server::{Hello, Question, Request, ToServer};
use fangkuai_room::client::{Arrival, Transport};
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::{Encoding, NEWEST_VERSION};

pub const SERVER: &str = "https://blocks.example/";
pub const DEALT_SEED: u64 = 4242;
pub const OWN_ID: u64 = 0xab;
const NAMES: [&str; 4] = ["Wilhelmina Brown-Johnson", "欧阳明月和她的好朋友", "Guest 0002", "Bo"];
const DATE_MS: i64 = 1_800_000_000_000;

type Inbox = Rc<RefCell<VecDeque<Arrival>>>;

#[derive(Default)]
pub struct FakeServer {
    pub now: Duration,
    /// While it is down, it takes no connection.
    pub is_down: bool,
    /// While it is slow, it answers no question.
    pub is_slow: bool,
    /// The secrets that it has been shown, in order.
    pub secrets: Vec<String>,
    pub is_searching: bool,
    /// The last game that it has accepted.
    pub entered: Option<GameLog>,
    /// What it calls the player.
    pub name: String,
    game: Option<(GameFollower, Duration)>,
    inboxes: Vec<Inbox>,
}

impl FakeServer {
    pub fn pass(&mut self, time: Duration) {
        let second = self.now.as_secs();
        self.now += time;
        if self.now.as_secs() > second {
            self.tell_all(News::Ping(Empty {}));
        }
    }

    pub fn tell_all(&mut self, news: News) {
        for inbox in &self.inboxes {
            inbox.borrow_mut().push_back(Arrival::Message(news.clone().to_bytes()));
        }
    }

    pub fn drop_connections(&mut self) {
        for inbox in self.inboxes.drain(..) {
            inbox.borrow_mut().push_back(Arrival::Closed);
        }
    }

    fn hear(&mut self, request: Request) -> Option<News> {
        match request {
            Request::Hello(hello) => Some(self.greet(hello)),
            Request::Queue(is_searching) => {
                self.is_searching = is_searching;
                Some(News::Waiting(Waiting { others: 12, range: 1250 }))
            }
            Request::Progress(progress) => {
                let (follower, dealt_at) = self.game.as_mut()?;
                follower.follow(&progress.play, self.now - *dealt_at);
                None
            }
            Request::Ask(_) if self.is_slow => None,
            Request::Ask(ask) => {
                let answer = self
                    .answer(ask.question?)
                    .unwrap_or_else(|refusal| Answer::Refused(refusal.into()));
                Some(News::Reply(Reply { number: ask.number, answer: Some(answer) }))
            }
        }
    }

    fn greet(&mut self, hello: Hello) -> News {
        if hello.must_be_known && !self.secrets.contains(&hello.secret) {
            return News::Goodbye(Reason::Deleted.into());
        }
        self.secrets.push(hello.secret);
        if self.name.is_empty() {
            self.name = hello.name;
        }
        News::Welcome(Welcome {
            version: NEWEST_VERSION,
            player: self.own_card(),
            other_nodes: Vec::new(),
        })
    }

    fn own_card(&self) -> PlayerCard {
        PlayerCard { id: OWN_ID, name: self.name.clone(), ..card(30) }
    }

    fn answer(&mut self, question: Question) -> Result<Answer, Refusal> {
        Ok(match question {
            Question::Rooms(_) => Answer::Rooms(RoomList { rooms: vec![room(1), room(2)] }),
            Question::NewRoom(_) => return Err(Refusal::DatabaseAway),
            Question::Ladder(_) => {
                let mut rungs =
                    Vec::from_iter((1..=4).map(|place| Rung { place, player: card(place) }));
                rungs.push(Rung { place: 1234, player: self.own_card() });
                Answer::Ladder(Ladder { rungs })
            }
            Question::Leaderboard(which) if which.board == "melody" => {
                Answer::Leaderboard(Standings::default())
            }
            Question::Leaderboard(which) => {
                let mut entries = Vec::from_iter((1..=4).map(|place| entry(&which.board, place)));
                entries.push(BoardEntry { player: self.own_card(), ..entry(&which.board, 1234) });
                Answer::Leaderboard(Standings { entries })
            }
            Question::Player(OWN_ID) => Answer::Player(page_of(self.own_card())),
            Question::Player(id) => Answer::Player(page_of(card(id as u32))),
            Question::Replay(_) => {
                let bytes = self.entered.as_ref().ok_or(Refusal::NotFound)?.encode_to_vec();
                Answer::Replay(ReplayPart {
                    names: vec![self.name.clone()],
                    bytes,
                    ..ReplayPart::default()
                })
            }
            Question::Deal(which) => {
                let rule_set = which.game.rule_set().ok_or(Refusal::BadRules)?;
                self.game = Some((GameFollower::new(which, rule_set, DEALT_SEED), self.now));
                Answer::Seed(DEALT_SEED)
            }
            Question::Finish(finish) => self.finish(finish)?,
            Question::Rename(name) if NAMES.contains(&&*name) => return Err(Refusal::NameTaken),
            Question::Rename(name) => {
                self.name = name;
                Answer::OwnCard(self.own_card())
            }
            Question::OwnCard(_) => Answer::OwnCard(self.own_card()),
            Question::Delete(_) => Answer::Deleted(Empty {}),
        })
    }

    fn finish(&mut self, finish: Finish) -> Result<Answer, Refusal> {
        let (follower, dealt_at) = self.game.take().ok_or(Refusal::Replayed)?;
        let followed = follower.finish(
            finish.has_quit,
            Label::new("", Ranking::Ranked),
            self.now - dealt_at,
        )?;
        self.entered = Some(followed.log);
        let places = [1234, 56, 7].map(|place| OwnPlace { place, is_new: true }).into();
        Ok(Answer::Entered(Entered { entry: Some(1), places }))
    }
}

fn card(number: u32) -> PlayerCard {
    PlayerCard {
        id: number.into(),
        name: NAMES[number as usize % NAMES.len()].into(),
        level: if number == 3 { 10 } else { 0 },
        rating: 2300 - 20 * (number % 100) as i32,
        deviation: 64,
        wins: 1200,
        losses: 345,
    }
}

fn room(named: u32) -> ListedRoom {
    ListedRoom {
        code: "KXW-7PD".into(),
        rules: "league".into(),
        named: (0..named).map(card).collect(),
        players: 2,
        is_in_match: true,
        is_rated: named == 2,
    }
}

fn entry(board: &str, place: u32) -> BoardEntry {
    BoardEntry {
        id: place.into(),
        board: board.into(),
        place,
        player: card(place),
        date_ms: DATE_MS,
        score: 1_234_567 / u64::from(place),
        lines: 150,
        pieces: 380,
        time_ms: 40_123 + 100 * u64::from(place),
        grade: if board == "master" { "S9".into() } else { String::new() },
    }
}

fn page_of(player: PlayerCard) -> PlayerPage {
    let duel = PastMatch {
        id: 1,
        date_ms: DATE_MS,
        rules: "league".into(),
        players: 2,
        place: Some(1),
        rounds: 3,
        opponent: Some(card(0)),
        opponent_rounds: 1,
        rating_change: Some(12),
    };
    let battle = PastMatch {
        players: 25,
        place: Some(7),
        opponent: None,
        rating_change: None,
        ..duel.clone()
    };
    PlayerPage {
        player,
        place: Some(1234),
        ratings: vec![1662, 1540, 1610, 1700],
        matches: vec![duel, battle],
        bests: vec![entry("sprint", 12), entry("master", 1)],
    }
}

/// One app's connection to a fake server.
pub struct ServerPlug {
    server: Rc<RefCell<FakeServer>>,
    inbox: Inbox,
}

impl ServerPlug {
    pub fn new(server: Rc<RefCell<FakeServer>>) -> Self {
        Self { server, inbox: Inbox::default() }
    }
}

impl Transport for ServerPlug {
    fn open(&mut self, _: &str) {
        self.inbox = Inbox::default();
        let mut server = self.server.borrow_mut();
        if server.is_down {
            self.inbox.borrow_mut().push_back(Arrival::Closed);
        } else {
            server.inboxes.push(self.inbox.clone());
        }
    }

    fn send(&mut self, message: Vec<u8>) {
        let mut server = self.server.borrow_mut();
        let request = ToServer::decode(&message[..]).unwrap().request.unwrap();
        if server.inboxes.iter().any(|inbox| Rc::ptr_eq(inbox, &self.inbox))
            && let Some(news) = server.hear(request)
        {
            self.inbox.borrow_mut().push_back(Arrival::Message(news.to_bytes()));
        }
    }

    fn receive(&mut self) -> Option<Arrival> {
        self.inbox.borrow_mut().pop_front()
    }

    fn close(&mut self) {
        self.inbox = Inbox::default();
    }
}
