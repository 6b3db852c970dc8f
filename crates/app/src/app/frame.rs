//! Puts together what stands round the screens' own views: the tabs, the footer and the notice.

use std::time::Duration;

use fangkuai_engine::Key;

use super::stack::Stack;
use super::tabs;
use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, chosen, offers};
use crate::command::Command;
use crate::notice::{Notice, Tone};
use crate::text::Text;
use crate::view::frame::{Frame, NoticeView, TabView};

pub fn frame<'a>(
    stack: &'a Stack,
    notice: Option<&Notice>,
    is_muted: bool,
    now: Duration,
    text: &'a Text,
) -> Frame<'a> {
    let mut tab_views = Vec::new();
    for tab in tabs::reachable(stack) {
        tab_views.push(TabView {
            label: text.get(tab.label),
            is_current: Some(tab) == stack.tab(),
            open: AppCommand::OpenTab(tab).into(),
        });
    }
    let is_playing = stack.page().status().is_playing;
    Frame {
        page: stack.page().view(now, text),
        overlay: stack.overlay.as_ref().map(|overlay| overlay.view(now, text)),
        notice: notice.map(|notice| notice_view(notice, is_playing, text)),
        tabs: tab_views,
        footer: offers(&footer(stack, is_muted, text.for_pad), text),
        way_back: stack.page().way_back(),
    }
}

fn notice_view(notice: &Notice, is_playing: bool, text: &Text) -> NoticeView {
    NoticeView {
        heading: text.get(notice.heading),
        detail: if is_playing { String::new() } else { notice.detail.clone() },
        is_trouble: notice.tone == Tone::Trouble,
        is_compact: is_playing,
        dismiss: AppCommand::DismissNotice.into(),
    }
}

/// Whether the page stands under a tab, and leaves the app the keys that it has no use for.
pub fn shares_keys(stack: &Stack) -> bool {
    stack.tab().is_some() && !stack.page().status().takes_every_key
}

fn footer(stack: &Stack, is_muted: bool, for_pad: bool) -> Vec<Choice> {
    // A dialog has its own buttons as a rule, and then the page's footer stays in view round it.
    if let Some(overlay) = &stack.overlay
        && !overlay.footer(for_pad).is_empty()
    {
        return overlay.footer(for_pad);
    }
    let mut choices = stack.page().footer(for_pad);
    if shares_keys(stack) {
        if tabs::reachable(stack).len() > 1 {
            choices.push(Choice::new(AppCommand::NextTab, Key::Tab, "next-section"));
        }
        let mute = app_command::mute().labelled(if is_muted { "unmute" } else { "mute" });
        if stack.page().help().is_some() {
            choices.push(app_command::help());
        }
        choices.extend([app_command::language(), mute]);
    }
    choices
}

/// What a key does in the footer or among the tabs.
pub fn command_for(key: Key, stack: &Stack, for_pad: bool) -> Option<Command> {
    if stack.top().status().takes_every_key {
        return None;
    }
    if stack.overlay.is_some() || stack.tab().is_none() {
        return chosen(&stack.top().footer(for_pad), key);
    }
    let mut choices = footer(stack, false, for_pad);
    choices.extend(tabs::reachable(stack).into_iter().map(app_command::open_tab));
    choices.push(Choice::new(AppCommand::PreviousTab, Key::Char('['), "previous-section"));
    chosen(&choices, key)
}
