//! Finding who a client is, by its secret.

use std::net::IpAddr;

use fangkuai_online::link::write_id;
use fangkuai_online::numbered_name::guest_number;
use fangkuai_online::secret::Secret;
use fangkuai_online::wire::answers::PlayerCard;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_room::play::table::is_level;
use fangkuai_room::referee::Account;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::words::clean_name;
use tracing::info;

use crate::database::connection::in_time;
use crate::database::players::{self, NamedBy};
use crate::limits::Network;
use crate::node::Node;
use crate::socket::TurnedAway;

/// What a hello says of its player.
pub struct Claimant<'a> {
    pub secret: &'a str,
    pub name: &'a str,
    pub level: u32,
    pub must_be_known: bool,
}

/// A secret that is new makes a new player. There is no other sign-up.
pub async fn identify(
    node: &Node,
    address: IpAddr,
    claimant: Claimant<'_>,
) -> Result<PlayerCard, TurnedAway> {
    let secret = Secret::read(claimant.secret)
        .filter(|_| is_level(claimant.level))
        .ok_or(Reason::Malformed)?;
    let name = clean_name(claimant.name);
    let mut player = match in_time(players::with_secret(&node.database, &secret)).await? {
        Some(player) => player,
        None if claimant.must_be_known => return Err(Reason::Deleted.into()),
        None if node.status().fullness.is_full_of_players => {
            return Err(Reason::ServerFull.into());
        }
        None if !node.limits.new_players.take(Network::of(address)) => {
            return Err(Reason::TooFrequent.into());
        }
        None => in_time(players::add(&node.database, &secret, &name, claimant.level)).await?,
    };
    if player.is_banned {
        return Err(Reason::BannedFromServer.into());
    }
    // Someone who first came with no name takes the one that they have given the game since.
    let is_unnamed = guest_number(&player.card.name).is_some();
    if is_unnamed && !name.is_empty() && node.limits.renames.take(player.card.id) {
        let renaming = players::rename(&node.database, player.card.id, &name, NamedBy::Themselves);
        let refusal: Option<Refusal> = in_time(renaming).await?;
        if refusal.is_none() {
            player.card.name = name;
        }
    }
    info!(player = write_id(player.card.id), %address, "a player has come");
    Ok(player.card)
}

pub fn account_of(card: &PlayerCard) -> Account {
    Account {
        player: card.id,
        name: card.name.clone(),
        rating: card.has_rating().then_some(card.rating),
    }
}
