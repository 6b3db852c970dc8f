//! A game in progress: its players, and its clock.

mod computer;
mod dialog;
mod hints;
mod keys;
mod saving;
mod stages;
mod summary;

use std::rc::Rc;
use std::time::Duration;

pub(crate) use computer::Computer;
pub use dialog::{Dialog, Message, Question};
use fangkuai_bot::Route;
use fangkuai_engine::{
    Event, Flow, Handling, Input, Match, Ranking, Recording, Rules, Start, Ticks,
};
use keys::Keys;
pub(crate) use keys::is_guarded;
use saving::Keeping;
use stages::FIRST_COUNTDOWN;
pub use stages::Stage;
use summary::Stats;
pub use summary::Summary;

use crate::catalogue::Playable;
use crate::controls::keymap::family;
use crate::desk::Desk;
use crate::scene::Props;
use crate::theme::Media;
use crate::{Command, Cue, Keymap, Scene, Seat, Table};

pub struct Play {
    props: Props,
    keymap: Keymap,
    recording: Recording,
    seed: u64,
    ranking: Ranking,
    /// Present only if it [needs one](Play::needs_id).
    id: Option<u64>,
    /// Absent on the test board, which is never saved.
    keeping: Option<Keeping>,
    stage: Stage,
    keys: Keys,
    computers: Vec<Computer>,
    games_with_these_keys: usize,
    stats: Stats,
    summary: Option<Rc<Summary>>,
}

impl Play {
    /// A retry starts sooner, and brings the picture and music that are loaded already.
    pub(crate) fn new(
        game: Playable,
        chosen_seed: Option<u64>,
        retried: Option<Media>,
        desk: &mut Desk,
    ) -> Self {
        let seed =
            chosen_seed.or(desk.seed_of_the_day(&game.rule_set)).unwrap_or_else(desk.host.seed);
        let recording =
            Recording::new(game.rule_set.clone(), &seated(&game, desk.settings.handling()), seed);
        let ranking = match chosen_seed {
            _ if game.has_bot() => Ranking::Bot,
            Some(_) => Ranking::ChosenSeed,
            None => Ranking::Ranked,
        };
        let retry = retried.is_some() || game.is_watched();
        let mut play =
            Self::around(Props::new(game, retried, desk), recording, seed, ranking, desk);
        play.id = play.needs_id().then(desk.host.seed);
        play.measure(desk);
        match play.flow().start {
            Start::AnyKey if !retry => {}
            Start::Countdown if !retry => play.count_down(FIRST_COUNTDOWN, desk),
            _ => play.resume(desk),
        }
        play
    }

    /// A board to try the settings on. It stands still until [`Play::try_out`].
    pub(crate) fn trial(game: Playable, desk: &mut Desk) -> Self {
        let seed = (desk.host.seed)();
        let recording = Recording::new(game.rule_set.clone(), &[], seed);
        let play =
            Self::around(Props::new(game, None, desk), recording, seed, Ranking::ChosenSeed, desk);
        Self { keeping: None, stage: Stage::Still, ..play }
    }

    fn around(
        props: Props,
        recording: Recording,
        seed: u64,
        ranking: Ranking,
        desk: &Desk,
    ) -> Self {
        let mut keys = Keys::default();
        let (game, rules) = (&props.game, props.game.rule_set.rules());
        let computers = (0..rules.players())
            .filter_map(|player| Computer::new(player, game.seats.of(player), rules, seed));
        keys.on_pad = match game.keyed().rules().players() {
            1 => [desk.text.for_pad; 2],
            _ => [0, 1].map(|player| desk.pads.connected().any(|pad| pad.player == player)),
        };
        Self {
            keymap: Keymap::new(game.keyed(), &desk.settings),
            computers: computers.collect(),
            props,
            recording,
            seed,
            ranking,
            id: None,
            keeping: Some(Keeping::default()),
            stage: Stage::Opening,
            keys,
            games_with_these_keys: 0,
            stats: Stats::default(),
            summary: None,
        }
    }

    /// Looks up the player's earlier games, at the start or once the library has loaded.
    pub(crate) fn measure(&mut self, desk: &Desk) {
        let rule_set = &self.props.game.rule_set;
        let kin = desk
            .library
            .tables()
            .iter()
            .filter(|table| family(table.rule_set()) == family(self.props.game.keyed()));
        self.games_with_these_keys =
            kin.flat_map(Table::own_games).filter(|entry| entry.totals.lines > 0).count();
        self.props.measure_against(desk.library.table(rule_set).rivals(self.seed), desk);
    }

    /// Takes over changed settings. A change of handling is an input like any other.
    pub(crate) fn follow_settings(&mut self, handling: [Handling; 2], desk: &mut Desk) {
        self.keymap = Keymap::new(self.props.game.keyed(), &desk.settings);
        self.props.follow(desk);
        for (player, own) in
            seated(self.game(), handling).into_iter().enumerate().take(self.rules().players())
        {
            if own != self.state().handling(player) {
                self.input(player, Input::Handling(own), desk);
            }
        }
    }

