//! Keys and pad buttons, on their way to a game or a command.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::time::Duration;

use fangkuai_engine::Key;

use super::{App, Overlay, Screen};
use crate::controls::Control;
use crate::menu::{chosen, on_pad};
use crate::{Command, Edit, Notice, PadEvent, Play, Tool, Transport};

/// Menus repeat a held key themselves, since pads have no repeat and the system's is ignored.
const REPEAT_AFTER: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(35);

#[derive(Default)]
pub(super) struct Presses {
    /// A key that is already down is the system's repeat.
    down: BTreeSet<Control>,
    /// With when it is next due.
    repeating: Option<(Control, Duration)>,
}

impl Presses {
    pub fn next_repeat(&self) -> Option<Duration> {
        self.repeating.map(|(_, due)| due)
    }
}

impl App {
    pub fn key_down(&mut self, key: Key, now: Duration) {
        self.update(now);
        self.press(Control::Key(key));
    }

    pub fn key_up(&mut self, key: Key, now: Duration) {
        self.presses.repeating.take_if(|(held, _)| *held == Control::Key(key));
        self.update(now);
        self.release(Control::Key(key));
    }

    /// A press whose release will never be reported.
    pub fn tap(&mut self, key: Key, now: Duration) {
        self.update(now);
        let play = match &mut self.screen {
            _ if self.overlay.is_some() => None,
            Screen::Practice(practice) if practice.is_steered() => {
                if practice.tap(key, &mut self.desk) {
                    return;
                }
                None
            }
            Screen::Play(play) => Some(&mut **play),
            Screen::Settings(setup) => setup.board_mut(),
            _ => None,
        };
        match play.map(|play| play.tap(key, &mut self.desk)) {
            Some(ControlFlow::Break(command)) => {
                command.into_iter().for_each(|command| self.obey(command))
            }
            _ => {
                self.key_down(key, now);
                self.key_up(key, now);
            }
        }
    }

    /// Ctrl or Command with a key, where the front end reports them as one. Says whether it meant
    /// anything.
    pub fn shortcut(&mut self, key: Key, now: Duration) -> bool {
        let Some(command) = self.shortcut_for(key) else { return false };
        self.command(command, now);
        true
    }

    fn shortcut_for(&self, key: Key) -> Option<Command> {
        let takes_text = match &self.overlay {
            Some(overlay) => matches!(overlay, Overlay::Picker(_)),
            None => self.is_typing() || matches!(self.screen, Screen::Home),
        };
        match &self.screen {
            _ if takes_text => (key == Command::Paste.choice().key).then_some(Command::Paste),
            Screen::Practice(practice) if self.overlay.is_none() => practice.shortcut(key),
            _ => None,
        }
    }

    /// A Ctrl key that is bound for playing is no part of a shortcut.
    fn is_ctrl_down(&self) -> bool {
        let is_down = |key: Key| self.presses.down.contains(&Control::Key(key));
        let plays = |key: Key| match &self.screen {
            Screen::Practice(practice) => {
                practice.is_steered() && practice.plays_with(key, &self.desk)
            }
            _ => false,
        };
        [Key::LeftCtrl, Key::RightCtrl].into_iter().any(|key| is_down(key) && !plays(key))
    }

    /// Text from the keyboard or an input method. It counts only while [`App::is_typing`].
    pub fn typed(&mut self, words: &str) {
        match &mut self.screen {
            Screen::Settings(setup) => setup.write(words, false, &mut self.desk),
            Screen::Practice(practice) => practice.write(words, false),
            _ => {}
        }
    }

    /// The reply to [`Request::AskText`](crate::Request::AskText), unless the player cancelled.
    pub fn answer(&mut self, words: Option<&str>) {
        if let Screen::Settings(setup) = &mut self.screen {
            words.into_iter().for_each(|words| setup.write(words, true, &mut self.desk));
            setup.stop(&mut self.desk);
        } else if let Screen::Practice(practice) = &mut self.screen {
            words.into_iter().for_each(|words| practice.write(words, true));
            self.obey(words.map_or(Command::Back, |_| Command::Tool(Tool::Submit)));
        }
    }

    /// `number` is the front end's own for the pad.
    pub fn pad(&mut self, number: usize, event: &PadEvent, now: Duration) {
        self.update(now);
        let desk = &mut self.desk;
        if let PadEvent::Connected(name) = event {
            desk.pads.connect(number, name);
        }
        let Some(pad) = desk.pads.get_mut(number) else { return };
        let changes = pad.changes(event, desk.settings.pads.dead_zone, desk.now);
        let whose =
            format!("{} · {}", pad.name, desk.text.name(&desk.settings.names(2), pad.player));
        match event {
            PadEvent::Connected(_) => desk.post(Notice::news("notice-pad", whose)),
            PadEvent::UnknownLayout => {
                let advice = desk.text.get("pad-unmapped");
                desk.post(Notice::news("notice-pad", format!("{whose}\n{advice}")));
            }
            PadEvent::Disconnected => {
                pad.number = None;
                desk.text.for_pad = false;
                desk.post(Notice::news("notice-pad-gone", whose));
                self.obey(Command::Pause);
            }
            _ => {}
        }
        for (button, down) in changes {
            let control = Control::Pad { pad: number, button };
            if down { self.press(control) } else { self.release(control) }
        }
    }

    /// Pauses, and lets go of everything, since the releases will go elsewhere.
    pub fn focus_lost(&mut self, now: Duration) {
        self.command(Command::Pause, now);
        self.presses.down.clone().into_iter().for_each(|control| self.release(control));
    }

