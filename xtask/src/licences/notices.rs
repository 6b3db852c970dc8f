//! The text of the notices.
//!
//! Hundreds of licence files differ only in their copyright lines and their layout. So the
//! copyright lines go beside each crate's name, and the terms that remain are given once.

use std::collections::{BTreeMap, BTreeSet};

use super::shipped::Crate;

const PREFACE: &str = "\
Third-party notices

Fangkuai contains the Rust crates below. Each is in the program for Linux, Windows or macOS, or in
the browser version. A group of crates with their copyright lines is followed by the licence that
they share. Where a crate has no copyright line, its authors are named instead.

Fangkuai also contains Rust's standard library, copyright The Rust Project Contributors, under the
MIT licence given below.

The crates are used unchanged, and the source of each is at https://crates.io/crates/NAME/VERSION.
The source of those under the Mozilla Public License is available under that licence, at:
";

const BULLET: &str = "* ";
const GROUP_RULE: &str = "========================================";
const TERMS_RULE: &str = "----------------------------------------";
const END_OF_APACHE_TERMS: &str = "END OF TERMS AND CONDITIONS";

/// One licence text, and the work that it covers.
pub struct Credit {
    /// A crate's name and version, or a description of something within one.
    pub subject: String,
    pub licence: String,
    pub text: String,
    /// Who made the work, for a text that has no copyright line.
    pub origin: String,
}

struct Group {
    terms: String,
    /// The subjects that have each set of copyright lines.
    subjects: BTreeMap<Vec<String>, BTreeSet<String>>,
}

pub fn render(crates: &BTreeSet<Crate>, credits: &[Credit]) -> String {
    let mut lines = vec![PREFACE.to_owned()];
    for shipped in crates.iter().filter(|shipped| shipped.licence.contains("MPL")) {
        lines.push(format!("  https://crates.io/crates/{}/{}", shipped.name, shipped.version));
    }
    for ((licence, _), group) in groups(credits) {
        lines.push(format!("\n{GROUP_RULE}\n{licence}\n"));
        for (holders, subjects) in group.subjects {
            lines.extend(subjects.iter().map(|subject| format!("{BULLET}{subject}")));
            lines.extend(holders.iter().map(|holder| format!("    {holder}")));
        }
        lines.push(format!("{TERMS_RULE}\n{}", group.terms));
    }
    lines.join("\n") + "\n"
}

/// The subject of every credit in rendered notices.
pub fn subjects(notices: &str) -> BTreeSet<String> {
    let mut listed = BTreeSet::new();
    for group in notices.split(GROUP_RULE) {
        let Some((heading, _)) = group.split_once(TERMS_RULE) else { continue };
        listed
            .extend(heading.lines().filter_map(|line| line.strip_prefix(BULLET)).map(String::from));
    }
    listed
}

/// Groups credits by the name of their licence, and by the letters and digits of its terms.
fn groups(credits: &[Credit]) -> BTreeMap<(&str, String), Group> {
    let mut groups = BTreeMap::new();
    for credit in credits {
        let (mut holders, terms) = split(&credit.text);
        if holders.is_empty() && !credit.origin.is_empty() {
            holders.push(credit.origin.clone());
        }
        let wording = terms.chars().filter(char::is_ascii_alphanumeric).collect();
        let group = groups
            .entry((credit.licence.as_str(), wording))
            .or_insert(Group { terms, subjects: BTreeMap::new() });
        group.subjects.entry(holders).or_default().insert(credit.subject.clone());
    }
    groups
}

/// Parts a licence file into its copyright lines and its terms.
fn split(text: &str) -> (Vec<String>, String) {
    // Form feeds and the like cannot be shown in the game.
    let text = text.replace('\t', "    ").replace(['\r', '\u{c}', '\u{feff}'], "");
    // The Apache licence ends in a form, which some authors fill in with their copyright line.
    let end =
        text.find(END_OF_APACHE_TERMS).map_or(text.len(), |at| at + END_OF_APACHE_TERMS.len());
    let (text, form) = text.split_at(end);

    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let start = lines.iter().position(|line| !is_heading(line.trim())).unwrap_or(lines.len());
    let (heading, terms) = lines.split_at(start);
    let around = heading.iter().copied().chain(form.lines()).map(str::trim);
    let holders = around.filter(|line| is_copyright(line)).map(String::from).collect();
    (holders, terms.join("\n").trim_end().to_owned())
}

fn is_heading(line: &str) -> bool {
    let title = line.trim_start_matches("# ").trim_start_matches("The ");
    line.is_empty() || is_copyright(line) || ["MIT License", "MIT License (MIT)"].contains(&title)
}

fn is_copyright(line: &str) -> bool {
    line.starts_with("Copyright") && !line.contains("yyyy") && !line.contains("<year>")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terms_that_differ_only_in_layout_are_given_once_with_every_copyright_line() {
        let credit = |subject: &str, text: &str| Credit {
            subject: subject.into(),
            licence: "MIT".into(),
            text: text.into(),
            origin: "By Cy".into(),
        };
        let credits = [
            credit("a 1.0.0", "MIT License\n\nCopyright 2020 Ann\n\nShare it freely."),
            credit("b 1.0.0", "Copyright 2021 Bo\r\nShare it\r\nfreely.\r\n"),
            credit("c 1.0.0", "Share it freely."),
            credit("d 1.0.0", "Copyright 2022 Di\nKeep it."),
        ];
        let text = render(&BTreeSet::new(), &credits);
        assert_eq!(text.matches("Share it").count(), 1);
        for wanted in [
            "a 1.0.0\n    Copyright 2020 Ann",
            "b 1.0.0\n    Copyright 2021 Bo",
            "c 1.0.0\n    By Cy",
            "Keep it.",
        ] {
            assert!(text.contains(wanted), "{wanted}");
        }
    }
}
