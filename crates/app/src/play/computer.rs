//! A side that the computer plays. It thinks off the drawing thread, and then presses buttons.
//!
//! All that it does is timed in the game's own ticks: it looks at a piece on the tick that the piece
//! appears, and starts pressing a set time later. So the frame rate cannot change its play, as long
//! as its thought is ready by then. A game that nobody else is playing waits for a thought that is
//! late. A match against a person cannot wait, and there the computer starts as soon as it can.

use std::sync::Arc;
use std::time::Duration;

use fangkuai_bot::arena::{Adviser, Forfeit};
use fangkuai_bot::tbp::Outsider;
use fangkuai_bot::{Bot, Level, Placement, Position, Route, Search};
use fangkuai_engine::{Event, Input, Match, Recording, Rules, Ticks};

use crate::desk::Desk;
use crate::job::Job;
use crate::{Notice, Seat};

/// A browser thinks between frames, so it thinks less, and a few milliseconds at a time.
const BROWSER_NODES: u64 = 80_000;
/// Steps of the search for each sixtieth of a second that the last frame took.
const BROWSER_STEPS: u128 = 40;
const USUAL_FRAME_MS: u128 = 16;
/// About what one core searches. Thinking takes this much of the game's time on every machine.
const NODES_A_MILLISECOND: u64 = 8000;
/// An outside bot has this level's hands.
const OUTSIDERS_PACE: u8 = 7;

enum Thought {
    /// The search, and whether it has ended.
    Ours(Search, bool),
    Theirs(Result<(Box<Outsider>, Vec<Placement>), Forfeit>),
}

/// The piece that is being thought about.
struct Turn {
    position: Position,
    /// The round, and the pieces placed before it.
    number: (u32, u32),
    /// When to start pressing.
    due: Ticks,
    wanted: Option<Vec<Placement>>,
}

pub(crate) struct Computer {
    player: usize,
    level: Level,
    /// Absent for an outside bot.
    bot: Option<Bot>,
    /// Absent until it has started, and while it thinks.
    outsider: Option<Box<Outsider>>,
    thinking: Job<Thought>,
    /// Where there is one thread, a search that goes on at the next frame.
    unfinished: Option<Search>,
    turn: Option<Turn>,
    route: Option<Route>,
    seed: u64,
    /// The host's time at the last frame.
    last_frame: Option<Duration>,
}

impl Computer {
    pub fn new(player: usize, seat: Seat, rules: &Arc<Rules>, seed: u64) -> Option<Self> {
        let (level, bot) = match seat {
            Seat::Person => return None,
            Seat::Computer(level) => (Level::new(level)?, Some(Level::new(level)?.bot(rules))),
            Seat::ExternalBot => (Level::new(OUTSIDERS_PACE)?, None),
        };
        Some(Self {
            player,
            level,
            bot,
            outsider: None,
            thinking: Job::default(),
            unfinished: None,
            turn: None,
            route: None,
            seed,
            last_frame: None,
        })
    }

    /// Throws away any thought that has ended, and says whether one is still under way.
    pub fn is_lingering(&mut self) -> bool {
        self.thinking.poll();
        self.thinking.is_pending()
    }

    fn number(&self, state: &Match) -> (u32, u32) {
        (state.round(), state.games()[self.player].well().tally().pieces)
    }

    fn luck(&self, (round, pieces): (u32, u32)) -> u64 {
        self.seed ^ u64::from(round) << 40 ^ u64::from(pieces) << 1 ^ self.player as u64
    }

    /// Gives an unfinished search its slice of this frame. A long frame has a long slice, so that
    /// a second holds as much thought at any frame rate.
    pub fn begin_frame(&mut self, desk: &Desk) {
        let since = self.last_frame.replace(desk.now).map(|last| desk.now - last);
        let frames = since.unwrap_or_default().as_millis().div_ceil(USUAL_FRAME_MS);
        if let Some(search) = self.unfinished.take() {
            self.think(|| search, frames, desk);
        }
    }

