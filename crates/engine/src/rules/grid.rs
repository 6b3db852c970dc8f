//! Reads a piece that is drawn as text, with its states side by side.

use fangkuai_datafile::Problem;

use crate::Shape;

const MOST_STATES: usize = 8;
const USE_DOTS: &str = "draw each empty cell as . and never as a space";

pub(super) fn read(key: &str, text: &str) -> Result<Vec<Shape>, Problem> {
    let rows: Vec<(usize, Vec<&str>)> = text
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>())
        .enumerate()
        .filter(|(_, words)| !words.is_empty())
        .collect();
    let Some((top, first)) = rows.first() else {
        return Err(Problem::new(key, "the piece is empty; draw it with # and ."));
    };
    for (row, words) in &rows {
        check_row(words, first).map_err(|cause| Problem::new(key, cause).in_row(*row))?;
    }
    let fault = |cause: String| Problem::new(key, cause).in_row(*top);
    if first.len() > 1 && first.iter().all(|word| word.len() == 1) {
        return Err(fault("spaces separate states; write a row's cells with none between".into()));
    }
    if first.len() > MOST_STATES {
        return Err(fault(format!("{} states; the limit is {MOST_STATES}", first.len())));
    }
    (0..first.len())
        .map(|state| {
            let lines: Vec<&str> = rows.iter().map(|(_, words)| words[state]).collect();
            shape(&lines).map_err(|cause| fault(format!("state {state} {cause}")))
        })
        .collect()
}

fn check_row(words: &[&str], first: &[&str]) -> Result<(), String> {
    if let Some(other) = words.concat().chars().find(|c| !matches!(c, '#' | '.')) {
        return Err(format!("`{other}` is neither # (a cell) nor . (empty)"));
    }
    if words.len() != first.len() {
        let (here, top) = (words.len(), first.len());
        return Err(format!(
            "ragged: this row has {here} states side by side, the top row {top}; {USE_DOTS}"
        ));
    }
    match words.iter().zip(first).find(|(word, top)| word.len() != top.len()) {
        Some((word, top)) => Err(format!(
            "ragged: `{word}` is {} wide, but the top row of its state is {}; {USE_DOTS}",
            word.len(),
            top.len()
        )),
        None => Ok(()),
    }
}

fn shape(lines: &[&str]) -> Result<Shape, String> {
    let (width, height, largest) = (lines[0].len(), lines.len(), Shape::LARGEST);
    if width.max(height) > largest {
        return Err(format!("is {width} x {height}; the limit is {largest} x {largest}"));
    }
    if !lines.iter().any(|line| line.contains('#')) {
        return Err("is empty; it needs at least one #".into());
    }
    let cells = lines.iter().zip(0..).flat_map(|(line, row)| {
        line.match_indices('#').map(move |(column, _)| (column as u8, row))
    });
    Ok(Shape::new(width as u8, height as u8, cells))
}
