//! Damaged, edited and oversized records.

use std::time::Duration;

use fangkuai_engine::{
    Button, Ending, Input, Label, Ranking, Record, Recording, RuleSet, Source, Ticks,
};

use crate::rig::load;

fn text_of(recording: &Recording) -> String {
    recording.record(Label::new("2026-01-01T00:00:00Z", Ranking::Ranked)).to_text()
}

fn finished_game() -> String {
    let mut recording = Recording::new(RuleSet::built_in("marathon").unwrap(), &[], u64::MAX);
    for (tick, button) in (0..).step_by(150).zip([Button::Left, Button::HardDrop].repeat(40)) {
        recording.advance(Ticks(tick), &mut Vec::new());
        recording.input(0, Input::Press(button), &mut Vec::new());
        recording.input(0, Input::Release(button), &mut Vec::new());
    }
    assert_eq!(recording.state().ending(), Some(Ending::Lost));
    text_of(&recording)
}

fn verify(text: &str) -> Result<Record, String> {
    let replayed = Recording::replay(Source::new("game.fkr", text), |_| {});
    replayed.map(|(record, _)| record).map_err(|error| error.to_string())
}

fn line_of(text: &str, part: &str) -> usize {
    text.lines().position(|line| line.contains(part)).unwrap() + 1
}

#[test]
fn a_record_reads_back_as_it_was_written() {
    let text = finished_game();
    let record = verify(&text).unwrap();
    assert_eq!((record.seed(), record.rule_set().name()), (u64::MAX, "marathon"));
    assert_eq!(record.to_text(), text);
}

#[test]
fn the_time_in_play_leaves_out_just_the_time_between_rounds() {
    let ultra = RuleSet::built_in("ultra").unwrap().choose("time", "60 s").unwrap();
    let mut recording = Recording::new(ultra.for_two().unwrap(), &[], 7);
    // The first round is drawn, and the second begins at tick 63,602.
    for (tick, in_play) in [(59_000, 59_000), (60_500, 60_000), (63_000, 60_000), (64_602, 61_000)]
    {
        recording.advance(Ticks(tick), &mut Vec::new());
        let record = verify(&text_of(&recording)).unwrap();
        assert_eq!(record.time_in_play(), Duration::from_millis(in_play), "at tick {tick}");
    }
}

#[test]
fn a_record_survives_windows_line_endings() {
    assert_eq!(verify(&finished_game().replace('\n', "\r\n")).unwrap().seed(), u64::MAX);
}

#[test]
fn an_edited_score_is_named_with_its_line() {
    let text = finished_game();
    let score = verify(&text).unwrap().outcome().players[0].score;
    let edited = text.replace(&format!("score = {score}\n"), "score = 999999\n");
    let line = line_of(&edited, "999999");
    assert_eq!(
        verify(&edited).unwrap_err(),
        format!(
            "game.fkr:{line}: result.players.0.score: the record was edited: \
             the inputs give {score}, not 999999"
        )
    );
    assert!(Record::read(Source::new("game.fkr", edited)).is_err(), "even without a replay");
}

#[test]
fn any_edit_is_refused() {
    let text = finished_game();
    for (from, to) in [
        ("+L", "+R"),
        ("+X", "+?"),
        ("2026", "2020"),
        ("\"ranked\"", "\"chosen-seed\""),
        ("name = \"marathon\"", "name = \"modern\""),
        ("das_ms = 167", "das_ms = 100"),
        ("lines = 150", "lines = 151"),
        ("width = 10", "width = 99"),
        ("##\n##\n\"", "## ##\n\""),
        ("\"lost\"", "\"won\""),
        ("551615", "551614"),
    ] {
        assert!(text.contains(from), "{from}");
        let error = verify(&text.replacen(from, to, 1)).unwrap_err();
        assert!(error.starts_with("game.fkr:") && error.contains("edited"), "{from}: {error}");
    }
}

#[test]
fn a_record_cut_anywhere_is_refused_with_a_line() {
    let text = finished_game();
    for end in (0..text.trim_end().len()).step_by(13).filter(|&end| text.is_char_boundary(end)) {
        let error = Record::read(Source::new("game.fkr", &text[..end])).unwrap_err();
        assert!(error.line().is_some(), "{error}");
    }
}

#[test]
fn only_a_record_with_an_id_is_of_format_2() {
    let recording = Recording::new(RuleSet::built_in("daily").unwrap(), &[], 1);
    assert!(text_of(&recording).contains("\nformat = 1\n"));

    let mut label = Label::new("2026-01-01T00:00:00Z", Ranking::Ranked);
    label.id = Some(u64::MAX);
    let text = recording.record(label.clone()).to_text();
    assert!(text.contains("\nformat = 2\n"));
    assert_eq!(Record::read(Source::new("game.fkr", text)).unwrap().label(), &label);
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let error = verify(&finished_game().replace("format = 1", "format = 3")).unwrap_err();
    assert!(
        error.starts_with("game.fkr:2: ") && error.contains("format 3 comes from a newer"),
        "{error}"
    );
}

/// A game that clears a row with every piece, and so never ends.
fn endless(every: &str) -> Recording {
    let rules = format!(
        "extends = 'tris'\nwithout = ['pieces']\nfield.width = 4\nspawn.x = 0
        pieces.I.grid = '####'\ngravity.speeds = [{{ level = 1, every = '{every}' }}]"
    );
    Recording::new(load(&rules).unwrap(), &[], 1)
}

#[test]
fn a_game_ends_at_100_hours_and_its_record_verifies() {
    let mut recording = endless("10 s");
    recording.advance(Ticks(u64::MAX), &mut Vec::new());
    let record = verify(&text_of(&recording)).unwrap();
    assert_eq!((record.outcome().ending, record.duration()), (Some(Ending::Quit), Record::LONGEST));
}

#[test]
fn a_small_file_cannot_ask_for_hours_of_replay() {
    let text = text_of(&endless("0.01 ms"));
    let claims = |ticks: &str| verify(&text.replace("ticks = 0", ticks)).unwrap_err();
    assert!(claims("ticks = 360000000").contains("from piece 1 on"));
    assert!(claims("ticks = 360000001").contains("100 hours"));
}

#[test]
fn a_score_too_large_for_the_file_stops_at_the_largest_that_fits() {
    let rules = "extends = 'midnight'\nlevels.start = 1000000000
        score = { clear = [4000000000], times_level = true }";
    let mut recording = Recording::new(load(rules).unwrap(), &[], 1);
    recording.advance(Ticks(100_000), &mut Vec::new());
    assert_eq!(verify(&text_of(&recording)).unwrap().outcome().leader().score, i64::MAX as u64);
}

#[test]
fn a_record_says_whether_it_was_played_with_taps() {
    let mut recording = Recording::new(RuleSet::built_in("duel").unwrap(), &[], 1);
    assert!(!text_of(&recording).contains("taps"));
    recording.input(1, Input::Tap(Button::Down), &mut Vec::new());
    let text = text_of(&recording);
    assert!(
        text.contains("taps = true") && text.contains("0.d") && verify(&text).unwrap().has_taps()
    );
}