    /// Runs or stops the test board, with no countdown or dialog.
    pub(crate) fn try_out(&mut self, running: bool, desk: &mut Desk) {
        if running { self.run(desk.now, desk) } else { self.stop(Stage::Still, desk) }
    }

    pub fn scene(&self, now: Duration) -> Scene<'_> {
        Scene { props: &self.props, state: self.state(), play: Some(self), now }
    }

    pub fn game(&self) -> &Playable {
        &self.props.game
    }

    pub fn rules(&self) -> &Rules {
        self.game().rule_set.rules()
    }

    pub(crate) fn media(&self) -> &Media {
        &self.props.media
    }

    pub fn state(&self) -> &Match {
        self.recording.state()
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    fn time(&self) -> Duration {
        self.rules().tick_rate().duration(self.state().now())
    }

    fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running { .. })
    }

    pub(crate) fn summary(&self) -> Option<&Rc<Summary>> {
        self.summary.as_ref()
    }

    pub(crate) fn chosen_seed(&self) -> Option<u64> {
        (self.ranking == Ranking::ChosenSeed).then_some(self.seed)
    }

    fn flow(&self) -> Flow {
        self.game().rule_set.presentation().flow
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Still | Stage::Dialog(_)) && self.state().ending().is_none()
    }

    /// Whether the picture changes without any key.
    pub(crate) fn is_moving(&self) -> bool {
        let timed = !matches!(self.stage, Stage::Opening | Stage::Still | Stage::Dialog(_));
        timed || !self.props.recent.is_empty()
    }

    /// Brings the game up to the present. It may then ask to be left.
    pub(crate) fn update(&mut self, desk: &mut Desk) -> Option<Command> {
        self.props.update(desk.now);
        self.keep_safe(desk);
        if let Stage::Countdown { until, beat, count } = &mut self.stage {
            let left = until.saturating_sub(desk.now).as_millis().div_ceil(beat.as_millis()) as u32;
            if std::mem::replace(count, left) != left {
                desk.sounds.push(if left == 0 { Cue::Go } else { Cue::Count }.into());
            }
            if left == 0 {
                let since = *until;
                self.run(since, desk);
            }
        }
        match self.stage {
            Stage::Running { origin } => {
                let played = origin.played_by(desk.now);
                self.advance(self.rules().tick_rate().tick_at(played), desk);
                self.keys.wants_retry(desk.now).then_some(Command::Retry)
            }
            Stage::LastLook { until } if until <= desk.now => Some(Command::Results),
            _ => None,
        }
    }

    fn advance(&mut self, until: Ticks, desk: &mut Desk) {
        let mut events = Vec::new();
        if self.computers.is_empty() {
            self.recording.advance(until, &mut events);
        } else if !self.advance_with_computers(until, &mut events, desk) {
            self.hold_clock(desk.now);
        }
        self.take(events, desk);
    }

    /// Goes tick by tick, so that each computer acts on its own ticks however long the frame was.
    /// Says whether it got there, and did not stop to wait for a thought.
    fn advance_with_computers(
        &mut self,
        until: Ticks,
        events: &mut Vec<(usize, Event)>,
        desk: &mut Desk,
    ) -> bool {
        let may_wait = self.game().is_watched();
        let recording = &mut self.recording;
        for computer in &mut self.computers {
            computer.begin_frame(desk);
        }
        while recording.state().now() < until && recording.state().ending().is_none() {
            for computer in &mut self.computers {
                computer.listen(recording, events, desk);
            }
            if may_wait && self.computers.iter().any(|computer| computer.is_late(recording.state()))
            {
                return false;
            }
            for computer in &mut self.computers {
                computer.act(recording, events, desk);
            }
            recording.advance(recording.state().now() + Ticks(1), events);
        }
        true
    }

    /// An outside bot that hangs must not hold up the screen.
    pub(crate) fn dismiss_computers(&mut self, desk: &mut Desk) {
        desk.dismissed.append(&mut self.computers);
    }

    fn input(&mut self, player: usize, input: Input, desk: &mut Desk) {
        let mut events = Vec::new();
        self.recording.input(player, input, &mut events);
        self.take(events, desk);
    }

    fn take(&mut self, events: Vec<(usize, Event)>, desk: &mut Desk) {
        events.iter().for_each(|&(player, event)| self.stats.note(self.time(), player, event));
        self.props.take(&events, self.recording.state(), desk);
        if let Some(ending) = self.state().ending().filter(|_| !events.is_empty()) {
            self.finish(ending, desk);
        }
    }
}

/// The people's handling, with the computer's own in its seats.
fn seated(game: &Playable, people: [Handling; 2]) -> [Handling; 2] {
    [0, 1].map(|player| {
        if game.seats.of(player) == Seat::Person { people[player] } else { Route::handling() }
    })
}
