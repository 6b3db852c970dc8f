//! `review`.

use std::io::Write;

use fangkuai_app::Text;
use fangkuai_app::coach::MOST_PIECES;
use fangkuai_app::coach::words::{explain, verdict_name};
use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, Verdict, accuracy, moments};
use fangkuai_library::files::Files;
use fangkuai_library::settings::Language;
use indicatif::ProgressBar;
use serde_json::{Value, json};

use super::{open, write_json};
use crate::arguments::Side;
use crate::failure::Failure;

pub fn run(files: &Files, game: &Side, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (record, player) = open(files, game)?;
    let moments = moments(&record, player, MOST_PIECES);
    let judgements = judge_all(&Coach::new(record.rule_set().rules()), &moments);
    let text = Text::new(Language::English);
    let moves = moments.iter().zip(&judgements);
    if json {
        let moves: Vec<Value> =
            moves.map(|(moment, judgement)| as_json(moment, judgement, &text)).collect();
        write_json(out, &json!({ "accuracy": accuracy(&judgements), "moves": moves }))?;
        return Ok(());
    }
    for (moment, judgement) in moves {
        writeln!(out, "{}", as_line(moment, judgement, &text).trim_end())?;
    }
    writeln!(out, "{}", summary(&judgements))?;
    Ok(())
}

fn judge_all(coach: &Coach, moments: &[Moment]) -> Vec<Judgement> {
    let bar = ProgressBar::new(moments.len() as u64);
    let mut judgements = Vec::new();
    for moment in moments {
        judgements.push(coach.judge(moment));
        bar.inc(1);
    }
    bar.finish_and_clear();
    judgements
}

fn as_line(moment: &Moment, judgement: &Judgement, text: &Text) -> String {
    let letter = moment.played.piece.letter();
    let mut line =
        format!("{:>5} {letter} {:<10} ", moment.number, verdict_name(judgement.verdict));
    if let Some(reason) = judgement.reason {
        line += &explain(moment, reason, text);
    }
    if let Some(better) = judgement.better
        && better != moment.played
    {
        line += &format!(" Better: {}.", place(better));
    }
    line
}

fn summary(judgements: &[Judgement]) -> String {
    let Some(accuracy) = accuracy(judgements) else { return "No piece was placed".into() };
    let count =
        |verdict| judgements.iter().filter(|judgement| judgement.verdict == verdict).count();
    format!(
        "Accuracy {accuracy}%: best {}, good {}, inaccuracies {}, mistakes {}",
        count(Verdict::Best),
        count(Verdict::Good),
        count(Verdict::Inaccuracy),
        count(Verdict::Mistake),
    )
}

fn place(Placement { piece, .. }: Placement) -> String {
    let columns = span("column", piece.cells().map(|cell| cell.x).collect());
    let rows = span("row", piece.cells().map(|cell| cell.y).collect());
    format!("{} in {columns}, {rows}", piece.letter())
}

/// `column 3` or `columns 3-5`. They count from 1, as the coach's words do.
fn span(noun: &str, mut places: Vec<i32>) -> String {
    places.sort_unstable();
    let first = places[0] + 1;
    let last = places[places.len() - 1] + 1;
    if first == last { format!("{noun} {first}") } else { format!("{noun}s {first}-{last}") }
}

fn as_json(moment: &Moment, judgement: &Judgement, text: &Text) -> Value {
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
