//! Contrast and flashing, on the pixels of real frames under every sky.

use std::time::Duration;

use egui::{Color32, ColorImage, Rect, Shape, Ui};
use fangkuai_app::{App, Front, Host, Launch};
use fangkuai_library::catalogue;
use fangkuai_library::disk::Disk;
use fangkuai_library::theme::Colour;
use fangkuai_window::{Offscreen, View};
use tempfile::TempDir;

const SKIES: [&str; 6] = ["dusk", "night", "dawn", "jade", "ember", "festival"];
/// Two pieces make a perfect clear of four rows, on a field of the usual size.
const FIREWORKS: &str = "theme = 'sky'
without = ['pieces', 'spins']
spawn.x = 0
spawn.y = 23
pieces.O = { grid = '''#####\n#####\n#####\n#####''', turns = 'clockwise' }";
/// The keys of that clear, alone and for each of two players.
const CLEAR: &str = "Space Right Right Right Right Right Space";
const CLEAR_1: &str = "W D D D D D W";
const CLEAR_2: &str = "Up Right Right Right Right Right Up";

struct Window {
    app: App,
    view: View,
    screen: Offscreen,
    points_to_pixels: f32,
    home: TempDir,
}

impl Window {
    /// With `rules`, it opens on a game of those under the sky, once its countdown is over.
    fn open(sky: &str, rules: Option<&str>, points: [usize; 2], points_to_pixels: f32) -> Self {
        let home = tempfile::tempdir().unwrap();
        let files = Disk::files_in(home.path());
        files.replace(&files.settings_file(), "look.scenery = 'full'").unwrap();
        // An attack flies over the keys that are listed for a newcomer, and would be taken for their ground.
        let theme =
            format!("extends = 'modern'\nwithout = ['panels_for_two.keys']\nscenery.sky = '{sky}'");
        files.replace(&files.themes_folder().join("sky.toml"), theme).unwrap();
        let mut launch = Launch::default();
        if let Some(rules) = rules {
            files.replace(&files.rules_folder().join("test.toml"), rules).unwrap();
            launch.play = Some((catalogue::find(&files, "test").unwrap(), None));
        }
        let (mut app, problems) = App::new(Host::scripted(files), launch);
        assert_eq!(problems, []);
        app.update(Duration::from_secs(3));
        let size = points.map(|side| (side as f32 * points_to_pixels) as usize);
        let screen = Offscreen::new(size, points_to_pixels);
        Self { app, view: View::default(), screen, points_to_pixels, home }
    }

    fn tap(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.app.key_down(key.parse().unwrap(), self.app.now());
            self.app.key_up(key.parse().unwrap(), self.app.now());
        }
    }

    fn frame(&mut self, after: Duration) -> ColorImage {
        let now = self.app.now() + after;
        self.screen.frame(|ui| self.view.show(ui, &mut self.app, now))
    }

    /// The words of the next frame that are too faint against what is painted behind them.
    fn faint_words(&mut self, after_ms: u64) -> Vec<String> {
        let now = self.app.now() + Duration::from_millis(after_ms);
        let mut written = Vec::new();
        let ground = self.screen.frame(|ui| {
            self.view.show(ui, &mut self.app, now);
            written = lift_words(ui);
        });
        assert!(written.len() > 8, "only {} texts were found", written.len());
        let mut faint = Vec::new();
        for (words, colour, rect) in written {
            let contrast = contrast(colour, &ground, rect * self.points_to_pixels);
            if contrast < 4.5 {
                faint.push(format!("{words:?} at {}: {contrast:.1}", rect.center()));
            }
        }
        faint
    }
}

