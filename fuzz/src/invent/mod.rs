//! Random rules, themes and play.

mod rules;
mod themes;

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
    let game = |seed| {
        let dice = &mut Rng::with_seed(seed);
        let rules = format!("theme = 'look{seed}'\n{}", rule_file(dice).0);
        [
            (format!("rules/invented{seed}.toml"), rules),
            (format!("themes/look{seed}.toml"), themes::theme_file(dice)),
        ]
    };
    (0..count).flat_map(game).collect()
}

/// A valid rule set that nobody has written.
pub fn rule_set(dice: &mut Rng) -> RuleSet {
    rule_file(dice).1
}

fn rule_file(dice: &mut Rng) -> (String, RuleSet) {
    loop {
        let text = rules::draft(dice);
        if let Ok(rule_set) =
            RuleSet::load("invented", Source::new("invented.toml", &text), |name| Err(name.into()))
        {
            return (text, rule_set);
        }
    }
}

/// A built-in rule set, with any choice of options.
pub fn variant(name: &str, for_two: bool, dice: &mut Rng) -> RuleSet {
    let written = RuleSet::built_in(name).unwrap();
    let seated = written.for_two().ok().filter(|_| for_two).unwrap_or(written);
    seated.options().iter().fold(seated.clone(), |rule_set, option| {
        rule_set.choose(option.name(), &dice.choice(option.choices()).unwrap()).unwrap()
    })
}

pub fn handling(dice: &mut Rng) -> Handling {
    let mut handling = Handling::default();
    let mut millis = || dice.choice([0, 0, 1, 17, 33, 100, 167, u16::MAX]).unwrap();
    [handling.das_ms, handling.arr_ms, handling.das_cut_ms] = [(); 3].map(|()| millis());
    handling.drop_guard_ms = dice.u16(..200);
    [handling.das_cancel, handling.turn_at_spawn, handling.hold_at_spawn] =
        [(); 3].map(|()| dice.bool());
    let times = [1, 6, 20, u16::MAX].map(SoftDropSpeed::Times);
    handling.soft_drop = dice.choice([&times[..], &[SoftDropSpeed::Instant]].concat()).unwrap();
    handling
}

/// Inputs of every kind, many of them in one tick.
pub fn steps(rule_set: &RuleSet, count: usize, dice: &mut Rng) -> Vec<Step> {
    let second = rule_set.rules().tick_rate().tick_at(std::time::Duration::from_secs(1)).0;
    let step = |_| {
        let button = *dice.choice(Button::ALL).unwrap();
        let input = match dice.u8(..100) {
            0 => Input::Garbage(dice.choice([0, 1, 1, 2, 4, u8::MAX]).unwrap()),
            1..4 => Input::Handling(handling(dice)),
            4..8 => Input::Carry(button),
            8..25 => Input::Tap(button),
            25..60 => Input::Press(button),
            _ => Input::Release(button),
        };
        let longest = dice.choice([0, 1, second / 20, second / 2]).unwrap();
        Step {
            wait: Ticks(dice.u64(..=longest)),
            player: dice.usize(..rule_set.rules().players()),
            input,
        }
    };
    (0..count).map(step).collect()
}
