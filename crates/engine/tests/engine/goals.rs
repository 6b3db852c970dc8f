//! Sprint, Ultra, Dig and Zen, and options.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Event, Measure, RuleSet, Ticks, Well};

use crate::rig::{ALWAYS_CLEARS, Rig, load};

#[test]
fn sprint_ends_at_40_lines_and_never_speeds_up() {
    let mut rig =
        Rig::new(&format!("sprint\n{ALWAYS_CLEARS}").replace("'queue'", "'spins'"), &[], "I");
    assert_eq!((rig.taps(HardDrop, 39).well().ending(), rig.falls(1)), (None, vec![1000]));
    assert_eq!(rig.tap(HardDrop).well().ending(), Some(Ending::Won));
}

#[test]
fn ultra_ends_at_two_minutes_exactly_and_takes_no_later_input() {
    let mut rig = Rig::new("ultra", &[], "I");
    let pieces = rig.at(119_999).tap(HardDrop).pieces();
    assert_eq!((rig.at(120_000).well().ending(), rig.tap(HardDrop).pieces()), (None, pieces));
    let mut idle = Rig::new("ultra", &[], "I");
    assert_eq!(
        (idle.at(500_000).game.now(), idle.well().ending()),
        (Ticks(120_000), Some(Ending::Won))
    );
}

#[test]
fn dig_shows_ten_rows_at_most_each_with_a_hole_of_its_own_until_all_are_dug() {
    let rules = "extends = 'dig'\nwithout = ['pieces', 'spins']\npieces.D.grid = '#'";
    let mut well = Well::new(load(rules).unwrap().rules().clone(), 5);
    for left in (1..=18).rev() {
        let rows = well.board().to_rows();
        assert_eq!((rows.len(), well.progress().unwrap().done), (left.min(10), 18 - left as u32));
        assert!(rows.iter().all(|row| row.matches('.').count() == 1));
        assert!(rows.windows(2).all(|two| two[0] != two[1]));
        while well.shift(fangkuai_engine::Side::Left) {}
        for _ in 0..rows[0].find('.').unwrap() {
            well.shift(fangkuai_engine::Side::Right);
        }
        well.hard_drop();
        well.lock();
        well.spawn();
    }
    assert_eq!(well.ending(), Some(Ending::Won));
}

#[test]
fn zen_empties_the_field_in_place_of_a_loss() {
    let mut rig = Rig::new("zen", &[], "O");
    assert_eq!((rig.taps(HardDrop, 12).well().ending(), rig.well().board().height()), (None, 2));
    assert_eq!(rig.events.iter().filter(|&&event| event == Event::Emptied).count(), 1);
}

#[test]
fn each_game_has_its_measure() {
    let measures = ["sprint", "dig", "daily", "ultra", "master", "zen"]
        .map(|name| RuleSet::built_in(name).unwrap().rules().measure());
    assert_eq!(
        measures,
        [
            Measure::Time,
            Measure::Time,
            Measure::Time,
            Measure::Score,
            Measure::Score,
            Measure::Lines
        ]
    );
}

#[test]
fn every_choice_of_every_built_in_option_gives_rules_of_its_own() {
    for rule_set in RuleSet::built_in_names().map(|name| RuleSet::built_in(name).unwrap()) {
        for option in rule_set.options() {
            for (index, choice) in option.choices().iter().enumerate() {
                let chosen = rule_set.choose(option.name(), choice).unwrap();
                assert_eq!(
                    chosen.rules() == rule_set.rules(),
                    index == option.chosen(),
                    "{} {choice}",
                    rule_set.name()
                );
            }
        }
    }
}

#[test]
fn an_edited_key_becomes_a_choice_and_a_faulty_option_is_named() {
    let sprint = RuleSet::built_in_source("sprint").unwrap();
    let edited = load(&sprint.text().replace("lines = 40", "lines = 25")).unwrap();
    assert_eq!(edited.options()[0].choices(), ["25", "20", "40", "100"]);
    assert_eq!(edited.options()[0].label("zh-CN"), "25 行");
    let refusal = |option, choice| edited.choose(option, choice).unwrap_err().to_string();
    assert_eq!(refusal("lines", "30"), "mine: `lines` is one of 25, 20, 40, 100, not `30`");
    assert!(refusal("line", "20").ends_with("did you mean `lines`?"));

    let with_option_for = |key| {
        load(&format!(
            "extends = 'zen'\n[[options]]\nname = 'w'\nkey = '{key}'\nchoices = [10, 99]"
        ))
    };
    assert!(
        with_option_for("field.widht")
            .unwrap_err()
            .to_string()
            .starts_with("mine.toml:4: options.0.key: `field.widht` must be set")
    );
    let error = with_option_for("field.width").unwrap().choose("w", "99").unwrap_err().to_string();
    assert!(
        error.ends_with("with the choice 99 for the option `w`: must be from 4 to 32, not 99"),
        "{error}"
    );
}
