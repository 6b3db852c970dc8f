//! Opening a record. Checking it plays it again, which for a stranger's can take long, so it is done
//! off the drawing thread and can be given up.

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::{FileError, Label, Ranking, Record, Source};
use fangkuai_library::files::{Files, Played, room_record_name};
use fangkuai_online::solo::record_of;
use fangkuai_online::wire::answers::ReplayPart;
use fangkuai_room::record::RoomRecord;
use jiff::Timestamp;

use crate::destination::{Destination, Load, ReviewStart};
use crate::ghost::Ghost;
use crate::host::Host;
use crate::job::Job;
use crate::online::connection::Purpose;
use crate::outbox::Outbox;
use crate::reel::Reel;

#[derive(Default)]
pub struct Loader(Job<Result<Loaded, FileError>>);

enum Loaded {
    Replay(Box<Reel>, Option<usize>),
    Review(Played),
    Ghost(Box<Ghost>),
}

impl Loader {
    pub fn is_busy(&self) -> bool {
        self.0.is_pending()
    }

    pub fn start(&mut self, load: Load, host: &Host) {
        self.0 = Job::start(host, move |files| read(load, files));
    }

    pub fn give_up(&mut self) {
        self.0 = Job::default();
    }

    /// Gives the way to the record's screen, once that can open.
    pub fn poll(&mut self, outbox: &mut Outbox) -> Option<Destination> {
        Some(match outbox.attempt("notice-unreadable", self.0.poll()?)? {
            Loaded::Replay(reel, player) => Destination::Replay(reel, player),
            Loaded::Review(played) => Destination::ReviewGame(played, None, ReviewStart::Report),
            Loaded::Ghost(ghost) => Destination::Race(ghost.into()),
        })
    }
}

fn read(load: Load, files: &Files) -> Result<Loaded, FileError> {
    Ok(match load {
        Load::Watch(played) => Loaded::Replay(Box::new(Reel::new(played)), None),
        Load::WatchFile(path) => Loaded::Replay(Box::new(Reel::new(files.played(&path)?)), None),
        Load::Follow { played, player, from } => {
            let mut reel = Reel::new(played);
            reel.seek(from);
            Loaded::Replay(Box::new(reel), Some(player))
        }
        Load::ReviewFile(path) => Loaded::Review(files.played(&path)?),
        Load::Fetched(replay, Purpose::Watch) => {
            Loaded::Replay(Box::new(Reel::new(play_again(replay)?)), None)
        }
        Load::Fetched(replay, Purpose::Review) => Loaded::Review(play_again(replay)?),
        Load::Fetched(replay, Purpose::Race) => ghost_of(play_again(replay)?)?,
        Load::Race(played) => ghost_of(played)?,
        Load::RaceFile(path) => ghost_of(files.played(&path)?)?,
    })
}

fn ghost_of(played: Played) -> Result<Loaded, FileError> {
    match played {
        Played::Record(record) if record.rule_set().rules().players() == 1 => {
            Ok(Loaded::Ghost(Box::new(Ghost::of(Record::clone(&record)))))
        }
        _ => {
            Err(error_in_file("", words!("only a game for one can be raced", "只能和单人对局竞速")))
        }
    }
}

fn play_again(replay: ReplayPart) -> Result<Played, FileError> {
    let date = Timestamp::from_second(replay.date_ms / 1000).unwrap_or_default().to_string();
    let unplayable = || {
        error_in_file(
            "",
            words!(
                "the server's replay cannot be played by this release",
                "这个版本无法播放服务器上的这个回放"
            ),
        )
    };
    if replay.is_match {
        let record =
            RoomRecord::of_log(&replay.bytes, &replay.names, date).ok_or_else(unplayable)?;
        return Played::replay(Source::new(room_record_name(&record), record.to_text()));
    }
    let mut label = Label::new(date, Ranking::Ranked);
    label.names = replay.names;
    Ok(record_of(&replay.bytes, label).ok_or_else(unplayable)?.into())
}
