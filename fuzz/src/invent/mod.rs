//! Random rules, themes and play.
//!
//! The corpus was made from these functions and small seeds. Changing what they draw, or the order
//! of the draws, changes what those seeds mean.

mod rules;
mod themes;

use std::time::Duration;

use fangkuai_engine::{Button, Handling, Input, RuleSet, SoftDropSpeed, Source, Ticks};
use fastrand::Rng;

/// A player's input, after a wait.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub wait: Ticks,
    pub player: usize,
    pub input: Input,
}

/// The files of so many games, each in a theme of its own, by their paths in the config folder.
pub fn games(count: u64) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for seed in 0..count {
        let dice = &mut Rng::with_seed(seed);
        let (text, _) = rule_file(dice);
        files.push((format!("rules/invented{seed}.toml"), format!("theme = 'look{seed}'\n{text}")));
        files.push((format!("themes/look{seed}.toml"), themes::theme_file(dice)));
    }
    files
}

/// A valid rule set that nobody has written.
pub fn rule_set(dice: &mut Rng) -> RuleSet {
    let (_, rule_set) = rule_file(dice);
    rule_set
}

/// Drafts rule files until one is valid, and gives its text and its rule set.
fn rule_file(dice: &mut Rng) -> (String, RuleSet) {
    loop {
        let text = rules::draft(dice);
        let source = Source::new("invented.toml", &text);
        if let Ok(rule_set) = RuleSet::load("invented", source, |name| Err(name.into())) {
            return (text, rule_set);
        }
    }
}

/// A built-in rule set, with any choice of options. It is for two if that is asked and possible.
pub fn variant(name: &str, for_two: bool, dice: &mut Rng) -> RuleSet {
    let mut rule_set = RuleSet::built_in(name).unwrap();
    if for_two && let Ok(two_players) = rule_set.for_two() {
        rule_set = two_players;
    }
    let options = rule_set.options().to_vec();
    for option in options {
        let choice = dice.choice(option.choices()).unwrap();
        rule_set = rule_set.choose(option.name(), &choice).unwrap();
    }
    rule_set
}

/// Modern rules on a narrow field with few kinds of piece, all of which can spin. A guided player
/// meets spins, long combos and perfect clears here many times in one game.
pub fn narrow_modern(dice: &mut Rng) -> RuleSet {
    let mut letters = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'];
    dice.shuffle(&mut letters);
    let (kept, dropped) = letters.split_at(dice.usize(2..=5));
    let without: Vec<String> = dropped.iter().map(|letter| format!("pieces.{letter}")).collect();
    let width = dice.choice([4, 4, 5, 6]).unwrap();
    let mut text = format!(
        "extends = 'modern'\nwithout = {without:?}\nspins.pieces = {kept:?}\n\
         field.width = {width}\nspawn.x = 0\n"
    );
    if kept.contains(&'O') {
        text += "pieces.O.x = 1\n";
    }
    let source = Source::new("narrow.toml", text);
    let rule_set = RuleSet::load("narrow", source, |name| Err(name.into())).unwrap();
    if dice.bool() { rule_set.for_two().unwrap() } else { rule_set }
}

/// A handling whose values are often the least or the most that they can be.
pub fn handling(dice: &mut Rng) -> Handling {
    const MILLIS: [u16; 8] = [0, 0, 1, 17, 33, 100, 167, u16::MAX];
    const SOFT_DROPS: [SoftDropSpeed; 5] = [
        SoftDropSpeed::Times(1),
        SoftDropSpeed::Times(6),
        SoftDropSpeed::Times(20),
        SoftDropSpeed::Times(u16::MAX),
        SoftDropSpeed::Instant,
    ];
    let mut handling = Handling::default();
    handling.das_ms = dice.choice(MILLIS).unwrap();
    handling.arr_ms = dice.choice(MILLIS).unwrap();
    handling.das_cut_ms = dice.choice(MILLIS).unwrap();
    handling.drop_guard_ms = dice.u16(..200);
    handling.soft_drop_delay_ms = dice.choice(MILLIS).unwrap();
    handling.das_cancel = dice.bool();
    handling.turn_at_spawn = dice.bool();
    handling.hold_at_spawn = dice.bool();
    handling.soft_drop = dice.choice(SOFT_DROPS).unwrap();
    handling
}

/// Inputs of every kind, many of them in one tick.
pub fn steps(rule_set: &RuleSet, count: usize, dice: &mut Rng) -> Vec<Step> {
    let rules = rule_set.rules();
    let Ticks(second) = rules.tick_rate().tick_at(Duration::from_secs(1));
    let mut steps = Vec::new();
    for _ in 0..count {
        let input = input(dice);
        let longest_wait = dice.choice([0, 1, second / 20, second / 2]).unwrap();
        let wait = Ticks(dice.u64(..=longest_wait));
        let player = dice.usize(..rules.players());
        steps.push(Step { wait, player, input });
    }
    steps
}

fn input(dice: &mut Rng) -> Input {
    let button = *dice.choice(Button::ALL).unwrap();
    match dice.u8(..100) {
        0 => Input::Garbage(dice.choice([0, 1, 1, 2, 4, u8::MAX]).unwrap()),
        1..4 => Input::Handling(handling(dice)),
        4..8 => Input::Carry(button),
        8..25 => Input::Tap(button),
        25..60 => Input::Press(button),
        _ => Input::Release(button),
    }
}
