//! The bytes of version 1, which every later release must still read and write. Add to these, and
//! never change one.

use std::fmt::Debug;

use fangkuai_engine::{Button, Input};
use prost::Message;

use super::lobby::{Device, Empty, Handling, Member, Phrase, RulesText, Saying, Targeting, Terms};
use super::log::{Change, Deal, Entry, GoOn, Play, Player, Setup};
use super::reason::Reason;
use super::step::{Action, Step};
use super::to_guest::{ChatLine, Elsewhere, Lobby, LogPart, News, Ping, ToGuest, Welcome};
use super::to_host::{Hello, Profile, Removal, Report, Request, RoundId, Seating, ToHost};

/// A field of a later release: some text, at tag 100.
const UNKNOWN_FIELD: [u8; 5] = [0xa2, 0x06, 0x02, b'h', b'i'];

const HANDLING: Handling = Handling {
    soft_drop_delay_ms: 0,
    das_ms: 167,
    arr_ms: 33,
    soft_drop: 20,
    das_cut_ms: 17,
    das_cancel: true,
    drop_guard_ms: 100,
    turn_at_spawn: true,
    hold_at_spawn: true,
};
const TERMS: Terms = Terms {
    rounds: 3,
    seats: 8,
    is_race: true,
    has_teams: true,
    is_phrases_only: true,
    is_unlisted: true,
};
const ROUND: RoundId = RoundId { match_number: 2, round: 3 };

fn bytes_of(hex: &str) -> Vec<u8> {
    let byte_at = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte_at).collect()
}

#[track_caller]
fn check<Kind: Message + Default + PartialEq + Debug>(value: &Kind, hex: &str) {
    let mut bytes = bytes_of(hex);
    assert_eq!(&Kind::decode(&bytes[..]).unwrap(), value);
    assert_eq!(value.encode_to_vec(), bytes);
    bytes.extend(UNKNOWN_FIELD);
    assert_eq!(&Kind::decode(&bytes[..]).unwrap(), value);
}

#[track_caller]
fn check_request(request: Request, hex: &str) {
    check(&ToHost { request: Some(request) }, hex);
}

#[track_caller]
fn check_news(news: News, hex: &str) {
    check(&ToGuest { news: Some(news) }, hex);
}

fn rules() -> RulesText {
    RulesText { name: "duel".into(), toml: "format = 1".into() }
}

fn profile() -> Profile {
    let device = Device::Browser.into();
    Profile { name: "方".into(), device, level: 4, is_watcher: true, handling: HANDLING }
}

fn saying() -> Saying {
    Saying { words: "gg".into(), phrase: Some(Phrase::Hello.into()) }
}

fn play() -> Play {
    Play { steps: vec![83 * 64, 12 * 64 + 32], rest: 65, checksum: Some(0x1a2b_3c4d) }
}

#[test]
fn requests() {
    let hello = Hello {
        oldest_version: 1,
        newest_version: 2,
        code: "CDF-347".into(),
        token: 0x0102_0304_0506_0708,
        earlier_tokens: vec![9],
        profile: profile(),
        match_number: 5,
        log_position: 300,
        chat_position: 7,
        ..Hello::default()
    };
    check_request(
        Request::Hello(hello),
        "0a47080110021a074344462d3334372108070605040302012a080900000000000000321e0a03e696b910\
         02180420012a1108a7011021181420112801306438014001380540ac024807",
    );
    check_request(
        Request::Report(Report { round: ROUND, from: 1000, play: play() }),
        "12180a040802100310e8071a0d0a04c029a00610411d4d3c2b1a",
    );
    check_request(Request::Pong(2000), "18d00f");
    check_request(Request::Resume(ROUND), "220408021003");
    check_request(
        Request::Profile(profile()),
        "2a1e0a03e696b91002180420012a1108a7011021181420112801306438014001",
    );
    check_request(Request::Ready(true), "3001");
    check_request(Request::Ready(false), "3000");
    check_request(Request::Say(saying()), "3a060a0267671000");
    check_request(Request::Targeting(Targeting::PayBack.into()), "4003");
    check_request(Request::GiveUp(2), "4802");
    check_request(Request::Leave(Empty {}), "5200");
    check_request(
        Request::Seating(Seating { member: 1, team: 2, handicap: 3, level: 4 }),
        "5a080801100218032004",
    );
    check_request(Request::Start(Empty {}), "6200");
    check_request(Request::Rules(rules()), "6a120a046475656c120a666f726d6174203d2031");
    check_request(Request::Terms(TERMS), "720c080310081801200128013001");
    check_request(Request::AddComputer(6), "7806");
    check_request(Request::Remove(Removal { member: 3, is_ban: true }), "82010408031001");
    check_request(Request::Stop(2), "880102");
}

