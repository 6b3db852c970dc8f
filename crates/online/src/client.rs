//! A player's connection to a server.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_room::client::{Line, Parting, Status, Transport};
use fangkuai_room::code::Code;
use fangkuai_room::limits::LARGEST_MESSAGE_WITH_RULES;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::{NEWEST_VERSION, OLDEST_VERSION};
use fangkuai_room::words::{clean_chat, clean_name};
use prost::Message;

use crate::link::SERVER_PATH;
use crate::secret::Secret;
use crate::wire::answers::PlayerCard;
use crate::wire::from_server::{Answer, FromServer, News, Refusal, Reply, Waiting, Welcome};
use crate::wire::game::Progress;
use crate::wire::to_server::{Ask, Hello, Question, Request};

/// An answer that nobody takes, as when its screen has been left, is dropped after so many later questions.
const MOST_QUESTIONS: usize = 16;
/// One update takes only so many messages, so that a server that floods cannot stop the screen.
const MESSAGES_AN_UPDATE: usize = 32;

/// Who the player says that they are.
#[derive(Clone)]
pub struct Introduction {
    pub secret: Secret,
    /// The name to take, if they have none there yet.
    pub name: String,
    /// A computer's level, or 0 for a person.
    pub level: u32,
    /// For a secret that was typed. One slip must not make a new player.
    pub must_be_known: bool,
}

/// Stands for a question until its answer is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked(u32);

enum Exchange {
    Unsent(Question),
    Sent,
    Answered(Answer),
}

/// The player's stay in the queue for a rated match.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub since: Duration,
    /// Absent until the server has the player in its queue.
    pub waiting: Option<Waiting>,
}

/// Every method that takes `now` takes the time on any clock that never goes back.
pub struct ServerClient {
    address: Address,
    introduction: Introduction,
    line: Line,
    parting: Option<Parting>,
    me: Option<PlayerCard>,
    exchanges: VecDeque<(Asked, Exchange)>,
    questions_asked: u32,
    /// How many connections have been welcomed.
    connections: u32,
    search: Option<Search>,
    found: Option<Code>,
    now: Duration,
}

