//! A chart of results over time.

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub caption: String,
    /// The oldest first.
    pub points: Vec<Point>,
    /// The values at the bottom, the middle and the top.
    pub labels: [String; 3],
}

/// One game, or the mean of a run of games. Heights run from 0, at the lowest label, to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub height: f32,
    /// The height of the best game so far, this one included.
    pub best: f32,
}
