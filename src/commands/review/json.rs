//! A review as JSON.

use fangkuai_app::Text;
use fangkuai_app::coach::advice::Advice;
use fangkuai_app::coach::material::Round;
use fangkuai_app::coach::points::{Point, losing_point, opening_points};
use fangkuai_app::coach::words::{explain, plan_name, verdict_name};
use fangkuai_bot::Placement;
use fangkuai_bot::review::accuracy;
use fangkuai_library::files::Played;
use serde_json::{Value, json};

pub fn review(advice: Advice<'_>, played: &Played, names: &[String], text: &Text) -> Value {
    let moves = (0..advice.judgements.len()).map(|place| one_move(advice, place, text));
    let points = opening_points(advice, text).into_iter().map(|point| one_point(advice, &point));
    let rounds = advice.material.rounds.iter().map(|round| one_round(advice, round, played, text));
    json!({
        "accuracy": accuracy(&advice.trusted_judgements()),
        "moves": Value::from_iter(moves),
        "names": names,
        "advice": Value::from_iter(points),
        "rounds": Value::from_iter(rounds),
    })
}

fn placement(Placement { piece, spin }: Placement) -> Value {
    let mut cells = Vec::from_iter(piece.cells().map(|cell| [cell.x, cell.y]));
    cells.sort_unstable();
    json!({ "letter": piece.letter(), "cells": cells, "spin": spin })
}

fn one_move(advice: Advice<'_>, place: usize, text: &Text) -> Value {
    let moment = &advice.material.moments[place];
    let judgement = advice.judgements[place];
    let mut value = json!({
        "piece": moment.number,
        "round": moment.round,
        "verdict": verdict_name(judgement.verdict),
        "reason": judgement.reason.map(|reason| explain(moment, reason, text)),
        "kind": judgement.reason.map(|reason| reason.kind()),
        "cost": judgement.cost,
        "played": placement(moment.played),
        "lines": moment.placed.map_or(0, |placed| placed.lines()),
        "attack": moment.placed.map_or(0, |placed| placed.attack),
        "better": judgement.better.map(placement),
    });
    if let Some(plan) = judgement.plan {
        value["plan"] = plan_name(plan, text).into();
    }
    if advice.material.is_doubtful(place) {
        value["doubtful"] = true.into();
    }
    value
}

fn one_point(advice: Advice<'_>, point: &Point) -> Value {
    let kind = advice.judgements[point.place].reason.filter(|_| !point.is_praise());
    json!({
        "piece": advice.material.moments[point.place].number,
        "kind": kind.map(|reason| reason.kind()),
        "heading": point.heading,
        "words": point.lines.join(" "),
    })
}

fn one_round(advice: Advice<'_>, round: &Round, played: &Played, text: &Text) -> Value {
    let number = round.span.number;
    let mut players = Vec::new();
    for (player, side) in round.sides.iter().enumerate() {
        let figures = side.figures;
        let mut value = json!({
            "pieces": figures.pieces,
            "attack": figures.attack,
            "pps": figures.pieces_a_second(),
            "apm": figures.attack_a_minute(),
            "app": figures.attack_a_piece(),
            "vs": figures.vs_score(),
            "dug": figures.dug,
            "spins": figures.spins,
        });
        if let Played::Tetrio(replay) = played {
            value["side"] =
                (replay.rounds[number as usize - 1].boards[player].place_in_file + 1).into();
            value["doubtful"] = round.span.doubtful.contains(&player).into();
        }
        players.push(value);
    }
    let loss = if round.is_lost { losing_point(advice, number, text) } else { None };
    json!({
        "round": number,
        "winner": round.span.winners.first().map(|winner| winner + 1),
        "players": players,
        "lost_at": loss.map(|point| one_point(advice, &point)),
    })
}