impl ServerClient {
    /// Nothing is opened until the first [`ServerClient::update`].
    pub fn new(
        transport: Box<dyn Transport>,
        address: Address,
        introduction: Introduction,
    ) -> Self {
        Self {
            line: Line::new(transport, address.clone(), SERVER_PATH, Duration::ZERO),
            address,
            introduction,
            parting: None,
            me: None,
            exchanges: VecDeque::new(),
            questions_asked: 0,
            connections: 0,
            search: None,
            found: None,
            now: Duration::ZERO,
        }
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    /// For a connection to one of the server's rooms to begin with.
    pub fn nodes(&self) -> Vec<String> {
        if self.line.has_been_up() { self.line.nodes() } else { Vec::new() }
    }

    pub fn secret(&self) -> &Secret {
        &self.introduction.secret
    }

    pub fn status(&self) -> Status {
        match &self.parting {
            Some(parting) => Status::Parted(parting.clone()),
            None if self.line.is_up() => Status::Joined,
            None if self.line.has_been_up() => Status::Reconnecting,
            None => Status::Connecting,
        }
    }

    pub fn me(&self) -> Option<&PlayerCard> {
        self.me.as_ref()
    }

    /// Tells the present connection from any other. Absent while there is none.
    pub fn connection(&self) -> Option<u32> {
        self.line.is_up().then_some(self.connections)
    }

    /// Whether it needs another update soon, even if nothing arrives.
    pub fn is_busy(&self) -> bool {
        self.parting.is_none() && !(self.line.is_up() && self.line.is_idle())
    }

    /// A question that is asked while there is no connection waits for the next.
    pub fn ask(&mut self, question: Question) -> Asked {
        self.questions_asked += 1;
        let asked = Asked(self.questions_asked);
        if self.exchanges.len() == MOST_QUESTIONS {
            self.exchanges.pop_front();
        }
        self.exchanges.push_back((asked, Exchange::Unsent(question)));
        self.send_questions();
        asked
    }

    /// Absent until the answer has come.
    pub fn take_answer(&mut self, asked: Asked) -> Option<Result<Answer, Refusal>> {
        let Some(place) = self.exchanges.iter().position(|(other, _)| *other == asked) else {
            return Some(Err(Refusal::ConnectionLost));
        };
        match self.exchanges.remove(place)? {
            (_, Exchange::Answered(Answer::Refused(number))) => {
                Some(Err(Refusal::try_from(number).unwrap_or_default()))
            }
            (_, Exchange::Answered(answer)) => Some(Ok(answer)),
            open => {
                self.exchanges.insert(place, open);
                None
            }
        }
    }

    pub fn report(&mut self, progress: Progress) {
        self.send(Request::Progress(progress));
    }

    pub fn search(&self) -> Option<Search> {
        self.search
    }

    pub fn start_search(&mut self) {
        self.search = Some(Search { since: self.now, waiting: None });
        self.send(Request::Queue(true));
    }

    pub fn stop_search(&mut self) {
        if self.search.take().is_some() {
            self.send(Request::Queue(false));
        }
    }

    /// The room of a rated match that has been found.
    pub fn take_match(&mut self) -> Option<Link> {
        self.found.take().map(|code| Link { address: self.address.clone(), code })
    }

    /// Takes in what has arrived, and sends what is due.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        if self.parting.is_some() {
            return;
        }
        if self.line.is_due_to_open(now) {
            self.line.open(self.hello().to_bytes(), now);
        }
        if let Err(parting) = self.listen() {
            self.line.close(None);
            self.parting = Some(parting);
            self.search = None;
        }
        if !self.line.is_up() {
            self.give_up_questions();
        }
        self.line.flush(now);
    }

    fn hello(&self) -> Request {
        let Introduction { secret, name, level, must_be_known } = &self.introduction;
        Request::Hello(Hello {
            oldest_version: OLDEST_VERSION,
            newest_version: NEWEST_VERSION,
            secret: secret.code(),
            name: clean_name(name),
            level: *level,
            // A player who was deleted from another device must not be made again behind their back.
            must_be_known: *must_be_known || self.me.is_some(),
        })
    }

    fn send(&mut self, request: Request) {
        self.line.send(request.to_bytes(), self.now);
    }

    fn send_questions(&mut self) {
        for (Asked(number), exchange) in &mut self.exchanges {
            if let Exchange::Unsent(question) = exchange
                && self.line.is_up()
            {
                let ask = Ask { number: *number, question: Some(question.clone()) };
                self.line.send(Request::Ask(ask).to_bytes(), self.now);
                *exchange = Exchange::Sent;
            }
        }
    }

    fn give_up_questions(&mut self) {
        for (_, exchange) in &mut self.exchanges {
            let is_lost = match exchange {
                Exchange::Unsent(_) => self.parting.is_some(),
                Exchange::Sent => true,
                Exchange::Answered(_) => false,
            };
            if is_lost {
                *exchange = Exchange::Answered(Answer::Refused(Refusal::ConnectionLost.into()));
            }
        }
    }

    fn listen(&mut self) -> Result<(), Parting> {
        for _ in 0..MESSAGES_AN_UPDATE {
            let Some(bytes) = self.line.receive(self.now)? else { break };
            let is_in_bounds = bytes.len() <= LARGEST_MESSAGE_WITH_RULES;
            let message = is_in_bounds.then(|| FromServer::decode(&bytes[..]).ok()).flatten();
            match message.map(|message| message.news) {
                Some(Some(news)) => self.hear(news)?,
                _ if !self.line.has_been_up() => return Err(Parting::NotARoom),
                // A later release may have kinds of news that this one can do without.
                Some(None) => {}
                None => return Err(Parting::BadHost),
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: News) -> Result<(), Parting> {
        match (news, self.line.is_up()) {
            (News::Goodbye(reason), _) => {
                return Err(Parting::Told(Reason::try_from(reason).unwrap_or_default()));
            }
            (News::Elsewhere(elsewhere), _) => self.line.go_elsewhere(&elsewhere, self.now)?,
            (News::Welcome(welcome), false) => self.be_welcomed(welcome)?,
            (News::Welcome(_), true) | (_, false) => return Err(Parting::BadHost),
            (News::Ping(_), true) => {}
            (News::Reply(reply), true) => self.take_reply(reply),
            (News::Waiting(waiting), true) => {
                if let Some(search) = &mut self.search {
                    search.waiting = Some(waiting);
                }
            }
            // Someone who has just stopped searching is not taken to a match.
            (News::Paired(code), true) => {
                if self.search.take().is_some() {
                    self.found = Some(Code::read(&code).ok_or(Parting::BadHost)?);
                }
            }
            (News::QueuedElsewhere(_), true) => self.search = None,
        }
        Ok(())
    }

    fn be_welcomed(&mut self, mut welcome: Welcome) -> Result<(), Parting> {
        if !(OLDEST_VERSION..=NEWEST_VERSION).contains(&welcome.version) {
            return Err(Parting::BadHost);
        }
        welcome.player.clean();
        self.me = Some(welcome.player);
        self.connections += 1;
        self.line.welcome(self.now);
        self.line.note_server(&welcome.other_nodes);
        self.send_questions();
        if self.search.is_some() {
            self.send(Request::Queue(true));
        }
        Ok(())
    }

    fn take_reply(&mut self, reply: Reply) {
        let mut answer = reply.answer.unwrap_or(Answer::Refused(Refusal::NotUnderstood.into()));
        clean(&mut answer);
        let card = match &answer {
            Answer::OwnCard(card) => Some(card),
            Answer::Player(page) => Some(&page.player),
            _ => None,
        };
        if let Some(card) = card.filter(|card| self.me.as_ref().is_some_and(|me| me.id == card.id))
        {
            self.me = Some(card.clone());
        }
        let found = self.exchanges.iter_mut().find(|(asked, _)| *asked == Asked(reply.number));
        if let Some((_, exchange)) = found {
            *exchange = Exchange::Answered(answer);
        }
    }
}

/// A server is a stranger too, and its words must stay plain text.
fn clean(answer: &mut Answer) {
    match answer {
        Answer::Rooms(list) => {
            for room in &mut list.rooms {
                room.rules = clean_chat(&room.rules);
                for player in &mut room.named {
                    player.clean();
                }
            }
        }
        Answer::Ladder(ladder) => {
            for rung in &mut ladder.rungs {
                rung.player.clean();
            }
        }
        Answer::Leaderboard(standings) => {
            for entry in &mut standings.entries {
                entry.clean();
            }
        }
        Answer::Player(page) => {
            page.player.clean();
            for past in &mut page.matches {
                past.clean();
            }
            for entry in &mut page.bests {
                entry.clean();
            }
        }
        Answer::Replay(part) => {
            for name in &mut part.names {
                *name = clean_name(name);
            }
        }
        Answer::OwnCard(card) => card.clean(),
        Answer::NewRoom(_)
        | Answer::Seed(_)
        | Answer::Entered(_)
        | Answer::Deleted(_)
        | Answer::Refused(_) => {}
    }
}
