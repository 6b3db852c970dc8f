//! The one field of two players who play together.

use fangkuai_engine::Match;
use fangkuai_library::theme::Theme;

use super::{field, pieces};
use crate::roster::Roster;
use crate::text::Text;
use crate::view::field::{FieldView, Sharer};

const MARKS: [char; 2] = ['1', '2'];

/// The player whose game has the field as it is now. One who is out of pieces no longer keeps its time.
pub fn player_in_step(state: &Match) -> usize {
    state.games().iter().position(|game| game.well().ending().is_none()).unwrap_or(0)
}

/// Gives one player's view of the field both players' pieces, in place of that player's alone.
pub fn add_both_players(
    shared: &mut FieldView,
    state: &Match,
    theme: &Theme,
    roster: &Roster,
    text: &Text,
) {
    shared.piece = None;
    shared.ghost = None;
    shared.spawn_warning.clear();
    for (player, (game, column)) in state.games().iter().zip(&theme.player_columns).enumerate() {
        let well = game.well();
        let mark = MARKS[player];
        let name = roster.name(player, text);
        shared.spawn_warning.extend(field::spawn_warning(well, shared.danger));
        shared.sharers.push(Sharer {
            name: if name.contains(mark) { name } else { format!("{mark} {name}") },
            mark,
            piece: well.piece().or(well.last_piece()).map(pieces::on_field),
            ghost: well.ghost().filter(|_| theme.dress.ghost).map(pieces::on_field),
            next: field::previews(well, &column.next, text),
            hold: field::hold(well, &column.hold, text),
            keys: Vec::new(),
        });
    }
}
