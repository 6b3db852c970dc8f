//! The two files of the original Tris: whole numbers separated by any white space.
//!
//! The original stops reading at the last digit that it needs, so its files may end in anything, in
//! any encoding. Such files must import. A mistyped number must not, since the original's way would
//! take `1,200` for a score of 1 without a word.

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{FileError, Source};

use crate::records::old_scores::TRIS;

/// The letters that the seven grids take, in order.
const LETTERS: &str = "IOTSZJL";
const GRID_WIDTH: usize = 4;
const GRID_CELLS: usize = GRID_WIDTH * GRID_WIDTH;
/// How many scores the original keeps.
const BEST_SCORES: usize = 3;
/// How a remark after the numbers may begin. The last is Ctrl-Z, with which DOS ends a file.
const REMARKS: [&str; 5] = ["//", "/*", "#", ";", "\u{1a}"];

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// The line that the word is on, from 1.
    line: usize,
}

/// One number of a shapes file.
struct GridCell {
    is_filled: bool,
    line: usize,
}

/// Bytes that are not UTF-8 become `\u{fffd}`, which is an error only among the numbers.
pub(super) fn decode(name: String, bytes: &[u8]) -> Source {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    Source::new(name, text)
}

/// Whether a file begins with more numbers than a score file has.
pub(super) fn is_too_long_for_scores(source: &Source) -> bool {
    words(source).take_while(|word| is_number(word.text)).count() > BEST_SCORES
}

/// Whether a file has whole numbers and nothing else.
pub(super) fn is_all_numbers(source: &Source) -> bool {
    words(source).all(|word| is_number(word.text))
}

/// The text of a rule file that plays Tris with the pieces of a `shapes.txt`.
pub(super) fn rules_from_shapes(source: &Source) -> Result<String, FileError> {
    let cells = read_cells(source)?;
    let mut rules = format!(
        "# Tris, with the pieces of a shapes file.\nformat = 1\nextends = \"{TRIS}\"\n\n[about]\n\
         summary = {{ en = \"Tris with your own pieces\", zh-CN = \"用你自己的方块玩宽井\" }}\n"
    );
    for (index, (grid, letter)) in cells.chunks(GRID_CELLS).zip(LETTERS.chars()).enumerate() {
        if !grid.iter().any(|cell| cell.is_filled) {
            let cause = words!("grid {} is empty", "第 {} 个方块是空的", index + 1);
            return Err(error_in_file(source.name(), cause).on_line(grid[0].line));
        }
        rules += &format!("\n[pieces.{letter}]\ngrid = '''\n{}'''\n", draw_grid(grid));
    }
    Ok(rules)
}

/// The cells of all seven grids, row by row.
fn read_cells(source: &Source) -> Result<Vec<GridCell>, FileError> {
    let needed = LETTERS.len() * GRID_CELLS;
    let mut cells = Vec::new();
    for Word { text, line } in words(source).take(needed) {
        // Only the last number may have something straight after it.
        let is_last = cells.len() + 1 == needed;
        let digits = if is_last { split_number(text).0 } else { text };
        match digits.parse() {
            Ok(0) => cells.push(GridCell { is_filled: false, line }),
            Ok(1) => cells.push(GridCell { is_filled: true, line }),
            _ => {
                return Err(error_in_file(
                    source.name(),
                    words!("expected 0 or 1, not `{text}`", "应为 0 或 1，不能是 `{text}`"),
                )
                .on_line(line));
            }
        }
    }
    if cells.len() < needed {
        let cause = words!(
            "the file ends after {} numbers; seven grids need {needed}",
            "文件只有 {} 个数字，七个方块需要 {needed} 个",
            cells.len()
        );
        let last_line = cells.last().map_or(1, |cell| cell.line);
        return Err(error_in_file(source.name(), cause).on_line(last_line));
    }
    Ok(cells)
}

/// A grid as a rule file draws it.
fn draw_grid(grid: &[GridCell]) -> String {
    let mut drawing = String::new();
    for row in grid.chunks(GRID_WIDTH) {
        for cell in row {
            drawing.push(if cell.is_filled { '#' } else { '.' });
        }
        drawing.push('\n');
    }
    drawing
}

/// The scores of a `scores.txt`, without the zeros that stand for none.
///
/// A file may have fewer than three, and words after them. But words with more numbers behind them
/// are not taken for the end unless they are marked as a remark, since a score would be lost.
pub(super) fn read_scores(source: &Source) -> Result<Vec<u32>, FileError> {
    let words: Vec<Word<'_>> = words(source).collect();
    let mut scores = Vec::new();
    for (index, word) in words.iter().enumerate().take(BEST_SCORES) {
        let numbers_follow = words[index + 1..].iter().any(|later| starts_with_digit(later.text));
        let (digits, rest) = split_number(word.text);
        let Ok(score) = digits.parse::<u32>() else {
            if ends_the_scores(word.text, !scores.is_empty(), numbers_follow) {
                break;
            }
            return Err(not_a_score(source, word));
        };
        scores.push(score);
        if !rest.is_empty() {
            if scores.len() == BEST_SCORES || is_remark(rest) || !numbers_follow {
                break;
            }
            return Err(not_a_score(source, word));
        }
    }
    scores.retain(|&score| score > 0);
    Ok(scores)
}

/// Whether a word that is no score can be taken for the end of them, and is not a mistake.
fn ends_the_scores(word: &str, is_after_a_score: bool, numbers_follow: bool) -> bool {
    if is_remark(word) {
        return is_after_a_score || !numbers_follow;
    }
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    is_after_a_score && !numbers_follow && !has_digit
}

fn not_a_score(source: &Source, word: &Word<'_>) -> FileError {
    let cause = words!(
        "expected a score from 0 to {}, not `{}`",
        "应为 0 到 {} 的分数，不能是 `{}`",
        u32::MAX,
        word.text
    );
    error_in_file(source.name(), cause).on_line(word.line)
}

fn words(source: &Source) -> impl Iterator<Item = Word<'_>> {
    let lines = source.text().lines().zip(1..);
    lines.flat_map(|(text, line)| text.split_whitespace().map(move |text| Word { text, line }))
}

/// A word's leading digits, and the rest. `1,200` and `9O0` stay whole, to be refused as mistyped.
fn split_number(word: &str) -> (&str, &str) {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_mistyped = rest.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
    if !starts_with_digit(word) || is_mistyped {
        return (word, "");
    }
    word.split_at(word.len() - rest.len())
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}

fn starts_with_digit(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
}

fn is_remark(words: &str) -> bool {
    REMARKS.iter().any(|mark| words.starts_with(mark))
}
