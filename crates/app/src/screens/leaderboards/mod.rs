//! A server's ladder and its leaderboards.

use std::time::Duration;

use fangkuai_engine::{Key, Seeding};
use fangkuai_library::catalogue::{self, Playable, full_title, title};
use fangkuai_library::settings::PadButton;
use fangkuai_online::boards::{LEADERBOARDS, Leaderboard};
use fangkuai_online::link::Subject;
use fangkuai_online::wire::answers::{BoardEntry, Ladder, PlayerCard, Standings};
use fangkuai_online::wire::from_server::Answer;
use fangkuai_online::wire::to_server::{Period, Question, WhichBoard};
use fangkuai_room::wire::lobby::Empty;
use jiff::tz::TimeZone;

use crate::app_command;
use crate::choice::{ByTouch, Choice, chosen, race_ghost, wrapped};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::host::Host;
use crate::list_keys::{PAGE, row_after};
use crate::online::connection::{Online, Purpose};
use crate::online::inquiry::Inquiry;
use crate::online::lines::{self, ENTRY_HEADINGS, RUNG_HEADINGS};
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::screens::player_page::PlayerScreen;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::frame::View;
use crate::view::records::{GameLine, GameList, RecordsBody, RecordsView};
use crate::view::widgets::Pills;
use crate::wording::online::{period_name, player_name};

/// Someone who runs down the list of tables asks only for the one that they stop at.
const ASK_AFTER: Duration = Duration::from_millis(120);

/// Those that name no line act on the one that has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeaderboardsCommand {
    /// Opens a table by its place in the list, where 0 is the ladder.
    OpenTable(usize),
    TurnTo(usize),
    FocusLine(usize),
    Fetch(Purpose),
    OpenPlayer,
    CopyLink,
    Play,
}

impl CommandEnum for LeaderboardsCommand {}

enum Table {
    Ladder(Ladder),
    Board(Standings),
}

