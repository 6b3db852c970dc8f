//! Numbers that are three rows high, made of blocks.

pub const ROWS: u16 = 3;

/// The top, middle and bottom rows of the digits 0 to 9.
const DIGITS: [[&str; 10]; 3] = [
    ["█▀█", "▄█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█"],
    ["█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█"],
    ["▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀"],
];

/// The rows of a score or a time in big figures, unless it has a character that they lack.
pub fn lines(number: &str) -> Option<[String; 3]> {
    let glyphs: Vec<[&str; 3]> = number.chars().map(glyph).collect::<Option<_>>()?;
    let line = |row: usize| {
        let parts: Vec<&str> = glyphs.iter().map(|glyph| glyph[row]).collect();
        parts.join(" ")
    };
    Some([line(0), line(1), line(2)])
}

fn glyph(character: char) -> Option<[&'static str; 3]> {
    match character {
        ',' => Some([" ", " ", "▌"]),
        '.' => Some([" ", " ", "▀"]),
        ':' => Some(["▄", "▄", " "]),
        _ => {
            let digit = character.to_digit(10)? as usize;
            Some(DIGITS.map(|row| row[digit]))
        }
    }
}
