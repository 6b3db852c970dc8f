//! A player, with the same clients as the game has.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use fangkuai_engine::{Button, Handling, Input, Recording, RuleSet, Ticks};
use fangkuai_host::{Socket, secret};
use fangkuai_online::client::{Introduction, ServerClient};
use fangkuai_online::download::Download;
use fangkuai_online::secret::Secret;
use fangkuai_online::solo::Reporter;
use fangkuai_online::wire::answers::{Entered, PlayerCard, PlayerPage, ReplayPart};
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::game::Game;
use fangkuai_online::wire::to_server::{NewRoom, Period, Question, WhichBoard, WhichGame};
use fangkuai_room::client::{Client, Joining, LiveMatch, Parting, Status};
use fangkuai_room::code::Code;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::to_host::{Profile, Request};

use crate::site::TestNode;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// The answer to a question, which must be of this kind.
macro_rules! answer {
    ($person:expr, $question:expr, $kind:path) => {
        $person.ask($question).map(|answer| match answer {
            $kind(inside) => inside,
            other => panic!("{other:?}"),
        })
    };
}
pub(crate) use answer;

pub struct Person {
    pub server: ServerClient,
    pub room: Option<Client>,
    started: Instant,
}

pub fn socket() -> Box<Socket> {
    Box::new(Socket::new(Arc::new(|| {})))
}

#[track_caller]
pub fn wait_until<const N: usize>(
    mut people: [&mut Person; N],
    mut is_done: impl FnMut(&mut [&mut Person; N]) -> bool,
) {
    let since = Instant::now();
    loop {
        for person in &mut people {
            person.update();
        }
        if is_done(&mut people) {
            return;
        }
        assert!(since.elapsed() < PATIENCE, "it never came to pass");
        thread::sleep(Duration::from_millis(10));
    }
}

impl Person {
    /// One who has got in.
    #[track_caller]
    pub fn new(node: &TestNode, name: &str) -> Self {
        let person = Self::with_secret(&node.address, name, Secret::draw(secret), false);
        assert_eq!(person.server.status(), Status::Joined);
        person
    }

    /// One who has got in, or been turned away.
    pub fn with_secret(address: &Address, name: &str, secret: Secret, must_be_known: bool) -> Self {
        let introduction = Introduction { secret, name: name.into(), level: 0, must_be_known };
        let server = ServerClient::new(socket(), address.clone(), introduction);
        let mut person = Self { server, room: None, started: Instant::now() };
        wait_until([&mut person], |[person]| person.server.status() != Status::Connecting);
        person
    }

    pub fn on_another_device(&self, node: &TestNode) -> Self {
        Self::with_secret(&node.address, "", self.server.secret().clone(), true)
    }

    pub fn update(&mut self) {
        self.server.update(self.started.elapsed());
        if let Some(room) = &mut self.room {
            room.update(self.started.elapsed());
        }
    }

    pub fn me(&self) -> PlayerCard {
        self.server.me().unwrap().clone()
    }

    #[track_caller]
    pub fn ask(&mut self, question: Question) -> Result<Answer, Refusal> {
        let asked = self.server.ask(question);
        let mut answer = None;
        wait_until([self], |[person]| {
            answer = person.server.take_answer(asked);
            answer.is_some()
        });
        answer.unwrap()
    }

    pub fn page_of(&mut self, player: u64) -> Result<PlayerPage, Refusal> {
        answer!(self, Question::Player(player), Answer::Player)
    }

    pub fn own_page(&mut self) -> PlayerPage {
        self.page_of(self.me().id).unwrap()
    }

    pub fn fetch(&mut self, id: u64) -> Result<ReplayPart, Refusal> {
        let mut download = Download::start(id, &mut self.server);
        let mut fetched = None;
        wait_until([self], |[person]| {
            fetched = download.poll(&mut person.server);
            fetched.is_some()
        });
        fetched.unwrap()
    }

    /// Each line's place, name and score.
    pub fn standings(&mut self, board: &str, period: Period) -> Vec<(u32, String, u64)> {
        let which = WhichBoard { board: board.into(), period: period.into() };
        let entries =
            answer!(self, Question::Leaderboard(which), Answer::Leaderboard).unwrap().entries;
        entries.into_iter().map(|entry| (entry.place, entry.player.name, entry.score)).collect()
    }

    pub fn make_room(&mut self, is_private: bool) -> Link {
        let wanted = NewRoom { rules: RoomRules::usual().text, is_private };
        let code = answer!(self, Question::NewRoom(wanted), Answer::NewRoom).unwrap();
        Link { address: self.server.address().clone(), code: Code::read(&code).unwrap() }
    }

