//! Reads a piece that is drawn as text, with its states side by side.
//!
//! Each line that is not blank is a row, and its nth word belongs to the nth state. The top row
//! sets how many states there are and how wide each is, and every other row must match it.

use fangkuai_datafile::Problem;

use crate::piece::Shape;

const MOST_STATES: usize = 8;
const USE_DOTS: &str = "draw each empty cell as . and never as a space";

/// A line of a grid that is not blank.
struct Row<'a> {
    /// Which line of the grid it is, from 0.
    number: usize,
    /// One word for each state.
    words: Vec<&'a str>,
}

pub(super) fn read(key: &str, text: &str) -> Result<Vec<Shape>, Problem> {
    let rows = rows(text);
    let Some(top) = rows.first() else {
        return Err(Problem::new(key, "the piece is empty; draw it with # and ."));
    };
    for row in &rows {
        check_row(row, top).map_err(|cause| Problem::new(key, cause).in_row(row.number))?;
    }
    shapes(&rows).map_err(|cause| Problem::new(key, cause).in_row(top.number))
}

fn rows(text: &str) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (number, line) in text.lines().enumerate() {
        let words: Vec<&str> = line.split_whitespace().collect();
        if !words.is_empty() {
            rows.push(Row { number, words });
        }
    }
    rows
}

fn check_row(row: &Row<'_>, top: &Row<'_>) -> Result<(), String> {
    if let Some(other) = row.words.concat().chars().find(|c| !matches!(c, '#' | '.')) {
        return Err(format!("`{other}` is neither # (a cell) nor . (empty)"));
    }
    if row.words.len() != top.words.len() {
        return Err(format!(
            "ragged: this row has {} states side by side, the top row {}; {USE_DOTS}",
            row.words.len(),
            top.words.len()
        ));
    }
    for (word, top_word) in row.words.iter().zip(&top.words) {
        if word.len() != top_word.len() {
            return Err(format!(
                "ragged: `{word}` is {} wide, but the top row of its state is {}; {USE_DOTS}",
                word.len(),
                top_word.len()
            ));
        }
    }
    Ok(())
}

/// Reads the states of rows that all match the top one.
fn shapes(rows: &[Row<'_>]) -> Result<Vec<Shape>, String> {
    let top_words = &rows[0].words;
    let states = top_words.len();
    // `# # #` is far likelier to mean one row of three cells than three states of one column.
    if states > 1 && top_words.iter().all(|word| word.len() == 1) {
        return Err("spaces separate states; write a row's cells with none between".into());
    }
    if states > MOST_STATES {
        return Err(format!("{states} states; the limit is {MOST_STATES}"));
    }
    let mut shapes = Vec::new();
    for state in 0..states {
        let lines: Vec<&str> = rows.iter().map(|row| row.words[state]).collect();
        shapes.push(shape(&lines).map_err(|cause| format!("state {state} {cause}"))?);
    }
    Ok(shapes)
}

fn shape(lines: &[&str]) -> Result<Shape, String> {
    let width = lines[0].len();
    let height = lines.len();
    let largest = Shape::LARGEST;
    if width > largest || height > largest {
        return Err(format!("is {width} x {height}; the limit is {largest} x {largest}"));
    }
    let mut cells = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            cells.push((column as u8, row as u8));
        }
    }
    if cells.is_empty() {
        return Err("is empty; it needs at least one #".into());
    }
    Ok(Shape::new(width as u8, height as u8, cells.into_iter()))
}
