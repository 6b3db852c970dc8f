//! The practice room: a game that can be undone and rearranged, and sets no record.

mod course;
mod history;
mod keys;
mod puzzles;
mod sheet;
mod tools;

use std::time::Duration;

use course::Course;
pub use course::Drill;
use fangkuai_bot::review::Moment;
use fangkuai_bot::{Move, Placement, fewest_presses};
use fangkuai_engine::{Button, Cell, Event, GARBAGE, Input, Key, Match, Well};
use fangkuai_fumen::Page;
use history::{Cause, History};
pub use keys::BUTTONS_A_ROW;
pub use tools::Tool;

use crate::catalogue::Playable;
use crate::controls::Control;
use crate::desk::Desk;
use crate::scene::Props;
use crate::{Keymap, Scene};

/// What has the keys.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Mode {
    Playing,
    /// The buttons do, and this one has the focus.
    Choosing(usize),
    Painting(Cell),
    Typing(Entry, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Pieces,
    Fumen,
}

/// A placement to make, and how.
struct Hint {
    placement: Placement,
    holds: bool,
    moves: Vec<Move>,
}

pub struct Practice {
    props: Props,
    keymap: Keymap,
    course: Course,
    history: History,
    state: Match,
    /// The host's time at the match's tick 0. The clock waits for the first press.
    began: Option<Duration>,
    gravity: bool,
    mode: Mode,
    down: Vec<(Control, Button)>,
    /// The letter that paints.
    brush: char,
    hint: Option<Hint>,
    /// A fumen that was pasted, and the page in view.
    pages: Option<(Vec<Page>, usize)>,
}

impl Practice {
    /// From a position that was reached under the game's rules, or else from their start.
    pub(crate) fn new(game: &Playable, drill: Drill, from: Option<Well>, desk: &mut Desk) -> Self {
        let (game, gravity) = (game.for_study(), from.is_some());
        let well =
            from.unwrap_or_else(|| Well::new(game.rule_set.rules().clone(), (desk.host.seed)()));
        let mut practice = Self {
            keymap: Keymap::new(game.keyed(), &desk.settings),
            state: Match::practice(
                game.rule_set.rules(),
                well.clone(),
                desk.settings.handling()[0],
                gravity,
            ),
            props: Props::new(game, None, desk),
            course: Course::new(drill, desk),
            history: History::new(well),
            began: None,
            gravity,
            mode: Mode::Playing,
            down: Vec::new(),
            brush: GARBAGE,
            hint: None,
            pages: None,
        };
        if !gravity {
            practice.deal(desk);
        }
        practice
    }

    pub fn scene(&self, now: Duration) -> Scene<'_> {
        Scene { props: &self.props, state: &self.state, play: None, now }
    }

    /// As [`Play::buttons`](crate::Play::buttons).
    pub fn game_buttons(&self) -> impl Iterator<Item = (usize, Button, Key)> {
        self.keymap.buttons().filter(|&(player, ..)| player == 0)
    }

    pub(crate) fn game(&self) -> &Playable {
        &self.props.game
    }

    pub(crate) fn drill(&self) -> Drill {
        self.course.drill()
    }

    /// Whether it has no position to offer, and none on the way.
    pub(crate) fn is_empty(&self) -> bool {
        !self.course.is_open() && !self.course.is_busy()
    }

    fn well(&self) -> &Well {
        self.state.games()[0].well()
    }

    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(..))
    }

    pub(crate) fn is_moving(&self) -> bool {
        let falls = self.began.is_some()
            && self.state.ending().is_none()
            && (self.gravity || !self.down.is_empty());
        falls || !self.props.recent.is_empty() || self.course.is_busy()
    }

    /// Stops the clock until the next press, and lets go of every button.
    pub(crate) fn pause(&mut self, desk: &mut Desk) {
        for (_, button) in std::mem::take(&mut self.down) {
            self.input(Input::Release(button), desk);
        }
        self.began = None;
    }

    /// Puts the piece of the present position back at its spawn.
    fn rewind(&mut self, desk: &Desk) {
        let (rules, handling) = (self.game().rule_set.rules(), desk.settings.handling()[0]);
        self.state = Match::practice(rules, self.history.well().clone(), handling, self.gravity);
        (self.began, self.hint) = (None, None);
        self.down.clear();
        self.course.look(self.history.well());
    }

    fn start_from(&mut self, well: Well, desk: &Desk) {
        self.history = History::new(well);
        self.rewind(desk);
    }

    fn change(&mut self, well: Well, cause: Cause, desk: &Desk) {
        self.history.push(well, cause);
        self.rewind(desk);
    }

    pub(crate) fn update(&mut self, desk: &mut Desk) {
        self.props.update(desk.now);
        self.follow_course(desk);
        if let Some(began) = self.began {
            let mut events = Vec::new();
            self.state
                .advance(self.well().rules().tick_rate().tick_at(desk.now - began), &mut events);
            self.take(&events, desk);
        }
    }

    fn input(&mut self, input: Input, desk: &mut Desk) {
        let played = self.well().rules().tick_rate().duration(self.state.now());
        self.began.get_or_insert(desk.now.saturating_sub(played));
        let mut events = Vec::new();
        self.state.input(0, input, &mut events);
        self.take(&events, desk);
    }

    fn take(&mut self, events: &[(usize, Event)], desk: &mut Desk) {
        self.props.take(events, &self.state, desk);
        let mut extra_keys = 0;
        for &(_, event) in events {
            match event {
                Event::FinesseFault(keys) => extra_keys = keys,
                Event::Held => {
                    self.hint.take().into_iter().for_each(|hint| self.show_hint(hint.placement))
                }
                Event::Locked(placed) => {
                    let mut moment = Moment::new(
                        self.history.well().clone(),
                        Placement { piece: placed.piece, spin: placed.spin },
                    );
                    moment.extra_keys = extra_keys;
                    let mut well = self.well().clone();
                    well.spawn();
                    self.history.push(well, Cause::Placed(placed.piece));
                    self.hint = None;
                    self.course.look(self.history.well());
                    // Two locks between frames are one step back.
                    return self.judge(moment, desk);
                }
                _ => {}
            }
        }
    }

    /// The present position with its piece at the spawn, after any hold that has been used.
    fn origin(&self) -> Well {
        let mut well = self.history.well().clone();
        let _swapped = !self.well().can_hold() && well.hold();
        well
    }

    fn show_hint(&mut self, placement: Placement) {
        let mut well = self.origin();
        let holds = placement.takes_hold(&well) && well.hold();
        self.hint = fewest_presses(&well, placement).map(|moves| Hint { placement, holds, moves });
    }
}