    fn press(&mut self, control: Control) {
        if !self.presses.down.insert(control) {
            return;
        }
        // Two players may use one device each, and the hints must not flicker between them.
        if !self.is_playing() {
            self.desk.text.for_pad = matches!(control, Control::Pad { .. });
        }
        let command = self.command_for(control);
        let repeats = command.is_some_and(|command| self.repeats(command));
        self.presses.repeating = repeats.then_some((control, self.desk.now + REPEAT_AFTER));
        command.into_iter().for_each(|command| self.obey(command));
    }

    fn release(&mut self, control: Control) {
        self.presses.down.remove(&control);
        self.presses.repeating.take_if(|(held, _)| *held == control);
        if let Screen::Settings(setup) = &mut self.screen {
            setup
                .board_mut()
                .into_iter()
                .for_each(|board: &mut Play| board.release(control, &mut self.desk));
        }
        if let Screen::Practice(practice) = &mut self.screen {
            practice.release(control, &mut self.desk);
        }
        self.play_mut().into_iter().for_each(|(play, desk)| play.release(control, desk));
    }

    /// Whether holding a key gives its command again and again. A switch must not strobe.
    fn repeats(&self, command: Command) -> bool {
        match (command, &self.screen) {
            (_, Screen::Play(_)) => false,
            (Command::Edit(Edit::Step(_) | Edit::Remove), Screen::Settings(setup)) => {
                setup.edits_repeat(&self.desk)
            }
            _ => matches!(
                command,
                Command::Focus(_)
                    | Command::Row(_)
                    | Command::Moment(_)
                    | Command::Tool(Tool::Undo | Tool::Redo | Tool::Page(_))
                    | Command::Transport(Transport::Piece(_) | Transport::Skip(_))
            ),
        }
    }

    /// A mouse wheel, where the front end does not scroll by itself. It works only lists.
    pub fn scroll(&mut self, up: bool, now: Duration) {
        if self.tab().is_some()
            && !matches!(&self.screen, Screen::Settings(setup) if !setup.is_browsing())
        {
            self.tap(if up { Key::Up } else { Key::Down }, now);
        }
    }

    pub(super) fn repeat_held(&mut self) {
        let now = self.desk.now;
        let Some((control, _)) = self.presses.repeating.take_if(|(_, due)| *due <= now) else {
            return;
        };
        let in_a_menu = !matches!(self.screen, Screen::Play(_));
        if let Some(command) =
            in_a_menu.then(|| self.command_for(control)).flatten().filter(|&own| self.repeats(own))
        {
            self.presses.repeating = Some((control, now + REPEAT_EVERY));
            self.obey(command);
        }
    }

    fn command_for(&mut self, control: Control) -> Option<Command> {
        if self.is_ctrl_down() {
            let shortcut = self.shortcut_for(control.key());
            if shortcut.is_some() || matches!(self.screen, Screen::Practice(_)) {
                return shortcut;
            }
        }
        let has_own_buttons =
            matches!(self.screen, Screen::Home | Screen::Records(_) | Screen::Replay(_));
        if let Some(command) = on_pad(self.footer(), control)
            .filter(|_| has_own_buttons && matches!(self.overlay, None | Some(Overlay::Options(_))))
        {
            return Some(command);
        }
        let key = control.key();
        let anywhere = chosen(self.anywhere(), key);
        let own = match (&self.overlay, &mut self.screen) {
            (Some(Overlay::Help(_)), _) => {
                let closes =
                    matches!(key, Key::Escape | Key::Enter) || anywhere == Some(Command::Help);
                return closes.then_some(Command::Back).or(anywhere);
            }
            (Some(Overlay::Options(options)), _) => {
                return options.command_for(control, &self.home).or(anywhere);
            }
            (Some(Overlay::Confirm(question)), _) => return question.command_for(control),
            (Some(Overlay::Picker(picker)), _) => {
                return picker.command_for(control, &self.desk.text);
            }
            (Some(Overlay::ThemeFiles(themes)), _) => {
                return themes.command_for(control, &self.desk.text);
            }
            (Some(Overlay::Licences(licences)), _) => {
                return licences.command_for(key, &self.desk.text);
            }
            (None, Screen::Play(play)) => return play.press(control, anywhere, &mut self.desk),
            (None, Screen::Results(results)) if results.ignores(control, &self.desk) => {
                return None;
            }
            (None, Screen::Results(results)) => {
                return results.command_for(control, &self.desk.text).or(anywhere);
            }
            (None, Screen::Review(review)) => return review.command_for(control).or(anywhere),
            (None, Screen::Practice(practice)) => {
                return practice.press(control, anywhere, &mut self.desk);
            }
            (None, Screen::Replay(replay)) => return replay.command_for(key).or(anywhere),
            (None, Screen::Settings(setup)) if !setup.is_browsing() => {
                return setup.press(control, &mut self.desk);
            }
            (None, Screen::Settings(setup)) => setup.command_for(key, &self.desk),
            (None, Screen::Records(records)) => records.command_for(key),
            (None, Screen::Home) => {
                let offers = self.offers().into_iter().flat_map(|(_, choices)| choices);
                self.home
                    .command_for(key)
                    .or(chosen(offers.chain([Command::DismissNotice.choice()]), key))
            }
        };
        let listed = [self.footer(), self.tabs(), vec![Command::PreviousTab.choice()]].concat();
        own.or(chosen(listed, key))
    }
}
