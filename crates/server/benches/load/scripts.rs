//! Matches to replay. Two computers play each in a simulated room, which has one of the seeds that the
//! measured server draws from.

use std::cell::RefCell;
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use fangkuai_bot::Level;
use fangkuai_room::client::{Arrival, Client, Joining, Transport};
use fangkuai_room::computer::Computer;
use fangkuai_room::link::Link;
use fangkuai_room::play::state::MatchState;
use fangkuai_room::play::table::Table;
use fangkuai_room::referee::{Account, ConnectionId, Restoring, Room, RoomSetup, SavedRoom};
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::Terms;
use fangkuai_room::wire::log::{Change, Play, read_entries, split_log};
use fangkuai_room::wire::step::Action;
use fangkuai_server::options::USUAL_QUICK_ROUNDS;

pub const SCRIPTS: u64 = 16;
/// This one places about as many pieces a second as people do in ranked play.
const LEVEL: u8 = 6;
const FRAME: Duration = Duration::from_millis(10);

pub struct Scripts(pub Vec<Script>);

/// By round.
pub struct Script(pub Vec<RoundScript>);

pub struct RoundScript {
    pub seed: u64,
    /// By seat.
    pub lines: [Vec<Line>; 2],
}

/// One report.
pub struct Line {
    pub from: u64,
    pub play: Play,
    /// Since the round began.
    pub due: Duration,
    pub is_attack: bool,
    /// It takes an attack, and so must wait until so many of the opponent's attacking reports have come.
    pub attacks_needed: usize,
}

impl Scripts {
    pub fn play() -> Self {
        Self((0..SCRIPTS).map(|seed| script_of(&play_match(seed))).collect())
    }

    pub fn beginning_with(&self, seed: u64) -> Option<&Script> {
        self.0.iter().find(|Script(rounds)| rounds[0].seed == seed)
    }

    pub fn description(&self) -> String {
        let boards = || self.0.iter().flat_map(|script| &script.0).flat_map(|round| &round.lines);
        let seconds: f64 =
            boards().filter_map(|lines| lines.last()).map(|line| line.due.as_secs_f64()).sum();
        let inputs: usize = boards().flatten().map(|line| line.play.inputs()).sum();
        let attacks = boards().flatten().filter(|line| line.is_attack).count();
        format!(
            "{SCRIPTS} matches, with {:.0} s of play on average. A player makes {:.1} inputs a second, and {:.1} attacks a minute.",
            seconds / (2 * SCRIPTS) as f64,
            inputs as f64 / seconds,
            60.0 * attacks as f64 / seconds,
        )
    }
}

/// A room with the time on its clock.
type World = Rc<RefCell<(Room, Duration)>>;

struct Wire(World, ConnectionId);

impl Transport for Wire {
    fn open(&mut self, _: &str) {}

    fn send(&mut self, message: Vec<u8>) {
        let (room, now) = &mut *self.0.borrow_mut();
        room.receive(self.1, &message, *now);
    }

    fn receive(&mut self) -> Option<Arrival> {
        let (room, now) = &mut *self.0.borrow_mut();
        Some(Arrival::Message(room.next_message(self.1, *now)?.bytes))
    }

    fn close(&mut self) {}
}

/// Gives the match's log.
fn play_match(seed: u64) -> Vec<u8> {
    let link = Link::read("http://a/#join=KXW-7PD").unwrap();
    let terms = Terms { rounds: USUAL_QUICK_ROUNDS, seats: 2, ..Terms::default() };
    let setup = RoomSetup {
        code: link.code.clone(),
        rules: Arc::new(RoomRules::usual()),
        terms,
        address: String::new(),
        has_site: false,
        seed,
    };
    let stored = Restoring {
        saved: SavedRoom::new(terms, vec![1, 2]),
        log: Vec::new(),
        epoch: 1,
        id_mask: 0,
    };
    let world = Rc::new(RefCell::new(Room::restore(setup, stored)));
    let mut players = [1, 2].map(|player| {
        let account = Account { player, name: String::new(), rating: None };
        let connection = world.borrow_mut().0.connect_as(
            Ipv4Addr::LOCALHOST.into(),
            Some(account),
            Duration::ZERO,
        );
        let joining =
            Joining::new(link.clone(), Computer::profile(Level::new(LEVEL).unwrap()), player);
        (Client::new(Box::new(Wire(world.clone(), connection)), joining), Computer::default())
    });
    let mut now = Duration::ZERO;
    while world.borrow().0.unannounced_match().is_none() {
        now += FRAME;
        world.borrow_mut().1 = now;
        world.borrow_mut().0.tick(now);
        for (client, computer) in &mut players {
            client.update(now);
            computer.get_ready(client);
            computer.play(client);
        }
    }
    world.borrow().0.log().to_vec()
}

fn script_of(log: &[u8]) -> Script {
    let (setup, entries) = split_log(log).unwrap();
    let mut state = MatchState::new(Arc::new(Table::read(setup).unwrap()));
    let mut rounds: Vec<RoundScript> = Vec::new();
    for entry in read_entries(entries).map(Option::unwrap) {
        let seat = entry.seat as usize;
        let effects = state.apply(&entry).unwrap();
        match entry.change.unwrap() {
            Change::Round(deal) => {
                rounds.push(RoundScript { seed: deal.seed, lines: Default::default() })
            }
            Change::Play(play) => {
                let lines = &mut rounds.last_mut().unwrap().lines;
                let mark = state.round().unwrap().boards()[seat].mark();
                let takes = play.known_steps().any(|step| step.action == Action::TAKE);
                let attacks_so_far = lines[1 - seat].iter().filter(|line| line.is_attack).count();
                lines[seat].push(Line {
                    from: (mark - play.length()).0,
                    due: state.table().rate().duration(mark),
                    is_attack: !effects.attacks.is_empty(),
                    attacks_needed: if takes { attacks_so_far } else { 0 },
                    play,
                });
            }
            other => panic!("two computers on a perfect wire have no need of {other:?}"),
        }
    }
    Script(rounds)
}
