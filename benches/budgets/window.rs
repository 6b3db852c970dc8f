//! The window's own code at 1920 x 1080, as far as the triangles that it would hand to OpenGL.

use std::path::Path;
use std::time::Duration;

use eframe::egui::{self, RawInput, Rect, pos2, vec2};
use fangkuai_app::screens::play::PlayScreen;
use fangkuai_app::{App, Host, Launch};
use fangkuai_engine::{Button, Key};
use fangkuai_library::catalogue;
use fangkuai_library::disk::Disk;
use fangkuai_window::View;

use crate::player;
use crate::report::{report_time, timed};

const FRAME: Duration = Duration::from_micros(16_667);

pub struct Window {
    pub app: App,
    pub now: Duration,
    view: View,
    context: egui::Context,
}

impl Window {
    pub fn open(home: &Path, launch: Launch) -> Self {
        Self::on(Host { seed: || 7, ..Host::real(Disk::files_in(home)) }, launch)
    }

    pub fn on(host: Host, launch: Launch) -> Self {
        let context = egui::Context::default();
        View::prepare(&context);
        Self { app: App::new(host, launch).0, view: View::default(), context, now: Duration::ZERO }
    }

    pub fn frame(&mut self) -> Duration {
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

    /// The next key of a player's plan, which is made afresh for each piece.
    fn next_key(&self, player: usize, plan: &mut Vec<Button>) -> Option<Key> {
        if self.app.frame().page.game()?.count.is_some() {
            return None;
        }
        if plan.is_empty() {
            let play: &PlayScreen = self.app.screen()?;
            plan.extend(player::presses(play.state().games()[player].well()).into_iter().rev());
        }
        let button = plan.pop()?;
        let play: &PlayScreen = self.app.screen()?;
        let mut bindings = play.playable().rule_set.presentation().bindings.iter();
        Some(bindings.find(|binding| binding.player == player && binding.button == button)?.key)
    }
}

/// Two minutes of Versus. Each player starts on ten rows, and presses a key in every fourth frame.
pub fn frames() {
    let home = tempfile::tempdir().unwrap();
    let terms = ["rounds", "handicap1", "handicap2"].map(|name| (name.to_owned(), "10".to_owned()));
    let game =
        catalogue::find_as_chosen(&Disk::files_in(home.path()), "versus", true, &terms).unwrap();
    let mut window =
        Window::open(home.path(), Launch { play: Some((game, None)), ..Launch::default() });
    let mut plans = [Vec::new(), Vec::new()];
    let mut times = Vec::new();
    for frame in 0..7200 {
        assert!(window.app.screen::<PlayScreen>().is_some(), "the match ended early");
        let player = frame % 4;
        let key = plans.get_mut(player).and_then(|plan| window.next_key(player, plan));
        let pressing = timed(|| {
            if let Some(key) = key {
                window.app.key_down(key, window.now);
                window.app.key_up(key, window.now);
            }
        });
        times.push(pressing + window.frame());
    }
    times.sort();
    let what = "Our CPU time a frame, two boards with effects";
    report_time(&format!("{what}: median"), 1, times[times.len() / 2]);
    report_time(&format!("{what}: 99th percentile"), 1, times[times.len() * 99 / 100]);
}
