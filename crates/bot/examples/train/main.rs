//! Trains one of the bot's networks by self-play, and writes it to the file given.
//!
//! `cargo run --release -p fangkuai-bot --features unstable-tuning --example train --
//! attack 200 12000 0.0005 crates/bot/src/search/network/attack.network`
//!
//! The numbers are the generations, the nodes for each move, and the first rate of learning. Each
//! generation plays some games with the network as it stands, and then teaches it what the
//! positions of recent games turned out to be worth. It goes on from the file, if that has a network.
//! From nothing, begin with a rate of 0.002, and run it several times with less each time.
//!
//! Every game has a seed from a million up. The benchmarks use smaller ones.

mod dice;
mod games;
mod learner;

use std::collections::VecDeque;

use dice::Dice;
use fangkuai_bot::Aim;
use fangkuai_bot::training::TrainingBot;
use fangkuai_engine::{RuleSet, Source};
use games::{Course, Played, play};
use learner::{BATCH, Learner};

/// Each of so many threads plays about so many pieces in a generation.
const THREADS: u64 = 2;
const PIECES: usize = 4000;
/// The number of recent samples that are kept to learn from.
const REMEMBERED: usize = 2_000_000;
/// How often a sample is learned from, on average.
const REPEATS: usize = 8;
const GENERATIONS_A_REPORT: u32 = 20;

const COURSES: [Course; 2] = [
    Course {
        name: "attack",
        rules: "extends = 'versus'",
        aim: Aim::Attack,
        falls_at_once: false,
        is_symmetric: true,
        pressures: &[0, 0, 0, 30, 50, 60, 70, 80, 90],
        usual_earning: 0.9,
        cost_of_dying: 30.0,
    },
    Course {
        name: "arcade",
        rules: "extends = 'master'\nwithout = ['goal', 'grades']\nlevels.start = 500",
        aim: Aim::Score,
        falls_at_once: true,
        is_symmetric: false,
        pressures: &[0],
        usual_earning: 0.2,
        cost_of_dying: 50.0,
    },
];

fn main() {
    let [_, name, generations, nodes, rate, path] = &std::env::args().collect::<Vec<_>>()[..]
    else {
        eprintln!("usage: train attack|arcade GENERATIONS NODES RATE FILE");
        return;
    };
    let course = COURSES.iter().find(|course| course.name == name).expect("no such course");
    let generations: u32 = generations.parse().expect("not a number of generations");
    let nodes: u64 = nodes.parse().expect("not a number of nodes");
    let first_rate: f32 = rate.parse().expect("not a rate");
    let source = Source::new("course", course.rules);
    let rule_set = RuleSet::load("course", source, |name| Err(name.into())).unwrap();
    let rules = rule_set.rules();
    let header = TrainingBot::header(rules, course.aim, course.falls_at_once);

    let earlier = std::fs::read(path).unwrap_or_default();
    let mut dice = Dice::new(earlier.iter().map(|&byte| u64::from(byte)).sum());
    let mut learner = match earlier.get(header.len()..) {
        Some(weights) => Learner::read(weights),
        None => Learner::new(&mut dice),
    };
    let mut samples = VecDeque::new();
    let mut report = Played::default();
    for generation in 1..=generations {
        let file = [header.clone(), learner.to_bytes()].concat();
        let bot = &TrainingBot::new(rules, course.aim, &file).unwrap();
        let mut new_samples = 0;
        std::thread::scope(|scope| {
            let start = |_| {
                let dice = Dice::new(dice.roll());
                scope.spawn(move || play(course, rules, bot, nodes, PIECES, dice))
            };
            for thread in (0..THREADS).map(start).collect::<Vec<_>>() {
                let (new, played) = thread.join().unwrap();
                new_samples += new.len();
                samples.extend(new);
                report.add(&played);
            }
        });
        samples.drain(..samples.len().saturating_sub(REMEMBERED));

        // The rate falls steadily, so that the last generations only smooth the weights.
        let rate = first_rate * (1.02 - generation as f32 / generations as f32);
        let mut error = 0.0;
        let batches = new_samples * REPEATS / BATCH;
        for _ in 0..batches {
            let batch = std::array::from_fn(|_| &samples[dice.below(samples.len())]);
            error += learner.learn(&batch, rate) / batches as f32;
        }
        if generation % GENERATIONS_A_REPORT == 0 || generation == generations {
            println!("{generation}: {report}, error {:.2}", error.sqrt());
            report = Played::default();
            std::fs::write(path, [header.clone(), learner.to_bytes()].concat()).unwrap();
        }
    }
}
