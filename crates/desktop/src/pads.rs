//! Gamepads, read on a thread of their own so that each event is stamped when it comes.

use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::time::Instant;

use eframe::egui::Context;
use fangkuai_app::PadEvent;
use fangkuai_library::settings::PadButton;
use gilrs::{Axis, Button, EventType, GamepadId, Gilrs};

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

/// Something that a pad did.
pub struct PadInput {
    pub at: Instant,
    /// The number that tells the pad from others.
    pub pad: usize,
    pub event: PadEvent,
}

/// Starts reading the pads. On a system that can have none, nothing ever comes.
pub fn watch(context: Context) -> Receiver<PadInput> {
    let (sender, inputs) = mpsc::channel();
    // If no thread can be started, the game is still playable by keyboard.
    _ = std::thread::Builder::new().name("pads".into()).spawn(move || read(&sender, &context));
    inputs
}

/// Sends the pads' events until nobody is listening.
fn read(sender: &Sender<PadInput>, context: &Context) -> Result<(), SendError<PadInput>> {
    let Ok(mut pads) = Gilrs::new() else { return Ok(()) };
    let send = |id: GamepadId, event: PadEvent| -> Result<(), SendError<PadInput>> {
        sender.send(PadInput { at: Instant::now(), pad: id.into(), event })?;
        context.request_repaint();
        Ok(())
    };
    for (id, pad) in pads.gamepads() {
        send(id, PadEvent::Connected(pad.name().to_owned()))?;
    }
    loop {
        let Some(raw) = pads.next_event_blocking(None) else { continue };
        if let Some(event) = translate(raw.event, pads.gamepad(raw.id).name()) {
            send(raw.id, event)?;
        }
    }
}

fn translate(event: EventType, pad_name: &str) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Connected(pad_name.to_owned())),
        EventType::Disconnected => Some(PadEvent::Disconnected),
        EventType::ButtonPressed(button, _) => Some(PadEvent::Button(pad_button(button)?, true)),
        EventType::ButtonReleased(button, _) => Some(PadEvent::Button(pad_button(button)?, false)),
        EventType::AxisChanged(Axis::LeftStickX, x, _) => Some(PadEvent::StickX(x)),
        EventType::AxisChanged(Axis::LeftStickY, y, _) => Some(PadEvent::StickY(y)),
        _ => None,
    }
}

fn pad_button(button: Button) -> Option<PadButton> {
    let (_, ours) = BUTTONS.into_iter().find(|&(theirs, _)| theirs == button)?;
    Some(ours)
}
