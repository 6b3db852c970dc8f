//! The browser version, as a host serves it.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;

use fangkuai_host::Hosting;

use crate::guests::host;

fn get(hosting: &Hosting, path: &str) -> String {
    let mut stream = TcpStream::connect(hosting.link().address.short()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: room\r\nConnection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_host_serves_the_site_and_nothing_outside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("fangkuai_bg.wasm"), "the game").unwrap();
    fs::write(folder.path().join("settings.toml"), "private").unwrap();
    let hosting = host(Some(site));

    assert!(get(&hosting, "/").ends_with("the page"));
    assert!(get(&hosting, "/fangkuai_bg.wasm").contains("content-type: application/wasm"));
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
