//! Getting into a room, and being told why not.

use std::collections::BTreeSet;

use fangkuai_room::client::{Parting, Status};
use fangkuai_room::code::Code;
use fangkuai_room::limits::MOST_WATCHERS;
use fangkuai_room::wire::lobby::Terms;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::News;
use fangkuai_room::wire::to_host::{Hello, Removal, Request};
use fangkuai_room::wire::{NEWEST_VERSION, OLDEST_VERSION};

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms, watcher};
use crate::rooms::raw_guest::RawGuest;

fn told(reason: Reason) -> Status {
    Status::Parted(Parting::Told(reason))
}

/// The goodbye that a hello gets, if any.
fn answer_to(change: impl FnOnce(&mut Hello)) -> Option<Reason> {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let mut guest = RawGuest::connect(&mut party, player("Ann"));
    change(&mut guest.hello);
    guest.greet();
    party.step();
    assert!(!guest.heard().is_empty());
    guest.goodbye()
}

#[test]
fn fault_8_full_kicked_and_closed_each_have_their_own_reason() {
    let mut party = Party::gathered(narrow::rules(), Terms { seats: 2, ..terms() }, 3, ms(0));
    party.run(ms(200));
    assert_eq!(party[2].status(), told(Reason::Full));
    let member = party.id(1);
    party[0].request(Request::Remove(Removal { member, is_ban: false }));
    party.run(ms(200));
    assert_eq!(party[1].status(), told(Reason::Kicked));
    party.network.world.borrow_mut().room.close();
    let late = party.join(player("Late"));
    assert_eq!(party[0].status(), told(Reason::Closed));
    assert_eq!(party[late].status(), told(Reason::Closed));
}

#[test]
fn fault_8_too_old_and_too_new_each_have_their_own_reason() {
    let answer_to_versions = |oldest, newest| {
        answer_to(|hello| {
            hello.oldest_version = oldest;
            hello.newest_version = newest;
        })
    };
    assert_eq!(answer_to_versions(0, OLDEST_VERSION - 1), Some(Reason::TooOld));
    assert_eq!(answer_to_versions(NEWEST_VERSION + 1, 99), Some(Reason::TooNew));
    assert_eq!(answer_to_versions(NEWEST_VERSION, 99), None);
}

#[test]
fn fault_8_a_room_that_is_unreachable_differs_from_one_that_is_lost() {
    let mut party = Party::gathered(narrow::rules(), terms(), 1, ms(0));
    party.cut(0, ms(100_000));
    let world = party.network.world.clone();
    let joining = party.joining(player("Late"));
    let late = party.join_through(joining, |plug| {
        world.borrow_mut().wires[plug.wire].down_until = ms(100_000);
        Box::new(plug)
    });
    assert_eq!(party[late].status(), Status::Parted(Parting::Unreachable));
    party.run(ms(40_000));
    assert_eq!(party[0].status(), Status::Parted(Parting::Lost));
}

#[test]
fn a_watcher_too_many_is_told_so() {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let mut watchers = Vec::new();
    for _ in 0..=MOST_WATCHERS {
        watchers.push(RawGuest::join(&mut party, watcher()));
    }
    assert_eq!(watchers[MOST_WATCHERS - 1].goodbye(), None);
    assert_eq!(watchers[MOST_WATCHERS].goodbye(), Some(Reason::FullOfWatchers));
}

#[test]
fn a_room_that_closes_in_a_match_lets_its_players_hear_the_end() {
    let mut party = Party::playing(narrow::rules(), 2, ms(100));
    party.network.world.borrow_mut().room.close();
    party.run(ms(500));
    assert_eq!(party[1].status(), told(Reason::Closed));
    assert!(party.live(1).state().is_over());
}

#[test]
fn a_room_that_closes_sends_no_log_to_a_guest_that_it_has_not_welcomed() {
    let mut party = Party::playing(narrow::rules(), 2, ms(0));
    party.restart(1, ms(100_000));
    let mut back = RawGuest::connect(&mut party, player("Player 1"));
    back.hello.earlier_tokens.push(2);
    let now = party.now();
    let room = &mut party.network.world.borrow_mut().room;
    let connection = room.connect([10, 0, 0, 99].into(), now);
    room.receive(connection, &Request::Hello(back.hello.clone()).to_bytes(), now);
    room.close();
    let first = room.next_message(connection, now).unwrap();
    assert_eq!(first.bytes, News::Goodbye(Reason::Closed.into()).to_bytes());
}

#[test]
fn fault_10_codes_have_no_vowels_or_look_alikes() {
    let codes = BTreeSet::from_iter((0..1000).map(|seed| Code::draw(seed).to_string()));
    assert_eq!(codes.len(), 1000);
    for code in codes {
        assert!(!code.contains(|letter| "AEIOUY01L2Z5S8BGQ".contains(letter)), "{code}");
    }
}

#[test]
fn fault_10_a_code_is_read_in_either_case() {
    assert_eq!(answer_to(|hello| hello.code = hello.code.to_lowercase().replace('-', " ")), None);
    assert_eq!(answer_to(|hello| hello.code = "AAA-AAA".into()), Some(Reason::WrongCode));
}

#[test]
fn fault_10_guessing_is_slowed_down_for_the_guesser_alone() {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let code = party.network.link.code.to_string();
    let mut guesser = RawGuest::connect(&mut party, player("Guesser"));
    let mut guess = |party: &mut Party, code: &str| {
        guesser.reconnect();
        guesser.hello.code = code.into();
        guesser.greet();
        party.step();
        guesser.goodbye()
    };
    for _ in 0..5 {
        assert_eq!(guess(&mut party, "AAA-AAA"), Some(Reason::WrongCode));
    }
    assert_eq!(guess(&mut party, "AAA-AAA"), Some(Reason::TooManyGuesses));
    assert_eq!(guess(&mut party, &code), Some(Reason::TooManyGuesses));
    assert_eq!(RawGuest::join(&mut party, player("Friend")).goodbye(), None);
    party.run(ms(10_000));
    assert_eq!(guess(&mut party, "AAA-AAA"), Some(Reason::WrongCode));
    assert_eq!(guess(&mut party, "AAA-AAA"), Some(Reason::TooManyGuesses));
    party.run(ms(10_000));
    assert_eq!(guess(&mut party, &code), None);
}
