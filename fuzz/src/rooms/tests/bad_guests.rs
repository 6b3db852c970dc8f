//! Bad input closes its own connection, with its own reason, and no other.

use fangkuai_engine::{Button, Input};
use fangkuai_room::client::{Status, Transport};
use fangkuai_room::limits::{LARGEST_MESSAGE, LARGEST_MESSAGE_WITH_RULES};
use fangkuai_room::play::board::Fate;
use fangkuai_room::wire::lobby::{Empty, RulesText, Saying, Terms};
use fangkuai_room::wire::log::Play;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::step::Action;
use fangkuai_room::wire::to_host::{Profile, Removal, Report, Request, RoundId, Seating};

use crate::rooms::narrow;
use crate::rooms::party::{Party, ms, player, terms, watcher};
use crate::rooms::raw_guest::RawGuest;

const ROUND: RoundId = RoundId { match_number: 1, round: 1 };

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Owner,
    Player,
    Watcher,
    /// Someone who has not said hello.
    Stranger,
}

/// Sends messages into a match that is 2½ seconds old, and gives the goodbye that they get.
fn answer_to_bytes(role: Role, messages: Vec<Vec<u8>>) -> Option<Reason> {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let owner = (role == Role::Owner).then(|| RawGuest::join(&mut party, player("Bad")));
    party.join(player("Ann"));
    party.join(player("Bo"));
    let mut bad = owner.unwrap_or_else(|| match role {
        Role::Watcher => RawGuest::join(&mut party, watcher()),
        Role::Stranger => RawGuest::connect(&mut party, player("Bad")),
        _ => RawGuest::join(&mut party, player("Bad")),
    });
    if role != Role::Stranger {
        bad.send(Request::Ready(true));
    }
    party.start();
    party.run(ms(2500));
    assert_eq!(bad.goodbye(), None);
    for message in messages {
        bad.plug.send(message);
    }
    party.tap(0, Button::HardDrop);
    party.run(ms(300));

    let seat = party.live(0).seat().unwrap();
    assert_eq!(party.live(1).state().figures(seat).pieces, 1);
    assert!(party[0].status() == Status::Joined && party.live(1).own_board().is_some());
    let has_left = party.round().boards().iter().any(|board| board.fate() == Fate::Left);
    assert_eq!(has_left, matches!(role, Role::Owner | Role::Player) && bad.goodbye().is_some());
    bad.goodbye()
}

#[track_caller]
fn assert_refused(role: Role, request: Request, reason: Reason) {
    assert_eq!(answer_to_bytes(role, vec![request.to_bytes()]), Some(reason));
}

fn report(round: RoundId, from: u64, steps: Vec<u32>, rest: u32) -> Request {
    Request::Report(Report { round, from, play: Play { steps, rest, checksum: None } })
}

fn taps(count: usize) -> Vec<u32> {
    let mut play = Play::default();
    for _ in 0..count {
        play.push(Action::of_input(Input::Tap(Button::Left)).unwrap());
    }
    play.steps
}

fn say(words: String) -> Request {
    Request::Say(Saying { words, phrase: None })
}

#[test]
fn what_is_just_within_the_limits_is_accepted() {
    let requests = [
        report(ROUND, 0, taps(600), 2000),
        say("字".repeat(200)),
        Request::Profile(player(&"名".repeat(24))),
    ];
    let mut messages = Vec::from(requests.map(Request::to_bytes));
    messages.extend(vec![Request::Pong(u64::MAX).to_bytes(); 900]);
    assert_eq!(answer_to_bytes(Role::Player, messages), None);
}

#[test]
fn malformed() {
    let cut_short = say("Hello".into()).to_bytes()[..5].to_vec();
    let unknown_kind = vec![0xf8, 0x07, 0x01];
    let not_utf_8 = vec![0x3a, 0x03, 0x0a, 0x01, 0xff];
    for bytes in [Vec::new(), vec![0xff; 20], cut_short, unknown_kind, not_utf_8] {
        for role in [Role::Player, Role::Stranger] {
            assert_eq!(answer_to_bytes(role, vec![bytes.clone()]), Some(Reason::Malformed));
        }
    }
    assert_refused(Role::Player, report(ROUND, 0, vec![33], 1), Reason::Malformed);
}

