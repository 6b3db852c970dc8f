//! `sim`: JSON Lines in and out.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use fangkuai_engine::FileError;
use fangkuai_library::catalogue;
use fangkuai_library::files::Files;
use fangkuai_sim::{LONGEST_LINE, Simulator};

use super::write_json;
use crate::failure::{Failure, warn};

pub fn run(files: &Files, path: Option<&Path>, out: &mut impl Write) -> Result<(), Failure> {
    let path = path.filter(|&path| path != Path::new("-"));
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let unreadable = |error: io::Error| FileError::new(&name, format!("cannot be read: {error}"));
    let bytes: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(unreadable)?),
        None => Box::new(io::stdin().lock()),
    };
    // Notepad may save a file as UTF-16, or with a byte order mark.
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes));
    let mut simulator =
        Simulator::new(|name: &str| Ok(catalogue::find(files, name)?.rule_set.rules().clone()));
    let mut outcome = Ok(());
    for number in 1.. {
        let Some(line) = next_line(&mut input).map_err(unreadable)? else { break };
        if line.trim_ascii().is_empty() {
            continue;
        }
        let reply = simulator.reply(&line);
        if let Some(cause) = &reply.error {
            warn(FileError::new(&name, cause).on_line(number));
            outcome = Err(Failure::Reported);
        }
        write_json(out, &reply).map_err(|error| Failure::of_writing(error, outcome.is_err()))?;
    }
    outcome
}

/// The next line without its end, or nothing at the end of the input. Of a line that is too long,
/// only enough is kept for the simulator to refuse it.
fn next_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
    if length == 0 {
        return Ok(None);
    }
    if line.last() == Some(&b'\n') {
        line.pop();
    } else if length > LONGEST_LINE {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}
