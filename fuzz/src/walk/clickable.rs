//! All that can be clicked in a frame, read from its views. Any screen shows itself as one of these
//! views, so nothing here knows a screen.

use fangkuai_app::command::Command;
use fangkuai_app::view::form::{Edit, Form, Value};
use fangkuai_app::view::game::GameView;
use fangkuai_app::view::records::{RecordsBody, RecordsView};
use fangkuai_app::view::report::{ReportBody, ReportView};
use fangkuai_app::view::widgets::{MenuView, Offer, Pills};
use fangkuai_app::view::{Frame, View};

/// A long list is tried only at so many of its first rows.
const ROWS_TRIED: usize = 3;

#[derive(Default)]
pub struct Clickable {
    /// The buttons and hints, which have names.
    pub offers: Vec<Offer>,
    /// The commands of those that arrows can move a focus to.
    pub in_menus: Vec<Command>,
    /// The commands of the hints beside a game, whose keys are held or do more than a click does.
    pub beside_a_game: Vec<Command>,
    /// Cards, rows, pages and tabs, each with the commands that a click on it sends.
    pub parts: Vec<Vec<Command>>,
    /// What tells the view from others of its screen that have the same commands.
    pub subject: String,
}

impl Clickable {
    pub fn in_frame(frame: &Frame<'_>) -> Self {
        let mut found = Self::default();
        found.add_view(frame.overlay.as_ref().unwrap_or(&frame.page));
        if frame.overlay.is_some() {
            return found;
        }
        if frame.page.game().is_none() || matches!(frame.page, View::Replay(_)) {
            found.offers.extend(frame.footer.iter().cloned());
        }
        let has_tabs = matches!(
            frame.page,
            View::Shelves(_)
                | View::Records(_)
                | View::Form(_)
                | View::Editor(_)
                | View::Sharing(_)
        );
        if has_tabs {
            found.parts.extend(frame.tabs.iter().map(|tab| vec![tab.open.clone()]));
        }
        found
    }

    /// Each as the commands that it sends.
    pub fn clicks(&self) -> Vec<Vec<Command>> {
        let mut clicks = self.parts.clone();
        clicks.extend(self.offers.iter().map(|offer| vec![offer.command.clone()]));
        clicks
    }

    fn add_view(&mut self, view: &View<'_>) {
        match view {
            View::Shelves(shelves) => {
                // The first shelf's heading changes with the player's games, and the last one's names the page.
                self.subject = shelves.shelves[shelves.shelves.len() - 1].heading.clone();
                for card in 0..shelves.cards.len() {
                    self.parts.push(vec![(shelves.set_focus)(card), shelves.play.clone()]);
                    if let Some(options) = &shelves.options {
                        self.parts.push(vec![(shelves.set_focus)(card), options.clone()]);
                    }
                }
                self.offers
                    .extend(shelves.reminders.iter().flat_map(|reminder| reminder.offers.clone()));
            }
            View::Game(game) => self.add_game(game),
            View::Replay(replay) => {
                self.subject = look_of_game(&replay.game);
                self.parts.push(vec![(replay.seek)(0.6)]);
            }
            View::Report(report) => self.add_report(report),
            View::Study(study) => {
                self.subject = study.heading.clone();
                self.offers.extend(study.buttons.iter().cloned());
            }
            View::Lesson(lesson) => {
                self.subject = lesson
                    .verdict
                    .as_ref()
                    .map_or(String::new(), |verdict| verdict.heading.clone());
                self.subject += &format!(" {} {}", lesson.trail.len(), lesson.steps.is_empty());
                self.offers.extend(lesson.buttons.iter().cloned());
            }
            View::Results(results) => {
                self.subject =
                    results.details.iter().map(|detail| detail.caption.as_str()).collect();
                self.add_menu(&results.menu);
                self.offers
                    .extend(results.coach.costliest.iter().map(|costly| costly.offer.clone()));
            }
            View::Records(records) => self.add_records(records),
            View::Room(room) => {
                self.subject = format!("{} {}", room.members.len(), room.entry.is_typing);
                self.offers.extend(room.buttons.iter().chain(&room.copy).cloned());
                self.parts.push(vec![room.entry.click.clone()]);
                for row in 0..room.members.len().min(ROWS_TRIED) {
                    self.parts.push(vec![(room.set_focus)(row), room.open_member.clone()]);
                }
            }
            View::Form(form) => {
                self.subject = form.note.clone();
                self.add_form(&form.form);
                if let Some(pages) = &form.pages {
                    self.add_pages(pages);
                }
            }
            View::Editor(editor) => {
                self.add_pages(&editor.pages);
                self.subject += &editor.trial.field.is_some().to_string();
                self.add_form(&editor.form);
                let add = editor.pieces.as_ref().and_then(|pieces| pieces.add.as_ref());
                self.parts.extend(add.map(|add| vec![add.command.clone()]));
            }
            View::Sharing(sharing) => {
                self.subject = sharing.caption.clone();
                self.add_menu(&sharing.menu);
            }
            View::Help(help) => {
                self.subject = help.title.clone();
                self.offers.push(help.close.clone());
            }
            View::Options(options) => {
                self.subject = options.title.clone();
                self.offers.extend(options.buttons.iter().cloned());
            }
            View::Question(question) => {
                self.subject = question.heading.clone();
                self.add_menu(&question.menu);
            }
            View::List(list) => {
                self.subject = list.title.clone();
                self.offers.extend(list.offers.iter().cloned());
                for row in 0..list.rows.len().min(ROWS_TRIED) {
                    self.parts.push(
                        [(list.set_focus)(row)].into_iter().chain(list.click.clone()).collect(),
                    );
                }
            }
        }
    }

