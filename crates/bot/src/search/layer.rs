//! The best lines of play of one length.

use super::judge::DEATH;
use super::model::Node;
use crate::lanes::Word;

pub struct Layer<W> {
    width: usize,
    /// The most lines to keep.
    room: usize,
    /// Every node that was once among the best, and the columns of each.
    nodes: Vec<Node>,
    columns: Vec<W>,
    /// A value and a node. They are in order, best first, only once the layer is closed.
    pub best: Vec<(i32, u32)>,
    /// What a line must be worth to enter.
    pub bar: i32,
    /// By hash: the rest of the hash and the node, for each position. A collision only forgets one.
    seen: Vec<(u32, u32)>,
    /// Each node's value, or `DEATH` once a better way to its position is found.
    values: Vec<i32>,
}

impl<W: Word> Layer<W> {
    pub fn new(width: usize, room: usize) -> Self {
        let seen = vec![(0, u32::MAX); (room * 8).next_power_of_two()];
        Self {
            width,
            room,
            nodes: Vec::new(),
            columns: Vec::new(),
            best: Vec::new(),
            bar: DEATH,
            seen,
            values: Vec::new(),
        }
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.columns.clear();
        self.best.clear();
        self.values.clear();
        self.seen.fill((0, u32::MAX));
        self.bar = DEATH;
    }

    #[inline(always)]
    pub fn node(&self, index: u32) -> (Node, &[W]) {
        (self.nodes[index as usize], &self.columns[index as usize * self.width..][..self.width])
    }

    /// Many orders of the same pieces give the same position, and only the best of them is kept.
    #[inline(always)]
    pub fn offer(&mut self, value: i32, node: Node, columns: impl Iterator<Item = W> + Clone) {
        let own = [
            node.held.unwrap_or(u8::MAX),
            node.streak,
            node.difficult.into(),
            node.waiting,
            node.risen,
            0,
            0,
            0,
        ];
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        // Words of either size must hash alike, or they would forget different positions.
        let hash = columns
            .clone()
            .map(|word| word.into().rotate_left(64 - W::ROWS as u32))
            .fold(mix(0, u64::from_le_bytes(own)), mix);
        let (hash, index) = (mix(hash, 0), self.nodes.len() as u32);
        let places = self.seen.len();
        let seen = &mut self.seen[(hash >> 40) as usize & (places - 1)];
        if let Some(old) =
            self.values.get_mut(seen.1 as usize).filter(|_| seen.0 == (hash >> 8) as u32)
        {
            if *old >= value {
                return;
            }
            *old = DEATH;
        }
        *seen = ((hash >> 8) as u32, index);
        self.nodes.push(node);
        self.columns.extend(columns);
        self.values.push(value);
        self.best.push((value, index));
        if self.best.len() > self.room + self.room / 2 {
            self.prune();
        }
    }

    fn prune(&mut self) {
        self.best.retain(|&(value, index)| self.values[index as usize] == value);
        if self.best.len() > self.room {
            self.bar = self.best.select_nth_unstable_by_key(self.room, order).1.0;
            self.best.truncate(self.room);
        }
    }

    pub fn close(&mut self) {
        self.prune();
        self.best.sort_unstable_by_key(order);
    }
}

/// A total order, so that the result is the same with any sort.
fn order(&(value, index): &(i32, u32)) -> i64 {
    -i64::from(value) << 32 | i64::from(index)
}
