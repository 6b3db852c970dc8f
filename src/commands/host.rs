//! `host`: one room, with no window.

use std::io::Write;
use std::net::SocketAddr;
use std::thread;
use std::time::Duration;

use fangkuai_library::catalogue;
use fangkuai_library::files::Files;
use fangkuai_library::settings::Settings;
use fangkuai_room::rules::RoomRules;
use serde_json::json;

use super::{Interruption, write_json};
use crate::arguments::HostRoom;
use crate::failure::{Failure, warn};
use crate::network::start_hosting;

/// Runs until it is told to end, and then says goodbye to its guests.
pub fn run(files: &Files, wanted: &HostRoom, out: &mut impl Write) -> Result<(), Failure> {
    let game = catalogue::find_as_chosen(files, &wanted.rules, false, &wanted.choices)?;
    let rules = RoomRules::of(&game.rule_set)?;
    let listen = wanted.listen.or_else(|| address_in_settings(files));
    let interruption = Interruption::watch()?;
    let hosting = start_hosting(rules, listen).map_err(Failure::said)?;
    if wanted.json {
        write_json(out, &json!({ "url": hosting.link().to_string() }))?;
    } else {
        writeln!(out, "{}", hosting.link())?;
        warn("the room is open; the first person to join it is its owner, and Ctrl+C closes it");
    }
    out.flush()?;
    if fangkuai_host::find_site().is_none() {
        warn(
            "this copy has no browser version to serve, so guests need the game; `cargo xtask web` builds one",
        );
    }
    while !interruption.has_come() {
        thread::sleep(Duration::from_millis(100));
    }
    Ok(())
}

/// A fault in the file is told, since the room may then listen more widely than was meant.
fn address_in_settings(files: &Files) -> Option<SocketAddr> {
    let mut problems = Vec::new();
    let settings = Settings::load(files, &mut problems);
    for problem in problems {
        warn(problem);
    }
    settings.rooms.listen
}
