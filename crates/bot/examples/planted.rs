//! Measures the coach: plants bad placements in good games, and counts what the review marks.
//!
//! `cargo run --release -p fangkuai-bot --example planted`

use std::time::{Duration, Instant};

use fangkuai_bot::review::{Coach, Moment, Verdict};
use fangkuai_bot::{Aim, Bot, Placement, Position, placements};
use fangkuai_engine::{Board, Cell, RuleSet, Stack, Well};

/// The coach's thresholds were chosen on others.
const SEEDS: std::ops::Range<u64> = 700..730;
const PIECES: u64 = 100;
const PLANTED_EVERY: u64 = 12;

fn holes(board: &Board, width: u8) -> usize {
    let column = |x| (0..board.height()).rev().map(move |y| board.is_solid(Cell { x, y }));
    (0..width.into())
        .map(|x| column(x).skip_while(|solid| !solid).filter(|solid| !solid).count())
        .sum()
}

/// One that clears nothing and makes two or more holes, where another would make none. No
/// evaluation has a part in choosing it.
fn clearly_bad(well: &Well, dice: u64) -> Option<Placement> {
    let (rules, board) = (well.rules(), well.board());
    let made = |own: &Placement| {
        let mut stack = Stack::new(board.clone());
        let placed = stack.place(rules, own.piece, own.spin);
        let made = holes(stack.board(), rules.width()).saturating_sub(holes(board, rules.width()));
        if placed.lost || placed.lines() > 0 { made.min(1) } else { made }
    };
    let all = placements(rules, board, well.piece()?);
    let bad: Vec<_> = all.iter().filter(|own| made(own) >= 2).collect();
    all.iter().find(|own| made(own) == 0)?;
    bad.get((dice.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % bad.len().max(1))
        .map(|own| **own)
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
        let (bot, nodes) =
            if flat { (Bot::aiming(&rules, Aim::Survive), 1) } else { (Bot::new(&rules), 100_000) };
        let (coach, mut verdicts, mut time) =
            (Coach::new(&rules), [Vec::new(), Vec::new()], Duration::ZERO);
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
                let (moment, start) = (Moment::new(well, played), Instant::now());
                verdicts[usize::from(planted.is_none())].push(coach.judge(&moment).verdict);
                (time, well) = (time + start.elapsed(), moment.after());
            }
        }
        let share = |all: &[Verdict], wanted: &[Verdict]| {
            format!(
                "{:.1}%",
                all.iter().filter(|own| wanted.contains(own)).count() as f64 * 100.0
                    / all.len() as f64
            )
        };
        let [bad, good] = &verdicts;
        println!(
            "| {name} | {} | {} | {} | {} | {} | {} | {} | {:.2} s |",
            if flat { "flat, with no look ahead" } else { "for the goal" },
            bad.len(),
            share(bad, &[Verdict::Inaccuracy, Verdict::Mistake]),
            share(bad, &[Verdict::Mistake]),
            good.len(),
            share(good, &[Verdict::Mistake]),
            share(good, &[Verdict::Inaccuracy]),
            time.as_secs_f64() * 100.0 / (bad.len() + good.len()) as f64,
        );
    }
}
