//! The best lines of play of one length.
//!
//! Far more lines are offered than can be kept, and sorting each one in would cost more than
//! judging it. So lines are only appended, until there are half as many again as there is room for.
//! Then the best are selected, and the best of the rest becomes the bar that later ones must pass.
//! Most lines fail at that bar while they are still lanes of a vector, and are never offered.

use super::hash::mix;
use super::judge::DEATH;
use super::node::Node;
use crate::lanes::Word;

/// A line of play, by its value and the index of its last node.
#[derive(Clone, Copy)]
struct Line {
    value: i32,
    node: u32,
}

/// An entry in the table of positions that have been offered.
#[derive(Clone, Copy)]
struct Seen {
    /// More bits of the position's hash than its place in the table gives.
    check: u32,
    node: u32,
}

impl Seen {
    /// No layer has so many nodes, so this entry never matches.
    const EMPTY: Self = Self { check: 0, node: u32::MAX };
}

pub struct Layer<W> {
    /// The number of columns in a board.
    width: usize,
    /// The most lines to keep.
    room: usize,
    /// Every node that was once among the best.
    nodes: Vec<Node>,
    /// The boards of those nodes, one after another.
    columns: Vec<W>,
    /// The value of each of those nodes, or `DEATH` once a better way to its position is found.
    values: Vec<i32>,
    /// The lines that are still among the best. They are in order only once the layer is closed.
    lines: Vec<Line>,
    /// The value that a line must pass to be worth offering.
    pub bar: i32,
    /// The positions so far, by hash. Of two that share a place, the earlier is only forgotten.
    seen: Vec<Seen>,
}

impl<W: Word> Layer<W> {
    pub fn new(width: usize, room: usize) -> Self {
        Self {
            width,
            room,
            nodes: Vec::new(),
            columns: Vec::new(),
            values: Vec::new(),
            lines: Vec::new(),
            bar: DEATH,
            seen: vec![Seen::EMPTY; (room * 8).next_power_of_two()],
        }
    }

    /// Empties the layer, and keeps its memory.
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.columns.clear();
        self.values.clear();
        self.lines.clear();
        self.bar = DEATH;
        self.seen.fill(Seen::EMPTY);
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// The value of the line with this rank. In a closed layer, rank 0 is the best.
    pub fn value(&self, rank: usize) -> i32 {
        self.lines[rank].value
    }

    /// The last node of the line with this rank.
    #[inline(always)]
    pub fn node(&self, rank: usize) -> Node {
        self.nodes[self.lines[rank].node as usize]
    }

    /// The last board of the line with this rank.
    #[inline(always)]
    pub fn board(&self, rank: usize) -> &[W] {
        &self.columns[self.lines[rank].node as usize * self.width..][..self.width]
    }

    /// Adds a line. Many orders of the same pieces give the same position, and only the best of
    /// them is kept.
    #[inline(always)]
    pub fn offer(&mut self, value: i32, node: Node, columns: impl Iterator<Item = W> + Clone) {
        let hash = position_hash(node, columns.clone());
        let place = (hash >> 40) as usize & (self.seen.len() - 1);
        let check = (hash >> 8) as u32;
        let seen = &mut self.seen[place];
        if seen.check == check
            && let Some(earlier_value) = self.values.get_mut(seen.node as usize)
        {
            if *earlier_value >= value {
                return;
            }
            *earlier_value = DEATH;
        }
        let index = self.nodes.len() as u32;
        *seen = Seen { check, node: index };
        self.nodes.push(node);
        self.columns.extend(columns);
        self.values.push(value);
        self.lines.push(Line { value, node: index });
        if self.lines.len() > self.room + self.room / 2 {
            self.prune();
        }
    }

    /// Drops the lines that have been bettered or that there is no room for, and raises the bar.
    fn prune(&mut self) {
        self.lines.retain(|line| self.values[line.node as usize] == line.value);
        if self.lines.len() > self.room {
            let (_, best_dropped, _) = self.lines.select_nth_unstable_by_key(self.room, best_first);
            self.bar = best_dropped.value;
            self.lines.truncate(self.room);
        }
    }

    /// Puts the lines in order, once all have been offered.
    pub fn close(&mut self) {
        self.prune();
        self.lines.sort_unstable_by_key(best_first);
    }
}

/// A key that orders lines by value and then by age. No two are equal, so any sort gives one result.
fn best_first(line: &Line) -> i64 {
    -i64::from(line.value) << 32 | i64::from(line.node)
}

/// Hashes all that decides how a game can go on, and nothing of how it got there.
#[inline(always)]
fn position_hash<W: Word>(node: Node, columns: impl Iterator<Item = W>) -> u64 {
    let held = node.held.unwrap_or(u8::MAX);
    let Node { streak, difficult, waiting, risen, back_to_backs, garbage_rows, .. } = node;
    let state = [held, streak, difficult.into(), waiting, risen, back_to_backs, garbage_rows, 0];
    let mut hash = mix(0, u64::from_le_bytes(state));
    for column in columns {
        // Words of either size must hash alike, or they would forget different positions.
        hash = mix(hash, column.into().rotate_left(64 - W::ROWS as u32));
    }
    mix(hash, 0)
}
