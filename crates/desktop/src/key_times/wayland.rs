//! The window's keys under Wayland, through a second keyboard on winit's own connection. A compositor
//! sends each key to every keyboard that the program in focus has asked for.
//!
//! Sharing that connection is the one `unsafe` step.

use wayland_client::backend::Backend;
use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_keyboard::{self, KeyState, WlKeyboard};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, WEnum};
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use super::stamped::StampedKey;

pub struct Keys {
    queue: EventQueue<Heard>,
    heard: Heard,
}

#[derive(Default)]
struct Heard {
    keyboard: Option<WlKeyboard>,
    keys: Vec<StampedKey>,
}

impl Keys {
    /// It is never dropped, since that would touch the connection after winit has closed it. Nor may
    /// [`Keys::take`] be called once the event loop has ended.
    #[allow(unsafe_code)]
    pub fn open(window: &impl HasDisplayHandle) -> Option<&'static mut Self> {
        let RawDisplayHandle::Wayland(handle) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: the display is winit's, which is open for as long as its event loop runs. The backend
        // is used only in that loop's handlers.
        let backend = unsafe { Backend::from_foreign_display(handle.display.as_ptr().cast()) };
        let (globals, mut queue) = registry_queue_init(&Connection::from_backend(backend)).ok()?;
        globals.bind::<WlSeat, _, _>(&queue.handle(), 1..=1, ()).ok()?;
        let mut heard = Heard::default();
        queue.roundtrip(&mut heard).ok()?;
        Some(Box::leak(Box::new(Self { queue, heard })))
    }

    /// The keys since the last call. Winit has read them from the socket already.
    pub fn take(&mut self) -> Option<Vec<StampedKey>> {
        self.queue.dispatch_pending(&mut self.heard).ok()?;
        Some(std::mem::take(&mut self.heard.keys))
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Heard {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<WlSeat, ()> for Heard {
    fn event(
        heard: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(capabilities) } = event
        else {
            return;
        };
        if !capabilities.contains(Capability::Keyboard) {
            heard.keyboard = None;
        } else if heard.keyboard.is_none() {
            heard.keyboard = Some(seat.get_keyboard(queue, ()));
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Heard {
    fn event(
        heard: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let wl_keyboard::Event::Key { time, key, state, .. } = event {
            let is_down = state == WEnum::Value(KeyState::Pressed);
            heard.keys.push(StampedKey { code: key, is_down, millis: time });
        }
    }
}
