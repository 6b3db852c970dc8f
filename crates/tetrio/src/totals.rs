//! The totals of a board, which the file states and we work out again.

use std::collections::BTreeMap;
use std::fmt;

use fangkuai_engine::{Placed, Spin};
use serde::Deserialize;

/// The fields have the file's own names.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Totals {
    pub piecesplaced: u32,
    pub lines: u32,
    pub garbage: GarbageTotals,
    /// How often each kind of clear was made.
    #[serde(default)]
    clears: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct GarbageTotals {
    pub attack: u32,
    pub sent: u32,
    pub cleared: u32,
}

/// The kinds of clear, by spin and then by rows from 1.
const PLAIN_CLEARS: [&str; 4] = ["singles", "doubles", "triples", "quads"];
const MINI_CLEARS: [&str; 4] =
    ["minitspinsingles", "minitspindoubles", "minitspintriples", "minitspinquads"];
const SPIN_CLEARS: [&str; 4] = ["tspinsingles", "tspindoubles", "tspintriples", "tspinquads"];
const PERFECT_CLEARS: &str = "allclear";

/// A total that is not the same in the file as in our playing of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The total's name in the file.
    pub total: &'static str,
    pub stated: u32,
    pub found: u32,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "`{}` is {} in the file, and its keys give {}",
            self.total, self.stated, self.found
        )
    }
}

impl Totals {
    pub fn count(&mut self, placed: &Placed) {
        self.piecesplaced += 1;
        self.lines += placed.lines();
        self.garbage.attack += u32::from(placed.attack);
        self.garbage.sent += u32::from(placed.sent);
        self.garbage.cleared += u32::from(placed.dug);
        if placed.lines() == 0 {
            return;
        }
        let kinds = match placed.spin {
            Spin::None => PLAIN_CLEARS,
            Spin::Mini => MINI_CLEARS,
            Spin::Full => SPIN_CLEARS,
        };
        self.count_clear(kinds[placed.lines().min(4) as usize - 1]);
        if placed.perfect {
            self.count_clear(PERFECT_CLEARS);
        }
    }

    fn count_clear(&mut self, kind: &str) {
        *self.clears.entry(kind.to_owned()).or_default() += 1;
    }

    /// Every total that the file has `stated` otherwise.
    pub fn differences_from(&self, stated: &Self) -> Vec<Difference> {
        let mut all = Vec::new();
        let mut compare = |total, stated, found| {
            if stated != found {
                all.push(Difference { total, stated, found });
            }
        };
        compare("piecesplaced", stated.piecesplaced, self.piecesplaced);
        compare("lines", stated.lines, self.lines);
        compare("garbage.attack", stated.garbage.attack, self.garbage.attack);
        compare("garbage.sent", stated.garbage.sent, self.garbage.sent);
        compare("garbage.cleared", stated.garbage.cleared, self.garbage.cleared);
        let kinds = [PLAIN_CLEARS, MINI_CLEARS, SPIN_CLEARS].concat();
        for kind in kinds.into_iter().chain([PERFECT_CLEARS]) {
            if let Some(&count) = stated.clears.get(kind) {
                compare(kind, count, self.clears.get(kind).copied().unwrap_or(0));
            }
        }
        all
    }
}
