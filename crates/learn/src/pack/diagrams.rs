//! Checking the diagrams of an opener's bag.

use std::collections::BTreeMap;

use fangkuai_bot::teaching::{Diagram, ROWS, WIDTH};
use fangkuai_datafile::{Problem, Words, words};

use super::board::rows_from_the_floor;

/// Each is followed through every order of its pieces, between two presses of the player's.
const MOST_SIDE_BY_SIDE: usize = 12;

/// The diagrams that stand side by side in a text.
pub fn read(text: &str, bag: u8, key: &str) -> Result<Vec<Diagram>, Problem> {
    let rows = rows_from_the_floor(text);
    if !(1..=ROWS as usize).contains(&rows.len()) {
        let cause = words!(
            "must have from 1 to {ROWS} rows, not {}",
            "必须有 1 到 {ROWS} 行，不能是 {} 行",
            rows.len()
        );
        return Err(Problem::new(key, cause));
    }
    let count = rows[0].1.split_whitespace().count();
    if count > MOST_SIDE_BY_SIDE {
        let cause = words!(
            "has {count} diagrams side by side, and at most {MOST_SIDE_BY_SIDE} fit",
            "并排有 {count} 幅图，最多 {MOST_SIDE_BY_SIDE} 幅"
        );
        return Err(Problem::new(key, cause));
    }

    let mut cells_by_mark = vec![BTreeMap::new(); count];
    for &(line, row) in &rows {
        count_cells(row, &mut cells_by_mark)
            .map_err(|cause| Problem::new(key, cause).in_row(line))?;
    }
    for (cells, number) in cells_by_mark.iter().zip(1..) {
        if cells.is_empty() {
            let cause = words!("diagram {number} has no piece", "第 {number} 幅图里没有方块");
            return Err(Problem::new(key, cause));
        }
        if let Some((mark, count)) = cells.iter().find(|&(_, &count)| count != 4) {
            let cause = words!(
                "`{mark}` has {count} cells in diagram {number}, not 4; \
                 a second piece of one kind has a small letter",
                "`{mark}` 在第 {number} 幅图里有 {count} 格，应为 4 格；\
                 同一种方块的第二块请用小写字母"
            );
            return Err(Problem::new(key, cause));
        }
    }

    let from_the_top = Vec::from_iter(rows.iter().rev().map(|&(_, row)| row));
    Ok(Diagram::read_all(&from_the_top.join("\n"), bag))
}

/// Adds one line's cells to each diagram's count for their letter.
fn count_cells(line: &str, cells_by_mark: &mut [BTreeMap<char, usize>]) -> Result<(), Words> {
    let rows = Vec::from_iter(line.split_whitespace());
    if rows.len() != cells_by_mark.len() {
        return Err(words!(
            "the line has {} diagrams, and the lowest line {}",
            "这一行有 {} 幅图，而最下面一行有 {} 幅",
            rows.len(),
            cells_by_mark.len()
        ));
    }
    for (row, cells) in rows.into_iter().zip(cells_by_mark) {
        let length = row.chars().count();
        if length != WIDTH as usize {
            return Err(words!(
                "a row has {length} cells, not {WIDTH}",
                "有一行是 {length} 格，应为 {WIDTH} 格"
            ));
        }
        for mark in row.chars().filter(|mark| !".#".contains(*mark)) {
            if !"IJLOSTZ".contains(mark.to_ascii_uppercase()) {
                return Err(words!(
                    "`{mark}` is not a dot, a # or a piece's letter",
                    "`{mark}` 不是点、# 或方块的字母"
                ));
            }
            *cells.entry(mark).or_default() += 1;
        }
    }
    Ok(())
}
