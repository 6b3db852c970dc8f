//! Internal to Fangkuai: reading TETR.IO's `.ttrm` replays of matches between two people.
//!
//! Such a file holds keys and not placements. So reading one means running that game's handling,
//! gravity and garbage frame by frame, in floating point as it does. The file also states each
//! board's totals, which show whether we have followed it. `docs/tetrio.md` lists what is read.
//!
//! | Modules | Job |
//! |---|---|
//! | `file`, `options`, `script` | The JSON, and what one board's part of it says |
//! | `lehmer`, `queue`, `auto_shift`, `falling`, `attack`, `garbage` | One rule of that game each |
//! | `game` | One board, a frame at a time |
//! | `rule_set` | The nearest rules of our own, which show the match and judge it |
//! | `replay`, `playback` | A checked match, and watching it |

mod attack;
mod auto_shift;
mod falling;
mod file;
mod game;
mod garbage;
mod lehmer;
mod options;
mod playback;
mod queue;
mod replay;
mod rule_set;
mod script;
mod totals;

pub use game::Placement;
pub use playback::Playback;
pub use replay::{Board, Replay, Round};
pub use rule_set::rule_set_for_lists;
pub use totals::Difference;
