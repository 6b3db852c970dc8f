//! How a game is shown, whether it is being played, replayed, reviewed or tried out. This is where the
//! engine's state becomes a [`GameView`](crate::view::game::GameView), and its events effects and sounds.

mod callout;
pub(crate) mod field;
mod pace;
pub(crate) mod pieces;
mod readings;
mod recent;

use std::time::Duration;

use fangkuai_engine::{Event, Handling, Interval, Match, Rules, Well};
use fangkuai_library::catalogue::{Playable, variant};
use fangkuai_library::files::{Files, Played};
use fangkuai_library::records::Table;
use fangkuai_library::settings::Settings;
use fangkuai_library::theme::{Media, Theme};

use self::pace::Pace;
use self::readings::ReadingSource;
use self::recent::Recent;
use crate::cue::{Cue, Sound};
use crate::host::Host;
use crate::outbox::Outbox;
use crate::roster::Roster;
use crate::text::Text;
use crate::view::field::FieldView;
use crate::view::game::{BestThree, GameView, Message};
use crate::wording::results::score_line;

/// How long each number stays, in the countdown before a later round.
const BEAT: Duration = Duration::from_millis(600);

pub struct Scene {
    pub(crate) game: Playable,
    /// The game's theme, as the settings change it.
    pub(crate) theme: Theme,
    pub(crate) media: Media,
    /// The games that this one is measured against.
    pub(crate) table: Table,
    pub(crate) roster: Roster,
    /// In a room's match, the player whose field comes first.
    main: Option<usize>,
    pace: Pace,
    recent: Recent,
    /// The last number of a round's countdown that was sounded.
    counted: Option<u32>,
}

/// Reads a game's picture and music. If that fails the player is told, and the game goes on without.
pub(crate) fn load_media(game: &Playable, files: &Files, outbox: &mut Outbox) -> Media {
    outbox.attempt("notice-unreadable", game.theme.media(files)).unwrap_or_default()
}

/// A position by itself, in which nothing moves.
pub(crate) fn still(well: Well) -> Match {
    Match::practice(&well.rules().clone(), well, Handling::default(), false)
}

impl Scene {
    pub fn new(game: Playable, media: Media, settings: &Settings) -> Self {
        Self {
            theme: game.theme.dressed(settings.look, game.rule_set.rules().players()),
            media,
            table: Table::empty(&game.rule_set),
            roster: Roster::new(&game, settings),
            game,
            main: None,
            pace: Pace::default(),
            recent: Recent::default(),
            counted: None,
        }
    }

    /// A scene for the coach to show single positions of a game in.
    pub(crate) fn for_review(game: &Playable, played: &Played, settings: &Settings) -> Self {
        let mut scene = Self::new(game.for_study(), Media::default(), settings);
        // A ghost would be taken for one of the coach's marks.
        scene.theme.dress.ghost = false;
        scene.roster = Roster::of_played(played);
        scene
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.game.rule_set.rules()
    }

    pub(crate) fn follow(&mut self, settings: &Settings) {
        self.theme = self.game.theme.dressed(settings.look, self.rules().players());
        self.roster = Roster::new(&self.game, settings);
    }

    /// Makes it a scene of a room's match, which may have any number of players under any rules.
    pub(crate) fn seat(&mut self, roster: Roster, settings: &Settings) {
        self.theme = self.game.theme.dressed(settings.look, roster.players());
        self.main = Some(roster.me());
        self.roster = roster;
    }

    /// The player whose field comes first.
    pub(crate) fn main(&self) -> usize {
        self.main.unwrap_or(0)
    }

    /// Only a room's match can be rearranged.
    pub(crate) fn show_large(&mut self, player: usize) {
        if self.main.is_some() {
            self.main = Some(player);
        }
    }

    /// Whether all but the first field are miniatures. Two stand side by side only in a look made for that.
    pub(crate) fn is_crowd(&self) -> bool {
        let suits_two = self.rules().players() > 1 || self.theme.dress.trimmed;
        self.main.is_some() && (self.roster.players() > 2 || !suits_two)
    }

    /// The players in the order of their fields.
    pub(crate) fn order(&self) -> impl Iterator<Item = usize> + use<> {
        self.order_of(self.roster.players())
    }

    fn order_of(&self, players: usize) -> impl Iterator<Item = usize> + use<> {
        let main = self.main();
        std::iter::once(main).chain((0..players).filter(move |&player| player != main))
    }

    pub(crate) fn measure_against(&mut self, table: Table, host: &Host) {
        self.pace = Pace::against(&table, host);
        self.table = table;
    }

    /// Turns what has happened into effects and sounds. `state` is the match after it all.
    pub fn show_events(
        &mut self,
        events: &[(usize, Event)],
        state: &Match,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        self.note_events(events, now, outbox);
        if events.iter().any(|(_, event)| matches!(event, Event::Locked(_))) {
            self.pace.compare(state);
        }
        let count = self.round_count(state);
        if count != self.counted && state.ending().is_none() {
            outbox.play(if count.is_some() { Cue::Count } else { Cue::Go });
        }
        self.counted = count;
    }

