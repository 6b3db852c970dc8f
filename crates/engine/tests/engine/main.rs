//! The engine through its public interface. One binary, because linking dominates the build.

mod classic_clock;
mod finesse;
mod goals;
mod handling;
mod lock_resets;
mod master_clock;
mod matches;
mod modern_clock;
mod modern_score;
mod randomisers;
mod records;
mod retro_clock;
mod rig;
mod rule_files;
