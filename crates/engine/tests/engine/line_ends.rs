//! Records whose lines have gained or lost spaces at their ends.

use fangkuai_engine::{Label, Ranking, Record, Recording, Source};

use crate::rig::load;

/// Release 1.0.0 wrote it. Lines of its help and of a grid end in spaces of their own.
const OLD_RECORD: &str = include_str!("from_1_0/spaces.fkr");

fn verify(text: &str) -> Result<Record, String> {
    let replayed = Recording::replay(Source::new("game.fkr", text), |_| {});
    replayed.map(|(record, _)| record).map_err(|error| error.to_string())
}

fn with_line_ends(text: &str, end: &str) -> String {
    text.replace('\n', end)
}

fn stripped(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn spaces_added_to_the_lines_of_a_record_do_no_harm() {
    let text = include_str!("../../../../tests/corpus/marathon.fkr");
    let to_one_width = text.lines().map(|line| format!("{line:100}\n")).collect();
    for padded in [
        with_line_ends(text, " \n"),
        with_line_ends(text, "\t \r\n"),
        text.replacen("-X\n", "-X  \n", 1),
        to_one_width,
    ] {
        assert_ne!(padded, text);
        assert_eq!(verify(&padded).unwrap().to_text(), text);
    }
}

#[test]
fn an_edit_is_still_found_among_added_spaces() {
    let text = with_line_ends(OLD_RECORD, " \n");
    for (from, to) in [("one line", "one  line"), ("ranking = \"bot\"", "ranking = \"ranked\"")] {
        let error = verify(&text.replace(from, to)).unwrap_err();
        assert!(error.contains("cut or edited"), "{error}");
    }
}

#[test]
fn an_old_record_keeps_its_own_spaces_with_or_without_added_ones() {
    assert!(OLD_RECORD.contains("one line  \n"));
    let expected = verify(OLD_RECORD).unwrap().to_text();
    let only_in_the_log = OLD_RECORD.replace("inputs = \"\"\"\n", "inputs = \"\"\"\t\n");
    for padded in [with_line_ends(OLD_RECORD, " \n"), only_in_the_log] {
        assert_ne!(padded, OLD_RECORD);
        assert_eq!(verify(&padded).unwrap().to_text(), expected);
    }
}

#[test]
fn a_new_record_has_no_spaces_for_an_editor_to_strip() {
    let rules = r###"extends = 'tris'
        about = { help = "one  \n\ttwo\t\n \n", summary = "a \\ \"b\" \nc" }
        pieces.O.grid = "## \n##""###;
    let rule_set = load(rules).unwrap();
    let mut label = Label::new("2026-01-01T00:00:00Z", Ranking::Ranked);
    label.names = vec!["Ann \nLee ".into()];
    let text = Recording::new(rule_set.clone(), &[], 1).record(label.clone()).to_text();
    for changed in [stripped(&text), with_line_ends(&text, "  \n")] {
        let record = verify(&changed).unwrap();
        assert_eq!(record.label(), &label);
        assert_eq!(record.rule_set().presentation(), rule_set.presentation());
    }
}
