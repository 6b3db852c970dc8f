//! Someone else's text, made safe to print.

/// A terminal acts on control characters, and the marks of direction reorder the words round them.
pub fn is_unsafe_to_print(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes a text fit to be part of one line: control characters are spelt out, and it is cut short.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 600;
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == LONGEST {
            shown.push('…');
            break;
        }
        if is_unsafe_to_print(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Makes a whole JSON or TOML document safe to print. Both allow some control characters as they
/// are, and both read `\uXXXX` as the same character, so the document keeps its meaning.
pub fn printable_document(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_unsafe_to_print(c) && !matches!(c, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}
