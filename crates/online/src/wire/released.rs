//! The bytes of version 1, which every later release must still read and write. Add to these, and
//! never change one.

use std::fmt::Debug;

use fangkuai_room::wire::lobby::{Empty, Handling, RulesText};
use fangkuai_room::wire::log::Play;
use fangkuai_room::wire::to_guest::Elsewhere;
use prost::Message;

use super::answers::{
    BoardEntry, Entered, Ladder, ListedRoom, OwnPlace, PastMatch, PlayerCard, PlayerPage,
    ReplayPart, RoomList, Rung, Standings,
};
use super::from_server::{Answer, FromServer, News, Refusal, Reply, Waiting, Welcome};
use super::game::{Finish, Game, GameLog, GameOption, Progress};
use super::to_server::{
    Ask, Hello, NewRoom, Period, Question, Request, ToServer, WhichBoard, WhichGame, WhichPart,
};

/// One line for each message, in hexadecimal.
const RELEASED: &str = include_str!("released.txt");

fn card() -> PlayerCard {
    PlayerCard { id: 1, name: "方".into(), level: 2, rating: -3, deviation: 4, wins: 5, losses: 6 }
}

fn game() -> Game {
    Game { board: "dig".into(), options: vec![GameOption { name: "a".into(), choice: "b".into() }] }
}

fn entry() -> BoardEntry {
    let board = "dig".into();
    let grade = "GM".into();
    BoardEntry {
        id: 1,
        board,
        place: 2,
        player: card(),
        date_ms: 3,
        score: 4,
        lines: 5,
        pieces: 6,
        time_ms: 7,
        grade,
    }
}

fn requests() -> Vec<Request> {
    let secret = "C".into();
    let hello = Hello {
        oldest_version: 1,
        newest_version: 2,
        secret,
        name: "a".into(),
        level: 3,
        must_be_known: true,
    };
    let progress = Progress { seed: 1, play: Play { rest: 2, ..Play::default() } };
    let questions = [
        Question::Rooms(Empty {}),
        Question::NewRoom(NewRoom { rules: RulesText::default(), is_private: true }),
        Question::Ladder(Empty {}),
        Question::Leaderboard(WhichBoard { board: "dig".into(), period: Period::Today.into() }),
        Question::Player(1),
        Question::Replay(WhichPart { id: 1, from: 2 }),
        Question::Deal(WhichGame { game: game(), handling: Handling::default() }),
        Question::Finish(Finish { seed: 1, has_quit: true }),
        Question::Rename("a".into()),
        Question::Delete(Empty {}),
        Question::OwnCard(Empty {}),
    ];
    let mut requests =
        vec![Request::Hello(hello), Request::Queue(true), Request::Progress(progress)];
    requests.extend(
        questions.map(|question| Request::Ask(Ask { number: 9, question: Some(question) })),
    );
    requests
}

fn answers() -> [Answer; 11] {
    let named = vec![card()];
    let room = ListedRoom {
        code: "a".into(),
        rules: "b".into(),
        named,
        players: 1,
        is_in_match: true,
        is_rated: true,
    };
    let past = PastMatch {
        id: 1,
        date_ms: 2,
        rules: "a".into(),
        players: 3,
        place: Some(4),
        rounds: 5,
        opponent: Some(card()),
        opponent_rounds: 6,
        rating_change: Some(-7),
    };
    let page = PlayerPage {
        player: card(),
        place: Some(1),
        ratings: vec![2],
        matches: vec![past],
        bests: vec![entry()],
    };
    [
        Answer::Rooms(RoomList { rooms: vec![room] }),
        Answer::NewRoom("a".into()),
        Answer::Ladder(Ladder { rungs: vec![Rung { place: 1, player: card() }] }),
        Answer::Leaderboard(Standings { entries: vec![entry()] }),
        Answer::Player(page),
        Answer::Replay(ReplayPart {
            is_match: true,
            date_ms: 1,
            names: vec!["a".into()],
            bytes: vec![2],
            has_more: true,
        }),
        Answer::Seed(1),
        Answer::Entered(Entered {
            entry: Some(1),
            places: vec![OwnPlace { place: 2, is_new: true }],
        }),
        Answer::OwnCard(card()),
        Answer::Deleted(Empty {}),
        Answer::Refused(Refusal::Forged.into()),
    ]
}

fn news() -> Vec<News> {
    let mut news = vec![
        News::Welcome(Welcome { version: 1, player: card(), other_nodes: vec!["a".into()] }),
        News::Goodbye(1),
        News::Ping(Empty {}),
        News::Waiting(Waiting { others: 1, range: 2 }),
        News::Paired("a".into()),
        News::QueuedElsewhere(Empty {}),
        News::Elsewhere(Elsewhere::default()),
    ];
    news.extend(answers().map(|answer| News::Reply(Reply { number: 9, answer: Some(answer) })));
    news
}

#[test]
fn every_message_has_the_bytes_that_it_had() {
    let play = Play { rest: 2, ..Play::default() };
    let log =
        GameLog { game: game(), handling: Handling::default(), seed: 1, play, has_quit: true };
    let mut messages = vec![log.encode_to_vec()];
    messages.extend(
        requests().into_iter().map(|request| ToServer { request: Some(request) }.encode_to_vec()),
    );
    messages.extend(news().into_iter().map(|news| FromServer { news: Some(news) }.encode_to_vec()));
    let in_hexadecimal =
        |bytes: &Vec<u8>| String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    assert_eq!(
        Vec::from_iter(messages.iter().map(in_hexadecimal)),
        Vec::from_iter(RELEASED.lines())
    );
}

#[test]
fn the_numbers_of_enumerations() {
    fn names<Kind: TryFrom<i32> + Debug>() -> String {
        let known = (0..).map_while(|number| Kind::try_from(number).ok());
        Vec::from_iter(known.map(|value| format!("{value:?}"))).join(" ")
    }
    assert_eq!(names::<Period>(), "AllTime ThisWeek Today");
    assert_eq!(
        names::<Refusal>(),
        "NotUnderstood ConnectionLost DatabaseAway TooFrequent NotFound Full NameTaken NameLocked BadRules \
         Forged Replayed SlowedDown SpedUp Unfinished TooLong"
    );
}
