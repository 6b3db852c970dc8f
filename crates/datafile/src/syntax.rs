//! What to say about text that is not TOML.

use toml_parser::lexer::TokenKind::{
    Atom, BasicString, LiteralString, MlBasicString, MlLiteralString,
};

use crate::{FileError, Lookalike, Source};

pub(crate) fn error(source: &Source, error: &toml::de::Error) -> FileError {
    let span = error.span().unwrap_or_default();
    let line = source.line_at(span.start);
    let message = error.message().trim();
    if message == "duplicate key" {
        let key = source.text().get(span).unwrap_or("it");
        return source.error(format!("`{key}` is set twice")).on_line(line);
    }
    // Text that is copied from a chat or a web page often brings its fence along.
    if source.text().lines().nth(line - 1).is_some_and(|text| text.trim().starts_with("```")) {
        return source
            .error("``` belongs to Markdown, not to the file; delete this line")
            .on_line(line);
    }
    match lookalike_at_fault(source.text(), span.start) {
        Some((offset, found)) => source.error(found.to_string()).on_line(source.line_at(offset)),
        None => source.error(message.replace('\n', "; ")).on_line(line),
    }
}

/// The look-alike that explains an error at the offset `fault`, with its own offset.
///
/// In a comment or a string a look-alike is only text, unless it was meant to close the string.
/// A string of several lines then runs on, so the error can be far below its cause.
fn lookalike_at_fault(text: &str, fault: usize) -> Option<(usize, Lookalike)> {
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
        let written = &text[start..token.span().end()];
        let in_text = |(offset, found)| (start + offset, found);
        match token.kind() {
            _ if start > line_end => break,
            MlBasicString | MlLiteralString => {
                if let Some(found) = closing_three_quotes(written) {
                    return Some(in_text(found));
                }
            }
            _ if start < line_start => {}
            BasicString | LiteralString => {
                has_open_string |= written.len() == 1 || !written.ends_with(&written[..1]);
                false_closing_quote = false_closing_quote.or(closing_quote(written).map(in_text));
            }
            Atom => {
                // A string that runs on to the next one's quote leaves that one's end in a word.
                has_open_string |= written.contains(['"', '\'']);
                outside_strings = outside_strings.or(in_bare_word(written).map(in_text));
            }
            _ => {}
        }
    }
    false_closing_quote.filter(|_| has_open_string).or(outside_strings)
}

fn lookalikes(text: &str) -> impl Iterator<Item = (usize, Lookalike)> {
    text.char_indices().filter_map(|(offset, c)| Some((offset, Lookalike::of(c)?)))
}

/// A Russian word that lacks its quotes is not a misspelt English one.
fn in_bare_word(word: &str) -> Option<(usize, Lookalike)> {
    let is_meant_as_ascii = Lookalike::in_word(word).is_some();
    lookalikes(word).find(|(_, found)| is_meant_as_ascii || !found.is_letter())
}

/// The first false quote that is followed by what may follow a string.
fn closing_quote(string: &str) -> Option<(usize, Lookalike)> {
    lookalikes(string).find(|(offset, found)| {
        let mut following = string[*offset..].chars().skip(1).filter(|c| !c.is_whitespace());
        found.is_quote() && following.next().is_none_or(|next| ",，]}#=.".contains(next))
    })
}

/// The first false quote among three quotes that end a line.
fn closing_three_quotes(string: &str) -> Option<(usize, Lookalike)> {
    let is_quote = |c| matches!(c, '"' | '\'') || Lookalike::of(c).is_some_and(|c| c.is_quote());
    let mut line_start = 0;
    for line in string.split_inclusive('\n') {
        let content = line.trim_end_matches(|c: char| c.is_whitespace() || ",]}".contains(c));
        let quotes_start = content.trim_end_matches(is_quote).len();
        let quotes = &content[quotes_start..];
        // A fourth quote belongs to the text, as in `"""She said “no”"""`.
        if quotes.chars().count() == 3
            && let Some((offset, found)) = lookalikes(quotes).next()
        {
            return Some((line_start + quotes_start + offset, found));
        }
        line_start += line.len();
    }
    None
}
