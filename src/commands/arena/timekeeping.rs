//! The time that a bot takes, against the time that it is given. `docs/bot.md` states these rules.

use std::time::Duration;

use fangkuai_bot::arena::Forfeit;

/// A move overruns when its processor time passes so many times the allowance, and the slack.
const OVERRUN_FACTOR: u32 = 2;
/// Linux counts the time of ended children in two figures, each in steps of 10 ms.
const OVERRUN_SLACK: Duration = Duration::from_millis(20);
/// A move is late when its real time passes so many times the allowance, and the slack. A busy
/// machine makes any bot late, so this is only reported.
const LATE_FACTOR: u32 = 10;
const LATE_SLACK: Duration = Duration::from_millis(50);
/// A bot forfeits when its moves in one game pass so many times their allowance, and the slack.
const FORFEIT_FACTOR: u32 = 10;
/// This slack covers a slow first move, while the bot loads or compiles itself.
const FORFEIT_SLACK: Duration = Duration::from_secs(1);

/// One bot's times, over all its games.
#[derive(Default)]
pub struct Timekeeping {
    /// What each move is given.
    allowance: Duration,
    moves: u32,
    used: Duration,
    pub longest: Duration,
    pub overruns: u32,
    pub late: u32,
    moves_in_game: u32,
    charged_in_game: Duration,
}

impl Timekeeping {
    pub fn new(allowance: Duration) -> Self {
        Self { allowance, ..Self::default() }
    }

    pub fn start_game(&mut self) {
        self.moves_in_game = 0;
        self.charged_in_game = Duration::ZERO;
    }

    /// Notes a move that `used` so much processor time, in so much `real` time.
    pub fn add_move(&mut self, used: Duration, real: Duration) -> Result<(), Forfeit> {
        self.moves += 1;
        self.used += used;
        self.longest = self.longest.max(used);
        if used > self.allowance * OVERRUN_FACTOR + OVERRUN_SLACK {
            self.overruns += 1;
        }
        if real > self.allowance * LATE_FACTOR + LATE_SLACK {
            self.late += 1;
        }

        // Other programs lengthen the real time. Many threads lengthen the processor time, before
        // we can ask for the move. Only a bot that is slow to answer lengthens both.
        self.charged_in_game += used.min(real);
        self.moves_in_game += 1;
        let allowed = self.allowance * self.moves_in_game;
        if self.charged_in_game > allowed * FORFEIT_FACTOR + FORFEIT_SLACK {
            let charged = self.charged_in_game.as_millis();
            let allowed = allowed.as_millis();
            return Err(Forfeit::new(format!(
                "it thought for {charged} ms, and was given {allowed} ms"
            )));
        }
        Ok(())
    }

    pub fn mean(&self) -> Duration {
        self.used / self.moves.max(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    /// Which of 1,000 like moves forfeits, from 1, with the overruns and late moves until then.
    fn outcome(allowance: u32, used: u32, real: u32) -> (Option<u32>, u32, u32) {
        let mut times = Timekeeping::new(MS * allowance);
        let forfeit = (1..=1000).find(|_| times.add_move(MS * used, MS * real).is_err());
        (forfeit, times.overruns, times.late)
    }

    #[test]
    fn a_hundred_times_the_allowance_forfeits() {
        assert_eq!(outcome(20, 2000, 2000), (Some(1), 1, 1));
        assert_eq!(outcome(1, 100, 100), (Some(12), 12, 12));
    }

    #[test]
    fn a_busy_machine_many_threads_or_a_lesser_overrun_is_only_reported() {
        assert_eq!(outcome(20, 21, 22), (None, 0, 0));
        assert_eq!(outcome(1, 5, 500), (None, 0, 1000));
        assert_eq!(outcome(1, 100, 4), (None, 1000, 0));
        assert_eq!(outcome(20, 80, 80), (None, 1000, 0));
    }

    #[test]
    fn each_game_allows_a_slow_first_move() {
        let mut times = Timekeeping::new(MS);
        for _ in 0..3 {
            times.start_game();
            assert_eq!(times.add_move(MS * 900, MS * 900), Ok(()));
            assert_eq!(times.add_move(MS * 2, MS * 2), Ok(()));
        }
        assert_eq!((times.overruns, times.longest, times.mean()), (3, MS * 900, MS * 451));
    }
}
