//! `join --bot`: a computer in someone's room, through the same socket as any player.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use fangkuai_app::Text;
use fangkuai_app::wording::rooms::parting;
use fangkuai_bot::Level;
use fangkuai_host::Socket;
use fangkuai_library::files::{Files, room_record_name};
use fangkuai_library::settings::Language;
use fangkuai_room::client::{Client, Joining, LiveMatch, Parting, Status};
use fangkuai_room::computer::Computer;
use fangkuai_room::wire::reason::Reason;
use jiff::{Timestamp, Unit};
use serde::Serialize;

use super::{Interruption, write_json};
use crate::arguments::Join;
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

pub fn as_computer(
    files: &Files,
    level: Level,
    wanted: &Join,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let link = &wanted.link;
    let interruption = Interruption::watch()?;
    let this_thread = thread::current();
    let socket = Socket::new(&link.address, Arc::new(move || this_thread.unpark()));
    let joining = Joining {
        code: link.code.clone(),
        profile: Computer::profile(level),
        token: fangkuai_host::secret(),
        earlier_tokens: Vec::new(),
    };
    let mut client = Client::new(Box::new(socket), joining);
    let mut computer = Computer::default();
    let mut last_told = None;
    let mut matches_left = wanted.matches;
    let started = Instant::now();
    while matches_left != Some(0) && !interruption.has_come() {
        client.update(started.elapsed());
        if let Some(live) = client.live().filter(|live| live.state().is_over())
            && let Some(seat) = live.seat()
            && last_told.replace(live.table().id) != Some(live.table().id)
        {
            tell(files, live, seat, wanted.json, out)?;
            matches_left = matches_left.map(|left| left - 1);
            continue;
        }
        match client.status() {
            // With no count to reach, playing until the room closes is all that was asked.
            Status::Parted(Parting::Told(Reason::Closed)) if matches_left.is_none() => {
                return Ok(());
            }
            Status::Parted(why) => {
                return Err(Failure::said(parting(&why, link, &Text::new(Language::English))));
            }
            Status::Connecting | Status::Joined | Status::Reconnecting => {}
        }
        computer.get_ready(&mut client);
        computer.play(&mut client);
        thread::park_timeout(if client.lobby().is_in_match { NAP_IN_PLAY } else { NAP_IN_LOBBY });
    }
    client.leave();
    Ok(())
}

/// Saves a match among those of bots, and prints how it went.
fn tell(
    files: &Files,
    live: &LiveMatch,
    seat: usize,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let now = Timestamp::now();
    let record = live.record(now.round(Unit::Second).unwrap_or(now).to_string());
    let (path, _) =
        files.add(&files.arena_folder().join(room_record_name(&record)), record.to_text())?;
    let played = Played {
        id: format!("{:016x}", record.table.id),
        place: record.results[seat].place,
        record: path,
    };
    if json {
        write_json(out, &played)?;
    } else {
        writeln!(
            out,
            "place {} of {}, saved as {}",
            played.place,
            record.results.len(),
            played.record.display()
        )?;
    }
    Ok(out.flush()?)
}
