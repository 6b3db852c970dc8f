//! One player of a server: their matches, their rating over time, and their best games.

use std::time::Duration;

use fangkuai_engine::{Key, Measure};
use fangkuai_library::settings::PadButton;
use fangkuai_online::link::Subject;
use fangkuai_online::wire::answers::PlayerPage;
use fangkuai_online::wire::from_server::Answer;
use fangkuai_online::wire::to_server::Question;
use jiff::tz::TimeZone;

use crate::app_command;
use crate::charts::{Series, chart};
use crate::choice::{ByTouch, Choice, chosen, wrapped};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::host::Host;
use crate::list_keys::{PAGE, row_after};
use crate::online::connection::{Online, Purpose};
use crate::online::inquiry::Inquiry;
use crate::online::lines::{self, ENTRY_HEADINGS, MATCH_HEADINGS};
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::records::{GameLine, GameList, RecordsBody, RecordsView};
use crate::view::widgets::Pills;
use crate::wording::online::{game_title, player_name};
use crate::wording::results::wins_and_losses;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerCommand {
    TurnTo(usize),
    FocusLine(usize),
    /// These two act on the line that has the focus.
    Fetch(Purpose),
    CopyLink,
    CopyPlayersLink,
}

impl CommandEnum for PlayerCommand {}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Matches,
    Rating,
    Bests,
}

const FIRST_RATING: u64 = 1500;

const PAGES: [(Page, &str); 3] =
    [(Page::Matches, "past-matches"), (Page::Rating, "rating"), (Page::Bests, "best-games")];

pub struct PlayerScreen {
    id: u64,
    player: Inquiry<PlayerPage>,
    page: Page,
    row: usize,
    zone: TimeZone,
    online: Shared<Online>,
}

impl PlayerScreen {
    pub(crate) fn new(id: u64, online: Shared<Online>, host: &Host) -> Self {
        let mut player =
            Inquiry::new(
                |answer| if let Answer::Player(page) = answer { Some(page) } else { None },
            );
        player.ask(Question::Player(id), &mut online.borrow_mut());
        Self {
            id,
            player,
            page: Page::Matches,
            row: 0,
            zone: (host.calendar)().time_zone().clone(),
            online,
        }
    }

    pub(crate) fn turn_to_best_games(&mut self) {
        self.page = Page::Bests;
    }

    /// What each line of the page is, and its id.
    fn listed(&self) -> Vec<(Subject, u64)> {
        match (self.player.answer(), self.page) {
            (Some(player), Page::Matches) => {
                player.matches.iter().map(|past| (Subject::Match, past.id)).collect()
            }
            (Some(player), Page::Bests) => {
                player.bests.iter().map(|entry| (Subject::Entry, entry.id)).collect()
            }
            (None, _) | (_, Page::Rating) => Vec::new(),
        }
    }

    fn line(&self, player: &PlayerPage, row: usize, text: &Text) -> GameLine {
        if self.page == Page::Matches {
            return lines::past_match(&player.matches[row], &self.zone, text);
        }
        let entry = &player.bests[row];
        lines::entry(
            entry,
            lines::placed(entry.place, &game_title(&entry.board, text)),
            entry.place == 1,
            &self.zone,
            text,
        )
    }

    fn body<'a>(&'a self, text: &'a Text) -> RecordsBody<'a> {
        let player = match self.player.answer_or_words(text) {
            Ok(player) => player,
            Err(words) => return RecordsBody::Empty(words),
        };
        let headings = match self.page {
            Page::Rating if player.ratings.is_empty() => {
                return RecordsBody::Empty(text.get("no-rated-matches"));
            }
            Page::Rating => {
                let card = &player.player;
                let is_whole =
                    player.ratings.len() as u64 == u64::from(card.wins) + u64::from(card.losses);
                let mut ratings = Vec::from_iter(is_whole.then_some(FIRST_RATING));
                ratings.extend(player.ratings.iter().map(|&rating| rating.max(0) as u64));
                let series = Series::Result(Measure::Score);
                return RecordsBody::Charts(vec![chart(
                    text.get("rating-by-match"),
                    series,
                    ratings.into_iter(),
                    usize::MAX,
                )]);
            }
            Page::Matches if player.matches.is_empty() => {
                return RecordsBody::Empty(text.get("no-past-matches"));
            }
            Page::Bests if player.bests.is_empty() => {
                return RecordsBody::Empty(text.get("no-best-games"));
            }
            Page::Matches => MATCH_HEADINGS,
            Page::Bests => ENTRY_HEADINGS,
        };
        RecordsBody::Games(GameList {
            headings: headings.map(|id| text.get(id)),
            count: self.listed().len(),
            line: Box::new(move |row| self.line(player, row, text)),
            has_long_leads: true,
            focus: Some(self.row),
            set_focus: |row| PlayerCommand::FocusLine(row).into(),
            watch: PlayerCommand::Fetch(Purpose::Watch).into(),
            delete: None,
            download: None,
        })
    }

