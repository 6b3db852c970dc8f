//! Making a room at a player's wish. It is only a row, until its first guest comes.

use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server;
use fangkuai_room::code::Code;
use fangkuai_room::referee::SavedRoom;
use fangkuai_room::rules::RoomRules;
use fangkuai_room::wire::lobby::Terms;

use crate::database::connection::Result;
use crate::database::nodes;
use crate::database::rooms::{self, NewRoom};
use crate::node::Node;

pub async fn make(
    node: &Node,
    wanted: to_server::NewRoom,
) -> Result<std::result::Result<Code, Refusal>> {
    let Ok(rules) = RoomRules::read(wanted.rules) else { return Ok(Err(Refusal::BadRules)) };
    let terms = Terms { is_unlisted: wanted.is_private, ..rules.usual_terms() };
    let room = NewRoom {
        rules: rules.text,
        saved: SavedRoom::new(terms, Vec::new()),
        node: owner(node).await?,
    };
    let mut transaction = node.database.writing.begin().await?;
    let code = rooms::add(&mut transaction, &room).await?;
    transaction.commit().await?;
    Ok(Ok(code))
}

/// The room of a rated match. Its players are strangers, and get set phrases only.
pub async fn for_rated_match(node: &Node, players: [u64; 2]) -> Result<NewRoom> {
    let terms = Terms {
        rounds: node.options.quick_rounds,
        seats: 2,
        is_phrases_only: true,
        ..Terms::default()
    };
    Ok(NewRoom {
        rules: node.league.text.clone(),
        saved: SavedRoom::new(terms, players.into()),
        node: owner(node).await?,
    })
}

async fn owner(node: &Node) -> Result<i64> {
    Ok(nodes::least_busy(&node.database).await?.unwrap_or(node.id))
}
