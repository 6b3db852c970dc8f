//! Checking one board of a pack. `at` is always the dotted key of its table.

use fangkuai_datafile::{Problem, Words, in_range, phrase, unknown, words};
use fangkuai_engine::{Board, Cell, GARBAGE, Piece, RuleSet, Rules, Well, staging};

use super::spec::{BoardSpec, GoalSpec};
use crate::rules::{LessonRules, USUAL_GAME};
use crate::task::Task;
use crate::task::drawing::Drawing;
use crate::task::goal::{Aim, Goal, Limit};

/// These keep the solver's search shallow, and a board's history small.
const MOST_PIECES: usize = 30;
const MOST_GARBAGE: usize = 30;

pub fn task(file: &BoardSpec, at: &str) -> Result<Task, Problem> {
    let name = file.rules.as_deref().unwrap_or(USUAL_GAME);
    let Some(lesson_rules) = LessonRules::named(name) else {
        let suitable = RuleSet::built_in_names().filter(|name| LessonRules::named(name).is_some());
        return Err(Problem::new(
            format!("{at}.rules"),
            unknown(phrase("modern game", "现代游戏"), name, suitable),
        ));
    };
    let rules = lesson_rules.rules();
    let (board, drawing) = field(&file.field, rules, &format!("{at}.field"))?;
    let start = starting_well(file, Well::with_queue(rules.clone(), board, []), at)?;

    let goal = goal(&file.goal, rules, &format!("{at}.goal"))?;
    if file.goal.outline && drawing.0.is_empty() {
        let cause = words!(
            "needs outlines; draw each piece in the field with a digit, from 1",
            "需要轮廓；请在场地里用数字画出每个方块，从 1 开始"
        );
        return Err(Problem::new(format!("{at}.goal.outline"), cause));
    }
    Ok(Task { rules: lesson_rules, start, goal, drawing })
}

/// Gives a well that has only its board the pieces, the garbage and the chain.
fn starting_well(file: &BoardSpec, mut well: Well, at: &str) -> Result<Well, Problem> {
    let rules = well.rules().clone();
    let queue_key = format!("{at}.queue");
    let queue = pieces(&file.queue, &rules, &queue_key)?;
    if !(1..=MOST_PIECES).contains(&queue.len()) {
        let cause = words!(
            "must have from 1 to {MOST_PIECES} pieces, not {}",
            "必须有 1 到 {MOST_PIECES} 个方块，不能是 {} 个",
            queue.len()
        );
        return Err(Problem::new(queue_key, cause));
    }
    let held = pieces(&file.hold, &rules, &format!("{at}.hold"))?;
    if held.len() > 1 {
        let cause = words!("must be one piece", "只能是一个方块");
        return Err(Problem::new(format!("{at}.hold"), cause));
    }
    well.set_pieces(&queue, held.first().copied());

    if file.garbage.len() > MOST_GARBAGE {
        let cause = words!(
            "must have at most {MOST_GARBAGE} rows, not {}",
            "最多 {MOST_GARBAGE} 行，不能是 {} 行",
            file.garbage.len()
        );
        return Err(Problem::new(format!("{at}.garbage"), cause));
    }
    for (index, &column) in file.garbage.iter().enumerate() {
        well.queue_garbage(
            in_range(&format!("{at}.garbage.{index}"), column, 1..=rules.width())? - 1,
        );
    }
    if let Some(back_to_backs) = file.chain {
        staging::set_chain(&mut well, back_to_backs.into());
    }
    Ok(well)
}

fn pieces(letters: &str, rules: &Rules, key: &str) -> Result<Vec<Piece>, Problem> {
    let mut pieces = Vec::new();
    for letter in letters.chars().filter(|letter| !letter.is_whitespace()) {
        let Some(piece) = rules.spawn(letter.to_ascii_uppercase(), 0) else {
            let known = String::from_iter(rules.letters());
            let cause = words!(
                "`{letter}` is not one of the pieces {known}",
                "`{letter}` 不是 {known} 中的方块"
            );
            return Err(Problem::new(key, cause));
        };
        pieces.push(piece);
    }
    Ok(pieces)
}

/// The rows of a picture from the floor up, each after its place among the text's lines.
pub fn rows_from_the_floor(text: &str) -> Vec<(usize, &str)> {
    let mut rows = Vec::from_iter(text.lines().map(str::trim).enumerate());
    rows.retain(|(_, row)| !row.is_empty());
    rows.reverse();
    rows
}