/// Takes all words out of the frame, and gives those that are in full ink, with their colours and places.
fn lift_words(ui: &Ui) -> Vec<(String, Color32, Rect)> {
    let mut written = Vec::new();
    ui.ctx().graphics_mut(|layers| {
        let list = layers.entry(ui.layer_id());
        for index in 0..list.next_idx().0 {
            list.mutate_shape(egui::layers::ShapeIdx(index), |clipped| {
                let Shape::Text(text) = &clipped.shape else { return };
                let colour = text
                    .galley
                    .job
                    .sections
                    .first()
                    .map_or(Color32::TRANSPARENT, |section| section.format.color);
                let rect = text.visual_bounding_rect().intersect(clipped.clip_rect);
                let is_in_full_ink = text.fallback_color == colour && colour.is_opaque();
                if is_in_full_ink && rect.is_positive() && !text.galley.text().is_empty() {
                    written.push((text.galley.text().to_owned(), colour, rect));
                }
                clipped.shape = Shape::Noop;
            });
        }
    });
    written
}

fn luminance(colour: Color32) -> f32 {
    Colour(colour.to_array()).luminance()
}

/// The contrast that all but a twentieth of the pixels reach. That leaves out a star or a shard.
fn contrast(ink: Color32, ground: &ColorImage, rect: Rect) -> f32 {
    let ink = luminance(ink) + 0.05;
    let mut ratios = Vec::new();
    for y in rect.top().ceil() as usize..(rect.bottom() as usize).min(ground.height()) {
        for x in rect.left().ceil() as usize..(rect.right() as usize).min(ground.width()) {
            let under = luminance(ground[(x, y)]) + 0.05;
            ratios.push(ink.max(under) / ink.min(under));
        }
    }
    ratios.sort_by(f32::total_cmp);
    ratios.get(ratios.len() / 20).copied().unwrap_or(f32::INFINITY)
}

#[test]
fn words_keep_their_contrast_under_every_sky() {
    let mut faint = Vec::new();
    for sky in SKIES {
        let mut note = |place: &str, words: Vec<String>| {
            faint.extend(words.into_iter().map(|words| format!("{sky}, {place}: {words}")));
        };
        let alone = format!("extends = 'marathon'\n{FIREWORKS}\ngoal.lines = 12");
        for (place, size, front) in
            [("alone", [1280, 800], Front::Window), ("a phone", [390, 640], Front::Touch)]
        {
            let mut window = Window::open(sky, Some(&alone), size, 0.5);
            window.app.set_front(front);
            window.tap(CLEAR);
            window.tap(CLEAR);
            note(place, window.faint_words(500));
            window.tap(CLEAR);
            window.app.update(window.app.now() + Duration::from_secs(3));
            note("the results", window.faint_words(0));
        }
        let mut two =
            Window::open(sky, Some(&format!("extends = 'versus'\n{FIREWORKS}")), [1280, 800], 0.5);
        two.tap(CLEAR_1);
        note("a match", two.faint_words(400));
        let mut in_danger =
            Window::open(sky, Some("extends = 'marathon'\ntheme = 'sky'"), [800, 600], 0.75);
        in_danger.tap(&["Space"; 9].join(" "));
        assert!(in_danger.app.frame().page.game().unwrap().fields[0].danger > 0.0);
        note("danger", in_danger.faint_words(1500));
    }
    assert_eq!(faint, [""; 0]);
}

#[test]
fn words_keep_their_contrast_in_the_menus() {
    for size in [[1280, 800], [390, 760]] {
        let mut window = Window::open("dusk", None, size, 0.5);
        for keys in ["2", "1", "3", "S", "B", "A"] {
            let before = window.frame(Duration::ZERO);
            window.tap(keys);
            assert!(window.frame(Duration::ZERO) != before, "{keys} opens nothing");
            assert_eq!(window.faint_words(100), [""; 0], "{size:?} after {keys}");
        }
    }
}

#[test]
fn the_measure_of_contrast_finds_grey_words_on_a_bright_sky() {
    let sky = ColorImage::filled([20, 20], Color32::from_rgb(246, 178, 140));
    let whole = Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(20.0, 20.0));
    assert!(contrast(Color32::GRAY, &sky, whole) < 2.0);
    assert!(contrast(Color32::BLACK, &sky, whole) > 10.0);
}

const FRAMES_A_SECOND: usize = 30;

