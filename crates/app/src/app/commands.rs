//! What each command does.

use fangkuai_engine::{RuleSet, Ticks};

use super::{App, Overlay, Screen};
use crate::menu::wrapped;
use crate::screens::review::Opening;
use crate::{
    Command, Cue, Edit, Field, Licences, Notice, Options, Records, Request, Setup, Tab, Tool,
};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        let desk = &mut self.desk;
        match (command, &mut self.screen) {
            (Command::Focus(index), _) => self.focus(index),
            (Command::Edit(edit), _) => self.edit(edit),
            (Command::Open(tab), _) => self.open(tab),
            (Command::NextTab, _) => self.open_beside(1),
            (Command::PreviousTab, _) => self.open_beside(-1),
            (Command::Back, _) => self.go_back(),
            (Command::Play, Screen::Home) => self.play_card(),
            (Command::Options, Screen::Home) if self.home.focused().has_options() => {
                self.overlay = Some(Overlay::Options(Options::default()));
            }
            (Command::Continue, Screen::Home) => {
                self.home.suspended.first().cloned().iter().for_each(|game| self.take_up(game));
            }
            (Command::Pause, Screen::Play(play)) => play.pause(desk),
            (Command::Pause, Screen::Replay(replay)) => replay.pause(),
            (Command::Pause, Screen::Settings(setup)) if setup.is_trying() => _ = setup.stop(desk),
            (Command::Resume, Screen::Play(play)) => play.resume(desk),
            (Command::Acknowledge, Screen::Play(play)) => play.acknowledge(desk),
            (Command::Escape, Screen::Play(play)) => {
                play.escape(desk).into_iter().for_each(|next| self.obey(next))
            }
            (Command::Try, Screen::Settings(setup)) => setup.toggle_trial(desk),
            (Command::View(page), Screen::Settings(setup)) => setup.set_page(page, desk),
            (Command::View(view), Screen::Records(records)) => records.set_view(view),
            (Command::Row(row), Screen::Records(records)) => records.set_row(row),
            (Command::Transport(transport), Screen::Replay(replay)) => {
                replay.obey(transport, desk.now)
            }
            (Command::Review, _) => _ = self.review(Opening::FirstFault),
            (Command::Moment(place), Screen::Review(review)) => review.go_to(place),
            (Command::Moment(place), _) => _ = self.review(Opening::Place(place)),
            (Command::BetterLine, Screen::Review(review)) => review.toggle_line(desk.now),
            (Command::OtherPlayer, Screen::Review(review)) => review.change_player(),
            (Command::Practise, _) => _ = self.practise(),
            (Command::Tool(Tool::Leave), Screen::Practice(practice)) => {
                practice.stop();
                self.go_back();
            }
            (Command::Tool(tool), _) => self.use_tool(tool),
            (Command::Pause, Screen::Practice(practice)) => practice.pause(desk),
            (Command::Watch, Screen::Review(review)) => {
                let (record, from) = (review.record(), review.moment().map(|moment| moment.at));
                self.watch(record, from.unwrap_or_default());
            }
            (Command::Watch, Screen::Home) => self.watch_the_bot(),
            (Command::Watch, Screen::Results(results)) => {
                let record = results.summary().record.clone();
                self.watch(record, Ticks(0));
            }
            (Command::Watch, Screen::Records(records)) => {
                records
                    .focused()
                    .and_then(|entry| entry.record.clone())
                    .into_iter()
                    .for_each(|path| self.watch_file(path));
            }
            (Command::Retry, Screen::Home | Screen::Play(_) | Screen::Results(_)) => self.retry(),
            (Command::Results, _) => self.show_results(),
            (Command::Home, _) => self.go_home(),
            (Command::Help, _) => self.show_help(),
            (Command::Language, _) => {
                desk.set_language(Some(desk.text.language().other()));
                desk.save_settings();
            }
            (Command::Mute, _) => {
                desk.settings.sound.muted ^= true;
                desk.post(Notice::brief(if desk.settings.sound.muted {
                    "sound-off"
                } else {
                    "sound-on"
                }));
                desk.save_settings_soon();
            }
            (Command::DismissNotice, _) => {
                desk.notices.dismiss(desk.now);
                self.stop_waiting();
            }
            (Command::Download, _) => _ = self.download(),
            (Command::OpenFile, _) => self.open_picker(),
            (Command::Pick, _) => self.pick(),
            (Command::FolderUp, _) => self.go_up_a_folder(),
            (Command::Export, _) => self.export(),
            (Command::DeleteTheme, _) => self.list_theme_files(),
            (Command::Delete, _) => self.ask_to_delete(),
            (Command::Agree | Command::KeepBoth, _) => self.take_answer(command),
            (Command::Licences, _) => self.overlay = Some(Overlay::Licences(Licences::new())),
            (Command::Paste, _) => self.requests.push(Request::Paste),
            (Command::Leave, _) => self.leaving = true,
            // It belongs to a screen that has just gone.
            _ => {}
        }
    }

    fn focus(&mut self, index: usize) {
        match (&mut self.overlay, &mut self.screen) {
            (Some(Overlay::Options(options)), _) => options.set_focus(index, &self.home),
            (Some(Overlay::Confirm(question)), _) => question.menu.set_focus(index),
            (Some(Overlay::Picker(picker)), _) => picker.set_focus(index),
            (Some(Overlay::ThemeFiles(themes)), _) => themes.set_focus(index),
            (Some(Overlay::Licences(licences)), _) => return licences.scroll_to(index),
            (_, Screen::Home) => self.home.set_focus(index),
            (_, Screen::Play(play)) => play.focus(index),
            (_, Screen::Results(results)) => results.menu.set_focus(index),
            (_, Screen::Records(records)) => records.set_page(index),
            (_, Screen::Settings(setup)) => setup.set_focus(index, &mut self.desk),
            (_, Screen::Practice(practice)) => practice.set_focus(index),
            (_, Screen::Replay(_) | Screen::Review(_)) => return,
        }
        self.desk.sounds.push(Cue::Menu.into());
    }

    fn edit(&mut self, edit: Edit) {
        let desk = &mut self.desk;
        if let Some(Overlay::Options(options)) = &self.overlay {
            options.edit(edit, &mut self.home, desk);
            desk.sounds.push(Cue::Menu.into());
        } else if let Screen::Settings(setup) = &mut self.screen {
            if let Some(command) = setup.button_in_focus(desk).filter(|_| edit == Edit::Enter) {
                return self.obey(command);
            }
            setup.edit(edit, desk);
            if edit == Edit::Enter
                && setup.is_typing()
                && desk.front.transfers_files()
                && !desk.text.for_pad
            {
                let mut form = setup.form(desk);
                let row = form.rows.swap_remove(form.focus);
                let text = if let Field::Text(text, _) = row.field { text } else { String::new() };
                self.requests.push(Request::AskText { question: row.label, text });
            }
        }
    }

    /// The rule set that the screen is about.
    fn in_view(&self) -> Option<&RuleSet> {
        match &self.screen {
            Screen::Home => Some(&self.home.focused().face.as_ref().ok()?.game.rule_set),
            Screen::Results(results) => Some(&results.summary().game.rule_set),
            Screen::Records(records) => records.rule_set(),
            Screen::Review(review) => Some(review.game().keyed()),
            Screen::Practice(practice) => Some(practice.game().keyed()),
            Screen::Settings(_) => self.play_behind().map(|play| play.game().keyed()),
            Screen::Play(_) | Screen::Replay(_) => self.scene().map(|scene| scene.game().keyed()),
        }
    }

    fn open(&mut self, tab: Tab) {
        if Some(tab) == self.tab() || self.play_behind().is_some() {
            return;
        }
        self.obey(Command::Pause);
        let in_view = self.in_view().cloned();
        let screen = match tab {
            Tab::Records => {
                Screen::Records(Records::new(&self.home, &self.desk, in_view.as_ref()).into())
            }
            Tab::Settings => {
                Screen::Settings(Setup::new(&self.home, in_view.as_ref(), &mut self.desk).into())
            }
            Tab::Play | Tab::TwoPlayers => {
                self.go_home();
                return self.home.show(tab, &self.desk);
            }
        };
        if self.tab().is_some() { self.screen = screen } else { self.visit(screen) }
    }

    fn open_beside(&mut self, step: i8) {
        if let Some(tab) = self.tab() {
            self.open(Tab::ALL[wrapped(tab as usize, step, Tab::ALL.len())]);
        }
    }

    /// Shows a screen that going back leaves for the present one.
    pub(super) fn visit(&mut self, screen: Screen) {
        self.behind.push(std::mem::replace(&mut self.screen, screen));
    }

    fn go_back(&mut self) {
        let is_done = self.overlay.take().is_some()
            || self.stop_waiting()
            || match &mut self.screen {
                Screen::Settings(setup) => setup.stop(&mut self.desk),
                Screen::Records(records) => records.leave_rows(),
                Screen::Practice(practice) => practice.stop(),
                Screen::Replay(_) | Screen::Review(_) => false,
                Screen::Home | Screen::Play(_) | Screen::Results(_) => true,
            };
        if is_done {
            return;
        }
        self.withdraw_tool_notices();
        self.screen = self.behind.pop().unwrap_or(Screen::Home);
        match &mut self.screen {
            Screen::Play(play) => {
                play.follow_settings(self.desk.settings.handling(), &mut self.desk)
            }
            Screen::Home => _ = self.home.refresh(&self.desk),
            _ => {}
        }
    }
}