fn field(text: &str, rules: &Rules, key: &str) -> Result<(Board, Drawing), Problem> {
    let rows = rows_from_the_floor(text);
    if rows.len() > rules.height().into() {
        let cause = words!(
            "has {} rows, and the field {}",
            "有 {} 行，而场地只有 {} 行",
            rows.len(),
            rules.height()
        );
        return Err(Problem::new(key, cause));
    }

    let mut board = Board::new(rules);
    let mut drawn = vec![Vec::new(); Drawing::DIGITS.len()];
    for ((line, row), y) in rows.into_iter().zip(0..) {
        let fault = |cause: Words| Problem::new(key, cause).in_row(line);
        let length = row.chars().count();
        if length != usize::from(rules.width()) {
            return Err(fault(words!(
                "the row has {length} cells, not {}",
                "这一行有 {length} 格，应为 {} 格",
                rules.width()
            )));
        }
        for (mark, x) in row.chars().zip(0..) {
            let letter = mark.to_ascii_uppercase();
            if let Some(place) = Drawing::DIGITS.find(mark) {
                drawn[place].push(Cell { x, y });
            } else if mark == '#' || letter == GARBAGE {
                board.set(Cell { x, y }, Some(GARBAGE));
            } else if rules.spawn(letter, 0).is_some() {
                board.set(Cell { x, y }, Some(letter));
            } else if mark != '.' {
                return Err(fault(words!(
                    "`{mark}` is not a dot, a #, a digit or a piece's letter",
                    "`{mark}` 不是点、#、数字或方块的字母"
                )));
            }
        }
        if (0..length as i32).all(|x| board.is_solid(Cell { x, y })) {
            return Err(fault(words!("the row is full already", "这一行已经满了")));
        }
    }
    Ok((board, drawing(drawn, rules, key)?))
}

/// `drawn` has the cells of every digit, used or not.
fn drawing(mut drawn: Vec<Vec<Cell>>, rules: &Rules, key: &str) -> Result<Drawing, Problem> {
    while drawn.last().is_some_and(Vec::is_empty) {
        drawn.pop();
    }
    for (cells, digit) in drawn.iter_mut().zip(Drawing::DIGITS.chars()) {
        if rules.spawns().all(|piece| piece.cells().count() != cells.len()) {
            let cause = words!(
                "the solution's piece {digit} has {} cells, as no piece has",
                "解法里的第 {digit} 块有 {} 格，没有这样的方块",
                cells.len()
            );
            return Err(Problem::new(key, cause));
        }
        cells.sort();
    }
    Ok(Drawing(drawn))
}

fn goal(file: &GoalSpec, rules: &Rules, at: &str) -> Result<Goal, Problem> {
    let number = |key: &str, value: Option<u32>, range| {
        value.map(|value| in_range(&format!("{at}.{key}"), value, range)).transpose()
    };
    let aims = [
        file.outline.then_some(Aim::Outline),
        number("spin", file.spin, 1..=3)?.map(Aim::Spin),
        number("clear", file.clear, 1..=4)?.map(Aim::Clear),
        number("lines", file.lines, 1..=40)?.map(Aim::Lines),
        number("dig", file.dig, 1..=40)?.map(Aim::Dig),
        number("combo", file.combo, 2..=30)?.map(Aim::Combo),
        number("back_to_back", file.back_to_back, 1..=30)?.map(Aim::BackToBack),
        number("attack", file.attack, 1..=100)?.map(Aim::Attack),
        file.cancel.then_some(Aim::Cancel),
        file.perfect_clear.then_some(Aim::PerfectClear),
        file.every_piece.then_some(Aim::EveryPiece),
        number("height", file.height, 0..=20)?.map(Aim::Height),
        number("step", file.step, 0..=20)?.map(Aim::Step),
    ];
    let aims = Vec::from_iter(aims.into_iter().flatten());
    if aims.is_empty() {
        let cause = words!(
            "asks for nothing; give it an aim, such as `lines = 1`",
            "没有任何要求；请给一个目标，如 `lines = 1`"
        );
        return Err(Problem::new(at, cause));
    }

    let well = number("well", file.well.map(u32::from), 1..=rules.width().into())?;
    let limits = [
        well.map(|column| Limit::Well(column as i32 - 1)),
        file.no_holes.then_some(Limit::NoHoles),
        file.finesse.then_some(Limit::Finesse),
        file.keep_chain.then_some(Limit::KeepChain),
    ];
    Ok(Goal { aims, limits: limits.into_iter().flatten().collect() })
}
