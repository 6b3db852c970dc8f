//! Who a player is.

use fangkuai_online::secret::Secret;
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::to_server::{Period, Question};
use fangkuai_room::client::{Parting, Status};
use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::reason::Reason;

use crate::person::{Person, answer, pair, play_rated_match, start_match, wait_until};
use crate::site::Site;

fn rename(person: &mut Person, name: &str) -> Result<String, Refusal> {
    answer!(person, Question::Rename(name.into()), Answer::OwnCard).map(|card| card.name)
}

#[test]
fn a_secret_is_the_same_player_on_any_device_and_a_slip_in_it_is_nobody() {
    let site = Site::new();
    let node = site.start();
    let ann = Person::new(&node, "Ann");
    assert_eq!(ann.on_another_device(&node).me(), ann.me());

    let slip = Person::with_secret(&node.address, "Ann", Secret::draw(fangkuai_host::secret), true);
    assert_eq!(slip.server.status(), Status::Parted(Parting::Told(Reason::Deleted)));
    assert_eq!(site.count("players"), 1);
}

#[test]
fn nobody_can_have_another_players_name() {
    let site = Site::new();
    let node = site.start();
    let _ann = Person::new(&node, "Ann");
    let mut other = Person::new(&node, "ann");
    assert!(other.me().name.starts_with("ann ") && other.me().name.len() == "ann 1234".len());
    for look_alike in ["ANN", "A n n", "Ａｎｎ", "An\u{200b}n", "An\u{200d}n"] {
        assert_eq!(rename(&mut other, look_alike), Err(Refusal::NameTaken), "{look_alike}");
    }
    assert_eq!(rename(&mut other, "Bo"), Ok("Bo".into()));
}

#[test]
fn a_name_stays_text() {
    let site = Site::new();
    let node = site.start();
    let mut person = Person::new(&node, "\u{1b}[2J\u{202e}a\0b");
    assert_eq!(person.me().name, "[2Jab");
    for name in ["'; DROP TABLE players;--", "<script>$1</script>", "方块\\"] {
        assert_eq!(rename(&mut person, name), Ok(name.into()));
        person.enter_marathon(1).unwrap();
        assert_eq!(person.standings("marathon", Period::AllTime)[0].1, name);
    }
}

#[test]
fn deleting_an_identity_leaves_nothing_of_it_and_keeps_the_opponents_rating() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let mut bo = Person::new(&node, "Bo");
    let played = play_rated_match(&mut bo, &mut ann);
    ann.enter_marathon(2).unwrap();
    let mut phone = ann.on_another_device(&node);

    assert_eq!(ann.ask(Question::Delete(Empty {})), Ok(Answer::Deleted(Empty {})));
    let deleted = Parting::Told(Reason::Deleted);
    wait_until([&mut ann, &mut phone], |[ann, phone]| {
        ann.parting() == Some(deleted.clone())
            && phone.server.status() == Status::Parted(deleted.clone())
    });
    let left = ["players", "ratings", "replays", "matches", "seats", "entries", "bests"]
        .map(|table| site.count(table));
    assert_eq!(left, [1, 1, 0, 0, 0, 0, 0]);
    assert_eq!(bo.fetch(played), Err(Refusal::NotFound));
    assert_eq!(bo.own_page().ratings, [1662]);
}

#[test]
fn deleting_an_identity_in_a_rated_match_is_a_win_for_the_opponent() {
    let site = Site::new();
    let node = site.start();
    let mut ann = Person::new(&node, "Ann");
    let mut bo = Person::new(&node, "Bo");
    pair(&mut ann, &mut bo);
    start_match(&mut ann, &mut bo);
    ann.ask(Question::Delete(Empty {})).unwrap();
    wait_until([&mut bo], |[bo]| bo.has_seen_the_end());
    assert_eq!(bo.own_page().ratings, [1662]);
    assert_eq!(site.count("replays"), 0);
}

#[test]
fn a_player_with_no_name_gets_one_that_is_theirs_alone_until_they_bring_another() {
    let site = Site::new();
    let node = site.start();
    let guest = Person::new(&node, "");
    let given = guest.me().name;
    assert!(given.starts_with("Guest ") && given.len() == "Guest 1234".len(), "{given}");
    let mut other = Person::new(&node, "Bo");
    for name in [&given, ""] {
        assert_eq!(rename(&mut other, name), Err(Refusal::NameTaken));
    }
    assert_eq!(site.command(&["unban", &given]).0, 0);

    let named = Person::with_secret(&node.address, "Ann", guest.server.secret().clone(), true);
    assert_eq!((named.me().id, named.me().name), (guest.me().id, "Ann".into()));
}
