//! What is sent to a board. Its player takes each thing at a tick of their own, in order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Attack(Attack),
    /// The seat that the board's later attacks go to.
    Aim(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub from: usize,
    pub to: usize,
    pub rows: u8,
    /// The sender's attacks are numbered from 1 in each round.
    pub number: u32,
    /// The number of the last attack that the sender had taken from the target, or 0.
    pub seen: u32,
}
