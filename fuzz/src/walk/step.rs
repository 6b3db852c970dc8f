//! What a player does between one screen and the next.

use std::path::Path;
use std::time::Duration;

use fangkuai_app::App;
use fangkuai_app::command::Command;
use fangkuai_app::view::game::TouchAction;
use fangkuai_engine::Button;

use crate::memory::HOME;

#[derive(Clone, Debug)]
pub enum Step {
    Click(Vec<Command>),
    /// Lets a countdown run out, and work in the background finish.
    Wait,
    /// Presses the drop buttons so many times.
    Drop(u32),
    /// Opens a file of the home folder, as dropping it on the window does.
    Open(&'static str),
}

pub fn take(step: &Step, app: &mut App) {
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
