//! What the settings do to any theme, and how often anything flashes.

use std::collections::BTreeSet;

use fangkuai_app::view::field::EffectKind;
use fangkuai_library::theme::Pattern;

use crate::player::Folder;

#[test]
fn every_letter_has_a_pattern_of_its_own() {
    let letters = ('A'..='Z').chain('a'..='z');
    let patterns: BTreeSet<Vec<_>> =
        letters.map(|letter| Pattern::of(letter).squares().collect()).collect();
    assert_eq!(patterns.len(), 52);
}

#[test]
fn a_pattern_stands_out_from_its_cell_in_grey() {
    let grey = |[red, green, blue, _]: [u8; 4]| {
        0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)
    };
    for palette in ["theme", "red-green", "blue-yellow"] {
        let folder = Folder::new();
        folder.write("settings.toml", format!("look.palette = '{palette}'"));
        for rules in fangkuai_engine::RuleSet::built_in_names() {
            let player = folder.play(rules);
            for letter in player.rules().letters().chain(['G']) {
                let cell = player.game_view().theme.palette.of(letter);
                let contrast = (grey(Pattern::ink(cell).over(cell).0) - grey(cell.0)).abs();
                assert!(contrast > 64.0, "{letter} of {rules} with {palette}: {contrast}");
            }
        }
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let folder = Folder::new().with_race();
    folder.write(
        "rules/race.toml",
        folder.read("rules/race.toml").replace("lines = 3", "lines = 99"),
    );
    for rules in ["zen", "race"] {
        let mut player = folder.play(rules);
        let mut flashes = BTreeSet::new();
        player.count_down();
        for _ in 0..60 {
            for effect in player.wait(70).tap("Space").field(0).effects {
                let is_lit = match effect.kind {
                    EffectKind::Clear(clear) => clear.may_flash,
                    kind => matches!(kind, EffectKind::Lock(_)),
                };
                if is_lit {
                    flashes.insert(player.now.as_millis() - (effect.age * 1000.0).round() as u128);
                }
            }
        }
        let flashes = Vec::from_iter(flashes);
        assert!(
            flashes.len() > 5 && flashes.windows(4).all(|four| four[3] - four[0] > 1000),
            "{flashes:?}"
        );
    }
}

#[test]
fn switches_remove_motion_the_ghost_and_the_grid() {
    let shown = |settings: &str| {
        let folder = Folder::new();
        folder.write("settings.toml", format!("[look]\n{settings}"));
        let player = folder.play("sprint");
        let theme = player.game_view().theme;
        (theme.dress.motion, player.field(0).ghost.is_some(), theme.well.grid.is_some())
    };
    assert_eq!(shown("effects = 50"), (0.5, true, true));
    assert_eq!(shown("reduced_motion = true\nghost = false\ngrid = false"), (0.0, false, false));
}
