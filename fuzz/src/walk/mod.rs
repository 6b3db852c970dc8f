//! A walk through every screen, for each front end's tests to look at.
//!
//! It starts at home and tries whatever can be clicked there, then whatever can be clicked where
//! that leads, and so on until it finds nothing new. So a new screen joins it as soon as anything
//! leads there. An app cannot be copied, so a place is kept as the steps that lead to it.

pub mod clickable;
mod home_folder;
pub mod reach;
pub mod step;

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::command::Command;
use fangkuai_app::screens::home::HomeCommand;
use fangkuai_app::screens::more::{MoreCommand, MoreScreen};
use fangkuai_app::screens::room::RoomCommand;
use fangkuai_app::view::View;
use fangkuai_app::{App, Front, Host, Launch};

use self::clickable::Clickable;
use self::home_folder::{HomeFolder, MATCH};
use self::step::{Step, take};
use crate::rooms::neighbourhood::Neighbourhood;

pub struct Walk {
    folder: HomeFolder,
    /// The shortest way to each place that was found.
    pub routes: Vec<Vec<Step>>,
}

impl Walk {
    pub fn of_every_screen(front: Front) -> Self {
        let mut walk = Self { folder: HomeFolder::of_a_player(), routes: Vec::new() };
        let mut seen = HashSet::new();
        let mut tried = HashSet::new();
        let mut waiting = VecDeque::from([Vec::new(), vec![Step::Open(MATCH)]]);
        waiting.push_back(vec![Step::PasteCodeOf("combo")]);
        waiting.extend(routes_through_a_room(1));
        waiting.extend(routes_through_a_room(4));
        waiting.extend(routes_through_a_server());
        while let Some(route) = waiting.pop_front() {
            let app = walk.follow(&route, front, "en");
            let clickable = Clickable::in_frame(&app.frame());
            if !seen.insert(look_of(&app, &clickable)) {
                continue;
            }
            for (step, sameness) in next_steps(&app, &clickable) {
                if tried.insert(sameness) {
                    waiting.push_back([route.clone(), vec![step]].concat());
                }
            }
            walk.routes.push(route);
        }
        walk
    }

    /// One route, to where a battle lists the keys. The first piece that is placed hides them.
    pub fn to_the_start_of_a_battle() -> Self {
        Self { folder: HomeFolder::of_a_player(), routes: vec![route_to_a_match(4)] }
    }

    /// A fresh app, at the end of a route.
    pub fn follow(&self, route: &[Step], front: Front, locale: &str) -> App {
        let launch = Launch { locale: locale.into(), ..Launch::default() };
        let neighbours = Neighbourhood::default();
        let host = Host { network: Rc::new(neighbours.clone()), ..self.folder.host() };
        let (mut app, _) = App::new(host, launch);
        app.set_front(front);
        // Starting has said that a file is broken, which would cover every first screen.
        while app.notice().is_some() {
            app.command(AppCommand::DismissNotice, app.now());
        }
        for step in route {
            take(step, &mut app, &neighbours);
        }
        app
    }
}

fn route_to_a_match(guests: usize) -> Vec<Step> {
    let get_ready = Step::Click(vec![RoomCommand::GetReady.into()]);
    vec![Step::Host(guests), get_ready, Step::Wait, Step::Wait]
}

/// No click of the player's own brings other people, or has them give up. These lead to the lobby, to
/// a match, and to its results.
fn routes_through_a_room(guests: usize) -> [Vec<Step>; 3] {
    let lobby = vec![Step::Host(guests)];
    let mut playing = route_to_a_match(guests);
    playing.extend([Step::Drop(1), Step::OthersGiveUp(guests / 2)]);
    let results = [&playing[..], &[Step::OthersGiveUp(guests), Step::Wait]].concat();
    [lobby, playing, results]
}

