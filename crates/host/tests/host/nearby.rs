//! The list of rooms, on the loopback interface alone.

use std::net::Ipv4Addr;

use fangkuai_host::Search;
use fangkuai_room::wire::lobby::Terms;
use fangkuai_room::wire::to_host::Request;

use crate::guests::{Guest, host, wait_until};

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "multicast on loopback has been tried only on Linux")]
fn a_room_is_listed_under_its_owner_until_they_hide_it() {
    let hosting = host(None);
    let mut owner = Guest::join(hosting.link(), "小明");
    let mut search = Search::start(Some(Ipv4Addr::LOCALHOST.into())).unwrap();
    // The rooms of the other tests are listed too.
    let mut listing = || {
        let found = search.rooms().into_iter().find(|(link, _)| link == hosting.link());
        found.map(|(_, room)| (room.owner, room.rules, room.players))
    };
    wait_until(|| listing() == Some(("小明".into(), "league".into(), 1)));

    let terms = Terms { is_unlisted: true, ..owner.client.lobby().terms };
    owner.client.request(Request::Terms(terms));
    wait_until(|| listing().is_none());
}
