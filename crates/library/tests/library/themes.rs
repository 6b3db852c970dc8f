//! Finding and checking themes, and what the settings do to them.

use std::collections::BTreeSet;

use fangkuai_engine::FileError;
use fangkuai_library::catalogue::{self, Playable};
use fangkuai_library::settings::{Colours, Language, Look};
use fangkuai_library::theme::{Colour, Figure, Music, Paint, Pattern, Px, Theme, Tune};

use crate::games::{ROWS, rows, rules};
use crate::home::{Home, assert_says};

/// The theme of a game in the folder of rules that names one.
fn theme_named(home: &Home, name: &str) -> Result<Theme, FileError> {
    home.write("rules/game.toml", format!("theme = '{name}'\n{ROWS}"));
    Ok(Theme::clone(&catalogue::find(&home.files, "game")?.theme))
}

/// A small theme, with more keys.
fn extending_tris(keys: &str) -> String {
    format!("extends = 'tris'\n{keys}")
}

#[test]
fn a_theme_is_found_beside_its_rule_file_and_then_in_the_folder_of_themes() {
    let home = Home::with(&[
        ("rules/near.toml", &extending_tris("sound.volume = 1")),
        ("themes/near.toml", &extending_tris("sound.volume = 2")),
        ("themes/Game.toml", &extending_tris("sound.volume = 3")),
        ("themes/tris.toml", "this is never read"),
    ]);
    assert_eq!(theme_named(&home, "near").unwrap().sound.volume, 1);
    // The rule file has this name too, and is not taken for its own theme.
    assert_eq!(theme_named(&home, "game").unwrap().sound.volume, 3);
    assert!(theme_named(&home, "TRIS").is_ok());
}

#[test]
fn a_missing_theme_stops_a_new_game_but_not_a_replay() {
    let home = Home::new();
    assert_says(theme_named(&home, "gone").unwrap_err(), "game.toml:1: theme");
    let (game, problem) = Playable::recorded(&home.files, &rules("old", "theme = 'gone'"));
    assert_eq!(game.rule_set.name(), "old");
    assert_says(problem.unwrap(), "`gone`");
}

#[test]
fn a_value_that_cannot_be_drawn_is_refused_at_its_line() {
    let too_many_layers = format!("cells.wall = [{}]", "{},".repeat(17));
    for faulty in [
        "canvas.size = [800, 99]",
        "canvas.trim = [0, 2000]",
        "well.size = [15, 100]",
        "well.at = [0, 5000]",
        "well.cell = 3",
        "well.rows_above = 9",
        "sound.volume = 101",
        "palette.others = []",
        "palette.pieces.II = '#ffffff'",
        "canvas.text = 'red'",
        "canvas.picture = 'gone.png'",
        "sound.music = '../tune.ogg'",
        &too_many_layers,
    ] {
        let error = Home::new().refusal("look.toml", extending_tris(faulty));
        assert_says(error, &format!("look.toml:2: {}", faulty.split(' ').next().unwrap()));
    }
}

#[test]
fn a_theme_may_trim_a_third_of_its_width_and_no_more() {
    let trimmed_by =
        |trim: u16| extending_tris(&format!("canvas.size = [900, 600]\ncanvas.trim = [0, {trim}]"));
    let home = Home::new();
    assert_says(home.refusal("look.toml", trimmed_by(301)), "canvas.trim");
    assert!(home.import("look.toml", trimmed_by(300)).is_new());
}

#[test]
fn a_cell_may_have_sixteen_layers() {
    let layers = format!("cells.wall = [{}]", "{},".repeat(16));
    assert!(Home::new().import("look.toml", extending_tris(&layers)).is_new());
}

#[test]
fn a_misspelt_theme_gets_the_built_in_one_as_a_hint() {
    assert_says(theme_named(&Home::new(), "midnite").unwrap_err(), "`midnight`");
}

/// A theme that extends none, and has only the keys that it must have and these.
fn bare_theme(keys: &str) -> Theme {
    let required = "canvas = { size = [400, 400], text = '#ffffff' }
         palette.others = ['#ff0000']
         well = { at = [0, 0], size = [100, 200], cell = 10 }
         cells.falling = [{ inset = 3, fill = 'piece' }]";
    let home = Home::with(&[("themes/bare.toml", &format!("{required}\n{keys}"))]);
    theme_named(&home, "bare").unwrap()
}

#[test]
fn locked_cells_look_like_falling_ones_and_the_ghost_is_an_outline_unless_a_theme_says() {
    let usual = bare_theme("").cells;
    assert_eq!(usual.locked()[0].inset, Px(3.0));
    assert!(usual.ghost()[0].edge.is_some() && usual.ghost()[0].fill.is_none());

    let given = bare_theme("cells.locked = [{ inset = 4 }]\ncells.ghost = [{ inset = 5 }]").cells;
    assert_eq!(given.locked()[0].inset, Px(4.0));
    assert_eq!(given.ghost()[0].inset, Px(5.0));
}

