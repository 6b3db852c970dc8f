//! Comments of the form `#Q=[hold](current)next`, which give the pieces and follow play.

use std::fmt;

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
        write!(
            f,
            "#Q=[{}]({}){}",
            String::from_iter(self.hold),
            String::from_iter(self.current),
            self.rest
        )
    }
}

impl Quiz {
    /// Absent if a piece is not one of the seven.
    pub fn new(hold: Option<char>, queue: &[char]) -> Option<Self> {
        let is_known = hold.iter().chain(queue).all(|&letter| PIECES[..7].contains(letter));
        is_known.then(|| Self {
            hold,
            current: queue.first().copied(),
            rest: queue.iter().skip(1).collect(),
        })
    }

    pub fn read(comment: &str) -> Option<Self> {
        let text: String = comment.strip_prefix("#Q=")?.split_whitespace().collect();
        let (hold, text) = text.strip_prefix('[')?.split_once("](")?;
        let (current, rest) = text.split_once(')')?;
        let one = |letter: &str| {
            (letter.len() <= 1 && PIECES.contains(letter)).then(|| letter.chars().next())
        };
        Some(Self { hold: one(hold)?, current: one(current)?, rest: rest.into() })
    }

    /// The falling piece, and those after it.
    pub fn queue(&self) -> impl Iterator<Item = char> {
        self.current
            .into_iter()
            .chain(self.rest.chars().take_while(|&letter| PIECES.contains(letter)))
    }

    fn take_next(&mut self) -> Option<char> {
        self.rest.starts_with(|letter| letter != ';').then(|| self.rest.remove(0))
    }

    /// The comment on a later page, once this piece has locked, or none has.
    pub(crate) fn after(mut self, locked: Option<char>) -> String {
        match locked {
            None => {}
            _ if locked == self.current => self.current = self.take_next(),
            _ if locked == self.hold => {
                (self.hold, self.current) = (self.current, self.take_next())
            }
            _ if self.rest.chars().next() == locked
                && (self.hold.is_none() || self.current.is_none()) =>
            {
                self.take_next();
                (self.hold, self.current) = (self.hold.or(self.current), self.take_next());
            }
            _ => {}
        }
        self.current = self.current.or_else(|| self.hold.take()).or_else(|| self.take_next());
        match self.current {
            Some(_) => self.to_string(),
            None => self.rest.strip_prefix(';').unwrap_or_default().into(),
        }
    }
}
