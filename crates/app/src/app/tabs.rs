//! The tabs over the menus, and the screen that each opens.

use fangkuai_library::catalogue::Playable;

use super::stack::Stack;
use super::stores::Stores;
use crate::choice::wrapped;
use crate::outbox::Outbox;
use crate::screen::{AnyScreen, Screen};
use crate::screens;
use crate::tab::Tab;

/// Builds a tab's screen. It is also given the screen that the player comes from.
pub type Build = fn(&Stores, &dyn Screen, &mut Outbox) -> Box<dyn AnyScreen>;

/// From left to right. A tab with no screen of its own is a side of the home screen.
const TABS: &[(Tab, Option<Build>)] = &[
    (Tab::PLAY, None),
    (Tab::VERSUS, None),
    (Tab::ROOMS, Some(rooms)),
    (Tab::ONLINE, Some(online)),
    (Tab::LEARN, Some(learn)),
    (Tab::CREATE, Some(create)),
    (Tab::RECORDS, Some(records)),
    (Tab::SETTINGS, Some(settings)),
];

fn rooms(stores: &Stores, _: &dyn Screen, _: &mut Outbox) -> Box<dyn AnyScreen> {
    let Stores { open_room, settings, host, .. } = stores;
    Box::new(screens::rooms::RoomsScreen::new(open_room.clone(), settings.clone(), host.clone()))
}

fn online(stores: &Stores, _: &dyn Screen, _: &mut Outbox) -> Box<dyn AnyScreen> {
    let Stores { online, settings, host, .. } = stores;
    Box::new(screens::online::OnlineScreen::new(online.clone(), settings.clone(), host.clone()))
}

fn learn(stores: &Stores, _: &dyn Screen, outbox: &mut Outbox) -> Box<dyn AnyScreen> {
    stores.learning.borrow_mut().read_packs(outbox);
    Box::new(screens::learn::LearnScreen::front_page(stores.for_learn()))
}

fn create(stores: &Stores, _: &dyn Screen, _: &mut Outbox) -> Box<dyn AnyScreen> {
    Box::new(stores.create_screen())
}

fn records(stores: &Stores, from: &dyn Screen, _: &mut Outbox) -> Box<dyn AnyScreen> {
    Box::new(screens::records::RecordsScreen::new(
        from.game_in_view().as_ref().map(|game| &game.rule_set),
        stores.scores.clone(),
        stores.catalogue.clone(),
        stores.past_games.clone(),
        stores.host.clone(),
    ))
}

fn settings(stores: &Stores, from: &dyn Screen, outbox: &mut Outbox) -> Box<dyn AnyScreen> {
    Box::new(screens::settings::SettingsScreen::new(
        from.game_in_view().as_ref().map(Playable::keyed),
        from.music().map(|soundtrack| soundtrack.music),
        &stores.catalogue.borrow(),
        stores.settings.clone(),
        stores.pads.clone(),
        stores.host.clone(),
        outbox,
    ))
}

/// Absent for a side of the home screen.
pub fn screen_of(tab: Tab) -> Option<Build> {
    TABS.iter().find(|(listed, _)| *listed == tab)?.1
}

/// The tabs that can be reached now. From a paused game's settings, the only way is back to the game.
pub fn reachable(stack: &Stack) -> Vec<Tab> {
    match stack.tab() {
        Some(current) if stack.holds_game() => vec![current],
        // Nobody can be in a room and in a game, or in two rooms.
        None if stack.holds_game() => vec![Tab::RECORDS, Tab::SETTINGS],
        _ => TABS.iter().map(|&(tab, _)| tab).collect(),
    }
}

/// Those of the reachable tabs that are named over the page.
pub fn shown(stack: &Stack) -> Vec<Tab> {
    let mut tabs = reachable(stack);
    tabs.retain(|&tab| tab.shown_as() == tab);
    tabs
}

/// The tab so many steps on from the one in view, if there is any other.
pub fn beside(stack: &Stack, step: i8) -> Option<Tab> {
    let tabs = shown(stack);
    let current = stack.tab()?.shown_as();
    let place = tabs.iter().position(|&tab| tab == current)?;
    (tabs.len() > 1).then(|| tabs[wrapped(place, step, tabs.len())])
}
