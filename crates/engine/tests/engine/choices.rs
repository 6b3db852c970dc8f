//! Where the faults of an option's choices are reported.

use crate::rig::load;

const RULES: &str = "extends = 'modern'

[[options]]
name = 'width'
key = 'field.width'
choices = [
    12,
    99,
    4,
]

[[options]]
name = 'look'
key = 'theme'
choices = [
    'tris',
    'gone',
]
";

#[test]
fn a_faulty_choice_is_blamed_on_the_line_that_lists_it() {
    let alone = load(RULES).unwrap();
    // The first does not list the width in force, and the last has the options of Versus first.
    for rule_set in [alone.clone(), alone.choose("width", "12").unwrap(), alone.for_two().unwrap()]
    {
        assert_eq!(
            rule_set.choose("width", "99").unwrap_err().to_string(),
            "mine.toml:8: field.width: with the choice 99 for the option `width`: \
             must be from 4 to 32, not 99"
        );
        let spoils_another_key = rule_set.choose("width", "4").unwrap_err().to_string();
        assert!(spoils_another_key.starts_with("mine.toml:9: pieces.I: "), "{spoils_another_key}");
    }
}

#[test]
fn a_hosts_error_about_a_chosen_value_points_at_the_choice() {
    let written = load(&format!("theme = 'duel'\n{RULES}")).unwrap();
    assert_eq!(written.error_at("theme", "missing").to_string(), "mine.toml:1: theme: missing");

    let chosen = written.choose("look", "gone").unwrap();
    for rule_set in [
        chosen.choose("width", "12").unwrap(),
        chosen.for_two().unwrap(),
        written.for_two().unwrap().choose("look", "gone").unwrap(),
        written.choose("look", "tris").unwrap().choose("look", "gone").unwrap(),
        chosen,
    ] {
        let error = rule_set.error_at("theme", "missing");
        assert_eq!(error.to_string(), "mine.toml:18: theme: missing");
    }
}
