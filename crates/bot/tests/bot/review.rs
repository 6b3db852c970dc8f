//! The coach. `reason.rs` has a board for each kind of reason.

use fangkuai_bot::arena::{Effort, Thinker, play};
use fangkuai_bot::review::{Coach, Judgement, Moment, Reason, Verdict, moments};
use fangkuai_bot::{Aim, Bot, Placement, Position, placements};
use fangkuai_engine::{Cell, Ending, Label, Ranking, Spin, Well};

use crate::{built_in, given};

fn dropped(well: &Well, right: i32) -> Moment {
    let piece = well.board().landing(well.piece().unwrap().moved(right, 0));
    Moment::new(well.clone(), Placement { piece, spin: Spin::None })
}

fn judge(moment: &Moment) -> Judgement {
    Coach::new(moment.well.rules()).judge(moment)
}

#[test]
fn a_spin_that_was_there_and_is_spoilt_is_named() {
    let well = given("modern", &["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "TOSZLJ");
    let judgement = judge(&dropped(&well, 4));
    assert_eq!(
        (judgement.reason, judgement.better.unwrap().spin),
        (Some(Reason::MissedSpin(2)), Spin::Full)
    );
}

#[test]
fn wasted_keys_count_only_in_a_race() {
    let verdicts = ["sprint", "marathon"].map(|rules| {
        let mut moment = dropped(&given(rules, &[], "IOLJTS"), -3);
        moment.extra_keys = 2;
        (judge(&moment).verdict, judge(&moment).reason)
    });
    assert_eq!(
        verdicts,
        [Verdict::Inaccuracy, Verdict::Good].map(|verdict| (verdict, Some(Reason::ExtraKeys(2))))
    );
}

#[test]
fn flat_stacking_with_no_spin_at_all_has_no_mistake() {
    let rules = built_in("modern").rules().clone();
    let coach = Coach::new(&rules);
    let bot = Bot::aiming(&rules, Aim::Survive);
    let mut well = Well::new(rules, 11);
    for _ in 0..80 {
        let moment =
            Moment::new(well.clone(), bot.think(&Position::of(&well).unwrap(), 5000).placements[0]);
        assert_ne!(coach.judge(&moment).verdict, Verdict::Mistake, "{:#?}", well.board().to_rows());
        well = moment.after();
    }
}

/// Careless play, with every verdict and many reasons in it.
pub fn careless(rules: &str) -> Vec<Moment> {
    let mut well = Well::new(built_in(rules).rules().clone(), 2);
    let bot = Bot::new(well.rules());
    let next = |turn: usize| {
        let advice = bot.think(&Position::of(&well)?, 1).placements;
        let moment = Moment::new(well.clone(), *advice.get(turn % 3 / 2 * (turn % 11))?);
        well = moment.after();
        Some(moment)
    };
    (0..70).map_while(next).collect()
}

#[test]
fn pieces_beyond_the_previews_change_no_verdict() {
    for rules in ["modern", "retro", "melody"] {
        let coach = Coach::new(built_in(rules).rules());
        for moment in careless(rules).into_iter().step_by(3) {
            let seen =
                Vec::from_iter(moment.well.piece().into_iter().chain(moment.well.previews()));
            let [one, other] = ['I', 'S'].map(|letter| {
                let mut changed = moment.clone();
                let unseen = [moment.well.rules().spawn(letter, 0).unwrap(); 9];
                changed.well.set_pieces(&[&seen[..], &unseen].concat(), moment.well.held());
                coach.judge(&changed)
            });
            assert_eq!(one, other);
        }
    }
}

#[test]
fn every_fault_has_a_better_placement_that_can_be_reached_and_a_hole_that_is_there() {
    let mut holes = 0;
    for moment in ["modern", "retro", "tris"].into_iter().flat_map(careless) {
        let judgement = judge(&moment);
        let well = &moment.well;
        assert_eq!(judgement.verdict > Verdict::Good, judgement.reason.is_some());
        let Some(better) = judgement.better else { continue };
        let piece = well
            .piece()
            .into_iter()
            .chain(Position::of(well).unwrap().alternative())
            .find(|piece| piece.letter() == better.piece.letter());
        assert!(
            better != moment.played
                && placements(well.rules(), well.board(), piece.unwrap()).contains(&better)
        );
        if let Some(hole @ Cell { x, y }) = judgement.reason.and_then(Reason::hole) {
            assert!(
                !well.board().is_solid(hole)
                    && moment.played.piece.cells().any(|cell| cell.x == x && cell.y > y)
            );
            holes += 1;
        }
    }
    assert!(holes > 5);
}

#[test]
fn the_moments_of_a_match_follow_its_garbage_and_rounds() {
    check_moments_of_a_match("versus");
    check_moments_of_a_match("league");
}

fn check_moments_of_a_match(rules: &str) {
    let versus = built_in(rules).choose("rounds", "2").unwrap();
    let [mut weak, mut strong] =
        [1, 20_000].map(|nodes| Thinker::new(Bot::new(versus.rules()), Effort::Nodes(nodes)));
    let recording = play(versus, &mut [&mut weak, &mut strong], 4, 2000).recording;
    for player in [0, 1] {
        let all = moments(&recording.record(Label::new("", Ranking::Bot)), player, 9999);
        let state = recording.state();
        assert!(
            state.round() > 1
                && all.iter().all(|moment| moment.well.board().fits(moment.played.piece))
        );
        assert_eq!(all.len() as u32, state.totals(player).pieces);
        assert_eq!(all[all.len() - 1].after().board(), state.games()[player].well().board());
    }
}

#[test]
fn a_hold_that_brings_an_unseen_piece_is_judged_by_where_that_piece_goes() {
    let rules = crate::load("extends = 'modern'\nqueue.previews = 0").unwrap().rules().clone();
    let [o, i] = ['O', 'I'].map(|letter| rules.spawn(letter, 0).unwrap());
    let well = Well::with_queue(rules.clone(), fangkuai_engine::Board::new(&rules), [o, i, o]);
    let played = Placement { piece: well.board().landing(i.moved(-3, 0)), spin: Spin::None };
    assert!(judge(&Moment::new(well, played)).verdict <= Verdict::Good);
}

#[test]
fn a_placement_outside_the_field_is_not_the_best() {
    let well = given("modern", &["GGG....GGG"], "IOLJTS");
    for (right, up) in [(-9, 0), (9, 0), (-4, -20), (0, -90), (0, 90)] {
        let played = Placement { piece: well.piece().unwrap().moved(right, up), spin: Spin::None };
        assert_ne!(judge(&Moment::new(well.clone(), played)).verdict, Verdict::Best);
    }
}

#[test]
fn a_clear_that_tops_out_has_not_kept_the_combo() {
    let mut rows = vec!["GGG."];
    rows.extend(["GG.G", "G.GG"].repeat(9));
    rows.push("GG.G");
    let well = given("combo", &rows, "LJIIII");
    let mut losing_clears = Vec::new();
    for placement in placements(well.rules(), well.board(), well.piece().unwrap()) {
        let moment = Moment::new(well.clone(), placement);
        let after = moment.after();
        if after.tally().lines > 0 && after.ending() == Some(Ending::Lost) {
            losing_clears.push(judge(&moment).verdict);
        }
    }
    assert_eq!(losing_clears, [Verdict::Mistake]);
}
