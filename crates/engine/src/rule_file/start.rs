//! Checks the field and the hold that a game starts with.

use fangkuai_datafile::{Problem, Words, phrase, unknown, words};

use crate::input::Button;
use crate::piece::{Cell, GARBAGE, Piece};
use crate::rubble::RubbleSource;
use crate::rule_file::spec::StartSpec;
use crate::rules::Rules;
use crate::rules::start::StartingPosition;

pub(super) fn check(spec: &StartSpec, rules: &Rules) -> Result<StartingPosition, Problem> {
    let held = match spec.hold {
        Some(letter) => Some(held_piece(letter, rules)?),
        None => None,
    };
    Ok(StartingPosition { cells: cells(&spec.field, rules)?, held })
}

/// The starting field must not lose the game by itself, even on the rubble and handicap that lift it.
pub(super) fn check_room(rules: &Rules) -> Result<(), Problem> {
    // The seed chooses only where the holes are.
    let rubble = RubbleSource::new(rules, 0).rows_due(rules, rules.start.garbage_rows());
    for handicap in [rules.terms.handicap1, rules.terms.handicap2] {
        let lift = rubble + u32::from(handicap);
        for &(Cell { x, y }, _) in &rules.start.cells {
            let Some(mut cause) = why_it_loses(Cell { x, y: y + lift as i32 }, rules) else {
                continue;
            };
            if lift > 0 {
                cause = words!(
                    "{cause}, with {lift} rows of garbage under it",
                    "{cause}（下面还垫着 {lift} 行垃圾）";
                    cause
                );
            }
            let others = ["spawn", "field", "rubble", "match", "lose"];
            return Err(Problem::new("start.field", cause).involving(&others));
        }
    }
    Ok(())
}

fn why_it_loses(filled: Cell, rules: &Rules) -> Option<Words> {
    if let Some(piece) = rules.spawns().find(|piece| piece.cells().any(|cell| cell == filled)) {
        let letter = piece.letter();
        return Some(words!(
            "is so high that {letter} has no room to appear",
            "堆得太高，{letter} 没有地方出现"
        ));
    }
    if filled.y >= i32::from(rules.field.rows()) {
        return Some(words!("sticks out of the field", "超出了场地"));
    }
    if rules.lose.deadly_cells().any(|cell| cell == filled) {
        return Some(words!(
            "has a cell in one of `lose.zones`",
            "有格子落在 `lose.zones` 的区域里"
        ));
    }
    None
}

fn held_piece(letter: char, rules: &Rules) -> Result<Piece, Problem> {
    if !rules.has(Button::Hold) {
        let problem = Problem::new(
            "start.hold",
            words!("needs `hold` among the buttons", "可用的动作里要有 `hold`"),
        );
        return Err(problem.involving(&["controls.buttons"]));
    }
    // As in a fixed queue, a small letter stands for its capital unless it names a piece itself.
    let piece = rules.spawn(letter, 0).or(rules.spawn(letter.to_ascii_uppercase(), 0));
    piece.ok_or_else(|| {
        let cause = unknown(
            phrase("piece", "方块"),
            &letter.to_string(),
            rules.letters().map(String::from),
        );
        Problem::new("start.hold", cause).involving(&["without"])
    })
}

/// Reads a field that is drawn from the top down, and rests on the floor.
fn cells(drawing: &str, rules: &Rules) -> Result<Vec<(Cell, char)>, Problem> {
    let lines = drawing.lines().map(str::trim).enumerate();
    let rows = Vec::from_iter(lines.filter(|(_, row)| !row.is_empty()));
    let height = rules.height();
    if rows.len() > height.into() {
        let cause = words!(
            "has {} rows, and the field {height}",
            "有 {} 行，而场地只有 {height} 行",
            rows.len()
        );
        return Err(Problem::new("start.field", cause).involving(&["field"]));
    }
    let mut cells = Vec::new();
    for (y, &(number, row)) in (0..).zip(rows.iter().rev()) {
        check_row(row, rules).map_err(|cause| {
            Problem::new("start.field", cause).in_row(number).involving(&["field", "without"])
        })?;
        for (x, drawn) in (0..).zip(row.chars()) {
            match drawn {
                '.' => {}
                '#' => cells.push((Cell { x, y }, GARBAGE)),
                letter => cells.push((Cell { x, y }, letter)),
            }
        }
    }
    Ok(cells)
}

fn check_row(row: &str, rules: &Rules) -> Result<(), Words> {
    let is_cell = |drawn| matches!(drawn, '.' | '#' | GARBAGE) || rules.spawn(drawn, 0).is_some();
    if let Some(other) = row.chars().find(|&drawn| !is_cell(drawn)) {
        return Err(words!(
            "`{other}` is not . (empty), # (a grey cell) or a piece's letter",
            "`{other}` 不是 .（空位）、#（灰色格子）或方块的字母"
        ));
    }
    let width = rules.width();
    if row.len() != width.into() {
        return Err(words!(
            "this row is {} wide, and the field {width}",
            "这一行宽 {} 格，而场地宽 {width} 格",
            row.len()
        ));
    }
    if !row.contains('.') {
        return Err(words!("this row is full; leave a gap in it", "这一行是满的，请留一个空位"));
    }
    Ok(())
}
