//! The coach's budgets.

use fangkuai_bot::review::{Coach, moments};
use fangkuai_bot::{Aim, Bot, PerfectClear, Position, perfect_clear};
use fangkuai_engine::{RuleSet, Source, Well};
use fangkuai_tetrio::Replay;
use serde_json::Value;

use crate::player;
use crate::report::{report_time, timed};

/// The tests' short rounds are repeated, until there are more keys and frames than ten real ones have.
pub fn tetrio_match() {
    let mut json: Value =
        serde_json::from_str(include_str!("../../tests/matches/two-rounds.ttrm")).unwrap();
    let rounds = json["replay"]["rounds"].as_array().unwrap();
    json["replay"]["rounds"] = rounds.iter().cycle().take(100).cloned().collect();
    let source = Source::new("match.ttrm", json.to_string());
    let time = timed(|| assert!(Replay::read(&source).unwrap().doubts().is_empty()));
    report_time("Reading and checking a TETR.IO match of 2,700 pieces", 200, time);
}

pub fn review() {
    let record = player::zen(120, 2);
    let time = timed(|| {
        let coach = Coach::new(record.rule_set().rules());
        let all = moments(&record, 0, 100);
        assert_eq!(all.len(), 100);
        Vec::from_iter((0..all.len()).map(|index| coach.judge_in_game(&all, index)))
    });
    report_time("Reviewing 100 pieces, on one core", 1000, time);
}

/// Each has one piece in hold and four placed, so seven are known and six are needed.
pub fn openings() {
    let rules = RuleSet::built_in("modern").unwrap().rules().clone();
    let bot = Bot::aiming(&rules, Aim::Survive);
    let opening = |seed| {
        let mut well = Well::new(rules.clone(), seed);
        well.hold();
        for _ in 0..4 {
            let position = Position::of(&well)?;
            position.play(&mut well, bot.think(&position, 3000).placements[0]);
        }
        Position::of(&well).filter(|_| well.tally().lines == 0 && well.board().height() <= 4)
    };
    let mut solved = 0;
    let solve = |position| {
        timed(|| {
            solved += u32::from(matches!(perfect_clear(&rules, &position), PerfectClear::Found(_)))
        })
    };
    let mut times = Vec::from_iter((0..).filter_map(opening).take(200).map(solve));
    times.sort();
    report_time(
        &format!("Perfect-clear solver, 200 openings ({solved} have one): median"),
        200,
        times[100],
    );
    report_time("The slowest of them", 200, times[199]);
}
