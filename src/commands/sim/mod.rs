//! `sim`: JSON Lines in and out.

mod case;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use case::{Answer, Case, Simulator};
use encoding_rs_io::DecodeReaderBytesBuilder;
use fangkuai_app::Files;
use fangkuai_engine::FileError;
use serde::Serialize;
use serde_json::Value;

use super::write_json;
use crate::failure::{Failure, warn};

const LONGEST_LINE: usize = 1 << 20;

#[derive(Serialize)]
struct Reply {
    id: Value,
    #[serde(flatten)]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(files: &Files, path: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let path = path.filter(|&path| path != Path::new("-"));
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = |error: io::Error| FileError::new(&name, format!("cannot be read: {error}"));
    let bytes: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin().lock()),
    };
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
    let mut simulator = Simulator::new(files);
    let mut outcome = Ok(());
    for number in 1.. {
        let Some(line) = next_line(&mut input).map_err(unreadable)? else { break };
        if line.trim_ascii().is_empty() {
            continue;
        }
        let (id, answer) = answer(&mut simulator, &line);
        if let Err(cause) = &answer {
            warn(FileError::new(&name, cause).on_line(number));
            outcome = Err(Failure::Reported);
        }
        write_json(out, &Reply { id, error: answer.as_ref().err().cloned(), answer: answer.ok() })?;
    }
    outcome
}

/// Of a line that is too long, only enough to tell is kept.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let read = input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if line.pop_if(|&mut last| last == b'\n').is_none() && read > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok((read > 0).then_some(line))
}

fn answer(simulator: &mut Simulator<'_>, line: &[u8]) -> (Value, Result<Answer, String>) {
    if line.len() > LONGEST_LINE {
        return (Value::Null, Err("the line is longer than the limit of 1 MiB".into()));
    }
    match serde_json::from_slice::<Value>(line) {
        Ok(Value::Object(object)) => {
            let id = object.get("id").cloned().unwrap_or_default();
            let case = fangkuai_datafile::read_with::<Case, _>(Value::Object(object));
            (id, case.map_err(|problem| problem.to_string()).and_then(|case| simulator.run(&case)))
        }
        Ok(_) => (Value::Null, Err("a case is a JSON object".into())),
        Err(error) => (Value::Null, Err(format!("this is not JSON: {error}"))),
    }
}
