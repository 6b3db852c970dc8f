//! The engine through its public interface. One binary, because linking dominates the build.

mod choices;
mod classic_clock;
mod events;
mod finesse;
mod fitting;
mod goals;
mod grids;
mod handling;
mod large_rules;
mod league;
mod line_ends;
mod lock_resets;
mod lookalikes;
mod losing;
mod master_clock;
mod matches;
mod modern_clock;
mod modern_score;
mod randomisers;
mod records;
mod retro_clock;
mod rig;
mod rule_files;
mod specialists;
mod spins;
mod tick_rates;
