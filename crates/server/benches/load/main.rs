//! What a server's core can carry, beside a bare relay of the same messages. It needs Linux and two cores.
//!
//! The server runs on one core, and all its players on the other, over loopback. They queue for rated
//! matches, and replay matches that two computers have played at a person's pace.
//! `cargo bench -p fangkuai-server --bench load -- --help` lists its options.

mod child;
mod player;
mod relay;
mod scripts;
mod tally;
mod write_rate;

use std::rc::Rc;
use std::time::Duration;

use clap::Parser;
use tempfile::TempDir;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{Instant, sleep};

use self::child::{Child, Role, pin_to_core};
use self::scripts::Scripts;
use self::tally::Tally;

/// The players come over this long, and are then given as long again to get into their matches.
const ARRIVALS: Duration = Duration::from_secs(15);

#[derive(Parser)]
struct Arguments {
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(20..=8000))]
    players: u32,
    /// How long each of the four loads is measured for
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// The URL of an empty PostgreSQL database, in place of a SQLite file
    #[arg(long)]
    database: Option<String>,
    /// Measure only how fast the database takes the journal and results
    #[arg(long)]
    write_rate: bool,
    /// Leave out the two loads at a tenth of the players
    #[arg(long)]
    no_tenth: bool,
    #[arg(long, hide = true)]
    role: Option<Role>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let arguments = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let folder = TempDir::new().unwrap();
    let database_for = |players: u32| {
        let file = folder.path().join(format!("{players}.sqlite"));
        arguments.database.clone().unwrap_or(format!("sqlite:{}", file.display()))
    };
    if let Some(role) = arguments.role {
        return child::run(role, &database_for(0));
    }
    if arguments.write_rate {
        return write_rate::measure(&database_for(0));
    }
    pin_to_core(1);
    let scripts = Rc::new(Scripts::play());
    println!("{}\n", scripts.description());
    println!(
        "| | Players | Reports a second | Share of a core | µs a report | Attacks | Delay in ms: median, 99%, most | KiB a player | Matches ended | Faults |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|");
    let tenth = (!arguments.no_tenth).then_some(arguments.players / 20 * 2);
    for players in tenth.into_iter().chain([arguments.players / 2 * 2]) {
        for role in [Role::Server, Role::Relay] {
            let child = Child::start(role, &database_for(players));
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            let load = measure(
                role,
                &child,
                players,
                Duration::from_secs(arguments.seconds),
                scripts.clone(),
            );
            LocalSet::new().block_on(&runtime, load);
        }
    }
}

async fn measure(role: Role, child: &Child, players: u32, length: Duration, scripts: Rc<Scripts>) {
    let memory_when_idle = child.resident_kib();
    let tally = Rc::new(Tally::default());
    let started = Instant::now();
    for number in 0..players {
        let (address, scripts, tally) = (child.address.clone(), scripts.clone(), tally.clone());
        spawn_local(async move {
            tokio::time::sleep_until(started + ARRIVALS * number / players).await;
            let fault = match role {
                Role::Server => player::play_on_server(&address, &scripts, &tally).await,
                Role::Relay => player::play_through_relay(&address, number, &scripts, &tally).await,
            };
            tally.note_fault(&fault.unwrap_err());
        });
    }
    sleep(2 * ARRIVALS).await;
    tally.start_counting();
    let cpu_before = child.cpu_time();
    sleep(length).await;
    let cpu = child.cpu_time() - cpu_before;
    let memory = (child.peak_resident_kib() - memory_when_idle) as f64 / f64::from(players);

    let reports = tally.reports.get() as f64;
    let [median, high, most] =
        [0.5, 0.99, 1.0].map(|share| tally.delay_at(share).as_secs_f64() * 1000.0);
    println!(
        "| {role:?} | {players} | {:.0} | {:.1}% | {:.1} | {} | {median:.1}, {high:.1}, {most:.1} | {memory:.0} | {} | {} |",
        reports / length.as_secs_f64(),
        100.0 * cpu.div_duration_f64(length),
        cpu.as_secs_f64() * 1e6 / reports,
        tally.attacks(),
        tally.matches_left.get() / 2,
        tally.faults.get(),
    );
}
