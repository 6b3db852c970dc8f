//! Panics as a game starts, so that the end-to-end tests can see what that leaves of a terminal.

use fangkuai_app::{App, Disk, Host, Launch};

fn main() -> std::io::Result<()> {
    let host = Host {
        files: Disk::files()?,
        calendar: jiff::Zoned::now,
        seed: || panic!("on purpose"),
        spawn: |work| work(),
    };
    fangkuai_terminal::run(&mut App::new(host, Launch::default()).0)
}
