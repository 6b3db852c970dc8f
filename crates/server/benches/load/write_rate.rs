//! How fast a database takes the journal and results, from one node that does nothing else.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_host::secret;
use fangkuai_online::secret::Secret;
use fangkuai_room::record::PlayerResult;
use fangkuai_room::referee::{FinishedMatch, FinishedSeat, SavedRoom};
use fangkuai_room::rules::RoomRules;
use fangkuai_server::database::connection::{Database, Location};
use fangkuai_server::database::journal::{self, Changes, Fate, LogPart, Tenure};
use fangkuai_server::database::migrations::bring_up_to_date;
use fangkuai_server::database::players;
use fangkuai_server::database::rooms::{self, Claim, IfLapsed, NewRoom};

const NODE: i64 = 1;
const ROOMS: usize = 1000;
const LENGTH: Duration = Duration::from_secs(20);
/// About what a duel adds to its log between two writes, and has in it at its end.
const PART: usize = 70;
const WHOLE_LOG: usize = 60_000;
const RESULTS_A_WRITE: usize = 50;

pub fn measure(url: &str) {
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let location = Location::read(url).unwrap();
        bring_up_to_date(&location).await.unwrap();
        let database = location.pools();
        let mut rooms = Vec::new();
        let started = Instant::now();
        for _ in 0..ROOMS {
            rooms.push(open_room(&database).await);
        }
        println!(
            "Rooms opened, each with two new players: {:.0} a second",
            ROOMS as f64 / started.elapsed().as_secs_f64()
        );

        let part = |write: usize, room: usize| Changes {
            log: Some(LogPart { position: (write + 1) * PART, bytes: noise(PART) }),
            ..no_changes(rooms[room].0)
        };
        let rate = rate_of(&database, ROOMS, part).await;
        println!("Parts of logs, {ROOMS} rooms a write, with the fence: {rate:.0} a second");

        let result = |write: usize, place: usize| {
            let (tenure, players) = rooms[(write * RESULTS_A_WRITE + place) % ROOMS];
            Changes { results: vec![Arc::new(finished(players))], ..no_changes(tenure) }
        };
        let rate = rate_of(&database, RESULTS_A_WRITE, result).await;
        println!("Rated results, {RESULTS_A_WRITE} a write: {rate:.0} a second");
    });
}

/// `changes` is given the number of the write, and a place in it.
async fn rate_of(
    database: &Database,
    a_write: usize,
    changes: impl Fn(usize, usize) -> Changes,
) -> f64 {
    let mut spent = Duration::ZERO;
    let mut writes = 0;
    while spent < LENGTH {
        let batch = Vec::from_iter((0..a_write).map(|place| changes(writes, place)));
        let started = Instant::now();
        journal::write(database, NODE, &Vec::from_iter(&batch)).await.unwrap();
        spent += started.elapsed();
        writes += 1;
    }
    (writes * a_write) as f64 / spent.as_secs_f64()
}

async fn open_room(database: &Database) -> (Tenure, [u64; 2]) {
    let mut pair = [0; 2];
    for player in &mut pair {
        *player = players::add(database, &Secret::draw(secret), "", 0).await.unwrap().card.id;
    }
    let room = NewRoom { rules: RoomRules::usual().text, saved: SavedRoom::default(), node: NODE };
    let code = rooms::add(&mut database.writing.acquire().await.unwrap(), &room).await.unwrap();
    let Claim::Claimed(claimed) =
        rooms::claim(database, &code, NODE, IfLapsed::Wait).await.unwrap()
    else {
        unreachable!()
    };
    (Tenure { room: claimed.id, epoch: claimed.epoch }, pair)
}

fn no_changes(tenure: Tenure) -> Changes {
    Changes { tenure, saved: None, rules: None, log: None, results: Vec::new(), fate: Fate::GoesOn }
}

fn finished(players: [u64; 2]) -> FinishedMatch {
    let seat = |player| FinishedSeat {
        player: Some(player),
        level: 0,
        result: PlayerResult { has_won: player == players[0], ..PlayerResult::default() },
    };
    let seats = players.map(seat).into();
    FinishedMatch {
        id: secret(),
        is_rated: true,
        is_public: true,
        rules: "league".into(),
        seats,
        log: noise(WHOLE_LOG),
    }
}

/// PostgreSQL would squeeze zeros to nothing.
fn noise(length: usize) -> Vec<u8> {
    std::iter::repeat_with(|| secret().to_le_bytes()).flatten().take(length).collect()
}
