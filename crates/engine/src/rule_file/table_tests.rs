//! The table of keys says what the checker does. Each test changes one key of `every_key.toml`.

use std::collections::BTreeSet;

use fangkuai_datafile::{FileError, Source, problem_of};
use toml::{Table, Value};

use crate::keys::kind::{Kind, Names, Shortest};
use crate::keys::rule_key::{Absent, RuleKey};
use crate::keys::table::{all, children, find, kind_at};
use crate::rule_file::rule_set::RuleSet;

/// These are taken out of a file before its rules are read.
const LAYERING_KEYS: [&str; 3] = ["format", "extends", "without"];
/// A name so unlike any other that its error lists all the choices.
const NONSENSE: &str = "zzzzzzzzzzzz";

#[derive(Clone)]
struct File(Value);

impl File {
    fn at(&mut self, path: &str) -> &mut Value {
        let mut value = &mut self.0;
        for step in path.split('.').filter(|step| !step.is_empty()) {
            value = match value {
                Value::Array(items) => &mut items[step.parse::<usize>().unwrap()],
                _ => value.get_mut(step).unwrap_or_else(|| panic!("every_key.toml lacks {path}")),
            };
        }
        value
    }

    fn with(mut self, path: &str, value: impl Into<Value>) -> Self {
        let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
        match self.at(parent) {
            Value::Table(table) => _ = table.insert(name.to_owned(), value.into()),
            _ => *self.at(path) = value.into(),
        }
        self
    }

    fn without(mut self, path: &str) -> Self {
        let (parent, name) = path.rsplit_once('.').unwrap_or(("", path));
        self.at(parent).as_table_mut().unwrap().remove(name);
        self
    }

    fn load(&self) -> Result<RuleSet, FileError> {
        let text = self.0.as_table().unwrap().to_string();
        RuleSet::load("mine", Source::new("mine.toml", text), |name| Err(name.to_owned()))
    }

    #[track_caller]
    fn assert_accepted(&self, what: &str) {
        assert_eq!(self.load().err(), None, "{what}");
    }

    /// The cause in English, once it is known that there is one in Chinese.
    #[track_caller]
    fn refusal(&self, what: &str) -> String {
        let error = self.load().err().unwrap_or_else(|| panic!("{what} is accepted"));
        let cause = problem_of(&error).cause();
        assert!(has_chinese(&cause.chinese), "{what}: {cause:?}");
        cause.english
    }

    #[track_caller]
    fn choices(&self, what: &str) -> BTreeSet<String> {
        let refusal = self.refusal(what);
        let (_, listed) = refusal.split_once("the choices are ").expect(&refusal);
        listed.split(", ").map(str::to_owned).collect()
    }
}

fn every_key() -> File {
    File(include_str!("every_key.toml").parse::<Table>().unwrap().into())
}

fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='鿿').contains(&c))
}

/// Each entry, with the place in `every_key.toml` that it describes.
fn entries() -> impl Iterator<Item = (&'static RuleKey, String)> {
    let keys = all().filter(|key| !LAYERING_KEYS.contains(&key.path));
    keys.map(|key| (key, place_of(key.path)))
}

fn place_of(pattern: &str) -> String {
    let mut file = every_key();
    let mut steps: Vec<String> = Vec::new();
    for step in pattern.split('.') {
        steps.push(match file.at(&steps.join(".")) {
            Value::Array(_) => "0".to_owned(),
            Value::Table(table) if step == "*" => table.keys().next().unwrap().clone(),
            _ => step.to_owned(),
        });
    }
    steps.join(".")
}

/// Every value with its type: that of each entry, and the first item of each list.
fn values() -> Vec<(&'static RuleKey, String, Kind)> {
    let mut values = Vec::new();
    for (key, mut place) in entries() {
        loop {
            let kind = kind_at(&place).unwrap();
            values.push((key, place.clone(), kind));
            match kind {
                Kind::List { .. } => place += ".0",
                Kind::Pair(..) => place += ".1",
                _ => break,
            }
        }
    }
    values
}

#[test]
fn the_table_and_the_checker_know_the_same_keys() {
    every_key().assert_accepted("every_key.toml");
    let tables = values().into_iter().filter(|&(_, _, kind)| kind == Kind::Table);
    for table in tables.map(|(_, place, _)| place).chain([String::new()]) {
        let unknown = format!("{table}.{NONSENSE}");
        let mut accepted = every_key().with(&unknown, 1).choices(&unknown);
        if table.is_empty() {
            accepted.extend(LAYERING_KEYS.map(str::to_owned));
        }
        let described = children(&table).map(|key| key.name().to_owned());
        assert_eq!(accepted, described.collect(), "[{table}]");
    }
}

