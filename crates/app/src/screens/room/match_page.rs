//! The page of a match: the player's keys on their way to the room, and whose board is shown large.

use std::time::Duration;

use fangkuai_engine::{Event, Input, Key, Match, online};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Files;
use fangkuai_library::settings::{PadButton, Settings};
use fangkuai_room::client::{Client, LiveMatch};
use fangkuai_room::play::round::Round;
use fangkuai_room::wire::lobby::Targeting;
use fangkuai_room::wire::to_host::Request;

use super::command::{MatchCommand, RoomCommand};
use super::lobby::{CHAT_KEY, phrases};
use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, Menu, Reserved, chosen, with_players_keys, wrapped};
use crate::command::Command;
use crate::controls::control::Press;
use crate::controls::keymap::{Action, Keymap};
use crate::cue::{Cue, Soundtrack};
use crate::outbox::Outbox;
use crate::roster::Roster;
use crate::scene::{Scene, load_media};
use crate::session::controller::{Controller, PlayerInput};
use crate::view::widgets::Rank;
use crate::wording::rooms::targeting_label;

/// How long a board that has ended stays in view, before another is followed.
const LINGER: Duration = Duration::from_millis(1500);
const COUNT_FROM: u32 = 3;

pub struct MatchPage {
    pub match_number: u32,
    pub scene: Scene,
    pub controller: Controller,
    /// The game goes on under it.
    pub menu: Option<Menu>,
    /// The number that the countdown has reached.
    pub count: Option<u32>,
    /// How long the whole of this round's countdown is.
    countdown: Duration,
    /// When the board that is shown large ended.
    main_ended_at: Option<Duration>,
    /// The number of the round in view.
    pub round: u32,
    /// The player's knockouts in that round, so far.
    knockouts: u64,
    /// Whether the player's win has been sounded.
    has_won: bool,
}

/// Every board as it is shown, in one match. There is none before the first deal.
pub fn shown_match(live: &LiveMatch) -> Option<Match> {
    let mut games = Vec::new();
    for seat in live.table().seats() {
        games.push(live.shown_game(seat)?.clone());
    }
    Some(online::side_by_side(games, live.state().round()?.number, live.state().rounds_won()))
}

/// Whether the player has a board in the round, or will in the next.
pub fn is_taking_part(live: &LiveMatch) -> bool {
    !live.state().is_over() && live.seat().is_some_and(|seat| !live.state().has_left(seat))
}

/// Whether the player's keys are for their board: they are playing, or about to be.
pub fn is_steering(live: &LiveMatch) -> bool {
    let is_out = |round: &Round| live.seat().is_some_and(|seat| !round.boards()[seat].is_playing());
    is_taking_part(live) && !live.state().round_in_play().is_some_and(is_out)
}

impl MatchPage {
    pub fn new(live: &LiveMatch, settings: &Settings, files: &Files, outbox: &mut Outbox) -> Self {
        let table = live.table();
        let game = Playable::from_a_room(files, &table.rules_as_played());
        let media = load_media(&game, files, outbox);
        let keymap = Keymap::new(game.keyed(), settings);
        let mut scene = Scene::new(game, media, settings);
        scene.seat(Roster::of_room(table, live.seat()), settings);
        Self {
            match_number: live.number(),
            scene,
            controller: Controller::new(keymap, [0]),
            menu: None,
            count: None,
            countdown: Duration::ZERO,
            main_ended_at: None,
            round: 0,
            knockouts: 0,
            has_won: false,
        }
    }

    pub fn follow_settings(&mut self, settings: &Settings) {
        self.controller.set_keymap(Keymap::new(self.scene.game.keyed(), settings));
    }

    /// Keeps up with the match. It is heard only if it `is_in_view`.
    pub fn follow(
        &mut self,
        client: &mut Client,
        now: Duration,
        is_in_view: bool,
        outbox: &mut Outbox,
    ) {
        if client.live_mut().is_some_and(LiveMatch::take_has_new_board) {
            self.give_held_keys(client, now);
        }
        let unheard = &mut Outbox::default();
        let outbox = if is_in_view { outbox } else { unheard };
        let is_up_to_date = client.is_up_to_date();
        let Some(live) = client.live_mut().filter(|live| live.number() == self.match_number) else {
            return;
        };
        let events = live.take_events();
        self.scene.update(now);
        // Someone who is catching up need not hear all that they missed.
        if is_up_to_date {
            self.scene.note_events(&events, now, outbox);
            self.follow_the_fight(live, &events, now, outbox);
        }
        self.follow_countdown(live, outbox);
        self.follow_a_living_player(live, now);
    }

