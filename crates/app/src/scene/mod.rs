//! A game as it is shown, whether it is being played, replayed or tried out.

mod callout;
mod figures;
mod pace;

use std::collections::VecDeque;
use std::time::Duration;

pub use callout::Callout;
use fangkuai_engine::{Board, Button, Event, Interval, Match, Measure, Piece, Rules, Well};
pub use figures::{Reading, Tint};
use pace::Pace;

use crate::catalogue::Playable;
use crate::desk::Desk;
use crate::roster::Roster;
use crate::theme::{Media, Panel, Theme};
use crate::{Cue, Message, Play, Sound, Stage, Table, Text};

/// How long an event can still be seen as an effect or a callout.
const AFTERGLOW: Duration = Duration::from_millis(1200);
/// Only rules that lock a piece every tick come near it.
const MOST_HAPPENINGS: usize = 2000;
const MOST_FLASHES_A_SECOND: usize = 3;
/// A stack within this many rows of the top is in danger.
const DANGER_ROWS: i32 = 4;
/// Of the countdown before a later round.
const BEAT: Duration = Duration::from_millis(600);

/// A recent event, for effects.
#[derive(Clone, Copy, Debug)]
pub struct Happening {
    pub at: Duration,
    pub player: usize,
    pub event: Event,
    /// Whether it may light up, without anything flashing more than three times a second.
    pub flashes: bool,
}

/// All that is shown beside the state of the match.
pub(crate) struct Props {
    pub game: Playable,
    /// The game's, as the settings change it.
    pub theme: Theme,
    pub media: Media,
    /// The games that this one is measured against.
    pub table: Table,
    pub roster: Roster,
    pub pace: Pace,
    pub recent: VecDeque<Happening>,
    /// The last number of a round's countdown that was sounded.
    counted: Option<u32>,
}

impl Props {
    /// `media` is the picture and music, if they are loaded already.
    pub fn new(game: Playable, media: Option<Media>, desk: &mut Desk) -> Self {
        let media = media.map_or_else(|| game.theme.media(&desk.host.files), Ok);
        let players = game.rule_set.rules().players();
        Self {
            theme: game.theme.dressed(desk.settings.look, players),
            media: desk.attempt("notice-unreadable", media).unwrap_or_default(),
            table: Table::empty(&game.rule_set),
            roster: desk.roster(&game),
            game,
            pace: Pace::default(),
            recent: VecDeque::new(),
            counted: None,
        }
    }

    pub fn follow(&mut self, desk: &Desk) {
        self.theme =
            self.game.theme.dressed(desk.settings.look, self.game.rule_set.rules().players());
        self.roster = desk.roster(&self.game);
    }

    pub fn measure_against(&mut self, table: Table, desk: &Desk) {
        (self.pace, self.table) = (Pace::against(&table, &desk.host), table);
    }

    /// Turns what has happened into effects and sounds. `state` is the match after it all.
    pub fn take(&mut self, events: &[(usize, Event)], state: &Match, desk: &mut Desk) {
        for &(player, event) in events {
            if self.recent.len() < MOST_HAPPENINGS {
                let flashes = self.may_flash(event, desk.now);
                self.recent.push_back(Happening { at: desk.now, player, event, flashes });
            }
            let sound = Sound::of(event, player, self.game.rule_set.rules(), &self.theme);
            // An instant slide to the wall is many moves, but one sound.
            let sound = sound.filter(|new| desk.sounds.iter().all(|old| old.cue != new.cue));
            desk.sounds.extend(sound);
            if let Event::Locked(_) = event {
                self.pace.compare(state);
            }
        }
        let count = round_count(state);
        if std::mem::replace(&mut self.counted, count) != count && state.ending().is_none() {
            desk.sounds.push(count.map_or(Cue::Go, |_| Cue::Count).into());
        }
    }

    /// A lock leaves the last flash of each second to a clear.
    fn may_flash(&self, event: Event, now: Duration) -> bool {
        let Event::Locked(placed) = event else { return false };
        let within = |old: &&Happening| old.flashes && now - old.at <= Duration::from_secs(1);
        let lit = self.recent.iter().filter(within).count();
        lit + usize::from(placed.lines() == 0) < MOST_FLASHES_A_SECOND
    }

    pub fn update(&mut self, now: Duration) {
        while self.recent.pop_front_if(|old| old.at + AFTERGLOW <= now).is_some() {}
        self.pace.update();
    }
}

