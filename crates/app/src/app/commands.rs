//! All that can be asked for at one moment: the screen's own commands, and the app's beside them.

use std::cell::Ref;
use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::settings::Settings;

use crate::app::stack::Stack;
use crate::app::tabs;
use crate::app_command::{self, AppCommand};
use crate::choice::{ByTouch, Choice, chosen};
use crate::command::Command;
use crate::controls::control::Press;
use crate::device::Device;
use crate::text::Text;

pub struct Commands<'a> {
    pub stack: &'a Stack,
    pub settings: Ref<'a, Settings>,
    pub text: &'a Text,
    pub now: Duration,
}

impl Commands<'_> {
    /// What a press means. The screen is asked first, then its footer, and then the app.
    pub fn for_press(&self, press: Press) -> Option<Command> {
        let top = self.stack.top();
        if let Some(command) = top.key(press, self.now) {
            return Some(command);
        }
        if top.status().takes_every_key {
            return None;
        }
        let mut choices = top.footer();
        choices.extend([app_command::language(), app_command::mute(&self.settings)]);
        // These would take a dialog's place, or go on behind it.
        if self.stack.overlay.is_none() {
            choices.extend([app_command::help(), app_command::more()]);
            choices.extend(self.to_other_tabs());
        }
        chosen(&choices, press)
    }

    /// The commands at the foot of the page. Where they do not include More, that is given as well, for a
    /// front end that has to leave some of them out.
    pub fn footer(&self) -> (Vec<Choice>, Option<Choice>) {
        let mut choices = self.stack.page().footer();
        if self.stack.page().status().takes_every_key {
            return (choices, None);
        }
        if self.stack.tab().is_some() {
            choices.extend(self.to_next_tab().map(|next| self.with_free_keys(next)));
            choices.extend(self.of_the_app());
        }
        let needs_more = match self.text.device {
            Device::Keys => choices.iter().any(|choice| choice.keys.is_empty()),
            Device::Pad | Device::Touch => true,
        };
        choices.retain(|choice| match self.text.device {
            Device::Keys | Device::Pad => choice.cap(self.text).is_some(),
            Device::Touch => choice.by_touch == ByTouch::Button,
        });
        if self.text.device == Device::Touch {
            // A finger finds the way back in the same place on every page.
            choices.sort_by_key(|choice| choice.command != AppCommand::Back.into());
        }
        let more = self.with_free_keys(app_command::more());
        if !needs_more {
            return (choices, Some(more));
        }
        choices.push(more);
        (choices, None)
    }

    /// What More lists.
    pub fn all(&self) -> Vec<Choice> {
        let page = self.stack.page();
        let mut all: Vec<Choice> = Vec::new();
        for choice in [page.other_commands(), page.footer(), self.of_the_app()].concat() {
            let is_listed = all.iter().any(|listed| listed.label == choice.label);
            let is_back = choice.command == AppCommand::Back.into();
            let is_tapped =
                self.text.device == Device::Touch && choice.by_touch == ByTouch::OnThePage;
            if !is_listed && !is_back && !is_tapped {
                all.push(choice);
            }
        }
        all
    }

    fn of_the_app(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.stack.page().help().is_some() {
            choices.push(app_command::help());
        }
        choices.extend([app_command::language(), app_command::mute(&self.settings)]);
        choices.into_iter().map(|choice| self.with_free_keys(choice)).collect()
    }

    /// Takes from one of the app's choices any key that the page has its own use for.
    fn with_free_keys(&self, mut choice: Choice) -> Choice {
        let page = self.stack.page();
        let footer = page.footer();
        choice.keys.retain(|&key| {
            let press = Press::of_key(key);
            page.key(press, self.now).is_none() && chosen(&footer, press).is_none()
        });
        choice
    }

    fn to_next_tab(&self) -> Option<Choice> {
        let next = AppCommand::OpenTab(tabs::beside(self.stack, 1)?);
        Some(Choice::new(next, Key::Tab, "next-section").by_touch(ByTouch::OnThePage))
    }

    fn to_other_tabs(&self) -> Vec<Choice> {
        let Some(previous) = tabs::beside(self.stack, -1) else { return Vec::new() };
        let mut choices = Vec::from_iter(self.to_next_tab());
        choices.push(app_command::open_tab(previous).on(Key::Char('[')));
        choices.extend(tabs::reachable(self.stack).into_iter().map(app_command::open_tab));
        choices
    }
}