    /// Only the room knows whose garbage has come, who has put whom out, and who has won.
    fn follow_the_fight(
        &mut self,
        live: &LiveMatch,
        events: &[(usize, Event)],
        now: Duration,
        outbox: &mut Outbox,
    ) {
        let Some(round) = live.state().round() else { return };
        for &(seat, event) in events {
            let Event::Incoming(rows) = event else { continue };
            // The player's own board runs ahead of the round's.
            let board = live.own_board().filter(|_| live.seat() == Some(seat));
            if let Some(attacker) = board.unwrap_or(&round.boards()[seat]).last_attacker() {
                self.scene.note_attack(attacker, seat, rows, now, outbox);
            }
        }
        let Some(seat) = live.seat() else { return };
        let knockouts = round.figures(seat).knockouts;
        if knockouts > self.knockouts && self.scene.is_crowd() {
            self.scene.note_knockout(now, outbox);
        }
        self.knockouts = knockouts;
        if live.state().is_over() && live.state().has_won(seat) && !self.has_won {
            self.has_won = true;
            outbox.play(Cue::Win);
        }
    }

    pub fn soundtrack(&self, live: &LiveMatch) -> Option<Soundtrack> {
        let well = live.shown_game(self.scene.main())?.well();
        self.scene.soundtrack_of(well, live.state().rounds_won(), true)
    }

    pub fn steer(&mut self, inputs: impl IntoIterator<Item = PlayerInput>, client: &mut Client) {
        // Releases always count, or a key would stay down under the menu.
        for PlayerInput { input, .. } in inputs {
            if self.menu.is_none() || matches!(input, Input::Release(_)) {
                client.input(input);
            }
        }
    }

    /// The game goes on, so all that can be done for a player who has looked away is to let go.
    pub fn let_go(&mut self, client: &mut Client) {
        self.steer(self.controller.releases(), client);
        self.controller.forget_held();
    }

    pub fn obey(&mut self, command: MatchCommand, client: &mut Client, outbox: &mut Outbox) {
        let Some(live) = client.live() else { return };
        let number = live.number();
        match command {
            MatchCommand::OpenMenu => {
                self.menu = Some(Menu::new(self.menu_choices(client, live), |choice| {
                    MatchCommand::Focus(choice).into()
                }));
                self.let_go(client);
            }
            MatchCommand::CloseMenu => self.menu = None,
            MatchCommand::Focus(choice) => {
                if let Some(menu) = &mut self.menu {
                    menu.set_focus(choice);
                }
                outbox.play(Cue::Menu);
            }
            MatchCommand::Target(targeting) => client.set_targeting(targeting),
            MatchCommand::Follow(seat) if !is_steering(live) => self.show_large(seat),
            MatchCommand::FollowNext(step) if !is_steering(live) => self.follow_next(live, step),
            MatchCommand::Follow(_) | MatchCommand::FollowNext(_) => {}
            MatchCommand::GiveUp => {
                self.menu = None;
                client.request(Request::GiveUp(number));
            }
            MatchCommand::Stop => {
                self.menu = None;
                client.request_as_owner(Request::Stop(number));
            }
        }
    }

    pub fn key(&self, press: Press, client: &Client) -> Option<Command> {
        let action = self.controller.action(press);
        if let Some(menu) = &self.menu {
            // Start is a pad's Enter in other menus, but it must not take whichever choice has the focus.
            let closes = action == Some(Action::Pause);
            return if closes {
                Some(MatchCommand::CloseMenu.into())
            } else {
                menu.command_for(press)
            };
        }
        match action {
            Some(Action::Mute) => return Some(AppCommand::Mute.into()),
            Some(Action::Pause) => return Some(MatchCommand::OpenMenu.into()),
            _ => {}
        }
        let live = client.live()?;
        if can_choose_targets(live) && press.pad_button() == Some(PadButton::Select) {
            let next = wrapped(client.targeting() as usize, 1, Targeting::ALL.len());
            return Some(MatchCommand::Target(Targeting::ALL[next]).into());
        }
        chosen(&self.commands(client, live), press)
            .or_else(|| chosen(&[app_command::help()], press))
    }

    /// The commands that have keys while the menu is closed.
    pub fn commands(&self, client: &Client, live: &LiveMatch) -> Vec<Choice> {
        let mut choices = self.hints(client, live);
        if can_choose_targets(live) {
            for (targeting, digit) in Targeting::ALL.into_iter().zip('1'..) {
                let command = MatchCommand::Target(targeting);
                choices.push(Choice::new(command, Key::Char(digit), targeting_label(targeting)));
            }
        }
        choices
    }

