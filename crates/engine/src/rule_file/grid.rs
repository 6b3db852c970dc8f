//! Reads a piece that is drawn as text, with its states side by side.
//!
//! Each line that is not blank is a row, and its nth word belongs to the nth state. The top row
//! sets how many states there are and how wide each is, and every other row must match it.

use fangkuai_datafile::{Phrase, Problem, Words, phrase, words};

use crate::piece::Shape;

const MOST_STATES: usize = 8;
const USE_DOTS: Phrase =
    phrase("draw each empty cell as . and never as a space", "空位请用 . 表示，不要用空格");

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
        let cause =
            words!("the piece is empty; draw it with # and .", "方块是空的，请用 # 和 . 画出来");
        return Err(Problem::new(key, cause));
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

fn check_row(row: &Row<'_>, top: &Row<'_>) -> Result<(), Words> {
    if let Some(other) = row.words.concat().chars().find(|c| !matches!(c, '#' | '.')) {
        return Err(words!(
            "`{other}` is neither # (a cell) nor . (empty)",
            "`{other}` 既不是 #（格子）也不是 .（空位）"
        ));
    }
    if row.words.len() != top.words.len() {
        return Err(words!(
            "ragged: this row has {} states side by side, the top row {}; {USE_DOTS}",
            "没有对齐：这一行并排有 {} 个朝向，最上面一行有 {} 个；{USE_DOTS}",
            row.words.len(),
            top.words.len();
            USE_DOTS
        ));
    }
    for (word, top_word) in row.words.iter().zip(&top.words) {
        if word.len() != top_word.len() {
            return Err(words!(
                "ragged: `{word}` is {} wide, but the top row of its state is {}; {USE_DOTS}",
                "没有对齐：`{word}` 宽 {} 格，而这个朝向的最上面一行宽 {} 格；{USE_DOTS}",
                word.len(),
                top_word.len();
                USE_DOTS
            ));
        }
    }
    Ok(())
}

/// Reads the states of rows that all match the top one.
fn shapes(rows: &[Row<'_>]) -> Result<Vec<Shape>, Words> {
    let top_words = &rows[0].words;
    let states = top_words.len();
    // `# # #` is far likelier to mean one row of three cells than three states of one column.
    if states > 1 && top_words.iter().all(|word| word.len() == 1) {
        return Err(words!(
            "spaces separate states; write a row's cells with none between",
            "空格用来分隔朝向，同一行的格子之间不要加空格"
        ));
    }
    if states > MOST_STATES {
        return Err(words!(
            "{states} states; the limit is {MOST_STATES}",
            "有 {states} 个朝向，最多 {MOST_STATES} 个"
        ));
    }
    let mut shapes = Vec::new();
    for state in 0..states {
        let lines: Vec<&str> = rows.iter().map(|row| row.words[state]).collect();
        shapes.push(
            shape(&lines)
                .map_err(|cause| words!("state {state} {cause}", "朝向 {state} {cause}"; cause))?,
        );
    }
    Ok(shapes)
}

fn shape(lines: &[&str]) -> Result<Shape, Words> {
    let width = lines[0].len();
    let height = lines.len();
    let largest = Shape::LARGEST;
    if width > largest || height > largest {
        return Err(words!(
            "is {width} x {height}; the limit is {largest} x {largest}",
            "的大小是 {width} x {height}，最大 {largest} x {largest}"
        ));
    }
    let mut cells = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            cells.push((column as u8, row as u8));
        }
    }
    if cells.is_empty() {
        return Err(words!("is empty; it needs at least one #", "是空的，至少要有一个 #"));
    }
    Ok(Shape::new(width as u8, height as u8, cells.into_iter()))
}
