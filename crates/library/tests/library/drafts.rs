//! Editing a rule file by its keys.

use std::path::Path;

use fangkuai_engine::{Cell, RuleSet, Well};
use fangkuai_library::catalogue::{self, Playable};
use fangkuai_library::draft::{Draft, Saved, Undo, field, pieces};
use fangkuai_library::rule_keys::RuleKeys;

use crate::home::Home;

const MINE: &str = "rules/mine.toml";

fn game(home: &Home, name: &str) -> Playable {
    catalogue::find(&home.files, name).unwrap()
}

fn new_draft(home: &Home, from: &str, title: &str) -> Draft {
    Draft::starting_from(&home.files, &game(home, from), title).unwrap()
}

fn change(draft: &mut Draft, edit: impl FnOnce(&mut RuleKeys)) {
    draft.change(Undo::Alone, edit).unwrap();
}

/// The text of a file after one change.
fn edited(text: &str, edit: impl FnOnce(&mut RuleKeys)) -> String {
    let home = Home::with(&[(MINE, text)]);
    let mut draft = Draft::open(&home.files, Path::new(MINE)).unwrap();
    change(&mut draft, edit);
    draft.save().unwrap();
    home.read(MINE)
}

#[test]
fn every_built_in_game_has_the_same_rules_once_it_is_opened_and_saved() {
    for name in RuleSet::built_in_names() {
        let original = RuleSet::built_in(name).unwrap();
        let text = RuleSet::built_in_source(name).unwrap().text().to_owned();
        let home = Home::with(&[(MINE, &text)]);
        new_draft(&home, name, "Heir").save().unwrap();
        assert_eq!(game(&home, "heir").rule_set.rules(), original.rules(), "{name}");

        // The same for a whole copy of its file, with changes that cancel out.
        let mut copy = Draft::open(&home.files, Path::new(MINE)).unwrap();
        let width = copy.keys().number("field.width").unwrap();
        change(&mut copy, |keys| {
            field::resize(keys, "field.width", (width + 2).into(), &RuleKeys::default())
        });
        assert!(
            copy.game().is_ok_and(|wider| wider.rule_set.rules() != original.rules()),
            "{name}"
        );
        change(&mut copy, |keys| {
            field::resize(keys, "field.width", width.into(), &RuleKeys::default())
        });
        copy.save().unwrap();
        assert_eq!(game(&home, "mine").rule_set.rules(), original.rules(), "{name}");
    }
}

#[test]
fn a_new_game_is_written_as_only_what_differs() {
    let home = Home::new();
    let mut draft = new_draft(&home, "marathon", "Horseshoe");
    change(&mut draft, |keys| keys.set("goal.lines", 20));
    change(&mut draft, |keys| keys.set("queue.previews", 2));
    change(&mut draft, |keys| keys.set("queue.previews", 5));
    change(&mut draft, |keys| pieces::remove(keys, 'S'));
    change(&mut draft, |keys| pieces::add(keys, 'A', "#ff8ad1"));
    let cells = [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1)].map(|(x, y)| Cell { x, y });
    change(&mut draft, |keys| pieces::draw(keys, 'A', &cells));
    draft.save().unwrap();
    let expected = r##"format = 2
extends = "marathon"
without = ["pieces.S"]

[about]
title = "Horseshoe"

[goal]
lines = 20

[pieces.A]
colour = "#ff8ad1"
grid = """
#.#
###
...
"""
turns = "clockwise"
"##;
    assert_eq!(home.read("rules/horseshoe.toml"), expected);
    assert_eq!(game(&home, "horseshoe").theme.palette.of('A').0, [0xff, 0x8a, 0xd1, 0xff]);
}

#[test]
fn a_hand_written_file_keeps_its_layout_its_comments_and_its_other_keys() {
    let text = "# Mine\nextends = 'modern'\nmargin.attack = { after = '9 s', thousandths = 3 }\n\n\
                [goal]  # to win\nlines   = 10 # not too many\ntime = '60 s'\n";
    assert_eq!(edited(text, |keys| keys.set("goal.lines", 12)), text.replace("= 10", "= 12"));
    assert_eq!(
        edited(text, |keys| keys.remove("goal.lines")),
        text.replace("lines   = 10 # not too many\n", "") + "\n# not too many\n"
    );
    let in_line = edited(text, |keys| keys.set("margin.attack.thousandths", 4));
    assert_eq!(in_line, text.replace("= 3", "= 4"));
}

