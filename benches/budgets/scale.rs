//! Ten times the usual, beside the usual. Each piece of work runs in a process of its own, so that
//! its memory can be told.

use std::fs;
use std::path::Path;
use std::process;
use std::time::{Duration, Instant};

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::screens::records::RecordsCommand;
use fangkuai_app::view::View;
use fangkuai_app::view::records::{RecordsBody, RecordsView};
use fangkuai_app::{App, Launch, Tab};
use fangkuai_bot::review::moments;
use fangkuai_engine::{Label, Playback, Ranking, Recording, RuleSet, Source, Ticks};
use fangkuai_library::disk::Disk;

use crate::player;
use crate::report::{report, report_time, timed};
use crate::window::Window;

/// Each game is played, since a copy of one would not be listed.
fn fill(home: &Path, games: usize) {
    fs::create_dir(home.join("records")).unwrap();
    for seed in 0..games as u64 {
        let text = player::zen(5 + seed % 9, seed).to_text();
        fs::write(home.join(format!("records/{seed}.fkr")), text).unwrap();
    }
}

struct Opening {
    first_frame: Duration,
    /// When the history of every game was drawn.
    history: Duration,
    games: usize,
}

fn records(app: &App) -> RecordsView<'_> {
    let View::Records(records) = app.frame().page else { unreachable!("they were opened") };
    records
}

fn launch_to_records(home: &Path) -> Opening {
    let start = Instant::now();
    let mut window = Window::open(home, Launch::default());
    window.frame();
    let first_frame = start.elapsed();
    window.app.command(AppCommand::OpenTab(Tab::RECORDS), window.now);
    while records(&window.app).tables.len() < 2 {
        std::thread::sleep(Duration::from_millis(1));
        window.app.update(window.now);
    }
    window.app.command(RecordsCommand::TurnTo(1), window.now);
    window.frame();
    let history = start.elapsed();
    let RecordsBody::Games(games) = records(&window.app).body else { panic!("no game is listed") };
    Opening { first_frame, history, games: games.count }
}

pub fn library() {
    let home = tempfile::tempdir().unwrap();
    let games = 10_000;
    fill(home.path(), games);
    let Opening { first_frame, history: unindexed, .. } = launch_to_records(home.path());
    let indexed = launch_to_records(home.path());
    assert_eq!(indexed.games, games);
    report_time("Launch to the records screen, with 10,000 games", 200, indexed.history);
    let measured = format!(
        "first frame at {} ms, records at {} ms",
        first_frame.as_millis(),
        unindexed.as_millis()
    );
    report(
        "The same with the index deleted",
        "The first frame does not wait",
        measured,
        first_frame * 10 < unindexed,
    );
}

/// Opens a record as the game does to watch and review it, or a folder of them.
pub fn open(path: &Path) {
    let time = if path.is_dir() {
        launch_to_records(path).history
    } else {
        timed(|| {
            let record = Disk::files_in(path).verified(path).unwrap();
            (moments(&record, 0, fangkuai_app::coach::material::MOST_PIECES), Playback::new(record))
        })
    };
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("{} {}", time.as_secs_f64(), peak.trim_end_matches("kB").trim());
}

/// Seconds and MiB, each the median of so many runs.
fn cost(path: &Path, runs: usize) -> [f64; 2] {
    let run = |_| {
        let output = process::Command::new(std::env::current_exe().unwrap())
            .arg("--open")
            .arg(path)
            .output();
        let said = String::from_utf8(output.unwrap().stdout).unwrap();
        Vec::from_iter(said.split_whitespace().map(|figure| figure.parse::<f64>().unwrap()))
    };
    let runs = Vec::from_iter((0..runs).map(run));
    [(0, 1.0), (1, 1024.0)].map(|(column, unit)| {
        let mut figures = Vec::from_iter(runs.iter().map(|run| run[column] / unit));
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    })
}

fn compare(what: &str, [[time, memory], [more_time, more_memory]]: [[f64; 2]; 2]) {
    let slower = more_time / time;
    let larger = more_memory / memory;
    let measured = format!(
        "{slower:.1} times the time ({more_time:.2} s), {larger:.1} times the memory ({more_memory:.0} MiB)"
    );
    report(what, "10 times", measured, slower.max(larger) <= 10.0);
}

pub fn tenfold() {
    let folder = tempfile::tempdir().unwrap();
    let file = |text: String| {
        fs::write(folder.path().join("game.fkr"), text).unwrap();
        folder.path().join("game.fkr")
    };
    let hours = [1, 10].map(|hours| cost(&file(player::zen(hours * 3600, 1).to_text()), 5));
    compare("Opening a record of ten hours, against one of one", hours);
    let [usual, tenfold] = [10_000, 100_000].map(|games| {
        let home = tempfile::tempdir().unwrap();
        fill(home.path(), games);
        [1, 5].map(|runs| cost(home.path(), runs))
    });
    compare(
        "Launch to the records screen with 100,000 games, against 10,000",
        [usual[1], tenfold[1]],
    );
    compare("The same with the index deleted", [usual[0], tenfold[0]]);

    let [time, memory] = cost(&file(idle_for_a_hundred_hours()), 1);
    println!(
        "| Opening a hundred hours of two players' frames, with no input | | {time:.0} s, {memory:.0} MiB | |"
    );
}

/// The most work that a small record can ask for.
fn idle_for_a_hundred_hours() -> String {
    let text = "extends = 'versus'\ntick = '1/120 s'\nframes = { das = '1 s', arr = '1 s' }
        gravity.speeds = [{ level = 1, every = '3600 s' }]";
    let rule_set =
        RuleSet::load("idle", Source::new("idle", text), |name| Err(name.into())).unwrap();
    let mut game = Recording::new(rule_set, &[], 1);
    game.advance(Ticks(u64::MAX), &mut Vec::new());
    game.record(Label::new("2026-01-01T00:00:00Z", Ranking::Ranked)).to_text()
}
