//! A second listener to the window's own keys, which hears them with their stamps. Under X11 and Wayland
//! alike it hears nothing that is typed in another window.

use std::collections::VecDeque;

use winit::event::KeyEvent;
use winit::platform::scancode::PhysicalKeyExtScancode;
use winit::raw_window_handle::{
    HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle,
};

use super::stamped::StampedKey;
use super::{wayland, x11};

pub struct Listener {
    source: Source,
    /// What has been heard and winit has yet to hand over, the oldest first.
    heard: VecDeque<StampedKey>,
}

enum Source {
    X11(Box<x11::Keys>),
    Wayland(&'static mut wayland::Keys),
}

impl Listener {
    pub fn open(window: &eframe::CreationContext<'_>) -> Option<Self> {
        let source =
            match (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw()) {
                (RawDisplayHandle::Wayland(_), _) => Source::Wayland(wayland::Keys::open(window)?),
                (_, RawWindowHandle::Xlib(handle)) => {
                    Source::X11(Box::new(x11::Keys::open(handle.window as u32)?))
                }
                _ => return None,
            };
        Some(Self { source, heard: VecDeque::new() })
    }

    pub fn stamp_of(&mut self, event: &KeyEvent) -> Option<u32> {
        self.heard.extend(match &mut self.source {
            Source::X11(keys) => keys.take()?,
            Source::Wayland(keys) => keys.take()?,
        });
        let wanted = (event.physical_key.to_scancode()?, event.state.is_pressed());
        // Any that are passed over are repeats, or were taken by an input method.
        while let Some(key) = self.heard.pop_front() {
            if (key.code, key.is_down) == wanted {
                return Some(key.millis);
            }
        }
        None
    }
}
