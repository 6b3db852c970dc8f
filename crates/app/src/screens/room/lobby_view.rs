//! The page between matches, in words.

use std::time::Duration;

use fangkuai_library::theme::Colour;
use fangkuai_room::client::{Client, Status};
use fangkuai_room::limits::MOST_PLAYERS;
use fangkuai_room::wire::lobby::{Device, Member, MemberId};

use super::command::{LobbyCommand, RoomCommand};
use super::lobby::{Lobby, listed};
use super::readiness::{self, Readiness};
use crate::choice::offers;
use crate::roster::team_name;
use crate::text::Text;
use crate::view::room::{ChatEntry, ChatRow, MemberRow, RoomView};
use crate::view::widgets::Mood;
use crate::visit::Visit;
use crate::wording::rooms;

/// No front end has room for more.
const CHAT_LINES_SHOWN: usize = 30;

/// A piece's cells, each as (column, row).
type Cells = [(u8, u8); 4];

/// The seven pieces, in their colours of the modern look.
const EMBLEMS: [(Cells, u32); 7] = [
    ([(1, 0), (0, 1), (1, 1), (2, 1)], 0xb071f0),
    ([(1, 0), (2, 0), (0, 1), (1, 1)], 0x5ad17a),
    ([(2, 0), (0, 1), (1, 1), (2, 1)], 0xf79541),
    ([(0, 0), (1, 0), (2, 0), (3, 0)], 0x3cc8e6),
    ([(0, 0), (1, 0), (1, 1), (2, 1)], 0xf2596b),
    ([(0, 0), (0, 1), (1, 1), (2, 1)], 0x4f83f5),
    ([(0, 0), (1, 0), (0, 1), (1, 1)], 0xf5cf45),
];

/// Where there are teams, a team's members have one emblem.
fn emblem(id: MemberId, client: &Client) -> (Cells, Colour) {
    let in_a_team =
        client.member(id).filter(|member| client.lobby().terms.has_teams && !member.is_watcher);
    let number = in_a_team.map_or(id, |member| member.team);
    let (cells, colour) = EMBLEMS[number.saturating_sub(1) as usize % EMBLEMS.len()];
    (cells, Colour::hex(colour))
}

pub fn view<'a>(lobby: &'a Lobby, visit: &Visit, text: &Text) -> RoomView<'a> {
    let client = &visit.client;
    let link = visit.link_for_others();
    let invitation = if !visit.has_got_in() {
        String::new()
    } else if client.lobby().is_rated {
        text.get("invite-to-watch")
    } else if client.is_on_a_server() {
        text.get(if client.lobby().terms.is_unlisted { "invite-private" } else { "invite-public" })
    } else if link.address.is_loopback() {
        text.get("invite-this-machine")
    } else {
        text.get(if lobby.qr.is_some() { "invite-scan" } else { "invite-no-site" })
    };
    let watchers = client.lobby().members.iter().filter(|member| member.is_watcher).count();
    let view = RoomView {
        code_caption: text.get("room-code"),
        code: link.code.to_string(),
        link: link.to_string(),
        qr: lobby.qr.as_ref().map(|(_, code)| code),
        invitation,
        copy: (!lobby.is_typing).then(|| Lobby::copy().offer(text)),
        rules_caption: text.get("room-rules"),
        rules: client
            .rules()
            .map_or_else(String::new, |rules| rooms::rules_line(rules, client.lobby().terms, text)),
        status: status(visit, text),
        members_caption: members_caption(client, text),
        members: listed(client).into_iter().map(|member| member_row(member, visit, text)).collect(),
        focus: lobby.focus,
        set_focus: |row| LobbyCommand::Focus(row).into(),
        open_member: LobbyCommand::OpenMember.into(),
        chat_caption: text.count("chat-caption", watchers as u64),
        chat: chat(visit, text),
        entry: entry(lobby, client, text),
        buttons: offers(&lobby.buttons(client), text),
    };
    match client.time_to_accept() {
        Some(time_left) => with_match_to_accept(view, time_left, client, text),
        None => view,
    }
}

/// Until a rated match is accepted, the time for that and its two players stand in place of the way in.
fn with_match_to_accept<'a>(
    view: RoomView<'a>,
    time_left: Duration,
    client: &Client,
    text: &Text,
) -> RoomView<'a> {
    let mut sides = Vec::new();
    for member in readiness::players(client) {
        let rating = member.rating.map_or(text.get("not-rated-yet"), |rating| rating.to_string());
        sides.push(format!("{} ({rating})", rooms::member_name(member, text)));
    }
    let invitation = match &sides[..] {
        [left, right] => text.fill("one-vs-other", &[("left", left), ("right", right)]),
        _ => text.get("opponent-is-coming"),
    };
    RoomView {
        code_caption: text.get("match-found"),
        code: text.count("seconds", time_left.as_secs()),
        link: String::new(),
        qr: None,
        invitation,
        copy: None,
        ..view
    }
}

