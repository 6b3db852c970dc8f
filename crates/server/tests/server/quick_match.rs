//! Rated matches.

use fangkuai_online::wire::from_server::Answer;
use fangkuai_online::wire::to_server::Question;
use fangkuai_room::client::Parting;
use fangkuai_room::record::RoomRecord;
use fangkuai_room::wire::lobby::{Empty, Phrase, Saying};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_host::{Request, Seating};

use crate::person::{Person, answer, pair, play_rated_match, start_match, wait_until};
use crate::site::Site;

#[test]
fn a_match_moves_both_ratings_and_can_be_watched_afterwards() {
    let site = Site::new();
    let node = site.start();
    let other_node = site.can_have_many_nodes().then(|| site.start());
    let mut ann = Person::new(&node, "Ann");
    let mut bo = Person::new(other_node.as_ref().unwrap_or(&node), "Bo");
    let id = play_rated_match(&mut ann, &mut bo);

    // By Glickman's formulas, two newcomers at 1500 ± 350 each move by 162, to ± 290.
    wait_until([&mut ann], |[ann]| ann.room().me().unwrap().rating_change == Some(162));
    let ladder = answer!(bo, Question::Ladder(Empty {}), Answer::Ladder).unwrap();
    let rungs = ladder
        .rungs
        .iter()
        .map(|rung| (rung.place, &*rung.player.name, rung.player.rating, rung.player.deviation));
    assert_eq!(Vec::from_iter(rungs), [(1, "Ann", 1662, 290), (2, "Bo", 1338, 290)]);
    let page = ann.page_of(bo.me().id).unwrap();
    let past = &page.matches[0];
    assert_eq!((page.place, &page.ratings[..]), (Some(2), &[1338][..]));
    assert_eq!((past.id, past.place, past.rating_change), (id, Some(2), Some(-162)));
    assert_eq!(past.opponent.as_ref().unwrap().name, "Ann");

    let replay = bo.fetch(id).unwrap();
    let record = RoomRecord::of_log(&replay.bytes, &replay.names, String::new()).unwrap();
    assert_eq!(record.results, ann.live().unwrap().record(String::new()).results);
    assert_eq!(record.table.players[record.winner().unwrap()].name, "Ann");
}

#[test]
fn a_match_that_one_player_declines_is_not_rated() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let mut bo = Person::new(&node, "Bo");
    pair(&mut ann, &mut bo);
    ann.room().request(Request::Ready(true));
    wait_until([&mut ann, &mut bo], |[ann, _]| ann.room().me().unwrap().is_ready);
    bo.room().leave();
    wait_until([&mut ann], |[ann]| ann.parting() == Some(Parting::Told(Reason::NotAccepted)));
    wait_until([], |_| site.count("rooms") + site.count("tickets") == 0);
    assert_eq!([site.count("matches"), site.count("ratings")], [0, 0]);
}

#[test]
fn a_player_has_one_ticket_and_never_meets_themselves() {
    let site = Site::new();
    let node = site.start();
    let other_node = site.can_have_many_nodes().then(|| site.start());
    let mut ann = Person::new(&node, "Ann");
    let mut phone = ann.on_another_device(other_node.as_ref().unwrap_or(&node));
    let is_waiting =
        |person: &Person| person.server.search().is_some_and(|search| search.waiting.is_some());
    ann.server.start_search();
    wait_until([&mut ann], |[ann]| is_waiting(ann));
    phone.server.start_search();
    wait_until([&mut ann, &mut phone], |[ann, phone]| {
        ann.server.search().is_none() && is_waiting(phone)
    });
    assert_eq!((ann.server.take_match(), site.count("tickets"), site.count("rooms")), (None, 1, 0));

    drop(phone);
    wait_until([], |_| site.count("tickets") == 0);
}

#[test]
fn strangers_can_only_watch_and_the_players_can_change_nothing() {
    let site = Site::new();
    let node = site.start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|name| Person::new(&node, name));
    let link = pair(&mut ann, &mut bo);
    assert_eq!(cy.join(&link), None);
    assert!(cy.room().me().unwrap().is_watcher && !ann.room().is_owner());
    start_match(&mut ann, &mut bo);
    wait_until([&mut cy], |[cy]| {
        let rooms = answer!(cy, Question::Rooms(Empty {}), Answer::Rooms).unwrap().rooms;
        rooms.iter().any(|room| room.is_rated && room.named.len() == 2) && cy.live().is_some()
    });

    ann.room().say(Saying { words: "rude".into(), phrase: None });
    ann.room().say(Saying { words: String::new(), phrase: Some(Phrase::GoodLuck.into()) });
    wait_until([&mut ann, &mut bo], |[_, bo]| !bo.room().chat().is_empty());
    assert_eq!(bo.room().chat()[0].saying.phrase(), Phrase::GoodLuck);

    let mut phone = ann.on_another_device(&node);
    assert_eq!(phone.join(&link), None);
    wait_until([&mut ann, &mut phone], |[ann, phone]| ann.parting().is_some() && phone.has_board());
    assert_eq!(ann.parting(), Some(Parting::Told(Reason::Replaced)));

    let member = bo.room().me().unwrap().id;
    bo.room().request(Request::Seating(Seating { member, team: 1, handicap: 3, level: 0 }));
    wait_until([&mut bo], |[bo]| bo.parting() == Some(Parting::Told(Reason::AgainstRules)));
}
