//! Serving the browser version of the game.

use std::env;
use std::path::{Path, PathBuf};

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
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
            let beside = program.parent()?;
            // A program at the root of a drive has no folder above it.
            let above = beside.parent().unwrap_or(beside);
            vec![beside.join("site"), above.join("share/fangkuai/site"), above.join("web-site")]
        }
    };
    folders.into_iter().find(|folder| folder.join("worker.js").is_file())
}

/// Has a router answer every other path from the site.
pub fn with_site(router: Router, site: Option<&Path>) -> Router {
    match site {
        Some(folder) => router
            .fallback_service(ServeDir::new(folder).precompressed_gzip())
            .layer(middleware::from_fn(control_caching)),
        None => router.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    }
}

/// A build's own files never change, so a browser may keep them. The page that names the build is sent
/// afresh each time: the next host at this address may run an older release, whose page has an older date.
async fn control_caching(mut request: Request, next: Next) -> Response {
    let is_of_a_build = request.uri().path().starts_with("/build-");
    if !is_of_a_build {
        request.headers_mut().remove(header::IF_MODIFIED_SINCE);
    }
    let mut response = next.run(request).await;
    let may_keep = is_of_a_build && response.status().is_success();
    let advice = if may_keep { "max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(advice));
    response
}
