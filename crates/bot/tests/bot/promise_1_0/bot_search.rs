//! The bot's moves, search, levels and routes.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use fangkuai_bot::{
    Advice, Aim, Bot, Level, Move, PerfectClear, Placement, Position, Route, Search,
    fewest_presses, paths, perfect_clear, perft, placements,
};
use fangkuai_engine::{
    Board, Button, Event, Handling, Input, Match, Piece, Placed, Recording, Rules, Side, Spin,
    Ticks, Turn, Well,
};

use super::AutoTraits;

fn advice(value: Advice) {
    implements!(Advice: Clone + Debug + Default + PartialEq + Eq + AutoTraits);
    let _: Vec<Placement> = value.placements;
    let _: u64 = value.nodes;
    let _: u32 = value.depth;
}

fn aim() {
    implements!(Aim: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Aim] = &[Aim::Survive, Aim::Score, Aim::Attack];
    let _: fn(&Rules) -> Aim = Aim::of;
}

fn bot() {
    implements!(Bot: Clone + Debug + AutoTraits);
    let _: fn(&Arc<Rules>) -> Bot = Bot::new;
    let _: fn(&Arc<Rules>, Aim) -> Bot = Bot::aiming;
    let _: fn(&Bot, &Position, u64) -> Advice = Bot::think;
    let _: fn(&mut Bot, &Position, Duration) -> Advice = Bot::think_for;
    let _: fn(&Bot, &Position, u64) -> Search = Bot::search;
}

const _: fn(&Well, Placement) -> Option<Vec<Move>> = fewest_presses;

fn level() {
    implements!(Level: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + AutoTraits);
    let _: Level = Level::STRONGEST;
    let _: fn(u8) -> Option<Level> = Level::new;
    let _: fn(Level) -> u8 = Level::number;
    let _: fn(Level, &Arc<Rules>) -> Bot = Level::bot;
    let _: fn(Level) -> u64 = Level::nodes;
    let _: fn(Level) -> Duration = Level::gap;
    let _: fn(Level, u64) -> Duration = Level::pause;
    let _: fn(Level, &Position, Advice, u64) -> Vec<Placement> = Level::choose;
}

fn a_move() {
    implements!(Move: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: &[Move] = &[Move::Floor, Move::Down];
    let _: fn(Side) -> Move = Move::Shift;
    let _: fn(Side) -> Move = Move::Slide;
    let _: fn(Turn) -> Move = Move::Turn;
    let _: fn(Move) -> Button = Move::button;
    let _: fn(Move, &mut Well) -> bool = Move::make;
}

const _: fn(&Well) -> Vec<(Placement, Vec<Move>)> = paths;

const _: fn(&Arc<Rules>, &Position) -> PerfectClear = perfect_clear;

fn perfect_clear_type() {
    implements!(PerfectClear: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: &[PerfectClear] = &[PerfectClear::Impossible, PerfectClear::Undecided];
    let _: fn(Vec<Placement>) -> PerfectClear = PerfectClear::Found;
}

const _: fn(&Rules, &Board, &[Piece]) -> u64 = perft;

fn placement(value: Placement) {
    implements!(Placement: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: Piece = value.piece;
    let _: Spin = value.spin;
    let _ = Placement { piece: value.piece, spin: value.spin };
    let _: fn(Placement, &Well) -> bool = Placement::takes_hold;
}

const _: fn(&Rules, &Board, Piece) -> Vec<Placement> = placements;

fn position(value: Position) {
    implements!(Position: Clone + Debug + PartialEq + Eq + AutoTraits);
    let _: Board = value.board;
    let _: Vec<Piece> = value.queue;
    let _: Option<Piece> = value.held;
    let _: bool = value.can_hold;
    let _: Vec<Piece> = value.bag;
    let _: u32 = value.streak;
    let _: bool = value.difficult;
    let _: u32 = value.incoming;
    let _: u32 = value.level;
    let _: fn(Board, Vec<Piece>) -> Position = Position::new;
    let _: fn(&Well) -> Option<Position> = Position::of;
    let _: fn(&Position) -> Option<Piece> = Position::alternative;
    let _: fn(&Position, &mut Well, Placement) -> Option<Placed> = Position::play;
}

fn route() {
    implements!(Route: Clone + Debug + AutoTraits);
    let _: fn() -> Handling = Route::handling;
    let _: fn(&Match, usize, &[Placement], Duration) -> Route = Route::find;
    let _: fn(&Route) -> Option<Placement> = Route::placement;
    let _: fn(&Route) -> Option<Ticks> = Route::due;
    let _: fn(&mut Route, &mut Recording, &mut Vec<(usize, Event)>) = Route::step;
    let _: fn(Route, &mut Recording, &mut Vec<(usize, Event)>) = Route::follow;

    fn inputs(route: &Route) -> impl Iterator<Item = (Ticks, Input)> {
        Route::inputs(route)
    }
}

fn search() {
    implements!(Search: Send + Unpin);
    let _: fn(&mut Search) -> bool = Search::step;
    let _: fn(&Search) -> Advice = Search::advice;
}
