//! What each screen other than play holds, and what its keys do.

pub mod help;
pub mod home;
pub mod results;
pub mod scores;
pub mod still;
