//! Keys, pads, text and clicks, on their way to a screen.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::share::has_code;

use super::App;
use crate::app_command::AppCommand;
use crate::command::Command;
use crate::controls::control::{Control, Press};
use crate::controls::keymap::MOST_HANDS;
use crate::controls::pads::PadEvent;
use crate::destination::Destination;
use crate::device::Device;
use crate::notice::{ABOUT_FUMENS, Notice};
use crate::view::game::TouchAction;

impl App {
    /// Brings everything up to `now`. Each input does this first, so that it lands on its own tick.
    pub fn update(&mut self, now: Duration) {
        self.advance(now);
        self.repeat_held();
    }

    /// A click, or anything else that stands for a command.
    pub fn command(&mut self, command: impl Into<Command>, now: Duration) {
        self.update(now);
        self.text.device = self.front().device();
        self.obey(&command.into());
    }

    pub fn key_down(&mut self, key: Key, now: Duration) {
        self.update(now);
        self.press(Control::Key(key));
    }

    pub fn key_up(&mut self, key: Key, now: Duration) {
        // After a slow frame, a key that has come up must not repeat once more.
        self.held.stop_repeating(Control::Key(key));
        self.update(now);
        self.release(Control::Key(key));
    }

    /// A key that no game can be played with has gone down, such as Alt or Caps Lock.
    pub fn unusable_key(&mut self, now: Duration) {
        self.update(now);
        if self.is_binding() {
            self.outbox.post(Notice::failure("notice-not-bound", self.text.get("key-is-reserved")));
        }
    }

    /// A finger has gone down on one of the [`App::touch_controls`], or has come up.
    pub fn touch(&mut self, action: TouchAction, is_down: bool, now: Duration) {
        self.update(now);
        self.text.device = self.front().device();
        let TouchAction::Button { hand, button } = action else {
            if is_down {
                self.ask_to_pause();
            }
            return;
        };
        let control = Control::Touch { hand, button };
        if !is_down {
            self.release(control);
        } else if self.held.press(control) {
            self.stack.top_mut().touch(hand, button, self.now, &mut self.outbox);
        }
    }

    /// Whether a Ctrl key is down that is bound in the game, so that other keys make no shortcut.
    pub fn is_bound_ctrl_down(&self) -> bool {
        self.ctrl_keys_down().any(|key| self.stack.top().has_bound(key))
    }

    /// What a press would ask for now, unless it steers a piece.
    pub fn command_for(&self, press: Press) -> Option<Command> {
        if press.with_ctrl
            && let Some(shortcut) = self.shortcut_for(press.key())
        {
            return Some(shortcut);
        }
        self.commands().for_press(press)
    }

