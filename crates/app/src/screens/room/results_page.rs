//! The page after a match: the places, each player's figures, and the way to a rematch.

use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::files::{Played, room_record_name};
use fangkuai_library::settings::PadButton;
use fangkuai_room::client::Client;
use fangkuai_room::record::RoomRecord;

use super::command::{ResultsCommand, RoomCommand};
use super::figures;
use super::saver::{MatchSaver, SavedMatch};
use crate::choice::{Choice, Menu, Reserved, chosen, with_players_keys};
use crate::coach::costliest;
use crate::coach::game_review::GameReview;
use crate::command::Command;
use crate::controls::control::{END_GUARD, Press};
use crate::controls::keymap::{Action, Keymap};
use crate::cue::Cue;
use crate::destination::{Destination, Load, ReviewStart};
use crate::front::Request;
use crate::host::Host;
use crate::job::Job;
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::picture;
use crate::roster::Roster;
use crate::screen::Transition;
use crate::stores::shared::{Shared, share};
use crate::text::Text;
use crate::view::results::{CoachPanel, History, ResultsView, Standing};
use crate::view::widgets::Rank;
use crate::visit::Visit;

pub struct ResultsPage {
    pub match_number: u32,
    record: RoomRecord,
    roster: Roster,
    keeping: Job<SavedMatch>,
    /// The replay and the review, which are absent until the match has been played again.
    played: Option<Played>,
    review: Option<Shared<GameReview>>,
    menu: Menu,
    /// The place in the standings that is kept in view, from 0.
    row_in_view: usize,
    /// The game's keys, which the player may still be hammering.
    keymap: Keymap,
    shown_at: Duration,
    host: Host,
}

impl ResultsPage {
    /// Begins to keep the match, unless it has a `file` already.
    pub fn new(
        match_number: u32,
        record: RoomRecord,
        file: Option<PathBuf>,
        saver: &mut MatchSaver,
        keymap: Keymap,
        host: Host,
    ) -> Self {
        let row_in_view = own_row(&record);
        Self {
            match_number,
            keeping: saver.keep(record.clone(), file),
            roster: Roster::of_room(&record.table, record.seat),
            record,
            played: None,
            review: None,
            menu: Menu::new(vec![back_to_the_room()], |choice| {
                ResultsCommand::Focus(choice).into()
            }),
            row_in_view,
            keymap,
            shown_at: Duration::ZERO,
            host,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.keeping.is_pending()
    }

    pub fn show(&mut self, now: Duration) {
        self.shown_at = now;
        self.menu.set_focus(0);
    }

    /// Takes the match once it has been kept, and has the coach begin on it.
    pub fn follow(
        &mut self,
        visit: &Visit,
        saver: &MatchSaver,
        past_games: &Shared<PastGames>,
        outbox: &mut Outbox,
    ) {
        if let Some(SavedMatch { played, file }) = self.keeping.poll() {
            if matches!(file, Some(Err(_))) {
                saver.try_again_later(&self.record);
            }
            let file = file.and_then(|saved| outbox.attempt("notice-not-saved", saved));
            if file.is_some() {
                saver.note_saved();
            }
            self.played = outbox.attempt("notice-unreadable", played);
            if let Some(played) = &self.played
                && let Some(seat) = self.record.seat
            {
                let review = share(GameReview::new(played.clone(), seat, file));
                let mut past_games = past_games.borrow_mut();
                past_games.keep_review(&review);
                past_games.backlog.push(review.clone());
                self.review = Some(review);
            }
        }
        self.menu.set_choices(self.choices(visit));
    }

    fn choices(&self, visit: &Visit) -> Vec<Choice> {
        let mut choices = Vec::new();
        if visit.client.lobby().is_rated {
            if self.record.seat.is_some() {
                choices.push(Choice::for_action(
                    RoomCommand::NextQuickMatch,
                    Action::Retry,
                    "next-match",
                ));
            }
        } else if visit.parting().is_none() && !visit.is_watcher() {
            let label = if self.record.seat.is_some() { "rematch" } else { "play-next" };
            choices.push(Choice::for_action(RoomCommand::GetReady, Action::Retry, label));
        }
        choices.push(back_to_the_room());
        choices.push(
            Choice::new(ResultsCommand::Review, Key::Char('V'), "review").on_pad(PadButton::West),
        );
        choices.push(Choice::new(ResultsCommand::Watch, Key::Char('W'), "watch"));
        if visit.client.is_on_a_server() {
            let copy = RoomCommand::CopyMatchLink(self.record.table.id);
            choices.push(Choice::new(copy, Key::Char('C'), "link"));
        }
        if visit.client.live().is_some_and(|live| live.number() == self.match_number) {
            choices.extend(picture::offer(RoomCommand::Picture, &self.host));
        }
        if self.host.front().transfers_files() {
            choices.push(Choice::new(ResultsCommand::Download, Key::Char('D'), "download"));
        }
        with_players_keys(choices, &self.keymap, Reserved::RetryKey)
    }

    fn costliest(&self) -> Vec<(usize, Choice)> {
        let Some(review) = &self.review else { return Vec::new() };
        costliest::choices(&review.borrow(), &self.keymap, |place| {
            ResultsCommand::ReviewPiece(place).into()
        })
    }

    pub fn key(&self, press: Press, now: Duration) -> Option<Command> {
        let steers = matches!(self.keymap.action(press), Some(Action::Button { .. }));
        if steers && now - self.shown_at < END_GUARD {
            return None;
        }
        let has_table = self.record.results.len() > 2;
        match press.key() {
            Key::Up if has_table => return Some(ResultsCommand::Scroll(-1).into()),
            Key::Down if has_table => return Some(ResultsCommand::Scroll(1).into()),
            _ => {}
        }
        let costliest = Vec::from_iter(self.costliest().into_iter().map(|(_, choice)| choice));
        chosen(&costliest, press).or(self.menu.command_for(press))
    }

    /// A press that comes before the match has been played again does nothing. That takes a moment.
    pub fn obey(&mut self, command: ResultsCommand, outbox: &mut Outbox) -> Transition {
        let review = |start| {
            let played = self.played.clone();
            played.map_or(Transition::Stay, |played| {
                Transition::Open(Destination::ReviewGame(played, None, start))
            })
        };
        match command {
            ResultsCommand::Focus(choice) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
            }
            ResultsCommand::Scroll(step) => {
                let last = self.record.results.len() - 1;
                self.row_in_view = self.row_in_view.saturating_add_signed(step.into()).min(last);
            }
            ResultsCommand::Review => return review(ReviewStart::Report),
            ResultsCommand::ReviewPiece(place) => return review(ReviewStart::Piece(place)),
            ResultsCommand::Watch => {
                return self
                    .played
                    .clone()
                    .map_or(Transition::Stay, |played| Transition::Load(Load::Watch(played)));
            }
            ResultsCommand::Download => {
                let bytes = self.record.to_text().into_bytes();
                outbox.request(Request::Download { name: room_record_name(&self.record), bytes });
            }
        }
        Transition::Stay
    }

