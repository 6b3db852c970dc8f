//! Measures the coach on people's games, which are TETR.IO replays that you supply.
//!
//! `cargo run --release -p fangkuai-bot --example people -- FILE.ttrm...`

mod planting;

use std::collections::BTreeMap;
use std::time::Instant;

use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, Verdict};
use fangkuai_engine::{Source, Spin};
use fangkuai_tetrio::Replay;

use self::planting::{Fault, played_on};

/// An opener has worked if it makes a spin of two rows or more within so many pieces.
const OPENER: usize = 21;

/// One player's round, with the coach for its rules.
struct Board {
    coach: Coach,
    moments: Vec<Moment>,
}

fn read_boards(path: &str) -> Vec<Board> {
    let source = Source::decode(path, &std::fs::read(path).unwrap()).unwrap();
    let replay = match Replay::read(&source) {
        Ok(replay) => replay,
        Err(error) => {
            eprintln!("{error}");
            return Vec::new();
        }
    };
    let coach = Coach::new(replay.rule_set.rules());
    let mut boards = Vec::new();
    for round in 0..replay.rounds.len() {
        for player in 0..2 {
            let mut moments = Vec::new();
            for real in replay.placements(round, player) {
                let played = Placement { piece: real.placed.piece, spin: real.placed.spin };
                let mut moment = Moment::new(real.well, played);
                moment.held = real.held;
                moment.placed = Some(real.placed);
                moments.push(moment);
            }
            boards.push(Board { coach: coach.clone(), moments });
        }
    }
    boards
}

fn judge_first(coach: &Coach, moments: &[Moment], count: usize) -> Vec<Judgement> {
    (0..count).map(|index| coach.judge_in_game(moments, index)).collect()
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole}, {:.1}%", part as f64 * 100.0 / whole.max(1) as f64)
}

fn count(judgements: &[Judgement], verdict: Verdict) -> usize {
    judgements.iter().filter(|judgement| judgement.verdict == verdict).count()
}

fn report_verdicts(boards: &[Board]) {
    let start = Instant::now();
    let mut all = Vec::new();
    for Board { coach, moments } in boards {
        all.extend(judge_first(coach, moments, moments.len()));
    }
    println!("100 pieces take {:.2} s", start.elapsed().as_secs_f64() * 100.0 / all.len() as f64);
    println!("Called mistakes: {}", share(count(&all, Verdict::Mistake), all.len()));
    println!("Called inaccuracies: {}", share(count(&all, Verdict::Inaccuracy), all.len()));
    let mut kinds: BTreeMap<&str, [usize; 2]> = BTreeMap::new();
    for judgement in &all {
        if let Some(reason) = judgement.reason {
            let is_mistake = judgement.verdict == Verdict::Mistake;
            kinds.entry(reason.kind()).or_default()[usize::from(is_mistake)] += 1;
        }
    }
    println!("Inaccuracies and mistakes by kind: {kinds:?}");
}

/// The place of the spin that shows a round's opener to have worked.
fn end_of_opener(moments: &[Moment]) -> Option<usize> {
    let mut locks = moments.iter().take(OPENER).filter_map(|moment| moment.placed);
    locks.position(|placed| placed.spin != Spin::None && placed.lines() >= 2)
}

fn report_openers(boards: &[Board]) {
    for (label, has_book, has_hindsight) in [
        ("with the book", true, true),
        ("without the book", false, true),
        ("with the book, each piece by itself", true, false),
        ("without the book, each piece by itself", false, false),
    ] {
        let mut working = 0;
        let mut with_mistake = 0;
        let mut with_fault = 0;
        for Board { coach, moments } in boards {
            let Some(end) = end_of_opener(moments) else { continue };
            let coach = if has_book { coach.clone() } else { coach.clone().without_book() };
            let judgements = if has_hindsight {
                judge_first(&coach, moments, end + 1)
            } else {
                moments[..=end].iter().map(|moment| coach.judge(moment)).collect()
            };
            let mistakes = count(&judgements, Verdict::Mistake);
            working += 1;
            with_mistake += usize::from(mistakes > 0);
            with_fault += usize::from(mistakes + count(&judgements, Verdict::Inaccuracy) > 0);
        }
        let faulted = share(with_fault, working);
        println!(
            "Working openers with a mistake, {label}: {}; with any fault: {faulted}",
            share(with_mistake, working)
        );
    }
}

/// Each fault is judged as the last piece of its game, and again with the bot playing on from it.
fn report_planted(boards: &[Board]) {
    for fault in Fault::ALL {
        let mut alone = Vec::new();
        let mut mended = Vec::new();
        for (Board { coach, moments }, dice) in boards.iter().zip(0..) {
            for (_, planted) in fault.plant(moments, end_of_opener(moments), dice) {
                alone.push(coach.judge(&planted));
                mended.push(coach.judge_in_game(&played_on(planted), 0));
            }
        }
        let marked = |all: &[Judgement]| {
            share(count(all, Verdict::Mistake) + count(all, Verdict::Inaccuracy), all.len())
        };
        let as_mistakes = share(count(&alone, Verdict::Mistake), alone.len());
        println!(
            "Planted, {fault:?}: marked {}; as mistakes {as_mistakes}; marked after the bot plays on {}",
            marked(&alone),
            marked(&mended),
        );
    }
}

/// Ends each working opener at a misdrop, and counts those in which an earlier piece is blamed.
fn report_blame(boards: &[Board]) {
    for has_book in [true, false] {
        let mut broken = 0;
        let mut misplaced = 0;
        for (Board { coach, moments }, dice) in boards.iter().zip(0..) {
            let coach = if has_book { coach.clone() } else { coach.clone().without_book() };
            for (place, planted) in Fault::Misdrop.plant(moments, end_of_opener(moments), dice) {
                let game = [&moments[..place], &[planted]].concat();
                broken += 1;
                misplaced +=
                    usize::from(count(&judge_first(&coach, &game, place), Verdict::Mistake) > 0);
            }
        }
        let book = if has_book { "with" } else { "without" };
        println!(
            "Broken openers with a mistake before the misdrop, {book} the book: {}",
            share(misplaced, broken)
        );
    }
}

fn main() {
    let boards: Vec<Board> = std::env::args().skip(1).flat_map(|path| read_boards(&path)).collect();
    report_openers(&boards);
    report_planted(&boards);
    report_blame(&boards);
    report_verdicts(&boards);
}
