//! The process that is measured: this same program, as a server or as a relay, on a core of its own.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::Ipv4Addr;
use std::process::{self, Command, Stdio};
use std::time::Duration;

use clap::ValueEnum;
use fangkuai_room::link::Address;
use fangkuai_server::Server;
use fangkuai_server::database::connection::Location;
use fangkuai_server::options::Options;

use crate::relay;
use crate::scripts::SCRIPTS;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Role {
    Server,
    Relay,
}

pub struct Child {
    pub address: Address,
    process: process::Child,
}

pub fn pin_to_core(core: u32) {
    let pinned = Command::new("taskset")
        .args(["-pc", &core.to_string(), &process::id().to_string()])
        .output();
    assert!(pinned.unwrap().status.success(), "there is no core {core}");
}

/// Prints its address, and ends when its parent does.
pub fn run(role: Role, database: &str) {
    pin_to_core(0);
    std::thread::spawn(|| {
        _ = std::io::stdin().read(&mut [0]);
        process::exit(0)
    });
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        match role {
            Role::Server => serve(database).await,
            Role::Relay => relay::serve().await,
        }
    });
}

async fn serve(database: &str) {
    let options = Options {
        most_players: 10_000,
        most_from_one_address: 10_000,
        room_seed: || fangkuai_host::secret() % SCRIPTS,
        ..Options::new((Ipv4Addr::LOCALHOST, 0).into(), Location::read(database).unwrap())
    };
    let server = Server::start(options).await.unwrap();
    println!("{}", server.address());
    server.run_until(std::future::pending()).await.unwrap();
}

impl Child {
    pub fn start(role: Role, database: &str) -> Self {
        let mut process = Command::new(std::env::current_exe().unwrap())
            .args(["--role", &format!("{role:?}").to_lowercase(), "--database", database])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut address).unwrap();
        Self { address: Address::read(&address).unwrap(), process }
    }

    /// That of all its threads, in the program and in the kernel.
    pub fn cpu_time(&self) -> Duration {
        const TICK: Duration = Duration::from_millis(10);
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        let (_, after_the_name) = stat.rsplit_once(") ").unwrap();
        let user_and_system = after_the_name.split(' ').skip(11).take(2);
        TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>()
    }

    pub fn resident_kib(&self) -> u64 {
        self.status("VmRSS:")
    }

    pub fn peak_resident_kib(&self) -> u64 {
        self.status("VmHWM:")
    }

    fn status(&self, key: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let value = status.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        value.trim().trim_end_matches(" kB").parse().unwrap()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
