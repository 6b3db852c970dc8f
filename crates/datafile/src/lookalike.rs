//! Characters that word processors, web pages and input methods put in place of ASCII.

use std::fmt;

/// Each group of characters, with what they are called and the ASCII that they pass for.
const PUNCTUATION: &[(&str, &str, &str)] = &[
    ("“”„‟″〝〞«»「」『』", "a typographic quote", "\""),
    ("‘’‚‛′´ʼ‹›", "a typographic quote", "'"),
    ("‐‑‒–—―−﹣", "a dash", "-"),
    ("。｡․·・•﹒", "a dot of another kind", "."),
    ("…⋯", "an ellipsis", "..."),
    ("、､﹐", "a comma of another kind", ","),
    ("【〔〖", "a bracket of another kind", "["),
    ("】〕〗", "a bracket of another kind", "]"),
    ("》〉→", "an arrow or a bracket", ">"),
    ("⁄∕÷", "a sign of division", "/"),
    ("♯﹟", "a sign of another kind", "#"),
];

/// Cyrillic and Greek letters, and under each the Latin one that has its shape.
const FOREIGN_LETTERS: &str = "аеіјорсѕухАВЕІЈКМНОРСЅТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const LATIN_LETTERS: &str = "aeijopcsyxABEIJKMHOPCSTXoABEZHIKMNOPTYX";

/// How far the full-width forms stand from ASCII's own characters.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// A character that passes for ASCII, or cannot be seen. It displays as advice on what to type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookalike {
    found: char,
    name: &'static str,
    /// Empty for a character that should only be deleted.
    ascii: String,
}

impl Lookalike {
    pub(crate) fn of(found: char) -> Option<Self> {
        let (name, ascii) = if found.is_ascii() {
            return None;
        } else if is_invisible(found) {
            ("an invisible character", String::new())
        } else if found.is_whitespace() {
            ("a special space", " ".to_owned())
        } else if ('！'..='～').contains(&found) {
            let ascii = char::from_u32(u32::from(found) - FULL_WIDTH_OFFSET)?;
            ("a full-width character", ascii.to_string())
        } else if let Some(index) = FOREIGN_LETTERS.chars().position(|letter| letter == found) {
            ("a Cyrillic or Greek letter", LATIN_LETTERS.chars().nth(index)?.to_string())
        } else {
            let (_, name, ascii) = PUNCTUATION.iter().find(|(group, ..)| group.contains(found))?;
            (*name, (*ascii).to_owned())
        };
        Some(Self { found, name, ascii })
    }

    /// The look-alike that spoils a word which was meant as ASCII. There is none in the words of
    /// another script, whose punctuation and letters are their own.
    pub fn in_word(word: &str) -> Option<Self> {
        let mut foreign = word.chars().filter(|c| !c.is_ascii());
        if foreign.any(|c| Self::of(c).is_none()) {
            return None;
        }
        // Many values allow any kind of space, so another character is the likelier cause.
        let mut found = word.chars().filter_map(Self::of);
        found.clone().find(|lookalike| !lookalike.is_space()).or_else(|| found.next())
    }

    pub(crate) fn is_space(&self) -> bool {
        self.ascii == " "
    }

    pub(crate) fn is_quote(&self) -> bool {
        self.ascii == "\"" || self.ascii == "'"
    }

    pub(crate) fn is_letter(&self) -> bool {
        self.found.is_alphabetic() && !self.is_quote()
    }
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}

impl fmt::Display for Lookalike {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, name, ascii } = self;
        let code = found.escape_unicode();
        if ascii.is_empty() {
            return write!(f, "there is {name} ({code}): delete it");
        }
        let wanted = if self.is_space() { "a plain space".into() } else { format!("`{ascii}`") };
        write!(f, "`{found}` ({code}) must be typed as plain ASCII: it is {name}, so type {wanted}")
    }
}