pub struct LeaderboardsScreen {
    /// Absent for the ladder.
    board: Option<Leaderboard>,
    period: Period,
    table: Inquiry<Table>,
    /// When the table is to be asked for, if it has not been.
    ask_at: Option<Duration>,
    /// The line in focus. Absent while the keys move between tables.
    row: Option<usize>,
    zone: TimeZone,
    online: Shared<Online>,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl LeaderboardsScreen {
    /// With no board, it opens on the ladder.
    pub(crate) fn new(
        board: Option<Leaderboard>,
        online: Shared<Online>,
        settings: Shared<SettingsStore>,
        host: Host,
    ) -> Self {
        let table = Inquiry::new(|answer| match answer {
            Answer::Ladder(ladder) => Some(Table::Ladder(ladder)),
            Answer::Leaderboard(standings) => Some(Table::Board(standings)),
            _ => None,
        });
        let zone = (host.calendar)().time_zone().clone();
        let period = first_period(board);
        Self {
            board,
            period,
            table,
            ask_at: Some(Duration::ZERO),
            row: None,
            zone,
            online,
            settings,
            host,
        }
    }

    /// The open table's place in the list.
    fn place_in_list(&self) -> usize {
        LEADERBOARDS
            .iter()
            .position(|&board| Some(board) == self.board)
            .map_or(0, |index| index + 1)
    }

    fn show(&mut self, board: Option<Leaderboard>, period: Period, now: Duration) {
        self.row = None;
        if (board, period) != (self.board, self.period) {
            self.board = board;
            self.period = period;
            self.table.forget();
            self.ask_at = Some(now + ASK_AFTER);
        }
    }

    /// The player and the place of each line.
    fn players(&self) -> Vec<(&PlayerCard, u32)> {
        match self.table.answer() {
            Some(Table::Ladder(ladder)) => {
                ladder.rungs.iter().map(|rung| (&rung.player, rung.place)).collect()
            }
            Some(Table::Board(board)) => {
                board.entries.iter().map(|entry| (&entry.player, entry.place)).collect()
            }
            None => Vec::new(),
        }
    }

    fn focused_player(&self) -> Option<u64> {
        self.players().get(self.row?).map(|(player, _)| player.id)
    }

    fn focused_entry(&self) -> Option<&BoardEntry> {
        let Table::Board(standings) = self.table.answer()? else { return None };
        standings.entries.get(self.row?)
    }

    /// The open leaderboard's game, with those of the player's options that count there.
    fn game(&self) -> Option<Playable> {
        let board = self.board?;
        let settings = &self.settings.borrow().values;
        let mut options = settings.chosen_options(board.name);
        options.retain(|(option, _)| board.leaves_free(option));
        Some(
            catalogue::find(&self.host.files, board.name)
                .ok()?
                .with_options(&self.host.files, options),
        )
    }

    fn line(&self, table: &Table, row: usize, text: &Text) -> GameLine {
        let online = self.online.borrow();
        match table {
            Table::Ladder(ladder) => {
                lines::rung(&ladder.rungs[row], online.is_me(&ladder.rungs[row].player), text)
            }
            Table::Board(standings) => {
                let entry = &standings.entries[row];
                let lead = lines::placed(entry.place, &player_name(&entry.player, text));
                lines::entry(entry, lead, online.is_me(&entry.player), &self.zone, text)
            }
        }
    }

    fn body<'a>(&'a self, text: &'a Text) -> RecordsBody<'a> {
        let table = match self.table.answer_or_words(text) {
            Ok(table) => table,
            Err(words) => return RecordsBody::Empty(words),
        };
        let (headings, open, if_empty) = match table {
            Table::Ladder(_) => (RUNG_HEADINGS, LeaderboardsCommand::OpenPlayer, "empty-ladder"),
            Table::Board(_) => {
                (ENTRY_HEADINGS, LeaderboardsCommand::Fetch(Purpose::Watch), "empty-leaderboard")
            }
        };
        if self.players().is_empty() {
            return RecordsBody::Empty(text.get(if_empty));
        }
        RecordsBody::Games(GameList {
            headings: headings.map(|id| text.get(id)),
            count: self.players().len(),
            line: Box::new(move |row| self.line(table, row, text)),
            has_long_leads: true,
            focus: self.row,
            set_focus: |row| LeaderboardsCommand::FocusLine(row).into(),
            watch: open.into(),
            delete: None,
            download: None,
        })
    }

    /// The player's own place, which may be far down the list.
    fn note(&self, text: &Text) -> String {
        let online = self.online.borrow();
        match self.players().into_iter().find(|(player, _)| online.is_me(player)) {
            Some((_, place)) => text.count("your-place-here", place.into()),
            None if self.players().is_empty() => String::new(),
            None => text.get("no-place-here"),
        }
    }

    fn turn(&self, step: i8) -> LeaderboardsCommand {
        LeaderboardsCommand::TurnTo(wrapped(self.period as usize, step, Period::ALL.len()))
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        let player = Choice::new(LeaderboardsCommand::OpenPlayer, Key::Char('I'), "about-player");
        if self.focused_entry().is_some() {
            choices.extend([
                Choice::new(LeaderboardsCommand::Fetch(Purpose::Watch), Key::Enter, "watch")
                    .or(Key::Char('W')),
                Choice::new(LeaderboardsCommand::Fetch(Purpose::Review), Key::Char('V'), "review")
                    .on_pad(PadButton::West),
                race_ghost(LeaderboardsCommand::Fetch(Purpose::Race)),
                player,
            ]);
        } else if self.row.is_some() {
            choices.push(player.on(Key::Enter));
        } else if !self.players().is_empty() {
            let choose = Choice::new(LeaderboardsCommand::FocusLine(0), Key::Enter, "choose");
            choices.push(choose.by_touch(ByTouch::OnThePage));
        }
        if self.board.is_some() {
            let play = Choice::new(LeaderboardsCommand::Play, Key::Char('P'), "play");
            // On a line, this button copies its link.
            choices.push(if self.row.is_none() { play.on_pad(PadButton::North) } else { play });
            choices.push(
                Choice::new(self.turn(1), Key::Right, "next-view").by_touch(ByTouch::OnThePage),
            );
        }
        if self.row.is_some() {
            choices.push(Choice::new(LeaderboardsCommand::CopyLink, Key::Char('C'), "copy-link"));
        }
        choices
    }
}

/// The daily game has other pieces on every day, so only one day's games are truly rivals.
fn first_period(board: Option<Leaderboard>) -> Period {
    let is_daily =
        board.is_some_and(|board| board.usual_rules().presentation().flow.seed == Seeding::Daily);
    if is_daily { Period::Today } else { Period::AllTime }
}

impl Update for LeaderboardsScreen {
    type Command = LeaderboardsCommand;

