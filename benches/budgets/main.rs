//! The speed budgets that can be measured inside one process. `cargo xtask bench` runs this, and
//! `e2e/bench.py` for the rest.

mod coach;
mod player;
mod scale;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{self, RawInput, Rect, pos2, vec2};
use fangkuai_app::{App, Disk, Host, Launch, Screen, catalogue};
use fangkuai_engine::{Playback, Recording, Source, Ticks};
use fangkuai_window::View;

const FRAME: Duration = Duration::from_micros(16_667);

fn main() {
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [flag] if flag == "--empty-window" => {
            eframe::run_ui_native("Empty", Default::default(), |_, _| {}).unwrap()
        }
        [flag] if flag == "--one-word" => {
            eframe::run_ui_native("Word", Default::default(), |ui, _| _ = ui.label("Word")).unwrap()
        }
        [flag] if flag == "--scale" => scale::tenfold(),
        [flag, path] if flag == "--open" => scale::open(Path::new(path)),
        _ => {
            frames();
            records();
            scale::library();
            coach::review();
            coach::openings();
        }
    }
}

fn report(what: &str, budget: &str, measured: String, met: bool) {
    println!("| {what} | {budget} | {measured} | {} |", if met { "met" } else { "MISSED" });
}

fn report_time(what: &str, budget_ms: u64, time: Duration) {
    let measured = format!("{:.2} ms", time.as_secs_f64() * 1e3);
    report(what, &format!("{budget_ms} ms"), measured, time <= Duration::from_millis(budget_ms));
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The window's own code at 1920 x 1080, as far as the triangles that it would hand to OpenGL.
struct Window {
    app: App,
    view: View,
    context: egui::Context,
    now: Duration,
}

impl Window {
    fn open(home: &Path, launch: Launch) -> Self {
        let host = Host { seed: || 7, ..Host::real(Disk::files_in(home)) };
        let context = egui::Context::default();
        View::prepare(&context);
        Self { app: App::new(host, launch).0, view: View::default(), context, now: Duration::ZERO }
    }

    fn frame(&mut self) -> Duration {
        self.now += FRAME;
        timed(|| {
            let screen_rect = Some(Rect::from_min_size(pos2(0.0, 0.0), vec2(1920.0, 1080.0)));
            let input = RawInput { screen_rect, ..RawInput::default() };
            let mut output =
                self.context.run_ui(input, |ui| self.view.show(ui, &mut self.app, self.now));
            output.textures_delta.clear();
            self.app.take_sounds();
            self.context.tessellate(output.shapes, output.pixels_per_point)
        })
    }
}

/// Two minutes of Versus. Each player starts on ten rows, and presses a key in every fourth frame.
fn frames() {
    let home = tempfile::tempdir().unwrap();
    let terms = ["rounds", "handicap1", "handicap2"].map(|name| (name.to_owned(), "10".to_owned()));
    let game =
        catalogue::find_as_chosen(&Disk::files_in(home.path()), "versus", true, &terms).unwrap();
    let mut window =
        Window::open(home.path(), Launch { play: Some((game, None)), ..Launch::default() });
    let (mut times, mut plans) = (Vec::new(), [Vec::new(), Vec::new()]);
    for frame in 0..7200 {
        let Screen::Play(play) = window.app.screen() else { panic!("the match ended early") };
        let player = frame % 4;
        let key = plans
            .get_mut(player)
            .filter(|_| play.scene(window.now).count().is_none())
            .and_then(|plan| {
                if plan.is_empty() {
                    plan.extend(
                        player::presses(play.state().games()[player].well()).into_iter().rev(),
                    );
                }
                let button = plan.pop()?;
                play.buttons().find(|bound| (bound.0, bound.1) == (player, button))
            });
        let pressing = timed(|| {
            key.map(|(_, _, key)| {
                (window.app.key_down(key, window.now), window.app.key_up(key, window.now))
            })
        });
        times.push(pressing + window.frame());
    }
    times.sort();
    report_time("Our CPU time a frame, two boards with effects: median", 1, times[times.len() / 2]);
    report_time(
        "Our CPU time a frame, two boards with effects: 99th percentile",
        1,
        times[times.len() * 99 / 100],
    );
}

fn records() {
    let record = player::zen(3600, 1);
    let source = Source::new("hour.fkr", record.to_text());
    let times =
        record.duration().div_duration_f64(timed(|| Recording::replay(source, |_| {}).unwrap()));
    report(
        "Verifying an hour's record",
        "10,000 times real time",
        format!("{times:.0} times"),
        times >= 1e4,
    );
    let mut playback = Playback::new(record);
    let seeks = (0..2000)
        .map(|step| Ticks(step * 1_234_567 % 3_600_000))
        .map(|to| timed(|| playback.seek(to)));
    report_time("Slowest of 2,000 seeks in it", 16, seeks.max().unwrap());
}
