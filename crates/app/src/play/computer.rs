//! A side that the computer plays. It thinks off the drawing thread, and then presses buttons.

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
const BROWSER_STEPS: usize = 40;
/// An outside bot has this level's hands.
const OUTSIDERS_PACE: u8 = 7;

enum Thought {
    Unfinished(Search),
    Ours(Search),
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
    turn: Option<Turn>,
    route: Option<Route>,
    seed: u64,
}

impl Computer {
    pub fn new(player: usize, seat: Seat, rules: &Arc<Rules>, seed: u64) -> Option<Self> {
        let (level, bot) = match seat {
            Seat::Person => return None,
            Seat::Computer(level) => (level, Some(level.bot(rules))),
            Seat::Outsider => (Level::new(OUTSIDERS_PACE)?, None),
        };
        Some(Self {
            player,
            level,
            bot,
            outsider: None,
            thinking: Job::default(),
            turn: None,
            route: None,
            seed,
        })
    }

    /// Throws away any thought that has ended, and says whether one is still under way.
    pub fn is_lingering(&mut self) -> bool {
        self.thinking.poll();
        self.thinking.is_pending()
    }

    /// When it next presses something.
    pub fn due(&self) -> Option<Ticks> {
        self.route.as_ref()?.due()
    }

    pub fn press(&mut self, recording: &mut Recording, events: &mut Vec<(usize, Event)>) {
        self.route.iter_mut().for_each(|route| route.step(recording, events));
    }

    fn number(&self, state: &Match) -> (u32, u32) {
        (state.round(), state.games()[self.player].well().tally().pieces)
    }

    fn luck(&self, (round, pieces): (u32, u32)) -> u64 {
        self.seed ^ u64::from(round) << 40 ^ u64::from(pieces) << 1 ^ self.player as u64
    }

    /// Looks at the game as it now stands. An outside bot that fails quits it.
    pub fn update(
        &mut self,
        recording: &mut Recording,
        events: &mut Vec<(usize, Event)>,
        desk: &mut Desk,
    ) {
        if self.due().is_some() {
            return;
        }
        if self.turn.is_none() && recording.state().interval().is_none() {
            self.look(recording.state(), desk);
        }
        if let Err(cause) = self.take_thought(desk) {
            desk.post(Notice::failure("notice-forfeit", cause.to_string()));
            return recording.input(self.player, Input::Quit, events);
        }
        let (state, number) = (recording.state(), self.number(recording.state()));
        let is_ready = |turn: &mut Turn| {
            turn.wanted.is_some() && (turn.due <= state.now() || turn.number != number)
        };
        // The piece may have locked by itself meanwhile.
        if let Some(Turn { wanted: Some(wanted), .. }) =
            self.turn.take_if(is_ready).filter(|turn| turn.number == number)
        {
            self.route = Some(Route::find(state, self.player, &wanted, self.level.gap()));
        }
    }

    fn look(&mut self, state: &Match, desk: &Desk) {
        let (well, number) = (state.games()[self.player].well(), self.number(state));
        let Some(position) = Position::of(well) else { return };
        match &self.bot {
            Some(bot) => {
                let nodes = self.level.nodes().min(if desk.front.has_one_thread() {
                    BROWSER_NODES
                } else {
                    u64::MAX
                });
                let (bot, position) = (bot.clone(), position.clone());
                self.think(move || bot.search(&position, nodes), desk);
            }
            None => {
                let (started, settings, rules, position) = (
                    self.outsider.take(),
                    desk.settings.opponent.clone(),
                    well.rules().clone(),
                    position.clone(),
                );
                let ask = move || {
                    let think = Duration::from_millis(settings.think_ms.into());
                    let mut bot = started.map_or_else(
                        || Outsider::start(&settings.command, &rules, think).map(Box::new),
                        Ok,
                    )?;
                    bot.advise(&position).map(|wanted| (bot, wanted))
                };
                self.thinking = Job::start(&desk.host, |_| Thought::Theirs(ask()));
            }
        }
        let due =
            state.now() + well.rules().tick_rate().tick_at(self.level.pause(self.luck(number)));
        self.turn = Some(Turn { position, number, due, wanted: None });
    }

    fn think(&mut self, search: impl FnOnce() -> Search + Send + 'static, desk: &Desk) {
        let steps = if desk.front.has_one_thread() { BROWSER_STEPS } else { usize::MAX };
        self.thinking = Job::start(&desk.host, move |_| {
            let mut search = search();
            if (0..steps).all(|_| search.step()) {
                Thought::Unfinished(search)
            } else {
                Thought::Ours(search)
            }
        });
    }

    fn take_thought(&mut self, desk: &Desk) -> Result<(), Forfeit> {
        let luck = self.turn.as_ref().map_or(0, |turn| self.luck(turn.number));
        match (self.thinking.poll(), &mut self.turn) {
            (Some(Thought::Unfinished(search)), _) => self.think(|| search, desk),
            (Some(Thought::Ours(search)), Some(turn)) => {
                turn.wanted = Some(self.level.choose(&turn.position, search.advice(), luck))
            }
            (Some(Thought::Theirs(answer)), Some(turn)) => {
                let (bot, wanted) = answer?;
                (self.outsider, turn.wanted) = (Some(bot), Some(wanted));
            }
            _ => {}
        }
        Ok(())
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