    fn add_game(&mut self, game: &GameView<'_>) {
        self.subject = look_of_game(game);
        if let Some(help) = &game.key_help {
            self.offers.extend(help.commands.iter().cloned());
            self.beside_a_game.extend(help.commands.iter().map(|offer| offer.command.clone()));
        }
        let Some(message) = &game.message else { return };
        self.parts.extend(message.click.clone().map(|click| vec![click]));
        if let Some(menu) = &message.menu {
            self.add_menu(menu);
        }
    }

    fn add_report(&mut self, report: &ReportView<'_>) {
        self.add_pages(&report.pages);
        match &report.body {
            ReportBody::Empty(reason) => self.subject = reason.clone(),
            ReportBody::Cards { cards, .. } => {
                self.subject = format!("{} cards", cards.len());
                self.parts.extend(cards.iter().map(|card| vec![card.open.clone()]));
            }
            ReportBody::Round(round) => {
                self.subject = round.title.replace(char::is_numeric, "");
                self.parts.extend(round.chips.iter().map(|chip| vec![chip.choose.clone()]));
                self.parts.extend(round.card.iter().map(|card| vec![card.open.clone()]));
            }
        }
    }

    fn add_records(&mut self, records: &RecordsView<'_>) {
        self.add_pages(&records.pages);
        self.subject += &records.tables[records.table];
        self.parts
            .extend((0..records.tables.len()).map(|table| vec![(records.choose_table)(table)]));
        if let RecordsBody::Games(games) = &records.body {
            self.parts
                .extend((0..games.count.min(ROWS_TRIED)).map(|row| vec![(games.set_focus)(row)]));
        }
    }

    fn add_form(&mut self, form: &Form) {
        for (index, row) in form.rows.iter().enumerate() {
            self.parts.push(vec![(form.set_focus)(index)]);
            if matches!(row.value, Value::Keys(_) | Value::Text(..) | Value::Button) {
                self.parts.push(vec![(form.set_focus)(index), (form.edit)(Edit::Enter)]);
            }
        }
    }

    fn add_pages(&mut self, pages: &Pills) {
        self.subject += &pages.names[pages.current];
        self.parts.extend((0..pages.names.len()).map(|page| vec![(pages.choose)(page)]));
    }

    fn add_menu(&mut self, menu: &MenuView) {
        self.offers.extend(menu.buttons.iter().cloned());
        self.in_menus.extend(menu.buttons.iter().map(|offer| offer.command.clone()));
    }
}

/// Games that have the same theme and the same figures look alike.
fn look_of_game(game: &GameView<'_>) -> String {
    let has_menu = game.message.as_ref().is_some_and(|message| message.menu.is_some());
    let figures = Vec::from_iter(
        game.fields[0].readings.iter().map(|reading| reading.figure).filter(|_| !has_menu),
    );
    let minor = Vec::from_iter(game.fields.iter().map(|field| field.is_minor));
    format!("{:?} {figures:?} {minor:?}", game.theme.well.at)
}
