//! Characters that word processors, web pages and input methods put in place of ASCII.

use crate::languages::{Phrase, Words, phrase};
use crate::words;

/// Each group of characters, with what they are called and the ASCII that they pass for.
const PUNCTUATION: &[(&str, Phrase, &str)] = &[
    ("“”„‟″〝〞«»「」『』", phrase("a typographic quote", "中文引号或弯引号"), "\""),
    ("‘’‚‛′´ʼ‹›", phrase("a typographic quote", "中文引号或弯引号"), "'"),
    ("‐‑‒–—―−﹣", phrase("a dash", "破折号或连接号"), "-"),
    ("。｡․·・•﹒", phrase("a dot of another kind", "句号或另一种点"), "."),
    ("…⋯", phrase("an ellipsis", "省略号"), "..."),
    ("、､﹐", phrase("a comma of another kind", "顿号或另一种逗号"), ","),
    ("【〔〖", phrase("a bracket of another kind", "另一种括号"), "["),
    ("】〕〗", phrase("a bracket of another kind", "另一种括号"), "]"),
    ("》〉→", phrase("an arrow or a bracket", "箭头或书名号"), ">"),
    ("⁄∕÷", phrase("a sign of division", "除号"), "/"),
    ("♯﹟", phrase("a sign of another kind", "另一种符号"), "#"),
];

/// Cyrillic and Greek letters, and under each the Latin one that has its shape.
const FOREIGN_LETTERS: &str = "аеіјорсѕухАВЕІЈКМНОРСЅТХοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const LATIN_LETTERS: &str = "aeijopcsyxABEIJKMHOPCSTXoABEZHIKMNOPTYX";

/// How far the full-width forms stand from ASCII's own characters.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// A character that passes for ASCII, or cannot be seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lookalike {
    found: char,
    name: Phrase,
    /// What to type instead. It is empty for a character that should only be deleted.
    ascii: String,
}

impl Lookalike {
    pub(crate) fn of(found: char) -> Option<Self> {
        let passes_for = |name, ascii: String| Some(Self { found, name, ascii });
        if found.is_ascii() {
            return None;
        }
        if is_invisible(found) {
            return passes_for(phrase("an invisible character", "看不见的字符"), String::new());
        }
        if found.is_whitespace() {
            return passes_for(phrase("a special space", "特殊空格"), " ".to_owned());
        }
        if ('！'..='～').contains(&found) {
            let ascii = char::from_u32(u32::from(found) - FULL_WIDTH_OFFSET)?;
            return passes_for(phrase("a full-width character", "全角字符"), ascii.to_string());
        }
        for (foreign, latin) in FOREIGN_LETTERS.chars().zip(LATIN_LETTERS.chars()) {
            if foreign == found {
                return passes_for(
                    phrase("a Cyrillic or Greek letter", "西里尔字母或希腊字母"),
                    latin.to_string(),
                );
            }
        }
        let &(_, name, ascii) = PUNCTUATION.iter().find(|(group, ..)| group.contains(found))?;
        passes_for(name, ascii.to_owned())
    }

    /// The look-alike that spoils a word which was meant as ASCII. There is none in the words of
    /// another script, whose punctuation and letters are their own.
    pub fn in_word(word: &str) -> Option<Self> {
        let is_another_script = word.chars().any(|c| !c.is_ascii() && Self::of(c).is_none());
        if is_another_script {
            return None;
        }
        // Many values allow any kind of space, so another character is the likelier cause.
        let other_than_space = word.chars().filter_map(Self::of).find(|found| !found.is_space());
        other_than_space.or_else(|| word.chars().find_map(Self::of))
    }

    /// What the character is, and what to type in its place.
    pub(crate) fn advice(&self) -> Words {
        let Self { found, name, ascii } = self;
        let code = found.escape_unicode();
        if ascii.is_empty() {
            return words!(
                "there is {name} ({code}): delete it",
                "这里有{name}（{code}），请删掉";
                name
            );
        }
        let wanted = if self.is_space() {
            words!("a plain space", "普通空格")
        } else {
            words!("`{ascii}`", " `{ascii}`")
        };
        words!(
            "`{found}` ({code}) must be typed as plain ASCII: it is {name}, so type {wanted}",
            "`{found}`（{code}）是{name}，请用英文输入法改成{wanted}";
            name, wanted
        )
    }

    /// The cause of an error, and after it what to type.
    pub fn advise(&self, cause: &Words) -> Words {
        let advice = self.advice();
        words!("{cause}; {advice}", "{cause}；{advice}"; cause, advice)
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

/// Soft hyphens, joiners, marks of direction, fillers, variation selectors and the byte order mark
/// all take no room on the screen.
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
