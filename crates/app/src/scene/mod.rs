//! How a game is shown, whether it is being played, replayed, reviewed or tried out. This is where the
//! engine's state becomes a [`GameView`](crate::view::game::GameView), and its events effects and sounds.

mod callout;
mod cascade;
pub(crate) mod field;
pub(crate) mod lists;
pub(crate) mod pace;
pub(crate) mod pieces;
mod readings;
mod recent;
pub(crate) mod rounds;
mod shared_field;
mod sky;

use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{Ending, Event, Game, Handling, Match, Rules, Well};
use fangkuai_library::catalogue::{Playable, variant};
use fangkuai_library::files::{Files, Played};
use fangkuai_library::records::Table;
use fangkuai_library::settings::Settings;
use fangkuai_library::theme::{Media, Theme};

use self::pace::Pace;
use self::readings::ReadingSource;
use self::recent::{Attack, Recent};
use crate::cue::{Cue, Sound};
use crate::ghost::Ghost;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::roster::{Roster, ghost_name};
use crate::text::Text;
use crate::view::field::{Badge, FieldView};
use crate::view::game::{BestThree, GameView};
use crate::view::reward::Flight;
use crate::view::widgets::Mood;
use crate::wording::results::progress;

pub struct Scene {
    pub(crate) game: Playable,
    /// The game's theme, as the settings change it.
    pub(crate) theme: Theme,
    /// That theme in the colours of each level, if it has such.
    level_themes: Vec<Rc<Theme>>,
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
    /// When a game last ended, on any field.
    ended_at: Option<Duration>,
}

/// Reads a game's picture and music. If that fails the player is told, and the game goes on without.
pub(crate) fn load_media(game: &Playable, files: &Files, outbox: &mut Outbox) -> Media {
    outbox.attempt("notice-unreadable", game.theme.media(files)).unwrap_or_default()
}

/// A position by itself, in which nothing moves.
pub(crate) fn still(well: Well) -> Match {
    Match::practice(&well.rules().clone(), well, Handling::default(), false)
}

fn level_themes(theme: &Theme) -> Vec<Rc<Theme>> {
    theme.for_each_level().into_iter().map(Rc::new).collect()
}

/// A game's theme, as the settings change it and as so many players need it.
fn dressed_theme(game: &Playable, settings: &Settings, players: usize) -> Theme {
    let rules = game.rule_set.rules();
    if !rules.is_together() {
        return game.theme.dressed(settings.look, players);
    }
    let mut theme = game.theme.dressed(settings.look, 1);
    theme.share_field(rules.width(), rules.height());
    theme
}

