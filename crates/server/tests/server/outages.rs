//! Nodes that are killed or stopped, and a database that goes away.

use fangkuai_online::wire::to_server::Period;
use fangkuai_room::client::Status;
use fangkuai_room::record::RoomRecord;

use crate::person::{Person, pair, start_match, wait_until};
use crate::site::{Site, TestNode};

/// Ann and Bo in a rated match, with a piece placed by each and in the journal.
fn match_in_play(site: &Site, node: &TestNode) -> [Person; 2] {
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| Person::new(node, name));
    pair(&mut ann, &mut bo);
    start_match(&mut ann, &mut bo);
    wait_until([&mut ann, &mut bo], |[ann, bo]| ann.has_board() && bo.has_board());
    ann.drop_piece();
    bo.drop_piece();
    wait_until([&mut ann, &mut bo], |[ann, _]| ann.pieces_of_each() == [1, 1]);
    let parts = site.count("journal");
    wait_until([&mut ann, &mut bo], |_| site.count("journal") >= parts + 2);
    [ann, bo]
}

/// `end` ends the match's node. Another takes over on PostgreSQL, and the same starts again on SQLite.
fn match_goes_on_after(end: fn(TestNode)) {
    let site = Site::new();
    let second = site.can_have_many_nodes().then(|| site.start());
    let first = site.start();
    // Guests are told of the other nodes, so each must know of the other.
    wait_until([], |_| {
        site.sql("SELECT count(*) FROM nodes WHERE renewed_at < steady_since + 1500") == 0
    });
    let listen = first.listening_at;
    let [mut ann, mut bo] = match_in_play(&site, &first);
    let id = ann.match_id();
    let (owner, other) = match second {
        Some(second) if second.metric("rooms") > 0.0 => (second, Some(first)),
        second => (first, second),
    };
    end(owner);
    let heir = other.unwrap_or_else(|| site.start_with(|options| options.listen = listen));

    let is_counting_down = |person: &mut Person| {
        person.room().welcome().epoch == 2
            && person.live().is_some_and(|live| live.countdown().is_some())
    };
    wait_until([&mut ann, &mut bo], |[ann, bo]| is_counting_down(ann) && is_counting_down(bo));
    assert_eq!((ann.match_id(), ann.pieces_of_each(), ann.has_board()), (id, vec![1, 1], false));
    wait_until([&mut ann, &mut bo], |[ann, bo]| ann.has_board() && bo.has_board());
    ann.drop_piece();
    bo.drop_piece();
    wait_until([&mut ann, &mut bo], |[ann, _]| ann.pieces_of_each() == [2, 2]);
    bo.give_up();
    wait_until([&mut ann, &mut bo], |[ann, bo]| ann.has_seen_the_end() && bo.has_seen_the_end());

    assert_eq!([site.count("matches"), site.count("ratings")], [1, 2]);
    assert_eq!(heir.metric("takeovers_total"), 1.0);
    wait_until([&mut ann], |[ann]| ann.server.status() == Status::Joined);
    let replay = ann.fetch(id).unwrap();
    let stored = RoomRecord::of_log(&replay.bytes, &replay.names, String::new()).unwrap();
    assert_eq!(stored.results, bo.live().unwrap().record(String::new()).results);
}

#[test]
fn a_match_goes_on_after_its_node_is_killed() {
    match_goes_on_after(drop);
}

#[test]
fn a_match_goes_on_after_its_node_is_stopped() {
    match_goes_on_after(TestNode::stop);
}

#[test]
fn play_goes_on_while_the_database_is_away_and_is_stored_when_it_is_back() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = match_in_play(&site, &node);
    let outage = site.begin_outage();
    ann.drop_piece();
    wait_until([&mut ann, &mut bo], |[_, bo]| bo.pieces_of_each().iter().sum::<u64>() == 3);
    bo.give_up();
    wait_until([&mut ann, &mut bo], |[ann, bo]| ann.has_seen_the_end() && bo.has_seen_the_end());
    assert!(ann.enter_marathon(2).unwrap().places.is_empty());
    assert!(node.get("/health").contains(r#""is_database_up":false"#));
    assert_eq!([site.count("matches"), site.count("entries")], [0, 0]);

    drop(outage);
    wait_until([&mut ann], |[ann]| {
        ann.room().me().unwrap().rating_change.is_some() && site.count("entries") == 1
    });
    assert_eq!([site.count("matches"), site.count("ratings")], [1, 2]);
    assert_eq!(ann.standings("marathon", Period::Today).len(), 1);
}

#[test]
fn a_node_that_finds_its_room_taken_lets_it_go() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo] = match_in_play(&site, &node);
    // This is what a node does that takes the room, and then stops.
    site.sql("UPDATE rooms SET node = 1, epoch = epoch + 1");
    wait_until([&mut ann, &mut bo], |people| {
        people.iter_mut().all(|person| person.room().welcome().epoch == 3)
    });
    assert_eq!(node.metric("rooms_lost_total"), 1.0);
}
