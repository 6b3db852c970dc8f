//! The engine's rule sets, and the files that they come from.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::sync::Arc;

use fangkuai_engine::{
    Binding, Button, Caption, Cell, Clear, EndScreen, EscapeKey, FileError, Flow, Goal, Guard, Key,
    Kicks, Measure, Mechanics, PauseScreen, Piece, Presentation, RetryKey, Reward, RuleOption,
    RuleSet, Rules, Section, Seeding, Source, Spin, Start, TickRate, Ticks, Turn,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::AutoTraits;

fn binding(value: Binding) {
    implements!(Binding: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Key = value.key;
    let _: usize = value.player;
    let _: Button = value.button;
}

fn caption() {
    implements!(Caption: Clone + Debug + Default + PartialEq + Eq + DeserializeOwned + AutoTraits);
    let _: for<'a> fn(&'a Caption, &str) -> Option<&'a str> = Caption::get;
}

fn clear(value: Clear) {
    implements!(Clear: Clone + Copy + Debug + Default + PartialEq + Eq + AutoTraits);
    let _: u8 = value.lines;
    let _: Spin = value.spin;
    let _: bool = value.perfect;
    let _: u32 = value.streak;
    let _: bool = value.after_difficult;
    let _: fn(u8, Spin) -> Clear = Clear::of;
}

fn end_screen() {
    implements!(EndScreen: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(EndScreen: AutoTraits);
    let _: &[EndScreen] =
        &[EndScreen::Results, EndScreen::PlayAgain, EndScreen::FinalScore, EndScreen::BestThree];
}

fn escape_key() {
    implements!(EscapeKey: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(EscapeKey: AutoTraits);
    let _: &[EscapeKey] = &[EscapeKey::Pause, EscapeKey::Ask, EscapeKey::Quit, EscapeKey::End];
}

fn file_error() {
    implements!(FileError: Clone + Debug + PartialEq + Eq + Display + Error + AutoTraits);
    let _: fn(FileError, usize) -> FileError = FileError::on_line;
    let _: fn(FileError, &str) -> FileError = FileError::because;
    let _: fn(&FileError) -> Option<usize> = FileError::line;

    fn new(file: impl Into<String>, cause: impl Into<String>) -> FileError {
        FileError::new(file, cause)
    }
}

fn flow(value: Flow) {
    implements!(Flow: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(Flow: AutoTraits);
    let _: Start = value.start;
    let _: PauseScreen = value.pause;
    let _: EscapeKey = value.escape;
    let _: EndScreen = value.end;
    let _: RetryKey = value.retry;
    let _: Seeding = value.seed;
}

fn goal(value: Goal) {
    implements!(Goal: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Option<u32> = value.lines;
    let _: Option<Ticks> = value.time;
    let _: Option<u32> = value.level;
    let _: Option<u32> = value.rubble;
}

fn guard(value: Guard) {
    implements!(Guard: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Cell = value.cell;
    let _: bool = value.refuses;
}

fn key() {
    implements!(Key: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Serialize);
    implements!(Key: DeserializeOwned + Display + FromStr<Err = String>);
    implements!(Key: TryFrom<String, Error = String> + AutoTraits);
    let _: &[Key] = &[
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Space,
        Key::Enter,
        Key::Escape,
        Key::Tab,
        Key::Backspace,
        Key::Insert,
        Key::Delete,
        Key::Home,
        Key::End,
        Key::PageUp,
        Key::PageDown,
        Key::LeftShift,
        Key::RightShift,
        Key::LeftCtrl,
        Key::RightCtrl,
    ];
    let _: fn(char) -> Key = Key::Char;
    let _: fn(u8) -> Key = Key::Numpad;
    let _: fn(u8) -> Key = Key::Function;
    implements!(String: From<Key>);
    let _: &[Key] = Key::RESERVED;
}

fn kicks(value: Kicks) {
    implements!(Kicks: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: Vec<Piece> = value.tries;
    let _: Vec<Guard> = value.guards;
}

fn measure() {
    implements!(Measure: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Measure] = &[Measure::Score, Measure::Lines, Measure::Time];
}

fn mechanics(value: Mechanics) {
    implements!(Mechanics: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: u8 = value.rows;
    let _: bool = value.has_ceiling;
    let _: u8 = value.clearing_rows;
    let _: bool = value.steps_down;
    let _: bool = value.blocks_out;
    let _: Vec<Cell> = value.deadly;
    let _: Vec<char> = value.spinning;
    let _: Option<u8> = value.full_kick;
    let _: bool = value.cancels;
    let _: bool = value.clears_block;
    let _: u8 = value.most_garbage;
    let _: bool = value.has_rubble;
    let _: bool = value.has_bag;
}

fn pause_screen() {
    implements!(PauseScreen: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(PauseScreen: AutoTraits);
    let _: &[PauseScreen] = &[PauseScreen::Menu, PauseScreen::Still];
}

fn presentation(value: Presentation) {
    implements!(Presentation: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: Caption = value.title;
    let _: Caption = value.summary;
    let _: Caption = value.help;
    let _: Option<Section> = value.section;
    let _: Option<char> = value.emblem;
    let _: Option<String> = value.theme;
    let _: Flow = value.flow;
    let _: Option<String> = value.family;
    let _: Vec<Binding> = value.bindings;
    let _: Vec<Key> = value.pause_keys;
}

fn retry_key() {
    implements!(RetryKey: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(RetryKey: AutoTraits);
    let _: &[RetryKey] = &[RetryKey::Hold, RetryKey::Tap];
}

fn reward(value: Reward) {
    implements!(Reward: Clone + Copy + Debug + Default + PartialEq + Eq + AutoTraits);
    let _: u64 = value.points;
    let _: u8 = value.attack;
    let _: bool = value.difficult;
}

fn rule_option() {
    implements!(RuleOption: Clone + Debug + AutoTraits);
    let _: fn(&RuleOption) -> &str = RuleOption::name;
    let _: for<'a> fn(&'a RuleOption, &str) -> &'a str = RuleOption::title;
    let _: fn(&RuleOption) -> Vec<String> = RuleOption::choices;
    let _: fn(&RuleOption) -> usize = RuleOption::chosen;
    let _: fn(&RuleOption, &str) -> String = RuleOption::label;
}

fn rules() {
    implements!(Rules: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(&Rules) -> Mechanics = Rules::mechanics;
    let _: fn(&Rules, Piece) -> &[Piece] = Rules::states;
    let _: fn(&Rules, Piece, Turn) -> Option<Kicks> = Rules::kicks;
    let _: fn(&Rules, u32) -> bool = Rules::falls_at_once;
    let _: fn(&Rules, Piece, Clear) -> Reward = Rules::reward;
    let _: fn(&Rules) -> usize = Rules::players;
    let _: fn(&Rules) -> u8 = Rules::rounds;
    let _: fn(&Rules) -> TickRate = Rules::tick_rate;
    let _: fn(&Rules) -> u8 = Rules::width;
    let _: fn(&Rules) -> u8 = Rules::height;
    let _: fn(&Rules, char, usize) -> Option<Piece> = Rules::spawn;
    let _: fn(&Rules, Button) -> bool = Rules::has;
    let _: fn(&Rules) -> bool = Rules::has_auto_shift;
    let _: fn(&Rules) -> usize = Rules::previews;
    let _: fn(&Rules) -> bool = Rules::has_lock_delay;
    let _: fn(&Rules) -> bool = Rules::has_score;
    let _: fn(&Rules) -> bool = Rules::has_levels;
    let _: fn(&Rules) -> bool = Rules::has_spins;
    let _: fn(&Rules) -> bool = Rules::has_combos;
    let _: fn(&Rules) -> bool = Rules::has_attack;
    let _: fn(&Rules) -> bool = Rules::has_finesse;
    let _: fn(&Rules) -> Option<&str> = Rules::top_grade;
    let _: fn(&Rules) -> Goal = Rules::goal;
    let _: fn(&Rules) -> Measure = Rules::measure;

    fn letters(rules: &Rules) -> impl Iterator<Item = char> {
        Rules::letters(rules)
    }

    fn spawns(rules: &Rules) -> impl Iterator<Item = Piece> {
        Rules::spawns(rules)
    }
}

fn rule_set() {
    implements!(RuleSet: Clone + Debug + AutoTraits);
    let _: fn(&str) -> Option<Source> = RuleSet::built_in_source;
    let _: fn(&str) -> Option<RuleSet> = RuleSet::built_in;
    let _: fn(&RuleSet) -> &str = RuleSet::name;
    let _: fn(&RuleSet) -> &Arc<Rules> = RuleSet::rules;
    let _: fn(&RuleSet) -> &Presentation = RuleSet::presentation;
    let _: fn(&RuleSet) -> &[RuleOption] = RuleSet::options;
    let _: fn(&RuleSet, &str, &str) -> Result<RuleSet, FileError> = RuleSet::choose;
    let _: fn(&RuleSet) -> Result<RuleSet, FileError> = RuleSet::for_two;
    let _: fn(&RuleSet) -> Result<RuleSet, FileError> = RuleSet::for_one;

    fn built_in_names() -> impl Iterator<Item = &'static str> {
        RuleSet::built_in_names()
    }

    fn load(
        name: &str,
        source: Source,
        find: impl FnMut(&str) -> Result<Source, String>,
    ) -> Result<RuleSet, FileError> {
        RuleSet::load(name, source, find)
    }

    fn error_at(rule_set: &RuleSet, key: &str, cause: impl Into<String>) -> FileError {
        RuleSet::error_at(rule_set, key, cause)
    }
}

fn section() {
    implements!(Section: Clone + Copy + Debug + PartialEq + Eq + DeserializeOwned + AutoTraits);
    let _: &[Section] = &[Section::Modern, Section::Classics, Section::More, Section::TwoPlayers];
}

fn seeding() {
    implements!(Seeding: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(Seeding: AutoTraits);
    let _: &[Seeding] = &[Seeding::Fresh, Seeding::Daily];
}

fn source() {
    implements!(Source: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(&Source) -> &str = Source::name;
    let _: fn(&Source) -> &str = Source::text;

    fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        Source::new(name, text)
    }

    fn decode(name: impl Into<String>, bytes: &[u8]) -> Result<Source, FileError> {
        Source::decode(name, bytes)
    }

    fn error(source: &Source, cause: impl Into<String>) -> FileError {
        Source::error(source, cause)
    }
}

fn start() {
    implements!(Start: Clone + Copy + Debug + Default + PartialEq + Eq + DeserializeOwned);
    implements!(Start: AutoTraits);
    let _: &[Start] = &[Start::AtOnce, Start::Countdown, Start::AnyKey];
}
