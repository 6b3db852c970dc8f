//! One timed input, packed into a number: the wait in ticks, times 64, and the action's code.

use fangkuai_engine::{Button, Input, Ticks};

use super::log::Play;

const CODE_BITS: u32 = 6;
/// An action's code is eight times its place in the first list, plus its place in the second.
const KINDS: [fn(Button) -> Input; 4] = [Input::Press, Input::Release, Input::Tap, Input::Carry];
const BUTTONS: [Button; 8] = [
    Button::Left,
    Button::Right,
    Button::Down,
    Button::HardDrop,
    Button::Rotate,
    Button::RotateBack,
    Button::Flip,
    Button::Hold,
];
const TAKE: u32 = 32;

/// Something that a player does to their board. It is always one that the protocol has a code for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action(u32);

impl Action {
    /// Takes the oldest thing that the host has sent to the board: an attack, or a new target.
    pub const TAKE: Self = Self(TAKE);

    /// Absent for an input that is not a player's to give, such as garbage.
    pub fn of_input(input: Input) -> Option<Self> {
        (0..TAKE).map(Self).find(|action| action.input() == Some(input))
    }

    /// Absent for [`Action::TAKE`].
    pub fn input(self) -> Option<Input> {
        let kind = KINDS.get(self.0 as usize / BUTTONS.len())?;
        Some(kind(BUTTONS[self.0 as usize % BUTTONS.len()]))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=TAKE).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The ticks since the step before.
    pub wait: u32,
    pub action: Action,
}

impl Step {
    pub fn unpack(packed: u32) -> Option<Self> {
        let code = packed % (1 << CODE_BITS);
        (code <= TAKE).then_some(Self { wait: packed >> CODE_BITS, action: Action(code) })
    }

    pub fn pack(self) -> u32 {
        self.wait << CODE_BITS | self.action.0
    }
}

impl Play {
    /// Adds a step at the end, after whatever rest there has been.
    pub fn push(&mut self, action: Action) {
        self.steps.push(Step { wait: self.rest, action }.pack());
        self.rest = 0;
    }

    /// Adds the play that follows this one.
    pub fn extend(&mut self, next: &Self) {
        for step in next.known_steps() {
            self.rest += step.wait;
            self.push(step.action);
        }
        self.rest += next.rest;
        self.checksum = next.checksum;
    }

    /// The steps, without any whose code means nothing.
    pub fn known_steps(&self) -> impl Iterator<Item = Step> {
        self.steps.iter().filter_map(|&packed| Step::unpack(packed))
    }

    /// How many of the steps are a player's own inputs.
    pub fn inputs(&self) -> usize {
        self.known_steps().filter(|step| step.action != Action::TAKE).count()
    }

    pub fn length(&self) -> Ticks {
        let waits: u64 = self.known_steps().map(|step| u64::from(step.wait)).sum();
        Ticks(waits + u64::from(self.rest))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty() && self.rest == 0
    }
}