/// The largest share of any third of the width and height that flashes more than three times in a second.
/// The W3C's guidelines allow a quarter. There, a flash is a rise and a fall of a tenth in luminance.
fn flashing_share(frames: &[ColorImage]) -> f32 {
    let [width, height] = frames[0].resolution();
    let flashes_too_often = |pixel: usize| {
        let mut turns = Vec::new();
        let mut extreme = luminance(frames[0].pixels()[pixel]);
        let mut direction = 0.0;
        for (index, frame) in frames.iter().enumerate() {
            let change = luminance(frame.pixels()[pixel]) - extreme;
            if change * direction > 0.0 {
                extreme += change;
            } else if change.abs() >= 0.1 {
                turns.push(index);
                direction = change.signum();
                extreme += change;
            }
        }
        turns.windows(7).any(|seven| seven[6] - seven[0] < FRAMES_A_SECOND)
    };
    let flashing = Vec::from_iter((0..width * height).map(flashes_too_often));
    let [across, down] = [width / 3, height / 3];
    let mut most = 0;
    for top in (0..=height - down).step_by(4) {
        for left in (0..=width - across).step_by(4) {
            let rows = flashing.chunks(width).skip(top).take(down);
            most = most.max(
                rows.flat_map(|row| &row[left..left + across]).filter(|&&flashes| flashes).count(),
            );
        }
    }
    most as f32 / (across * down) as f32
}

#[test]
fn nothing_flashes_more_than_three_times_a_second_under_any_sky() {
    // A drop in every so many frames. Some rhythms would be missed by one rate alone.
    for (sky, every) in SKIES.into_iter().zip([3, 4, 5, 6, 7, 2]) {
        let (game, hands) = match every % 2 {
            0 => ("versus", vec![CLEAR_1, CLEAR_2]),
            _ => ("marathon", vec![CLEAR]),
        };
        let rules = format!("extends = '{game}'\n{FIREWORKS}");
        let mut window = Window::open(sky, Some(&rules), [1024, 768], 0.125);
        let mut frames = Vec::new();
        for frame in 0..FRAMES_A_SECOND * 2 {
            if frame % every == 0 {
                window.tap(&hands.join(" "));
            }
            frames.push(window.frame(Duration::from_secs(1) / FRAMES_A_SECOND as u32));
        }
        assert!(window.app.is_playing() && frames[20] != frames[21], "{sky}");
        let share = flashing_share(&frames);
        assert!(share < 0.25, "{share} of a third of the window flashes under {sky}");
    }
}

#[test]
fn the_measure_of_flashing_finds_five_a_second_and_not_two() {
    let blinking = |period: usize| {
        let shade = |frame| if frame % period == 0 { Color32::GRAY } else { Color32::BLACK };
        Vec::from_iter((0..60).map(|frame| ColorImage::filled([24, 24], shade(frame))))
    };
    assert_eq!((flashing_share(&blinking(6)), flashing_share(&blinking(15))), (1.0, 0.0));
}

#[test]
fn with_reduced_motion_a_clear_changes_the_picture_once_and_nothing_drifts() {
    let mut window = Window::open("dusk", None, [1024, 768], 0.25);
    let files = Disk::files_in(window.home.path());
    files.replace(&files.settings_file(), "look.reduced_motion = true").unwrap();
    // With no clock beside the well, nothing else has a reason to change.
    let theme = "extends = 'modern'\nwithout = ['panels.time', 'panels.speed']";
    files.replace(&files.themes_folder().join("sky.toml"), theme).unwrap();
    files
        .replace(
            &files.rules_folder().join("test.toml"),
            format!("extends = 'marathon'\n{FIREWORKS}"),
        )
        .unwrap();
    window.app.focus_gained();
    window.app.follow_link("test", None, window.app.now());
    window.frame(Duration::from_secs(3));
    window.tap(CLEAR);
    let first = window.frame(Duration::from_millis(10));
    assert!(window.app.frame().page.game().unwrap().fields[0].callout.is_some());
    for _ in 0..5 {
        assert!(window.frame(Duration::from_millis(90)) == first);
    }
}
