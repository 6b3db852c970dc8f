//! How a game is shown, whether it is being played, replayed, reviewed or tried out. This is where the
//! engine's state becomes a [`GameView`](crate::view::game::GameView), and its events effects and sounds.

mod callout;
mod field;
mod pace;
pub(crate) mod pieces;
mod readings;
mod recent;
pub(crate) mod show;

pub use show::Scene;
