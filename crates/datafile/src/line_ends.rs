//! Writing TOML that means the same after an editor has stripped the ends of its lines.

use toml::Value;
use toml_parser::lexer::TokenKind::{MlBasicString, MlLiteralString};
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// Whether any line but the last ends in a space or a tab.
fn has_trailing_spaces(text: &str) -> bool {
    text.contains(" \n") || text.contains("\t\n")
}

/// The same document, with no line that ends in a space or a tab. A string that has such a line is
/// put on one line, with its line breaks spelt `\n`. All else stays as it is.
pub fn without_trailing_spaces(document: String) -> String {
    if !has_trailing_spaces(&document) {
        return document;
    }
    let mut rewritten = String::with_capacity(document.len());
    for token in toml_parser::Source::new(&document).lex() {
        let written = &document[token.span().start()..token.span().end()];
        if matches!(token.kind(), MlBasicString | MlLiteralString)
            && has_trailing_spaces(written)
            && let Ok(Value::String(text)) = written.parse()
        {
            rewritten += &TomlStringBuilder::new(&text).as_basic().to_toml_value();
        } else {
            rewritten += written;
        }
    }
    rewritten
}