    /// Takes a thought that has ended. An outside bot that fails quits the game.
    pub fn listen(
        &mut self,
        recording: &mut Recording,
        events: &mut Vec<(usize, Event)>,
        desk: &mut Desk,
    ) {
        let Some(thought) = self.thinking.poll() else { return };
        let luck = self.turn.as_ref().map_or(0, |turn| self.luck(turn.number));
        let Some(turn) = &mut self.turn else { return };
        match thought {
            Thought::Ours(search, false) => self.unfinished = Some(search),
            Thought::Ours(search, true) => {
                turn.wanted = Some(self.level.choose(&turn.position, search.advice(), luck));
            }
            Thought::Theirs(Ok((bot, wanted))) => {
                self.outsider = Some(bot);
                turn.wanted = Some(wanted);
            }
            Thought::Theirs(Err(cause)) => {
                desk.post(Notice::failure("notice-forfeit", cause.to_string()));
                recording.input(self.player, Input::Quit, events);
            }
        }
    }

    /// Whether it should act on this tick, and is still thinking.
    pub fn is_late(&self, state: &Match) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.wanted.is_none() && self.is_time(turn, state))
    }

    /// A turn is also over when its piece has locked by itself.
    fn is_time(&self, turn: &Turn, state: &Match) -> bool {
        turn.due <= state.now() || turn.number != self.number(state)
    }

    /// Does what falls on the game's present tick.
    pub fn act(
        &mut self,
        recording: &mut Recording,
        events: &mut Vec<(usize, Event)>,
        desk: &Desk,
    ) {
        let state = recording.state();
        if self.turn.as_ref().is_some_and(|turn| turn.wanted.is_some() && self.is_time(turn, state))
            && let Some(Turn { wanted: Some(wanted), number, .. }) = self.turn.take()
            && number == self.number(state)
        {
            self.route = Some(Route::find(state, self.player, &wanted, self.level.gap()));
        }
        // It looks only on a tick after its last press, when that press has had its effect.
        if let Some(route) = self.route.as_mut().filter(|route| route.due().is_some()) {
            while route.due().is_some_and(|due| due <= recording.state().now()) {
                route.step(recording, events);
            }
        } else if self.turn.is_none() && state.interval().is_none() {
            self.look(state, desk);
        }
    }

    fn look(&mut self, state: &Match, desk: &Desk) {
        let well = state.games()[self.player].well();
        let Some(position) = Position::of(well) else { return };
        let number = self.number(state);
        let mut pause = self.level.pause(self.luck(number));
        if let Some(bot) = self.bot.clone() {
            let most = if desk.front.has_one_thread() { BROWSER_NODES } else { u64::MAX };
            let nodes = self.level.nodes().min(most);
            pause = pause.max(Duration::from_millis(nodes / NODES_A_MILLISECOND));
            let position = position.clone();
            self.think(move || bot.search(&position, nodes), 1, desk);
        } else {
            self.ask_outsider(well.rules().clone(), position.clone(), desk);
        }
        let due = state.now() + well.rules().tick_rate().tick_at(pause).max(Ticks(1));
        self.turn = Some(Turn { position, number, due, wanted: None });
    }

    fn ask_outsider(&mut self, rules: Arc<Rules>, position: Position, desk: &Desk) {
        let started = self.outsider.take();
        let settings = desk.settings.opponent.clone();
        let ask = move || {
            let think = Duration::from_millis(settings.think_ms.into());
            let mut bot = match started {
                Some(bot) => bot,
                None => Box::new(Outsider::start(&settings.command, &rules, think)?),
            };
            bot.advise(&position).map(|wanted| (bot, wanted))
        };
        self.thinking = Job::start(&desk.host, |_| Thought::Theirs(ask()));
    }

    /// Where there is only one thread, it stops after the share of so many usual `frames`.
    fn think(
        &mut self,
        search: impl FnOnce() -> Search + Send + 'static,
        frames: u128,
        desk: &Desk,
    ) {
        let steps = if desk.front.has_one_thread() { BROWSER_STEPS * frames } else { u128::MAX };
        self.thinking = Job::start(&desk.host, move |_| {
            let mut search = search();
            let has_ended = (0..steps).any(|_| !search.step());
            Thought::Ours(search, has_ended)
        });
    }
}

/// An outside bot that is thinking would outlive the program, unless it is waited for.
impl Drop for Computer {
    fn drop(&mut self) {
        if self.bot.is_none() {
            self.thinking.wait();
        }
    }
}
