//! Finding the licence texts of each crate, with cargo-about.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::bundled::{self, Bundled};
use super::notices::Credit;
use super::shipped::{BUILDS, Crate};
use crate::shell::{cargo, run, target};

/// The settings of cargo-about, with the licences that are allowed.
pub const CONFIG: &str = "xtask/licences/about.toml";
/// What the notices call a crate's NOTICE file.
pub const NOTICE_FILE: &str = "its NOTICE file";
const INSTALL: &str = "cargo install --locked --features cli cargo-about@0.9.3";

#[derive(Deserialize)]
struct Report {
    licenses: Vec<Licence>,
}

#[derive(Deserialize)]
struct Licence {
    id: String,
    text: String,
    /// The file with the text. It is absent if cargo-about found none and gave the standard text.
    source_path: Option<PathBuf>,
    used_by: Vec<User>,
}

#[derive(Deserialize)]
struct User {
    #[serde(rename = "crate")]
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    authors: Vec<String>,
    repository: Option<String>,
    manifest_path: PathBuf,
}

pub fn credits(crates: &BTreeSet<Crate>, all_bundled: &[Bundled]) -> Result<Vec<Credit>> {
    let report = run_cargo_about()?;
    let mut credits = Vec::new();
    for shipped in crates {
        let uses = report.uses_by(shipped);
        ensure!(!uses.is_empty(), "cargo-about found no licence for {shipped}");
        for &(licence, package) in &uses {
            credits.push(Credit {
                subject: shipped.to_string(),
                licence: licence.id.clone(),
                text: package.text_of(licence)?,
                origin: package.origin(),
            });
        }
        let (_, package) = uses[0];
        // The Apache licence requires that such a file be passed on.
        for path in package.files_named("notice")? {
            credits.push(Credit {
                subject: format!("In {shipped}: {NOTICE_FILE}"),
                licence: "Notice".into(),
                text: fs::read_to_string(path)?,
                origin: String::new(),
            });
        }
        for bundled in all_bundled.iter().filter(|bundled| bundled.within == shipped.name) {
            credits.push(Credit {
                subject: bundled.subject(shipped),
                licence: bundled.licence.clone(),
                text: bundled.text_in(package)?,
                origin: String::new(),
            });
        }
    }
    Ok(credits)
}

fn run_cargo_about() -> Result<Report> {
    // Offline, cargo-about reads only the published crates, and so gives the same on any machine.
    cargo("fetch --locked")?;
    let report = target().join("licences.json");
    let mut arguments = vec!["generate", "--frozen", "--workspace", "--format", "json"];
    arguments.extend(["--config", CONFIG, "--output-file", report.to_str().context("not UTF-8")?]);
    for (_, target) in BUILDS {
        arguments.extend(["--target", target]);
    }
    run("cargo-about", arguments)
        .with_context(|| format!("if cargo-about is missing, run `{INSTALL}`"))?;
    Ok(serde_json::from_str(&fs::read_to_string(report)?)?)
}

impl Report {
    fn uses_by(&self, shipped: &Crate) -> Vec<(&Licence, &Package)> {
        let mut uses = Vec::new();
        for licence in &self.licenses {
            for User { package } in &licence.used_by {
                if package.name == shipped.name && package.version == shipped.version {
                    uses.push((licence, package));
                }
            }
        }
        uses
    }
}

impl Package {
    /// Cargo-about overlooks some files, such as `license-mit` in small letters. Their names tell
    /// what they are, and unlike the standard text they have the copyright lines.
    fn text_of(&self, licence: &Licence) -> Result<String> {
        if licence.source_path.is_some() {
            return Ok(licence.text.clone());
        }
        let family = licence.id.split('-').next().unwrap_or_default().to_lowercase();
        let files = self.files_named("licen")?;
        let named = files.iter().find(|path| lowercase_name(path).contains(&family));
        let only = files.first().filter(|_| files.len() == 1);
        match named.or(only) {
            Some(path) => Ok(fs::read_to_string(path)?),
            None => Ok(licence.text.replace("Copyright (c) <year> <copyright holders>", "")),
        }
    }

    /// The files at the top of the crate whose names start so, in either case.
    fn files_named(&self, start: &str) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.manifest_path.with_file_name(""))? {
            let path = entry?.path();
            if path.is_file() && lowercase_name(&path).starts_with(start) {
                files.push(path);
            }
        }
        files.sort();
        Ok(files)
    }

    fn origin(&self) -> String {
        match &self.repository {
            _ if !self.authors.is_empty() => format!("By {}", self.authors.join(", ")),
            Some(repository) => format!("By the authors of {repository}"),
            None => format!("By the authors of {}", self.name),
        }
    }
}

impl Bundled {
    fn text_in(&self, package: &Package) -> Result<String> {
        let Some(file) = &self.file else {
            return self.text.clone().with_context(|| format!("{} has no text", self.what));
        };
        fs::read_to_string(package.manifest_path.with_file_name(file)).with_context(|| {
            format!("{} has no {file}, which {} names", package.name, bundled::LIST)
        })
    }
}

fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
