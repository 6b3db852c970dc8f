//! The window's keys under X11, through a connection of our own. The server sends a window's keys to
//! every connection that asks for them.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

use super::stamped::StampedKey;

/// X11's number for a key is the kernel's, and so many more.
const KEYCODE_OFFSET: u32 = 8;

pub struct Keys(RustConnection);

impl Keys {
    pub fn open(window: u32) -> Option<Self> {
        let (connection, _) = RustConnection::connect(None).ok()?;
        let keys = ChangeWindowAttributesAux::new()
            .event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        connection.change_window_attributes(window, &keys).ok()?.check().ok()?;
        Some(Self(connection))
    }

    /// The keys since the last call.
    pub fn take(&mut self) -> Option<Vec<StampedKey>> {
        // The server may have written to winit's connection and not yet to this one. Any answer comes
        // after all that it had to send.
        self.0.get_input_focus().ok()?.reply().ok()?;
        let mut keys: Vec<StampedKey> = Vec::new();
        while let Some(event) = self.0.poll_for_event().ok()? {
            let (key, is_down) = match event {
                Event::KeyPress(key) => (key, true),
                Event::KeyRelease(key) => (key, false),
                _ => continue,
            };
            let code = u32::from(key.detail).saturating_sub(KEYCODE_OFFSET);
            // The server puts a false release, with the same stamp, before each repeat of a held key. For
            // any listener but the window's owner, it does so before the first press too.
            keys.pop_if(|last| {
                is_down && !last.is_down && (last.code, last.millis) == (code, key.time)
            });
            keys.push(StampedKey { code, is_down, millis: key.time });
        }
        Some(keys)
    }
}
