//! Any rule set that loads gives a record that can be read.

use fangkuai_datafile::is_crowded;
use fangkuai_engine::{Label, Ranking, Record, Recording, RuleSet, Source};

use crate::rig::load;

const OPTION: &str = "[[options]]\nname = 'width'\nkey = 'field.width'\n";

fn text_of(rule_set: &RuleSet) -> String {
    Recording::new(rule_set.clone(), &[], 1).record(Label::new("", Ranking::Ranked)).to_text()
}

fn assert_reads_back(rule_set: &RuleSet) {
    let text = text_of(rule_set);
    assert!(text.len() <= Record::LARGEST && text.contains("\nformat = 1\n"));
    assert!(!is_crowded(&text, &[]), "release 1.0.0 would refuse it");
    let (record, _) = Recording::replay(Source::new("game.fkr", &text), |_| {}).unwrap();
    assert_eq!(record.rule_set().rules(), rule_set.rules());
    assert_eq!(record.rule_set().presentation(), rule_set.presentation());
}

fn with_labels(label: &str, count: usize) -> RuleSet {
    let labels = format!("{label},").repeat(count);
    load(&format!("extends = 'modern'\n{OPTION}choices = [10, 12]\nlabels = [{labels}]")).unwrap()
}

/// Loads `0.toml`, where file n has `lines(n)` and extends the next, as deep as is allowed.
fn layered(lines: impl Fn(usize) -> String) -> RuleSet {
    let file = |layer: usize| {
        let parent = if layer == 7 { "modern".to_owned() } else { (layer + 1).to_string() };
        let text = format!("extends = '{parent}'\n{}", lines(layer));
        assert!(text.len() <= 1 << 20);
        Source::new(format!("{layer}.toml"), text)
    };
    RuleSet::load("0", file(0), |name| Ok(file(name.parse().unwrap()))).unwrap()
}

#[test]
fn thousands_of_labels_give_a_readable_record() {
    let rule_set = with_labels("{ en = 'a' }", 32_000);
    assert_reads_back(&rule_set.for_two().unwrap().choose("width", "12").unwrap());
    assert_reads_back(&with_labels("{}", 69_000));
}

#[test]
fn thousands_of_tables_and_lists_from_many_files_give_a_readable_record() {
    let entries =
        |layer, value| String::from_iter((0..4300).map(|n| format!("k{layer}_{n} = {value}\n")));
    assert_reads_back(&layered(|layer| {
        format!("[kicks]\n{}[keys.player2]\n{}", entries(layer, "{}"), entries(layer, "[]"))
    }));
}

#[test]
fn files_full_of_escapes_load_and_leave_room_for_the_inputs() {
    let rule_set = layered(|layer| format!("kicks.\"{layer}{}\" = {{}}", r"\e".repeat(520_000)));
    assert!(text_of(&rule_set).len() < 40 << 20);
}

#[test]
fn a_choice_that_nests_gives_a_readable_record() {
    let tables = String::from_iter((0..700).map(|n| format!("k{n} = {{}},")));
    let long_header_for_each = format!("{{ {} = {{ {tables} }} }}", "k".repeat(100_000));
    let dotted = format!("{{ {} = {{ {} = 1 }} }}", ["a"; 60].join("."), ["b"; 60].join("."));
    let fractions = format!("[{}]", "[1.5],".repeat(34_000));
    for choice in [long_header_for_each, dotted, fractions] {
        assert_reads_back(
            &load(&format!("extends = 'tris'\n{OPTION}choices = [{choice}]")).unwrap(),
        );
    }
}

#[test]
fn rules_that_no_record_could_hold_are_refused() {
    let error = load(&format!("extends = 'tris'\ntheme = '{}'", "a".repeat(41 << 20))).err();
    assert_eq!(error.unwrap().to_string(), "mine.toml:1: rules take 40 MiB at most");
}

#[test]
fn a_crowded_record_of_release_1_0_0_opens() {
    // That release wrote every record as the TOML library lays it out.
    let rule_set = with_labels("{ en = 'a' }", 32_000);
    let old_text = text_of(&rule_set).parse::<toml::Table>().unwrap().to_string();
    assert!(is_crowded(&old_text, &[]));
    let record = Record::read(Source::new("game.fkr", old_text)).unwrap();
    assert_eq!(record.rule_set().rules(), rule_set.rules());
}

#[test]
fn a_record_with_more_headers_than_any_rules_need_is_refused() {
    let text = "[[rules.options.labels]]\n".repeat(150_001);
    let error = Record::read(Source::new("game.fkr", text)).unwrap_err().to_string();
    assert!(error.contains("too many keys and values"), "{error}");
}
