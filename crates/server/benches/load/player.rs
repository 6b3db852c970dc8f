//! One player of the load. It runs no engine, so that one core can be thousands of them.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use fangkuai_bot::Route;
use fangkuai_host::secret;
use fangkuai_online::link::SERVER_PATH;
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::{self, FromServer};
use fangkuai_online::wire::to_server;
use fangkuai_room::link::{Address, ROOM_PATH};
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::log::{Change, read_entries, split_log};
use fangkuai_room::wire::to_guest::{LogPart, News, ToGuest};
use fangkuai_room::wire::to_host::{Hello, Profile, Report, Request, RoundId};
use fangkuai_room::wire::{Encoding, NEWEST_VERSION, OLDEST_VERSION};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::relay::small_buffers;
use crate::scripts::{RoundScript, Script, Scripts};
use crate::tally::Tally;

/// The pause that a room makes between two rounds.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(4100);

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn open(url: String, first: Vec<u8>) -> Result<Self> {
        let (socket, _) = connect_async_with_config(url, Some(small_buffers()), true).await?;
        let mut socket = Self(socket);
        socket.send(first).await?;
        Ok(socket)
    }

    async fn send(&mut self, bytes: Vec<u8>) -> Result<()> {
        Ok(self.0.send(Message::Binary(bytes.into())).await?)
    }

    async fn receive(&mut self) -> Result<Bytes> {
        loop {
            if let Message::Binary(bytes) =
                self.0.next().await.context("the socket has closed")??
            {
                return Ok(bytes);
            }
        }
    }
}

/// How far a player has got with one round.
struct Replay<'a> {
    match_id: u64,
    /// From 0.
    round: usize,
    seat: usize,
    script: &'a RoundScript,
    starts_at: Instant,
    reports_sent: usize,
    reports_heard: usize,
    attacks_heard: usize,
}

impl<'a> Replay<'a> {
    fn new(
        match_id: u64,
        round: usize,
        seat: usize,
        script: &'a Script,
        starts_at: Instant,
    ) -> Self {
        let script = &script.0[round];
        Self {
            match_id,
            round,
            seat,
            script,
            starts_at,
            reports_sent: 0,
            reports_heard: 0,
            attacks_heard: 0,
        }
    }

    /// Absent while the next report waits for an attack, and after the last.
    fn next_due(&self) -> Option<Instant> {
        let line = self.script.lines[self.seat].get(self.reports_sent)?;
        (line.attacks_needed <= self.attacks_heard).then_some(self.starts_at + line.due)
    }

    fn next_report(&mut self, tally: &Tally) -> Vec<u8> {
        let line = &self.script.lines[self.seat][self.reports_sent];
        if line.is_attack {
            tally.note_sent((self.match_id, self.round, self.seat, self.reports_sent));
        }
        self.reports_sent += 1;
        tally.reports.update(|count| count + 1);
        let round = RoundId { match_number: 1, round: self.round as u32 + 1 };
        Request::Report(Report { round, from: line.from, play: line.play.clone() }).to_bytes()
    }

    fn hear_opponent(&mut self, tally: &Tally) {
        let opponent = 1 - self.seat;
        if self.script.lines[opponent][self.reports_heard].is_attack {
            tally.note_arrived((self.match_id, self.round, opponent, self.reports_heard));
            self.attacks_heard += 1;
        }
        self.reports_heard += 1;
    }

    fn is_over(&self) -> bool {
        let lines = &self.script.lines;
        self.reports_sent == lines[self.seat].len()
            && self.reports_heard == lines[1 - self.seat].len()
    }
}

/// Sends the reports that come due, until a message arrives. With none, the round is over.
async fn play_until_news(
    socket: &mut Socket,
    replay: Option<&mut Replay<'_>>,
    tally: &Tally,
) -> Result<Option<Bytes>> {
    let Some(replay) = replay.filter(|replay| !replay.is_over()) else {
        return socket.receive().await.map(Some);
    };
    while !replay.is_over() {
        let due = replay.next_due();
        tokio::select! {
            bytes = socket.receive() => return bytes.map(Some),
            () = sleep_until(due.unwrap_or(replay.starts_at)), if due.is_some() => {
                socket.send(replay.next_report(tally)).await?;
            }
        }
    }
    Ok(None)
}

pub async fn play_through_relay(
    address: &Address,
    number: u32,
    scripts: &Scripts,
    tally: &Tally,
) -> Result<Infallible> {
    let pair = u64::from(number / 2);
    let mut socket = Socket::open(address.socket_url("/"), pair.to_le_bytes().into()).await?;
    let mut matches_played = 0;
    loop {
        let script = &scripts.0[(pair + matches_played) as usize % scripts.0.len()];
        for round in 0..script.0.len() {
            let match_id = pair << 32 | matches_played;
            let mut replay = Replay::new(
                match_id,
                round,
                number as usize % 2,
                script,
                Instant::now() + BETWEEN_ROUNDS,
            );
            while !replay.is_over()
                && play_until_news(&mut socket, Some(&mut replay), tally).await?.is_some()
            {
                replay.hear_opponent(tally);
            }
        }
        matches_played += 1;
        tally.matches_left.update(|count| count + 1);
    }
}

