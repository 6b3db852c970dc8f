//! The names of files: taking them apart, and making ones that are safe.

use std::path::{Path, PathBuf};

use fangkuai_engine::Record;
use fangkuai_room::record::RoomRecord;
use fangkuai_tetrio::Replay;

pub(crate) const RECORD_EXTENSION: &str = "fkr";
/// A TETR.IO replay is kept as `NAME.ttrm.gz`.
pub(crate) const PACKED_EXTENSION: &str = "gz";
/// How many characters of a record's date, and of its rule set's name, go into its file's name.
const LONGEST_PART: usize = 40;

/// The last part of a path, or nothing if it has none.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name without its last extension.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether a path ends in this extension, in either case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Whether a name stays within whichever folder it is joined to, on every system.
pub(crate) fn is_file_name(name: &str) -> bool {
    let has_folder = name.contains(['/', '\\', ':']);
    let is_only_dots = name.trim_matches('.').is_empty();
    !has_folder && !is_only_dots
}

/// Whether Windows takes a name for a device, as it does whatever extension follows.
pub(crate) fn is_device_name(name: &str) -> bool {
    let before_the_dot = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    match before_the_dot.strip_suffix(|last: char| last.is_ascii_digit()) {
        Some(port) => ["com", "lpt"].contains(&port),
        None => ["aux", "con", "nul", "prn"].contains(&before_the_dot.as_str()),
    }
}

/// Gives `name.toml` for 1, `name-2.toml` for 2, and so on.
pub(crate) fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let renamed = path.with_file_name(format!("{}-{number}", stem(path)));
    renamed.with_added_extension(path.extension().unwrap_or_default())
}

/// The name for a record's file. The date comes first, so that names sort by age.
pub fn record_name(record: &Record) -> String {
    let date = safe_in_a_name(&record.label().date);
    let rule_set = safe_in_a_name(record.rule_set().name());
    format!("{date}-{rule_set}.{RECORD_EXTENSION}")
}

pub fn room_record_name(record: &RoomRecord) -> String {
    let date = safe_in_a_name(&record.date);
    let rule_set = safe_in_a_name(record.table.rules.rule_set.name());
    format!("{date}-room-{rule_set}.{RECORD_EXTENSION}")
}

/// The name that a TETR.IO replay is kept under, with its date first as a record's has.
pub(crate) fn match_name(replay: &Replay) -> String {
    format!(
        "{}-tetrio-{}.ttrm.{PACKED_EXTENSION}",
        safe_in_a_name(&replay.date.to_string()),
        replay.seed()
    )
}

/// The words may come from a stranger's file, so only their letters and digits get through.
pub(crate) fn safe_in_a_name(words: &str) -> String {
    words.chars().take(LONGEST_PART).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
}
