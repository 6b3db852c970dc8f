//! `join`: going into a room or to a server, as the player or as a computer.

mod computer;

use std::io::Write;

use clap::CommandFactory;
use clap::error::ErrorKind;
use fangkuai_app::{Launch, ServerVisit, VisitPurpose};
use fangkuai_library::catalogue;
use fangkuai_library::files::Files;
use fangkuai_room::rules::RoomRules;

use self::computer::ComputerGuest;
use super::play;
use crate::arguments::{Arguments, Join, JoinTarget, PlayOptions};
use crate::failure::Failure;

/// `options` are those that came before the command.
pub fn run(
    files: Files,
    wanted: &Join,
    options: PlayOptions,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let launch = launch_for(&files, wanted)?;
    let Some(level) = wanted.bot else {
        return play::run(files, launch, wanted.options.or(options));
    };
    let mut guest = ComputerGuest::new(&files, level, wanted, out)?;
    match (launch.join, launch.server) {
        (Some((link, _)), _) => guest.play_in(link),
        (_, Some(ServerVisit { address, purpose: VisitPurpose::QuickMatch })) => {
            guest.play_quick_matches(address)
        }
        (
            _,
            Some(ServerVisit { address, purpose: VisitPurpose::NewRoom { rules, is_private } }),
        ) => guest.play_in_new_room(address, *rules, is_private),
        _ => misused(
            "a computer needs a room's link, http://HOST:PORT/#join=CODE, or a server with --new or --quick",
        ),
    }
}

fn launch_for(files: &Files, wanted: &Join) -> Result<Launch, Failure> {
    let visit = match (&wanted.target, &wanted.new) {
        (JoinTarget::Server(address), Some(rules)) => {
            let game = catalogue::find_as_chosen(files, rules, false, &wanted.choices)?;
            let purpose = VisitPurpose::NewRoom {
                rules: Box::new(RoomRules::of(&game.rule_set)?),
                is_private: wanted.private,
            };
            ServerVisit { address: address.clone(), purpose }
        }
        (JoinTarget::Server(_), None) if wanted.watch => {
            misused("--watch needs a room's link, http://HOST:PORT/#join=CODE")
        }
        (JoinTarget::Server(address), None) => {
            let purpose =
                if wanted.quick { VisitPurpose::QuickMatch } else { VisitPurpose::LookRound };
            ServerVisit { address: address.clone(), purpose }
        }
        _ if wanted.quick || wanted.new.is_some() => {
            misused("--new and --quick take a server's address, with nothing after a #")
        }
        (JoinTarget::Room(link), _) => {
            return Ok(Launch { join: Some((link.clone(), wanted.watch)), ..Launch::default() });
        }
        (JoinTarget::OnServer(link), _) => link.clone().into(),
    };
    Ok(Launch { server: Some(visit), ..Launch::default() })
}

/// Ends the program as any other fault in its arguments does.
fn misused(cause: &str) -> ! {
    Arguments::command().error(ErrorKind::ArgumentConflict, cause).exit()
}
