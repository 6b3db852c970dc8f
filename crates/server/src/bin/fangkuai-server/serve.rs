//! Running the server until it is told to stop.

use std::io::{self, Write};

use fangkuai_server::Server;
use fangkuai_server::database::connection::Location;
use fangkuai_server::database::sweep::Bounds;
use fangkuai_server::options::Options;
use serde_json::json;
use tracing::{Level, warn};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::arguments::Serve;

pub async fn run(wanted: Serve, database: Location) -> anyhow::Result<()> {
    start_log();
    // Many systems allow a program only 1,024 sockets, until it asks for more.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        warn!(%error, "the limit on open files cannot be raised");
    }
    let options = Options {
        advertise: wanted.advertise,
        trusted_proxies: wanted.trust_proxy,
        site: fangkuai_host::find_site(),
        quick_rounds: wanted.quick_rounds,
        most_players: wanted.most_players as usize,
        most_from_one_address: wanted.most_from_one_address as usize,
        most_computers: wanted.most_computers.into(),
        bounds: Bounds {
            keep_days: wanted.keep_days,
            most_replay_bytes: i64::from(wanted.most_storage) << 20,
            most_players: wanted.most_identities.into(),
        },
        ..Options::new(wanted.listen, database)
    };
    if options.site.is_none() {
        warn!(
            "there is no browser version to serve, so players need the game; `cargo xtask web` builds one"
        );
    }
    let stop = told_to_stop()?;
    let server = Server::start(options).await?;
    // A server whose output nobody reads runs on.
    _ = writeln!(io::stdout(), "{}", json!({ "url": server.address().to_string() }));
    server.run_until(stop).await
}

/// Only the server's own lines are kept. A library's could hold a password or what a player has sent.
fn start_log() {
    let lines = tracing_subscriber::fmt::layer()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(io::stderr);
    let server_only = Targets::new().with_target("fangkuai_server", Level::INFO);
    tracing_subscriber::registry().with(lines.log_internal_errors(false)).with(server_only).init();
}

#[cfg(unix)]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};

    let mut interrupt = ctrl_c()?;
    let mut console_closed = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = console_closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
