//! A game for a leaderboard, from its deal to its entry.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_engine::{Label, Measure, Ranking, Seeding};
use fangkuai_library::daily::daily_seed;
use fangkuai_library::records::{Entry, Standing};
use fangkuai_online::link::write_id;
use fangkuai_online::solo::{FollowedGame, GameFollower};
use fangkuai_online::wire::answers::Entered;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::game::{Finish, GameLog, Progress};
use fangkuai_online::wire::to_server::WhichGame;
use fangkuai_room::wire::step::Step;
use jiff::Timestamp;
use prost::Message;
use sha2::{Digest, Sha256};
use tokio::sync::oneshot;
use tokio::time::sleep;
use tracing::info;

use crate::database::connection::in_time;
use crate::database::entries::{self, NewEntry};
use crate::node::Node;

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(2);

/// It lives only in its session, so its seed can be used once, and by nobody else.
pub struct LeaderboardGame {
    follower: GameFollower,
    dealt_at: Instant,
    date: Timestamp,
}

impl LeaderboardGame {
    pub fn deal(which: WhichGame) -> Result<Self, Refusal> {
        let rule_set = which.game.rule_set().ok_or(Refusal::BadRules)?;
        let date = Timestamp::now();
        let seed = match rule_set.presentation().flow.seed {
            Seeding::Daily => daily_seed(date),
            _ => fangkuai_host::secret(),
        };
        Ok(Self {
            follower: GameFollower::new(which, rule_set, seed),
            dealt_at: Instant::now(),
            date,
        })
    }

    pub fn seed(&self) -> u64 {
        self.follower.seed()
    }

    /// Reports of an earlier game may still be on their way.
    pub fn follow(&mut self, progress: &Progress) {
        if progress.seed == self.seed() {
            self.follower.follow(&progress.play, self.dealt_at.elapsed());
        }
    }

    pub fn finish(self, finish: Finish, player: u64) -> Result<NewEntry, Refusal> {
        let label = Label::new(self.date.to_string(), Ranking::Ranked);
        let FollowedGame { log, record } =
            self.follower.finish(finish.has_quit, label, self.dealt_at.elapsed())?;
        // A game counts here exactly if it does in the player's own table.
        let entry = Entry::of(&record, self.date);
        let measure = record.rule_set().rules().measure();
        if entry.standing != Standing::Ranked || !entry.merit(measure).beats(None) {
            return Err(Refusal::Unfinished);
        }
        Ok(NewEntry {
            id: fangkuai_host::secret(),
            board: log.game.board.clone(),
            player,
            made_at: self.date.as_millisecond(),
            merit: merit(&entry, measure),
            score: entry.totals.score,
            lines: entry.totals.lines,
            pieces: entry.totals.pieces,
            time_ms: entry.time.as_millis() as u64,
            grade: entry.grade.unwrap_or_default(),
            fingerprint: fingerprint(&log),
            log: log.encode_to_vec(),
        })
    }
}

/// One number, of which more is better. The top grade beats any score.
fn merit(entry: &Entry, measure: Measure) -> i64 {
    const TOP_GRADE: i64 = 1 << 60;
    let amount = entry.merit(measure).amount().min(TOP_GRADE as u64 - 1) as i64;
    let amount = if measure == Measure::Time { -amount } else { amount };
    if entry.has_top_grade { amount + TOP_GRADE } else { amount }
}

/// Everyone has the same seed in the daily game, so anyone could send another's game again as their
/// own. No two honest games have every key at the same time. The wait for the first key is left out,
/// since it can be changed without changing the game.
fn fingerprint(log: &GameLog) -> Vec<u8> {
    let mut hash = Sha256::new_with_prefix(&log.game.board);
    hash.update(log.seed.to_le_bytes());
    for (index, step) in log.play.known_steps().enumerate() {
        let step = if index == 0 { Step { wait: 0, ..step } } else { step };
        hash.update(step.pack().to_le_bytes());
    }
    hash.finalize().to_vec()
}

/// Enters a game, whether or not its player waits for that. While the database is away, it says so at
/// once and goes on trying.
pub fn enter(
    node: Arc<Node>,
    entry: NewEntry,
) -> Result<oneshot::Receiver<Result<Entered, Refusal>>, Refusal> {
    if node.status().fullness.is_full_of_entries {
        return Err(Refusal::Full);
    }
    let place =
        node.places_for_entries.clone().try_acquire_owned().map_err(|_| Refusal::DatabaseAway)?;
    let (tell, told) = oneshot::channel();
    tokio::spawn(async move {
        let first_try = try_to_enter(&node, &entry).await;
        let mut is_settled = first_try.is_some();
        // The player may have gone.
        _ = tell.send(first_try.unwrap_or(Ok(Entered::default())));
        while !is_settled {
            sleep(TRY_AGAIN_AFTER).await;
            is_settled = try_to_enter(&node, &entry).await.is_some();
        }
        drop(place);
    });
    Ok(told)
}

/// Absent if the database has failed.
async fn try_to_enter(node: &Node, entry: &NewEntry) -> Option<Result<Entered, Refusal>> {
    let verdict = match in_time(entries::add(&node.database, entry)).await {
        Ok(verdict) => verdict,
        Err(error) => {
            node.log_failure("entering a game", &error);
            return None;
        }
    };
    if let Ok(entered) = &verdict {
        node.metrics.entries.inc();
        let id = entered.entry.map(write_id);
        info!(
            player = write_id(entry.player),
            board = entry.board,
            entry = id,
            "a game is entered"
        );
    }
    Some(verdict)
}
