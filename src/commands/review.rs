//! `review`.

use std::io::Write;

use fangkuai_app::coaching::{MOST_PIECES, explain, verdict_name};
use fangkuai_app::{Files, Language, Text};
use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, Verdict, accuracy, moments};
use indicatif::{ProgressBar, ProgressIterator};
use serde_json::{Value, json};

use super::{open, write_json};
use crate::arguments::Side;
use crate::failure::Failure;

pub fn run(files: &Files, game: &Side, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (record, player) = open(files, game)?;
    let (coach, text) = (Coach::new(record.rule_set().rules()), Text::new(Language::English));
    let moments = moments(&record, player, MOST_PIECES);
    let bar = ProgressBar::new(moments.len() as u64);
    let judgements: Vec<Judgement> =
        moments.iter().progress_with(bar.clone()).map(|moment| coach.judge(moment)).collect();
    bar.finish_and_clear();
    let (moves, accuracy) = (moments.iter().zip(&judgements), accuracy(&judgements));
    if json {
        let moves: Vec<Value> =
            moves.map(|(moment, judgement)| described(moment, judgement, &text)).collect();
        return Ok(write_json(out, &json!({ "accuracy": accuracy, "moves": moves }))?);
    }

    for (moment, judgement) in moves {
        let why = judgement.reason.map(|reason| explain(moment, reason, &text)).unwrap_or_default();
        let better = judgement
            .better
            .filter(|&better| better != moment.played)
            .map(|better| format!(" Better: {}.", place(better)));
        let line = format!(
            "{:>5} {} {:<10} {why}{}",
            moment.number,
            moment.played.piece.letter(),
            verdict_name(judgement.verdict),
            better.unwrap_or_default()
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    let Some(accuracy) = accuracy else { return Ok(writeln!(out, "No piece was placed")?) };
    let [best, good, inaccuracies, mistakes] =
        [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake]
            .map(|verdict| judgements.iter().filter(|own| own.verdict == verdict).count());
    Ok(writeln!(
        out,
        "Accuracy {accuracy}%: best {best}, good {good}, inaccuracies {inaccuracies}, mistakes {mistakes}"
    )?)
}

/// Columns and rows count from 1, as the coach's words do.
fn place(Placement { piece, .. }: Placement) -> String {
    let span = |numbers: Vec<i32>| match (numbers.iter().min(), numbers.iter().max()) {
        (Some(first), Some(last)) if first < last => format!("s {}-{}", first + 1, last + 1),
        _ => format!(" {}", numbers[0] + 1),
    };
    let (columns, rows) = piece.cells().map(|cell| (cell.x, cell.y)).unzip();
    format!("{} in column{}, row{}", piece.letter(), span(columns), span(rows))
}

fn described(moment: &Moment, judgement: &Judgement, text: &Text) -> Value {
    let placement = |Placement { piece, spin }| {
        let mut cells = Vec::from_iter(piece.cells().map(|cell| [cell.x, cell.y]));
        cells.sort_unstable();
        json!({ "letter": piece.letter(), "cells": cells, "spin": spin })
    };
    json!({
        "piece": moment.number,
        "verdict": verdict_name(judgement.verdict),
        "reason": judgement.reason.map(|reason| explain(moment, reason, text)),
        "kind": judgement.reason.map(|reason| reason.kind()),
        "cost": judgement.cost,
        "played": placement(moment.played),
        "better": judgement.better.map(placement),
    })
}
