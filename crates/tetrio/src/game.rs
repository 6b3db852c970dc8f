//! One board, played a frame at a time from its script.
//!
//! A key comes at some share of its frame. Time is first run up to that share, and the key then acts.
//! After the frame's last key, the rest of the frame is run. Running time means repeating a held
//! direction, and then letting gravity pull.

use std::sync::Arc;

use fangkuai_engine::staging::{Staged, raise};
use fangkuai_engine::{
    Board, Button, Event, Piece, Placed, Rules, Side, Stack, Tally, Ticks, Turn, Well,
};

use crate::attack::Chains;
use crate::auto_shift::AutoShift;
use crate::falling::Falling;
use crate::garbage::Garbage;
use crate::options::{AtSpawn, Growing, Options};
use crate::queue::Queue;
use crate::script::{Action, FRAMES_A_SECOND, Script};
use crate::totals::Totals;

/// Gravity of more rows a frame than this is instant.
const FIELD_HEIGHT: f64 = 20.0;
/// The rows a frame of an instant soft drop.
const INSTANT_SOFT_DROP: f64 = 400.0;
/// A soft drop is at least as fast as it would be under this gravity.
const LEAST_SOFT_DROP: f64 = 0.05;
/// After a piece locks by itself, hard drop is ignored until gravity has pulled so many times.
const SAFE_LOCK: u8 = 7;
const HIDDEN_ROWS: i32 = 20;

/// The time at which a frame begins, in the milliseconds that our rules tick in.
pub fn time_of_frame(frame: u32) -> Ticks {
    Ticks((u64::from(frame) * 1000).div_ceil(FRAMES_A_SECOND.into()))
}

/// One piece that a player placed.
#[derive(Clone, Debug)]
pub struct Placement {
    /// The game as the piece appeared, with all the garbage that was waiting when it locked.
    pub well: Well,
    /// Whether the player used hold first.
    pub held: bool,
    /// What the lock did, by the rules of the match.
    pub placed: Placed,
    /// When the piece appeared, from the start of its round.
    pub appeared: Ticks,
    /// When it locked.
    pub locked: Ticks,
}

/// What a game reports as it is played.
#[derive(Default)]
pub struct Log {
    pub events: Vec<Event>,
    /// Placements are slow to make, so they are added only if there is a list for them.
    pub placements: Option<Vec<Placement>>,
}

/// What the player had in hand as the falling piece appeared, before any hold.
#[derive(Clone, Copy, Debug)]
struct Hand {
    piece: Piece,
    held: Option<Piece>,
    /// How many pieces had been taken from the queue.
    taken: usize,
}

#[derive(Clone, Debug)]
pub struct Game {
    rules: Arc<Rules>,
    script: Arc<Script>,
    cues_taken: usize,
    frame: u32,
    /// The share of the frame that has been run.
    subframe: f64,

    board: Board,
    falling: Falling,
    queue: Queue,
    held: Option<Piece>,
    is_hold_spent: bool,
    first_hand: Hand,
    last_lock: Ticks,
    is_lost: bool,

    down: Vec<Button>,
    auto_shift: AutoShift,
    safe_lock: u8,
    gravity: Growing,

    chains: Chains,
    garbage: Garbage,
    margin: Growing,
    garbage_cap: Growing,
    totals: Totals,
}

impl Game {
    pub fn new(rules: Arc<Rules>, script: Arc<Script>) -> Self {
        let options = &script.options;
        let mut queue = Queue::new(&rules, options.seed);
        let piece = queue.take();
        Self {
            cues_taken: 0,
            frame: 0,
            subframe: 0.0,
            board: Board::new(&rules),
            falling: Falling::new(piece),
            first_hand: Hand { piece, held: None, taken: queue.taken() },
            queue,
            held: None,
            is_hold_spent: false,
            last_lock: Ticks(0),
            is_lost: false,
            down: Vec::new(),
            auto_shift: AutoShift::new(options.handling),
            safe_lock: 0,
            gravity: Growing::new(options.g, options.gincrease, options.gmargin),
            chains: Chains::default(),
            garbage: Garbage::new(options.seed, script.era),
            margin: Growing::new(
                options.garbagemultiplier,
                options.garbageincrease,
                options.garbagemargin,
            ),
            garbage_cap: Growing::new(
                options.garbagecap,
                options.garbagecapincrease,
                options.garbagecapmargin,
            ),
            totals: Totals::default(),
            rules,
            script,
        }
    }

