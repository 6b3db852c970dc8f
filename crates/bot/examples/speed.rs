//! Measures how many positions the search judges in a second, with its weights alone and with a
//! network.
//!
//! `cargo run --release -p fangkuai-bot --example speed`

use std::time::Instant;

use fangkuai_bot::{Level, Position};
use fangkuai_engine::{RuleSet, Well};

const PIECES: u32 = 300;
/// Two rows of garbage come after every so many pieces, so that the stack is not always low.
const PIECES_AN_ATTACK: u32 = 5;

fn main() {
    let nodes = Level::STRONGEST.nodes();
    for (name, level) in [("league", 10), ("versus", 6), ("versus", 10)] {
        let rules = RuleSet::built_in(name).unwrap().rules().clone();
        let bot = Level::new(level).unwrap().bot(&rules);
        let mut well = Well::new(rules, 1);
        let mut judged = 0;
        let start = Instant::now();
        for piece in 0..PIECES {
            if piece % PIECES_AN_ATTACK == 0 {
                well.receive(2);
            }
            let position = Position::of(&well).expect("the bot lasts");
            let advice = bot.think(&position, nodes);
            judged += advice.nodes;
            position.play(&mut well, advice.placements[0]);
        }
        let millions = judged as f64 / start.elapsed().as_secs_f64() / 1e6;
        println!("{name}, with the bot of level {level}: {millions:.1} million nodes a second");
    }
}
