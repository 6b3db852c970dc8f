//! Finding the player's secret for a server, or drawing one.

use fangkuai_engine::FileError;
use fangkuai_library::identities::Identity;
use fangkuai_online::client::{Introduction, ServerClient};
use fangkuai_online::secret::Secret;
use fangkuai_room::link::Address;

use crate::host::Host;

/// The identity is dated now, and is not saved.
pub fn find_or_draw(address: &Address, host: &Host) -> Result<Identity, FileError> {
    let date = (host.calendar)().timestamp();
    Ok(match Identity::at(&host.files, address)? {
        Some(identity) => Identity { date, ..identity },
        None => Identity {
            address: address.clone(),
            secret: Secret::draw(|| host.network.secret()),
            date,
            earlier_codes: Vec::new(),
            is_connected: false,
        },
    })
}

/// `name` is for a player who has none on the server yet.
pub fn client_for(
    identity: &Identity,
    name: &str,
    must_be_known: bool,
    host: &Host,
) -> ServerClient {
    let introduction = Introduction {
        secret: identity.secret.clone(),
        name: name.to_owned(),
        level: 0,
        must_be_known,
    };
    ServerClient::new(
        host.network.transport(host.waker.clone()),
        identity.address.clone(),
        introduction,
    )
}
