//! Checks the pieces, and works out their states, kicks and spawn positions.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, Words, phrase, unknown, words};

use crate::piece::{Cell, GARBAGE, Piece, Shape, Turn};
use crate::rule_file::limits;
use crate::rule_file::spec::{Anchor, KickTable, PieceSpec, RuleSpec, SpawnSpec, Turns};
use crate::rule_file::{big, grid};
use crate::rules::pieces::{KickOffsets, PieceKind};

/// The entry that describes the offsets of any turn.
const OFFSETS: &str = "kicks.*.*";
/// The name of the kick table for a piece that names none.
const DEFAULT_KICKS: &str = "default";
/// The entry of a kick table that stands for every turn which has none of its own.
const ANY_TURN: &str = "any";

pub(super) fn check(spec: &RuleSpec) -> Result<Vec<PieceKind>, Problem> {
    if spec.pieces.is_empty() {
        return Err(Problem::new("pieces", words!("there are no pieces", "没有任何方块")));
    }
    check_kick_tables(&spec.kicks)?;
    let mut kinds = Vec::new();
    // Each kind needs a letter other than G, so there are 51 at most and an index fits a byte.
    for (index, (name, piece)) in spec.pieces.iter().enumerate() {
        kinds.push(kind(spec, index as u8, name, piece)?);
    }
    Ok(kinds)
}

fn kind(spec: &RuleSpec, index: u8, name: &str, piece: &PieceSpec) -> Result<PieceKind, Problem> {
    let key = format!("pieces.{name}");
    let letter = letter(&key, name)?;
    let shapes = shapes(&key, piece)?;
    let table = kick_table(spec, &key, piece)?;
    let mut spawns = Vec::new();
    let mut kicks = Vec::new();
    for (state, &shape) in shapes.iter().enumerate() {
        let mut corner = spawn_corner(&spec.spawn, piece, shape);
        if spec.field.big {
            corner.x = big::within_walls(corner.x, shape, spec.field.width);
        }
        spawns.push(Piece { kind: index, letter, state: state as u8, shape, corner });
        kicks.push(Turn::ALL.map(|turn| {
            let next_state = turn.state_after(state, shapes.len());
            kick_offsets(table, state, next_state)
        }));
    }
    Ok(PieceKind {
        spawns,
        weight: limits::number(&format!("{key}.weight"), piece.weight.unwrap_or(1))?,
        pivot: piece.pivot.unwrap_or(shapes[0].height() / 2),
        centre_blocks_kicks: piece.centre_blocks_kicks,
        kicks,
    })
}

fn letter(key: &str, name: &str) -> Result<u8, Problem> {
    if let [letter] = *name.as_bytes()
        && letter.is_ascii_alphabetic()
        && char::from(letter) != GARBAGE
    {
        return Ok(letter);
    }
    let cause = words!(
        "a piece is named by one letter, A to Z or a to z; G stands for garbage",
        "方块的名字是一个字母，A 到 Z 或 a 到 z；G 留给垃圾行"
    );
    Err(Problem::new(key, cause))
}

/// The piece's states, as they are drawn or as `turns` makes them.
fn shapes(key: &str, piece: &PieceSpec) -> Result<Vec<Shape>, Problem> {
    let drawn = grid::read(&format!("{key}.grid"), &piece.grid)?;
    let Some(turns) = piece.turns else { return Ok(drawn) };
    let [up] = drawn[..] else {
        let cause = words!(
            "`turns` makes the other states itself; draw only one, or leave `turns` out",
            "`turns` 会自动生成其他朝向；请只画一个，或去掉 `turns`"
        );
        return Err(Problem::new(format!("{key}.grid"), cause));
    };
    let right = up.turned_clockwise();
    let down = right.turned_clockwise();
    let left = down.turned_clockwise();
    match turns {
        Turns::Clockwise => Ok(vec![up, right, down, left]),
        Turns::Anticlockwise => Ok(vec![up, left, down, right]),
    }
}

fn spawn_corner(spawn: &SpawnSpec, piece: &PieceSpec, shape: Shape) -> Cell {
    let x = i32::from(piece.x.unwrap_or(spawn.x));
    let y = i32::from(piece.y.unwrap_or(spawn.y));
    match spawn.anchor {
        Anchor::Top => Cell { x, y },
        Anchor::LowestCell => Cell { x, y: y + shape.lowest_row() },
    }
}

/// A table that a piece names must exist. The default one need not.
fn kick_table<'a>(
    spec: &'a RuleSpec,
    key: &str,
    piece: &PieceSpec,
) -> Result<Option<&'a KickTable>, Problem> {
    let Some(name) = &piece.kicks else { return Ok(spec.kicks.get(DEFAULT_KICKS)) };
    let Some(table) = spec.kicks.get(name) else {
        let cause = unknown(phrase("kick table", "踢墙表"), name, spec.kicks.keys());
        return Err(Problem::new(format!("{key}.kicks"), cause));
    };
    Ok(Some(table))
}

/// A turn with no entry is tried in place.
fn kick_offsets(table: Option<&KickTable>, from: usize, to: usize) -> KickOffsets {
    if let Some(table) = table
        && let Some(offsets) = table.get(&format!("{from}>{to}")).or(table.get(ANY_TURN))
    {
        return offsets.clone();
    }
    vec![[0, 0]]
}

fn check_kick_tables(tables: &BTreeMap<String, KickTable>) -> Result<(), Problem> {
    for (name, table) in tables {
        for (turn, offsets) in table {
            check_kicks(turn, offsets)
                .map_err(|cause| Problem::new(format!("kicks.{name}.{turn}"), cause))?;
        }
    }
    Ok(())
}

fn check_kicks(turn: &str, offsets: &KickOffsets) -> Result<(), Words> {
    let names_two_states = matches!(turn.as_bytes(), [b'0'..=b'7', b'>', b'0'..=b'7']);
    if turn != ANY_TURN && !names_two_states {
        return Err(words!(
            "a turn is `{ANY_TURN}`, or two state numbers such as \"0>1\"",
            "旋转应写作 `{ANY_TURN}`，或两个朝向的编号，如 \"0>1\""
        ));
    }
    let (fewest, most) = limits::length(OFFSETS).into_inner();
    if !(fewest..=most).contains(&offsets.len()) {
        return Err(words!(
            "a turn has from {fewest} to {most} kicks, not {}",
            "一次旋转可以有 {fewest} 到 {most} 个踢墙位置，不能是 {} 个",
            offsets.len()
        ));
    }
    // This bounds how far a few presses can lift a piece over an open field.
    let reach = limits::range(OFFSETS);
    if offsets.as_flattened().iter().any(|&cells| !reach.contains(&cells.into())) {
        let furthest = reach.end();
        return Err(words!(
            "a kick goes {furthest} cells at most each way",
            "踢墙在每个方向上最多移动 {furthest} 格"
        ));
    }
    Ok(())
}
