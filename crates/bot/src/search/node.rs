//! A position in the search, apart from its board.

/// What a line of play carries besides its board. It is copied for every move, so it is small.
#[derive(Clone, Copy, Default)]
pub struct Node {
    /// The value of the line's moves so far.
    pub earned: i32,
    /// The index of the line's first move, in the list of first moves.
    pub first_move: u16,
    /// What the network added to the value of the line's last board.
    pub correction: i16,
    /// The plan of the piece that can be swapped in.
    pub held: Option<u8>,
    /// How many locks in a row have cleared something.
    pub streak: u8,
    /// Whether the last clear was a difficult one.
    pub difficult: bool,
    /// How many clears in a row have been back-to-back. It stays 0 under rules with no surge.
    pub back_to_backs: u8,
    /// How many of the board's lowest rows are garbage. It stays 0 unless digging pays.
    pub garbage_rows: u8,
    /// The rows of garbage that have yet to enter.
    pub waiting: u8,
    /// The rows of garbage that have entered. Their holes are unknown, so the board leaves them out.
    pub risen: u8,
}
