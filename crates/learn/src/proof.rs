//! Proving a pack: each solution is played in a running game, with the presses that a guide shows.

use std::collections::HashSet;
use std::time::Duration;

use fangkuai_bot::teaching::{Diagram, Shape, simplest_presses};
use fangkuai_bot::{Move, Placement, fewest_presses};
use fangkuai_datafile::{Words, words};
use fangkuai_engine::{Button, Event, FileError, Handling, Input, Match, Spin, Well};

use crate::attempt::Attempt;
use crate::opener::builder::{Builder, board_of, shape_of};
use crate::opener::{BAG, Opener};
use crate::pack::Pack;
use crate::task::Task;
use crate::task::attempt::{Standing, TaskAttempt};
use crate::task::miss::Miss;
use crate::task::solver::{Outlook, POSITIONS_A_STEP, follow_drawing, look_ahead};
use crate::task::state::TaskState;

/// Every board and opener of a pack that cannot be solved, or that solves itself. Each is played only
/// when the next fault is asked for.
pub fn faults(pack: &Pack) -> impl Iterator<Item = FileError> {
    let mut tasks = Vec::new();
    for (index, lesson) in pack.lessons.iter().enumerate() {
        for (number, board) in lesson.boards.iter().enumerate() {
            tasks.push((format!("lessons.{index}.boards.{number}"), &board.task));
        }
    }
    for (index, puzzle) in pack.puzzles.iter().enumerate() {
        tasks.push((format!("puzzles.{index}.board"), &puzzle.task));
    }
    let of_tasks = tasks.into_iter().filter_map(|(at, task)| {
        let (key, cause) = prove_task(task).err()?;
        Some(pack.error_at(&format!("{at}.{key}"), cause))
    });
    let of_openers = pack.openers.iter().enumerate().filter_map(|(index, opener)| {
        let (bag, cause) = prove_opener(opener).err()?;
        Some(pack.error_at(&format!("openers.{index}.bags.{}", bag - 1), cause))
    });
    of_tasks.chain(of_openers)
}

/// The presses that come before a placement's drop, as a guide shows them.
pub fn presses_for(well: &Well, placement: Placement, is_finesse: bool) -> Option<Vec<Move>> {
    if is_finesse { fewest_presses(well, placement) } else { simplest_presses(well, placement) }
}

/// An error has the board's key that is at fault, and the cause.
fn prove_task(task: &Task) -> Result<(), (&'static str, Words)> {
    let start = TaskState::start(task);
    if start.first_unmet_aim(task).is_none() {
        return Err((
            "goal",
            words!(
                "is met by doing nothing: it holds before any piece is placed",
                "什么都不做就能达成：还没放方块就已满足"
            ),
        ));
    }
    if is_solved_by_dropping(task) {
        return Err((
            "goal",
            words!(
                "is met by doing nothing: the pieces only have to fall",
                "什么都不做就能达成：只要让方块自己落下"
            ),
        ));
    }
    let is_drawn = !task.drawing.0.is_empty();
    if is_drawn && !matches!(follow_drawing(task, &start), Outlook::Solvable(_)) {
        return Err((
            "field",
            words!(
                "the solution that is drawn cannot be played, or misses the goal",
                "画出的解法放不出来，或达不到目标"
            ),
        ));
    }
    let way = match look_ahead(task, &start, POSITIONS_A_STEP) {
        Outlook::Solvable(way) => way,
        Outlook::Impossible => {
            return Err(("goal", words!("cannot be met with these pieces", "用这些方块无法达成")));
        }
        Outlook::Unknown => {
            return Err((
                "goal",
                words!(
                    "no solution was found; if there is one, draw it in the field",
                    "没有找到解法；如果有解，请把它画在场地里"
                ),
            ));
        }
    };
    if is_solved_with_keys(task, &way) {
        Ok(())
    } else {
        Err((
            "goal",
            words!("its solution cannot be played with real keys", "它的解法无法用实际按键完成"),
        ))
    }
}

fn is_solved_by_dropping(task: &Task) -> bool {
    let mut state = TaskState::start(task);
    while let Some(piece) = state.well.piece() {
        let piece = state.well.board().landing(piece);
        let next = state.after(Placement { piece, spin: Spin::None }, task);
        if Miss::of_limits(&state, &next, task).is_some() {
            return false;
        }
        if next.first_unmet_aim(task).is_none() {
            return true;
        }
        state = next;
    }
    false
}

fn is_solved_with_keys(task: &Task, way: &[Placement]) -> bool {
    let mut attempt = TaskAttempt::new(task.clone());
    let is_finesse = attempt.wants_finesse();
    for &placement in way {
        let Some(played) = play(attempt.well(), placement, is_finesse) else { return false };
        attempt.place(played.placement, played.extra_keys);
    }
    *attempt.standing() == Standing::Solved
}

