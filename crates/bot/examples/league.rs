//! Plays the bot's League weights against its Versus weights, both under League's rules.
//!
//! `cargo run --release -p fangkuai-bot --features unstable-tuning --example league -- 200`

use fangkuai_bot::arena::{Adviser, Effort, Thinker, play};
use fangkuai_bot::{Aim, Bot};
use fangkuai_engine::RuleSet;

/// The place of the Versus weights in the file.
const BOLD: usize = 2;
const NODES: u64 = 40_000;
const MOST_PIECES: u32 = 3000;

fn main() {
    let games: u64 = std::env::args().nth(1).map_or(200, |games| games.parse().expect("a number"));
    let league = RuleSet::built_in("league").unwrap().choose("rounds", "1").unwrap();
    let all: serde_json::Value =
        serde_json::from_str(include_str!("../src/search/weights.json")).unwrap();
    let for_league = Bot::new(league.rules());
    let for_versus = Bot::with_weights(league.rules(), Aim::Attack, all[BOLD].clone()).unwrap();
    let mut won = 0;
    let mut lost = 0;
    for seed in 1..=games {
        let mut new = Thinker::new(for_league.clone(), Effort::Nodes(NODES));
        let mut old = Thinker::new(for_versus.clone(), Effort::Nodes(NODES));
        // They take turns to begin.
        let side_of_new = (seed % 2) as usize;
        let mut sides: [&mut dyn Adviser; 2] = [&mut new, &mut old];
        sides.rotate_left(side_of_new);
        match play(league.clone(), &mut sides, seed, MOST_PIECES).winner {
            Some(winner) if winner == side_of_new => won += 1,
            Some(_) => lost += 1,
            None => {}
        }
    }
    println!("The League weights won {won} of {games} games, and lost {lost}");
}
