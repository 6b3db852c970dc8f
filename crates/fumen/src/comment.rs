//! Comments: text as JavaScript's `escape` writes it, four characters to five digits.

use crate::digits::{Reader, Writer};
use crate::fault::Flaw;

/// An escaped text has only the 96 characters from the space up, so four are a number in this base.
const BASE: usize = 96;
/// The length of an escaped text is given in two digits.
const LONGEST: usize = 4095;

pub fn read(reader: &mut Reader<'_>) -> Result<String, Flaw> {
    let length = reader.read(2)?;
    let mut escaped = Vec::new();
    while escaped.len() < length {
        let mut four = reader.read(5)?;
        for _ in 0..4 {
            escaped.push(b' ' + (four % BASE) as u8);
            four /= BASE;
        }
    }
    Ok(unescape(&escaped[..length]))
}

pub fn write(comment: &str, writer: &mut Writer) {
    let escaped = escape(comment);
    writer.write(escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        let mut number = 0;
        for &byte in four.iter().rev() {
            number = number * BASE + usize::from(byte - b' ');
        }
        writer.write(number, 5);
    }
}

/// Whether a comment can hold all of a text.
pub fn fits(text: &str) -> bool {
    unescape(escape(text).as_bytes()) == text
}

/// Escapes as much of a text as fits in a comment.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for unit in text.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
                escaped.push(byte.into());
            }
            Ok(byte) => escaped += &format!("%{byte:02X}"),
            Err(_) => escaped += &format!("%u{unit:04X}"),
        }
        if escaped.len() >= LONGEST {
            escaped.truncate(LONGEST);
            break;
        }
    }
    escaped
}

/// As in JavaScript, a `%` that begins no code stands for itself.
fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::new();
    while let Some(&first) = escaped.first() {
        let (unit, length) = if let Some(unit) = code(escaped, b"%u", 4) {
            (unit, "%uXXXX".len())
        } else if let Some(unit) = code(escaped, b"%", 2) {
            (unit, "%XX".len())
        } else {
            (first.into(), 1)
        };
        units.push(unit);
        escaped = &escaped[length..];
    }
    String::from_utf16_lossy(&units)
}

/// The number at the start of a text, if that has the prefix and then so many hexadecimal digits.
fn code(text: &[u8], prefix: &[u8], digits: usize) -> Option<u16> {
    let mut number = 0;
    for &digit in text.strip_prefix(prefix)?.get(..digits)? {
        number = number << 4 | char::from(digit).to_digit(16)? as u16;
    }
    Some(number)
}
