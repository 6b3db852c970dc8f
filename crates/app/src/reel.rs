//! A game that can be watched from any moment: one of our records, a room's match, or a TETR.IO match.

use std::time::Duration;

use fangkuai_engine::{Button, Event, Match, Playback, Record, TickRate, Ticks};
use fangkuai_library::files::Played;
use fangkuai_room::record::{RoomPlayback, RoomReplay};
use fangkuai_tetrio::Replay;

/// One round, on the clock of its whole match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundSpan {
    /// The round's number, from 1.
    pub number: u32,
    pub start: Ticks,
    pub length: Ticks,
    /// In a room or in TETR.IO, how long each board was played. In a record, all last the whole round.
    pub board_lengths: Vec<Ticks>,
    /// More than one only for a team, and none for a draw.
    pub winners: Vec<usize>,
    /// The players whose boards do not come out as their file says, and cannot be trusted.
    pub doubtful: Vec<usize>,
}

impl RoundSpan {
    pub fn is_won_by(&self, player: usize) -> bool {
        self.winners.contains(&player)
    }

    pub fn is_lost_by(&self, player: usize) -> bool {
        !self.winners.is_empty() && !self.is_won_by(player)
    }
}

pub struct Reel {
    played: Played,
    playback: AnyPlayback,
    /// A round in which no piece locked is left out.
    rounds: Vec<RoundSpan>,
}

enum AnyPlayback {
    Record(Box<Playback>),
    /// With the locks of the player who is followed.
    Room(Box<RoomPlayback>, Vec<Ticks>),
    Tetrio(Box<fangkuai_tetrio::Playback>),
}

impl Reel {
    /// Plays the game through once, and stands at its start.
    pub fn new(played: Played) -> Self {
        let (playback, rounds) = match &played {
            Played::Record(record) => play_record(record),
            Played::Room(room) => {
                let playback = RoomPlayback::new(room.replay.clone());
                let locks = playback.locks(room.replay.record.seat.unwrap_or(0));
                (AnyPlayback::Room(Box::new(playback), locks), rounds_of_room(&room.replay))
            }
            Played::Tetrio(replay) => {
                let playback = fangkuai_tetrio::Playback::new(replay.clone());
                (AnyPlayback::Tetrio(Box::new(playback)), rounds_of_match(replay))
            }
        };
        Self { played, playback, rounds }
    }

    pub fn played(&self) -> &Played {
        &self.played
    }

    pub fn rounds(&self) -> &[RoundSpan] {
        &self.rounds
    }

    /// The round that the position is in, or just after.
    pub fn round(&self) -> Option<&RoundSpan> {
        self.rounds.iter().find(|round| round.number == self.state().round())
    }

    pub fn rate(&self) -> TickRate {
        self.played.rule_set().rules().tick_rate()
    }

    pub fn duration(&self) -> Duration {
        match &self.played {
            Played::Record(record) => record.duration(),
            Played::Room(room) => self.rate().duration(room.replay.end()),
            Played::Tetrio(replay) => self.rate().duration(replay.end()),
        }
    }

    pub fn state(&self) -> &Match {
        match &self.playback {
            AnyPlayback::Record(playback) => playback.state(),
            AnyPlayback::Room(playback, _) => playback.state(),
            AnyPlayback::Tetrio(playback) => playback.state(),
        }
    }

    pub fn position(&self) -> Ticks {
        match &self.playback {
            AnyPlayback::Record(playback) => playback.position(),
            AnyPlayback::Room(playback, _) => playback.position(),
            AnyPlayback::Tetrio(playback) => playback.position(),
        }
    }

    pub fn end(&self) -> Ticks {
        match &self.playback {
            AnyPlayback::Record(playback) => playback.end(),
            AnyPlayback::Room(playback, _) => playback.replay().end(),
            AnyPlayback::Tetrio(playback) => playback.replay().end(),
        }
    }

    /// A room may have too many players to step through the pieces of all, so only one's count.
    pub fn follow(&mut self, player: usize) {
        if let AnyPlayback::Room(playback, locks) = &mut self.playback {
            *locks = playback.locks(player);
        }
    }

    /// The first position after each lock, in order.
    pub fn locks(&self) -> &[Ticks] {
        match &self.playback {
            AnyPlayback::Record(playback) => playback.locks(),
            AnyPlayback::Room(_, locks) => locks,
            AnyPlayback::Tetrio(playback) => playback.locks(),
        }
    }

