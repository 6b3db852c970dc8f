//! The engine through its public interface. One binary, because linking dominates the build.

mod classic_clock;
mod handling;
mod modern_clock;
mod modern_score;
mod properties;
mod randomisers;
mod records;
mod rig;
mod rule_files;
