//! Whether each device can get to all that a screen offers, and away from it. Each check gives the
//! faults that it finds.

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::command::Command;
use fangkuai_app::controls::control::Press;
use fangkuai_app::screens::confirm::ConfirmScreen;
use fangkuai_app::screens::more::MoreScreen;
use fangkuai_app::screens::practice::PracticeCommand;
use fangkuai_app::screens::room::RoomScreen;
use fangkuai_app::view::game::TouchAction;
use fangkuai_app::view::widgets::{Offer, Rank};
use fangkuai_app::{App, Device};
use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use super::clickable::Clickable;

const PAD_CAPS: [(&str, PadButton); 14] = [
    ("A", PadButton::South),
    ("B", PadButton::East),
    ("X", PadButton::West),
    ("Y", PadButton::North),
    ("LB", PadButton::LeftShoulder),
    ("RB", PadButton::RightShoulder),
    ("LT", PadButton::LeftTrigger),
    ("RT", PadButton::RightTrigger),
    ("Select", PadButton::Select),
    ("Start", PadButton::Start),
    ("↑", PadButton::Up),
    ("↓", PadButton::Down),
    ("←", PadButton::Left),
    ("→", PadButton::Right),
];

pub fn clickable_for(app: &mut App, device: Device) -> Clickable {
    app.set_device(device);
    Clickable::in_frame(&app.frame())
}

/// Every key or button that is shown must do what it is shown to.
pub fn false_hints(app: &mut App, device: Device) -> Vec<String> {
    let clickable = clickable_for(app, device);
    let mut faults = Vec::new();
    for offer in &clickable.offers {
        let Some(cap) = &offer.cap else { continue };
        let given = app.command_for(press_of(cap, device));
        // In a menu, Enter takes whichever choice has the focus.
        let is_focus_key =
            clickable.in_menus.contains(&offer.command) && ["Enter", "A"].contains(&cap.as_str());
        let is_exempt = is_focus_key || clickable.beside_a_game.contains(&offer.command);
        if given.as_ref() != Some(&offer.command) && !is_exempt {
            faults.push(format!("{cap} is shown for “{}”, and gives {given:?}", offer.label));
        }
    }
    faults
}

fn press_of(cap: &str, device: Device) -> Press {
    if device == Device::Pad {
        let (_, button) = PAD_CAPS.into_iter().find(|(name, _)| *name == cap).unwrap();
        return Press::of_pad(0, button, 0);
    }
    Press::of_key(match cap {
        "空格" => Key::Space,
        "←" => Key::Left,
        "→" => Key::Right,
        "↑" => Key::Up,
        "↓" => Key::Down,
        name => name.parse().unwrap(),
    })
}

/// What a keyboard is offered. The hints beside a game that is running are left out, since a pad
/// or a finger has those in the pause.
fn offered_to_keys(app: &mut App) -> Vec<Offer> {
    let clickable = clickable_for(app, Device::Keys);
    if app.is_playing() { Vec::new() } else { clickable.offers }
}

/// What More lists. It opens and closes that.
fn under_more(app: &mut App) -> Vec<Command> {
    app.command(AppCommand::More, app.now());
    let listed = app.overlay::<MoreScreen>().unwrap().commands().to_vec();
    app.command(AppCommand::Back, app.now());
    listed
}

pub fn out_of_a_pads_reach(app: &mut App) -> Vec<String> {
    let wanted = offered_to_keys(app);
    let clickable = clickable_for(app, Device::Pad);
    let mut reached = clickable.in_menus;
    for offer in clickable.offers.iter().filter(|offer| offer.cap.is_some()) {
        reached.push(offer.command.clone());
    }
    // A button counts only if the screen says that it is there.
    if reached.contains(&AppCommand::More.into()) {
        reached.extend(under_more(app));
    }
    // In practice a pad's B turns the piece, and another command stands in for Back.
    if reached.contains(&PracticeCommand::Leave.into()) {
        reached.push(AppCommand::Back.into());
    }
    missing(&wanted, &reached, "a pad")
}

