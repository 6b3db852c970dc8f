//! The program's own colours, for everything that no theme covers.

use super::Colour;

const fn hex(rgb: u32) -> Colour {
    Colour((rgb << 8 | 0xff).to_be_bytes())
}

pub const BACKGROUND: Colour = hex(0x0d1017);
pub const GLOW: Colour = hex(0x181f30);
pub const PANEL: Colour = hex(0x161b27);
pub const RAISED: Colour = hex(0x1f2637);
pub const EDGE: Colour = hex(0x283044);
pub const TEXT: Colour = hex(0xeef1f7);
pub const QUIET: Colour = hex(0x8d97ad);
pub const FOCUS: Colour = hex(0xff5c42);
pub const GOOD: Colour = hex(0x4fd69c);
pub const WARNING: Colour = hex(0xffc247);
pub const DANGER: Colour = hex(0xf2596b);
pub const DOT: Colour = hex(0x66729c);
