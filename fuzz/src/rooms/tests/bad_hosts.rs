//! The worst that a host can do to a client is to make it leave.

use fangkuai_engine::{Button, Input};
use fangkuai_room::client::{Arrival, Parting};
use fangkuai_room::limits::{LARGEST_LOG, LARGEST_MESSAGE_WITH_RULES};
use fangkuai_room::wire::Encoding;
use fangkuai_room::wire::lobby::{Empty, Member, RulesText, Saying};
use fangkuai_room::wire::log::{Change, Deal, Entry, Play, Setup};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::step::Action;
use fangkuai_room::wire::to_guest::{ChatLine, Lobby, LogPart, News, Ping, Welcome};
use fangkuai_room::wire::to_host::Request;

use crate::rooms::fake_host::{FakeHost, assert_words_are_plain, lobby, setup, welcome};
use crate::rooms::party::ms;

const NASTY: &str = "\u{1b}]0;title\u{7}\u{9b}2J\u{202e}\u{2067}\r\n";

fn parting_after(mut host: FakeHost, act: impl FnOnce(&mut FakeHost)) -> Option<Parting> {
    assert_eq!(host.parting(), None);
    act(&mut host);
    for _ in 0..3 {
        host.update(ms(10));
    }
    assert_words_are_plain(&host.client);
    host.parting()
}

fn parting_after_news(news: News) -> Option<Parting> {
    parting_after(FakeHost::in_match(), |host| host.say(news))
}

fn parting_after_setup(change: impl FnOnce(&mut Setup)) -> Option<Parting> {
    let mut setup = setup();
    change(&mut setup);
    let bytes = setup.encode_length_delimited_to_vec();
    parting_after(FakeHost::in_lobby(), |host| host.add_to_log(bytes))
}

fn play(steps: Vec<u32>, rest: u32) -> Change {
    Change::Play(Play { steps, rest, checksum: None })
}

/// So many taps of a button, all after one tick.
fn taps(button: Button, count: usize) -> Change {
    let mut play = Play { rest: 1, ..Play::default() };
    for _ in 0..count {
        play.push(Action::of_input(Input::Tap(button)).unwrap());
    }
    Change::Play(play)
}

fn lobby_with(member: Member) -> News {
    let mut lobby = lobby();
    lobby.members.push(member);
    News::Lobby(lobby)
}

#[test]
fn what_is_not_a_room_is_called_that() {
    for arrival in [Arrival::NotARoom, Arrival::Message(b"<html>".into())] {
        let parting = parting_after(FakeHost::silent(), |host| host.deliver(arrival));
        assert_eq!(parting, Some(Parting::NotARoom));
    }
}

#[test]
fn a_message_that_no_host_may_send_ends_the_visit() {
    let crowd = vec![Member { id: 1, team: 1, ..Member::default() }; 301];
    let too_large = RulesText { name: String::new(), toml: "#".repeat(LARGEST_MESSAGE_WITH_RULES) };
    for news in [
        News::Welcome(welcome()),
        News::Lobby(Lobby { members: crowd, ..lobby() }),
        News::Lobby(Lobby { terms: Default::default(), ..lobby() }),
        lobby_with(Member { team: 5, ..Member::default() }),
        lobby_with(Member { team: 1, level: 11, ..Member::default() }),
        lobby_with(Member { team: 1, handicap: 11, ..Member::default() }),
        News::Rules(too_large),
        News::Log(LogPart { match_number: 1, from: u64::MAX, bytes: vec![0], has_more: false }),
    ] {
        assert_eq!(parting_after_news(news), Some(Parting::BadHost));
    }
    for news in [News::Lobby(lobby()), News::Welcome(Welcome { version: 99, ..welcome() })] {
        let parting = parting_after(FakeHost::silent(), |host| host.say(news));
        assert_eq!(parting, Some(Parting::BadHost));
    }
}

#[test]
fn news_and_reasons_of_a_later_release_do_no_harm() {
    let unknown = Arrival::Message(vec![0xf8, 0x07, 0x01]);
    assert_eq!(parting_after(FakeHost::in_match(), |host| host.deliver(unknown)), None);
    assert_eq!(parting_after_news(News::Goodbye(99)), Some(Parting::Told(Reason::Closed)));
}

#[test]
fn an_entry_that_cannot_be_in_a_log_ends_the_visit() {
    for entry in [
        Entry::default(),
        Entry::new(3, play(Vec::new(), 1)),
        Entry::new(1, play(Vec::new(), u32::MAX)),
        Entry::new(1, play(vec![32], 0)),
        Entry::new(1, play(vec![63], 0)),
        Entry::new(1, Change::Aim(1)),
        Entry::new(1, Change::Aim(u32::MAX)),
        Entry::new(1, taps(Button::Left, 200_000)),
        Entry::of_the_match(Change::Round(Deal::default())),
    ] {
        let parting = parting_after(FakeHost::in_match(), |host| host.log(&entry));
        assert_eq!(parting, Some(Parting::BadHost));
    }
    let wrong = Change::Play(Play { steps: Vec::new(), rest: 1, checksum: Some(0) });
    let parting = parting_after(FakeHost::in_match(), |host| host.log(&Entry::new(1, wrong)));
    assert_eq!(parting, Some(Parting::Disagreement));
}

#[test]
fn rules_and_setups_that_cannot_be_played_end_the_visit() {
    let changes: [fn(&mut Setup); 5] = [
        |setup| setup.rules.toml = "format = 1\n[rules]\nextends = '/etc/passwd'".into(),
        |setup| setup.rules.toml += "\n\"\\u001b[2J\\u202e\" = 1",
        |setup| setup.players.truncate(1),
        |setup| setup.players[1].handicap = u32::MAX,
        |setup| setup.rounds = 256,
    ];
    for change in changes {
        assert!(matches!(parting_after_setup(change), Some(Parting::BadRules(_))));
    }
    let rules = News::Rules(RulesText { name: NASTY.into(), toml: NASTY.into() });
    assert!(matches!(parting_after_news(rules), Some(Parting::BadRules(_))));
}