/// The walk chooses no row of a form by itself. These lead to each of a server's pages, and through a
/// rated match.
fn routes_through_a_server() -> Vec<Vec<Step>> {
    let pages: [&[usize]; 7] = [&[], &[0], &[1], &[2], &[3], &[5], &[5, 3]];
    let mut routes = Vec::from_iter(pages.map(|rows| vec![Step::Online(rows)]));
    let found = vec![Step::Online(&[0]), Step::FindRatedMatch];
    let played = [
        Step::Click(vec![RoomCommand::GetReady.into()]),
        Step::Wait,
        Step::OthersGiveUp(1),
        Step::Wait,
    ];
    routes.extend([[&found[..], &played].concat(), found]);
    routes
}

/// Two places that look the same by this are one. Numbers in commands do not count.
fn look_of(app: &App, clickable: &Clickable) -> String {
    let mut kinds = Vec::from_iter(clickable.offers.iter().map(|offer| kind_of(&offer.command)));
    kinds.dedup();
    let notice = app.notice().map(|notice| notice.heading);
    // A game asks other questions once something is at stake.
    let has_begun = if let View::Game(game) = app.frame().page {
        app.frame().overlay.is_none() && !game.fields[0].stack.is_empty()
    } else {
        false
    };
    format!("{:?} {} {kinds:?} {notice:?} {has_begun:?}", app.screen_names(), clickable.subject)
}

fn kind_of(command: &Command) -> String {
    format!("{command:?}").replace(|letter: char| letter.is_ascii_digit(), "")
}

/// Whoever looks at a place does so in both languages, so the walk itself changes neither the language
/// nor any other setting, whether by a button or by a row of More.
fn only_finds_places_again(step: &Step, app: &App) -> bool {
    let Step::Click(commands) = step else { return false };
    let mut name = format!("{commands:?}");
    if let Some(more) = app.overlay::<MoreScreen>() {
        for (row, listed) in more.commands().iter().enumerate() {
            if commands.contains(&MoreCommand::Focus(row).into()) {
                name = format!("[{listed:?}]");
            }
        }
    }
    ["[Language]", "[Mute]", "[Edit("].iter().any(|start| name.starts_with(start))
}

/// Each step that can be taken from here, with what makes it the same as one taken elsewhere.
fn next_steps(app: &App, clickable: &Clickable) -> Vec<(Step, String)> {
    let frame = app.frame();
    let mut steps = Vec::from_iter(clickable.clicks().into_iter().map(Step::Click));
    steps.retain(|step| !only_finds_places_again(step, app));
    let is_in_play = !app.touch_controls().is_empty();
    if is_in_play {
        steps.extend([Step::Drop(1), Step::Drop(100), Step::Click(vec![AppCommand::Pause.into()])]);
    }
    if app.still_for().is_some() {
        steps.push(Step::Wait);
    }
    if frame.overlay.is_none() {
        steps.extend(frame.more.iter().map(|more| Step::Click(vec![more.command.clone()])));
    }
    let here = format!("{:?}", app.screen_names());
    let context = match frame.overlay.as_ref().unwrap_or(&frame.page) {
        // Each game has a look of its own, and each page of a form has other rows.
        View::Game(_) => look_of(app, clickable),
        View::Shelves(_) | View::Lesson(_) | View::Results(_) | View::List(_) => {
            clickable.subject.clone()
        }
        View::Study(study) => {
            study.caption.split(" · ").next().unwrap_or_default().replace(char::is_numeric, "")
        }
        View::Form(form) => format!("{:?}", form.pages.as_ref().map(|pages| pages.current)),
        View::Records(records) => format!("{}", records.table),
        _ => String::new(),
    };
    let mut found = Vec::new();
    for step in steps {
        let sameness = format!("{here} {context} {step:?}");
        found.push((step, sameness));
    }
    // A card's footer is at its longest after a game, when it also leads back to that.
    if let (View::Shelves(shelves), None) = (&frame.page, &frame.overlay)
        && clickable.offers.iter().any(|offer| offer.command == HomeCommand::Results.into())
    {
        for card in 0..shelves.cards.len() {
            let step = Step::Click(vec![(shelves.set_focus)(card)]);
            found.push((step, format!("{context} after a game, card {card}")));
        }
    }
    found
}
