//! A match that has been played through once, and compared with the totals in its file.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{FileError, PlayerOutcome, RuleSet, Source, Ticks};
use jiff::Timestamp;

use crate::file::{self, WrittenBoard};
use crate::game::{Game, Log, Placement, time_of_frame};
use crate::rule_set;
use crate::script::{Action, Script};
use crate::totals::Difference;

/// How long the end of a round stays in view before the next begins.
const BETWEEN_ROUNDS: Ticks = Ticks(2500);
/// A match with more pieces is refused, since each may have to be kept for a review.
const MOST_PIECES: u32 = 200_000;

#[derive(Debug)]
pub struct Replay {
    pub date: Timestamp,
    pub names: [String; 2],
    /// Never empty.
    pub rounds: Vec<Round>,
    /// The nearest rules of our own.
    pub rule_set: RuleSet,
}

#[derive(Debug)]
pub struct Round {
    /// The boards, in the order of the players' names.
    pub boards: [Board; 2],
    pub winner: Option<usize>,
    /// Where the round begins on the one clock of the whole match, which ticks in milliseconds.
    pub start: Ticks,
    pub length: Ticks,
}

/// One player's part of a round.
#[derive(Debug)]
pub struct Board {
    /// The board's place in its round of the file, from 0.
    pub place_in_file: usize,
    /// How long it was played. Over a network, the two boards of a round end a moment apart.
    pub length: Ticks,
    pieces: u32,
    lines: u32,
    sent: u32,
    keys: u32,
    /// The totals that do not come out as the file states them. With any, the board is not to be trusted.
    pub differences: Vec<Difference>,
    pub(crate) script: Arc<Script>,
    /// The first position after each lock, from the start of the round.
    pub(crate) locks: Vec<Ticks>,
}

impl Board {
    fn check(written: WrittenBoard, rule_set: &RuleSet) -> Self {
        let script = Arc::new(written.script);
        let mut game = Game::new(rule_set.rules().clone(), script.clone());
        let mut log = Log::default();
        let mut locks = Vec::new();
        while !game.is_over() {
            let pieces_before = game.totals().piecesplaced;
            game.run_frame(&mut log);
            log.events.clear();
            if game.totals().piecesplaced > pieces_before {
                locks.push(time_of_frame(game.frame()));
            }
        }
        let totals = game.totals();
        let presses = script.cues.iter().filter(|cue| matches!(cue.action, Action::Press { .. }));
        Self {
            place_in_file: written.place_in_file,
            length: time_of_frame(script.frames),
            pieces: totals.piecesplaced,
            lines: totals.lines,
            sent: totals.garbage.sent,
            keys: presses.count() as u32,
            differences: totals.differences_from(&written.totals),
            script,
            locks,
        }
    }
}

impl Replay {
    /// The largest file that is read, in bytes.
    pub const LARGEST: usize = 64 << 20;

    /// Reads a match and plays it through. A board that differs from its totals is no error, and is
    /// marked by its [`Board::differences`].
    pub fn read(source: &Source) -> Result<Self, FileError> {
        let written = file::read(source)?;
        let wins =
            |player: usize| written.rounds.iter().filter(|round| round[player].is_alive).count();
        let most_wins = wins(0).max(wins(1)) as u8;
        let rule_set = rule_set::nearest(&written.rounds[0][0].script.options, most_wins)?;
        let mut rounds = Vec::new();
        let mut start = Ticks(0);
        let mut pieces = 0;
        for boards in written.rounds {
            let winner = match [boards[0].is_alive, boards[1].is_alive] {
                [true, false] => Some(0),
                [false, true] => Some(1),
                _ => None,
            };
            let frames = boards[0].script.frames.max(boards[1].script.frames);
            let length = time_of_frame(frames + 1);
            let boards = boards.map(|board| Board::check(board, &rule_set));
            pieces += boards[0].pieces + boards[1].pieces;
            if pieces > MOST_PIECES {
                let cause = words!(
                    "the match has more than {MOST_PIECES} pieces",
                    "比赛超过了 {MOST_PIECES} 块"
                );
                return Err(error_in_file(source.name(), cause));
            }
            rounds.push(Round { boards, winner, start, length });
            start += length + BETWEEN_ROUNDS;
        }
        Ok(Self { date: written.date, names: written.names, rounds, rule_set })
    }

    /// The seed of the first round, which no other match is likely to have.
    pub fn seed(&self) -> u64 {
        self.rounds[0].boards[0].script.options.seed
    }

    /// The last position on the match's clock.
    pub fn end(&self) -> Ticks {
        self.rounds.last().map_or(Ticks(0), |last| last.start + last.length)
    }

    /// How many of the first so many rounds a player won.
    pub fn wins(&self, player: usize, rounds: usize) -> u8 {
        self.rounds.iter().take(rounds).filter(|round| round.winner == Some(player)).count() as u8
    }

    /// A player's totals over all rounds.
    pub fn totals(&self, player: usize) -> PlayerOutcome {
        let mut totals = PlayerOutcome::default();
        totals.rounds = self.wins(player, self.rounds.len());
        for round in &self.rounds {
            let board = &round.boards[player];
            totals.pieces += board.pieces;
            totals.lines += board.lines;
            totals.sent += u64::from(board.sent);
            totals.keys += board.keys;
        }
        totals
    }

    /// How many pieces a player placed in the first so many rounds.
    pub fn pieces(&self, player: usize, rounds: usize) -> u32 {
        self.rounds.iter().take(rounds).map(|round| round.boards[player].pieces).sum()
    }

    /// How long the rounds lasted, without the pauses between them.
    pub fn time_in_play(&self) -> Duration {
        self.rounds.iter().map(|round| Duration::from_millis(round.length.0)).sum()
    }

    /// The player with a name, in either case.
    pub fn player_named(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known.eq_ignore_ascii_case(name))
    }

    /// Who won more rounds.
    pub fn winner(&self) -> Option<usize> {
        let wins = [0, 1].map(|player| self.wins(player, self.rounds.len()));
        (wins[0] != wins[1]).then_some(usize::from(wins[1] > wins[0]))
    }

    /// A sentence for each board that differs from its totals.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = Vec::new();
        for (round, number) in self.rounds.iter().zip(1..) {
            for (board, name) in round.boards.iter().zip(&self.names) {
                if let Some(difference) = board.differences.first() {
                    doubts.push(format!("round {number}, {name}: {difference}"));
                }
            }
        }
        doubts
    }

    /// A player's placements in one round. Both count from 0.
    pub fn placements(&self, round: usize, player: usize) -> Vec<Placement> {
        let mut game = self.game(round, player);
        let mut log = Log { placements: Some(Vec::new()), ..Log::default() };
        while !game.is_over() {
            game.run_frame(&mut log);
            log.events.clear();
        }
        log.placements.unwrap_or_default()
    }

    /// A player's game, at the start of a round.
    pub(crate) fn game(&self, round: usize, player: usize) -> Game {
        let script = self.rounds[round].boards[player].script.clone();
        Game::new(self.rule_set.rules().clone(), script)
    }
}
