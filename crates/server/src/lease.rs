//! Renewing a node's lease, which is also how it knows whether the database is there.

use std::sync::Arc;

use tokio::time::sleep;
use tracing::{info, warn};

use crate::database::connection::{Result, in_time};
use crate::database::nodes::{self, NodeReport, RENEW_EVERY};
use crate::node::Node;

pub async fn renew_for_ever(node: Arc<Node>) {
    loop {
        sleep(RENEW_EVERY).await;
        let was_up = node.status().is_database_up;
        match renew(&node).await {
            Ok(()) if !was_up => info!("the database is back"),
            Err(error) if was_up => warn!(%error, "the database is away"),
            Ok(()) | Err(_) => {}
        }
    }
}

pub async fn renew(node: &Node) -> Result<()> {
    let report = NodeReport {
        id: node.id,
        address: &node.address.to_string(),
        guests: node.metrics.guests.get(),
        is_stopping: node.is_stopping(),
    };
    let renewing = async {
        nodes::renew(&node.database, &report).await?;
        nodes::others(&node.database, node.id).await
    };
    let other_nodes = in_time(renewing).await;
    node.metrics.database_up.set(other_nodes.is_ok().into());
    let mut status = node.status();
    status.is_database_up = other_nodes.is_ok();
    status.other_nodes = other_nodes?;
    Ok(())
}
