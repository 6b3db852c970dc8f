//! Someone else's text, made safe to print.

/// A terminal acts on control characters, and the marks of direction reorder the words round them.
fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As part of one line: control characters are spelt out, and it is cut short.
pub fn printable(text: &str) -> String {
    const LONGEST: usize = 600;
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        if count == LONGEST {
            shown.push('…');
            break;
        } else if is_active(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A whole JSON or TOML document. Both allow some control characters as they are, and read the
/// same ones in this spelling.
pub fn printable_document(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_active(c) && !matches!(c, '\n' | '\t') {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}