#[test]
fn every_word_from_a_host_is_made_plain() {
    let nasty = NASTY.repeat(1000);
    let saying = Saying { words: nasty.clone(), phrase: None };
    for news in [
        lobby_with(Member { name: nasty.clone(), team: 1, ..Member::default() }),
        News::Chat(ChatLine { name: nasty.clone(), saying, ..ChatLine::default() }),
        News::Rules(RulesText { name: nasty.clone(), ..setup().rules }),
    ] {
        assert_eq!(parting_after_news(news), None);
    }
    let welcome = News::Welcome(Welcome { address: nasty.clone(), ..welcome() });
    assert_eq!(parting_after(FakeHost::silent(), |host| host.say(welcome)), None);
    let parting = parting_after_setup(|setup| {
        setup.players[1].name = nasty.clone();
        setup.rules.name = nasty;
    });
    assert_eq!(parting, None);
}

#[test]
fn a_clock_that_leaps_about_moves_the_board_by_seconds_at_most() {
    let mut host = FakeHost::in_match();
    for now_ms in [u64::MAX, 0, u64::MAX / 1000, 1 << 40] {
        host.say(News::Ping(Ping { now_ms, round_trip_ms: Some(u32::MAX) }));
        host.update(ms(10));
        assert!(host.client.live().unwrap().own_board().unwrap().mark().0 < 5000);
    }
    host.log(&Entry::new(1, Change::Leave(Empty {})));
    host.log(&Entry::new(0, Change::TakeOver(Empty {})));
    host.update(ms(10));
    assert_eq!(host.parting(), None);
}

#[test]
fn a_flood_of_messages_is_taken_a_little_at_a_time_and_is_not_kept() {
    let mut host = FakeHost::in_match();
    for position in 0..20_000 {
        host.say(News::Ping(Ping::default()));
        host.say(News::Chat(ChatLine { position, ..ChatLine::default() }));
    }
    host.update(ms(10));
    assert!(host.queues.borrow().to_guest.len() > 37_000 && host.client.is_busy());
    for _ in 0..30 {
        host.update(ms(10));
    }
    assert!(!host.client.is_busy());
    assert!(host.queues.borrow().messages_to_host < 400);
    assert_eq!(host.client.chat().len(), 200);
}

#[test]
fn a_flood_of_play_is_read_and_shown_a_little_at_a_time() {
    let mut host = FakeHost::in_match();
    host.log(&Entry::new(1, play(Vec::new(), 100)));
    for _ in 0..100 {
        host.log(&Entry::new(1, taps(Button::HardDrop, 1000)));
    }
    let mut read_before = 0;
    // The clock stands still, so a board that is shown at its pace never gets to any of this.
    while read_before < 100_000 {
        host.update(ms(0));
        let live = host.client.live().unwrap();
        let read = live.state().figures(1).pieces;
        let shown = u64::from(live.shown(1).unwrap().games()[0].well().tally().pieces);
        assert!((1..=21_000).contains(&(read - read_before)), "{read} after {read_before}");
        assert!(read - shown <= 5000, "{} inputs are held", read - shown);
        read_before = read;
    }
}

#[test]
fn attacks_without_end_stop_the_match_before_they_fill_the_memory() {
    let mut host = FakeHost::in_match();
    for _ in 0..60 {
        host.log(&Entry::new(1, taps(Button::HardDrop, 10_000)));
        host.update(ms(0));
    }
    let state = host.client.live().unwrap().state();
    assert!(state.is_over());
    assert_eq!(state.round().unwrap().inbox(2).len(), 500_000);
}

#[test]
fn a_log_that_never_ends_is_not_kept() {
    let mut host = FakeHost::in_match();
    // An unknown field makes an entry large without making it slow.
    let mut entry = Entry::new(1, Change::HandBack(Empty {})).encode_to_vec();
    entry.extend([0xfa, 0x07, 0x80, 0x80, 0x04]);
    entry.extend([0; 1 << 16]);
    let mut item = vec![entry.len() as u8 | 0x80, (entry.len() >> 7) as u8 | 0x80, 0x04];
    item.extend(entry);
    let mut sent = 0;
    while host.parting().is_none() {
        assert!(sent <= LARGEST_LOG);
        sent += item.len();
        host.add_to_log(item.clone());
        host.update(ms(0));
    }
    assert!(sent > LARGEST_LOG - 2 * item.len());
    assert_eq!(host.parting(), Some(Parting::BadHost));
}

fn begin_match(host: &mut FakeHost, match_number: u32) {
    let bytes = setup().encode_length_delimited_to_vec();
    host.say(News::Log(LogPart { match_number, from: 0, bytes, has_more: false }));
    host.update(ms(10));
}

#[test]
fn a_match_cannot_take_the_number_of_an_earlier_one() {
    let mut host = FakeHost::in_lobby();
    begin_match(&mut host, 2);
    host.client.request(Request::Ready(true));
    assert_eq!(parting_after(host, |host| begin_match(host, 1)), Some(Parting::BadHost));
}

#[test]
fn a_guest_is_seated_only_as_often_as_it_has_agreed_to() {
    let mut host = FakeHost::in_match();
    host.client.request(Request::Ready(true));
    begin_match(&mut host, 2);
    assert_eq!(host.client.take_replaced_match().unwrap().number(), 1);
    assert_eq!(parting_after(host, |host| begin_match(host, 3)), Some(Parting::BadHost));
}
