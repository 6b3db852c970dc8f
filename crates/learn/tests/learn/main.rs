//! Lessons, puzzles and openers, without any screen.

mod boards;
mod built_in;
mod first_bags;
mod game_puzzles;
mod openers;
mod packs;
mod progress;
mod stored;

use fangkuai_engine::Source;
use fangkuai_learn::pack::Pack;

fn read(text: &str) -> Result<Pack, String> {
    Pack::read("test", Source::new("test.toml", text)).map_err(|error| error.to_string())
}

/// A pack of one lesson of one board, whose keys begin on line 7.
fn with_board(keys: &str) -> String {
    format!(
        "title = 'T'\n[[lessons]]\nname = 'one'\ntitle = 'One'\nidea = 'Idea'\n[[lessons.boards]]\n{keys}"
    )
}
