//! What a player does between one screen and the next.

use std::path::Path;
use std::time::Duration;

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::command::Command;
use fangkuai_app::screens::online::OnlineCommand;
use fangkuai_app::screens::rooms::RoomsCommand;
use fangkuai_app::view::View;
use fangkuai_app::view::form::{Edit, FormView};
use fangkuai_app::view::game::TouchAction;
use fangkuai_app::{App, Tab};
use fangkuai_engine::Button;
use fangkuai_library::{catalogue, share};
use fangkuai_room::wire::lobby::Saying;
use fangkuai_room::wire::to_host::Request;

use crate::fake_server::SERVER;
use crate::memory::{self, HOME};
use crate::rooms::neighbourhood::Neighbourhood;
use crate::rooms::party::{ms, player};

const LONG_NAMES: [&str; 2] = ["Wilhelmina Brown", "欧阳明月和她的好朋友"];
const LONG_CHAT: &str =
    "Shall we play first to three, with a handicap for whoever won last time? 三局两胜，好不好？";

#[derive(Clone, Debug)]
pub enum Step {
    Click(Vec<Command>),
    /// Lets a countdown run out, and work in the background finish.
    Wait,
    /// Presses the drop buttons so many times.
    Drop(u32),
    /// Opens a file of the home folder, as dropping it on the window does.
    Open(&'static str),
    /// Pastes the code of a built-in game.
    PasteCodeOf(&'static str),
    /// Hosts a room, into which so many people come. They say something, and get ready.
    Host(usize),
    /// Has so many of those people give up the match.
    OthersGiveUp(usize),
    /// Connects to a server, and chooses each of these rows in turn.
    Online(&'static [usize]),
    /// The server finds the player an opponent.
    FindRatedMatch,
}

pub fn take(step: &Step, app: &mut App, neighbours: &Neighbourhood) {
    match step {
        Step::Click(commands) => {
            for command in commands {
                app.command(command.clone(), app.now());
            }
        }
        Step::Open(name) => {
            app.import(&Path::new(HOME).join(name), app.now());
            for _ in 0..5 {
                app.update(app.now() + Duration::from_millis(100));
            }
        }
        Step::PasteCodeOf(name) => {
            let files = memory::files(&[]);
            let game = catalogue::find(&files, name).unwrap();
            app.pasted(&share::code_of(&files, &game).unwrap().code, app.now());
        }
        Step::Host(guests) => host_a_room(*guests, app, neighbours),
        Step::OthersGiveUp(guests) => {
            for guest in 0..*guests {
                neighbours.party()[guest].request(Request::GiveUp(1));
            }
            neighbours.pass(ms(300), &mut [app]);
        }
        Step::Online(rows) => go_online(rows, app, neighbours),
        Step::FindRatedMatch => {
            neighbours.find_rated_match(LONG_NAMES[0]);
            neighbours.pass(ms(500), &mut [app]);
        }
        Step::Wait if neighbours.uses() > 0 => neighbours.pass(ms(3000), &mut [app]),
        Step::Wait => {
            for _ in 0..30 {
                app.update(app.now() + Duration::from_millis(100));
            }
        }
        Step::Drop(times) => {
            let is_game = app.is_playing();
            for _ in 0..*times {
                if is_game && !app.is_playing() {
                    break;
                }
                drop_a_piece(app);
            }
        }
    }
}

fn host_a_room(guests: usize, app: &mut App, neighbours: &Neighbourhood) {
    app.command(AppCommand::OpenTab(Tab::ROOMS), app.now());
    app.command(RoomsCommand::Edit(Edit::Enter), app.now());
    neighbours.pass(ms(200), &mut [app]);
    for name in LONG_NAMES.iter().cycle().take(guests) {
        let mut party = neighbours.party();
        let guest = party.join(player(name));
        party[guest].say(Saying { words: LONG_CHAT.into(), phrase: None });
        party[guest].request(Request::Ready(true));
    }
    neighbours.pass(ms(500), &mut [app]);
}

fn go_online(rows: &[usize], app: &mut App, neighbours: &Neighbourhood) {
    app.command(AppCommand::OpenTab(Tab::ONLINE), app.now());
    app.command(OnlineCommand::Typed(SERVER.into()), app.now());
    neighbours.pass(ms(100), &mut [app]);
    for &row in rows {
        let View::Form(FormView { form, .. }) = app.frame().page else {
            panic!("no form is in view")
        };
        for command in [(form.set_focus)(row), (form.edit)(Edit::Enter)] {
            app.command(command, app.now());
        }
        neighbours.pass(ms(100), &mut [app]);
    }
}

fn drop_a_piece(app: &mut App) {
    let has =
        |action: &TouchAction| app.touch_controls().iter().any(|control| control.action == *action);
    let drops =
        [Button::HardDrop, Button::Down].map(|button| TouchAction::Button { hand: 0, button });
    let Some(action) = drops.into_iter().find(has) else { return };
    let held = Duration::from_millis(if action == drops[0] { 700 } else { 3000 });
    app.touch(action, true, app.now());
    app.touch(action, false, app.now() + held);
}
