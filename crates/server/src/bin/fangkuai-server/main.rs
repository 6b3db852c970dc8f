//! The `fangkuai-server` program.

mod arguments;
mod commands;
mod serve;

use std::process::ExitCode;

use arguments::Arguments;
use clap::Parser;
use fangkuai_library::disk::Disk;
use fangkuai_server::database::connection::Location;

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fangkuai-server: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> anyhow::Result<()> {
    let in_environment = std::env::var("FANGKUAI_DATABASE").ok().filter(|url| !url.is_empty());
    let database = match arguments.database.or(in_environment) {
        Some(url) => Location::read(&url)?,
        None => Location::of_file(&Disk::files()?.server_file())?,
    };
    let runtime = tokio::runtime::Runtime::new()?;
    match arguments.command {
        Some(command) => runtime.block_on(commands::run(command, &database)),
        None => runtime.block_on(serve::run(arguments.serve, database)),
    }
}
