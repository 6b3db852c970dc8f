//! What to say about text that is not TOML.

use toml_parser::lexer::TokenKind::{
    Atom, BasicString, LiteralString, MlBasicString, MlLiteralString,
};

use crate::error::{FileError, error_in_file};
use crate::lookalike::Lookalike;
use crate::parser_messages;
use crate::source::Source;
use crate::words;

/// Puts the parser's error in plainer words, where its cause is a common one.
pub(crate) fn error(source: &Source, error: &toml::de::Error) -> FileError {
    let span = error.span().unwrap_or_default();
    let line = source.line_at(span.start);
    let message = error.message().trim();
    if message == "duplicate key" {
        let key = source.text().get(span).unwrap_or("it");
        return error_in_file(source.name(), words!("`{key}` is set twice", "`{key}` 设置了两次"))
            .on_line(line);
    }
    // Text that is copied from a chat or a web page often brings its fence along.
    let faulty_line = source.text().lines().nth(line - 1).unwrap_or_default();
    if faulty_line.trim().starts_with("```") {
        let cause = words!(
            "``` belongs to Markdown, not to the file; delete this line",
            "``` 是 Markdown 的标记，不属于这个文件，请删掉这一行"
        );
        return error_in_file(source.name(), cause).on_line(line);
    }
    if let Some(suspect) = lookalike_at_fault(source.text(), span.start) {
        return error_in_file(source.name(), suspect.lookalike.advice())
            .on_line(source.line_at(suspect.offset));
    }
    error_in_file(source.name(), parser_messages::translate(&message.replace('\n', "; ")))
        .on_line(line)
}

/// A look-alike that may be the cause of an error.
struct Suspect {
    /// The offset of the character in the file.
    offset: usize,
    lookalike: Lookalike,
}

/// The look-alike that explains an error at the offset `fault`.
///
/// In a comment or a string a look-alike is only text, so the file is split into tokens to tell
/// where each one stands. There are three ways for one to be the cause, tried in this order:
///
/// 1. It was meant to close a string of several lines. The string then runs on, so the error can
///    be far below its cause, and every such string up to the error is searched.
/// 2. It was meant to close a string on the faulty line, and a string there is indeed left open.
/// 3. It stands on the faulty line outside any string.
fn lookalike_at_fault(text: &str, fault: usize) -> Option<Suspect> {
    if text.is_ascii() {
        return None;
    }
    let (before, after) = text.split_at_checked(fault)?;
    let line_start = before.rfind('\n').map_or(0, |offset| offset + 1);
    let line_end = fault + after.find('\n').unwrap_or(after.len());
    let mut false_closing_quote = None;
    let mut outside_strings = None;
    let mut has_open_string = false;
    for token in toml_parser::Source::new(text).lex() {
        let start = token.span().start();
        if start > line_end {
            break;
        }
        let written = &text[start..token.span().end()];
        let is_on_faulty_line = start >= line_start;
        match token.kind() {
            MlBasicString | MlLiteralString => {
                if let Some(suspect) = closing_three_quotes(written, start) {
                    return Some(suspect);
                }
            }
            BasicString | LiteralString if is_on_faulty_line => {
                has_open_string |= is_left_open(written);
                false_closing_quote = false_closing_quote.or(closing_quote(written, start));
            }
            Atom if is_on_faulty_line => {
                // A string that runs on to the next one's quote leaves that one's end in a word.
                has_open_string |= written.contains(['"', '\'']);
                outside_strings = outside_strings.or(in_bare_word(written, start));
            }
            _ => {}
        }
    }
    if has_open_string && false_closing_quote.is_some() {
        return false_closing_quote;
    }
    outside_strings
}

fn is_left_open(string: &str) -> bool {
    let (opening_quote, rest) = string.split_at(1);
    !rest.ends_with(opening_quote)
}

/// The look-alikes in a piece of the file that begins at the offset `start`.
fn suspects(text: &str, start: usize) -> impl Iterator<Item = Suspect> {
    text.char_indices().filter_map(move |(offset, character)| {
        let lookalike = Lookalike::of(character)?;
        Some(Suspect { offset: start + offset, lookalike })
    })
}

/// A Russian word that lacks its quotes is not a misspelt English one, so its letters are spared.
fn in_bare_word(word: &str, start: usize) -> Option<Suspect> {
    let is_meant_as_ascii = Lookalike::in_word(word).is_some();
    suspects(word, start).find(|suspect| is_meant_as_ascii || !suspect.lookalike.is_letter())
}

/// The first false quote that is followed by what may follow a string.
fn closing_quote(string: &str, start: usize) -> Option<Suspect> {
    suspects(string, start).find(|suspect| {
        let from_suspect = &string[suspect.offset - start..];
        let next = from_suspect.chars().skip(1).find(|c| !c.is_whitespace());
        suspect.lookalike.is_quote() && next.is_none_or(|next| ",，]}#=.".contains(next))
    })
}

/// The first false quote among three quotes that end a line.
fn closing_three_quotes(string: &str, start: usize) -> Option<Suspect> {
    let mut line_start = start;
    for line in string.split_inclusive('\n') {
        let content = line.trim_end_matches(|c: char| c.is_whitespace() || ",]}".contains(c));
        let quotes_start = content.trim_end_matches(is_any_quote).len();
        let quotes = &content[quotes_start..];
        // A fourth quote belongs to the text, as in `"""She said “no”"""`.
        if quotes.chars().count() == 3
            && let Some(suspect) = suspects(quotes, line_start + quotes_start).next()
        {
            return Some(suspect);
        }
        line_start += line.len();
    }
    None
}

fn is_any_quote(character: char) -> bool {
    matches!(character, '"' | '\'')
        || Lookalike::of(character).is_some_and(|found| found.is_quote())
}
