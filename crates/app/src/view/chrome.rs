//! The program's own colours, for everything that no theme covers.

use fangkuai_library::theme::Colour;

pub const BACKGROUND: Colour = Colour::hex(0x0d1017);
pub const GLOW: Colour = Colour::hex(0x181f30);
pub const PANEL: Colour = Colour::hex(0x161b27);
pub const RAISED: Colour = Colour::hex(0x1f2637);
pub const EDGE: Colour = Colour::hex(0x283044);
pub const TEXT: Colour = Colour::hex(0xeef1f7);
pub const QUIET: Colour = Colour::hex(0x8d97ad);
pub const FOCUS: Colour = Colour::hex(0xff5c42);
pub const GOOD: Colour = Colour::hex(0x4fd69c);
pub const WARNING: Colour = Colour::hex(0xffc247);
pub const DANGER: Colour = Colour::hex(0xf2596b);
pub const DOT: Colour = Colour::hex(0x66729c);