/// As the game does, it stays connected to the server while it is in a room.
pub async fn play_on_server(
    address: &Address,
    scripts: &Scripts,
    tally: &Tally,
) -> Result<Infallible> {
    let secret = Secret::draw(secret).code();
    let hello = to_server::Hello {
        oldest_version: OLDEST_VERSION,
        newest_version: NEWEST_VERSION,
        secret: secret.clone(),
        ..to_server::Hello::default()
    };
    let mut server =
        Socket::open(address.socket_url(SERVER_PATH), to_server::Request::Hello(hello).to_bytes())
            .await?;
    loop {
        server.send(to_server::Request::Queue(true).to_bytes()).await?;
        let code = next_pairing(&mut server).await?;
        tokio::select! {
            played = play_match(address, code, &secret, scripts, tally) => played?,
            paired = next_pairing(&mut server) => bail!("paired again in a match: {paired:?}"),
        }
        tally.matches_left.update(|count| count + 1);
    }
}

async fn next_pairing(server: &mut Socket) -> Result<String> {
    loop {
        match FromServer::decode(server.receive().await?)?.news {
            Some(from_server::News::Paired(code)) => return Ok(code),
            Some(last @ (from_server::News::Goodbye(_) | from_server::News::Elsewhere(_))) => {
                bail!("{last:?}")
            }
            _ => {}
        }
    }
}

/// What a player knows of their room.
#[derive(Default)]
struct Stay<'a> {
    member: u32,
    /// When the room's clock was at 0.
    room_opened: Option<Instant>,
    /// The match's id, and the player's seat.
    seated: (u64, usize),
    script: Option<&'a Script>,
    replay: Option<Replay<'a>>,
}

async fn play_match(
    address: &Address,
    code: String,
    own_secret: &str,
    scripts: &Scripts,
    tally: &Tally,
) -> Result<()> {
    let hello = Hello {
        oldest_version: OLDEST_VERSION,
        newest_version: NEWEST_VERSION,
        code,
        token: secret(),
        secret: own_secret.into(),
        profile: Profile { handling: Route::handling().into(), ..Profile::default() },
        ..Hello::default()
    };
    let mut socket =
        Socket::open(address.socket_url(ROOM_PATH), Request::Hello(hello).to_bytes()).await?;
    socket.send(Request::Ready(true).to_bytes()).await?;
    let mut stay = Stay::default();
    loop {
        let Some(bytes) = play_until_news(&mut socket, stay.replay.as_mut(), tally).await? else {
            continue;
        };
        match ToGuest::decode(bytes)?.news.context("empty news")? {
            News::Welcome(welcome) => stay.member = welcome.member,
            News::Ping(ping) => {
                stay.room_opened.get_or_insert(Instant::now() - Duration::from_millis(ping.now_ms));
                socket.send(Request::Pong(ping.now_ms).to_bytes()).await?;
            }
            News::Log(part) => stay.follow(&part, scripts, tally)?,
            // The match is over and stored once it has changed a rating.
            News::Lobby(lobby)
                if lobby.members.iter().any(|member| member.rating_change.is_some()) =>
            {
                return socket.send(Request::Leave(Empty {}).to_bytes()).await;
            }
            News::Lobby(_) | News::Rules(_) | News::Chat(_) => {}
            last @ (News::Goodbye(_) | News::Elsewhere(_)) => bail!("{last:?}"),
        }
    }
}

impl<'a> Stay<'a> {
    /// A guest who keeps up gets only whole entries.
    fn follow(&mut self, part: &LogPart, scripts: &'a Scripts, tally: &Tally) -> Result<()> {
        let mut entries = &part.bytes[..];
        if part.from == 0 {
            let (setup, rest) = split_log(entries).context("no setup")?;
            let seat = setup.players.iter().position(|player| player.member == self.member);
            self.seated = (setup.id, seat.context("no seat")?);
            entries = rest;
        }
        let (match_id, seat) = self.seated;
        for entry in read_entries(entries) {
            let entry = entry.context("half an entry")?;
            match (entry.change, &mut self.replay) {
                (Some(Change::Round(deal)), last) => {
                    self.script = self.script.or_else(|| scripts.beginning_with(deal.seed));
                    let round = last.as_ref().map_or(0, |last| last.round + 1);
                    let starts_at = self.room_opened.context("no ping")?
                        + Duration::from_millis(deal.starts_at_ms);
                    *last = Some(Replay::new(
                        match_id,
                        round,
                        seat,
                        self.script.context("no script")?,
                        starts_at,
                    ));
                }
                (Some(Change::Play(_)), Some(replay)) if entry.seat as usize != seat => {
                    replay.hear_opponent(tally)
                }
                (Some(Change::TakeOver(_)), _) => bail!("a board has fallen behind"),
                _ => {}
            }
        }
        Ok(())
    }
}
