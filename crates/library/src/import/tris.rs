//! The two files of the original Tris: whole numbers separated by any white space. It stops reading
//! at the last digit that it needs, so whatever follows is ignored, in any encoding.

use fangkuai_engine::{FileError, Source};

use crate::records::old_scores::TRIS;

/// The letters that the seven grids take, in order.
const LETTERS: &str = "IOTSZJL";
const GRID_CELLS: usize = 16;
const BEST_SCORES: usize = 3;
/// How a remark after the numbers may begin. The last is Ctrl-Z, with which DOS ends a file.
const REMARKS: [&str; 5] = ["//", "/*", "#", ";", "\u{1a}"];

/// Bytes that are not UTF-8 become `\u{fffd}`, which is an error only among the numbers.
pub fn decode(name: String, bytes: &[u8]) -> Source {
    Source::new(name, encoding_rs::UTF_8.decode(bytes).0)
}

/// Each word with its line.
fn words(source: &Source) -> impl Iterator<Item = (&str, usize)> {
    let lines = source.text().lines().zip(1..);
    lines.flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)))
}

/// A word's leading digits, and the rest. `1,200` and `9O0` stay whole, to be refused as mistyped.
fn split_number(word: &str) -> (&str, &str) {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_mistyped = rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    if rest.len() == word.len() || is_mistyped {
        (word, "")
    } else {
        word.split_at(word.len() - rest.len())
    }
}

/// Whether it begins with more numbers than a score file has.
pub fn is_too_long_for_scores(source: &Source) -> bool {
    words(source).take_while(|(word, _)| word.parse::<u32>().is_ok()).count() > BEST_SCORES
}

/// Whether it has whole numbers and nothing else.
pub fn is_all_numbers(source: &Source) -> bool {
    words(source).all(|(word, _)| word.parse::<u32>().is_ok())
}

/// The rule file that plays Tris with the pieces of a `shapes.txt`.
pub fn shapes(source: &Source) -> Result<String, FileError> {
    let needed = LETTERS.len() * GRID_CELLS;
    let mut cells = Vec::new();
    for (word, line) in words(source).take(needed) {
        let is_last = cells.len() + 1 == needed;
        let number = if is_last { split_number(word).0 } else { word };
        match number.parse() {
            Ok(0) => cells.push(('.', line)),
            Ok(1) => cells.push(('#', line)),
            _ => return Err(source.error(format!("expected 0 or 1, not `{word}`")).on_line(line)),
        }
    }
    if cells.len() < needed {
        let cause =
            format!("the file ends after {} numbers; seven grids need {needed}", cells.len());
        return Err(source.error(cause).on_line(cells.last().map_or(1, |&(_, line)| line)));
    }
    let mut rules = format!(
        "# Tris, with the pieces of a shapes file.\nformat = 1\nextends = \"{TRIS}\"\n\n[about]\n\
         summary = {{ en = \"Tris with your own pieces\", zh-CN = \"用你自己的方块玩宽井\" }}\n"
    );
    for ((grid, letter), number) in cells.chunks(GRID_CELLS).zip(LETTERS.chars()).zip(1..) {
        if grid.iter().all(|&(cell, _)| cell == '.') {
            return Err(source.error(format!("grid {number} is empty")).on_line(grid[0].1));
        }
        let row = |row: &[(char, usize)]| row.iter().map(|&(cell, _)| cell).chain(['\n']).collect();
        let rows: String = grid.chunks(4).map::<String, _>(row).collect();
        rules += &format!("\n[pieces.{letter}]\ngrid = '''\n{rows}'''\n");
    }
    Ok(rules)
}

/// The scores of a `scores.txt`, without the zeros that stand for none.
pub fn scores(source: &Source) -> Result<Vec<u32>, FileError> {
    let is_remark = |words: &str| REMARKS.iter().any(|mark| words.starts_with(mark));
    let words: Vec<(&str, usize)> = words(source).collect();
    let mut scores = Vec::new();
    for (index, &(word, line)) in words.iter().enumerate().take(BEST_SCORES) {
        // A file may have fewer than three. Words that hide more numbers are not taken for its end.
        let mut later = words[index + 1..].iter();
        let is_last = !later.any(|(word, _)| word.starts_with(|c: char| c.is_ascii_digit()));
        let (number, rest) = split_number(word);
        let ends_well = is_last || is_remark(rest) || index + 1 == BEST_SCORES;
        match number.parse::<u32>() {
            Ok(score) if rest.is_empty() => scores.push(score),
            Ok(score) if ends_well => {
                scores.push(score);
                break;
            }
            _ if is_remark(word) && (index > 0 || is_last) => break,
            _ if index > 0 && is_last && !word.contains(|c: char| c.is_ascii_digit()) => break,
            _ => {
                let cause = format!("expected a score from 0 to {}, not `{word}`", u32::MAX);
                return Err(source.error(cause).on_line(line));
            }
        }
    }
    scores.retain(|&score| score > 0);
    Ok(scores)
}