#[test]
fn news() {
    let address = "http://a/".into();
    let welcome = Welcome {
        version: 1,
        member: 2,
        address,
        has_site: true,
        earlier_token: Some(9),
        ..Welcome::default()
    };
    check_news(News::Welcome(welcome), "0a1a080110021a09687474703a2f2f612f2001290900000000000000");
    check_news(News::Goodbye(Reason::Closed.into()), "1000");
    check_news(News::Goodbye(Reason::TooNew.into()), "1002");
    check_news(News::Ping(Ping { now_ms: 2000, round_trip_ms: Some(40) }), "1a0508d00f1028");
    check_news(News::Rules(rules()), "22120a046475656c120a666f726d6174203d2031");
    let member = Member {
        id: 2,
        name: "Ann".into(),
        device: Device::Terminal.into(),
        level: 3,
        is_watcher: true,
        is_ready: true,
        is_away: true,
        team: 4,
        handicap: 5,
        wins: 6,
        ping_ms: Some(7),
        is_added: true,
        ..Member::default()
    };
    let lobby = Lobby {
        members: vec![member],
        owner: 2,
        terms: TERMS,
        is_in_match: true,
        ..Lobby::default()
    };
    check_news(
        News::Lobby(lobby),
        "2a2f0a1b08021203416e6e180120032801300138014004480550065807600110021a0c080310081801200128\
         0130012001",
    );
    let part = LogPart { match_number: 2, from: 300, bytes: vec![2, 0x42, 0], has_more: true };
    check_news(News::Log(part), "320c080210ac021a030242002001");
    let line = ChatLine { position: 7, member: 2, name: "Ann".into(), level: 3, saying: saying() };
    check_news(News::Chat(line), "3a13080710021a03416e6e20032a060a0267671000");
}

#[test]
fn the_log() {
    let name = "Ann".into();
    let player = Player { member: 2, name, level: 3, team: 4, handicap: 5, handling: HANDLING };
    let setup = Setup { id: 9, rules: rules(), rounds: 3, is_race: true, players: vec![player] };
    check(
        &setup,
        "09090000000000000012120a046475656c120a666f726d6174203d2031180320012a2008021203416e6e\
         180320042805321108a7011021181420112801306438014001",
    );
    check(&Entry::new(1, Change::Play(play())), "0801120d0a04c029a00610411d4d3c2b1a");
    check(
        &Entry::of_the_match(Change::Round(Deal { seed: 9, starts_at_ms: 3000 })),
        "1a0c09090000000000000010b817",
    );
    check(&Entry::new(1, Change::Aim(0)), "08012000");
    check(&Entry::new(1, Change::TakeOver(Empty {})), "08012a00");
    check(&Entry::new(1, Change::HandBack(Empty {})), "08013200");
    check(&Entry::new(1, Change::Leave(Empty {})), "08013a00");
    check(&Entry::of_the_match(Change::Stop(Empty {})), "4200");
}

#[test]
fn what_a_server_adds() {
    let hello = Hello { secret: "C".into(), epoch: 2, ..Hello::default() };
    check_request(Request::Hello(hello), "0a0932022a005201435802");
    let welcome = Welcome { epoch: 2, other_nodes: vec!["b".into()], ..Welcome::default() };
    check_news(News::Welcome(welcome), "0a0530023a0162");
    let elsewhere = Elsewhere { node: Some("a".into()), other_nodes: vec!["b".into()] };
    check_news(News::Elsewhere(elsewhere), "42060a0161120162");
    let member = Member {
        player: Some(9),
        rating: Some(1500),
        rating_change: Some(-3),
        ..Member::default()
    };
    check(&member, "69090000000000000070b8177805");
    let lobby = Lobby {
        is_rated: true,
        accept_by_ms: Some(9),
        has_enough_computers: true,
        ..Lobby::default()
    };
    check(&lobby, "1a00280130093801");
    check(&Entry::of_the_match(Change::Pause(Empty {})), "4a00");
    check(
        &Entry::of_the_match(Change::GoOn(GoOn { starts_at_ms: 1, moves_at_ms: 2 })),
        "520408011002",
    );
}

#[test]
fn a_soft_drop_delay() {
    check(&Handling { soft_drop_delay_ms: 100, ..Handling::default() }, "4864");
}

#[test]
fn an_unknown_field_inside_a_message_is_skipped() {
    let resume = [&bytes_of("220908021003")[..], &UNKNOWN_FIELD].concat();
    assert_eq!(ToHost::decode(&resume[..]).unwrap().request, Some(Request::Resume(ROUND)));
}

#[test]
fn the_numbers_of_enumerations() {
    fn names<Kind: TryFrom<i32> + Debug>() -> String {
        let known = (0..).map_while(|number| Kind::try_from(number).ok());
        Vec::from_iter(known.map(|value| format!("{value:?}"))).join(" ")
    }
    assert_eq!(names::<Device>(), "Window Terminal Browser");
    assert_eq!(names::<Targeting>(), "Even Random FinishOff PayBack");
    assert_eq!(names::<Phrase>(), "Hello GoodLuck GoodGame OneMore OneMoment Thanks Goodbye");
    assert_eq!(
        names::<Reason>(),
        "Closed TooOld TooNew WrongCode TooManyGuesses Full FullOfWatchers Kicked Banned Replaced \
         Malformed TooLarge TooFrequent OutOfOrder AgainstRules OutOfStep Silent Left \
         NeedsSecret NotAccepted BannedFromServer ServerFull Deleted"
    );
}

#[test]
fn the_codes_of_actions() {
    for (code, input) in [
        (0, Input::Press(Button::Left)),
        (1, Input::Press(Button::Right)),
        (10, Input::Release(Button::Down)),
        (11, Input::Release(Button::HardDrop)),
        (20, Input::Tap(Button::Rotate)),
        (21, Input::Tap(Button::RotateBack)),
        (30, Input::Carry(Button::Flip)),
        (31, Input::Carry(Button::Hold)),
    ] {
        let step = Step { wait: 5, action: Action::of_input(input).unwrap() };
        assert_eq!(step.pack(), 5 * 64 + code);
        assert_eq!(Step::unpack(5 * 64 + code), Some(step));
    }
    assert_eq!(Step::unpack(32), Some(Step { wait: 0, action: Action::TAKE }));
    assert_eq!(Step::unpack(33), None);
}
