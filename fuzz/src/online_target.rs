//! The fuzz target for what a server and its players can say to each other outside a room.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_datafile::is_unsafe_to_print;
use fangkuai_engine::{Label, Ranking};
use fangkuai_online::boards::LEADERBOARDS;
use fangkuai_online::client::{Introduction, ServerClient};
use fangkuai_online::secret::Secret;
use fangkuai_online::solo::{GameFollower, record_of};
use fangkuai_online::wire::from_server::{Answer, FromServer, News, Reply};
use fangkuai_online::wire::game::Game;
use fangkuai_online::wire::to_server::{Question, WhichGame};
use fangkuai_room::client::Status;
use fangkuai_room::link::Address;
use fangkuai_room::record::RoomRecord;
use fangkuai_room::wire::Encoding;
use fangkuai_room::wire::lobby::{Empty, Handling};
use fangkuai_room::wire::log::Play;

use crate::fake_server::{FakeServer, SERVER, ServerPlug};
use crate::rooms::fake_host;
use crate::rooms::frames::{self, Frame};

/// The first byte chooses what the bytes are taken for. Says whether they were accepted.
pub fn take(bytes: &[u8]) -> bool {
    let Some((&kind, rest)) = bytes.split_first() else { return false };
    match kind % 4 {
        0 => hear_a_server(&frames::read(rest)),
        1 => follow_a_game(kind / 4, &frames::read(rest)),
        2 => record_of(rest, label()).is_some(),
        _ => {
            let log = [&fake_host::setup().encode_length_delimited_to_vec(), rest].concat();
            RoomRecord::of_log(&log, &[], String::new()).is_some()
        }
    }
}

fn label() -> Label {
    Label::new("", Ranking::Ranked)
}

/// Whatever comes, the client must not panic or hand on words that are not plain.
fn hear_a_server(frames: &[Frame<'_>]) -> bool {
    let server = Rc::new(RefCell::new(FakeServer::default()));
    server.borrow_mut().is_slow = true;
    let introduction = Introduction {
        secret: Secret::draw(|| 0),
        name: String::new(),
        level: 0,
        must_be_known: false,
    };
    let plug = Box::new(ServerPlug::new(server.clone()));
    let mut client = ServerClient::new(plug, Address::read(SERVER).unwrap(), introduction);
    let mut now = Duration::ZERO;
    client.update(now);
    client.start_search();
    for (frame, number) in frames.iter().zip(1..) {
        let asked = client.ask(Question::Ladder(Empty {}));
        // A fuzzer would seldom guess the number of the question.
        let news = match frame.kind % 2 {
            0 => Reply::decode(frame.body).ok().map(|reply| News::Reply(Reply { number, ..reply })),
            _ => FromServer::decode(frame.body).ok().and_then(|message| message.news),
        };
        if let Some(news) = news {
            server.borrow_mut().tell_all(news);
        }
        now += frame.wait;
        client.update(now);
        if let Some(Ok(answer)) = client.take_answer(asked) {
            assert!(!words_in(&answer).concat().chars().any(is_unsafe_to_print));
        }
    }
    client.status() == Status::Joined
}

fn words_in(answer: &Answer) -> Vec<&str> {
    match answer {
        Answer::Rooms(list) => list.rooms.iter().map(|room| &*room.rules).collect(),
        Answer::Ladder(ladder) => ladder.rungs.iter().map(|rung| &*rung.player.name).collect(),
        Answer::Leaderboard(board) => {
            board.entries.iter().flat_map(|entry| [&*entry.player.name, &entry.grade]).collect()
        }
        Answer::Player(page) => {
            page.matches.iter().map(|past| &*past.rules).chain([&*page.player.name]).collect()
        }
        Answer::Replay(part) => part.names.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

/// A game that the server accepts must play back as the same game.
fn follow_a_game(board: u8, frames: &[Frame<'_>]) -> bool {
    let rule_set = LEADERBOARDS[usize::from(board) % LEADERBOARDS.len()].usual_rules();
    let handling =
        frames.first().and_then(|frame| Handling::decode(frame.body).ok()).unwrap_or_default();
    let mut follower =
        GameFollower::new(WhichGame { game: Game::of(&rule_set).unwrap(), handling }, rule_set, 7);
    let mut now = Duration::ZERO;
    for frame in frames.iter().skip(1) {
        now += frame.wait;
        follower.follow(&Play::decode(frame.body).unwrap_or_default(), now);
    }
    let Ok(followed) = follower.finish(true, label(), now) else { return false };
    assert_eq!(
        record_of(&followed.log.encode_to_vec(), label()).unwrap().to_text(),
        followed.record.to_text()
    );
    true
}