    pub fn view(&self, client: &Client, text: &Text) -> ResultsView {
        let record = &self.record;
        // A rated room has one match, so it has no running score.
        let is_rated = client.lobby().is_rated;
        let mut standings = Vec::new();
        for (seat, player) in record.table.players.iter().enumerate() {
            let wins_here = client.member(player.member).map_or(0, |member| member.wins as usize);
            standings.push(Standing {
                name: self.roster.name(seat, text),
                wins: if is_rated { record.results[seat].rounds.into() } else { wins_here },
                place: place_of(record, seat),
                is_own: record.seat == Some(seat),
            });
        }
        let coach = match &self.review {
            Some(review) => {
                let review = review.borrow();
                let costliest = costliest::rows(&review, self.costliest(), text);
                let caption =
                    text.get(if costliest.is_empty() { "view-coach" } else { "lost-most" });
                CoachPanel { caption, status: review.status(text), costliest }
            }
            None => {
                let status = if record.seat.is_some() {
                    text.count("reviewing", 0)
                } else {
                    text.get("state-watching")
                };
                CoachPanel { caption: text.get("view-coach"), status, costliest: Vec::new() }
            }
        };
        ResultsView {
            landscape: None,
            achieved: Vec::new(),
            heading: figures::heading(record, client, text),
            headline: figures::headline(record, &self.roster, text),
            verdict: figures::with_rating(
                figures::verdict(record, &self.roster, text),
                client,
                text,
            ),
            details: figures::details(record, &self.roster, text),
            history: History::Match {
                caption: text.get(if is_rated { "rounds-won" } else { "room-wins" }),
                standings,
                row_in_view: self.row_in_view,
            },
            coach,
            menu: self.menu.view(text),
        }
    }
}

/// A match that nobody won has no places.
fn place_of(record: &RoomRecord, seat: usize) -> Option<usize> {
    record.winner().map(|_| record.results[seat].place)
}

/// The player's row in the standings, which go by place and then by seat.
fn own_row(record: &RoomRecord) -> usize {
    let Some(own) = record.seat else { return 0 };
    let rank = |seat| (place_of(record, seat), seat);
    record.table.seats().filter(|&seat| rank(seat) < rank(own)).count()
}

fn back_to_the_room() -> Choice {
    Choice::new(RoomCommand::ShowLobby, Key::Escape, "to-the-room").ranked(Rank::Back)
}
