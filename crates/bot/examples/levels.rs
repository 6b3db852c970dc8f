//! Has the coach judge the computer's levels, whose accuracy should rise with their strength.
//!
//! `cargo run --release -p fangkuai-bot --example levels`

use std::time::{Duration, Instant};

use fangkuai_bot::review::{Coach, Moment, Verdict, accuracy};
use fangkuai_bot::{Level, Position};
use fangkuai_engine::{RuleSet, Well};

const GAMES: u64 = 30;
const PIECES: u64 = 100;
/// In a game for two, three rows of garbage come after every so many pieces.
const PIECES_AN_ATTACK: u64 = 12;

fn play(level: Level, rule_set: &RuleSet, seed: u64) -> Vec<Moment> {
    let rules = rule_set.rules();
    let bot = level.bot(rules);
    let mut well = Well::new(rules.clone(), seed);
    let mut moments = Vec::new();
    for piece in 1..=PIECES {
        if rules.players() > 1 && piece % PIECES_AN_ATTACK == 0 {
            well.receive(3);
        }
        let Some(position) = Position::of(&well) else { break };
        let advice = bot.think(&position, level.nodes());
        let choices = level.choose(&position, advice, seed * PIECES + piece);
        let Some(&choice) = choices.first() else { break };
        let moment = Moment::new(well, choice);
        well = moment.after();
        moments.push(moment);
    }
    moments
}

fn main() {
    for name in ["versus", "league", "marathon"] {
        let rule_set = RuleSet::built_in(name).unwrap();
        let coach = Coach::new(rule_set.rules());
        for number in [2, 4, 6, 8, 10] {
            let mut judgements = Vec::new();
            let mut time = Duration::ZERO;
            for seed in 1..=GAMES {
                let moments = play(Level::new(number).unwrap(), &rule_set, seed);
                let start = Instant::now();
                for index in 0..moments.len() {
                    judgements.push(coach.judge_in_game(&moments, index));
                }
                time += start.elapsed();
            }
            let count = |verdict| judgements.iter().filter(|one| one.verdict == verdict).count();
            println!(
                "{name}, level {number}: accuracy {}%, with {} mistakes and {} inaccuracies in {} pieces; 100 take {:.2} s",
                accuracy(&judgements).unwrap(),
                count(Verdict::Mistake),
                count(Verdict::Inaccuracy),
                judgements.len(),
                time.as_secs_f64() * 100.0 / judgements.len() as f64,
            );
        }
    }
}