    /// How many frames have been run.
    pub fn frame(&self) -> u32 {
        self.frame
    }

    pub fn totals(&self) -> &Totals {
        &self.totals
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.down.contains(&button)
    }

    pub fn is_over(&self) -> bool {
        self.is_lost || self.frame > self.script.frames
    }

    fn options(&self) -> &Options {
        &self.script.options
    }

    pub fn run_frame(&mut self, log: &mut Log) {
        self.subframe = 0.0;
        while let Some(&cue) = self.script.cues.get(self.cues_taken)
            && cue.frame <= self.frame
        {
            self.cues_taken += 1;
            self.act(cue.action, log);
        }
        self.frame += 1;
        self.run_time(1.0 - self.subframe, log);
        for growing in [&mut self.gravity, &mut self.margin, &mut self.garbage_cap] {
            growing.enter_frame(self.frame);
        }
    }

    fn act(&mut self, action: Action, log: &mut Log) {
        match action {
            Action::Press { button, subframe, hoisted } => {
                self.run_until(subframe, log);
                self.press(button, hoisted, log);
            }
            Action::Release { button, subframe } => {
                self.run_until(subframe, log);
                self.release(button);
            }
            Action::OtherKey { subframe } => self.run_until(subframe, log),
            Action::Attack { id, rows, seen } => {
                let waiting = self.garbage.receive(id, rows, seen);
                if waiting > 0 {
                    log.events.push(Event::Incoming(waiting));
                }
            }
            Action::Confirm { id } => self.garbage.confirm(id, self.frame, &self.script.options),
        }
    }

    fn press(&mut self, button: Button, hoisted: bool, log: &mut Log) {
        if self.is_lost {
            return;
        }
        if !self.is_down(button) {
            self.down.push(button);
        }
        match button {
            Button::Left => self.press_direction(Side::Left, hoisted, log),
            Button::Right => self.press_direction(Side::Right, hoisted, log),
            Button::Rotate => self.turn(Turn::Forward, log),
            Button::RotateBack => self.turn(Turn::Back, log),
            Button::Flip if self.options().allow180 => self.turn(Turn::Flip, log),
            Button::Hold => self.hold(log),
            Button::HardDrop if self.safe_lock == 0 => self.hard_drop(log),
            _ => {}
        }
    }

    fn press_direction(&mut self, side: Side, is_charged: bool, log: &mut Log) {
        self.auto_shift.press(side, is_charged);
        self.shift(side, log);
    }

    fn release(&mut self, button: Button) {
        self.down.retain(|&other| other != button);
        match button {
            Button::Left => self.auto_shift.release(Side::Left),
            Button::Right => self.auto_shift.release(Side::Right),
            _ => {}
        }
    }

    fn run_until(&mut self, subframe: f64, log: &mut Log) {
        if subframe > self.subframe {
            self.run_time(subframe - self.subframe, log);
            self.subframe = subframe;
        }
    }

    fn run_time(&mut self, frames: f64, log: &mut Log) {
        if self.is_lost {
            return;
        }
        let (side, shifts) = self.auto_shift.run(frames);
        for _ in 0..shifts {
            self.shift(side, log);
        }
        self.pull_down(frames, log);
    }

    fn pull_down(&mut self, frames: f64, log: &mut Log) {
        self.safe_lock = self.safe_lock.saturating_sub(1);
        let mut rows = self.rows_to_fall(frames);
        while rows > 0.0 {
            let step = rows.min(1.0);
            if !self.falling.sink(step, &self.board) {
                if self.falling.rest(frames, &self.script.options) {
                    self.lock_by_itself(log);
                }
                return;
            }
            rows -= step;
        }
    }

