//! Finding opponents. Each node that has someone waiting polls the queue, and pairs whom it can.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use fangkuai_online::link::write_id;
use fangkuai_online::wire::from_server::Waiting;
use tokio::time::sleep;
use tracing::info;

use super::pairing::{pairs, range};
use crate::connected_players::SessionNotice;
use crate::database::connection::{Result, in_time};
use crate::database::tickets::{self, OpenTicket};
use crate::node::Node;
use crate::rooms::new_room;

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// Those who are paired have only so long to accept, and must soon be told.
const MOST_PAIRS_A_LOOK: usize = 100;

pub async fn pair_for_ever(node: Arc<Node>) {
    // The tickets that this node has, or may have, in the database. Each is with whether it surely has.
    let mut written = HashMap::new();
    loop {
        sleep(LOOK_EVERY).await;
        let wanted = node.players.wanted_tickets();
        node.metrics.searching.set(wanted.len() as i64);
        if !wanted.is_empty() || !written.is_empty() {
            // The players wait on through an outage.
            if let Err(error) = look(&node, &wanted, &mut written).await {
                node.log_failure("pairing players", &error);
            }
        }
    }
}

async fn look(
    node: &Node,
    wanted: &HashMap<i64, u64>,
    written: &mut HashMap<i64, bool>,
) -> Result<()> {
    let database = &node.database;
    for ticket in in_time(tickets::of_node(database, node.id)).await? {
        if !wanted.contains_key(&ticket.id) {
            in_time(tickets::delete(database, ticket.id, ticket.player)).await?;
        }
    }
    written.retain(|id, _| wanted.contains_key(id));
    for (&id, &player) in wanted {
        if !*written.entry(id).or_default() {
            in_time(tickets::add(database, id, player, node.id)).await?;
            written.insert(id, true);
        }
    }

    let queue = in_time(tickets::open(database)).await?;
    for pair in pairs(&queue).into_iter().take(MOST_PAIRS_A_LOOK) {
        in_time(make_match(node, pair)).await?;
    }
    tell_players(node, wanted, &queue).await
}

async fn make_match(node: &Node, pair: [OpenTicket; 2]) -> Result<()> {
    let players = pair.map(|ticket| ticket.player);
    let room = new_room::for_rated_match(node, players).await?;
    if tickets::pair(&node.database, pair, &room).await?.is_some() {
        info!(one = write_id(players[0]), other = write_id(players[1]), "two players are paired");
    }
    Ok(())
}

async fn tell_players(node: &Node, wanted: &HashMap<i64, u64>, queue: &[OpenTicket]) -> Result<()> {
    let mut still_there = HashSet::new();
    for ticket in in_time(tickets::of_node(&node.database, node.id)).await? {
        still_there.insert(ticket.id);
        if let Some(code) = ticket.code {
            node.players.tell_of_ticket(ticket.player, ticket.id, SessionNotice::Paired(code));
        }
    }
    for (&id, &player) in wanted.iter().filter(|(id, _)| !still_there.contains(id)) {
        node.players.tell_of_ticket(player, id, SessionNotice::QueuedElsewhere);
    }
    for ticket in queue {
        let waiting = Waiting { others: queue.len() as u32 - 1, range: range(ticket) as u32 };
        node.players.tell_of_ticket(ticket.player, ticket.id, SessionNotice::Waiting(waiting));
    }
    Ok(())
}
