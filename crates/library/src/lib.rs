//! Internal to Fangkuai: all that is kept between runs. That is records and their score tables, the
//! coach's notes, settings, and rule and theme files, with the ways in and out of the player's
//! folder.
//!
//! Nothing here knows of a screen, a sound or a translation, so a command or a server can use it
//! alone. Each row below uses only those above it.
//!
//! | Modules | Job |
//! |---|---|
//! | `storage`, `seat` | What a host provides to keep files in; who plays each side of a game |
//! | `files` | Where each kind of file is kept, and reading and writing it within its limit |
//! | `disk`, `settings`, `tickets`, `identities` | Storage in the file system; what the player has set; their ways back into rooms; who they are on servers |
//! | `packs`, `learning`, `practice` | The player's packs of lessons; their progress in Learn; the practice room's positions |
//! | `rewrite`, `rule_keys` | Changing a file's text as little as can be; a game's keys, and writing them so |
//! | `theme` | Looks |
//! | `catalogue` | Finding a rule set and its theme |
//! | `draft` | A rule file that is being edited |
//! | `share` | A game as a code |
//! | `records` | Finished games in their tables, games put aside, and the coach's notes |
//! | `achievements` | Things to aim for, worked out from the records |
//! | `archive` | All of the above as one zip file |
//! | `import` | Bringing in a file of any kind, and merging an archive |

pub mod achievements;
pub mod archive;
pub mod catalogue;
pub mod daily;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod draft;
mod figure;
pub mod files;
pub mod identities;
pub mod import;
pub mod learning;
mod lookup;
pub mod packs;
pub mod practice;
pub mod records;
mod reserved;
mod rewrite;
pub mod rule_keys;
pub mod seat;
pub mod settings;
pub mod share;
pub mod storage;
pub mod theme;
pub mod tickets;
