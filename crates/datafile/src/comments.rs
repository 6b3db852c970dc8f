//! The comments of a file.

use toml_parser::lexer::TokenKind;

/// Each comment from its `#` to the end of its line, in order. A `#` within a string begins none.
pub fn comments_in(text: &str) -> Vec<&str> {
    let tokens = toml_parser::Source::new(text).lex();
    let comments = tokens.filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| &text[token.span().start()..token.span().end()]).collect()
}
