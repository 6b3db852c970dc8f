//! Gamepads: whose each is, and what their sticks and D-pads mean.

use std::collections::BTreeSet;
use std::time::Duration;

use fangkuai_datafile::printable;
use fangkuai_engine::{Button, Key};
use fangkuai_library::settings::PadButton;

/// A thumb that rolls from one side of the D-pad to the other brushes Up within this time.
const ROLL: Duration = Duration::from_millis(40);
/// A pushed stick lets go at this share of the dead zone, so that it cannot chatter at the edge.
const STICK_RELEASE: f32 = 0.75;

/// Each button with its cap and the key that it stands for in menus, in the order of the enum.
const BUTTONS: [(PadButton, &str, Key); 18] = [
    (PadButton::South, "A", Key::Enter),
    (PadButton::East, "B", Key::Escape),
    (PadButton::West, "X", Key::Char('O')),
    (PadButton::North, "Y", Key::Char('C')),
    (PadButton::LeftShoulder, "LB", Key::Char('[')),
    (PadButton::RightShoulder, "RB", Key::Tab),
    (PadButton::LeftTrigger, "LT", Key::PageUp),
    (PadButton::RightTrigger, "RT", Key::PageDown),
    (PadButton::Select, "Select", Key::Function(2)),
    (PadButton::Start, "Start", Key::Enter),
    (PadButton::Up, "↑", Key::Up),
    (PadButton::Down, "↓", Key::Down),
    (PadButton::Left, "←", Key::Left),
    (PadButton::Right, "→", Key::Right),
    (PadButton::StickUp, "L↑", Key::Up),
    (PadButton::StickDown, "L↓", Key::Down),
    (PadButton::StickLeft, "L←", Key::Left),
    (PadButton::StickRight, "L→", Key::Right),
];

/// What a hint shows for a button.
pub(crate) fn cap(button: PadButton) -> &'static str {
    BUTTONS[button as usize].1
}

/// The key that a button stands for in menus.
pub(crate) fn menu_key(button: PadButton) -> Key {
    BUTTONS[button as usize].2
}

pub(crate) fn standing_for(key: Key) -> Option<PadButton> {
    BUTTONS.iter().find(|entry| entry.2 == key).map(|entry| entry.0)
}

/// The pad's buttons for one of the game's, until the player binds others.
pub(crate) fn usual_for(button: Button) -> &'static [PadButton] {
    match button {
        Button::Left => &[PadButton::Left, PadButton::StickLeft],
        Button::Right => &[PadButton::Right, PadButton::StickRight],
        Button::Down => &[PadButton::Down, PadButton::StickDown],
        Button::HardDrop => &[PadButton::Up],
        Button::Rotate => &[PadButton::East],
        Button::RotateBack => &[PadButton::South, PadButton::West],
        Button::Flip => &[PadButton::North],
        _ => &[PadButton::LeftShoulder, PadButton::RightShoulder],
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    /// A pad has come. This is its maker's name for it.
    Connected(String),
    /// Follows its connection, if nothing says which of its buttons is which.
    UnknownLayout,
    Disconnected,
    /// A button, and whether it is now down.
    Button(PadButton, bool),
    /// The left stick, from -1 to 1, rightwards.
    StickX(f32),
    /// The left stick, from -1 to 1, upwards.
    StickY(f32),
}

pub(crate) struct Pad {
    pub name: String,
    pub player: usize,
    /// Absent while it is unplugged. It is remembered, so that it comes back to the same player.
    pub number: Option<usize>,
    down: BTreeSet<PadButton>,
    side_released: Option<Duration>,
}

#[derive(Default)]
pub(crate) struct Pads(Vec<Pad>);

impl Pads {
    pub fn connected(&self) -> impl Iterator<Item = &Pad> {
        self.0.iter().filter(|pad| pad.number.is_some())
    }

    pub fn get(&self, number: usize) -> Option<&Pad> {
        self.0.iter().find(|pad| pad.number == Some(number))
    }

    pub fn get_mut(&mut self, number: usize) -> Option<&mut Pad> {
        self.0.iter_mut().find(|pad| pad.number == Some(number))
    }

    pub fn has_one_for(&self, player: usize) -> bool {
        self.connected().any(|pad| pad.player == player)
    }

    /// A new pad goes to the player who has fewer.
    pub fn connect(&mut self, number: usize, name: &str) {
        let name = printable(name);
        let held = |player| self.connected().filter(|pad| pad.player == player).count();
        let player = usize::from(held(0) > held(1));
        match self.0.iter_mut().find(|pad| pad.number.is_none() && pad.name == name) {
            Some(known) => known.number = Some(number),
            None => {
                let down = BTreeSet::new();
                self.0.push(Pad { name, player, number: Some(number), down, side_released: None });
            }
        }
    }
}

impl Pad {
    /// The buttons that an event presses or releases. `dead_zone` is in percent.
    pub fn changes(
        &mut self,
        event: &PadEvent,
        dead_zone: u16,
        now: Duration,
    ) -> Vec<(PadButton, bool)> {
        let mut wanted = Vec::new();
        match *event {
            PadEvent::Connected(_) | PadEvent::UnknownLayout => {}
            PadEvent::Disconnected => {
                wanted.extend(self.down.iter().map(|&button| (button, false)))
            }
            PadEvent::Button(PadButton::Up, true) if self.is_rolling(now) => {}
            PadEvent::Button(button, down) => wanted.push((button, down)),
            PadEvent::StickX(x) => {
                wanted.push(self.pushed(PadButton::StickLeft, -x, dead_zone));
                wanted.push(self.pushed(PadButton::StickRight, x, dead_zone));
            }
            PadEvent::StickY(y) => {
                wanted.push(self.pushed(PadButton::StickDown, -y, dead_zone));
                wanted.push(self.pushed(PadButton::StickUp, y, dead_zone));
            }
        }
        let mut changes = Vec::new();
        for (button, down) in wanted {
            let is_news = if down { self.down.insert(button) } else { self.down.remove(&button) };
            if is_news {
                changes.push((button, down));
            }
        }
        // Releases go first, so that a stick flicked across is never on both sides at once.
        changes.sort_by_key(|&(_, down)| down);
        if matches!(changes[..], [(PadButton::Left | PadButton::Right, false)]) {
            self.side_released = Some(now);
        }
        changes
    }

    /// Whether a stick that has travelled so far towards one side counts as pushed there.
    fn pushed(&self, side: PadButton, travel: f32, dead_zone: u16) -> (PadButton, bool) {
        let share = if self.down.contains(&side) { STICK_RELEASE } else { 1.0 };
        (side, travel * 100.0 > f32::from(dead_zone) * share)
    }

    fn is_rolling(&self, now: Duration) -> bool {
        [PadButton::Left, PadButton::Right].iter().any(|side| self.down.contains(side))
            || self.side_released.is_some_and(|released| now < released + ROLL)
    }
}