fn status(visit: &Visit, text: &Text) -> (String, Mood) {
    let client = &visit.client;
    let address = [("address", visit.link.address.short())];
    match client.status() {
        Status::Connecting => return (text.fill("connecting-to", &address), Mood::Doubtful),
        Status::Reconnecting | Status::Parted(_) => {
            return (text.get("reconnecting"), Mood::Doubtful);
        }
        Status::Joined => {}
    }
    let is_holding_up = client.me().is_some_and(|me| !me.is_ready && !me.is_watcher);
    if client.lobby().is_rated && !client.lobby().is_in_match {
        if client.time_to_accept().is_none() {
            return (text.get("status-rated-over"), Mood::Plain);
        }
        let id = if is_holding_up { "status-accept" } else { "status-accepted" };
        return (text.get(id), Mood::Good);
    }
    match Readiness::of(client) {
        Readiness::InMatch => (text.get("status-in-match"), Mood::Plain),
        Readiness::TooFewPlayers => (text.get("status-too-few"), Mood::Plain),
        Readiness::OneTeam => (text.get("status-one-team"), Mood::Doubtful),
        Readiness::WaitingFor(count) => (text.count("status-waiting", count as u64), Mood::Plain),
        Readiness::OthersAreReady if is_holding_up => {
            (text.get("status-waiting-for-you"), Mood::Good)
        }
        Readiness::OthersAreReady => (text.get("status-all-ready"), Mood::Good),
    }
}

fn members_caption(client: &Client, text: &Text) -> String {
    let players = readiness::players(client).count() as u64;
    let seats = client.lobby().terms.seats;
    if (1..MOST_PLAYERS as u32).contains(&seats) {
        text.count_with("players-of", players, &[("seats", &seats.to_string())])
    } else {
        text.count("players-caption", players)
    }
}

fn member_row(member: &Member, visit: &Visit, text: &Text) -> MemberRow {
    let client = &visit.client;
    let lobby = client.lobby();
    let mut about = Vec::new();
    if member.id == client.welcome().member {
        about.push(text.get("you"));
    }
    if member.id == lobby.owner {
        about.push(text.get("owner"));
    }
    if member.is_computer() {
        about.push(text.count("level-number", member.level.into()));
    } else if about.is_empty() {
        about.push(text.get(match member.device() {
            Device::Window => "device-window",
            Device::Terminal => "device-terminal",
            Device::Browser => "device-browser",
        }));
    }
    if let Some(rating) = member.rating {
        about.push(format!("{} {rating}", text.get("rating")));
    }
    if lobby.terms.has_teams && !member.is_watcher {
        about.push(team_name(member.team, text));
    }
    if member.handicap > 0 && !member.is_watcher {
        about.push(rooms::handicap(member.handicap, text));
    }
    if visit.muted.contains(&member.id) {
        about.push(text.get("member-muted"));
    }
    let (emblem, colour) = emblem(member.id, client);
    let has_any_wins = lobby.members.iter().any(|other| other.wins > 0);
    MemberRow {
        emblem,
        colour,
        name: rooms::member_name(member, text),
        about: about.join(" · "),
        wins: if has_any_wins {
            text.count("win-count", member.wins.into())
        } else {
            String::new()
        },
        ping: member
            .ping_ms
            .map_or_else(String::new, |ping| text.count("milliseconds", ping.into())),
        state: state(member, client, text),
    }
}

fn state(member: &Member, client: &Client, text: &Text) -> (String, Mood) {
    let live = client.live().filter(|live| !live.state().is_over());
    let is_playing = live.is_some_and(|live| {
        let seat = live.table().seat_of(member.id);
        seat.is_some_and(|seat| !live.state().has_left(seat))
    });
    let (label, mood) = if member.is_away {
        ("state-away", Mood::Bad)
    } else if is_playing {
        ("state-playing", Mood::Plain)
    } else if member.is_watcher {
        ("state-watching", Mood::Plain)
    } else if member.is_ready {
        ("ready", Mood::Good)
    } else {
        ("not-ready", Mood::Doubtful)
    };
    (text.get(label), mood)
}

fn chat(visit: &Visit, text: &Text) -> Vec<ChatRow> {
    let mut rows = Vec::new();
    for line in visit.chat().rev().take(CHAT_LINES_SHOWN) {
        let (name, words) = rooms::chat_line(line, text);
        let (_, colour) = emblem(line.member, &visit.client);
        rows.push(ChatRow { name, colour, words });
    }
    rows.reverse();
    rows
}

fn entry(lobby: &Lobby, client: &Client, text: &Text) -> ChatEntry {
    if client.lobby().terms.is_phrases_only {
        return ChatEntry {
            words: text.get("phrases-only"),
            is_typing: false,
            click: RoomCommand::ChoosePhrase.into(),
        };
    }
    let words =
        if lobby.is_typing { lobby.chat.words.clone() } else { text.for_device("chat-hint") };
    ChatEntry { words, is_typing: lobby.is_typing, click: LobbyCommand::StartTyping.into() }
}
