//! A guest's way into a room: finding the room, and finding who the guest is.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::WebSocket;
use fangkuai_host::session::{self, send_last};
use fangkuai_room::code::Code;
use fangkuai_room::referee::{Account, read_hello};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::News;
use fangkuai_room::wire::to_host::Hello;

use super::opening::find_or_open;
use crate::database::connection::in_time;
use crate::database::rooms::{self, IfLapsed};
use crate::identify::{Claimant, account_of, identify};
use crate::limits::Network;
use crate::metrics::Counted;
use crate::node::Node;
use crate::open_rooms::OpenRoom;
use crate::socket::{TurnedAway, first_message};

pub async fn serve(mut socket: WebSocket, node: Arc<Node>, address: IpAddr) {
    let hello = first_message(&mut socket).await;
    // What is needed only on the way in is boxed, so that the whole connection does not keep its memory.
    let admitted = match &hello {
        Ok(hello) => Box::pin(admit(&node, address, hello)).await,
        Err(reason) => Err((*reason).into()),
    };
    match admitted {
        Ok((open, account)) => {
            let _counted = Counted::new(&node.metrics.guests);
            let (id, bell) = open.room.connect(address, account);
            open.room.with(|room, now| {
                room.set_other_nodes(node.other_nodes());
                room.receive(id, &hello.unwrap_or_default(), now);
            });
            session::serve(&mut socket, &open.room, id, &bell).await;
        }
        Err(turned_away) => {
            let last =
                turned_away.into_news(&node, "letting a guest in", News::Goodbye, News::Elsewhere);
            send_last(&mut socket, last.to_bytes()).await;
        }
    }
}

/// A member who comes back needs no account, and so no database.
async fn admit(
    node: &Arc<Node>,
    address: IpAddr,
    hello: &[u8],
) -> Result<(Arc<OpenRoom>, Option<Account>), TurnedAway> {
    let hello = read_hello(hello)?;
    let network = Network::of(address);
    if node.status().banned.contains(&network) {
        return Err(Reason::BannedFromServer.into());
    }
    let code = Code::read(&hello.code).ok_or(Reason::WrongCode)?;
    if let Some(open) = node.rooms.get(&code)
        && knows_token(&open, &hello)
    {
        return Ok((open, None));
    }

    let saved = in_time(rooms::saved(&node.database, &code)).await?;
    let is_member = saved.as_ref().is_some_and(|saved| saved.has_token_in(&hello));
    let is_public = saved.as_ref().is_some_and(|saved| !saved.terms.is_unlisted);
    let no_such_room = if hello.epoch > 0 { Reason::Closed } else { Reason::WrongCode };
    // Someone who has guessed too often gets one answer, after the same work, for a private room and for
    // none. That is judged only now, so that guesses which are made all at once are counted too.
    if !is_member && !is_public && node.limits.wrong_codes.is_used_up(network.0) {
        return Err(if hello.epoch > 0 { Reason::Closed } else { Reason::TooManyGuesses }.into());
    }
    let Some(saved) = saved else {
        node.limits.wrong_codes.take(network.0);
        return Err(no_such_room.into());
    };

    // A node that has lost only the database is still playing its matches. It takes one of the room's own
    // members, who cannot reach that node, to show otherwise.
    let if_lapsed =
        if is_member || !saved.is_in_match { IfLapsed::TakeOver } else { IfLapsed::Wait };
    let open = find_or_open(node, &code, if_lapsed).await?.ok_or(no_such_room)?;
    if knows_token(&open, &hello) {
        return Ok((open, None));
    }
    if hello.secret.is_empty() {
        return Err(Reason::NeedsSecret.into());
    }
    let claimant = Claimant {
        secret: &hello.secret,
        name: &hello.profile.name,
        level: hello.profile.level,
        must_be_known: false,
    };
    let card = identify(node, address, claimant).await?;
    Ok((open, Some(account_of(&card))))
}

fn knows_token(open: &OpenRoom, hello: &Hello) -> bool {
    open.room.with(|room, now| room.member_by_token(hello, now).is_some())
}
