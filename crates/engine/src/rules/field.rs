//! The size of the field, and the ways to lose on it.

use serde::Deserialize;

use crate::piece::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Field {
    pub width: u8,
    /// The number of visible rows.
    pub height: u8,
    /// The number of rows above the visible ones that still keep their cells.
    #[serde(default)]
    pub hidden: u8,
    #[serde(default)]
    pub above: Above,
    #[serde(default)]
    pub clear_hidden: bool,
    /// Whether each cell is shown two by two. In checked rules, the sizes above count such cells.
    #[serde(default)]
    pub big: bool,
}

impl Field {
    /// The number of rows that keep their cells, hidden ones included.
    pub fn rows(&self) -> u8 {
        self.height + self.hidden
    }

    /// How many of the lowest rows can clear.
    pub fn clearing_rows(&self) -> u8 {
        if self.clear_hidden { self.rows() } else { self.height }
    }
}

/// What lies over all the rows. A cell that locks in open space is lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Above {
    #[default]
    Open,
    Solid,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Lose {
    pub when: Vec<Loss>,
    pub zones: Vec<Zone>,
    /// Whether a loss sweeps the field and lets play go on.
    pub empties_field: bool,
}

impl Lose {
    pub fn by(&self, loss: Loss) -> bool {
        self.when.contains(&loss)
    }

    /// The cells that lose the game if they are filled.
    pub fn deadly_cells(&self) -> impl Iterator<Item = Cell> {
        self.zones.iter().flat_map(|zone| zone.cells())
    }
}

/// A way to lose. The games that the rules follow test for these at different moments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Loss {
    /// A new piece does not fit.
    BlockOut,
    /// A new piece would not fit one row lower.
    NoRoomToFall,
    /// A piece locks no lower than it spawned.
    NeverFell,
    /// A piece locks while it overlaps the stack.
    Overlap,
    /// A piece locks wholly above the visible rows.
    LockOut,
    /// A piece locks with any cell above the visible rows.
    PartialLockOut,
    /// A piece locks with any cell above the visible rows, but first clears and attacks.
    PartialLockOutAfterClearing,
    /// The stack and the waiting garbage together would pass the visible rows.
    GarbageOverflow,
}

/// A rectangle of cells, given by its first and last column and its first and last row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zone {
    pub x: [u8; 2],
    pub y: [u8; 2],
}

impl Zone {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let [left, right] = self.x.map(i32::from);
        let [bottom, top] = self.y.map(i32::from);
        (bottom..=top).flat_map(move |y| (left..=right).map(move |x| Cell { x, y }))
    }
}
