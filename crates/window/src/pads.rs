//! Gamepads, read on a thread of their own so that each event is stamped when it comes.

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use eframe::egui::Context;
use fangkuai_app::{PadButton, PadEvent};
use gilrs::{Axis, Button, EventType, Gilrs};

const BUTTONS: [(Button, PadButton); 14] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::LeftTrigger, PadButton::LeftShoulder),
    (Button::RightTrigger, PadButton::RightShoulder),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
];

/// Each event comes with its time and its pad's number. Where there can be no pads, none comes.
pub fn watch(context: Context) -> Receiver<(Instant, usize, PadEvent)> {
    let (sender, events) = mpsc::channel();
    let read = move || {
        let mut pads = Gilrs::new().ok()?;
        let send = |number, event| {
            sender.send((Instant::now(), number, event)).map(|()| context.request_repaint()).ok()
        };
        for (id, pad) in pads.gamepads() {
            send(id.into(), PadEvent::Connected(pad.name().to_owned()))?;
        }
        loop {
            if let Some(event) = pads.next_event_blocking(None)
                && let Some(own) = translate(event.event, pads.gamepad(event.id).name())
            {
                send(event.id.into(), own)?;
            }
        }
    };
    _ = std::thread::Builder::new().name("pads".into()).spawn::<_, Option<()>>(read);
    events
}

fn translate(event: EventType, name: &str) -> Option<PadEvent> {
    let own = |button| BUTTONS.iter().find(|pair| pair.0 == button).map(|pair| pair.1);
    Some(match event {
        EventType::Connected => PadEvent::Connected(name.to_owned()),
        EventType::Disconnected => PadEvent::Disconnected,
        EventType::ButtonPressed(button, _) => PadEvent::Button(own(button)?, true),
        EventType::ButtonReleased(button, _) => PadEvent::Button(own(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => PadEvent::StickX(x),
        EventType::AxisChanged(Axis::LeftStickY, y, _) => PadEvent::StickY(y),
        _ => return None,
    })
}
