//! One player's WebSocket to the server.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use fangkuai_host::session::{fault_in, send, send_last};
use fangkuai_online::link::write_id;
use fangkuai_online::wire::answers::PlayerCard;
use fangkuai_online::wire::from_server::{Answer, News, Refusal, Reply, Welcome};
use fangkuai_online::wire::game::Finish;
use fangkuai_online::wire::to_server::{Ask, Question, Request, ToServer};
use fangkuai_room::allowance::Allowance;
use fangkuai_room::limits::{LARGEST_MESSAGE, MESSAGES_A_SECOND, message_cost};
use fangkuai_room::referee::agree_on_version;
use fangkuai_room::wire::Encoding;
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::reason::Reason;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval};
use tracing::info;

use super::leaderboard_game::{LeaderboardGame, enter};
use super::questions::{Asker, refused};
use crate::connected_players::{SessionId, SessionNotice};
use crate::identify::{Claimant, identify};
use crate::limits::Network;
use crate::metrics::Counted;
use crate::node::Node;
use crate::socket::{TurnedAway, first_message};

/// A client takes a connection that is silent for 8 s to be dead.
const PING_EVERY: Duration = Duration::from_secs(5);
/// A client that has been silent for this long is sent the WebSocket's own ping, which a browser answers
/// even for a page that it has frozen. After twice as long, it is dropped.
const LONG_SILENCE: Duration = Duration::from_secs(15);
const MOST_QUESTIONS_AT_ONCE: usize = 8;

struct Session {
    id: SessionId,
    asker: Asker,
    game: Option<Box<LeaderboardGame>>,
    /// The questions that are waiting for the database.
    answering: JoinSet<Reply>,
    messages: Allowance,
    opened: Instant,
    heard_at: Instant,
}

pub async fn serve(mut socket: WebSocket, node: Arc<Node>, address: IpAddr) {
    // What is needed only on the way in is boxed, so that the whole connection does not keep its memory.
    let turned_away = match Box::pin(greet(&mut socket, &node, address)).await {
        Ok((card, version)) => {
            let asker = Asker { node: node.clone(), player: card.id, address };
            run(&mut socket, asker, card, version).await
        }
        Err(turned_away) => Some(turned_away),
    };
    if let Some(turned_away) = turned_away {
        let last =
            turned_away.into_news(&node, "letting a player in", News::Goodbye, News::Elsewhere);
        send_last(&mut socket, last.to_bytes()).await;
    }
}

/// Gives the player, and the version that both sides speak.
async fn greet(
    socket: &mut WebSocket,
    node: &Node,
    address: IpAddr,
) -> Result<(PlayerCard, u32), TurnedAway> {
    let Request::Hello(hello) = read(&first_message(socket).await?)? else {
        return Err(Reason::OutOfOrder.into());
    };
    let version = agree_on_version(hello.oldest_version, hello.newest_version)?;
    if node.status().banned.contains(&Network::of(address)) {
        return Err(Reason::BannedFromServer.into());
    }
    if node.is_stopping() {
        return Err(TurnedAway::Elsewhere(None));
    }
    let claimant = Claimant {
        secret: &hello.secret,
        name: &hello.name,
        level: hello.level,
        must_be_known: hello.must_be_known,
    };
    Ok((identify(node, address, claimant).await?, version))
}

fn read(bytes: &[u8]) -> Result<Request, Reason> {
    let request = ToServer::decode(bytes)
        .ok()
        .and_then(|message| message.request)
        .ok_or(Reason::Malformed)?;
    let has_rules =
        matches!(request, Request::Ask(Ask { question: Some(Question::NewRoom(_)), .. }));
    if bytes.len() > LARGEST_MESSAGE && !has_rules { Err(Reason::TooLarge) } else { Ok(request) }
}

/// Gives what to tell the player last, unless their socket has gone.
async fn run(
    socket: &mut WebSocket,
    asker: Asker,
    card: PlayerCard,
    version: u32,
) -> Option<TurnedAway> {
    let node = asker.node.clone();
    let Some((id, notices)) = node.players.add(card.id, asker.address) else {
        return Some(Reason::TooFrequent.into());
    };
    let _counted = Counted::new(&node.metrics.players);
    let mut session = Session {
        id,
        asker,
        game: None,
        answering: JoinSet::new(),
        messages: Allowance::a_second(MESSAGES_A_SECOND, 10 * MESSAGES_A_SECOND),
        opened: Instant::now(),
        heard_at: Instant::now(),
    };
    let welcome = News::Welcome(Welcome { version, player: card, other_nodes: node.other_nodes() });
    session.carry(socket, notices, welcome).await
}

