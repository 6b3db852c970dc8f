//! A room's record, played again and checked.
//!
//! Once each attack is known as the garbage that it came to, a board is an ordinary game for one. So
//! each is made into the engine's own [`Record`], which can be watched and reviewed like any other. Two
//! who share a field have the same record, of a game for two.

use std::time::Duration;

use fangkuai_datafile::{Problem, words};
use fangkuai_engine::{FileError, Input, Label, Ranking, Record, Recording, Source, Ticks};

use super::file::RecordFile;
use super::room_record::{PlayerResult, RoomRecord};
use crate::play::fault::Fault;
use crate::play::shared_field::TimedInput;
use crate::play::state::MatchState;
use crate::wire::log::Change;

/// How long the end of a round stays in view, before the next.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct RoomReplay {
    pub record: RoomRecord,
    pub rounds: Vec<RoundReplay>,
}

#[derive(Debug)]
pub struct RoundReplay {
    /// Where it begins, on a clock that runs through the whole match.
    pub start: Ticks,
    pub length: Ticks,
    /// The seats of the side that won it.
    pub winners: Vec<usize>,
    /// The rest go by seat.
    pub boards: Vec<Record>,
    pub places: Vec<usize>,
    /// The rounds that each had won by its end.
    pub rounds_won: Vec<u8>,
}

/// What playing a record again has found wrong.
enum Contradiction {
    Entry(usize, Fault),
    Result(Problem),
}

impl RoomReplay {
    /// Reads a record, plays it again, and checks every checksum, the results and the seal.
    pub fn read(source: Source) -> Result<Self, FileError> {
        let file = RecordFile::open(source)?;
        // The seal is judged last, because a replay can say which line of an edited file is wrong.
        let rounds = play_again(&file.record).map_err(|contradiction| match contradiction {
            Contradiction::Entry(index, fault) => file.error(
                Problem::new("log.entries", fault.cause().into()).in_row(file.row_of(index)),
            ),
            Contradiction::Result(problem) => file.error(problem),
        })?;
        file.check_seal()?;
        Ok(Self { record: file.record, rounds })
    }

    /// The last position.
    pub fn end(&self) -> Ticks {
        self.rounds.last().map_or(Ticks(0), |last| last.start + last.length)
    }

    /// How many pieces a seat placed in the first so many rounds.
    pub fn pieces(&self, seat: usize, rounds: usize) -> u32 {
        let boards = self.rounds.iter().take(rounds).map(|round| &round.boards[seat]);
        let player = self.record.table.player_on_board(seat);
        boards.map(|board| board.outcome().players[player].pieces).sum()
    }
}

fn play_again(record: &RoomRecord) -> Result<Vec<RoundReplay>, Contradiction> {
    let mut state = MatchState::new(record.table.clone());
    let mut rounds = Vec::new();
    // What each seat's game has been given in the round under way.
    let mut inputs = vec![Vec::new(); record.results.len()];
    for (index, entry) in record.entries.iter().enumerate() {
        if matches!(entry.change, Some(Change::Round(_))) {
            add_round(&mut rounds, &state, &mut inputs);
        }
        let effects =
            state.apply_checked(entry).map_err(|fault| Contradiction::Entry(index, fault))?;
        if record.table.is_together() {
            inputs[1 - entry.seat as usize].extend(&effects.inputs);
        }
        inputs[entry.seat as usize].extend(effects.inputs);
    }
    add_round(&mut rounds, &state, &mut inputs);
    compare_results(record, &state).map_err(Contradiction::Result)?;
    if rounds.is_empty() {
        return Err(Contradiction::Result(Problem::new(
            "log.entries",
            words!("has no round", "一局也没有"),
        )));
    }
    Ok(rounds)
}

fn compare_results(record: &RoomRecord, state: &MatchState) -> Result<(), Problem> {
    for (seat, (played, stated)) in
        PlayerResult::of_each(state).iter().zip(&record.results).enumerate()
    {
        if played.place != stated.place {
            let cause = words!(
                "the log gives {}, not {}",
                "按记录重放得到 {}，而不是 {}",
                played.place,
                stated.place
            );
            return Err(Problem::new(format!("players.{seat}.result.place"), cause));
        }
        if played != stated {
            let cause = words!("the log gives another result", "按记录重放出的结果不同");
            return Err(Problem::new(format!("players.{seat}.result"), cause));
        }
    }
    if state.is_over() != record.is_over {
        return Err(Problem::new("is_over", words!("the log says otherwise", "与重放的结果不符")));
    }
    Ok(())
}

/// Adds the round that `state` is in, if any, and takes the inputs of its boards.
fn add_round(rounds: &mut Vec<RoundReplay>, state: &MatchState, inputs: &mut [Vec<TimedInput>]) {
    let Some(round) = state.round() else { return };
    let table = state.table();
    let mut boards = Vec::new();
    for (seat, board) in round.boards().iter().enumerate() {
        let handling = table.board_handling(seat);
        let seed = table.board_seed(seat, round.deal.seed);
        let mut recording = Recording::new(table.board_rules(seat).clone(), &handling, seed);
        for (at, player, input) in inputs[seat].drain(..) {
            recording.advance(at, &mut Vec::new());
            recording.input(player, input, &mut Vec::new());
        }
        recording.advance(board.reached(), &mut Vec::new());
        // Someone who left in an earlier round is out of this one before it begins.
        if !board.is_playing() {
            recording.input(0, Input::Quit, &mut Vec::new());
        }
        boards.push(recording.record(Label::new("", Ranking::Ranked)));
    }
    let pause = table.rate().tick_at(BETWEEN_ROUNDS);
    let longest = boards.iter().map(|board| board.outcome().ticks).max().unwrap_or_default();
    rounds.push(RoundReplay {
        start: rounds.last().map_or(Ticks(0), |last| last.start + last.length + pause),
        length: longest + Ticks(1),
        winners: round.winners(table),
        boards,
        places: round.places(table),
        rounds_won: state.rounds_won().to_vec(),
    });
}
