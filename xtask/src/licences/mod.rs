//! The notices of the outside crates that are in the program.
//!
//! Cargo says which crates those are, and cargo-about chooses each one's licence and finds its
//! text. Checking needs only cargo: a published version of a crate never changes, so the notices
//! are current for as long as they list the right versions.

mod bundled;
mod gather;
mod notices;
mod shipped;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use bundled::Bundled;
use gather::CONFIG;
use serde::Deserialize;
use shipped::Crate;
use spdx::{Expression, Licensee, ParseMode};

use crate::shell::{NOTICES, write};

#[derive(Deserialize)]
struct Config {
    accepted: Vec<String>,
}

pub fn generate() -> Result<()> {
    let crates = shipped::crates()?;
    let bundled = bundled::read()?;
    check_allowed(&crates, &bundled, &allow_list()?)?;
    let text = notices::render(&crates, &gather::credits(&crates, &bundled)?);
    write(Path::new(NOTICES), &text)?;
    println!("{NOTICES}: {} crates, {} bytes", crates.len(), text.len());
    Ok(())
}

pub fn check() -> Result<()> {
    let crates = shipped::crates()?;
    let bundled = bundled::read()?;
    check_allowed(&crates, &bundled, &allow_list()?)?;
    check_current(&crates, &bundled, &fs::read_to_string(NOTICES)?)
}

fn allow_list() -> Result<Vec<Licensee>> {
    let config: Config = toml::from_str(&fs::read_to_string(CONFIG)?)?;
    config.accepted.iter().map(|name| Ok(Licensee::parse(name)?)).collect()
}

fn check_allowed(
    crates: &BTreeSet<Crate>,
    bundled: &[Bundled],
    allowed: &[Licensee],
) -> Result<()> {
    for shipped in crates {
        let licence = &shipped.licence;
        ensure!(
            is_allowed(licence, allowed),
            "{shipped} is under `{licence}`, which {CONFIG} refuses"
        );
    }
    for Bundled { what, licence, allowed_because, .. } in bundled {
        ensure!(
            is_allowed(licence, allowed) || allowed_because.is_some(),
            "{what} is under `{licence}`, which {CONFIG} refuses"
        );
    }
    Ok(())
}

fn is_allowed(licence: &str, allowed: &[Licensee]) -> bool {
    // Older crates write `MIT/Apache-2.0`, which only the lax mode reads.
    let Ok(terms) = Expression::parse_mode(licence, ParseMode::LAX) else { return false };
    terms.evaluate(|term| allowed.iter().any(|licence| licence.satisfies(term)))
}

fn check_current(crates: &BTreeSet<Crate>, bundled: &[Bundled], text: &str) -> Result<()> {
    let mut wanted = BTreeSet::new();
    for shipped in crates {
        wanted.insert(shipped.to_string());
        for work in bundled.iter().filter(|work| work.within == shipped.name) {
            wanted.insert(work.subject(shipped));
        }
    }
    let mut listed = notices::subjects(text);
    // A NOTICE file comes and goes only with its crate, so it needs no check of its own.
    listed.retain(|subject| !subject.ends_with(gather::NOTICE_FILE));
    let differing: Vec<_> = wanted.symmetric_difference(&listed).collect();
    ensure!(
        differing.is_empty(),
        "{NOTICES} is out of date for {differing:?}: run `cargo xtask licences`"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::licences::notices::Credit;

    fn one_crate(version: &str, licence: &str) -> BTreeSet<Crate> {
        [Crate { name: "tiles".into(), version: version.into(), licence: licence.into() }].into()
    }

    #[test]
    fn a_crate_passes_only_if_allowed_licences_are_enough_for_it() {
        let allowed = [Licensee::parse("MIT").unwrap()];
        for (licence, passes) in [
            ("MIT", true),
            ("MIT/Apache-2.0", true),
            ("GPL-3.0-only OR MIT", true),
            ("GPL-3.0-only AND MIT", false),
            ("GPL-3.0-only", false),
            ("", false),
        ] {
            let checked = check_allowed(&one_crate("1.0.0", licence), &[], &allowed);
            assert_eq!(checked.is_ok(), passes, "{licence}");
        }
    }

    fn font(allowed_because: Option<&str>) -> Bundled {
        Bundled {
            within: "tiles".into(),
            what: "a font".into(),
            licence: "OFL-1.1".into(),
            allowed_because: allowed_because.map(String::from),
            file: None,
            text: None,
        }
    }

    #[test]
    fn bundled_work_under_another_licence_needs_a_reason() {
        let check = |reason| check_allowed(&BTreeSet::new(), &[font(reason)], &[]);
        assert!(check(None).is_err());
        assert!(check(Some("It binds only the font.")).is_ok());
    }

    #[test]
    fn notices_go_out_of_date_when_a_crate_changes_or_goes() {
        let crates = one_crate("1.0.0", "MIT");
        let credit = Credit {
            subject: "tiles 1.0.0".into(),
            licence: "MIT".into(),
            text: "Do as you like.".into(),
            origin: String::new(),
        };
        let text = notices::render(&crates, &[credit]);
        assert!(check_current(&crates, &[], &text).is_ok());
        assert!(check_current(&crates, &[font(None)], &text).is_err());
        assert!(check_current(&one_crate("1.0.1", "MIT"), &[], &text).is_err());
        assert!(check_current(&BTreeSet::new(), &[], &text).is_err());
    }
}