impl Session {
    async fn carry(
        &mut self,
        socket: &mut WebSocket,
        mut notices: UnboundedReceiver<SessionNotice>,
        first: News,
    ) -> Option<TurnedAway> {
        let mut pings = interval(PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut news = Some(first);
        loop {
            if let Some(news) = news {
                let was_sent = send(socket, Message::Binary(news.to_bytes().into())).await;
                if !was_sent {
                    return None;
                }
            }
            let next = tokio::select! {
                message = socket.recv() => match message? {
                    Ok(Message::Close(_)) => return None,
                    Ok(message) => self.hear(message).map_err(TurnedAway::For),
                    Err(error) => Err(fault_in(&error)?.into()),
                },
                Some(Ok(reply)) = self.answering.join_next() => Ok(Some(self.reply(reply))),
                Some(notice) = notices.recv() => news_of(notice).map(Some),
                _ = pings.tick() => {
                    if !self.check_on_client(socket).await {
                        return None;
                    }
                    Ok(Some(News::Ping(Empty {})))
                }
            };
            match next {
                Ok(next) => news = next,
                Err(turned_away) => return Some(turned_away),
            }
        }
    }

    /// Says whether the client may still be there.
    async fn check_on_client(&mut self, socket: &mut WebSocket) -> bool {
        let silence = self.heard_at.elapsed();
        if silence > 2 * LONG_SILENCE {
            return false;
        }
        if silence > LONG_SILENCE {
            return send(socket, Message::Ping(Vec::new().into())).await;
        }
        true
    }

    /// Gives whatever can be said to it at once.
    fn hear(&mut self, message: Message) -> Result<Option<News>, Reason> {
        self.heard_at = Instant::now();
        let bytes = match message {
            Message::Binary(bytes) => Some(bytes),
            Message::Text(_) => return Err(Reason::Malformed),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => None,
        };
        let cost = message_cost(bytes.as_deref().unwrap_or_default());
        if !self.messages.take(cost, self.opened.elapsed()) {
            return Err(Reason::TooFrequent);
        }
        let Some(bytes) = bytes else { return Ok(None) };
        let node = &self.asker.node;
        match read(&bytes)? {
            Request::Hello(_) => return Err(Reason::OutOfOrder),
            Request::Queue(true) if !node.limits.searches.take(self.id.player) => {
                return Err(Reason::TooFrequent);
            }
            Request::Queue(is_searching) => node.players.set_searching(self.id, is_searching),
            Request::Progress(progress) => {
                if let Some(game) = &mut self.game {
                    game.follow(&progress);
                }
            }
            Request::Ask(Ask { number, question }) => {
                let answer =
                    self.answer(number, question).unwrap_or_else(|refusal| Some(refused(refusal)));
                return Ok(answer.map(|answer| self.reply(Reply { number, answer: Some(answer) })));
            }
        }
        Ok(None)
    }

    /// Absent for an answer that is to come later.
    fn answer(
        &mut self,
        number: u32,
        question: Option<Question>,
    ) -> Result<Option<Answer>, Refusal> {
        if self.answering.len() >= MOST_QUESTIONS_AT_ONCE
            || !self.asker.node.limits.questions.take(self.id.player)
        {
            return Err(Refusal::TooFrequent);
        }
        match question.ok_or(Refusal::NotUnderstood)? {
            Question::Deal(which) => {
                let game = self.game.insert(Box::new(LeaderboardGame::deal(which)?));
                return Ok(Some(Answer::Seed(game.seed())));
            }
            Question::Finish(finish) => self.finish(number, finish)?,
            question => {
                let answering = self.asker.clone().answer(question);
                self.answering
                    .spawn(async move { Reply { number, answer: Some(answering.await) } });
            }
        }
        Ok(None)
    }

    fn finish(&mut self, number: u32, finish: Finish) -> Result<(), Refusal> {
        let game = self.game.take_if(|game| game.seed() == finish.seed).ok_or(Refusal::Replayed)?;
        let told = enter(self.asker.node.clone(), game.finish(finish, self.id.player)?)?;
        self.answering.spawn(async move {
            let entered = told.await.unwrap_or(Err(Refusal::DatabaseAway));
            Reply { number, answer: Some(entered.map_or_else(refused, Answer::Entered)) }
        });
        Ok(())
    }

    fn reply(&self, reply: Reply) -> News {
        if let Some(Answer::Refused(number)) = reply.answer {
            let refusal = Refusal::try_from(number).unwrap_or_default();
            self.asker.node.metrics.count_refusal(refusal);
            if matches!(
                refusal,
                Refusal::Forged | Refusal::Replayed | Refusal::SlowedDown | Refusal::SpedUp
            ) {
                info!(player = write_id(self.id.player), ?refusal, "a game is refused");
            }
        }
        News::Reply(reply)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.asker.node.players.remove(self.id);
    }
}

fn news_of(notice: SessionNotice) -> Result<News, TurnedAway> {
    match notice {
        SessionNotice::Goodbye(reason) => Err(reason.into()),
        SessionNotice::GoElsewhere => Err(TurnedAway::Elsewhere(None)),
        SessionNotice::Waiting(waiting) => Ok(News::Waiting(waiting)),
        SessionNotice::Paired(code) => Ok(News::Paired(code)),
        SessionNotice::QueuedElsewhere => Ok(News::QueuedElsewhere(Empty {})),
    }
}