    /// A press whose release will never be reported.
    pub fn tap(&mut self, key: Key, now: Duration) {
        self.update(now);
        match self.stack.top_mut().tap(key, self.now, &mut self.outbox) {
            Some(transition) => self.follow(transition),
            None => {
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

    /// A mouse wheel, where the front end does not scroll by itself. It works only lists.
    pub fn scroll(&mut self, up: bool, now: Duration) {
        let is_list = self.stack.tab().is_some() || self.stack.overlay.is_some();
        if is_list && !self.stack.page().status().takes_every_key {
            self.tap(if up { Key::Up } else { Key::Down }, now);
        }
    }

    /// Text from the keyboard or an input method. It counts only while [`App::is_typing`].
    pub fn typed(&mut self, words: &str) {
        self.stack.top_mut().typed(words, self.now, &mut self.outbox);
    }

    /// The reply to [`Request::AskText`](crate::Request::AskText), unless the player cancelled.
    pub fn answer(&mut self, words: Option<&str>) {
        let transition = self.stack.top_mut().answered(words, self.now, &mut self.outbox);
        self.follow(transition);
    }

    /// Text from the clipboard. If no screen has a use for it as such, it counts as typed.
    pub fn pasted(&mut self, words: &str, now: Duration) {
        self.update(now);
        self.outbox.withdraw(ABOUT_FUMENS);
        // A game's code opens from anywhere, unless that would cover a game, a room or a question.
        if has_code(words) && !self.stack.holds_game() && !self.stack.top().status().is_question {
            return self.router().open(Destination::SharedGame(words.to_owned()));
        }
        let mut transition = None;
        if let Some(overlay) = &mut self.stack.overlay {
            transition = overlay.pasted(words, self.now, &self.text, &mut self.outbox);
        }
        if transition.is_none() {
            transition =
                self.stack.page_mut().pasted(words, self.now, &self.text, &mut self.outbox);
        }
        match transition {
            Some(transition) => self.follow(transition),
            None => self.typed(words),
        }
    }

    /// `number` is the front end's own for the pad.
    pub fn pad(&mut self, number: usize, event: &PadEvent, now: Duration) {
        self.update(now);
        if let PadEvent::Connected(name) = event {
            self.stores.pads.borrow_mut().connect(number, name);
        }
        let mut pads = self.stores.pads.borrow_mut();
        let Some(pad) = pads.get_mut(number) else { return };
        let changes = pad.changes(event, self.settings().pads.dead_zone, self.now);
        let owner = self.text.name(&self.settings().names(MOST_HANDS), pad.player);
        let whose = format!("{} · {owner}", pad.name);
        if *event == PadEvent::Disconnected {
            pad.number = None;
        }
        drop(pads);

        self.announce_pad(event, whose);
        for (button, is_down) in changes {
            let control = Control::Pad { pad: number, button };
            if is_down { self.press(control) } else { self.release(control) }
        }
    }

    fn announce_pad(&mut self, event: &PadEvent, whose: String) {
        match event {
            PadEvent::Connected(_) => self.outbox.post(Notice::news("notice-pad", whose)),
            PadEvent::UnknownLayout => {
                let advice = self.text.get("pad-unmapped");
                self.outbox.post(Notice::news("notice-pad", format!("{whose}\n{advice}")));
            }
            PadEvent::Disconnected => {
                self.text.device = self.front().device();
                self.outbox.post(Notice::news("notice-pad-gone", whose));
                self.pause();
            }
            PadEvent::Button(..) | PadEvent::StickX(_) | PadEvent::StickY(_) => {}
        }
    }

    fn press(&mut self, control: Control) {
        if !self.held.press(control) {
            return;
        }
        let Some(press) = self.describe(control) else { return };
        // Two players may use one device each, and the hints must not flicker between them.
        if !self.is_playing() {
            self.text.device =
                if press.is_from_pad() { Device::Pad } else { self.front().device() };
        }
        if self.stack.top_mut().steer(press, self.now, &mut self.outbox) {
            return;
        }
        if let Some(command) = self.command_for(press) {
            if self.stack.top().repeats_command(&command) {
                self.held.start_repeating(control, self.now);
            }
            let is_obeyed = self.obey(&command);
            debug_assert!(is_obeyed, "{control:?} gave a {command:?}, which no open screen takes");
        }
    }

    fn repeat_held(&mut self) {
        let Some(control) = self.held.take_due(self.now) else { return };
        if let Some(press) = self.describe(control)
            && let Some(command) = self.command_for(press)
            && self.stack.top().repeats_command(&command)
        {
            self.held.repeat_again(control, self.now);
            self.obey(&command);
        }
    }

    /// Absent for a finger, which stands for no key.
    fn describe(&self, control: Control) -> Option<Press> {
        let press = match control {
            Control::Key(key) => Press::of_key(key),
            Control::Pad { pad, button } => {
                let owner = self.stores.pads.borrow().get(pad).map_or(0, |pad| pad.player);
                Press::of_pad(pad, button, owner)
            }
            Control::Touch { .. } => return None,
        };
        Some(press.with_ctrl(self.ctrl_keys_down().any(|key| !self.stack.top().has_bound(key))))
    }

    fn ctrl_keys_down(&self) -> impl Iterator<Item = Key> {
        [Key::LeftCtrl, Key::RightCtrl]
            .into_iter()
            .filter(|&key| self.held.is_down(Control::Key(key)))
    }

    fn shortcut_for(&self, key: Key) -> Option<Command> {
        let status = self.stack.top().status();
        if status.is_typing || status.takes_paste {
            return (key == Key::Char('V')).then(|| AppCommand::Paste.into());
        }
        self.stack.top().shortcut(key)
    }
}
