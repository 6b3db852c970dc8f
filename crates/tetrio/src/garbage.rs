//! The garbage between two boards, as one of them sees it.
//!
//! An attack waits from when it is heard of, and can be cancelled from then on. It starts to travel
//! when the server confirms it, and enters at a lock that clears nothing once it has arrived.
//!
//! Two attacks may cross on the network. Each says how many of the other side's its sender had seen,
//! so both boards can work out which rows met on the way, and drop them.
//!
//! The holes are drawn here and are not in the file, so every draw must be made as the game makes it,
//! even one whose result is not used.

use std::collections::VecDeque;

use crate::lehmer::Lehmer;
use crate::options::Options;
use crate::script::Era;

const WIDTH: usize = 10;
/// More attacks than this are neither kept waiting nor remembered, which bounds the work of each.
const MOST_ATTACKS: usize = 256;
/// The frame of arrival of an attack that has not been confirmed.
const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Waiting {
    id: u32,
    rows: u8,
    arrives: u32,
}

#[derive(Clone, Copy, Debug)]
struct Outgoing {
    /// The attack's number, from 1.
    number: u32,
    rows: u8,
}

#[derive(Clone, Debug)]
pub struct Garbage {
    era: Era,
    random: Lehmer,
    waiting: VecDeque<Waiting>,
    /// Our attacks that the opponent is not known to have seen.
    unseen: VecDeque<Outgoing>,
    attacks_sent: u32,
    rows_sent: u32,
    hole: Option<u8>,
    /// Whether the hole was drawn for the next row already, and must not be drawn again.
    is_hole_fresh: bool,
}

impl Garbage {
    pub fn new(seed: u64, era: Era) -> Self {
        Self {
            era,
            random: Lehmer::new(seed),
            waiting: VecDeque::new(),
            unseen: VecDeque::new(),
            attacks_sent: 0,
            rows_sent: 0,
            hole: None,
            is_hole_fresh: false,
        }
    }

    pub fn rows_waiting(&self) -> u32 {
        self.waiting.iter().map(|attack| u32::from(attack.rows)).sum()
    }

    pub fn rows_arrived(&self, frame: u32) -> u32 {
        let arrived = self.waiting.iter().filter(|attack| attack.arrives <= frame);
        arrived.map(|attack| u32::from(attack.rows)).sum()
    }

    /// Takes an attack from an opponent who had `seen` so many of ours. Gives the rows that wait.
    pub fn receive(&mut self, id: u32, mut rows: u8, seen: u32) -> u8 {
        self.unseen.retain(|ours| ours.number > seen);
        for ours in &mut self.unseen {
            let met = ours.rows.min(rows);
            ours.rows -= met;
            rows -= met;
        }
        self.unseen.retain(|ours| ours.rows > 0);
        if rows > 0 && self.waiting.len() < MOST_ATTACKS {
            self.waiting.push_back(Waiting { id, rows, arrives: NEVER });
        }
        rows
    }

    pub fn confirm(&mut self, id: u32, frame: u32, options: &Options) {
        if let Some(attack) = self.waiting.iter_mut().find(|attack| attack.id == id) {
            attack.arrives = frame + u32::from(options.garbagespeed);
        }
    }

    /// Cancels waiting rows with an attack by the piece of this number, from 1, and sends the rest.
    /// Gives the rows sent.
    pub fn attack(&mut self, rows: u8, piece: u32, options: &Options) -> u8 {
        let opening = options.openerphase.saturating_sub(self.era.has_short_opening.into());
        let cancels_double = piece <= opening.into() && self.rows_waiting() >= self.rows_sent;
        let sent = rows - self.cancel(rows, options);
        if cancels_double {
            self.cancel(rows, options);
        }
        if sent > 0 {
            self.rows_sent += u32::from(sent);
            self.attacks_sent += 1;
            self.unseen.push_back(Outgoing { number: self.attacks_sent, rows: sent });
            if self.unseen.len() > MOST_ATTACKS {
                self.unseen.pop_front();
            }
        }
        sent
    }

    /// Removes up to so many of the oldest rows, and gives how many there were.
    fn cancel(&mut self, rows: u8, options: &Options) -> u8 {
        let mut cancelled = 0;
        while cancelled < rows && !self.waiting.is_empty() {
            cancelled += 1;
            let was_last_of_attack = self.remove_oldest_row();
            if was_last_of_attack && !self.era.has_old_holes {
                self.draw_between_attacks(options);
            }
        }
        cancelled
    }

    /// Takes up to `most` rows that have arrived by `frame`, and gives their holes.
    pub fn take_arrived(&mut self, frame: u32, most: usize, options: &Options) -> Vec<u8> {
        self.waiting.make_contiguous().sort_by_key(|attack| attack.arrives);
        let mut holes = Vec::new();
        while holes.len() < most && self.waiting.front().is_some_and(|next| next.arrives <= frame) {
            holes.push(self.hole_for_row(options));
            if self.remove_oldest_row() {
                self.draw_between_attacks(options);
            }
        }
        holes
    }

    /// Says whether that was the last row of its attack.
    fn remove_oldest_row(&mut self) -> bool {
        let is_used_up = |oldest: &mut Waiting| {
            oldest.rows -= 1;
            oldest.rows == 0
        };
        self.waiting.pop_front_if(is_used_up).is_some()
    }

    fn hole_for_row(&mut self, options: &Options) -> u8 {
        let is_fresh = std::mem::take(&mut self.is_hole_fresh);
        let Some(hole) = self.hole else { return self.draw_hole() };
        let moves = self.random.fraction() < options.messiness_inner;
        if moves && !is_fresh { self.draw_hole() } else { hole }
    }

    fn draw_between_attacks(&mut self, options: &Options) {
        if self.random.fraction() < options.messiness_change {
            self.draw_hole();
            self.is_hole_fresh = !self.era.has_old_holes;
        }
    }

    fn draw_hole(&mut self) -> u8 {
        let hole = self.random.below(WIDTH) as u8;
        self.hole = Some(hole);
        hole
    }
}
