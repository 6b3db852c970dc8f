//! The browser version, as a host serves it.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use fangkuai_host::Hosting;

use crate::guests::host;

/// The page itself is asked for as by a browser that has a copy from a later release.
fn get(hosting: &Hosting, path: &str) -> String {
    let condition =
        if path == "/" { "If-Modified-Since: Fri, 01 Jan 2100 00:00:00 GMT\r\n" } else { "" };
    let mut stream = TcpStream::connect(hosting.link().address.short()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: room\r\n{condition}Connection: close\r\n\r\n")
        .unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_host_serves_the_site_and_nothing_outside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("build-1")).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("build-1/fangkuai_bg.wasm"), "the game").unwrap();
    fs::write(folder.path().join("settings.toml"), "private").unwrap();
    let hosting = host(Some(site));

    let page = get(&hosting, "/");
    assert!(page.contains("no-cache") && page.ends_with("the page"), "{page}");
    let program = get(&hosting, "/build-1/fangkuai_bg.wasm");
    assert!(program.contains("application/wasm") && program.contains("immutable"), "{program}");
    assert!(get(&hosting, "/build-2/fangkuai_bg.wasm").contains("no-cache"));
    for path in ["/../settings.toml", "/%2e%2e/settings.toml", "/..%2fsettings.toml"] {
        assert!(get(&hosting, path).starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_host_with_no_site_says_how_else_to_join_in_both_languages() {
    let answer = get(&host(None), "/");
    assert!(answer.contains("paste this link under Rooms"));
    assert!(answer.contains("粘贴此链接"));
}