    fn rows_to_fall(&self, frames: f64) -> f64 {
        let options = self.options();
        // A piece with no resets left locks as it touches down, even where there is no gravity.
        if self.falling.is_out_of_resets(options) && self.falling.is_grounded(&self.board) {
            return 1.0;
        }
        let mut rows = self.gravity.value * frames;
        if self.is_down(Button::Down) {
            let times = options.handling.sdf;
            rows = if options.handling.drops_at_once() {
                INSTANT_SOFT_DROP * frames
            } else {
                (rows * times).max(LEAST_SOFT_DROP * times)
            };
        }
        rows + self.falling.extra_gravity(options) * frames
    }

    /// Whether the piece reaches the stack between one shift and the next.
    fn is_heavy(&self) -> bool {
        let options = self.options();
        let is_heavy_anyway = self.gravity.value > FIELD_HEIGHT && options.gravitymay20g;
        if !self.is_down(Button::Down) {
            return is_heavy_anyway;
        }
        let handling = options.handling;
        let is_instant =
            handling.drops_at_once() || self.gravity.value * handling.sdf > FIELD_HEIGHT;
        is_instant && (handling.may20g || is_heavy_anyway)
    }

    fn shift(&mut self, side: Side, log: &mut Log) {
        if self.falling.shift(side, self.is_heavy(), &self.board, &self.script.options) {
            log.events.push(Event::Shifted(self.falling.piece));
        }
    }

    fn turn(&mut self, turn: Turn, log: &mut Log) {
        if self.falling.turn(turn, &self.board, &self.rules, &self.script.options) {
            self.cut_das_at_wall();
            log.events.push(Event::Turned(self.falling.piece, self.falling.spin));
        }
    }

    fn cut_das_at_wall(&mut self) {
        if self.falling.is_at_wall {
            self.auto_shift.cut();
        }
    }

    fn hold(&mut self, log: &mut Log) {
        if self.is_hold_spent {
            return;
        }
        self.is_hold_spent = true;
        log.events.push(Event::Held);
        let unturned = self.rules.states(self.falling.piece)[0];
        let next = match self.held.replace(unturned) {
            Some(held) => held,
            None => self.queue.take(),
        };
        self.enter(next, log);
    }

    fn hard_drop(&mut self, log: &mut Log) {
        let from = self.falling.piece.corner().y;
        self.falling.sink_to_floor(&self.board);
        let piece = self.falling.piece;
        log.events.push(Event::HardDropped(piece, from.abs_diff(piece.corner().y)));
        self.lock(self.frame, log);
    }

    fn lock_by_itself(&mut self, log: &mut Log) {
        if self.options().handling.safelock {
            self.safe_lock = SAFE_LOCK;
        }
        self.lock(self.frame.saturating_sub(1), log);
    }

    /// Garbage enters if it has arrived by the frame `garbage_due`.
    fn lock(&mut self, garbage_due: u32, log: &mut Log) {
        let before = log.placements.is_some().then(|| self.well_as_piece_appeared());
        let mut stack = Stack::new(self.board.clone());
        let mut placed = stack.place(&self.rules, self.falling.piece, self.falling.spin);
        self.board = stack.board().clone();
        self.attack(&mut placed);
        if placed.lines() == 0 {
            placed.received = self.let_garbage_in(garbage_due);
        }
        self.totals.count(&placed);
        log.events.push(Event::Locked(placed));

        let locked = time_of_frame(self.frame + 1);
        let appeared = std::mem::replace(&mut self.last_lock, locked);
        let held = std::mem::take(&mut self.is_hold_spent);
        let piece = self.queue.take();
        self.first_hand = Hand { piece, held: self.held, taken: self.queue.taken() };
        self.enter(piece, log);

        if let Some(well) = before
            && let Some(placements) = &mut log.placements
        {
            placed.lost = self.is_lost;
            placements.push(Placement { well, held, placed, appeared, locked });
        }
    }

