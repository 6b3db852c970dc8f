//! What the settings do to any theme, and how often anything flashes.

use std::collections::BTreeSet;

use fangkuai_app::theme::Pattern;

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
            for letter in player.scene().rules().letters().chain(['G']) {
                let cell = player.scene().theme().palette.of(letter);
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
        let (mut player, mut flashes) = (folder.play(rules), BTreeSet::new());
        player.count_down();
        for _ in 0..60 {
            let lit = player.wait(70).tap("Space").scene().recent(0).filter(|own| own.flashes);
            flashes.extend(lit.map(|own| own.at.as_millis()));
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
        let scene = player.scene();
        (scene.theme().dress.motion, scene.ghost(0).is_some(), scene.theme().well.grid.is_some())
    };
    assert_eq!(shown("effects = 50"), (0.5, true, true));
    assert_eq!(shown("reduced_motion = true\nghost = false\ngrid = false"), (0.0, false, false));
}
