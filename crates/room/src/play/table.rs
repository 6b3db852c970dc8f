//! A match's setup, checked: the rules, and who sits where.

use std::collections::BTreeMap;
use std::sync::Arc;

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{FileError, Handling, RuleSet, Rules, TickRate, Ticks, online};

use crate::limits::{LARGEST_HANDICAP, LONGEST_PLAY, MOST_PLAYERS, MOST_ROUNDS, MOST_TEAMS};
use crate::rules::RoomRules;
use crate::wire::lobby::MemberId;
use crate::wire::log::{Player, Setup};
use crate::words::clean_name;

#[derive(Clone, Debug)]
pub struct Table {
    pub id: u64,
    pub rules: Arc<RoomRules>,
    /// How many rounds win the match.
    pub rounds: u8,
    /// Whether nobody attacks.
    pub is_race: bool,
    /// By seat.
    pub players: Vec<Player>,
    /// The rules of a board, for each handicap that a player has.
    board_rules: BTreeMap<u32, Arc<RuleSet>>,
}

impl Table {
    pub fn read(setup: Setup) -> Result<Self, FileError> {
        let rules = RoomRules::read(setup.rules.clone())?;
        Self::with_rules(setup, Arc::new(rules))
    }

    /// For a caller that has read the setup's rules already.
    pub fn with_rules(setup: Setup, rules: Arc<RoomRules>) -> Result<Self, FileError> {
        let Setup { id, rounds, is_race, mut players, .. } = setup;
        let is_in_range = |player: &Player| is_seating(player.team, player.handicap, player.level);
        if !(2..=MOST_PLAYERS).contains(&players.len()) {
            let cause = words!("a match has from 2 to 100 players", "一场比赛要有 2 到 100 位玩家");
            return Err(error_in_file("", cause));
        }
        if !(1..=MOST_ROUNDS).contains(&rounds) || !players.iter().all(is_in_range) {
            let cause = words!(
                "the match's rounds, teams, handicaps or levels are out of range",
                "比赛的局数、队伍、让行或等级超出了范围"
            );
            return Err(error_in_file("", cause));
        }
        let is_together = rules.rule_set.rules().is_together();
        if is_together && players.len() != 2 {
            let cause = words!("a game on one field has 2 players", "共用场地的游戏要有 2 位玩家");
            return Err(error_in_file("", cause));
        }
        let rounds = if is_together { 1 } else { rounds as u8 };
        let mut board_rules = BTreeMap::new();
        for player in &mut players {
            player.name = clean_name(&player.name);
            board_rules.insert(player.handicap, rules.of_a_board(rounds, player.handicap as u8));
        }
        let is_race = is_race || is_together || !rules.rule_set.rules().has_attack();
        Ok(Self { id, rules, rounds, is_race, players, board_rules })
    }

    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.players.len()
    }

    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.players.iter().position(|player| player.member == member)
    }

    pub fn rules(&self) -> &Rules {
        self.rules.rule_set.rules()
    }

    /// Whether its two players share one field.
    pub fn is_together(&self) -> bool {
        self.rules().is_together()
    }

    /// Which player a seat is in its board's game.
    pub fn player_on_board(&self, seat: usize) -> usize {
        if self.is_together() { seat } else { 0 }
    }

    /// The handling of each player in a board's game.
    pub fn board_handling(&self, seat: usize) -> Vec<Handling> {
        let on_this_board = self.seats().filter(|&other| other == seat || self.is_together());
        on_this_board.map(|other| self.players[other].handling.into()).collect()
    }

    /// The game that the players take it for, which its look, its bots and its coach go by: one for
    /// two if it is a battle or on one field, and for one if it is a race.
    pub fn rules_as_played(&self) -> RuleSet {
        let rule_set = &self.rules.rule_set;
        let changed = if self.is_race && !self.is_together() {
            rule_set.for_one()
        } else {
            rule_set.for_two()
        };
        changed.unwrap_or_else(|_| rule_set.clone())
    }

    pub fn rate(&self) -> TickRate {
        self.rules().tick_rate()
    }

    /// The most ticks that one entry may play.
    pub fn longest_play(&self) -> Ticks {
        self.rate().tick_at(LONGEST_PLAY)
    }

    pub fn board_rules(&self, seat: usize) -> &RuleSet {
        &self.board_rules[&self.players[seat].handicap]
    }

    /// The seed of one board, in a round that was dealt with `seed`.
    pub fn board_seed(&self, seat: usize, seed: u64) -> u64 {
        let has_same_pieces = self.is_race || online::has_same_pieces(self.rules());
        if has_same_pieces { seed } else { seed.wrapping_add(seat as u64) }
    }

    /// A number that only the players of one team share. They win and lose together.
    pub fn side(&self, seat: usize) -> usize {
        match self.players[seat].team {
            _ if self.is_together() => 0,
            0 => seat,
            team => MOST_PLAYERS + team as usize,
        }
    }

    pub fn are_opponents(&self, seat: usize, other: usize) -> bool {
        self.side(seat) != self.side(other)
    }

    /// Whether these seats are all of one side. No seats at all count as that too.
    pub fn is_one_side(&self, mut seats: impl Iterator<Item = usize>) -> bool {
        let Some(first) = seats.next() else { return true };
        seats.all(|seat| !self.are_opponents(first, seat))
    }

    pub fn has_teams(&self) -> bool {
        self.players.iter().any(|player| player.team > 0)
    }

    /// Whether any player has more than one opponent to attack.
    pub fn has_targets(&self) -> bool {
        !self.is_race && self.players.len() > 2
    }
}

pub fn is_seating(team: u32, handicap: u32, level: u32) -> bool {
    team <= MOST_TEAMS && handicap <= LARGEST_HANDICAP && is_level(level)
}

/// Whether a number is a computer's level, or the 0 of a person.
pub fn is_level(level: u32) -> bool {
    level <= fangkuai_bot::Level::STRONGEST.number().into()
}
