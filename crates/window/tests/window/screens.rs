//! Every screen, drawn with no display and worked with the mouse.
//!
//! The harness has only the embedded fonts, and panics on a character that they lack.

use std::path::Path;

use egui::{FontId, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use fangkuai_app::app_command::AppCommand;
use fangkuai_app::screens::home::HomeCommand;
use fangkuai_app::screens::play::{PlayScreen, Stage};
use fangkuai_app::screens::practice::PracticeScreen;
use fangkuai_app::{App, Tone, view};
use fangkuai_engine::{Key, RuleSet};
use fangkuai_fuzz::tour::{self, Screens};
use fangkuai_library::files::Blob;
use fangkuai_library::settings::Language;
use fangkuai_window::{View, check_media, fonts};
use tempfile::TempDir;

struct State {
    app: App,
    view: View,
    _home: TempDir,
}

struct Window(Harness<'static, State>);

const NO_FILES: &[(&str, &str)] = &[];

fn open(size: Vec2, locale: &str, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Window {
    let home = tempfile::tempdir().unwrap();
    let state =
        State { app: tour::app(home.path(), locale, files), view: View::default(), _home: home };
    let draw =
        |ui: &mut egui::Ui, State { app, view, .. }: &mut State| view.show(ui, app, app.now());
    Window(
        Harness::builder()
            .with_size(size)
            .with_context_setup(View::prepare)
            .build_ui_state(draw, state),
    )
}

impl Screens for Window {
    fn app(&mut self) -> &mut App {
        &mut self.0.state_mut().app
    }

    fn look(&mut self) {
        self.0.step();
        assert_eq!(
            self.0.output().platform_output.ime,
            None,
            "an input method would take the keys"
        );
    }
}

fn click(window: &mut Window, label: &str) {
    window.0.get_all_by_label(label).next().unwrap().click();
    window.look();
    window.look();
}

fn screen(window: &Window) -> &'static str {
    let app = &window.0.state().app;
    match app.screen::<PlayScreen>() {
        Some(play) if matches!(play.stage(), Stage::Running) => "running",
        Some(play) if play.state().ending().is_some() => "over",
        Some(_) => "waiting",
        None => match app.frame().page {
            view::View::Shelves(_) => "home",
            view::View::Results(_) => "results",
            view::View::Records(_) => "records",
            view::View::Form(_) => "settings",
            view::View::Replay(_) => "replay",
            view::View::Study(_) if app.screen::<PracticeScreen>().is_some() => "practice",
            view::View::Study(_) => "review",
            view::View::Report(_) => "summary",
            _ => "something else",
        },
    }
}

#[test]
fn every_screen_draws_in_both_languages_with_no_input_method() {
    for locale in ["en", "zh-CN"] {
        open(vec2(800.0, 600.0), locale, NO_FILES).tour(&[""]);
        let phone = &mut open(vec2(390.0, 844.0), locale, NO_FILES);
        phone.app().set_front(fangkuai_app::Front::Touch);
        phone.tour(&[""]);
    }
}

#[test]
fn every_screen_draws_at_any_size() {
    for size in [
        vec2(1.0, 1.0),
        vec2(17.0, 17.0),
        vec2(3000.0, 40.0),
        vec2(40.0, 3000.0),
        vec2(7680.0, 4320.0),
    ] {
        open(size, "en", NO_FILES).tour(&["Duel", "Dig", "Turbo"]);
    }
}

#[test]
fn any_rules_draw_in_any_theme() {
    let big = "extends = 'marathon'\nfield = { width = 32, height = 60, hidden = 4 }\nspawn.y = 61
        pieces.X.grid = '########'\nqueue.previews = 8";
    let names = ["modern", "midnight", "turbo", "tris", "duel", "melody", "retro", "master"];
    let mut files = Vec::new();
    for theme in names {
        for (name, rules) in [("big", big), ("two", "extends = 'duel'")] {
            files.push((
                format!("rules/{name}-{theme}.toml"),
                format!("{rules}\ntheme = '{theme}'"),
            ));
        }
    }
    open(vec2(1280.0, 800.0), "en", &files).tour(&["big-", "two-"]);
}

#[test]
fn invented_rules_draw_in_absurd_themes() {
    let files = fangkuai_fuzz::invent::games(
        std::env::var("GAMES").map_or(10, |games| games.parse().unwrap()),
    );
    open(vec2(1280.0, 800.0), "en", &files).tour(&["invented"]);
}

#[test]
fn the_mouse_alone_gets_from_home_through_a_game_and_back() {
    let window = &mut open(vec2(1280.0, 800.0), "en", NO_FILES);
    for (label, then) in [
        ("Turbo", "waiting"),
        ("Continue", "running"),
        ("Pause", "waiting"),
        ("Resume", "running"),
        ("Quit", "waiting"),
        ("Results", "results"),
        ("Watch", "replay"),
        ("Back", "results"),
        ("Review", "summary"),
        ("Every piece", "review"),
        ("Back", "summary"),
        ("Back", "results"),
        ("Records", "records"),
        ("History", "records"),
        ("0", "replay"),
        ("Back", "records"),
        ("Settings", "settings"),
        ("Look", "settings"),
        ("Patterns", "settings"),
        ("Versus", "home"),
        ("Tortoise · level 1 · Options", "home"),
        ("Rounds to win >", "home"),
        ("Back", "home"),
        ("Play", "home"),
        ("中文", "home"),
        ("午夜", "running"),
    ] {
        click(window, label);
        // A game is kept only once a piece has landed.
        let seconds = if label == "Resume" { 20 } else { 1 };
        for _ in 0..seconds {
            window.wait(1);
        }
        assert_eq!(screen(window), then, "after {label}");
    }
    assert!(window.0.state().app.settings().look.patterns);
}

#[test]
fn a_click_moves_a_slider_and_the_input_method_is_on_only_in_a_name() {
    let window = &mut open(vec2(1280.0, 800.0), "en", NO_FILES);
    click(window, "Settings");
    window.0.get_by_role_and_label(egui::Role::Slider, "Repeat delay (DAS)").click();
    for _ in 0..3 {
        window.look();
    }
    assert_eq!(window.0.state().app.settings().player1.handling.das_ms, 200);
    click(window, "General");
    window.0.get_by_label("Name of player 1").click();
    window.0.run_steps(3);
    assert!(window.0.output().platform_output.ime.is_some());
    window.order([AppCommand::Back]);
}

#[test]
fn a_drag_paints_every_cell_on_its_way_and_a_click_on_one_empties_it() {
    let window = &mut open(vec2(1280.0, 800.0), "en", NO_FILES);
    window.press(&[Key::Down]);
    click(window, "Practise");
    let mut stroke = |from, to| {
        window.0.drag_at(from);
        window.look();
        window.0.hover_at(to);
        window.look();
        window.0.drop_at(to);
        window.look();
        let practice: &PracticeScreen = window.0.state().app.screen().unwrap();
        practice.state().games()[0].well().board().cells().count()
    };
    let left = egui::pos2(300.0, 620.0);
    let right = egui::pos2(430.0, 620.0);
    let painted = stroke(left, right);
    assert!(painted >= 5 && stroke(left, left) == painted - 1, "{painted}");
}

#[test]
fn help_covers_what_is_under_it() {
    let window = &mut open(vec2(1280.0, 800.0), "en", NO_FILES);
    click(window, "Help");
    assert!(window.0.query_by_label("Midnight").is_none());
    click(window, "Close");
    assert!(window.0.query_by_label("Midnight").is_some());
}

#[test]
fn the_embedded_fonts_have_every_character_of_every_built_in_text() {
    let rules = RuleSet::built_in_names()
        .map(|name| RuleSet::built_in_source(name).unwrap().text().to_owned());
    let mut all: String = rules
        .chain(Language::ALL.map(|language| fangkuai_app::messages(language).to_owned()))
        .collect();
    let packs = std::fs::read_dir("../learn/packs").unwrap().map(|file| file.unwrap().path());
    let lists = ["../bot/src/book/openers.toml", "../library/src/achievements/list.toml"];
    for path in packs.chain(lists.map(Into::into)) {
        all += &std::fs::read_to_string(path).unwrap();
    }
    let definitions = fonts();
    for (family, names) in &definitions.families {
        // Without the last resort, so that no heading mixes two weights.
        let mut chosen = definitions.clone();
        chosen.families.insert(
            family.clone(),
            names.iter().take(if names[0] == "unifont" { 1 } else { 2 }).cloned().collect(),
        );
        let mut fonts = egui::epaint::text::Fonts::new(Default::default(), chosen);
        let font = FontId::new(14.0, family.clone());
        let missing: String =
            all.chars().filter(|&c| c > ' ' && !fonts.has_glyph(&font, c)).collect();
        assert_eq!(missing, "", "{family}: run `cargo xtask fonts`");
        assert!(!fonts.has_glyph(&font, '龘'), "the check itself works");
    }
}

fn picture(width: u32, format: image::ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(width, 2).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_are_png_or_jpeg_up_to_8192_pixels() {
    let check = |bytes: Vec<u8>| {
        let picture = Some(Blob { name: "sky".into(), bytes: bytes.into() });
        check_media(&fangkuai_library::theme::Media { picture, music: None })
            .map_err(|error| error.to_string())
    };
    assert_eq!(check(picture(8192, image::ImageFormat::Png)), Ok(()));
    assert_eq!(check(picture(64, image::ImageFormat::Jpeg)), Ok(()));
    assert_eq!(
        check(picture(8193, image::ImageFormat::Png)).unwrap_err(),
        "sky: is 8193 x 2; the limit is 8192 x 8192"
    );
    assert!(check(b"GIF89a".to_vec()).unwrap_err().starts_with("sky: cannot be shown"));
}

#[test]
fn a_broken_picture_gets_a_notice_and_the_game_goes_on() {
    let files: [(_, &[u8]); 3] = [
        ("rules/mine.toml", b"extends = 'tris'\ntheme = 'sky'"),
        ("themes/sky.toml", b"extends = 'tris'\ncanvas.picture = 'sky.png'"),
        ("themes/sky.png", &picture(64, image::ImageFormat::Png)[..50]),
    ];
    let window = &mut open(vec2(1280.0, 800.0), "en", &files);
    window.order([HomeCommand::Focus(usize::MAX)]);
    click(window, "mine");
    let notice = window.0.state().app.notice().unwrap();
    assert!(notice.tone == Tone::Trouble && notice.detail.contains("sky.png"));
    assert_eq!(screen(window), "running");
}
