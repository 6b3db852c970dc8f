//! Who the player is on each server that they have been to.
//!
//! Each is a file of its own, which no export has in it: whoever has a secret is that player.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use fangkuai_datafile::{Document, Problem, words};
use fangkuai_engine::FileError;
use fangkuai_online::secret::Secret;
use fangkuai_room::link::Address;
use fnv::FnvHasher;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::files::access::Files;

const FORMAT: i64 = 1;
const HEADING: &str = "# Whoever has this secret is you on this server. Show it to nobody.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub address: Address,
    pub secret: Secret,
    /// When the player last came to the server.
    pub date: Timestamp,
    /// The codes that this device had before it was given another's, so that none is ever lost.
    pub earlier_codes: Vec<String>,
    /// Whether the player has connected to the server, and not chosen to disconnect since.
    pub is_connected: bool,
}

#[derive(Serialize, Deserialize)]
struct IdentityFile {
    server: String,
    secret: String,
    date: Timestamp,
    #[serde(default)]
    is_connected: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_secrets: Vec<String>,
}

impl Identity {
    /// A file that cannot be read is an error, so that no new secret is written over it.
    pub fn at(files: &Files, address: &Address) -> Result<Option<Self>, FileError> {
        let path = path_of(files, address);
        if !files.exists(&path) {
            return Ok(None);
        }
        // The name of a file is only a hash, and one server's secret must never go to another.
        Ok(Some(read(files, &path)?).filter(|identity| identity.address == *address))
    }

    /// The server that the player was at last.
    pub fn last_server(files: &Files) -> Option<Address> {
        let paths = files.list(&files.identities_folder(), "toml", &mut Vec::new());
        let identities = paths.iter().filter_map(|path| read(files, path).ok());
        identities.max_by_key(|identity| identity.date).map(|identity| identity.address)
    }

    pub fn save(&self, files: &Files) -> Result<(), FileError> {
        let file = IdentityFile {
            server: self.address.to_string(),
            secret: self.secret.code(),
            date: self.date,
            is_connected: self.is_connected,
            earlier_secrets: self.earlier_codes.clone(),
        };
        let keys = toml::to_string(&file).expect("an identity is only text");
        files.replace(
            &path_of(files, &self.address),
            format!("{HEADING}\nformat = {FORMAT}\n{keys}"),
        )
    }

    pub fn remove(&self, files: &Files) -> Result<(), FileError> {
        files.remove(&path_of(files, &self.address))
    }
}

fn path_of(files: &Files, address: &Address) -> PathBuf {
    let mut hasher = FnvHasher::default();
    hasher.write(address.to_string().as_bytes());
    files.identities_folder().join(format!("{:016x}.toml", hasher.finish()))
}

fn read(files: &Files, path: &Path) -> Result<Identity, FileError> {
    let document = Document::parse(files.text(path)?, FORMAT)?;
    let file: IdentityFile = document.read()?;
    let fault = |key, cause| document.locate(Problem::new(key, cause));
    Ok(Identity {
        address: Address::read(&file.server)
            .map_err(|_| fault("server", words!("is not an address", "不是有效的地址")))?,
        secret: Secret::read(&file.secret)
            .ok_or_else(|| fault("secret", words!("is not a whole code", "不是完整的代码")))?,
        date: file.date,
        is_connected: file.is_connected,
        earlier_codes: file.earlier_secrets,
    })
}
