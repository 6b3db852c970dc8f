//! Puts together what stands round the screens' own views: the tabs, the footer and the notice.

use super::commands::Commands;
use super::tabs;
use crate::app_command::AppCommand;
use crate::choice::offers;
use crate::device::Device;
use crate::notice::{Notice, Tone};
use crate::tab::Tab;
use crate::text::Text;
use crate::view::frame::{Frame, NoticeView, TabView};

pub fn frame<'a>(commands: &Commands<'a>, notice: Option<&Notice>, is_online: bool) -> Frame<'a> {
    let Commands { stack, text, now, .. } = *commands;
    let mut tab_views = Vec::new();
    for tab in tabs::reachable(stack) {
        // Games count for a leaderboard only while there is a server, so that shows on every tab's page.
        let label = if tab == Tab::ONLINE && is_online { "online-now" } else { tab.label };
        tab_views.push(TabView {
            label: text.get(label),
            is_current: Some(tab) == stack.tab(),
            open: AppCommand::OpenTab(tab).into(),
        });
    }
    let (footer, more) = commands.footer();
    let is_playing = stack.page().status().is_playing;
    Frame {
        page: stack.page().view(now, text),
        overlay: stack.overlay.as_ref().map(|overlay| overlay.view(now, text)),
        notice: notice.map(|notice| notice_view(notice, is_playing, text)),
        tabs: tab_views,
        footer: offers(&footer, text),
        more: more.map(|more| more.offer(text)),
        is_touch: text.device == Device::Touch,
        exit_if_too_large: stack.page().exit_if_too_large(),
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