#[test]
fn a_theme_shows_the_figures_that_it_has_panels_for_under_its_own_captions() {
    let theme = bare_theme(
        "panels.score.caption = { en = 'Points', zh-CN = '点数' }
         panels.time.at = [0, 50]",
    );
    let mut shown = Vec::new();
    for (figure, panel) in theme.panels.figures() {
        shown.push((figure, panel.caption(Language::Chinese)));
    }
    assert_eq!(shown, [(Figure::Score, Some("点数")), (Figure::Time, None)]);
}

#[test]
fn media_are_read_from_beside_the_theme_when_they_are_asked_for() {
    let keys = "canvas.picture = 'Sky.png'\nsound.music = 'rapids'";
    let home = Home::with(&[("themes/look.toml", &extending_tris(keys)), ("themes/sky.PNG", "1")]);
    let theme = theme_named(&home, "look").unwrap();
    home.write("themes/sky.PNG", "2");
    let media = theme.media(&home.files).unwrap();
    assert_eq!(*media.picture.as_ref().unwrap().bytes, *b"2");
    assert_eq!(media.music, Some(Music::BuiltIn(Tune::Rapids)));
    assert_eq!(media.picture, media.picture.clone());
    assert_ne!(media.picture, theme.media(&home.files).unwrap().picture);
}

#[test]
fn the_settings_are_laid_over_a_theme() {
    let theme = Playable::plain(&rows()).theme;
    let usual = theme.dressed(Look { effects: 50, ..Look::default() }, 1);
    assert_eq!(usual.dress.motion, 0.5);
    assert!(usual.well.grid.is_some() && !usual.dress.trimmed);

    let calm = theme.dressed(Look { reduced_motion: true, grid: false, ..Look::default() }, 2);
    assert_eq!(calm.dress.motion, 0.0);
    assert!(calm.well.grid.is_none() && calm.dress.trimmed);
    assert_ne!(calm.panels.hold.unwrap().at, usual.panels.hold.unwrap().at);
}

#[test]
fn a_palette_for_colour_blindness_recolours_all_but_garbage() {
    let theme = Playable::plain(&rows()).theme;
    for palette in [Colours::RedGreen, Colours::BlueYellow] {
        let dressed = theme.dressed(Look { palette, ..Look::default() }, 1).palette;
        let colours = BTreeSet::from_iter("IOTSZJL".chars().map(|letter| dressed.of(letter).0));
        assert_eq!(colours.len(), 7);
        assert_ne!(dressed.of('I'), theme.palette.of('I'));
        assert!(colours.contains(&dressed.of('F').0));
        assert_eq!(dressed.of('G'), theme.palette.of('G'));
    }
}

#[test]
fn colours_and_paints_are_read_as_the_manual_writes_them() {
    let piece = Colour([90, 150, 240, 128]);
    let painted = |text: &str| Paint::try_from(text.to_owned()).map(|paint| paint.on(piece).0);
    assert_eq!(painted("#3cc8e6"), Ok([0x3c, 0xc8, 0xe6, 255]));
    assert_eq!(painted("#3CC8E640"), Ok([0x3c, 0xc8, 0xe6, 0x40]));
    assert_eq!(painted("Piece"), Ok(piece.0));
    assert_eq!(painted("piece * 2/3"), Ok([60, 100, 160, 128]));
    assert_eq!(painted("piece*3/2"), Ok([135, 225, 255, 128]));
    for faulty in ["#fff", "3cc8e6", "#+cc8e6", "piece * 1/0", "piece * 2"] {
        assert!(painted(faulty).is_err(), "{faulty}");
    }
    assert_eq!(Colour([255, 0, 100, 51]).over(Colour::hex(0x00ff64)), Colour([51, 204, 100, 255]));
}

#[test]
fn every_letter_has_a_pattern_of_its_own_in_ink_that_shows() {
    let patterns = BTreeSet::from_iter(('A'..='Z').chain('a'..='z').map(Pattern::of));
    assert_eq!(patterns.len(), 52);
    assert_eq!(Vec::from_iter(Pattern::of('S').squares()), [(2, 0), (1, 1), (0, 2)]);
    assert_eq!(Pattern::ink(Colour::hex(0xf5cf45)).0[..3], [0; 3]);
    assert_eq!(Pattern::ink(Colour::hex(0x2b55c4)).0[..3], [255; 3]);
}

#[test]
fn red_and_blue_count_towards_a_cell_being_light_enough_for_dark_ink() {
    assert_eq!(Pattern::ink(Colour::hex(0xff40ff)).0[..3], [0; 3]);
    assert_eq!(Pattern::ink(Colour::hex(0x004000)).0[..3], [255; 3]);
}
