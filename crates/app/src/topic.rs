//! What a screen wants the help to be about.

use fangkuai_library::catalogue::Playable;

use crate::choice::Choice;
use crate::drill::Drill;

pub enum Topic {
    Game(Playable),
    /// A match in a room, which has neither pause nor retry, with the commands that it has instead.
    RoomMatch(Playable, Vec<Choice>),
    /// The practice room, with the choice that opens its tools.
    Drill(Drill, Playable, Choice),
    /// A lesson, a puzzle or an opener. `name` and `choices` are as for a screen.
    Exercise {
        name: &'static str,
        game: Playable,
        choices: Vec<Choice>,
    },
    /// A screen that plays no game.
    Screen {
        /// The id of its title. With `help-` in front, it is the id of what the screen is for.
        name: &'static str,
        /// Its own commands, without Back.
        choices: Vec<Choice>,
    },
}