#[test]
fn every_entry_is_listed_once_and_after_its_table() {
    let mut listed = BTreeSet::from([""]);
    for key in all() {
        let table = key.parent();
        let table = if listed.contains(table) { table } else { table.trim_end_matches(".*") };
        assert!(listed.contains(table) && listed.insert(key.path), "{}", key.path);
        assert!(find(table).is_none_or(|table| table.format <= key.format), "{}", key.path);
        for other in key.narrowed_by {
            assert!(find(other).is_some(), "{other}");
        }
    }
}

#[test]
fn a_path_in_a_file_finds_its_entry() {
    let found = |path| find(path).map(|key| key.path);
    assert_eq!(found("pieces.T.weight"), Some("pieces.*.weight"));
    assert_eq!(found("gravity.speeds.3.every"), Some("gravity.speeds.*.every"));
    assert_eq!(found("kicks.SRS+.0>1"), Some("kicks.*.*"));
    for path in ["", "field.widht", "field.width.0", "fields"] {
        assert_eq!(found(path), None, "{path}");
    }
}

#[test]
fn everything_has_a_short_title_and_one_sentence_in_both_languages() {
    for key in all() {
        let words = key.kind.words();
        for title in words.iter().map(|word| word.title).chain([key.title]) {
            assert!((1..=4).contains(&title.english.split_whitespace().count()), "{title:?}");
            assert!(has_chinese(title.chinese) && title.chinese.chars().count() <= 10, "{title:?}");
        }
        for about in words.iter().filter_map(|word| word.about).chain([key.about]) {
            assert_eq!(about.english.find('.'), Some(about.english.len() - 1), "{about:?}");
            assert_eq!(about.chinese.split_once('。').map(|(_, rest)| rest), Some(""), "{about:?}");
            // A form shows the sentence as it is.
            assert!(!about.english.contains('`') && !about.chinese.contains('`'), "{about:?}");
        }
    }
}

#[test]
fn the_table_and_the_checker_know_the_same_words() {
    for (_, place, kind) in values() {
        let (file, words) = match kind {
            Kind::Word(words) => (every_key().with(&place, NONSENSE), words),
            Kind::Named(Names::Words(words)) => {
                (every_key().with(&format!("{place}.{NONSENSE}"), vec!["Z"]), words)
            }
            _ => continue,
        };
        let described = words.iter().map(|word| word.name.to_owned());
        assert_eq!(file.choices(&place), described.collect(), "{place}");
    }
}

#[test]
fn every_word_is_accepted() {
    // A race has no limit of time, and a piece can be held only by rules that have hold.
    let file = every_key().without("goal.time").without("start.hold");
    for (_, place, kind) in values() {
        let Kind::Word(words) = kind else { continue };
        for word in words {
            file.clone().with(&place, word.name).assert_accepted(&place);
        }
    }
}

#[test]
fn a_key_is_required_exactly_where_the_table_says_so() {
    for (key, place) in entries() {
        let missing = format!("the key `{}` is missing", key.name());
        let loaded = every_key().without(&place).load();
        let is_missed = loaded.is_err_and(|error| error.to_string().ends_with(&missing));
        assert_eq!(is_missed, key.absent == Absent::Required, "{place}");
    }
}

/// All that a file decides, other than its words and its theme's name.
fn outcome(file: &File) -> Option<impl PartialEq + use<>> {
    let rule_set = file.load().ok()?;
    Some((rule_set.rules().clone(), rule_set.presentation().flow))
}

#[test]
fn a_default_means_the_same_as_no_key() {
    for (key, place) in entries() {
        let Some(default) = key.default_value() else { continue };
        let file = match key.path {
            // The default tick is too short for frames.
            "tick" => every_key().without("frames"),
            // A table of kicks that a piece names must be there.
            "kicks" => every_key().without("pieces.O.kicks"),
            // The top grade goes with its trials.
            "grades.trials" => every_key().without("grades.top"),
            // Only a player with no buttons can do without keys.
            "keys.player1" | "keys.player2" => {
                every_key().without("start").with("controls.buttons", Vec::<Value>::new())
            }
            _ => every_key(),
        };
        let absent = outcome(&file.clone().without(&place));
        assert!(absent.is_some(), "{place} cannot be left out");
        assert!(outcome(&file.clone().with(&place, default)) == absent, "{place}");

        // The comparison would prove nothing for a key that had no effect in this file.
        let others: Vec<Value> = match key.kind {
            Kind::Switch => vec![true.into(), false.into()],
            Kind::Number { least, .. } => {
                vec![least.into(), (least + 1).into(), (least + 2).into()]
            }
            Kind::Word(words) => words.iter().map(|word| word.name.into()).collect(),
            Kind::Time(_) | Kind::TickLength { .. } => vec!["50 ms".into()],
            _ => continue,
        };
        let differs = |other: Value| outcome(&file.clone().with(&place, other)) != absent;
        assert!(others.into_iter().any(differs), "{place} has no effect");
    }
}