#[test]
fn what_is_left_out_and_put_back_leaves_no_trace() {
    let home = Home::new();
    let mut draft = new_draft(&home, "modern", "Mine");
    let before = draft.text().to_owned();
    change(&mut draft, |keys| keys.remove("score.mini"));
    change(&mut draft, |keys| keys.remove("score"));
    assert!(draft.text().contains(r#"without = ["score"]"#), "{}", draft.text());
    change(&mut draft, |keys| keys.copy("score", &RuleKeys::built_in("modern")));
    assert_eq!(draft.text(), before);
}

#[test]
fn a_table_stays_on_when_its_last_key_goes_back_to_the_default() {
    let text = "format = 2\nextends = 'modern'\ncascade.groups = 'touching'\n";
    let home = Home::with(&[(MINE, text)]);
    let mut draft = Draft::open(&home.files, Path::new(MINE)).unwrap();
    change(&mut draft, |keys| keys.set("cascade.groups", "colour"));
    assert!(draft.game().unwrap().rule_set.rules().mechanics().cascades, "{}", draft.text());
}

#[test]
fn an_option_goes_and_comes_back_with_the_key_that_it_chooses() {
    let text = RuleSet::built_in_source("marathon").unwrap().text().to_owned();
    let home = Home::with(&[(MINE, &edited(&text, |keys| keys.remove("goal.lines")))]);
    let rule_set = game(&home, "mine").rule_set;
    assert_eq!(Vec::from_iter(rule_set.options().iter().map(|it| it.name())), ["level", "kicks"]);

    home.write(MINE, &text);
    let mut draft = Draft::open(&home.files, Path::new(MINE)).unwrap();
    change(&mut draft, |keys| keys.remove("goal.lines"));
    change(&mut draft, |keys| keys.set("goal.lines", 150));
    assert_eq!(draft.keys(), draft.keys_as_opened());
}

#[test]
fn a_faulty_draft_is_saved_and_opens_again_and_can_be_undone() {
    let home = Home::new();
    let mut draft = new_draft(&home, "modern", "Mine");
    change(&mut draft, |keys| keys.set("field.width", 99));
    draft.save().unwrap();
    let opened = Draft::open(&home.files, Path::new(MINE)).unwrap();
    assert!(opened.game().unwrap_err().to_string().contains("field.width"));
    draft.undo().unwrap();
    assert!(draft.game().is_ok());
    draft.redo().unwrap();
    assert_eq!(draft.text(), opened.text());
}

#[test]
fn a_new_file_follows_its_title_and_takes_no_other_files_name() {
    let home = Home::with(&[("rules/Taken.toml", "extends = 'zen'"), ("themes/dark.toml", "")]);
    let mut draft = new_draft(&home, "modern", "First");
    for (title, name) in [
        ("Taken", "taken-2"),
        ("Dark", "dark-2"),
        ("Big", "my-big"),
        ("../../etc/x", "etc-x"),
        ("COM1", "my-com1"),
        ("马蹄 铁", "马蹄-铁"),
        ("?!", "my-game"),
    ] {
        change(&mut draft, |keys| keys.set("about.title", title));
        draft.save().unwrap();
        assert_eq!(draft.game().unwrap().rule_set.name(), name);
        assert_eq!(home.names_in("rules").len(), 2, "{title}");
    }
    assert_eq!(home.read("rules/Taken.toml"), "extends = 'zen'");
}

#[test]
fn what_a_text_editor_writes_meanwhile_is_never_lost() {
    let home = Home::with(&[(MINE, "extends = 'modern'\n")]);
    let mut draft = Draft::open(&home.files, Path::new(MINE)).unwrap();
    home.write(MINE, "extends = 'zen'\n");
    assert!(draft.follow_file());
    assert_eq!(draft.text(), "extends = 'zen'\n");

    change(&mut draft, |keys| keys.set("about.title", "Ours"));
    home.write(MINE, "extends = 'dig'\n");
    assert!(!draft.follow_file());
    assert_eq!(draft.save(), Ok(Saved::BesideAnother));
    assert_eq!(home.read(MINE), "extends = 'dig'\n");
    assert_eq!(game(&home, "ours").rule_set.rules(), game(&home, "zen").rule_set.rules());
}

#[test]
fn a_file_that_can_no_longer_be_read_is_not_written_over() {
    let home = Home::with(&[(MINE, "extends = 'modern'\n")]);
    let mut draft = Draft::open(&home.files, Path::new(MINE)).unwrap();
    home.write(MINE, b"# \xc2\xed\xcc\xe3 in GBK");
    change(&mut draft, |keys| keys.set("goal.lines", 3));
    assert_eq!(draft.save(), Ok(Saved::BesideAnother));
    assert_eq!(home.names_in("rules").len(), 2);
}

#[test]
fn an_impossible_size_costs_nothing_that_was_drawn() {
    let home = Home::new();
    let mut draft = new_draft(&home, "combo", "Mine");
    let before = draft.text().to_owned();
    let sound = draft.keys().clone();
    for width in [1.into(), "1o".into(), 4.into()] {
        change(&mut draft, |keys| field::resize(keys, "field.width", width, &sound));
    }
    assert_eq!(draft.text(), before);
}

#[test]
fn a_position_of_any_game_becomes_a_puzzle_with_its_field_and_its_pieces() {
    let home = Home::new();
    for name in RuleSet::built_in_names() {
        let game = game(&home, name).for_study();
        let mut well = Well::new(game.rule_set.rules().clone(), 7);
        well.hard_drop();
        well.lock();
        well.spawn();
        well.hold();
        let draft = Draft::puzzle(&home.files, &game, &well, "Puzzle").unwrap();
        let rules = draft.game().unwrap_or_else(|error| panic!("{name}: {error}")).rule_set.rules();
        assert!(rules.is_puzzle(), "{name}");

        let start = Well::new(rules.clone(), 1);
        let letters = |well: &Well| {
            let pieces = well.piece().into_iter().chain(well.held()).chain(well.previews());
            String::from_iter(pieces.map(|piece| piece.letter()))
        };
        assert_eq!(start.board().to_rows(), well.board().to_rows(), "{name}");
        assert_eq!(letters(&start), letters(&well), "{name}");
    }
}
