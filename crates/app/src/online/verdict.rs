//! Telling the player what a leaderboard has made of their game.

use fangkuai_online::wire::answers::Entered;
use fangkuai_online::wire::from_server::Refusal;
use fangkuai_online::wire::to_server::Period;

use crate::notice::Notice;
use crate::text::Text;
use crate::wording::online::{period_name, refusal};

/// How a game for a leaderboard came to its end there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Close {
    PlayedOut,
    Quit,
    /// The server's clock does not stop, so a pause ends the game there as if it were quit.
    Paused,
}

/// What a leaderboard has made of a game, as its results go on showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Awaited,
    /// With the player's place of all time.
    Entered(u32),
    BestStands(u32),
    EnteredToPause,
    EnteredLater,
    NotEntered,
}

impl Outcome {
    pub fn of(close: Close, verdict: &Result<Entered, Refusal>) -> Self {
        let Ok(entered) = verdict else { return Self::NotEntered };
        match entered.places.first() {
            None => Self::EnteredLater,
            Some(_) if close == Close::Paused => Self::EnteredToPause,
            Some(all_time) if all_time.is_new => Self::Entered(all_time.place),
            Some(all_time) => Self::BestStands(all_time.place),
        }
    }

    pub fn words(self, text: &Text) -> String {
        match self {
            Self::Awaited => text.get("asking-the-server"),
            Self::Entered(place) => text.count("outcome-entered", place.into()),
            Self::BestStands(place) => text.count("outcome-best-stands", place.into()),
            Self::EnteredToPause => text.get("outcome-to-pause"),
            Self::EnteredLater => text.get("notice-entered-later"),
            Self::NotEntered => text.get("notice-not-entered"),
        }
    }
}

/// Someone who quits, as to try again, need only hear of it if it has earned them a place.
pub fn notice(close: Close, verdict: Result<Entered, Refusal>, text: &Text) -> Option<Notice> {
    match (verdict, close) {
        (Ok(entered), Close::Paused) => {
            Some(Notice::news("notice-entered-to-pause", places(&entered, text)))
        }
        (Ok(entered), _) if entered.entry.is_some() => {
            Some(Notice::news("notice-entered", places(&entered, text)))
        }
        (Ok(entered), _) if entered.places.is_empty() => {
            Some(Notice::news("notice-entered-later", text.get("entered-later-about")))
        }
        (Ok(entered), Close::PlayedOut) => {
            Some(Notice::news("notice-best-stands", places(&entered, text)))
        }
        (Err(Refusal::Unfinished), Close::Paused) => {
            Some(Notice::news("notice-paused-out", text.get("kept-here")))
        }
        (Ok(_), Close::Quit) | (Err(Refusal::Unfinished), _) => None,
        (Err(why), _) => Some(not_entered(why, text)),
    }
}

pub fn not_entered(why: Refusal, text: &Text) -> Notice {
    let words = text.fill(
        "not-entered-about",
        &[("cause", &refusal(why, text)), ("kept", &text.get("kept-here"))],
    );
    Notice::failure("notice-not-entered", words)
}

fn places(entered: &Entered, text: &Text) -> String {
    let mut parts = Vec::new();
    for (in_period, period) in entered.places.iter().zip(Period::ALL) {
        parts.push(text.count_with(
            "place-in-period",
            in_period.place.into(),
            &[("period", &period_name(period, text))],
        ));
    }
    parts.join(" · ")
}
