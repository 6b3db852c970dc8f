//! Measures the coach: plants bad placements in good games, and counts what the review marks.
//!
//! `cargo run --release -p fangkuai-bot --example planted`

use std::time::{Duration, Instant};

use fangkuai_bot::review::{Coach, Moment, Verdict};
use fangkuai_bot::{Aim, Bot, Placement, Position, placements};
use fangkuai_engine::{Board, Cell, RuleSet, Stack, Well};

/// The coach's thresholds were chosen on other seeds than these.
const SEEDS: std::ops::Range<u64> = 700..730;
const PIECES: u64 = 100;
const PLANTED_EVERY: u64 = 12;

fn holes(board: &Board, width: u8) -> usize {
    let column = |x| (0..board.height()).rev().map(move |y| board.is_solid(Cell { x, y }));
    (0..width.into())
        .map(|x| column(x).skip_while(|solid| !solid).filter(|solid| !solid).count())
        .sum()
}

/// A placement that clears nothing and makes two or more holes, where another would make none. No
/// evaluation has a part in choosing it.
fn clearly_bad(well: &Well, dice: u64) -> Option<Placement> {
    let rules = well.rules();
    let board = well.board();
    let made = |placement: &Placement| {
        let mut stack = Stack::new(board.clone());
        let placed = stack.place(rules, placement.piece, placement.spin);
        let made = holes(stack.board(), rules.width()).saturating_sub(holes(board, rules.width()));
        if placed.lost || placed.lines() > 0 { made.min(1) } else { made }
    };
    let all = placements(rules, board, well.piece()?);
    let bad: Vec<_> = all.iter().filter(|placement| made(placement) >= 2).collect();
    if bad.is_empty() || all.iter().all(|placement| made(placement) > 0) {
        return None;
    }
    let roll = (dice.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize;
    Some(*bad[roll % bad.len()])
}

fn main() {
    println!(
        "| Rules | Played | Planted | Marked | As mistakes | Untouched | Called mistakes | Called inaccuracies | 100 pieces take |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, flat) in [
        ("modern", false),
        ("modern", true),
        ("retro", false),
        ("midnight", false),
        ("tris", false),
    ] {
        let rules = RuleSet::built_in(name).unwrap().rules().clone();
        let bot = if flat { Bot::aiming(&rules, Aim::Survive) } else { Bot::new(&rules) };
        let nodes = if flat { 1 } else { 100_000 };
        let coach = Coach::new(&rules);
        let mut bad = Vec::new();
        let mut good = Vec::new();
        let mut time = Duration::ZERO;
        for seed in SEEDS {
            let mut well = Well::new(rules.clone(), seed);
            for piece in 1..=PIECES {
                let Some(position) = Position::of(&well) else { break };
                let planted = (piece % PLANTED_EVERY == 0)
                    .then(|| clearly_bad(&well, seed * PIECES + piece))
                    .flatten();
                let Some(played) =
                    planted.or_else(|| bot.think(&position, nodes).placements.first().copied())
                else {
                    break;
                };
                let moment = Moment::new(well, played);
                let start = Instant::now();
                let verdicts = if planted.is_some() { &mut bad } else { &mut good };
                verdicts.push(coach.judge(&moment).verdict);
                time += start.elapsed();
                well = moment.after();
            }
        }
        let share = |all: &[Verdict], wanted: &[Verdict]| {
            format!(
                "{:.1}%",
                all.iter().filter(|verdict| wanted.contains(verdict)).count() as f64 * 100.0
                    / all.len() as f64
            )
        };
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} | {} | {:.2} s |",
            if flat { "flat, with no look ahead" } else { "for the goal" },
            bad.len(),
            share(&bad, &[Verdict::Inaccuracy, Verdict::Mistake]),
            share(&bad, &[Verdict::Mistake]),
            good.len(),
            share(&good, &[Verdict::Mistake]),
            share(&good, &[Verdict::Inaccuracy]),
            time.as_secs_f64() * 100.0 / (bad.len() + good.len()) as f64,
        );
    }
}
