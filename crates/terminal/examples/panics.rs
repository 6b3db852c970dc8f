//! Panics as a game starts, so that the end-to-end tests can see what that leaves of a terminal.

use fangkuai_app::{App, Host, Launch};
use fangkuai_library::disk::Disk;

fn main() -> std::io::Result<()> {
    let host = Host { seed: || panic!("on purpose"), ..Host::real(Disk::files()?) };
    fangkuai_terminal::run(&mut App::new(host, Launch::default()).0)
}
