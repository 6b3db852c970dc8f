//! A guest's way into a room: finding the room, and finding who the guest is.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::ws::WebSocket;
use fangkuai_host::session::{self, send_last};
use fangkuai_room::code::Code;
use fangkuai_room::referee::{Account, read_hello};
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::News;

use super::opening::find_or_open;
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
        Err(TurnedAway::For(reason)) => {
            node.metrics.count_refusal(reason);
            send_last(&mut socket, News::Goodbye(reason.into()).to_bytes()).await;
        }
        Err(TurnedAway::Elsewhere(owner)) => {
            send_last(&mut socket, News::Elsewhere(node.elsewhere(owner)).to_bytes()).await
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
    if node.standing().banned.contains(&network) {
        return Err(Reason::BannedFromServer.into());
    }
    let found = match Code::read(&hello.code) {
        Some(code) => find_or_open(node, &code).await,
        None => Ok(None),
    };
    if let Ok(Some(open)) = &found
        && open.room.with(|room, now| room.member_by_token(&hello, now).is_some())
    {
        return Ok((open.clone(), None));
    }

    // Someone who has guessed too often gets one answer, whatever the code. It is judged only now, so
    // that guesses which are made all at once are counted too.
    let has_been_in = hello.epoch > 0;
    if node.limits.wrong_codes.is_used_up(network.0) {
        // A member's neighbour may be the one who guessed, and another node may have their room.
        return Err(if has_been_in {
            TurnedAway::Elsewhere(None)
        } else {
            Reason::TooManyGuesses.into()
        });
    }
    let Some(open) = found? else {
        node.limits.wrong_codes.take(network.0);
        return Err(if has_been_in { Reason::Closed } else { Reason::WrongCode }.into());
    };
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
