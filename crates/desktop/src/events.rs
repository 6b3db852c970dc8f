//! Winit's events, on their way to eframe.
//!
//! Keys are taken from winit before egui sees them: egui merges physical keys, and would hand them
//! over only at the next frame, without the time at which they came.

use std::cell::{OnceCell, RefCell, RefMut};

use eframe::{EframeWinitApplication, UserEvent};
use fangkuai_app::App;
use winit::application::ApplicationHandler;
use winit::event::{Ime, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use crate::state::State;

pub struct Handler<'a, 'app> {
    pub eframe: EframeWinitApplication<'a>,
    /// It is empty until the window has opened.
    pub state: &'a OnceCell<RefCell<State<'app>>>,
    pub modifiers: ModifiersState,
    pub on_exit: &'a mut dyn FnMut(&mut App),
}

impl<'a, 'app> Handler<'a, 'app> {
    fn open_state(&self) -> Option<RefMut<'a, State<'app>>> {
        self.state.get().map(RefCell::borrow_mut)
    }

    /// Makes a change while the window is open, and has its result heard at once and then painted.
    fn tell(&self, change: impl FnOnce(&mut State<'_>)) {
        let Some(mut state) = self.open_state() else { return };
        state.window.context.request_repaint();
        change(&mut state);
        state.play_sounds();
    }
}

impl ApplicationHandler<UserEvent> for Handler<'_, '_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        match &event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                // Whatever was already down when the focus came was meant for another window.
                let was_already_down = *is_synthetic && event.state.is_pressed();
                if !was_already_down {
                    self.tell(|state| {
                        let at = state.time_of(event, *is_synthetic);
                        state.key(event, self.modifiers, at);
                    });
                }
                return;
            }
            WindowEvent::Ime(Ime::Commit(words)) => self.tell(|state| state.app.typed(words)),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => self.tell(|state| state.set_focus(*focused)),
            // A covered window can keep the focus, and a game must not go on unseen.
            WindowEvent::Occluded(true) => self.tell(|state| {
                if state.has_focus {
                    state.app.focus_lost(state.now());
                }
            }),
            WindowEvent::DroppedFile(path) => {
                self.tell(|state| state.app.import(path, state.now()));
            }
            WindowEvent::RedrawRequested => {
                if let Some(mut state) = self.open_state() {
                    let now = state.now();
                    state.frame_clock.begin_redraw(now);
                }
            }
            _ => {}
        }
        self.eframe.window_event(event_loop, id, event);
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let Some(mut state) = self.open_state() {
            let now = state.now();
            state.frame_clock.begin_round(now);
        }
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(mut state) = self.open_state() {
            state.frame_clock.end_round();
        }
        self.eframe.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    /// On Cmd+Q, and on logging out of a Mac, the process ends when this returns. So all saving is
    /// done here, on every system.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
        let Some(mut state) = self.open_state() else { return };
        let state = &mut *state;
        state.window.audio = None;
        state.app.update(state.now());
        if let Some(size) = state.size {
            state.app.remember(size);
        }
        (self.on_exit)(state.app);
    }
}
