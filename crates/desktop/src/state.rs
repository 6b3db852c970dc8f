//! The app, and the inputs and outputs that the frames and the event handler both work on.

use std::env::consts::OS;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use eframe::egui::{self, ViewportCommand};
use fangkuai_app::{App, PadEvent};
use fangkuai_audio::Audio;
use fangkuai_engine::Key;
use fangkuai_library::settings::WindowSize;
use fangkuai_window::key_at;
use winit::event::KeyEvent;
use winit::keyboard::{ModifiersState, PhysicalKey};

use crate::frame_clock::FrameClock;
use crate::key_times::KeyTimes;
use crate::keyboard;
use crate::pads::PadInput;

pub struct State<'app> {
    pub app: &'app mut App,
    pub launched: Instant,
    pub frame_clock: FrameClock,
    /// The last size that the window had while neither full screen nor maximised.
    pub size: Option<WindowSize>,
    pub has_focus: bool,
    pub window: OpenWindow,
}

pub struct OpenWindow {
    pub context: egui::Context,
    /// The audio is dropped once the window is closing.
    pub audio: Option<Audio>,
    pub pads: Receiver<PadInput>,
    pub key_times: KeyTimes,
}

impl<'app> State<'app> {
    /// The clock starts now, when there is something to see.
    pub fn new(app: &'app mut App, window: OpenWindow) -> Self {
        Self {
            app,
            launched: Instant::now(),
            frame_clock: FrameClock::default(),
            size: None,
            has_focus: false,
            window,
        }
    }

    pub fn now(&self) -> Duration {
        self.launched.elapsed()
    }

    /// The time that a frame takes the game to. Without the focus there are no keys to wait for.
    pub fn frame_time(&self) -> Duration {
        if self.has_focus { self.frame_clock.keys_known_until() } else { self.now() }
    }

    /// When a key went down or up. Winit makes up releases as the focus goes, and those have no stamp.
    pub fn time_of(&mut self, event: &KeyEvent, is_synthetic: bool) -> Duration {
        let now = self.now();
        if is_synthetic { now } else { self.window.key_times.time_of(event, now) }
    }

    pub fn key(&mut self, event: &KeyEvent, modifiers: ModifiersState, at: Duration) {
        let place = match event.physical_key {
            PhysicalKey::Code(code) => key_at(&format!("{code:?}")),
            PhysicalKey::Unidentified(_) => None,
        };
        // A release counts whatever is held with it, or a key let go during Cmd would stick.
        if !event.state.is_pressed() {
            if let Some(key) = place {
                self.app.key_up(key, at);
            }
            return;
        }
        if let Some(text) = &event.text
            && keyboard::writes_text(modifiers, OS)
            && !text.contains(char::is_control)
        {
            self.app.typed(text);
        }
        if place.is_none() && !event.repeat {
            self.app.unusable_key(at);
        }
        // Alt+Tab and the like are the desktop's.
        if modifiers.alt_key() {
            return;
        }
        if modifiers.super_key() {
            let letter = event.logical_key.to_text();
            if let Some(key) = keyboard::shortcut(letter, place, modifiers.shift_key()) {
                self.app.shortcut(key, at);
            }
        } else if let Some(key) = place
            && !event.repeat
        {
            self.press(key, at);
        }
    }

    fn press(&mut self, key: Key, at: Duration) {
        if key == Key::Function(11) && !self.app.is_binding() {
            let context = &self.window.context;
            let is_full = context.input(|input| input.viewport().fullscreen == Some(true));
            context.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
        } else {
            self.app.key_down(key, at);
        }
    }

    pub fn set_focus(&mut self, focused: bool) {
        // A new window is told that it lacks the focus before it is given it.
        if focused == self.has_focus {
            return;
        }
        // Whatever is waiting was pressed before the change.
        self.read_pads();
        self.has_focus = focused;
        if focused {
            self.app.focus_gained();
        } else {
            self.app.focus_lost(self.now());
        }
    }

    /// A pad works whichever window has the focus, so its presses count only while this one does.
    pub fn read_pads(&mut self) {
        for PadInput { at, pad, event } in self.window.pads.try_iter() {
            let always_counts = matches!(
                event,
                PadEvent::Connected(_) | PadEvent::Disconnected | PadEvent::Button(_, false)
            );
            if self.has_focus || always_counts {
                self.app.pad(pad, &event, at.saturating_duration_since(self.launched));
            }
        }
    }

    pub fn play_sounds(&mut self) {
        if let Some(audio) = &mut self.window.audio {
            audio.follow(self.app);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use fangkuai_app::view::View;
    use fangkuai_app::{Host, Launch};
    use fangkuai_library::disk::Disk;
    use fangkuai_library::settings::PadButton;

    use super::*;

    #[test]
    fn a_pad_press_made_while_the_window_was_away_does_not_act_on_its_return() {
        let folder = tempfile::tempdir().unwrap();
        let (mut app, _) =
            App::new(Host::scripted(Disk::files_in(folder.path())), Launch::default());
        let (sender, pads) = mpsc::channel();
        let window = OpenWindow {
            context: egui::Context::default(),
            audio: None,
            pads,
            key_times: KeyTimes::default(),
        };
        let mut state = State::new(&mut app, window);
        let send = |event| sender.send(PadInput { at: Instant::now(), pad: 0, event }).unwrap();

        send(PadEvent::Connected("Pad".into()));
        send(PadEvent::Button(PadButton::South, true));
        send(PadEvent::Button(PadButton::South, false));
        state.set_focus(true);
        state.read_pads();
        assert!(matches!(state.app.frame().page, View::Shelves(_)));

        send(PadEvent::Button(PadButton::South, true));
        state.read_pads();
        assert!(matches!(state.app.frame().page, View::Lesson(_)));
    }
}
