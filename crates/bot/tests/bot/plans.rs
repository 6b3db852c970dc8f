//! The coach, on placements that make sense only with those around them.

use fangkuai_bot::placements;
use fangkuai_bot::review::{Coach, Judgement, Moment, Plan, Reason, Verdict};
use fangkuai_engine::{Spin, Well};

use crate::given;

/// DT cannon's first bag, and its second up to the T-spin double.
const DT_CANNON: &str = "
    ..LL....SS
    ...LZZ.SSI
    JJ.LTZZOOI
    J..TTTiOOI
    JtttssizzI
    ootsslijzz
    oo.lllijjj";
/// The order of its pieces, by their marks.
const DT_ORDER: &str = "oljiszTJZOISLt";

/// The moment at which the falling piece fills the cells of a picture that have this mark.
fn filling(well: &Well, picture: &str, mark: char) -> Moment {
    let mut wanted = Vec::new();
    for (row, y) in picture.split_whitespace().rev().zip(0..) {
        wanted
            .extend(row.chars().zip(0..).filter(|&(found, _)| found == mark).map(|(_, x)| (x, y)));
    }
    let mut ways = placements(well.rules(), well.board(), well.piece().unwrap());
    ways.retain(|way| way.piece.cells().all(|cell| wanted.contains(&(cell.x, cell.y))));
    let way = ways.into_iter().max_by_key(|way| way.spin == Spin::Full);
    Moment::new(well.clone(), way.unwrap_or_else(|| panic!("{mark} cannot be placed")))
}

fn built(mut well: Well, picture: &str, order: &str) -> Vec<Moment> {
    let mut moments = Vec::new();
    for mark in order.chars() {
        let moment = filling(&well, picture, mark);
        well = moment.after();
        moments.push(moment);
    }
    moments
}

fn dt_cannon() -> Vec<Moment> {
    let queue = DT_ORDER.to_uppercase() + "TOISZLJ";
    built(given("versus", &[], &queue), DT_CANNON, DT_ORDER)
}

fn judge_all(coach: &Coach, moments: &[Moment]) -> Vec<Judgement> {
    (0..moments.len()).map(|index| coach.judge_in_game(moments, index)).collect()
}

fn coach(moments: &[Moment]) -> Coach {
    Coach::new(moments[0].well.rules())
}

fn worst(judgements: &[Judgement]) -> Verdict {
    judgements.iter().map(|judgement| judgement.verdict).max().unwrap()
}

#[test]
fn an_opener_has_no_fault_and_is_named_with_its_bag() {
    let moments = dt_cannon();
    let judgements = judge_all(&coach(&moments), &moments);
    assert_eq!(worst(&judgements), Verdict::Good);
    let Some(Plan::Opener { opener, bag }) = judgements[12].plan else { panic!("it is not named") };
    assert_eq!((opener.name(), bag), ("DT cannon", 2));
}

#[test]
fn without_the_book_its_overhangs_are_still_no_mistakes() {
    let moments = dt_cannon();
    let judgements = judge_all(&coach(&moments).without_book(), &moments);
    assert!(worst(&judgements) < Verdict::Mistake, "{judgements:#?}");
}

#[test]
fn the_piece_that_breaks_an_opener_is_blamed_and_none_that_built_it() {
    let mut moments = dt_cannon();
    moments.truncate(13);
    let Moment { well, mut played, .. } = moments.pop().unwrap();
    played.piece = well.board().landing(played.piece.moved(-1, 10));
    moments.push(Moment::new(well, played));
    let judgements = judge_all(&coach(&moments), &moments);
    assert_eq!(worst(&judgements[..12]), Verdict::Good);
    assert_eq!(judgements[12].verdict, Verdict::Mistake);
    assert!(matches!(judgements[12].reason, Some(Reason::BrokeOpener(_))));
}

#[test]
fn a_donation_is_named_and_is_no_fault() {
    let board =
        ["LLLLLL....", "LLLLL.....", "LLLLLL.L..", "LLLLLLLLL.", "LLLLLLLLL.", "LLLLLLLLL."];
    let picture = ".......... .....TTTOO ......T.OO . . .";
    let moments = built(given("versus", &board, "OTISZLJ"), picture, "OT");
    let judgement = coach(&moments).judge_in_game(&moments, 0);
    assert!(judgement.verdict <= Verdict::Good);
    assert_eq!(judgement.plan, Some(Plan::Donation));
}

#[test]
fn what_came_later_never_makes_a_verdict_worse() {
    let moments = crate::review::careless("league");
    let coach = coach(&moments);
    for (moment, in_game) in moments.iter().zip(judge_all(&coach, &moments)) {
        assert!(in_game.verdict <= coach.judge(moment).verdict);
    }
}

#[test]
fn covering_the_garbages_hole_is_a_fault_of_its_own() {
    let well = given("league", &["GGG.GGGGGG"; 6], "OSZLJT");
    let moment = filling(&well, "...OO..... ...OO..... . . . . . .", 'O');
    let judgement = Coach::new(well.rules()).judge(&moment);
    assert_eq!(
        (judgement.verdict, judgement.reason.unwrap().kind()),
        (Verdict::Mistake, "covered-garbage")
    );
}

#[test]
fn stacking_on_a_high_field_in_place_of_a_quad_that_cancels_is_a_fault() {
    let mut well = given("league", &["LLLLLLLLL."; 14], "ISZOLJ");
    well.receive(4);
    let moment = filling(&well, &format!("IIII...... {}", ". ".repeat(14)), 'I');
    let judgement = Coach::new(well.rules()).judge(&moment);
    assert_eq!(judgement.reason, Some(Reason::MissedCancel(4)));
}
