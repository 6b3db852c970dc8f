//! Opening a room on this node. A new room, a takeover, a handover and a restart all come this way.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_host::shared::SharedRoom;
use fangkuai_host::{computers, secret};
use fangkuai_room::code::Code;
use fangkuai_room::limits::LONGEST_LAG;
use fangkuai_room::link::Link;
use fangkuai_room::referee::{Restoring, Room, RoomSetup, TICK};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::reason::Reason;
use tokio::time::sleep;
use tracing::{info, warn};

use crate::database::connection::in_time;
use crate::database::journal::Tenure;
use crate::database::rooms::{self, Claim, ClaimedRoom, IfLapsed};
use crate::node::Node;
use crate::open_rooms::OpenRoom;
use crate::open_rooms::stored::Stored;
use crate::socket::TurnedAway;

/// Most of a server's rooms are such duels, and they need few ticks.
const TICK_OF_A_QUIET_DUEL: Duration = Duration::from_millis(300);

/// Absent if no room has the code.
pub async fn find_or_open(
    node: &Arc<Node>,
    code: &Code,
    if_lapsed: IfLapsed,
) -> Result<Option<Arc<OpenRoom>>, TurnedAway> {
    if let Some(open) = node.rooms.get(code) {
        return Ok(Some(open));
    }
    let claiming = async {
        let turn = node.rooms.opening_lock(code).lock().await;
        // Another guest may have opened it meanwhile, and this one is then to try again.
        if node.rooms.get(code).is_some() || node.is_stopping() {
            return Ok((Claim::Undecided, turn));
        }
        Ok((rooms::claim(&node.database, code, node.id, if_lapsed).await?, turn))
    };
    let (claim, _turn) = in_time(claiming).await?;
    match claim {
        Claim::Claimed(claimed) => Ok(Some(open(node, code, *claimed))),
        Claim::OwnedBy(address) => Err(TurnedAway::Elsewhere(Some(address))),
        Claim::Undecided => node.rooms.get(code).map(Some).ok_or(TurnedAway::Elsewhere(None)),
        Claim::NoSuchRoom => Ok(None),
    }
}

fn open(node: &Arc<Node>, code: &Code, claimed: ClaimedRoom) -> Arc<OpenRoom> {
    let ClaimedRoom { id, epoch, rules, saved, log } = claimed;
    // Rules that a node of a later release has accepted may be too new for this one.
    let own_rules = (rules != node.league.text).then(|| RoomRules::read(rules).ok()).flatten();
    let setup = RoomSetup {
        code: code.clone(),
        rules: own_rules.map_or_else(|| node.league.clone(), Arc::new),
        terms: saved.terms,
        address: node.address.to_string(),
        has_site: node.options.site.is_some(),
        seed: (node.options.room_seed)(),
    };
    let log_length = log.len();
    let is_in_match = saved.is_in_match;
    let (room, now) = Room::restore(
        setup,
        Restoring { saved: saved.clone(), log, epoch: epoch as u32, id_mask: secret() },
    );
    let stored = Stored::new(&room, saved, log_length);
    let open =
        OpenRoom::new(Tenure { room: id, epoch }, code.clone(), SharedRoom::new(room, now), stored);
    let open = Arc::new(open);

    info!(room = open.id_in_logs(), epoch, is_in_match, "a room is opened");
    node.metrics.takeovers.inc_by((epoch > 1).into());
    node.rooms.add(open.clone());
    tokio::spawn(keep_time(node.clone(), open.clone()));
    open
}

async fn keep_time(node: Arc<Node>, open: Arc<OpenRoom>) {
    let mut wait = TICK;
    loop {
        let fell_asleep = Instant::now();
        sleep(wait).await;
        let has_enough_computers = node.places_for_computers.available_permits() == 0;
        let new_computers = open.room.with(|room, now| {
            stop_after_a_freeze(&open, room, fell_asleep.elapsed());
            room.set_has_enough_computers(has_enough_computers);
            room.tick(now);
            wait = if room.is_a_quiet_duel(now) { TICK_OF_A_QUIET_DUEL } else { TICK };
            (!room.is_handed_over() && !room.is_closed()).then(|| room.take_new_computers())
        });
        let Some(new_computers) = new_computers else { return };
        for member in new_computers {
            let link = Link { address: node.address.clone(), code: open.code.clone() };
            match node.places_for_computers.clone().try_acquire_owned() {
                Ok(place) => computers::start(&open.room, member, link, place),
                Err(_) => open.room.with(|room, _| room.expel(member, Reason::Full)),
            }
        }
    }
}

/// A room would otherwise play every board through the freeze with no keys. Once it has been stored
/// and let go, its guests have it opened again, here or elsewhere, with a countdown.
fn stop_after_a_freeze(open: &OpenRoom, room: &mut Room, stall: Duration) {
    if stall > LONGEST_LAG {
        warn!(
            room = open.id_in_logs(),
            stall_ms = stall.as_millis() as u64,
            "a room has stood still"
        );
        room.hand_over();
    }
}