fn round_count(state: &Match) -> Option<u32> {
    let (_, left) = state.interval().filter(|(interval, _)| *interval == Interval::Before)?;
    let left = state.games()[0].well().rules().tick_rate().duration(left);
    Some((left.as_millis().div_ceil(BEAT.as_millis()) as u32).clamp(1, 3))
}

/// One moment of a game, for a front end to draw.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub(crate) props: &'a Props,
    pub state: &'a Match,
    /// Absent in a replay.
    pub play: Option<&'a Play>,
    pub now: Duration,
}

impl<'a> Scene<'a> {
    pub fn game(self) -> &'a Playable {
        &self.props.game
    }

    pub fn rules(self) -> &'a Rules {
        self.props.game.rule_set.rules()
    }

    pub fn theme(self) -> &'a Theme {
        &self.props.theme
    }

    pub fn media(self) -> &'a Media {
        &self.props.media
    }

    pub fn table(self) -> &'a Table {
        &self.props.table
    }

    pub fn name(self, player: usize, text: &Text) -> String {
        self.props.roster.name(player, text)
    }

    /// What happened to a player in about the last second, oldest first.
    pub fn recent(self, player: usize) -> impl DoubleEndedIterator<Item = &'a Happening> {
        self.props.recent.iter().filter(move |happening| happening.player == player)
    }

    fn well(self, player: usize) -> &'a Well {
        self.state.games()[player].well()
    }

    /// With its full rows still in it, while a clear pauses play.
    pub fn board(self, player: usize) -> &'a Board {
        self.state.games()[player].clearing().map_or(self.well(player).board(), |(board, _)| board)
    }

    /// The falling piece, or the one that ended the game.
    pub fn piece(self, player: usize) -> Option<Piece> {
        self.well(player).piece().or(self.well(player).last_piece())
    }

    /// The panels for the previews and for hold, as far as the theme and the rules both have them.
    pub fn queue_panels(self) -> [Option<&'a Panel>; 2] {
        let (panels, rules) = (&self.theme().panels, self.rules());
        [
            panels.next.as_ref().filter(|_| rules.previews() > 0),
            panels.hold.as_ref().filter(|_| rules.has(Button::Hold)),
        ]
    }

    pub fn ghost(self, player: usize) -> Option<Piece> {
        self.well(player).ghost().filter(|_| self.theme().dress.ghost)
    }

    /// From 0 to 1 as the stack and its waiting garbage near the top, in themes that show it.
    pub fn danger(self, player: usize) -> f32 {
        let well = self.well(player);
        let height = well.board().height() + well.stack().incoming().min(64) as i32;
        let over = height - (i32::from(self.rules().height()) - DANGER_ROWS - 1);
        self.theme().well.rails.map_or(0.0, |_| (over as f32 / 3.0).clamp(0.0, 1.0))
    }

    /// Where the next piece will spawn, while the stack is in danger.
    pub fn spawn_warning(self, player: usize) -> Option<Piece> {
        let well = self.well(player);
        well.previews().next().filter(|_| self.danger(player) > 0.0 && well.ending().is_none())
    }

    /// The rows still to clear in a race.
    pub fn rows_left(self, player: usize) -> Option<u32> {
        let progress = self.well(player).progress()?;
        let left = progress.total - progress.done;
        (self.rules().measure() == Measure::Time && left > 0).then_some(left)
    }

    /// How many rows lie under the finish line, once it is within the field.
    pub fn finish_line(self, player: usize) -> Option<i32> {
        let left =
            self.well(player).rules().goal().lines?.checked_sub(self.well(player).tally().lines)?;
        (1..self.rules().height().into()).contains(&left).then_some(left as i32)
    }

    /// The number that a countdown has reached.
    pub fn count(self) -> Option<u32> {
        match self.play.map(Play::stage) {
            Some(Stage::Countdown { count, .. }) => Some(*count),
            None | Some(Stage::Running { .. }) => round_count(self.state),
            Some(_) => None,
        }
    }

    /// A dialog, or who has won the round.
    pub fn message(self, text: &Text) -> Option<Message<'a>> {
        self.play.and_then(|play| play.message(text)).or_else(|| {
            let (Interval::After(winner), _) = self.state.interval()? else { return None };
            let heading = winner.map_or_else(
                || text.get("round-drawn"),
                |winner| text.fill("round-won", &[("player", &self.name(winner, text))]),
            );
            Some(Message { lines: vec![rounds(self.state)], ..Message::banner(heading, None) })
        })
    }
}

pub(crate) fn rounds(state: &Match) -> String {
    format!("{} : {}", state.totals(0).rounds, state.totals(1).rounds)
}
