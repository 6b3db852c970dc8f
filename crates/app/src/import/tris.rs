//! The two files of the original Tris: whole numbers separated by any white space.

use fangkuai_engine::{FileError, Source};

pub const NAME: &str = "tris";
/// The letters that the seven grids take, in order.
const LETTERS: &str = "IOTSZJL";
const GRID_CELLS: usize = 16;
const BEST_SCORES: usize = 3;

/// Each word with its line.
fn words(source: &Source) -> impl Iterator<Item = (&str, usize)> {
    let lines = source.text().lines().zip(1..);
    lines.flat_map(|(line, number)| line.split_whitespace().map(move |word| (word, number)))
}

/// Goes by the file's name, or else by whether it is too long for a score file.
pub fn holds_shapes(name: &str, source: &Source) -> bool {
    let name = name.to_lowercase();
    name.contains("shape") || (!name.contains("score") && words(source).count() > BEST_SCORES)
}

/// The rule file that plays Tris with the pieces of a `shapes.txt`.
pub fn shapes(source: &Source) -> Result<String, FileError> {
    let needed = LETTERS.len() * GRID_CELLS;
    let cell = |(word, line): (&str, usize)| match word.parse() {
        Ok(0) => Ok(('.', line)),
        Ok(1) => Ok(('#', line)),
        _ => Err(source.error(format!("expected 0 or 1, not `{word}`")).on_line(line)),
    };
    let cells = words(source).take(needed).map(cell).collect::<Result<Vec<_>, _>>()?;
    if cells.len() < needed {
        let cause =
            format!("the file ends after {} numbers; seven grids need {needed}", cells.len());
        return Err(source.error(cause).on_line(cells.last().map_or(1, |&(_, line)| line)));
    }
    let mut rules = format!(
        "# Tris, with the pieces of a shapes file.\nformat = 1\nextends = \"{NAME}\"\n\n[about]\n\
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
    let mut scores = Vec::new();
    for (index, (word, line)) in words(source).enumerate() {
        let cause = match word.parse::<u32>() {
            Err(_) => format!("expected a score from 0 to {}, not `{word}`", u32::MAX),
            Ok(_) if index >= BEST_SCORES => format!("`{word}` is a fourth score; there are three"),
            Ok(score) => {
                scores.extend((score > 0).then_some(score));
                continue;
            }
        };
        return Err(source.error(cause).on_line(line));
    }
    Ok(scores)
}
