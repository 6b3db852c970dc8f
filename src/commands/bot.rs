//! `autoplay`, `perft` and `bot`.

use std::io::{self, BufReader, Write};
use std::time::Duration;

use fangkuai_app::grouped;
use fangkuai_bot::arena::{self, Effort, Thinker};
use fangkuai_bot::{Aim, Bot, Level, tbp};
use fangkuai_datafile::printable;
use fangkuai_engine::{
    Board, Ending, FileError, Label, Match, Ranking, Record, Recording, RuleSet,
};
use fangkuai_library::catalogue;
use fangkuai_library::files::Files;
use fangkuai_library::seat::Seat;
use jiff::{Timestamp, Unit};
use serde_json::json;

use super::write_json;
use crate::arguments::Autoplay;
use crate::failure::{Failure, warn};

/// The longest queue for `perft`. Each piece more takes some forty times as long, and this many
/// already take years.
const LONGEST_QUEUE: usize = 12;

/// The record of a game that bots played.
pub fn record(recording: &Recording, seats: &[Seat], names: Vec<String>) -> Record {
    let now = Timestamp::now();
    let mut label = Label::new(now.round(Unit::Second).unwrap_or(now).to_string(), Ranking::Bot);
    label.seats = seats.iter().map(Seat::to_string).collect();
    label.names = names;
    recording.record(label)
}

/// Has the bot play one game. A game for two is played alone, but still for attack.
pub fn autoplay(files: &Files, wanted: &Autoplay, out: &mut impl Write) -> Result<(), Failure> {
    let as_written = catalogue::find(files, &wanted.rules)?.rule_set;
    let rule_set = as_written.for_one()?;
    let effort = match wanted.think_ms {
        Some(ms) => Effort::Time(Duration::from_millis(ms)),
        None => Effort::Nodes(wanted.nodes),
    };
    let mut bot = Thinker::new(Bot::aiming(rule_set.rules(), Aim::of(as_written.rules())), effort);
    let recording = arena::play(rule_set, &mut [&mut bot], wanted.seed, wanted.pieces).recording;

    // Saving and reporting are both tried, whichever of them fails.
    let saved = match &wanted.record {
        Some(path) => {
            let seat = Seat::Computer(Level::STRONGEST.number());
            files.save_as(path, &record(&recording, &[seat], Vec::new()))
        }
        None => Ok(()),
    };
    let reported = if wanted.json {
        report_as_json(recording.state(), out)
    } else {
        report_in_words(recording.state(), out)
    };
    saved?;
    Ok(reported?)
}

fn report_as_json(state: &Match, out: &mut impl Write) -> io::Result<()> {
    let totals = state.totals(0);
    let report = json!({
        "pieces": totals.pieces,
        "lines": totals.lines,
        "score": totals.score,
        "sent": totals.sent,
        "over": state.ending() != Some(Ending::Quit),
        "ending": state.ending(),
    });
    write_json(out, &report)
}

fn report_in_words(state: &Match, out: &mut impl Write) -> io::Result<()> {
    let totals = state.totals(0);
    let pieces = grouped(totals.pieces.into());
    let lines = grouped(totals.lines.into());
    let score = grouped(totals.score);
    let sent = grouped(totals.sent);
    let ending = match state.ending() {
        Some(Ending::Won) => ", and reached the goal",
        Some(Ending::Lost) => ", and lost",
        _ => "",
    };
    writeln!(out, "pieces {pieces}, lines {lines}, score {score}, sent {sent}{ending}")
}

pub fn perft(queue: &str, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let modern = RuleSet::built_in("modern").expect("it is built in");
    let rules = modern.rules();
    let mut pieces = Vec::new();
    for letter in queue.chars() {
        let Some(piece) = rules.spawn(letter.to_ascii_uppercase(), 0) else {
            return Err(Failure::Message(format!(
                "`{}` is not one of the pieces {}",
                printable(&letter.to_string()),
                String::from_iter(rules.letters())
            )));
        };
        pieces.push(piece);
    }
    if pieces.len() > LONGEST_QUEUE {
        return Err(Failure::said(format_args!("a queue has {LONGEST_QUEUE} pieces at most")));
    }
    let nodes = fangkuai_bot::perft(rules, &Board::new(rules), &pieces);
    if json {
        write_json(out, &json!({ "nodes": nodes }))?;
    } else {
        writeln!(out, "{nodes}")?;
    }
    Ok(())
}

pub fn serve(out: &mut impl Write) -> Result<(), Failure> {
    let complain = |line, fault: &str| warn(FileError::new("standard input", fault).on_line(line));
    tbp::serve(BufReader::new(io::stdin()), out, complain).map_err(|error| match error.kind() {
        // This kind is a fault of the input. Any other is of the output, such as a closed pipe.
        io::ErrorKind::Other => Failure::said(error),
        _ => error.into(),
    })
}
