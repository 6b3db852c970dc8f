//! Taking away the spaces that mail or an editor has added to the ends of a record's lines.
//!
//! Inside a string of several lines they change what the record says, and so break its seal. The
//! seal also tells whether taking them away has given the record back.

const PADDING: [char; 2] = [' ', '\t'];

/// The ways to get back what a text may have been, the likeliest first. There are none if no line
/// ends in spaces. Each makes a copy of the whole record, so the caller tries one at a time.
pub(super) fn repairs(text: &str) -> &'static [fn(&str) -> String] {
    let is_padded = text.lines().any(|line| line.ends_with(PADDING));
    if is_padded { &[strip_all, strip_all_but_original] } else { &[] }
}

fn strip_all(text: &str) -> String {
    let mut stripped = String::with_capacity(text.len());
    for line in text.lines() {
        stripped += line.trim_end_matches(PADDING);
        stripped.push('\n');
    }
    stripped
}

/// In a record of release 1.0.0, names and rules may have lines that end in spaces of their own.
/// The first line and the log never do, so the first line shows what every line has gained.
fn strip_all_but_original(text: &str) -> String {
    let first = text.lines().next().unwrap_or_default();
    let added = &first[first.trim_end_matches(PADDING).len()..];
    let mut original = String::with_capacity(text.len());
    let mut is_in_log = false;
    for line in text.lines() {
        let bare = line.trim_end_matches(PADDING);
        if bare.starts_with('[') {
            is_in_log = bare == "[log]";
        }
        let opens_a_string = bare.ends_with("= \"\"\"") || bare.ends_with("= '''");
        if is_in_log || opens_a_string {
            original += bare;
        } else {
            original += line.strip_suffix(added).unwrap_or(line);
        }
        original.push('\n');
    }
    original
}
