//! `autoplay`, `perft` and `bot`.

use std::io::{self, BufReader, Write};
use std::time::Duration;

use fangkuai_app::{Files, Seat, catalogue, grouped};
use fangkuai_bot::arena::{self, Effort, Thinker};
use fangkuai_bot::{Aim, Bot, Level, tbp};
use fangkuai_datafile::printable;
use fangkuai_engine::{
    Board, Ending, FileError, Label, Match, Ranking, Record, Recording, RuleSet,
};
use jiff::{Timestamp, Unit};
use serde_json::json;

use super::write_json;
use crate::arguments::Autoplay;
use crate::failure::{Failure, warn};

/// Each piece more takes some forty times as long, and this many already take years.
const LONGEST_QUEUE: usize = 12;

/// The record of a game that bots played.
pub fn record(recording: &Recording, seats: &[Seat], names: Vec<String>) -> Record {
    let now = Timestamp::now();
    let mut label = Label::new(now.round(Unit::Second).unwrap_or(now).to_string(), Ranking::Bot);
    (label.seats, label.names) = (seats.iter().map(Seat::to_string).collect(), names);
    recording.record(label)
}

/// A game for two is played alone, but still for attack.
pub fn autoplay(files: &Files, wanted: &Autoplay, out: &mut impl Write) -> Result<(), Failure> {
    let written = catalogue::find(files, &wanted.rules)?.rule_set;
    let rule_set = written.for_one()?;
    let effort = wanted
        .think_ms
        .map_or(Effort::Nodes(wanted.nodes), |ms| Effort::Time(Duration::from_millis(ms)));
    let bot = &mut Thinker::new(Bot::aiming(rule_set.rules(), Aim::of(written.rules())), effort);
    let recording = arena::play(rule_set, &mut [bot], wanted.seed, wanted.pieces).recording;
    let save = |path| {
        files.save_as(
            path,
            &record(&recording, &[Seat::Computer(Level::STRONGEST.number())], Vec::new()),
        )
    };
    let saved = wanted.record.as_deref().map_or(Ok(()), save);
    let written = report(recording.state(), wanted.json, out);
    saved?;
    Ok(written?)
}

fn report(state: &Match, json: bool, out: &mut impl Write) -> io::Result<()> {
    let (totals, over) = (state.totals(0), state.ending() != Some(Ending::Quit));
    if json {
        let (pieces, lines, score, sent) = (totals.pieces, totals.lines, totals.score, totals.sent);
        write_json(
            out,
            &json!({ "pieces": pieces, "lines": lines, "score": score, "sent": sent, "over": over, "ending": state.ending() }),
        )
    } else {
        let ending = match state.ending() {
            Some(Ending::Won) => ", and reached the goal",
            Some(Ending::Lost) => ", and lost",
            _ => "",
        };
        let [pieces, lines, score, sent] =
            [totals.pieces.into(), totals.lines.into(), totals.score, totals.sent].map(grouped);
        writeln!(out, "pieces {pieces}, lines {lines}, score {score}, sent {sent}{ending}")
    }
}

pub fn perft(queue: &str, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let modern = RuleSet::built_in("modern").expect("it is built in");
    let rules = modern.rules();
    let piece = |letter: char| {
        let unknown = || {
            format!(
                "`{}` is not one of the pieces {}",
                printable(&letter.to_string()),
                String::from_iter(rules.letters())
            )
        };
        rules.spawn(letter.to_ascii_uppercase(), 0).ok_or_else(|| Failure::Message(unknown()))
    };
    let pieces = queue.chars().map(piece).collect::<Result<Vec<_>, _>>()?;
    if pieces.len() > LONGEST_QUEUE {
        return Err(Failure::said(format_args!("a queue has {LONGEST_QUEUE} pieces at most")));
    }
    let nodes = fangkuai_bot::perft(rules, &Board::new(rules), &pieces);
    Ok(if json { write_json(out, &json!({ "nodes": nodes })) } else { writeln!(out, "{nodes}") }?)
}

pub fn serve(out: &mut impl Write) -> Result<(), Failure> {
    let complain = |line, fault: &str| warn(FileError::new("standard input", fault).on_line(line));
    tbp::serve(BufReader::new(io::stdin()), out, complain).map_err(|error| match error.kind() {
        io::ErrorKind::Other => Failure::said(error),
        _ => error.into(),
    })
}
