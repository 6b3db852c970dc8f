//! Internal to Fangkuai: cases of play with no clock, each a line of JSON. `docs/commands.md`
//! gives the format.

mod case;

use std::collections::BTreeMap;
use std::sync::Arc;

use case::{Answer, Case};
use fangkuai_engine::{FileError, Rules};
use serde::Serialize;
use serde_json::Value;

/// In bytes.
pub const LONGEST_LINE: usize = 1 << 20;
/// Lines can spell one path in any number of ways.
const MOST_RULES_KEPT: usize = 64;

#[derive(Serialize)]
pub struct Reply {
    id: Value,
    #[serde(flatten)]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

pub struct Simulator<Find> {
    find: Find,
    loaded: BTreeMap<String, Arc<Rules>>,
}

impl<Find: Fn(&str) -> Result<Arc<Rules>, FileError>> Simulator<Find> {
    /// `find` gives the rules that a case names.
    pub fn new(find: Find) -> Self {
        Self { find, loaded: BTreeMap::new() }
    }

    pub fn reply(&mut self, line: &[u8]) -> Reply {
        let object = object(line);
        let id =
            object.as_ref().ok().and_then(|object| object.get("id").cloned()).unwrap_or_default();
        let answer = object.and_then(|object| self.answer(object));
        Reply { id, error: answer.as_ref().err().cloned(), answer: answer.ok() }
    }

    fn answer(&mut self, object: Value) -> Result<Answer, String> {
        let case: Case =
            fangkuai_datafile::read_with(object).map_err(|problem| problem.to_string())?;
        if !self.loaded.contains_key(&case.rules) {
            let rules = (self.find)(&case.rules).map_err(|error| error.to_string())?;
            if self.loaded.len() == MOST_RULES_KEPT {
                self.loaded.clear();
            }
            self.loaded.insert(case.rules.clone(), rules);
        }
        case.run(self.loaded[&case.rules].clone())
    }
}

fn object(line: &[u8]) -> Result<Value, String> {
    if line.len() > LONGEST_LINE {
        return Err("the line is longer than the limit of 1 MiB".into());
    }
    let value: Value =
        serde_json::from_slice(line).map_err(|error| format!("this is not JSON: {error}"))?;
    Some(value).filter(Value::is_object).ok_or_else(|| "a case is a JSON object".into())
}
