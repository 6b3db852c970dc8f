//! A match's log as it arrives, in parts that may end anywhere.

use prost::Message;

use super::line::Parting;
use crate::limits::{LARGEST_LOG, LARGEST_MESSAGE, LARGEST_RULES};
use crate::wire::log::{Entry, LONGEST_LENGTH, Setup};
use crate::wire::to_guest::LogPart;

#[derive(Default)]
pub struct LogReader {
    bytes: Vec<u8>,
    /// Where the next item begins.
    position: usize,
}

impl LogReader {
    pub fn bytes_received(&self) -> usize {
        self.bytes.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.bytes.len()
    }

    pub fn add(&mut self, part: &LogPart) -> Result<(), Parting> {
        if part.from != self.bytes.len() as u64 || self.bytes.len() + part.bytes.len() > LARGEST_LOG
        {
            return Err(Parting::BadHost);
        }
        self.bytes.extend(&part.bytes);
        Ok(())
    }

    pub fn rewind(&mut self) {
        self.position = 0;
    }

    /// The first item, if all of it has come.
    pub fn setup(&mut self) -> Result<Option<Setup>, Parting> {
        self.next(LARGEST_RULES + LARGEST_MESSAGE)
    }

    /// The next of the later items, if all of it has come.
    pub fn entry(&mut self) -> Result<Option<Entry>, Parting> {
        self.next(2 * LARGEST_MESSAGE)
    }

    fn next<Item: Message + Default>(&mut self, largest: usize) -> Result<Option<Item>, Parting> {
        let mut rest = &self.bytes[self.position..];
        let may_be_cut_short = rest.len() < LONGEST_LENGTH;
        let length = match prost::decode_length_delimiter(&mut rest) {
            Ok(length) if length <= largest => length,
            Err(_) if may_be_cut_short => return Ok(None),
            _ => return Err(Parting::BadHost),
        };
        let Some(item) = rest.get(..length) else { return Ok(None) };
        let item = Item::decode(item).map_err(|_| Parting::BadHost)?;
        self.position = self.bytes.len() - rest.len() + length;
        Ok(Some(item))
    }
}
