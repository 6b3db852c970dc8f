//! Glicko-2, with each match as a rating period of its own, and each day away as another.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// By then any rating is as unsure as a newcomer's.
const MOST_DAYS_COUNTED: i64 = 1200;

/// The winner's and the loser's new ratings.
pub fn after_a_match(
    winner: Glicko2Rating,
    loser: Glicko2Rating,
) -> (Glicko2Rating, Glicko2Rating) {
    glicko2(&winner, &loser, &Outcomes::WIN, &Glicko2Config::new())
}

/// The rating of someone who has been away is less sure, and so moves further.
pub fn after_days_away(mut rating: Glicko2Rating, days: i64) -> Glicko2Rating {
    for _ in 0..days.min(MOST_DAYS_COUNTED) {
        rating = decay_deviation(&rating);
    }
    rating
}

pub fn shown(rating: f64) -> i32 {
    rating.round() as i32
}
