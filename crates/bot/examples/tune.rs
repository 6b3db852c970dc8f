//! Tunes one style's weights by an evolution strategy, and writes them into the file given.
//!
//! `cargo run --release -p fangkuai-bot --features unstable-tuning --example tune --
//! bold 60 crates/bot/src/search/weights.json`
//!
//! Every generation plays new seeds, all from a million up. The benchmarks use smaller ones.

use std::collections::BTreeMap;
use std::sync::Arc;

use fangkuai_bot::{Aim, Bot, Position};
use fangkuai_engine::{RuleSet, Rules, Source, Well};

type Weights = BTreeMap<String, f64>;

/// Each is tried with its opposite, on the same seeds.
const PAIRS: u64 = 12;
const FIRST_SEED: u64 = 1_000_000;

/// A game that is hard enough for a style's faults to show soon.
struct Trial {
    name: &'static str,
    rules: &'static str,
    aim: Aim,
    nodes: u64,
    pieces: u64,
    /// Rows of garbage that come for each hundred pieces, in the harder half of the games.
    pressure: u64,
    /// In rows of attack, or in quarters of a quad.
    cost_of_dying: f64,
}

/// In the order of the file.
const TRIALS: [Trial; 3] = [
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
];

/// SplitMix64.
fn random(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ *state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// What some weights earn a piece, starting again after each loss and every 300 pieces.
fn fitness(trial: &Trial, rules: &Arc<Rules>, weights: &Weights, seed: u64) -> f64 {
    let whole = weights
        .iter()
        .map(|(name, weight)| (name.clone(), (weight.round() as i64).into()))
        .collect();
    let bot = Bot::with_weights(rules, trial.aim, serde_json::Value::Object(whole)).unwrap();
    let (mut well, mut dice, mut earned) = (Well::new(rules.clone(), seed), seed, 0.0);
    for piece in 1..=trial.pieces {
        let (rows, chance) = (1 + random(&mut dice) % 6, random(&mut dice) % 350);
        if chance < trial.pressure / (1 + piece / 300 % 2) {
            well.receive(rows as u8);
        }
        let (position, waiting) = (Position::of(&well).unwrap(), well.stack().incoming());
        let placed = bot
            .think(&position, trial.nodes)
            .placements
            .first()
            .and_then(|&best| position.play(&mut well, best));
        earned += placed.map_or(0.0, |placed| match trial.aim {
            // Rows that cancel are attack too.
            Aim::Attack => {
                f64::from(placed.sent) + (waiting - well.stack().incoming()) as f64
                    - f64::from(placed.received)
            }
            Aim::Score => placed.points as f64 / 25.0,
            _ => -f64::from(well.board().height()) / 20.0,
        });
        let is_lost = placed.is_none() || well.piece().is_none();
        earned -= if is_lost { trial.cost_of_dying } else { 0.0 };
        if is_lost || piece % 300 == 0 {
            well = Well::new(rules.clone(), seed + piece);
        }
    }
    earned / trial.pieces as f64
}

fn main() {
    let [_, style, generations, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return eprintln!("usage: tune careful|thrifty|bold GENERATIONS FILE");
    };
    let index = TRIALS.iter().position(|trial| trial.name == style).expect("no such style");
    let read =
        || serde_json::from_str::<Vec<Weights>>(&std::fs::read_to_string(path).unwrap()).unwrap();
    let (trial, mut mean) = (&TRIALS[index], read().swap_remove(index));
    let rule_set =
        RuleSet::load("trial", Source::new("trial", trial.rules), |name| Err(name.into())).unwrap();
    // A weight that starts at 0 is one that the style has no use for.
    let spread: Vec<f64> = mean
        .values()
        .map(|weight| if *weight == 0.0 { 0.0 } else { weight.abs() * 0.3 + 6.0 })
        .collect();
    let mut dice = mean.values().sum::<f64>().to_bits();
    for generation in 0..generations.parse().expect("not a number") {
        let seed = FIRST_SEED + random(&mut dice) % (1 << 40);
        let mut noise =
            || (0..4).map(|_| (random(&mut dice) % 2001) as f64 / 1000.0 - 1.0).sum::<f64>() * 0.87;
        let steps: Vec<Vec<f64>> =
            (0..PAIRS).map(|_| spread.iter().map(|spread| spread * noise()).collect()).collect();
        let try_all = |sign: f64| {
            let moved = |step: &Vec<f64>| {
                mean.iter()
                    .zip(step)
                    .map(|((name, weight), step)| (name.clone(), weight + sign * step))
                    .collect()
            };
            steps
                .iter()
                .map(|step| fitness(trial, rule_set.rules(), &moved(step), seed))
                .collect::<Vec<_>>()
        };
        let (ahead, behind) = std::thread::scope(|scope| {
            let ahead = scope.spawn(|| try_all(1.0));
            let behind = try_all(-1.0);
            (ahead.join().unwrap(), behind)
        });
        let gaps: Vec<f64> =
            ahead.iter().zip(&behind).map(|(ahead, behind)| ahead - behind).collect();
        let scale = (gaps.iter().map(|gap| gap * gap).sum::<f64>() / PAIRS as f64).sqrt().max(1e-9)
            * PAIRS as f64;
        for (step, gap) in steps.iter().zip(gaps) {
            mean.values_mut()
                .zip(step)
                .for_each(|(weight, step)| *weight += 0.6 * step * gap / scale);
        }
        println!(
            "{generation}: {:.3}",
            ahead.iter().chain(&behind).sum::<f64>() / (2 * PAIRS) as f64
        );
        let mut all = read();
        all[index] = mean.clone();
        let whole = |weights: Weights| {
            BTreeMap::from_iter(
                weights.into_iter().map(|(name, weight)| (name, weight.round() as i64)),
            )
        };
        std::fs::write(
            path,
            serde_json::to_string_pretty(&Vec::from_iter(all.into_iter().map(whole))).unwrap()
                + "\n",
        )
        .unwrap();
    }
}