impl Scene {
    pub fn new(game: Playable, media: Media, settings: &Settings) -> Self {
        let theme = dressed_theme(&game, settings, game.rule_set.rules().players());
        Self {
            level_themes: level_themes(&theme),
            theme,
            media,
            table: Table::empty(&game.rule_set),
            roster: Roster::new(&game, settings),
            game,
            main: None,
            pace: Pace::default(),
            recent: Recent::default(),
            counted: None,
            ended_at: None,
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
        self.dress(settings, self.rules().players());
        self.roster = Roster::new(&self.game, settings);
    }

    fn dress(&mut self, settings: &Settings, players: usize) {
        self.theme = dressed_theme(&self.game, settings, players);
        self.level_themes = level_themes(&self.theme);
    }

    /// Makes it a scene of a room's match, which may have any number of players under any rules.
    pub(crate) fn seat(&mut self, roster: Roster, settings: &Settings) {
        self.dress(settings, roster.players());
        // Two who play together each keep their own side of the one field.
        self.main = Some(roster.me()).filter(|_| !self.rules().is_together());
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
        if self.pace.ghost().is_none() {
            self.pace = Pace::against(&table, host);
        }
        self.table = table;
    }

    /// Puts a ghost beside a game for one, which must not have begun.
    pub(crate) fn race(&mut self, ghost: Ghost) {
        self.pace = Pace::racing(ghost);
    }

    pub(crate) fn pace(&self) -> &Pace {
        &self.pace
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
        if state.games().len() == 2 && !state.is_together() {
            for &(player, event) in events {
                if let Event::Incoming(rows) = event {
                    self.note_attack(1 - player, player, rows, now, outbox);
                }
            }
        }
        self.pace.keep_up(state);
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
        let is_shared = self.rules().is_together();
        let sides = if self.is_crowd() || is_shared { 1 } else { self.roster.players() };
        for &(player, event) in events {
            let player = if is_shared { 0 } else { player };
            if let Event::Ended(_) = event {
                self.ended_at = Some(now);
            }
            let Some(side) = self.order().take(sides).position(|shown| shown == player) else {
                continue;
            };
            let event = cascade::as_shown(event);
            self.recent.note(player, event, now);
            if let Some(sound) = Sound::of(event, (side, sides), self.rules(), &self.theme) {
                outbox.play_once(sound);
            }
        }
    }

    /// Among many, only the attacks of the first field and those on it are seen to fly.
    pub(crate) fn note_attack(
        &mut self,
        from: usize,
        to: usize,
        rows: u8,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        let is_in_view = !self.is_crowd() || from == self.main() || to == self.main();
        if !is_in_view || !self.theme.well.effects {
            return;
        }
        self.recent.note_attack(Attack { at: now, from, to, rows });
        if self.roster.is_local(from) {
            outbox.play_once(Cue::Attack(rows).into());
        }
    }

    /// The player of the first field has put one of many out.
    pub(crate) fn note_knockout(&mut self, now: Duration, outbox: &mut Outbox) {
        self.recent.note_knockout(self.main(), now);
        outbox.play(Cue::Knockout);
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
        let order = Vec::from_iter(self.order_of(if state.is_together() {
            1
        } else {
            state.games().len()
        }));
        let mut fields =
            Vec::from_iter(order.iter().map(|&player| self.field(state, player, now, text)));
        if state.is_together() {
            shared_field::add_both_players(&mut fields[0], state, &self.theme, &self.roster, text);
        }
        if let Some(ghost) = self.pace.ghost() {
            fields[0].gap = self.pace.gap(state, text);
            fields.push(self.ghost_field(ghost, text));
        }
        let best_three = self.theme.panels.best_three.as_ref().map(|panel| BestThree {
            caption: field::caption(panel, "best-three", text),
            scores: self.table.best_three(),
        });
        let mut view = GameView {
            theme: &self.theme,
            picture: self.media.picture.as_ref(),
            landscape: self.landscape(state),
            title: self.game.title(text.language()),
            variant: variant(&self.game.rule_set, text.language()),
            remark: None,
            fields,
            has_miniatures: self.is_crowd() || self.pace.ghost().is_some(),
            flights: self.flights(&order, now),
            match_score: self.match_score(state, &order, text),
            room: None,
            largest_piece: pieces::largest(self.rules()),
            best_three,
            count: None,
            message: self.round_banner(state, now, text),
            retry_progress: None,
            key_help: None,
            has_pause_button: false,
        };
        view.set_count(self.round_count(state));
        view
    }

    /// `order` has the player of each field.
    fn flights(&self, order: &[usize], now: Duration) -> Vec<Flight> {
        let place = |player| order.iter().position(|&shown| shown == player);
        let mut flights = Vec::new();
        for &Attack { at, from, to, rows } in &self.recent.attacks {
            if let (Some(from), Some(to)) = (place(from), place(to)) {
                flights.push(Flight { from, to, rows, age: (now - at).as_secs_f32() });
            }
        }
        flights
    }

    fn level_theme(&self, game: &Game) -> Option<Rc<Theme>> {
        let place = (game.well().level() as usize).checked_rem(self.level_themes.len())?;
        Some(self.level_themes[place].clone())
    }

    fn ghost_field(&self, ghost: &Ghost, text: &Text) -> FieldView {
        let game = &ghost.playback.state().games()[0];
        FieldView {
            name: ghost_name(ghost.record(), &self.roster.name(0, text), text),
            is_minor: true,
            is_ghost: true,
            level_theme: self.level_theme(game),
            badge: Some(Badge { words: progress(game.well()), mood: Mood::Plain }),
            ..field::miniature(game, &self.theme)
        }
    }

    fn field(&self, state: &Match, player: usize, now: Duration, text: &Text) -> FieldView {
        let name = self.roster.name(player, text);
        let in_step =
            if state.is_together() { shared_field::player_in_step(state) } else { player };
        let game = &state.games()[in_step];
        let level_theme = self.level_theme(game);
        if self.is_crowd() && player != self.main() {
            let miniature = field::miniature(game, &self.theme);
            return FieldView { name, is_minor: true, level_theme, ..miniature };
        }
        let shown = game.shown_well();
        let source = ReadingSource {
            has_opponents: state.games().len() > 1 && self.rules().has_opponent(),
            state,
            player: in_step,
            well: &shown,
            name: &name,
            table: &self.table,
            dress: self.theme.dress,
            pace: &self.pace,
            recent: &self.recent,
            now,
            text,
        };
        let figures = self.theme.panels.figures();
        let readings = figures.filter_map(|(figure, panel)| source.read(figure, panel)).collect();
        let in_a_match = state.games().len() > 1 && !state.is_together();
        let has_lost = in_a_match && game.well().ending() == Some(Ending::Lost);
        let is_round_on = state.ending().is_none() && state.interval().is_none();
        let moment = callout::moment(&self.recent, player, in_a_match, now, text);
        FieldView {
            name,
            is_minor: self.is_rival(player),
            // A classic shows its last board as it was.
            is_beaten: has_lost && (self.theme.well.effects || is_round_on),
            level_theme,
            piece_counts: lists::piece_counts(game, &self.theme, text),
            sections: lists::sections(game, &self.theme, &self.pace, text),
            moment: moment.filter(|_| self.theme.dress.motion > 0.0),
            effects: self.recent.effects(player, now),
            readings,
            callout: callout::latest(&self.recent, player, game.well(), now, text),
            is_untouched: state.totals(player).pieces == 0,
            ..field::view(game, &shown, &self.theme, text)
        }
    }

    /// Whether a field is of someone who plays against the one person at this machine.
    fn is_rival(&self, player: usize) -> bool {
        match self.main {
            _ if self.rules().is_together() => false,
            Some(main) => player != main,
            None => self.game.is_challenge() && !self.roster.is_local(player),
        }
    }
}