    /// Gives the cause if they are turned away.
    pub fn join_as(&mut self, link: &Link, profile: Profile, code: String) -> Option<Parting> {
        let joining = Joining {
            secret: code,
            nodes: self.server.nodes(),
            ..Joining::new(link.clone(), profile, secret())
        };
        self.room = Some(Client::new(socket(), joining));
        wait_until([self], |[person]| person.room().status() != Status::Connecting);
        self.parting()
    }

    pub fn join(&mut self, link: &Link) -> Option<Parting> {
        let profile = Profile { handling: Handling::default().into(), ..Profile::default() };
        self.join_as(link, profile, self.server.secret().code())
    }

    pub fn room(&mut self) -> &mut Client {
        self.room.as_mut().unwrap()
    }

    pub fn parting(&self) -> Option<Parting> {
        let Status::Parted(parting) = self.room.as_ref()?.status() else { return None };
        Some(parting)
    }

    pub fn live(&self) -> Option<&LiveMatch> {
        self.room.as_ref()?.live()
    }

    pub fn has_board(&self) -> bool {
        self.live().and_then(LiveMatch::own_board).is_some()
    }

    pub fn has_seen_the_end(&self) -> bool {
        self.live().is_some_and(|live| live.state().is_over())
    }

    pub fn match_id(&self) -> u64 {
        self.live().unwrap().table().id
    }

    pub fn drop_piece(&mut self) {
        self.room().input(Input::Tap(Button::HardDrop));
    }

    /// As far as the log has them.
    pub fn pieces_of_each(&self) -> Vec<u64> {
        let Some(state) = self.live().map(LiveMatch::state) else { return Vec::new() };
        state.table().seats().map(|seat| state.figures(seat).pieces).collect()
    }

    pub fn give_up(&mut self) {
        let number = self.live().unwrap().number();
        self.room().request(Request::GiveUp(number));
    }

    /// Has a game dealt, and gives it as it begins.
    pub fn deal(&mut self, board: &str) -> (Recording, Reporter) {
        let rule_set = RuleSet::built_in(board).unwrap();
        let which =
            WhichGame { game: Game::of(&rule_set).unwrap(), handling: Handling::default().into() };
        let seed = answer!(self, Question::Deal(which), Answer::Seed).unwrap();
        (Recording::new(rule_set, &[], seed), Reporter::new(seed))
    }

    pub fn finish(
        &mut self,
        recording: &Recording,
        mut reporter: Reporter,
    ) -> Result<Entered, Refusal> {
        self.server.report(reporter.report(recording));
        answer!(self, Question::Finish(reporter.finish(recording)), Answer::Entered)
    }

    /// Enters a Marathon of so many hard drops, up to five. Each one more scores more.
    pub fn enter_marathon(&mut self, drops: u64) -> Result<Entered, Refusal> {
        let (mut recording, reporter) = self.deal("marathon");
        drop_pieces(&mut recording, drops);
        self.finish(&recording, reporter)
    }
}

pub fn drop_pieces(recording: &mut Recording, drops: u64) {
    for drop in 1..=drops {
        recording.advance(Ticks(20 * drop), &mut Vec::new());
        recording.input(0, Input::Tap(Button::HardDrop), &mut Vec::new());
    }
}

/// Has two people find each other, and go into their room.
pub fn pair(one: &mut Person, other: &mut Person) -> Link {
    one.server.start_search();
    other.server.start_search();
    wait_until([one, other], |people| people.iter().all(|person| person.server.search().is_none()));
    let link = one.server.take_match().unwrap();
    let others_link = other.server.take_match().unwrap();
    assert_eq!(link.code, others_link.code);
    assert_eq!([one.join(&link), other.join(&others_link)], [None, None]);
    link
}

/// Both get ready, and wait until the match has been dealt.
pub fn start_match(one: &mut Person, other: &mut Person) {
    one.room().request(Request::Ready(true));
    other.room().request(Request::Ready(true));
    wait_until([one, other], |people| {
        people
            .iter()
            .all(|person| person.live().is_some_and(|live| live.state().round_in_play().is_some()))
    });
}

/// Gives the match's id.
pub fn play_rated_match(winner: &mut Person, loser: &mut Person) -> u64 {
    pair(winner, loser);
    start_match(winner, loser);
    loser.give_up();
    wait_until([winner, loser], |people| people.iter().all(|person| person.has_seen_the_end()));
    winner.match_id()
}