/// An error has the bag that is at fault, from 1, and the cause.
fn prove_opener(opener: &Opener) -> Result<(), (u8, Words)> {
    let builder = Builder::default();
    for (place, diagram) in opener.diagrams.iter().enumerate() {
        let number = opener.number_in_bag(place);
        let fault = |cause: Words| {
            (diagram.bag, words!("diagram {number} {cause}", "第 {number} 幅图{cause}"; cause))
        };

        let leads_here = |other: &Diagram| other.stack(other.all_done()) == diagram.base;
        if diagram.base != Shape::EMPTY && !opener.diagrams.iter().any(leads_here) {
            return Err(fault(words!(
                "starts from # cells that no other diagram leaves",
                "开始时的 # 格子不是任何其他图留下的"
            )));
        }
        if diagram.base == Shape::EMPTY && !can_be_dealt_first(diagram) {
            return Err(fault(words!(
                "has a second piece of one kind before the first bag is used up",
                "在第一包用完之前就用了第二块同种方块"
            )));
        }
        if !is_built_with_keys(diagram, &builder) {
            return Err(fault(words!(
                "cannot be built in any order; a T that clears rows must spin",
                "按任何顺序都搭不出来；消行的 T 必须是 T 旋"
            )));
        }
    }
    if opener.diagrams.iter().all(|diagram| diagram.base != Shape::EMPTY) {
        return Err((
            1,
            words!("no diagram starts from an empty field", "没有一幅图是从空场地开始的"),
        ));
    }
    Ok(())
}

/// A second piece of a kind comes only once the first bag is all in place, but for one piece in hold.
fn can_be_dealt_first(diagram: &Diagram) -> bool {
    let kinds = HashSet::<char>::from_iter(diagram.spots.iter().map(|spot| spot.letter)).len();
    kinds == diagram.spots.len() || kinds >= BAG - 1
}

fn is_built_with_keys(diagram: &Diagram, builder: &Builder) -> bool {
    let Some(order) = builder.any_order(diagram) else { return false };
    let rules = builder.rules.rules();
    let queue = order.iter().filter_map(|placement| rules.spawn(placement.piece.letter(), 0));
    let mut well = Well::with_queue(rules.clone(), board_of(diagram.base, rules), queue);
    for &placement in &order {
        let Some(played) = play(&well, placement, false) else { return false };
        well = played.well;
    }
    shape_of(well.board()) == Some(diagram.stack(diagram.all_done()))
}

/// What came of pressing the keys for one piece.
struct Played {
    placement: Placement,
    extra_keys: u32,
    well: Well,
}

fn play(well: &Well, placement: Placement, is_finesse: bool) -> Option<Played> {
    let state = Match::practice(well.rules(), well.clone(), Handling::default(), false);
    let mut keyboard = Keyboard { state, events: Vec::new() };
    if placement.takes_hold(well) {
        keyboard.tap(Button::Hold);
    }
    for step in presses_for(keyboard.well(), placement, is_finesse)? {
        match step {
            Move::Slide(_) | Move::Floor => keyboard.hold(step.button()),
            _ => keyboard.tap(step.button()),
        }
    }
    keyboard.tap(Button::HardDrop);

    let mut extra_keys = 0;
    for &(_, event) in &keyboard.events {
        if let Event::FinesseFault(keys) = event {
            extra_keys = keys;
        } else if let Event::Locked(placed) = event {
            let placement = Placement { piece: placed.piece, spin: placed.spin };
            return Some(Played { placement, extra_keys, well: keyboard.well().clone() });
        }
    }
    None
}

/// Presses keys in a game with no gravity, under the default handling.
struct Keyboard {
    state: Match,
    events: Vec<(usize, Event)>,
}

impl Keyboard {
    /// A tap is too short to repeat, and a hold long enough for any slide or drop.
    const TAP: Duration = Duration::from_millis(30);
    const HOLD: Duration = Duration::from_secs(3);

    fn well(&self) -> &Well {
        self.state.games()[0].well()
    }

    fn tap(&mut self, button: Button) {
        self.press(button, Self::TAP);
    }

    fn hold(&mut self, button: Button) {
        self.press(button, Self::HOLD);
    }

    fn press(&mut self, button: Button, time: Duration) {
        self.state.input(0, Input::Press(button), &mut self.events);
        self.wait(time);
        self.state.input(0, Input::Release(button), &mut self.events);
        self.wait(Self::TAP);
    }

    fn wait(&mut self, time: Duration) {
        let ticks = self.well().rules().tick_rate().tick_at(time);
        self.state.advance(self.state.now() + ticks, &mut self.events);
    }
}
