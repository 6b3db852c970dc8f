//! A file's value, before it is read as anything.

use serde::{Deserialize, Serialize};

/// Any value of a file. It keeps the TOML library's own type out of the public conversions.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Written(pub toml::Value);