    /// How many pieces a player has placed so far, and how many in the whole game. These are the
    /// counts that the results give, and the piece that loses a game may be in neither.
    pub fn pieces(&self, player: usize) -> (u32, u32) {
        let so_far = self.state().totals(player).pieces;
        match &self.playback {
            AnyPlayback::Record(playback) => {
                (so_far, playback.record().outcome().players[player].pieces)
            }
            AnyPlayback::Room(playback, _) => {
                let replay = playback.replay();
                let earlier = replay.pieces(player, self.state().round() as usize - 1);
                (earlier + so_far, replay.pieces(player, replay.rounds.len()))
            }
            AnyPlayback::Tetrio(playback) => {
                let replay = playback.replay();
                let earlier_rounds = self.state().round() as usize - 1;
                let earlier = replay.pieces(player, earlier_rounds);
                (earlier + so_far, replay.pieces(player, replay.rounds.len()))
            }
        }
    }

    /// Whether a round has just ended. The state of one of our own records says that by itself.
    pub fn is_between_rounds(&self) -> bool {
        match &self.playback {
            AnyPlayback::Record(_) => false,
            AnyPlayback::Room(playback, _) => playback.is_round_over(),
            AnyPlayback::Tetrio(playback) => playback.is_round_over(),
        }
    }

    pub fn shows_down(&self, player: usize, button: Button) -> bool {
        match &self.playback {
            AnyPlayback::Record(playback) => playback.shows_down(player, button),
            AnyPlayback::Room(playback, _) => playback.shows_down(player, button),
            AnyPlayback::Tetrio(playback) => playback.is_down(player, button),
        }
    }

    pub fn advance(&mut self, until: Ticks, events: &mut Vec<(usize, Event)>) {
        match &mut self.playback {
            AnyPlayback::Record(playback) => playback.advance(until, events),
            AnyPlayback::Room(playback, _) => playback.advance(until, events),
            AnyPlayback::Tetrio(playback) => playback.advance(until, events),
        }
    }

    pub fn seek(&mut self, to: Ticks) {
        match &mut self.playback {
            AnyPlayback::Record(playback) => playback.seek(to),
            AnyPlayback::Room(playback, _) => playback.seek(to),
            AnyPlayback::Tetrio(playback) => playback.seek(to),
        }
    }
}

fn rounds_of_room(replay: &RoomReplay) -> Vec<RoundSpan> {
    let mut rounds = Vec::new();
    for (round, number) in replay.rounds.iter().zip(1..) {
        rounds.push(RoundSpan {
            number,
            start: round.start,
            length: round.length,
            board_lengths: round.boards.iter().map(|board| board.outcome().ticks).collect(),
            winners: round.winners.clone(),
            doubtful: Vec::new(),
        });
    }
    rounds
}

fn rounds_of_match(replay: &Replay) -> Vec<RoundSpan> {
    let mut rounds = Vec::new();
    for (round, number) in replay.rounds.iter().zip(1..) {
        let doubtful = (0..2).filter(|&player| !round.boards[player].differences.is_empty());
        rounds.push(RoundSpan {
            number,
            start: round.start,
            length: round.length,
            board_lengths: round.boards.iter().map(|board| board.length).collect(),
            winners: Vec::from_iter(round.winner),
            doubtful: doubtful.collect(),
        });
    }
    rounds
}

/// A record does not list its rounds, so they are noted lock by lock as it is played through.
fn play_record(record: &Record) -> (AnyPlayback, Vec<RoundSpan>) {
    let players = 0..record.outcome().players.len();
    let mut rounds: Vec<RoundSpan> = Vec::new();
    // The rounds that each player had won as each round began, and then at the end.
    let mut scores: Vec<Vec<u8>> = Vec::new();
    let playback = Playback::with_locks(record.clone(), |position, state| {
        let number = state.round();
        if rounds.last().is_none_or(|last| last.number != number) {
            let into_round = state.games().iter().map(|game| game.now()).min().unwrap_or_default();
            let start = if number == 1 { Ticks(0) } else { state.now() - into_round };
            rounds.push(RoundSpan {
                number,
                start,
                length: Ticks(0),
                board_lengths: Vec::new(),
                winners: Vec::new(),
                doubtful: Vec::new(),
            });
            scores.push(players.clone().map(|player| state.totals(player).rounds).collect());
        }
        if let Some(round) = rounds.last_mut() {
            round.length = position - round.start;
        }
    });
    scores.push(record.outcome().players.iter().map(|totals| totals.rounds).collect());
    for (round, pair) in rounds.iter_mut().zip(scores.windows(2)) {
        round.winners =
            players.clone().filter(|&player| pair[1][player] > pair[0][player]).collect();
    }
    (AnyPlayback::Record(Box::new(playback)), rounds)
}
