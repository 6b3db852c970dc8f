//! The bounds on what is stored.

use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::Period;
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::wire::reason::Reason;
use fangkuai_server::database::sweep::{Bounds, Fullness, sweep};
use fangkuai_server::options::USUAL_BOUNDS;

use crate::person::{Person, play_rated_match, start_match, wait_until};
use crate::site::Site;

const A_YEAR_MS: i64 = 365 * 24 * 3600 * 1000;

fn swept(site: &Site, bounds: Bounds) -> Fullness {
    let database = site.database();
    site.block_on(async move { sweep(&database, bounds).await.unwrap() })
}

fn let_a_year_pass(site: &Site) {
    for (table, column) in [
        ("matches", "made_at"),
        ("entries", "made_at"),
        ("players", "seen_at"),
        ("rooms", "written_at"),
    ] {
        site.sql(&format!("UPDATE {table} SET {column} = {column} - {A_YEAR_MS}"));
    }
    site.sql(&format!("UPDATE bests SET began_at = began_at - {A_YEAR_MS} WHERE period > 0"));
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
    assert_eq!(counts(), [3, 2, 1, 2, 2]);

    let_a_year_pass(&site);
    swept(&site, USUAL_BOUNDS);
    assert_eq!(counts(), [2, 2, 0, 1, 0]);
    assert_eq!([site.count("journal"), site.count("bests")], [0, 1]);
}

#[test]
fn an_unrated_match_gives_way_before_an_older_rated_one() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let mut bo = Person::new(&node, "Bo");
    let rated = play_rated_match(&mut ann, &mut bo);
    let link = ann.make_room(true);
    assert_eq!([ann.join(&link), bo.join(&link)], [None, None]);
    start_match(&mut ann, &mut bo);
    bo.give_up();
    wait_until([&mut ann, &mut bo], |[ann, _]| ann.has_seen_the_end());

    let most_replay_bytes = site.sql("SELECT CAST(sum(size) AS BIGINT) FROM replays") - 1;
    swept(&site, Bounds { most_replay_bytes, ..USUAL_BOUNDS });
    assert_eq!(site.count("matches"), 1);
    assert!(ann.fetch(rated).is_ok());
}

#[test]
fn an_old_best_outlasts_a_ban() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    ann.enter_marathon(1).unwrap();
    ann.enter_marathon(3).unwrap();
    let best = ann.standings("marathon", Period::AllTime);
    let_a_year_pass(&site);
    assert_eq!(site.command(&["ban", "Ann"]).0, 0);
    swept(&site, USUAL_BOUNDS);
    assert_eq!(site.command(&["unban", "Ann"]).0, 0);
    assert_eq!(Person::new(&node, "Bo").standings("marathon", Period::AllTime), best);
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
