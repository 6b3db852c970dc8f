//! Refuses a grid in which spaces stand for empty cells.
//!
//! Spaces only separate states, so ` ##` over `##` would be read as a square. Such a grid shows by
//! a state whose rows start in different columns. This check is for rule files alone: a record's
//! grids mean what they meant when its game was played.

use fangkuai_datafile::{Document, FileError, Problem, words};

/// A file does not say how wide its tabs are, so rows need only line up under one of these.
const TAB_WIDTHS: [usize; 3] = [4, 8, 2];

/// One row of one state.
struct Word<'a> {
    text: &'a str,
    column: usize,
    /// The columns between this word and the word before, or the start of the line.
    gap: usize,
}

struct Row<'a> {
    /// Which line of the grid it is, from 0.
    number: usize,
    words: Vec<Word<'a>>,
}

/// Checks each piece's grid, which must already have been [read](crate::rule_file::grid::read).
pub(super) fn check(
    document: &Document,
    letters: impl Iterator<Item = char>,
) -> Result<(), FileError> {
    for letter in letters {
        let key = format!("pieces.{letter}.grid");
        let Some(grid) = document.get(&key).and_then(toml::Value::as_str) else { continue };
        // Finding a grid in its file means parsing that again, which a tidy grid is spared.
        if misplaced_row(grid, None).is_none() {
            continue;
        }
        if let Some(row) = misplaced_row(grid, document.before_first_row(&key).as_deref()) {
            let cause = words!(
                "this row does not line up with the top one; a space is not a cell, \
                         so draw each empty cell as . and indent the rows alike",
                "这一行和最上面一行没有对齐；空格不算格子，请用 . 表示空位，并让各行缩进一致"
            );
            return Err(document.locate(Problem::new(key, cause).in_row(row)));
        }
    }
    Ok(())
}

/// The line of a row that is out of place, if there is one under every width of tab. `opening` is
/// what stands before the first row in the file, and is not in the string.
fn misplaced_row(grid: &str, opening: Option<&str>) -> Option<usize> {
    let mut misplaced = None;
    for tab_width in TAB_WIDTHS {
        let mut rows = rows(grid, tab_width);
        if let Some(opening) = opening {
            place_first_row(&mut rows, column_after(opening, 0, tab_width));
        }
        let states = rows.first()?.words.len();
        // A width under which all rows line up is taken to be the author's, and ends the search.
        let row = (0..states).find_map(|state| misplaced_in_state(&rows, state))?;
        // Of the others, the width that explains the most rows points at the likeliest fault.
        misplaced = misplaced.max(Some(row));
    }
    misplaced
}

fn misplaced_in_state(rows: &[Row<'_>], state: usize) -> Option<usize> {
    let mut drawn = Vec::new();
    for row in rows {
        if let Some(word) = row.words.get(state)
            && word.text.contains('#')
        {
            drawn.push((row.number, word));
        }
    }
    // Someone who puts dots beside cells does not mean spaces as cells, however untidy the rows.
    if drawn.iter().any(|(_, word)| word.text.contains('.')) {
        return None;
    }
    let ((_, top), below) = drawn.split_first()?;
    for &(number, word) in below {
        // A word with the usual gap is only pushed along by the word before it, which is
        // judged by itself.
        if word.column != top.column && word.gap != top.gap {
            return Some(number);
        }
    }
    None
}

/// A row that follows the opening quotes stands `opening` columns further right in the file than in
/// the string. The rows below may line up with either place, or be indented with no regard to it.
fn place_first_row(rows: &mut [Row<'_>], opening: usize) {
    let [first, second, ..] = rows else { return };
    if first.number > 0 {
        return;
    }
    let indent = second.words[0].column.saturating_sub(first.words[0].column);
    // Rows so near that their first words overlap or touch were meant to be drawn together.
    let would_touch = |offset: usize| offset < first.words[0].text.len().max(2);
    let shift = if indent == opening {
        opening
    } else if would_touch(indent) {
        0
    } else if would_touch(indent.abs_diff(opening)) {
        opening
    } else {
        indent
    };
    first.words[0].gap += shift;
    for word in &mut first.words {
        word.column += shift;
    }
}

/// The rows that are not blank.
fn rows(grid: &str, tab_width: usize) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (number, line) in grid.lines().enumerate() {
        let mut words = Vec::new();
        let mut column = 0;
        let mut end_of_last = 0;
        for part in line.split_inclusive(char::is_whitespace) {
            let text = part.trim_end();
            if !text.is_empty() {
                words.push(Word { text, column, gap: column - end_of_last });
                end_of_last = column + text.len();
            }
            column = column_after(part, column, tab_width);
        }
        if !words.is_empty() {
            rows.push(Row { number, words });
        }
    }
    rows
}

/// The column that follows a text which starts in `column`.
fn column_after(text: &str, mut column: usize, tab_width: usize) -> usize {
    for character in text.chars() {
        column += 1;
        if character == '\t' {
            column = column.next_multiple_of(tab_width);
        }
    }
    column
}