/// `reached` are all the commands that the front end sends for a click anywhere.
pub fn out_of_a_mouses_reach(app: &mut App, mut reached: Vec<Command>) -> Vec<String> {
    let wanted = offered_to_keys(app);
    if reached.contains(&AppCommand::More.into()) {
        reached.extend(under_more(app));
    }
    missing(&wanted, &reached, "a mouse")
}

/// `painted` are the names of all the targets that the front end gave a finger.
pub fn out_of_a_fingers_reach(app: &mut App, painted: &[String]) -> Vec<String> {
    let wanted = offered_to_keys(app);
    let clickable = clickable_for(app, Device::Touch);
    let mut reached = clickable.parts.concat();
    for offer in clickable.offers.iter().filter(|offer| painted.contains(&offer.label)) {
        reached.push(offer.command.clone());
    }
    if reached.contains(&AppCommand::More.into()) {
        reached.extend(under_more(app));
    }
    // These only move a key's focus or cursor, or act on it. A finger taps the thing itself.
    let wanted = Vec::from_iter(wanted.into_iter().filter(|offer| {
        let name = format!("{:?}", offer.command);
        !["Edit(", "Use(Choose)", "Use(Set("].iter().any(|start| name.starts_with(start))
    }));
    missing(&wanted, &reached, "a finger")
}

fn missing(wanted: &[Offer], reached: &[Command], device: &str) -> Vec<String> {
    let lacking = wanted.iter().filter(|offer| !reached.contains(&offer.command));
    lacking.map(|offer| format!("{device} cannot reach “{}”", offer.label)).collect()
}

/// The screen must show the mouse and a finger something that leads towards home, and a browser's Back
/// must get there. `arrive` gives another app at the same screen.
pub fn lacks_a_way_back(mut app: App, arrive: impl Fn() -> App) -> Vec<String> {
    let mut faults = Vec::new();
    let depth = app.depth();
    for device in [Device::Keys, Device::Touch] {
        if depth > 0 && !leads_back(&mut app, &[], device, &arrive) {
            faults.push(format!("nothing on it leads back, with {device:?}"));
        }
    }
    for _ in 0..depth {
        app.command(AppCommand::Back, app.now());
    }
    // Other people are in a room, so Back only asks whether to leave it. Y agrees.
    if app.screen::<RoomScreen>().is_some() {
        if app.overlay::<ConfirmScreen>().is_none() {
            app.command(AppCommand::Back, app.now());
        }
        app.key_down(Key::Char('Y'), app.now());
        for _ in 0..app.depth() {
            app.command(AppCommand::Back, app.now());
        }
    }
    if app.depth() > 0 {
        faults.push(format!("going back {depth} times ends at {:?}", app.screen_names()));
    }
    faults
}

/// Whether the app is home, shows Back or Pause, or gets to that in a click or two. `so_far` are the
/// commands that it has been given since it arrived.
fn leads_back(
    app: &mut App,
    so_far: &[Command],
    device: Device,
    arrive: &impl Fn() -> App,
) -> bool {
    const MOST_CLICKS: usize = 2;
    let offers = clickable_for(app, device).offers;
    let can_pause = app.touch_controls().iter().any(|control| control.action == TouchAction::Pause);
    if can_pause && !so_far.is_empty() {
        // A pause that only leads back to the game is no way out of it.
        app.command(AppCommand::Pause, app.now());
        let on_arrival = clickable_for(&mut arrive(), device).clicks();
        return clickable_for(app, device).clicks() != on_arrival;
    }
    let has_back = offers
        .iter()
        .any(|offer| offer.rank == Rank::Back || offer.label == app.text().get("done"));
    if app.depth() == 0 || has_back || can_pause {
        return true;
    }
    // The way out of a menu is its last choice as a rule.
    so_far.len() < MOST_CLICKS
        && offers.iter().rev().any(|offer| {
            let commands = [so_far, std::slice::from_ref(&offer.command)].concat();
            let mut next = arrive();
            for command in &commands {
                next.command(command.clone(), next.now());
            }
            leads_back(&mut next, &commands, device, arrive)
        })
}