    /// The commands beside the game.
    pub fn hints(&self, client: &Client, live: &LiveMatch) -> Vec<Choice> {
        let menu =
            Choice::new(MatchCommand::OpenMenu, Key::Escape, "match-menu").on_pad(PadButton::Start);
        let mut hints = vec![menu.ranked(Rank::Back)];
        if !is_steering(live) {
            hints.push(
                Choice::new(MatchCommand::FollowNext(1), Key::Right, "next-player").or(Key::Tab),
            );
            hints.push(
                Choice::new(MatchCommand::FollowNext(-1), Key::Left, "last-player")
                    .ranked(Rank::Implied),
            );
            if client.lobby().terms.is_phrases_only {
                hints.push(phrases());
            } else {
                hints.push(
                    Choice::new(RoomCommand::AskForChat, CHAT_KEY, "chat")
                        .on_pad(PadButton::LeftTrigger),
                );
            }
        }
        hints
    }

    /// Nothing that ends the player's match has a key of its own, so no slip can do that.
    fn menu_choices(&self, client: &Client, live: &LiveMatch) -> Vec<Choice> {
        let label = if is_steering(live) { "keep-playing" } else { "keep-watching" };
        let mut choices = vec![Choice::new(MatchCommand::CloseMenu, Key::Escape, label)];
        if is_steering(live) || (is_taking_part(live) && live.table().rounds > 1) {
            choices.push(Choice::keyless(MatchCommand::GiveUp, "give-up"));
        } else {
            choices.push(Choice::keyless(RoomCommand::ShowLobby, "to-the-room"));
        }
        if client.is_owner() {
            choices.push(Choice::keyless(RoomCommand::AskToStop, "stop-the-match"));
        }
        choices.push(app_command::help());
        choices.push(Choice::keyless(RoomCommand::AskToLeave, "leave-the-room"));
        with_players_keys(choices, self.controller.keymap(), Reserved::AllGameKeys)
    }

    fn give_held_keys(&mut self, client: &mut Client, now: Duration) {
        let Some(board) = client.live().and_then(LiveMatch::own_board) else { return };
        let inputs = self.controller.carried_into(board.state(), now);
        self.steer(inputs, client);
        client.update(now);
    }

    fn follow_countdown(&mut self, live: &LiveMatch, outbox: &mut Outbox) {
        let left = live.countdown();
        self.countdown = left.map_or(Duration::ZERO, |left| left.max(self.countdown));
        let share = |left: Duration| left.div_duration_f32(self.countdown);
        let count =
            left.map(|left| ((share(left) * COUNT_FROM as f32).ceil() as u32).clamp(1, COUNT_FROM));
        if count != self.count && live.state().round_in_play().is_some() {
            outbox.play(if count.is_some() { Cue::Count } else { Cue::Go });
        }
        self.count = count;
    }

    /// A player sees their own board for as long as they are in. After that, and for a watcher, the
    /// view passes to whoever did the knocking out, or else to the next who is in.
    fn follow_a_living_player(&mut self, live: &LiveMatch, now: Duration) {
        let Some(round) = live.state().round_in_play() else { return };
        let is_new_round = std::mem::replace(&mut self.round, round.number) != round.number;
        if is_new_round {
            self.scene.clear_effects();
        }
        if let Some(own) = live.seat().filter(|_| is_steering(live)) {
            self.show_large(own);
        }
        let main = &round.boards()[self.scene.main()];
        if main.is_playing() || !self.scene.is_crowd() {
            self.main_ended_at = None;
        } else if *self.main_ended_at.get_or_insert(now) + LINGER <= now {
            match main.last_attacker().filter(|&seat| round.is_in_play(seat)) {
                Some(attacker) => self.show_large(attacker),
                None => self.follow_next(live, 1),
            }
        }
    }

    fn follow_next(&mut self, live: &LiveMatch, step: i8) {
        let Some(round) = live.state().round() else { return };
        let seats = round.boards().len();
        let mut seat = self.scene.main();
        for _ in 0..seats {
            seat = wrapped(seat, step, seats);
            if round.boards()[seat].is_playing() {
                self.show_large(seat);
                return;
            }
        }
    }

    fn show_large(&mut self, seat: usize) {
        if seat != self.scene.main() {
            self.scene.show_large(seat);
            self.main_ended_at = None;
        }
    }
}

fn can_choose_targets(live: &LiveMatch) -> bool {
    is_steering(live) && live.table().has_targets()
}