#[test]
fn too_large() {
    let rules = |size| Request::Rules(RulesText { name: "x".into(), toml: "#".repeat(size) });
    assert_refused(Role::Player, rules(LARGEST_MESSAGE), Reason::TooLarge);
    assert_refused(Role::Owner, rules(LARGEST_MESSAGE_WITH_RULES), Reason::TooLarge);
    assert_refused(Role::Owner, report(ROUND, 0, taps(LARGEST_MESSAGE), 0), Reason::TooLarge);
    assert_refused(Role::Player, say("a".repeat(201)), Reason::TooLarge);
    assert_refused(Role::Watcher, Request::Profile(player(&"a".repeat(25))), Reason::TooLarge);
}

#[test]
fn too_frequent() {
    let pongs = vec![Request::Pong(0).to_bytes(); 1001];
    assert_eq!(answer_to_bytes(Role::Watcher, pongs), Some(Reason::TooFrequent));
    assert_refused(Role::Player, report(ROUND, 0, taps(601), 2000), Reason::TooFrequent);
}

#[test]
fn out_of_order() {
    let later_round = RoundId { round: 2, ..ROUND };
    let later_match = RoundId { match_number: 2, ..ROUND };
    assert_refused(Role::Stranger, Request::Ready(true), Reason::OutOfOrder);
    for request in [
        Request::Hello(Default::default()),
        report(ROUND, 1, Vec::new(), 100),
        report(later_round, 0, Vec::new(), 100),
        report(later_match, 0, Vec::new(), 100),
        Request::Resume(later_round),
        Request::GiveUp(2),
    ] {
        assert_refused(Role::Player, request, Reason::OutOfOrder);
    }
    let twice = vec![report(ROUND, 0, Vec::new(), 100).to_bytes(); 2];
    assert_eq!(answer_to_bytes(Role::Player, twice), Some(Reason::OutOfOrder));
}

#[test]
fn against_the_rules_for_a_player_or_a_watcher() {
    for request in [
        Request::Start(Empty {}),
        Request::Stop(1),
        Request::Terms(terms()),
        Request::Rules(narrow::rules().text),
        Request::AddComputer(1),
        Request::Remove(Removal { member: 1, is_ban: true }),
        Request::Seating(Seating { member: 1, team: 1, handicap: 10, level: 0 }),
        Request::Profile(Profile { level: 11, ..player("Bad") }),
        report(ROUND, 0, Vec::new(), 2001),
        report(ROUND, 0, vec![u32::MAX - 63; 100], u32::MAX),
    ] {
        assert_refused(Role::Player, request, Reason::AgainstRules);
    }
    assert_refused(Role::Watcher, report(ROUND, 0, Vec::new(), 100), Reason::AgainstRules);
}

#[test]
fn against_the_rules_for_an_owner() {
    let mut names_a_file = narrow::rules().text;
    names_a_file.toml = "format = 1\n[rules]\nextends = '../settings'".into();
    for request in [
        Request::Rules(names_a_file),
        Request::Terms(Terms { rounds: 0, ..terms() }),
        Request::Terms(Terms { seats: 101, ..terms() }),
        Request::AddComputer(0),
        Request::Seating(Seating { member: 2, team: 5, handicap: 0, level: 0 }),
        Request::Seating(Seating { member: 2, team: 1, handicap: 11, level: 0 }),
    ] {
        assert_refused(Role::Owner, request, Reason::AgainstRules);
    }
}

#[test]
fn a_connection_that_never_says_hello_is_closed() {
    let mut party = Party::new(narrow::rules(), terms(), 1);
    let mut silent = RawGuest::connect(&mut party, player("Silent"));
    party.run(ms(9900));
    assert!(silent.heard().is_empty());
    party.run(ms(200));
    assert_eq!(silent.goodbye(), Some(Reason::Silent));
}

#[test]
fn a_reader_that_never_reads_holds_nobody_up_and_has_nothing_queued() {
    let mut party = Party::playing(narrow::rules(), 2, ms(0));
    let hello = Request::Hello(RawGuest::connect(&mut party, watcher()).hello).to_bytes();
    // A connection with no wire is never asked for its messages.
    let now = party.now();
    let deaf = party.network.world.borrow_mut().room.connect([10, 9, 9, 9].into(), now);
    party.network.world.borrow_mut().room.receive(deaf, &hello, now);
    for _ in 0..200 {
        party.tap(0, Button::HardDrop);
        party[1].say(Saying { words: "Again".into(), phrase: None });
        party.run(ms(500));
    }
    assert_eq!(party.live(1).state().figures(0).pieces, 200);

    // It is owed a welcome, a ping, the rules, the lobby, the log in one part and the last of the chat.
    let now = party.now();
    let room = &mut party.network.world.borrow_mut().room;
    assert_eq!(std::iter::from_fn(|| room.next_message(deaf, now)).count(), 5 + 50);
}
