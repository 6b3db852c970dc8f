//! Playing a game again from its inputs.

use std::time::Duration;

use fangkuai_engine::{Ending, Input, Label, Record, Recording, Ticks};
use fangkuai_room::wire::log::Play;
use fangkuai_room::wire::step::Step;
use prost::Message;

use crate::wire::game::GameLog;

/// The most that a game for a leaderboard can have. They bound what following one costs.
pub const LONGEST_GAME: Duration = Duration::from_secs(4 * 3600);
pub const MOST_INPUTS: usize = 150_000;

/// The record of a game that a server has kept. Absent if the bytes are not those of a whole game.
pub fn record_of(log: &[u8], label: Label) -> Option<Record> {
    let log = GameLog::decode(log).ok()?;
    let rule_set = log.game.rule_set()?;
    let length = rule_set.rules().tick_rate().duration(log.play.length());
    if length > LONGEST_GAME || log.play.steps.len() > MOST_INPUTS {
        return None;
    }
    let mut recording = Recording::new(rule_set, &[log.handling.into()], log.seed);
    play_on(&mut recording, Ticks(0), &log.play)?;
    end(&mut recording, log.has_quit)?;
    Some(recording.record(label))
}

/// Plays on from the tick `mark`. Gives nothing if a step is not a player's to give.
pub fn play_on(recording: &mut Recording, mut mark: Ticks, play: &Play) -> Option<()> {
    for &packed in &play.steps {
        let step = Step::unpack(packed)?;
        let input = step.action.input()?;
        mark += Ticks(step.wait.into());
        // A carried direction repeats with no wait, which in play would be a free DAS.
        if matches!(input, Input::Carry(_)) && mark > Ticks(0) {
            return None;
        }
        recording.advance(mark, &mut Vec::new());
        recording.input(0, input, &mut Vec::new());
    }
    recording.advance(mark + Ticks(play.rest.into()), &mut Vec::new());
    Some(())
}

/// Absent if the game is not over, although the player has not quit.
pub fn end(recording: &mut Recording, has_quit: bool) -> Option<Ending> {
    if has_quit {
        recording.input(0, Input::Quit, &mut Vec::new());
    }
    recording.state().ending()
}
