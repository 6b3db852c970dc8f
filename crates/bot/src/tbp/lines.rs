//! Reading the other side's messages, which are one a line.

use std::io::{BufRead, Read};
use std::sync::mpsc::SyncSender;

/// The longest line of either side, in bytes.
const LONGEST_LINE: u64 = 1 << 20;

/// A line without its end, or why it could not be read.
pub type Line = Result<Vec<u8>, String>;

/// Passes on each line, until the input ends or nobody is listening. It blocks, so it is meant for a
/// thread of its own.
pub fn forward_lines(mut input: impl BufRead, sender: &SyncSender<Line>) {
    while let Some(line) = read_line(&mut input) {
        if sender.send(line).is_err() {
            return;
        }
    }
}

/// The next line, or nothing at the end of the input. One that is too long is an error.
fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut line = Vec::new();
    let length = match input.take(LONGEST_LINE + 1).read_until(b'\n', &mut line) {
        Ok(0) => return None,
        Ok(length) => length as u64,
        Err(error) => return Some(Err(error.to_string())),
    };
    if line.last() == Some(&b'\n') {
        line.pop();
    } else if length > LONGEST_LINE {
        return Some(Err("a line is longer than the limit of 1 MiB".into()));
    }
    Some(Ok(line))
}