    fn note(&self, text: &Text) -> String {
        let Some(PlayerPage { player, place, .. }) = self.player.answer() else {
            return String::new();
        };
        let Some(place) = place else { return text.get("not-rated-yet") };
        let standing = text.count_with(
            "rating-and-place",
            (*place).into(),
            &[("rating", &player.rating.to_string())],
        );
        let record = wins_and_losses(player.wins.into(), player.losses.into(), text);
        format!("{standing} · {record}")
    }

    fn turn(&self, step: i8) -> PlayerCommand {
        PlayerCommand::TurnTo(wrapped(self.page as usize, step, PAGES.len()))
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if !self.listed().is_empty() {
            choices.extend([
                Choice::new(PlayerCommand::Fetch(Purpose::Watch), Key::Enter, "watch")
                    .or(Key::Char('W')),
                Choice::new(PlayerCommand::Fetch(Purpose::Review), Key::Char('V'), "review")
                    .on_pad(PadButton::West),
                Choice::new(PlayerCommand::CopyLink, Key::Char('C'), "copy-link"),
            ]);
        }
        choices
            .push(Choice::new(self.turn(1), Key::Right, "next-view").by_touch(ByTouch::OnThePage));
        choices.push(Choice::new(
            PlayerCommand::CopyPlayersLink,
            Key::Char('I'),
            "copy-players-link",
        ));
        choices
    }
}

impl Update for PlayerScreen {
    type Command = PlayerCommand;

    fn update(
        &mut self,
        command: PlayerCommand,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        let focused = self.listed().get(self.row).copied();
        match (command, focused) {
            (PlayerCommand::TurnTo(page), _) => {
                (self.page, _) = PAGES[page % PAGES.len()];
                self.row = 0;
            }
            (PlayerCommand::FocusLine(row), _) => {
                self.row = row.min(self.listed().len().saturating_sub(1))
            }
            (PlayerCommand::Fetch(purpose), Some((_, id))) => {
                self.online.borrow_mut().fetch(id, purpose)
            }
            (PlayerCommand::CopyLink, Some((subject, id))) => {
                self.online.borrow().copy_link(subject, id, outbox)
            }
            (PlayerCommand::Fetch(_) | PlayerCommand::CopyLink, None) => {}
            (PlayerCommand::CopyPlayersLink, _) => {
                self.online.borrow().copy_link(Subject::Player, self.id, outbox)
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &PlayerCommand) -> bool {
        matches!(command, PlayerCommand::FocusLine(_))
    }
}

impl Screen for PlayerScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let name = self.player.answer().map(|page| player_name(&page.player, text));
        View::Records(RecordsView {
            tables: vec![name.unwrap_or_else(|| text.get("about-player"))],
            table: 0,
            are_tables_focused: false,
            choose_table: |_| PlayerCommand::TurnTo(0).into(),
            note: self.note(text),
            pages: Pills {
                names: PAGES.map(|(_, label)| text.get(label)).into(),
                current: self.page as usize,
                is_focused: false,
                choose: |page| PlayerCommand::TurnTo(page).into(),
            },
            body: self.body(text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        let moved = match press.key() {
            Key::Left => Some(self.turn(-1)),
            key => row_after(key, self.row, PAGE).map(PlayerCommand::FocusLine),
        };
        chosen(&self.choices(), press).or(moved.map(Command::from))
    }

    fn footer(&self) -> Vec<Choice> {
        [self.choices(), vec![app_command::back()]].concat()
    }

    fn tick(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        self.player.poll(&mut self.online.borrow_mut());
        Transition::Stay
    }

    fn title(&self, text: &Text) -> Option<String> {
        Some(player_name(&self.player.answer()?.player, text))
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "about-player", choices: self.choices() })
    }
}
