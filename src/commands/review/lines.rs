//! A review as lines of text.

use std::io::{self, Write};

use fangkuai_app::Text;
use fangkuai_app::coach::advice::Advice;
use fangkuai_app::coach::material::Round;
use fangkuai_app::coach::points::{Point, losing_point, opening_points};
use fangkuai_app::coach::words::{explain, plan_name, verdict_name};
use fangkuai_bot::Placement;
use fangkuai_bot::review::{Judgement, Moment, Verdict, accuracy};

pub fn write_moves(out: &mut impl Write, advice: Advice<'_>, text: &Text) -> io::Result<()> {
    for (place, (moment, judgement)) in
        advice.material.moments.iter().zip(advice.judgements).enumerate()
    {
        let line = as_line(moment, judgement, text);
        let warning = if advice.material.is_doubtful(place) { " (not as played)" } else { "" };
        writeln!(out, "{}{warning}", line.trim_end())?;
    }
    writeln!(out, "{}", counts(advice))
}

pub fn write_summary(
    out: &mut impl Write,
    advice: Advice<'_>,
    names: &[String],
    text: &Text,
) -> io::Result<()> {
    writeln!(out, "{}", counts(advice))?;
    for point in opening_points(advice, text) {
        writeln!(out)?;
        write_point(out, &point, "")?;
    }
    for round in &advice.material.rounds {
        writeln!(out)?;
        write_figures(out, round, names)?;
        if round.is_lost
            && let Some(point) = losing_point(advice, round.span.number, text)
        {
            write_point(out, &point, "  ")?;
        }
    }
    Ok(())
}

fn write_point(out: &mut impl Write, point: &Point, indent: &str) -> io::Result<()> {
    writeln!(out, "{indent}{}: {}", point.caption, point.heading)?;
    writeln!(out, "{indent}  {}", point.lines.join(" "))
}

fn write_figures(out: &mut impl Write, round: &Round, names: &[String]) -> io::Result<()> {
    writeln!(out, "Round {:<4}  PPS    APM   APP     VS  Dug Spins", round.span.number)?;
    for (player, (side, name)) in round.sides.iter().zip(names).enumerate() {
        let figures = side.figures;
        let outcome = if round.span.is_won_by(player) { ", won" } else { "" };
        let warning = if round.span.doubtful.contains(&player) { " (not as played)" } else { "" };
        writeln!(
            out,
            "{:>15.2} {:>6.1} {:>5.2} {:>6.1} {:>4} {:>5}  {name}{outcome}{warning}",
            figures.pieces_a_second(),
            figures.attack_a_minute(),
            figures.attack_a_piece(),
            figures.vs_score(),
            figures.dug,
            figures.spins,
        )?;
    }
    Ok(())
}

fn as_line(moment: &Moment, judgement: &Judgement, text: &Text) -> String {
    let letter = moment.played.piece.letter();
    let mut line =
        format!("{:>5} {letter} {:<10} ", moment.number, verdict_name(judgement.verdict));
    if let Some(reason) = judgement.reason {
        line += &explain(moment, reason, text);
    }
    if let Some(plan) = judgement.plan {
        let gap = if judgement.reason.is_some() { " " } else { "" };
        line += &format!("{gap}[{}]", plan_name(plan, text));
    }
    if let Some(better) = judgement.better
        && better != moment.played
    {
        line += &format!(" Better: {}.", place(better));
    }
    line
}

fn counts(advice: Advice<'_>) -> String {
    if advice.judgements.is_empty() {
        return "No piece was placed".into();
    }
    let judgements = advice.trusted_judgements();
    let Some(accuracy) = accuracy(&judgements) else { return "No board is as played".into() };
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