    /// Only the effects and the sounds. A miniature has neither.
    pub(crate) fn note_events(
        &mut self,
        events: &[(usize, Event)],
        now: Duration,
        outbox: &mut Outbox,
    ) {
        let sides = if self.is_crowd() { 1 } else { self.roster.players() };
        for &(player, event) in events {
            let Some(side) = self.order().take(sides).position(|shown| shown == player) else {
                continue;
            };
            self.recent.note(player, event, now);
            if let Some(sound) = Sound::of(event, (side, sides), self.rules(), &self.theme) {
                outbox.play_once(sound);
            }
        }
    }

    pub fn update(&mut self, now: Duration) {
        self.recent.forget_old(now);
        self.pace.update();
    }

    /// Whether any effect or callout can still be seen.
    pub(crate) fn has_effects(&self) -> bool {
        !self.recent.is_empty()
    }

    /// For when the game has jumped to another moment.
    pub(crate) fn clear_effects(&mut self) {
        self.recent.clear();
    }

    /// The game as anyone would see it who only watches. A screen adds its own dialogs and keys.
    pub fn view(&self, state: &Match, now: Duration, text: &Text) -> GameView<'_> {
        let fields =
            self.order_of(state.games().len()).map(|player| self.field(state, player, now, text));
        let best_three = self.theme.panels.best_three.as_ref().map(|panel| BestThree {
            caption: field::caption(panel, "best-three", text),
            scores: self.table.best_three(),
        });
        let mut view = GameView {
            theme: &self.theme,
            picture: self.media.picture.as_ref(),
            title: self.game.title(text.language()),
            variant: variant(&self.game.rule_set, text.language()),
            remark: None,
            fields: fields.collect(),
            has_miniatures: self.is_crowd(),
            room: None,
            largest_piece: pieces::largest(self.rules()),
            best_three,
            count: None,
            message: self.round_banner(state, text),
            retry_progress: None,
            key_help: None,
            has_pause_button: false,
        };
        view.set_count(self.round_count(state));
        view
    }

    fn field(&self, state: &Match, player: usize, now: Duration, text: &Text) -> FieldView {
        let name = self.roster.name(player, text);
        if self.is_crowd() && player != self.main() {
            let miniature = field::miniature(&state.games()[player], &self.theme);
            return FieldView { name, is_minor: true, ..miniature };
        }
        let source = ReadingSource {
            has_opponents: state.games().len() > 1 && self.rules().players() > 1,
            state,
            player,
            name: &name,
            table: &self.table,
            pace: &self.pace,
            recent: &self.recent,
            now,
            text,
        };
        let figures = self.theme.panels.figures();
        let readings = figures.filter_map(|(figure, panel)| source.read(figure, panel)).collect();
        FieldView {
            name,
            is_minor: self.is_rival(player),
            effects: self.recent.effects(player, now),
            readings,
            callout: callout::latest(&self.recent, player, self.rules(), now, text),
            is_untouched: state.totals(player).pieces == 0,
            ..field::view(&state.games()[player], &self.theme, text)
        }
    }

    /// Whether a field is of someone who plays against the one person at this machine.
    fn is_rival(&self, player: usize) -> bool {
        match self.main {
            Some(main) => player != main,
            None => self.game.is_challenge() && !self.roster.is_local(player),
        }
    }

    /// The number that the countdown before a later round has reached.
    fn round_count(&self, state: &Match) -> Option<u32> {
        let (Interval::Before, ticks_left) = state.interval()? else { return None };
        let left = self.rules().tick_rate().duration(ticks_left);
        Some((left.as_millis().div_ceil(BEAT.as_millis()) as u32).clamp(1, 3))
    }

    /// Says who has won the round that is just over.
    fn round_banner(&self, state: &Match, text: &Text) -> Option<Message> {
        let (Interval::After(winner), _) = state.interval()? else { return None };
        Some(self.banner_for(winner, &rounds_won(state), text))
    }

    pub(crate) fn banner_for(
        &self,
        winner: Option<usize>,
        rounds_won: &[u8],
        text: &Text,
    ) -> Message {
        let heading = match winner {
            Some(winner) => {
                text.fill("round-won", &[("player", &self.roster.side_name(winner, text))])
            }
            None => text.get("round-drawn"),
        };
        // A score of more than two would be a row of numbers that nobody could place.
        let score = (rounds_won.len() == 2)
            .then(|| score_line(self.order().map(|player| rounds_won[player])));
        Message { lines: Vec::from_iter(score), ..Message::banner(heading, None) }
    }
}

pub(crate) fn rounds_won(state: &Match) -> Vec<u8> {
    (0..state.games().len()).map(|player| state.totals(player).rounds).collect()
}
