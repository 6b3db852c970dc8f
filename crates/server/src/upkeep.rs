//! A node's slow chores: following bans and changes of name, and sweeping the database.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use fangkuai_room::wire::reason::Reason;
use tokio::time::sleep;
use tracing::warn;

use crate::connected_players::SessionNotice;
use crate::database::connection::{Result, in_time};
use crate::database::{moderation, nodes, players, sweep};
use crate::identify::account_of;
use crate::limits::Network;
use crate::node::Node;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub async fn follow_changes_for_ever(node: Arc<Node>) {
    let mut followed = HashSet::new();
    loop {
        sleep(LOOK_EVERY).await;
        // Whatever is missed in an outage is still there after it.
        if let Err(error) = in_time(follow_bans(&node)).await {
            node.log_failure("following bans", &error);
        }
        if let Err(error) = in_time(follow_players(&node, &mut followed)).await {
            node.log_failure("following changes to players", &error);
        }
    }
}

pub async fn follow_bans(node: &Node) -> Result<()> {
    let addresses = moderation::banned_addresses(&node.database).await?;
    let banned = HashSet::from_iter(addresses.into_iter().map(Network::of));
    if std::mem::replace(&mut node.status().banned, banned.clone()) == banned {
        return Ok(());
    }
    let is_banned = |address| banned.contains(&Network::of(address));
    node.players.tell_if(
        |player| is_banned(player.address),
        SessionNotice::Goodbye(Reason::BannedFromServer),
    );
    for open in node.rooms.all() {
        open.room.with(|room, _| room.expel_addresses(is_banned));
    }
    Ok(())
}

/// `followed` has the changes that have been acted on.
async fn follow_players(node: &Node, followed: &mut HashSet<(i64, i64)>) -> Result<()> {
    let changes = HashSet::from_iter(players::changed(&node.database).await?);
    for change in Vec::from_iter(changes.difference(followed).copied()) {
        let (player, _) = change;
        follow_player(node, player.cast_unsigned()).await?;
        followed.insert(change);
    }
    *followed = changes;
    Ok(())
}

async fn follow_player(node: &Node, id: u64) -> Result<()> {
    let reason = match players::with_id(&node.database, id).await? {
        None => Reason::Deleted,
        Some(player) if player.is_banned => Reason::BannedFromServer,
        Some(player) => {
            let account = account_of(&player.card);
            for open in node.rooms.all() {
                open.room.with(|room, _| room.rename(&account));
            }
            return Ok(());
        }
    };
    node.players.tell_if(|player| player.id == id, SessionNotice::Goodbye(reason));
    for open in node.rooms.all() {
        open.room.with(|room, _| room.expel_player(id, reason));
    }
    Ok(())
}

pub async fn sweep_for_ever(node: Arc<Node>) {
    loop {
        // After an outage, every room looks abandoned until its node has written again.
        while !in_time(nodes::is_steady(&node.database, node.id)).await.unwrap_or(false) {
            sleep(LOOK_EVERY).await;
        }
        match sweep::sweep(&node.database, node.options.bounds).await {
            Ok(fullness) => {
                if fullness != sweep::Fullness::default() {
                    warn!(
                        fullness.is_full_of_entries,
                        fullness.is_full_of_players, "the database is at its bound"
                    );
                }
                node.status().fullness = fullness;
            }
            Err(error) => warn!(%error, "the sweep did not finish"),
        }
        sleep(SWEEP_EVERY).await;
    }
}
