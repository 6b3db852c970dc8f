//! `join --bot`: a computer in someone's room, through the same sockets as any player.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use fangkuai_app::Text;
use fangkuai_app::wording::{online, rooms};
use fangkuai_bot::Level;
use fangkuai_host::Socket;
use fangkuai_library::files::{Files, room_record_name};
use fangkuai_library::settings::Language;
use fangkuai_online::client::{Introduction, ServerClient};
use fangkuai_online::link::write_id;
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::to_server::{NewRoom, Question};
use fangkuai_room::client::{Client, Joining, LiveMatch, Parting, Status};
use fangkuai_room::code::Code;
use fangkuai_room::computer::Computer;
use fangkuai_room::link::{Address, Link};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::reason::Reason;
use jiff::{Timestamp, Unit};
use serde::Serialize;
use serde_json::json;

use crate::arguments::Join;
use crate::commands::{Interruption, write_json};
use crate::failure::Failure;

/// The longest that it sleeps in a match, and outside one. Whatever arrives wakes it sooner.
const NAP_IN_PLAY: Duration = Duration::from_millis(10);
const NAP_IN_LOBBY: Duration = Duration::from_millis(200);

#[derive(Serialize)]
struct Played {
    #[serde(rename = "match")]
    id: String,
    place: usize,
    record: PathBuf,
}

pub struct ComputerGuest<'a, Out> {
    files: &'a Files,
    level: Level,
    /// On a server it is a new player at each run, and so never plays on its owner's rating.
    secret: Secret,
    server: Option<ServerClient>,
    /// Absent if it is to play for as long as it can.
    matches_left: Option<u32>,
    interruption: Interruption,
    started: Instant,
    is_json: bool,
    out: Out,
}

impl<'a, Out: Write> ComputerGuest<'a, Out> {
    pub fn new(files: &'a Files, level: Level, wanted: &Join, out: Out) -> Result<Self, Failure> {
        Ok(Self {
            files,
            level,
            secret: Secret::draw(fangkuai_host::secret),
            server: None,
            matches_left: wanted.matches,
            interruption: Interruption::watch()?,
            started: Instant::now(),
            is_json: wanted.json,
            out,
        })
    }

    pub fn play_in(&mut self, link: Link) -> Result<(), Failure> {
        match self.stay(&link)? {
            // With no count to reach, playing until the room closes is all that was asked.
            Some(Parting::Told(Reason::Closed)) if self.matches_left.is_none() => Ok(()),
            Some(why) => Err(Failure::said(rooms::parting(&why, &link, &english()))),
            None => Ok(()),
        }
    }

    pub fn play_in_new_room(
        &mut self,
        address: Address,
        rules: RoomRules,
        is_private: bool,
    ) -> Result<(), Failure> {
        let asked = self
            .connect(address.clone())
            .ask(Question::NewRoom(NewRoom { rules: rules.text, is_private }));
        let Some(answer) = self.wait_for(|server| server.take_answer(asked))? else {
            return Ok(());
        };
        let code = answer.and_then(|answer| match answer {
            Answer::NewRoom(code) => Code::read(&code).ok_or(Refusal::NotUnderstood),
            _ => Err(Refusal::NotUnderstood),
        });
        let link = Link {
            address,
            code: code.map_err(|why| Failure::said(online::refusal(why, &english())))?,
        };
        if self.is_json {
            write_json(&mut self.out, &json!({ "url": link.to_string() }))?;
        } else {
            writeln!(self.out, "{link}")?;
        }
        self.out.flush()?;
        self.play_in(link)
    }

    pub fn play_quick_matches(&mut self, address: Address) -> Result<(), Failure> {
        self.connect(address);
        while !self.is_done() {
            let found = self.wait_for(|server| {
                let found = server.take_match();
                if found.is_none() && server.search().is_none() {
                    server.start_search();
                }
                found
            });
            let Some(link) = found? else { break };
            match self.stay(&link)? {
                None | Some(Parting::Told(Reason::NotAccepted | Reason::Closed)) => {}
                Some(why) => return Err(Failure::said(rooms::parting(&why, &link, &english()))),
            }
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.matches_left == Some(0) || self.interruption.has_come()
    }

    fn connect(&mut self, address: Address) -> &mut ServerClient {
        let level = self.level.number().into();
        let introduction = Introduction {
            secret: self.secret.clone(),
            name: String::new(),
            level,
            must_be_known: false,
        };
        self.server.insert(ServerClient::new(socket(), address, introduction))
    }

    /// Gives nothing if the program is told to end meanwhile.
    fn wait_for<T>(
        &mut self,
        mut look: impl FnMut(&mut ServerClient) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        while let Some(server) = self.server.as_mut().filter(|_| !self.interruption.has_come()) {
            server.update(self.started.elapsed());
            if let Status::Parted(why) = server.status() {
                return Err(Failure::said(online::parting(&why, server.address(), &english())));
            }
            if let Some(found) = look(server) {
                return Ok(Some(found));
            }
            thread::park_timeout(NAP_IN_LOBBY);
        }
        Ok(None)
    }

    /// Plays in a room. Gives the cause, unless it leaves of its own accord.
    fn stay(&mut self, link: &Link) -> Result<Option<Parting>, Failure> {
        let mut joining =
            Joining::new(link.clone(), Computer::profile(self.level), fangkuai_host::secret());
        joining.secret = self.secret.code();
        joining.nodes = self.server.as_ref().map(ServerClient::nodes).unwrap_or_default();
        let mut client = Client::new(socket(), joining);
        let mut computer = Computer::default();
        let mut last_told = None;
        while !self.is_done() {
            client.update(self.started.elapsed());
            if let Some(server) = &mut self.server {
                server.update(self.started.elapsed());
            }
            if let Some(live) = client.live().filter(|live| live.state().is_over())
                && let Some(seat) = live.seat()
                && last_told.replace(live.table().id) != Some(live.table().id)
            {
                self.tell(live, seat)?;
                self.matches_left = self.matches_left.map(|left| left - 1);
                // A rated room has only the one match.
                if client.lobby().is_rated {
                    break;
                }
                continue;
            }
            if let Status::Parted(why) = client.status() {
                return Ok(Some(why));
            }
            computer.get_ready(&mut client);
            computer.play(&mut client);
            thread::park_timeout(if client.lobby().is_in_match {
                NAP_IN_PLAY
            } else {
                NAP_IN_LOBBY
            });
        }
        client.leave();
        Ok(None)
    }

    /// Saves a match among those of bots, and prints how it went.
    fn tell(&mut self, live: &LiveMatch, seat: usize) -> Result<(), Failure> {
        let now = Timestamp::now();
        let record = live.record(now.round(Unit::Second).unwrap_or(now).to_string());
        let (path, _) = self
            .files
            .add(&self.files.arena_folder().join(room_record_name(&record)), record.to_text())?;
        let played = Played {
            id: write_id(record.table.id),
            place: record.results[seat].place,
            record: path,
        };
        if self.is_json {
            write_json(&mut self.out, &played)?;
        } else {
            let players = record.results.len();
            writeln!(
                self.out,
                "place {} of {players}, saved as {}",
                played.place,
                played.record.display()
            )?;
        }
        Ok(self.out.flush()?)
    }
}

/// Whatever arrives on it wakes this thread.
fn socket() -> Box<Socket> {
    let this_thread = thread::current();
    Box::new(Socket::new(Arc::new(move || this_thread.unpark())))
}

fn english() -> Text {
    Text::new(Language::English)
}