    fn update(
        &mut self,
        command: LeaderboardsCommand,
        now: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            LeaderboardsCommand::OpenTable(place) => {
                let board =
                    place.min(LEADERBOARDS.len()).checked_sub(1).map(|index| LEADERBOARDS[index]);
                let keeps_period = self.board.is_some()
                    && board.is_some()
                    && first_period(board) == first_period(self.board);
                self.show(board, if keeps_period { self.period } else { first_period(board) }, now);
                outbox.play(Cue::Menu);
            }
            LeaderboardsCommand::TurnTo(_) if self.board.is_none() => {}
            LeaderboardsCommand::TurnTo(page) => {
                self.show(self.board, Period::ALL[page % Period::ALL.len()], now)
            }
            LeaderboardsCommand::FocusLine(row) => {
                self.row = self.players().len().checked_sub(1).map(|last| row.min(last))
            }
            LeaderboardsCommand::Fetch(purpose) => {
                if let Some(entry) = self.focused_entry() {
                    self.online.borrow_mut().fetch(entry.id, purpose);
                }
            }
            LeaderboardsCommand::OpenPlayer => {
                if let Some(player) = self.focused_player() {
                    let mut screen = PlayerScreen::new(player, self.online.clone(), &self.host);
                    if self.board.is_some() {
                        screen.turn_to_best_games();
                    }
                    return Transition::Deeper(Box::new(screen));
                }
            }
            LeaderboardsCommand::CopyLink => {
                let entry = self.focused_entry().map(|entry| (Subject::Entry, entry.id));
                if let Some((subject, id)) =
                    entry.or(self.focused_player().map(|id| (Subject::Player, id)))
                {
                    self.online.borrow().copy_link(subject, id, outbox);
                }
            }
            LeaderboardsCommand::Play => {
                if let Some(game) = self.game() {
                    return Transition::Open(Destination::play(game));
                }
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &LeaderboardsCommand) -> bool {
        matches!(command, LeaderboardsCommand::OpenTable(_) | LeaderboardsCommand::FocusLine(_))
    }
}

impl Screen for LeaderboardsScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let mut tables = vec![text.get("ladder")];
        for board in LEADERBOARDS {
            // Retro's first option is its level, which a player may choose.
            let name = if board.leaves_free("level") { title } else { full_title };
            tables.push(name(&board.usual_rules(), text.language()));
        }
        let periods = if self.board.is_some() { &Period::ALL[..] } else { &Period::ALL[..1] };
        View::Records(RecordsView {
            tables,
            table: self.place_in_list(),
            are_tables_focused: self.row.is_none(),
            choose_table: |place| LeaderboardsCommand::OpenTable(place).into(),
            note: self.note(text),
            pages: Pills {
                names: periods.iter().map(|&period| period_name(period, text)).collect(),
                current: self.period as usize,
                is_focused: false,
                choose: |page| LeaderboardsCommand::TurnTo(page).into(),
            },
            body: self.body(text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        let moved = match (press.key(), self.row) {
            (Key::Left, _) => Some(self.turn(-1)),
            (key, Some(row)) => row_after(key, row, PAGE).map(LeaderboardsCommand::FocusLine),
            (key, None) => {
                row_after(key, self.place_in_list(), PAGE).map(LeaderboardsCommand::OpenTable)
            }
        };
        chosen(&self.choices(), press).or(moved.map(Command::from))
    }

    fn footer(&self) -> Vec<Choice> {
        [self.choices(), vec![app_command::back()]].concat()
    }

    fn status(&self) -> Status {
        Status {
            is_midway: self.row.is_some(),
            looks_again_in: self.ask_at.map(|_| ASK_AFTER),
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, _: &mut Outbox) -> Transition {
        let online = &mut self.online.borrow_mut();
        if self.ask_at.take_if(|due| *due <= now).is_some() {
            let which = |board: Leaderboard| WhichBoard {
                board: board.name.into(),
                period: self.period.into(),
            };
            self.table.ask(
                self.board.map(which).map_or(Question::Ladder(Empty {}), Question::Leaderboard),
                online,
            );
        }
        self.table.poll(online);
        Transition::Stay
    }

    /// The table may have changed while another screen lay over it.
    fn revealed(&mut self, now: Duration, _: &mut Outbox) {
        self.ask_at = Some(now);
    }

    /// From a line, Back first hands the keys back to the tables.
    fn back(&mut self, _: Duration, _: &mut Outbox) -> Transition {
        if self.row.take().is_some() { Transition::Stay } else { Transition::Back }
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "leaderboards", choices: self.choices() })
    }

    fn title(&self, text: &Text) -> Option<String> {
        let table = text.get(if self.board.is_some() { "leaderboard" } else { "ladder" });
        let note = self.note(text);
        Some(if note.is_empty() { table } else { format!("{table} · {note}") })
    }

    fn game_in_view(&self) -> Option<Playable> {
        self.game()
    }
}
