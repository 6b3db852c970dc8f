//! Kinds of piece: their states, kicks and spawn positions.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, in_range, unknown};

use super::Guard;
use super::grid;
use super::spec::{Anchor, KickTable, PieceSpec, RuleSpec, Turns};
use crate::{Board, Cell, GARBAGE, Piece, Shape, Turn};

const MOST_KICKS: usize = 32;
/// It bounds how far a few presses can lift a piece over an open field.
const FURTHEST_KICK: u8 = 16;
const DEFAULT_KICKS: &str = "default";
const ANY_TURN: &str = "any";

type Kicks = Vec<[i8; 2]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Kind {
    /// The piece in each state, where that state would spawn.
    pub spawns: Vec<Piece>,
    pub weight: u8,
    /// The row of its grid, from the top, that the entry delay goes by.
    pub pivot: u8,
    pub centre_blocks_kicks: bool,
    /// By state, then by turn.
    kicks: Vec<[Kicks; 3]>,
}

impl Kind {
    /// In its new state, with no kick.
    pub fn turned(&self, piece: Piece, turn: Turn) -> Piece {
        let state = turn.state_after(piece.state(), self.spawns.len());
        Piece { corner: piece.corner, ..self.spawns[state] }
    }

    /// The first place that a turn fits, with the number of its kick, from 1.
    pub fn turn_on(&self, board: &Board, piece: Piece, turn: Turn) -> Option<(Piece, u8)> {
        let met = self.guards(piece, turn).find(|guard| board.is_solid(guard.cell));
        if met.is_some_and(|guard| guard.refuses) {
            return None;
        }
        self.turns(piece, turn).zip(1..).find(|&(turned, _)| board.fits(turned))
    }

    /// The cells of the turn without a kick. There are none unless the centre can block.
    pub fn guards(&self, piece: Piece, turn: Turn) -> impl Iterator<Item = Guard> {
        let middle = piece.corner.x + i32::from(piece.shape.width() / 2);
        let turned = (self.centre_blocks_kicks && piece.shape.spans_its_grid())
            .then(|| self.turned(piece, turn));
        turned
            .into_iter()
            .flat_map(Piece::cells)
            .map(move |cell| Guard { cell, refuses: cell.x == middle })
    }

    /// Where a turn may take a piece, in the order to try.
    pub fn turns(&self, piece: Piece, turn: Turn) -> impl Iterator<Item = Piece> {
        let turned = self.turned(piece, turn);
        let kicks = &self.kicks[piece.state()][turn as usize];
        kicks.iter().map(move |&[right, up]| turned.moved(right.into(), up.into()))
    }
}

pub(super) fn check(spec: &RuleSpec) -> Result<Vec<Kind>, Problem> {
    if spec.pieces.is_empty() {
        return Err(Problem::new("pieces", "there are no pieces"));
    }
    check_kicks(&spec.kicks)?;
    // Letters other than G are the limit on kinds: there are 51 of them.
    let kinds = spec.pieces.iter().enumerate();
    kinds.map(|(index, (name, piece))| kind(spec, index as u8, name, piece)).collect()
}

fn kind(spec: &RuleSpec, index: u8, name: &str, piece: &PieceSpec) -> Result<Kind, Problem> {
    let key = format!("pieces.{name}");
    let letter = match *name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() && char::from(letter) != GARBAGE => letter,
        _ => {
            let cause = "a piece is named by one letter, A to Z or a to z; G stands for garbage";
            return Err(Problem::new(key, cause));
        }
    };
    let shapes = shapes(&key, piece)?;
    let table = match &piece.kicks {
        None => spec.kicks.get(DEFAULT_KICKS),
        Some(name) => Some(spec.kicks.get(name).ok_or_else(|| {
            Problem::new(format!("{key}.kicks"), unknown("kick table", name, spec.kicks.keys()))
        })?),
    };
    let (x, y) = (piece.x.unwrap_or(spec.spawn.x), piece.y.unwrap_or(spec.spawn.y));
    let spawn = |(&shape, state): (&Shape, u8)| {
        let lift = match spec.spawn.anchor {
            Anchor::Top => 0,
            Anchor::LowestCell => shape.lowest_row(),
        };
        let corner = Cell { x: x.into(), y: i32::from(y) + lift };
        Piece { kind: index, letter, state, shape, corner }
    };
    let kicks_from =
        |from| Turn::ALL.map(|turn| kicks(table, from, turn.state_after(from, shapes.len())));
    Ok(Kind {
        spawns: shapes.iter().zip(0..).map(spawn).collect(),
        weight: in_range(&format!("{key}.weight"), piece.weight.unwrap_or(1), 1..=100)?,
        pivot: piece.pivot.unwrap_or(shapes[0].height() / 2),
        centre_blocks_kicks: piece.centre_blocks_kicks,
        kicks: (0..shapes.len()).map(kicks_from).collect(),
    })
}

fn shapes(key: &str, piece: &PieceSpec) -> Result<Vec<Shape>, Problem> {
    let drawn = grid::read(&format!("{key}.grid"), &piece.grid)?;
    let Some(turns) = piece.turns else { return Ok(drawn) };
    let [first] = drawn[..] else {
        let cause = "`turns` makes the other states itself; draw only one, or leave `turns` out";
        return Err(Problem::new(format!("{key}.grid"), cause));
    };
    let quarters = std::iter::successors(Some(first), |shape| Some(shape.turned_clockwise()));
    let mut shapes: Vec<Shape> = quarters.take(4).collect();
    if let Turns::Anticlockwise = turns {
        shapes.swap(1, 3);
    }
    Ok(shapes)
}

fn kicks(table: Option<&KickTable>, from: usize, to: usize) -> Kicks {
    let listed = table.and_then(|table| table.get(&format!("{from}>{to}")).or(table.get(ANY_TURN)));
    listed.cloned().unwrap_or_else(|| vec![[0, 0]])
}

fn check_kicks(tables: &BTreeMap<String, KickTable>) -> Result<(), Problem> {
    for (name, table) in tables {
        for (turn, kicks) in table {
            let cause = if turn != ANY_TURN
                && !matches!(turn.as_bytes(), [b'0'..=b'7', b'>', b'0'..=b'7'])
            {
                format!("a turn is `{ANY_TURN}`, or two state numbers such as \"0>1\"")
            } else if !(1..=MOST_KICKS).contains(&kicks.len()) {
                format!("a turn has from 1 to {MOST_KICKS} kicks, not {}", kicks.len())
            } else if kicks.as_flattened().iter().any(|cells| cells.unsigned_abs() > FURTHEST_KICK)
            {
                format!("a kick goes {FURTHEST_KICK} cells at most each way")
            } else {
                continue;
            };
            return Err(Problem::new(format!("kicks.{name}.{turn}"), cause));
        }
    }
    Ok(())
}