#[test]
fn a_number_is_accepted_at_the_ends_of_its_range_and_refused_beyond_them() {
    for (key, place, kind) in values() {
        let Kind::Number { least, most } = kind else { continue };
        // Only this kind of soft drop reads its number.
        let file = |number| every_key().with("soft_drop.kind", "times").with(&place, number);
        if key.narrowed_by.is_empty() {
            file(least).assert_accepted(&place);
            file(most).assert_accepted(&place);
        }
        let beyond = [Some(least - 1), most.checked_add(1), most.checked_add(1 << 40)];
        for number in beyond.into_iter().flatten() {
            let refusal = file(number).refusal(&format!("{place} = {number}"));
            if key.narrowed_by.is_empty() && most < i64::MAX && key.path != "kicks.*.*" {
                assert_eq!(refusal, format!("must be from {least} to {most}, not {number}"));
            }
        }
    }
}

#[test]
fn a_range_that_another_key_narrows_can_be_reached() {
    let highest = |path| *kind_at(path).unwrap().range().unwrap().end();
    let tall = every_key().with("field.height", highest("field.height"));
    for path in ["rubble.shown", "match.handicap1", "match.handicap2", "lose.zones.0.y.1"] {
        tall.clone().with(path, highest(path)).assert_accepted(path);
    }
    let low = every_key().with("field.height", 4);
    low.with("field.hidden", highest("field.hidden")).assert_accepted("field.hidden");
}

#[test]
fn a_time_can_be_zero_exactly_where_the_table_says_so() {
    for (key, place, kind) in values() {
        let file = |time: String| every_key().with(&place, time);
        match kind {
            Kind::Time(shortest) => {
                let is_accepted = file("0 ms".into()).load().is_ok();
                assert_eq!(is_accepted, shortest == Shortest::Zero, "{place}");
                file("1 tick".into()).assert_accepted(key.path);
            }
            Kind::TickLength { least_ms, most_ms } => {
                file(format!("{least_ms} ms")).without("frames").assert_accepted(&place);
                file(format!("{most_ms} ms")).assert_accepted(&place);
                file(format!("{}.9 ms", least_ms - 1)).without("frames").refusal(&place);
                file(format!("{most_ms}.1 ms")).refusal(&place);
            }
            _ => {}
        }
    }
}

#[test]
fn a_list_is_refused_beyond_its_length() {
    for (_, place, kind) in values() {
        let Kind::List { fewest, most, .. } = kind else { continue };
        let item = every_key().at(&place)[0].clone();
        let of_length = |length| every_key().with(&place, vec![item.clone(); length]);
        if fewest > 0 {
            of_length(fewest - 1).refusal(&place);
        }
        if let Some(most) = most {
            let refusal = of_length(most + 1).refusal(&place);
            assert!(refusal.contains(&most.to_string()), "{place}: {refusal}");
        }
    }
}

#[test]
fn a_value_of_the_wrong_type_is_told_the_type_in_the_table() {
    for (_, place, kind) in values() {
        let wanted = match kind {
            Kind::Any => continue,
            Kind::Time(_) | Kind::TickLength { .. } => "a time such as".to_owned(),
            Kind::Caption => "text in quotes, or {".to_owned(),
            _ => format!("{}, not floating point", kind.describe().english),
        };
        let refusal = every_key().with(&place, 1.5).refusal(&place);
        assert!(refusal.starts_with(&format!("expected {wanted}")), "{place}: {refusal}");
    }
}

#[test]
fn a_record_needs_format_2_for_just_the_keys_that_came_with_it() {
    let newer = Vec::from_iter(entries().filter(|(key, _)| key.format > 1));
    let is_outermost = |key: &RuleKey| find(key.parent()).is_none_or(|table| table.format == 1);
    let newer = Vec::from_iter(newer.into_iter().filter(|(key, _)| is_outermost(key)));
    let mut old = every_key();
    for (_, place) in &newer {
        old = old.without(place);
    }
    assert!(!old.load().unwrap().needs_format_2());
    for (_, place) in &newer {
        let file = old.clone().with(place, every_key().at(place).clone());
        assert!(file.load().unwrap().needs_format_2(), "{place}");
    }
    // Release 1.0.0 knows so many. A new key that was not marked as such would add to them.
    assert_eq!(all().filter(|key| key.format == 1).count(), 165);
}
