//! The bot's `review`.

use std::fmt::Debug;
use std::sync::Arc;

use fangkuai_bot::Placement;
use fangkuai_bot::review::{Coach, Judgement, Moment, Reason, Verdict, accuracy, moments};
use fangkuai_engine::{Cell, Record, Rules, Ticks, Well};

use super::AutoTraits;

const _: fn(&[Judgement]) -> Option<u32> = accuracy;

fn coach() {
    implements!(Coach: Clone + Debug + AutoTraits);
    let _: fn(&Arc<Rules>) -> Coach = Coach::new;
    let _: fn(&Coach, &Moment) -> Judgement = Coach::judge;
    let _: fn(&Coach, &Well, Placement) -> Vec<Moment> = Coach::line;
}

fn judgement(value: Judgement) {
    implements!(Judgement: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Verdict = value.verdict;
    let _: u32 = value.cost;
    let _: Option<Reason> = value.reason;
    let _: Option<Placement> = value.better;
}

fn moment(value: Moment) {
    implements!(Moment: Clone + Debug + AutoTraits);
    let _: u32 = value.number;
    let _: u32 = value.round;
    let _: Well = value.well;
    let _: Placement = value.played;
    let _: bool = value.held;
    let _: u32 = value.extra_keys;
    let _: Ticks = value.at;
    let _: fn(Well, Placement) -> Moment = Moment::new;
    let _: fn(&Moment) -> Well = Moment::after;
}

const _: fn(&Record, usize, usize) -> Vec<Moment> = moments;

fn reason() {
    implements!(Reason: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Reason] = &[Reason::ToppedOut, Reason::WastedHold, Reason::Uneven];
    let _: fn(Cell) -> Reason = Reason::BlockedWell;
    let _: fn(Cell) -> Reason = Reason::CoveredHole;
    let _: fn(u32) -> Reason = Reason::MissedSpin;
    let _: fn(u32) -> Reason = Reason::MissedClear;
    let _: fn(Cell) -> Reason = Reason::BuriedHole;
    let _: fn(i32) -> Reason = Reason::TooHigh;
    let _: fn(i32) -> Reason = Reason::DeepGap;
    let _: fn(u32) -> Reason = Reason::ExtraKeys;
    let _: &[&str] = Reason::KINDS;
    let _: fn(Reason) -> &'static str = Reason::kind;
    let _: fn(Reason) -> Option<Cell> = Reason::hole;
}

fn verdict(value: Verdict) {
    implements!(Verdict: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + AutoTraits);
    match value {
        Verdict::Best | Verdict::Good | Verdict::Inaccuracy | Verdict::Mistake => {}
    }
}
