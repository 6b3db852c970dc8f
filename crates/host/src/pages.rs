//! What a host answers over HTTP: the room's WebSocket, and the browser version of the game.

use std::env;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router, middleware};
use fangkuai_room::link::SOCKET_PATH;
use tokio::sync::OwnedSemaphorePermit;
use tower_http::services::ServeDir;

use crate::session;
use crate::shared::SharedRoom;

const NO_SITE: &str = "\
This host has no copy of the browser version. To join, start Fangkuai and paste this link under Rooms.
A host who has built the game from source can add the browser version with `cargo xtask web`.

这台主机没有浏览器版。请启动方块，在“房间”里粘贴此链接加入。
从源码构建的主机可以运行 `cargo xtask web` 来添加浏览器版。
";

/// Who is at the other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// Its places among the connections that may be open at once: of all, and of its address.
    /// A WebSocket keeps them.
    pub _places: Arc<[OwnedSemaphorePermit; 2]>,
}

/// The folder of the browser version: the one that `FANGKUAI_SITE` names, or that of a package, or
/// that of a build from source.
pub fn find_site() -> Option<PathBuf> {
    let folders = match env::var_os("FANGKUAI_SITE") {
        Some(named) => vec![named.into()],
        None => {
            let program = env::current_exe().ok()?;
            let above = program.parent()?.parent()?;
            vec![above.join("share/fangkuai/site"), above.join("web-site")]
        }
    };
    folders.into_iter().find(|folder| folder.join("fangkuai_bg.wasm").is_file())
}

pub fn router(room: SharedRoom, site: Option<&Path>) -> Router {
    let router = Router::new().route(SOCKET_PATH, get(open_socket)).with_state(room);
    match site {
        Some(folder) => router
            .fallback_service(ServeDir::new(folder).precompressed_gzip())
            .layer(middleware::map_response(ask_to_revalidate)),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    }
}

async fn open_socket(
    State(room): State<SharedRoom>,
    Extension(peer): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    session::with_limits(upgrade).on_upgrade(async move |socket| {
        session::serve(socket, room, peer.address).await;
        drop(peer);
    })
}

/// The next host at this address may run another release, whose page a browser must not mix with this one's.
async fn ask_to_revalidate(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
