//! Games that are not over: in play, or put aside by closing the program or by a crash.
//!
//! A game in play is saved again and again to one file in `suspended/`. When it ends, it must get
//! into `records/` and stop being offered, and no single write can do both. Saving the record and
//! then removing the unfinished copy would let a crash between the two leave a game that is both
//! scored and open. So [`finish`] first replaces the unfinished copy with the finished record,
//! which is atomic, and only then moves that file. A crash before the replacement leaves an open
//! game. A crash after it leaves a finished game in the wrong folder, which is never offered, and
//! which the next launch moves. A browser, whose room is small, also never needs room for two
//! copies of the game.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Ranking, Record};

use super::identity::GameId;
use crate::catalogue::playable::Playable;
use crate::files::access::Files;
use crate::files::names::{RECORD_EXTENSION, record_name};
use crate::seat::Seats;

/// A game that was put aside, and its file.
#[derive(Clone, Debug)]
pub struct Suspended {
    pub path: PathBuf,
    pub record: Record,
}

impl Suspended {
    /// Whether this is what starting `game`, with this choice of seed, would have begun.
    pub fn is_game_of(&self, game: &Playable, chosen_seed: Option<u64>) -> bool {
        let rule_set = self.record.rule_set();
        self.chosen_seed() == chosen_seed
            && Seats::from_words(&self.record.label().seats) == game.seats
            && rule_set.name() == game.rule_set.name()
            && rule_set.rules() == game.rule_set.rules()
    }

    fn chosen_seed(&self) -> Option<u64> {
        let was_chosen = self.record.label().ranking == Ranking::ChosenSeed;
        was_chosen.then_some(self.record.seed())
    }

    fn has_ended(&self) -> bool {
        self.record.outcome().ending.is_some()
    }
}

/// The games that can be continued and are not in play in another copy, the newest first. A game
/// that is in several files is taken from the one that got furthest.
pub fn list(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let mut furthest_first = read_all(files, problems);
    furthest_first.retain(|game| !game.has_ended());
    furthest_first.sort_by_key(|game| Reverse(game.record.outcome().ticks));

    let mut seen = HashSet::new();
    let mut games = Vec::new();
    for game in furthest_first {
        let is_furthest = seen.insert(GameId::of(&game.record));
        if is_furthest && files.can_claim(&game.path) {
            games.push(game);
        }
    }
    // A record's name begins with its date.
    games.sort_by(|a, b| b.path.cmp(&a.path));
    games
}

/// Saves a game that is over in the place of its unfinished `copy`, if it has one. Gives the path
/// of its record.
pub fn finish(files: &Files, record: &Record, copy: Option<&Path>) -> Result<PathBuf, FileError> {
    let text = record.to_text();
    let wanted = place_when_finished(files, record);
    if let Some(copy) = copy
        && files.replace(copy, &text).is_ok()
    {
        return files.add_moved(copy, &wanted, text.as_bytes());
    }
    // There is no copy, or it cannot be replaced. The result matters more than the order of steps.
    let (path, _) = files.add(&wanted, &text)?;
    if let Some(copy) = copy {
        // A copy that stays is not offered, since the library knows that its game has ended.
        _ = files.remove(copy);
    }
    Ok(path)
}

/// Completes each [`finish`] that was cut short. Gives the finished games that cannot be moved.
pub(super) fn recover(files: &Files, problems: &mut Vec<FileError>) -> Vec<PathBuf> {
    let mut stranded = Vec::new();
    // Damaged files are for `list` to report.
    for game in read_all(files, &mut Vec::new()) {
        if !game.has_ended() {
            continue;
        }
        let wanted = place_when_finished(files, &game.record);
        let moved = files.add_moved(&game.path, &wanted, game.record.to_text().as_bytes());
        // A file that has gone was just moved by another running copy.
        if let Err(error) = moved
            && files.exists(&game.path)
        {
            problems.push(error);
            stranded.push(game.path);
        }
    }
    stranded
}

/// Removes every file in which a game was put aside.
pub(super) fn remove_game(files: &Files, id: GameId) -> Result<(), FileError> {
    for game in read_all(files, &mut Vec::new()) {
        if GameId::of(&game.record) == id {
            files.remove(&game.path)?;
        }
    }
    Ok(())
}

fn place_when_finished(files: &Files, record: &Record) -> PathBuf {
    files.records_folder().join(record_name(record))
}

/// Every record in the folder, finished or not, the newest first.
fn read_all(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let paths = files.list(&files.suspended_folder(), RECORD_EXTENSION, problems);
    let mut games = Vec::new();
    for path in paths.into_iter().rev() {
        match files.read_record(&path) {
            Ok(record) => games.push(Suspended { path, record }),
            Err(error) if files.exists(&path) => problems.push(error),
            // A file that has gone was just finished by another running copy.
            Err(_) => {}
        }
    }
    games
}
