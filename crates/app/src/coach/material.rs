//! What a review works from: one player's placements, and both sides' figures for each round.

use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, moments};
use fangkuai_engine::Ending;
use fangkuai_library::files::Played;
use fangkuai_room::record::RoomReplay;
use fangkuai_tetrio::Replay;

use super::figures::PlayersRound;
use crate::reel::{Reel, RoundSpan};

/// A longer game has only its end reviewed.
pub const MOST_PIECES: usize = 5000;

pub struct Material {
    pub coach: Coach,
    pub player: usize,
    /// Whether the players attack each other.
    pub is_contested: bool,
    pub moments: Vec<Moment>,
    /// The rounds that any of the moments are in.
    pub rounds: Vec<Round>,
}

pub struct Round {
    pub span: RoundSpan,
    /// One for each player.
    pub sides: Vec<PlayersRound>,
    /// Whether the player under review lost it.
    pub is_lost: bool,
}

impl Material {
    pub fn of(played: &Played, player: usize) -> Self {
        let rules = played.rule_set().rules();
        let mut all: Vec<Vec<Moment>> =
            (0..played.players()).map(|player| moments_of(played, player, MOST_PIECES)).collect();
        let has_lost_alone = matches!(played, Played::Record(record)
            if !rules.has_opponent() && record.outcome().ending == Some(Ending::Lost));

        let mut rounds = Vec::new();
        for span in Reel::new(played.clone()).rounds() {
            let in_round = |moments: &'_ [Moment]| {
                let start = moments.partition_point(|moment| moment.round < span.number);
                let end = moments.partition_point(|moment| moment.round <= span.number);
                start..end
            };
            if in_round(&all[player]).is_empty() {
                continue;
            }
            let mut sides = Vec::new();
            for (player, moments) in all.iter().enumerate() {
                sides.push(PlayersRound::of(
                    &moments[in_round(moments)],
                    span,
                    player,
                    rules.tick_rate(),
                ));
            }
            let is_lost = has_lost_alone || span.is_lost_by(player);
            rounds.push(Round { span: span.clone(), sides, is_lost });
        }
        let is_contested = rules.has_opponent();
        Self {
            coach: Coach::new(rules),
            player,
            is_contested,
            moments: all.swap_remove(player),
            rounds,
        }
    }

    pub fn judge(&self, place: usize) -> Judgement {
        self.coach.judge_in_game(&self.moments, place)
    }

    /// Whether the moment at a place is on a board that does not come out as its file says.
    pub fn is_doubtful(&self, place: usize) -> bool {
        let number = self.moments[place].round;
        let found = self.rounds.binary_search_by_key(&number, |round| round.span.number);
        found.is_ok_and(|index| self.rounds[index].span.doubtful.contains(&self.player))
    }
}

/// The last so many pieces of one player, over all rounds.
pub fn moments_of(played: &Played, player: usize, most: usize) -> Vec<Moment> {
    match played {
        Played::Record(record) => moments(record, player, most),
        Played::Room(room) => moments_of_room(&room.replay, player, most),
        Played::Tetrio(replay) => moments_of_match(replay, player, most),
    }
}

/// Each round of each player's is a game by itself, which is put on the clock of the whole match.
fn moments_of_room(replay: &RoomReplay, player: usize, most: usize) -> Vec<Moment> {
    let mut all: Vec<Moment> = Vec::new();
    for (index, round) in replay.rounds.iter().enumerate() {
        let earlier_pieces = all.last().map_or(0, |last| last.number);
        for mut moment in
            moments(&round.boards[player], replay.record.table.player_on_board(player), most)
        {
            moment.number += earlier_pieces;
            moment.round = index as u32 + 1;
            moment.at += round.start;
            moment.locked_at += round.start;
            all.push(moment);
        }
        all.drain(..all.len().saturating_sub(most));
    }
    all
}

fn moments_of_match(replay: &Replay, player: usize, most: usize) -> Vec<Moment> {
    let mut all = Vec::new();
    let mut number = 0;
    for (index, round) in replay.rounds.iter().enumerate() {
        for real in replay.placements(index, player) {
            number += 1;
            let played = Placement { piece: real.placed.piece, spin: real.placed.spin };
            let mut moment = Moment::new(real.well, played);
            moment.number = number;
            moment.round = index as u32 + 1;
            moment.held = real.held;
            moment.at = round.start + real.appeared;
            moment.locked_at = round.start + real.locked;
            moment.placed = Some(real.placed);
            all.push(moment);
        }
        all.drain(..all.len().saturating_sub(most));
    }
    all
}