    fn attack(&mut self, placed: &mut Placed) {
        let options = &self.script.options;
        placed.attack = 0;
        placed.sent = 0;
        for rows in self.chains.count(placed, self.margin.value, options) {
            let sent = self.garbage.attack(rows, self.totals.piecesplaced + 1, options);
            placed.attack = placed.attack.saturating_add(rows);
            placed.sent = placed.sent.saturating_add(sent);
        }
    }

    /// Gives how many rows entered.
    fn let_garbage_in(&mut self, due: u32) -> u8 {
        let options = &self.script.options;
        let most = self.garbage_cap.value.min(options.garbagecapmax) as u8;
        let holes = self.garbage.take_arrived(due, most.into(), options);
        for &hole in &holes {
            if !raise(&mut self.board, hole) {
                self.is_lost = true;
            }
        }
        holes.len() as u8
    }

    /// Puts a piece in play, from the queue or from hold.
    fn enter(&mut self, piece: Piece, log: &mut Log) {
        self.cut_das_at_wall();
        self.falling = Falling::new(self.raised_if_blocked(piece));
        if !self.board.fits(self.falling.piece) {
            self.is_lost = true;
            return;
        }
        let handling = self.options().handling;
        if handling.ihs == AtSpawn::Hold && self.is_down(Button::Hold) && !self.is_hold_spent {
            self.hold(log);
            return;
        }
        if handling.irs == AtSpawn::Hold
            && let Some(turn) = self.held_turn()
        {
            self.turn(turn, log);
        }
        if self.is_heavy() {
            self.falling.sink_to_floor(&self.board);
        }
    }

    fn raised_if_blocked(&self, piece: Piece) -> Piece {
        if !self.options().clutch || self.chains.streak == 0 {
            return piece;
        }
        let mut places = (0..HIDDEN_ROWS).map(|up| piece.moved(0, up));
        places.find(|&place| self.board.fits(place)).unwrap_or(piece)
    }

    /// What the turn keys that are down add up to.
    fn held_turn(&self) -> Option<Turn> {
        let mut quarters = 0;
        for (button, amount) in [(Button::Rotate, 1), (Button::Flip, 2), (Button::RotateBack, 3)] {
            if self.is_down(button) {
                quarters += amount;
            }
        }
        [None, Some(Turn::Forward), Some(Turn::Flip), Some(Turn::Back)][quarters % 4]
    }

    /// The game as it stands, under our own rules. `has_lost` ends it, however it was lost.
    pub fn well(&self, has_lost: bool) -> Well {
        let hand = Hand { piece: self.falling.piece, held: self.held, taken: self.queue.taken() };
        let is_lost = self.is_lost || has_lost;
        let staged = Staged { is_hold_spent: self.is_hold_spent, is_lost, ..self.staged(hand) };
        staged.into_well(&self.rules, self.options().seed)
    }

    fn well_as_piece_appeared(&self) -> Well {
        let hand = Hand { piece: self.raised_if_blocked(self.first_hand.piece), ..self.first_hand };
        let mut well = self.staged(hand).into_well(&self.rules, self.options().seed);
        // Our own pieces step down as they appear, which brings them into view.
        well.fall();
        well
    }

    fn staged(&self, hand: Hand) -> Staged<'_> {
        let mut tally = Tally::default();
        tally.lines = self.totals.lines;
        tally.pieces = self.totals.piecesplaced;
        tally.sent = self.totals.garbage.sent.into();
        tally.streak = self.chains.streak;
        tally.difficult = self.chains.difficult > 0;
        tally.back_to_backs = self.chains.back_to_backs();
        let arrived = self.garbage.rows_arrived(self.frame);
        Staged {
            board: &self.board,
            piece: hand.piece,
            previews: self.queue.previews_after(hand.taken),
            bag: self.queue.bag_after(hand.taken),
            held: hand.held,
            is_hold_spent: false,
            tally,
            arrived: arrived as usize,
            travelling: (self.garbage.rows_waiting() - arrived) as usize,
            age: time_of_frame(self.frame),
            is_lost: false,
        }
    }
}
