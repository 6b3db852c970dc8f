//! The rows of the Online page, which follow the connection, and their words.

use std::time::Duration;

use fangkuai_online::client::ServerClient;
use fangkuai_room::link::{Address, Link};

use crate::computers;
use crate::online::connection::Online;
use crate::text::{Text, clock_time};
use crate::view::form::{Row, Spotlight, Value};
use crate::wording::online::{player_name, rating};
use crate::wording::results::wins_and_losses;

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Goes back to a room that the player was in when the program ended.
    Rejoin(Link),
    Connect(Address),
    OtherServer,
    /// Gives up a connection that has not been made yet.
    Cancel,
    QuickMatch,
    /// Plays the computer, while an opponent is looked for.
    WarmUp,
    StopLooking,
    Rooms,
    Leaderboards,
    Me,
    Name,
    Identity,
    Disconnect,
}

/// What this device remembers of servers.
#[derive(Default)]
pub struct Known {
    /// The one that the player was at last, and the one that the page came from.
    pub servers: Vec<Address>,
    /// A room on one of those that the player has never left.
    pub room: Option<Link>,
}

pub fn items(online: &Online, known: &Known) -> Vec<Item> {
    let mut items = Vec::from_iter(known.room.clone().map(Item::Rejoin));
    items.extend(items_for_the_connection(online, &known.servers));
    items
}

fn items_for_the_connection(online: &Online, known: &[Address]) -> Vec<Item> {
    let Some(client) = online.client() else {
        return known.iter().cloned().map(Item::Connect).chain([Item::OtherServer]).collect();
    };
    if client.me().is_none() {
        return vec![Item::Cancel];
    }
    let mut items = match client.search() {
        Some(_) => vec![Item::StopLooking, Item::WarmUp],
        None => vec![Item::QuickMatch],
    };
    items.extend([
        Item::Rooms,
        Item::Leaderboards,
        Item::Me,
        Item::Name,
        Item::Identity,
        Item::Disconnect,
    ]);
    items
}

pub fn row(item: &Item, online: &Online, computer_level: u8, now: Duration, text: &Text) -> Row {
    let button = |label| Row::new(label, Value::Button);
    let address = online.client().map_or("", |client| client.address().short());
    let me = online.me().cloned().unwrap_or_default();
    match item {
        Item::Rejoin(link) => button(text.fill("rejoin-room", &[("code", &link.code.to_string())])),
        Item::Connect(address) => button(text.fill("connect-to", &[("address", address.short())])),
        Item::OtherServer => button(text.get("choose-a-server")),
        Item::Cancel => button(text.fill("connecting-to", &[("address", address)])),
        Item::QuickMatch => button(text.get("quick-match")),
        Item::StopLooking => {
            let time = time_searched(online, now).unwrap_or_default();
            button(text.fill("looking-for-opponent", &[("time", &time)]))
        }
        Item::WarmUp => button(
            text.fill("warm-up", &[("computer", &computers::full_name(computer_level, text))]),
        ),
        Item::Rooms => button(text.get("server-rooms")),
        Item::Leaderboards => button(text.get("leaderboards")),
        Item::Me => Row::new(text.get("your-rating"), Value::Text(rating(&me, text), false)),
        Item::Name => Row::new(text.get("your-name"), Value::Text(player_name(&me, text), false)),
        Item::Identity => button(text.get("identity")),
        Item::Disconnect => {
            let is_lost = online.client().is_some_and(|client| client.connection().is_none());
            let row = button(text.fill("disconnect-from", &[("address", address)]));
            Row { warning: is_lost.then(|| text.get("reconnecting")), ..row }
        }
    }
}

pub fn note(item: &Item, online: &Online, text: &Text) -> String {
    if online.client().is_some_and(|client| client.me().is_some() && client.connection().is_none())
    {
        return text.get("reconnecting");
    }
    text.get(match item {
        Item::Rejoin(_) => "rejoin-note",
        Item::Connect(_) => "connect-note",
        Item::OtherServer => "choose-a-server-note",
        Item::Cancel => "connecting-note",
        Item::QuickMatch => "quick-match-note",
        Item::StopLooking => return search_note(online, text),
        Item::WarmUp => "warm-up-note",
        Item::Rooms => "server-rooms-note",
        Item::Leaderboards => "leaderboards-note",
        Item::Me => "your-rating-note",
        Item::Name => "server-name-note",
        Item::Identity => "identity-note",
        Item::Disconnect => "disconnect-note",
    })
}

fn search_note(online: &Online, text: &Text) -> String {
    let waiting = online.client().and_then(ServerClient::search).and_then(|search| search.waiting);
    match waiting {
        Some(waiting) => text.count_with(
            "search-note",
            waiting.others.into(),
            &[("range", &waiting.range.to_string())],
        ),
        None => text.get("joining-the-queue"),
    }
}

fn time_searched(online: &Online, now: Duration) -> Option<String> {
    let search = online.client()?.search()?;
    Some(clock_time(now.saturating_sub(search.since), 0))
}

/// The search while there is one, and otherwise the player's rating.
pub fn spotlight(online: &Online, now: Duration, text: &Text) -> Spotlight {
    let Some(me) = online.me() else {
        let about = text.get("help-online");
        return Spotlight {
            caption: text.get("online"),
            headline: text.get("not-connected"),
            about,
        };
    };
    let own_rating = rating(me, text);
    if let Some(time) = time_searched(online, now) {
        let about = text.fill("search-about", &[("rating", &me.rating.to_string())]);
        return Spotlight { caption: text.get("quick-match"), headline: time, about };
    }
    let about = if me.has_rating() {
        let record = wins_and_losses(me.wins.into(), me.losses.into(), text);
        format!("±{} · {record}", me.deviation)
    } else {
        text.get("your-rating-note")
    };
    Spotlight { caption: text.get("rating"), headline: own_rating, about }
}
