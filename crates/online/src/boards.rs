//! The games that have leaderboards.

use fangkuai_engine::RuleSet;

use crate::wire::game::{Game, GameOption};

/// A built-in game, with its usual options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    /// The name of the rule set.
    pub name: &'static str,
    /// The options that a player may choose, since they change neither the length nor the goal.
    free_options: &'static [&'static str],
}

pub const LEADERBOARDS: [Leaderboard; 11] = [
    Leaderboard { name: "sprint", free_options: &["kicks"] },
    Leaderboard { name: "ultra", free_options: &["kicks"] },
    Leaderboard { name: "dig", free_options: &["kicks"] },
    Leaderboard { name: "marathon", free_options: &["kicks"] },
    Leaderboard { name: "daily", free_options: &[] },
    // Those who play this game start on the highest level that they can bear.
    Leaderboard { name: "retro", free_options: &["level"] },
    Leaderboard { name: "master", free_options: &[] },
    Leaderboard { name: "midnight", free_options: &[] },
    Leaderboard { name: "turbo", free_options: &[] },
    Leaderboard { name: "tris", free_options: &[] },
    Leaderboard { name: "melody", free_options: &[] },
];

impl Leaderboard {
    pub fn named(name: &str) -> Option<Self> {
        LEADERBOARDS.into_iter().find(|board| board.name == name)
    }

    pub fn usual_rules(self) -> RuleSet {
        RuleSet::built_in(self.name).expect("every leaderboard is of a built-in game")
    }

    pub fn leaves_free(self, option: &str) -> bool {
        self.free_options.contains(&option)
    }
}

impl Game {
    /// Absent unless these very rules count on a leaderboard.
    pub fn of(rule_set: &RuleSet) -> Option<Self> {
        let board = Leaderboard::named(rule_set.name())?;
        let mut options = Vec::new();
        for option in rule_set.options().iter().filter(|option| board.leaves_free(option.name())) {
            let choice = option.choices()[option.chosen()].clone();
            options.push(GameOption { name: option.name().to_owned(), choice });
        }
        let game = Self { board: board.name.to_owned(), options };
        (game.rule_set()?.rules() == rule_set.rules()).then_some(game)
    }

    /// Absent if there is no such leaderboard, or it does not allow the options.
    pub fn rule_set(&self) -> Option<RuleSet> {
        let board = Leaderboard::named(&self.board)?;
        if self.options.len() > board.free_options.len() {
            return None;
        }
        let mut rule_set = board.usual_rules();
        for GameOption { name, choice } in &self.options {
            let option = rule_set.options().iter().find(|option| option.name() == name)?;
            if !board.leaves_free(name) {
                return None;
            }
            if option.choices()[option.chosen()] != *choice {
                rule_set = rule_set.choose(name, choice).ok()?;
            }
        }
        Some(rule_set)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_leaderboard_takes_its_own_game() {
        for board in LEADERBOARDS {
            let game = Game::of(&board.usual_rules()).expect(board.name);
            assert_eq!(game.options.len(), board.free_options.len(), "{}", board.name);
        }
    }

    #[test]
    fn a_game_counts_with_other_kicks_and_not_with_another_length() {
        let sprint = RuleSet::built_in("sprint").unwrap();
        let other_kicks = sprint.choose("kicks", "SRS+").unwrap();
        let game = Game::of(&other_kicks).unwrap();
        assert_eq!(game.rule_set().unwrap().rules(), other_kicks.rules());
        assert_eq!(Game::of(&sprint.choose("lines", "20").unwrap()), None);

        let options = vec![GameOption { name: "lines".into(), choice: "20".into() }];
        assert!(Game { board: "sprint".into(), options }.rule_set().is_none());
    }
}
