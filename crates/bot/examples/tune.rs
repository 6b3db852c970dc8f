//! Tunes one style's weights by an evolution strategy, and writes them into the file given.
//!
//! `cargo run --release -p fangkuai-bot --features unstable-tuning --example tune --
//! bold 60 crates/bot/src/search/weights.json`
//!
//! Every generation plays new seeds, all from a million up. The benchmarks use smaller ones. A network
//! corrects one set of weights, and is not used with any other until it has been trained again.

#[path = "train/dice.rs"]
mod dice;

use std::collections::BTreeMap;
use std::sync::Arc;

use dice::Dice;
use fangkuai_bot::{Aim, Bot, Position};
use fangkuai_engine::{RuleSet, Rules, Source, Well};

type Weights = BTreeMap<String, f64>;
/// A change to each weight, in the order of their names.
type Step = Vec<f64>;

/// The random steps in a generation. Each is tried with its opposite, on the same seeds.
const PAIRS: u64 = 12;

/// A game that is hard enough for a style's faults to show soon.
struct Trial {
    name: &'static str,
    rules: &'static str,
    aim: Aim,
    nodes: u64,
    pieces: u64,
    /// Rows of garbage that come for each hundred pieces, in the harder half of the games.
    pressure: u64,
    /// What a loss costs, in rows of attack or in quarters of a quad.
    cost_of_dying: f64,
}

/// A trial for each style, in the order of the file of weights.
const TRIALS: [Trial; 4] = [
    Trial {
        name: "careful",
        rules: "extends = 'melody'",
        aim: Aim::Survive,
        nodes: 1,
        pieces: 2400,
        pressure: 17,
        cost_of_dying: 100.0,
    },
    Trial {
        name: "thrifty",
        rules: "extends = 'midnight'\nwithout = ['pieces.D', 'levels']",
        aim: Aim::Score,
        nodes: 700,
        pieces: 2400,
        pressure: 0,
        cost_of_dying: 60.0,
    },
    Trial {
        name: "bold",
        rules: "extends = 'versus'",
        aim: Aim::Attack,
        nodes: 24_000,
        pieces: 1200,
        pressure: 85,
        cost_of_dying: 25.0,
    },
    Trial {
        name: "surging",
        rules: "extends = 'league'",
        aim: Aim::Attack,
        nodes: 24_000,
        pieces: 1200,
        pressure: 110,
        cost_of_dying: 35.0,
    },
];

/// What some weights earn a piece, starting again after each loss and every 300 pieces.
fn fitness(trial: &Trial, rules: &Arc<Rules>, weights: &Weights, seed: u64) -> f64 {
    let bot = Bot::with_weights(rules, trial.aim, serde_json::json!(rounded(weights))).unwrap();
    let mut well = Well::new(rules.clone(), seed);
    let mut dice = Dice::new(seed);
    let mut earned = 0.0;
    for piece in 1..=trial.pieces {
        let rows = 1 + dice.below(6);
        let chance = dice.below(350) as u64;
        if chance < trial.pressure / (1 + piece / 300 % 2) {
            well.receive(rows as u8);
        }
        let position = Position::of(&well).unwrap();
        let placed = bot
            .think(&position, trial.nodes)
            .placements
            .first()
            .and_then(|&best| position.play(&mut well, best));
        earned += placed.map_or(0.0, |placed| match trial.aim {
            Aim::Attack => placed.attack.into(),
            Aim::Score => placed.points as f64 / 25.0,
            _ => -f64::from(well.board().height()) / 20.0,
        });
        let is_lost = placed.is_none() || well.piece().is_none();
        if is_lost {
            earned -= trial.cost_of_dying;
        }
        if is_lost || piece % 300 == 0 {
            well = Well::new(rules.clone(), seed + piece);
        }
    }
    earned / trial.pieces as f64
}

/// Each weight changes by about its `spread`. The sum of four even draws is nearly normal.
fn random_step(spread: &[f64], dice: &mut Dice) -> Step {
    let mut step = Vec::new();
    for spread in spread {
        let draws: f64 = (0..4).map(|_| dice.around_zero()).sum();
        step.push(spread * (draws * 0.87));
    }
    step
}

fn moved(weights: &Weights, step: &Step, sign: f64) -> Weights {
    let mut moved = weights.clone();
    for (weight, change) in moved.values_mut().zip(step) {
        *weight += sign * change;
    }
    moved
}

/// Takes each step by as much as it did better `ahead` than `behind`. The gaps are divided by their
/// root mean square, so that the pace does not depend on the units of the fitness.
fn move_towards_the_fitter(weights: &mut Weights, steps: &[Step], ahead: &[f64], behind: &[f64]) {
    let gaps: Vec<f64> = ahead.iter().zip(behind).map(|(ahead, behind)| ahead - behind).collect();
    let mean_square = gaps.iter().map(|gap| gap * gap).sum::<f64>() / PAIRS as f64;
    let scale = mean_square.sqrt().max(1e-9) * PAIRS as f64;
    for (step, gap) in steps.iter().zip(gaps) {
        for (weight, change) in weights.values_mut().zip(step) {
            *weight += 0.6 * change * gap / scale;
        }
    }
}

fn read_weights(path: &str) -> Vec<Weights> {
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// Replaces one style's weights. The file is read again first, since another style may be being
/// tuned at the same time.
fn write_weights(path: &str, style: usize, weights: &Weights) {
    let mut all = read_weights(path);
    all[style] = weights.clone();
    let whole: Vec<_> = all.iter().map(rounded).collect();
    std::fs::write(path, serde_json::to_string_pretty(&whole).unwrap() + "\n").unwrap();
}

fn rounded(weights: &Weights) -> BTreeMap<&str, i64> {
    weights.iter().map(|(name, weight)| (name.as_str(), weight.round() as i64)).collect()
}

fn main() {
    let [_, style, generations, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        eprintln!("usage: tune careful|thrifty|bold|surging GENERATIONS FILE");
        return;
    };
    let index = TRIALS.iter().position(|trial| trial.name == style).expect("no such style");
    let trial = &TRIALS[index];
    let mut mean = read_weights(path).swap_remove(index);
    let rule_set =
        RuleSet::load("trial", Source::new("trial", trial.rules), |name| Err(name.into())).unwrap();
    // A weight that starts at 0 is one that the style has no use for.
    let spread: Vec<f64> = mean
        .values()
        .map(|weight| if *weight == 0.0 { 0.0 } else { weight.abs() * 0.3 + 6.0 })
        .collect();
    let mut dice = Dice::new(mean.values().sum::<f64>().to_bits());
    for generation in 0..generations.parse().expect("not a number") {
        let seed = dice.seed();
        let steps: Vec<Step> = (0..PAIRS).map(|_| random_step(&spread, &mut dice)).collect();
        let try_all = |sign: f64| -> Vec<f64> {
            let tried = steps.iter().map(|step| moved(&mean, step, sign));
            tried.map(|weights| fitness(trial, rule_set.rules(), &weights, seed)).collect()
        };
        let (ahead, behind) = std::thread::scope(|scope| {
            let ahead = scope.spawn(|| try_all(1.0));
            let behind = try_all(-1.0);
            (ahead.join().unwrap(), behind)
        });
        move_towards_the_fitter(&mut mean, &steps, &ahead, &behind);
        let mean_fitness = ahead.iter().chain(&behind).sum::<f64>() / (2 * PAIRS) as f64;
        println!("{generation}: {mean_fitness:.3}");
        write_weights(path, index, &mean);
    }
}
