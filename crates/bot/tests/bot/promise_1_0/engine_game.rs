//! The engine's games on the clock, with their inputs and events.

use std::fmt::Debug;
use std::ops::{Add, AddAssign, Sub};
use std::sync::Arc;
use std::time::Duration;

use fangkuai_engine::{
    Board, Button, Ending, Event, Game, Grade, Handling, Input, Interval, LockProgress, Match,
    Piece, Placed, PlayerOutcome, Rules, Side, SoftDropSpeed, Spin, Technique, TickRate, Ticks,
    Turn, Well,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::AutoTraits;

fn button() {
    implements!(Button: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Serialize);
    implements!(Button: DeserializeOwned + From<Side> + From<Turn> + AutoTraits);
    let _: &[Button] = &[
        Button::Left,
        Button::Right,
        Button::Down,
        Button::HardDrop,
        Button::Rotate,
        Button::RotateBack,
        Button::Flip,
        Button::Hold,
    ];
    let _: &[Button] = Button::ALL;
    let _: fn(Button) -> &'static str = Button::name;
}

fn event() {
    implements!(Event: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Event] = &[Event::Held, Event::Emptied];
    let _: fn(Piece) -> Event = Event::Shifted;
    let _: fn(Side) -> Event = Event::Bumped;
    let _: fn(Piece, Spin) -> Event = Event::Turned;
    let _: fn(Piece) -> Event = Event::Landed;
    let _: fn(Piece, u32) -> Event = Event::HardDropped;
    let _: fn(Placed) -> Event = Event::Locked;
    let _: fn(u32) -> Event = Event::FinesseFault;
    let _: fn(u32) -> Event = Event::LevelUp;
    let _: fn(u8) -> Event = Event::Incoming;
    let _: fn(Ending) -> Event = Event::Ended;
}

fn game() {
    implements!(Game: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(&Game) -> Option<Grade<'_>> = Game::grade;
    let _: fn(Arc<Rules>, Handling, u64) -> Game = Game::new;
    let _: fn(Well, Handling) -> Game = Game::from_well;
    let _: fn(&Game) -> &Well = Game::well;
    let _: fn(&Game) -> Ticks = Game::now;
    let _: fn(&Game) -> Option<(&Board, &Placed)> = Game::clearing;
    let _: fn(&Game) -> Option<LockProgress> = Game::lock_progress;
    let _: fn(&Game) -> Handling = Game::handling;
    let _: fn(&Game) -> Technique = Game::technique;
    let _: fn(&mut Game, Input, &mut Vec<Event>) = Game::input;
    let _: fn(&mut Game, Ticks, &mut Vec<Event>) = Game::advance;
    let _: fn(&Game) -> Option<Ticks> = Game::next_due;
}

fn grade(value: Grade<'_>) {
    implements!(Grade<'_>: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &str = value.name;
    let _: Option<u64> = value.next_at;
}

fn handling(value: Handling) {
    implements!(Handling: Clone + Copy + Debug + Default + PartialEq + Eq + Serialize);
    implements!(Handling: DeserializeOwned + AutoTraits);
    let _: u16 = value.das_ms;
    let _: u16 = value.arr_ms;
    let _: SoftDropSpeed = value.soft_drop;
    let _: u16 = value.das_cut_ms;
    let _: bool = value.das_cancel;
    let _: u16 = value.drop_guard_ms;
    let _: bool = value.turn_at_spawn;
    let _: bool = value.hold_at_spawn;
}

fn input() {
    implements!(Input: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Input] = &[Input::Quit];
    let _: fn(Button) -> Input = Input::Press;
    let _: fn(Button) -> Input = Input::Release;
    let _: fn(Button) -> Input = Input::Carry;
    let _: fn(Button) -> Input = Input::Tap;
    let _: fn(u8) -> Input = Input::Garbage;
    let _: fn(Handling) -> Input = Input::Handling;
}

fn interval() {
    implements!(Interval: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Interval] = &[Interval::Before];
    let _: fn(Option<usize>) -> Interval = Interval::After;
}

fn lock_progress(value: LockProgress) {
    implements!(LockProgress: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Ticks = value.left;
    let _: Ticks = value.delay;
    let _: u8 = value.resets_left;
    let _: u8 = value.resets;
}

fn a_match() {
    implements!(Match: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(&Arc<Rules>, &[Handling], u64) -> Match = Match::new;
    let _: fn(&Match) -> &[Game] = Match::games;
    let _: fn(&Match) -> Ticks = Match::now;
    let _: fn(&Match) -> u32 = Match::round;
    let _: fn(&Match) -> Option<(Interval, Ticks)> = Match::interval;
    let _: fn(&Match) -> Option<Ending> = Match::ending;
    let _: fn(&Match) -> Option<usize> = Match::winner;
    let _: fn(&Match, usize) -> PlayerOutcome = Match::totals;
    let _: fn(&Match, usize) -> Handling = Match::handling;
    let _: fn(&Match, usize, Button) -> bool = Match::is_down;
    let _: fn(&mut Match, usize, Input, &mut Vec<(usize, Event)>) = Match::input;
    let _: fn(&mut Match, Ticks, &mut Vec<(usize, Event)>) = Match::advance;
    let _: fn(&Rules, Well, Handling, bool) -> Match = Match::practice;
}

fn soft_drop_speed() {
    implements!(SoftDropSpeed: Clone + Copy + Debug + PartialEq + Eq + Serialize);
    implements!(SoftDropSpeed: DeserializeOwned + AutoTraits);
    let _: &[SoftDropSpeed] = &[SoftDropSpeed::Instant];
    let _: fn(u16) -> SoftDropSpeed = SoftDropSpeed::Times;
}

fn technique(value: Technique) {
    implements!(Technique: Clone + Copy + Debug + Default + PartialEq + Eq + AutoTraits);
    let _: u32 = value.keys;
    let _: u32 = value.judged;
    let _: u32 = value.clean;
    let _: u32 = value.faults;
}

fn tick_rate() {
    implements!(TickRate: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(TickRate, Duration) -> Ticks = TickRate::tick_at;
    let _: fn(TickRate, Ticks) -> Duration = TickRate::duration;
}

fn ticks(value: Ticks) {
    implements!(Ticks: Clone + Copy + Debug + Default + PartialEq + Eq + PartialOrd + Ord);
    implements!(Ticks: Serialize + DeserializeOwned + Add<Output = Ticks> + AddAssign);
    implements!(Ticks: Sub<Output = Ticks> + AutoTraits);
    let _: u64 = value.0;
    let _ = Ticks(value.0);
}
