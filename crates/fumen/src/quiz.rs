//! Comments of the form `#Q=[hold](current)next`, which give the pieces and follow play.

use std::fmt;

/// The letters that are written in a quiz.
const CAPITALS: &str = "IOTSZJL";
/// The letters that are read in one.
const PIECES: &str = "IOTSZJLiotszjl";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quiz {
    pub hold: Option<char>,
    current: Option<char>,
    /// The later pieces, and then perhaps a semicolon and the comment that follows them.
    rest: String,
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hold = String::from_iter(self.hold);
        let current = String::from_iter(self.current);
        write!(f, "#Q=[{hold}]({current}){}", self.rest)
    }
}

impl Quiz {
    /// The quiz for a hold and a queue, unless a piece is not one of the seven.
    pub fn new(hold: Option<char>, queue: &[char]) -> Option<Self> {
        let is_known = hold.iter().chain(queue).all(|&letter| CAPITALS.contains(letter));
        is_known.then(|| Self {
            hold,
            current: queue.first().copied(),
            rest: queue.iter().skip(1).collect(),
        })
    }

    /// The quiz in a comment, if the comment is one.
    pub fn read(comment: &str) -> Option<Self> {
        let text: String = comment.strip_prefix("#Q=")?.split_whitespace().collect();
        let (hold, text) = text.strip_prefix('[')?.split_once("](")?;
        let (current, rest) = text.split_once(')')?;
        let is_piece_or_empty = |text: &str| text.len() <= 1 && PIECES.contains(text);
        if !is_piece_or_empty(hold) || !is_piece_or_empty(current) {
            return None;
        }
        Some(Self { hold: hold.chars().next(), current: current.chars().next(), rest: rest.into() })
    }

    /// The words after a quiz's semicolon, or all of a comment that is no quiz.
    pub fn words_in(comment: &str) -> &str {
        if Self::read(comment).is_none() {
            return comment;
        }
        comment.split_once(';').map_or("", |(_, words)| words)
    }

    /// The falling piece, and those after it.
    pub fn queue(&self) -> impl Iterator<Item = char> {
        let later = self.rest.chars().take_while(|&letter| PIECES.contains(letter));
        self.current.into_iter().chain(later)
    }

    /// Removes the first of the later pieces, if any are left before the semicolon.
    fn take_next(&mut self) -> Option<char> {
        if self.rest.is_empty() || self.rest.starts_with(';') {
            return None;
        }
        Some(self.rest.remove(0))
    }

    /// Uses up a piece, by way of hold if need be. One that could not be had changes nothing.
    fn play(&mut self, letter: char) {
        if self.current == Some(letter) {
            self.current = self.take_next();
        } else if self.hold == Some(letter) {
            self.hold = self.current;
            self.current = self.take_next();
        } else if self.rest.starts_with(letter) && (self.hold.is_none() || self.current.is_none()) {
            self.take_next();
            self.hold = self.hold.or(self.current);
            self.current = self.take_next();
        }
    }

    /// The comment on a later page, once this piece has locked, or none has.
    pub(crate) fn after(mut self, locked: Option<char>) -> String {
        if let Some(letter) = locked {
            self.play(letter);
        }
        if self.current.is_none() {
            self.current = self.hold.take().or_else(|| self.take_next());
        }
        match self.current {
            Some(_) => self.to_string(),
            None => self.rest.strip_prefix(';').unwrap_or_default().into(),
        }
    }
}
