//! Comments: text as JavaScript's `escape` writes it, four characters to five digits.

use crate::Flaw;
use crate::digits::{Reader, Writer};

const BASE: usize = 96;
const LONGEST: usize = 4095;

pub fn read(reader: &mut Reader<'_>) -> Result<String, Flaw> {
    let (length, mut escaped) = (reader.read(2)?, Vec::new());
    while escaped.len() < length {
        let four = reader.read(5)?;
        escaped.extend((0..4).map(|place| b' ' + (four / BASE.pow(place) % BASE) as u8));
    }
    let (mut rest, mut units) = (&escaped[..length], Vec::new());
    let number = |digits: &[u8]| {
        digits
            .iter()
            .try_fold(0, |sum, &digit| Some(sum << 4 | char::from(digit).to_digit(16)? as u16))
    };
    while let Some(&first) = rest.first() {
        let coded = |prefix: &[u8], digits: usize| {
            Some((number(rest.strip_prefix(prefix)?.get(..digits)?)?, prefix.len() + digits))
        };
        let (unit, used) = coded(b"%u", 4).or(coded(b"%", 2)).unwrap_or((first.into(), 1));
        units.push(unit);
        rest = &rest[used..];
    }
    Ok(String::from_utf16_lossy(&units))
}

pub fn write(comment: &str, writer: &mut Writer) {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).to_string()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    let escaped: Vec<u8> =
        comment.encode_utf16().flat_map(|unit| escape(unit).into_bytes()).take(LONGEST).collect();
    writer.write(escaped.len(), 2);
    for four in escaped.chunks(4) {
        writer.write(
            four.iter().rev().fold(0, |sum, &byte| sum * BASE + usize::from(byte - b' ')),
            5,
        );
    }
}
