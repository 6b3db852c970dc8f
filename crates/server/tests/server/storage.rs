//! The bounds on what is stored.

use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::wire::reason::Reason;
use fangkuai_server::database::sweep::{Bounds, Fullness, sweep};
use fangkuai_server::options::USUAL_BOUNDS;

use crate::person::{Person, play_rated_match, wait_until};
use crate::site::Site;

const A_YEAR_MS: i64 = 365 * 24 * 3600 * 1000;

fn swept(site: &Site, bounds: Bounds) -> Fullness {
    let database = site.database();
    site.block_on(async move { sweep(&database, bounds).await.unwrap() })
}

#[test]
fn what_is_old_or_over_the_bound_goes_and_bests_and_ratings_stay() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo, mut idle] = ["Ann", "Bo", "Idle"].map(|name| Person::new(&node, name));
    play_rated_match(&mut ann, &mut bo);
    for drops in [1, 3, 5] {
        ann.enter_marathon(drops).unwrap();
    }
    idle.make_room(false);
    drop(node);
    let counts =
        || ["players", "ratings", "matches", "entries", "rooms"].map(|table| site.count(table));
    assert_eq!((swept(&site, USUAL_BOUNDS), counts()), (Fullness::default(), [3, 2, 1, 3, 2]));

    let most_replay_bytes = site.sql("SELECT CAST(sum(size) AS BIGINT) FROM replays") - 1;
    swept(&site, Bounds { most_replay_bytes, ..USUAL_BOUNDS });
    assert_eq!(counts(), [3, 2, 0, 3, 2]);

    for (table, column) in [("replays", "made_at"), ("players", "seen_at"), ("rooms", "written_at")]
    {
        site.sql(&format!("UPDATE {table} SET {column} = {column} - {A_YEAR_MS}"));
    }
    swept(&site, USUAL_BOUNDS);
    assert_eq!((counts(), site.count("journal")), ([2, 2, 0, 1, 0], 0));
}

#[test]
fn a_server_that_is_full_says_so() {
    let site = Site::new();
    let node = site.start_with(|options| {
        options.bounds = Bounds { keep_days: 1, most_replay_bytes: 0, most_players: 1 }
    });
    let mut ann = Person::new(&node, "Ann");
    ann.enter_marathon(1).unwrap();
    wait_until([&mut ann], |[ann]| {
        std::thread::sleep(std::time::Duration::from_millis(500));
        ann.enter_marathon(1) == Err(Refusal::Full)
    });
    let newcomer =
        Person::with_secret(&node.address, "", Secret::draw(fangkuai_host::secret), false);
    assert_eq!(newcomer.server.status(), Status::Parted(Parting::Told(Reason::ServerFull)));
}
