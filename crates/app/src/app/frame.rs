//! Puts together what stands round the screens' own views: the scenery, the tabs, the footer and the notice.

use fangkuai_library::settings::SceneryChoice;
use fangkuai_library::theme::{Landscape, Scenery};

use super::commands::Commands;
use super::tabs;
use crate::app_command::AppCommand;
use crate::choice::offers;
use crate::device::Device;
use crate::notice::{Notice, Tone};
use crate::tab::Tab;
use crate::text::Text;
use crate::view::frame::{Frame, NoticeView, TabView, View};
use crate::view::results::ResultsView;

/// Two skies of the default theme.
const SKY_FOR_MENUS: &str = "night";
const SKY_FOR_COMPANY: &str = "jade";

pub fn frame<'a>(
    commands: &Commands<'a>,
    notice: Option<&Notice>,
    scenery: Option<&Scenery>,
    is_online: bool,
) -> Frame<'a> {
    let Commands { stack, text, now, .. } = *commands;
    let mut tab_views = Vec::new();
    for tab in tabs::shown(stack) {
        // Games count for a leaderboard only while there is a server, so that shows on every tab's page.
        let label = if tab == Tab::VERSUS && is_online { "tab-versus-online" } else { tab.label };
        tab_views.push(TabView {
            label: text.get(label),
            is_current: Some(tab) == stack.tab().map(Tab::shown_as),
            open: AppCommand::OpenTab(tab).into(),
        });
    }
    let (footer, more) = commands.footer();
    let is_playing = stack.page().status().is_playing;
    let page = stack.page().view(now, text);
    let is_versus = stack.tab().map(Tab::shown_as) == Some(Tab::VERSUS);
    let scenery = scenery.filter(|_| commands.settings.look.scenery != SceneryChoice::Plain);
    Frame {
        landscape: scenery.map(|scenery| behind(&page, is_versus, scenery)),
        is_moving: stack.page().status().is_moving,
        page,
        overlay: stack.overlay.as_ref().map(|overlay| overlay.view(now, text)),
        notice: notice.map(|notice| notice_view(notice, is_playing, text)),
        tabs: tab_views,
        footer: offers(&footer, text),
        more: more.map(|more| more.offer(text)),
        is_touch: text.device == Device::Touch,
        exit_if_too_large: stack.page().exit_if_too_large(),
    }
}

/// The landscape behind a page that is no game.
fn behind(page: &View<'_>, is_versus: bool, scenery: &Scenery) -> Landscape {
    // A lesson is played, and so has a game's own sky at its full light.
    if let View::Lesson(lesson) = page
        && let Some(of_the_game) = lesson.game.landscape
    {
        return of_the_game;
    }
    let mut landscape = match page {
        View::Results(ResultsView { landscape: Some(of_the_game), .. }) => *of_the_game,
        View::Room(_) => scenery.landscape(SKY_FOR_COMPANY, 0, 0.0),
        _ if is_versus => scenery.landscape(SKY_FOR_COMPANY, 0, 0.0),
        _ => scenery.landscape(SKY_FOR_MENUS, 0, 0.0),
    };
    landscape.colours = landscape.colours.dimmed();
    landscape
}

fn notice_view(notice: &Notice, is_playing: bool, text: &Text) -> NoticeView {
    NoticeView {
        heading: text.get(notice.heading),
        detail: if is_playing { String::new() } else { notice.detail_in(text) },
        is_trouble: notice.tone == Tone::Trouble,
        is_compact: is_playing,
        dismiss: AppCommand::DismissNotice.into(),
    }
}
