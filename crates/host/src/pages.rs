//! Serving the browser version of the game.

use std::env;
use std::path::{Path, PathBuf};

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::{Router, middleware};
use tower_http::services::ServeDir;

const NO_SITE: &str = "\
This host has no copy of the browser version. To join, start Fangkuai and paste this link under Rooms.
A host who has built the game from source can add the browser version with `cargo xtask web`.

这台主机没有浏览器版。请启动方块，在“房间”里粘贴此链接加入。
从源码构建的主机可以运行 `cargo xtask web` 来添加浏览器版。
";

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

/// Has a router answer every other path from the site.
pub fn with_site(router: Router, site: Option<&Path>) -> Router {
    match site {
        Some(folder) => router
            .fallback_service(ServeDir::new(folder).precompressed_gzip())
            .layer(middleware::map_response(ask_to_revalidate)),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    }
}

/// The next host at this address may run another release, whose page a browser must not mix with this one's.
async fn ask_to_revalidate(mut response: Response) -> Response {
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
