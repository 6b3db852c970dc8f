//! Internal to Fangkuai: cases of play with no clock, each a line of JSON. `docs/commands.md`
//! gives the format.

mod case;
mod moves;

use std::collections::BTreeMap;
use std::sync::Arc;

use case::{Answer, Case};
use fangkuai_engine::{FileError, Rules};
use serde::Serialize;
use serde_json::Value;

/// The longest line of input, in bytes.
pub const LONGEST_LINE: usize = 1 << 20;
/// Lines can spell one path in any number of ways, so only so many loaded rules are kept.
const MOST_RULES_KEPT: usize = 64;

/// The line of output for one case, which has either an answer or an error.
#[derive(Serialize)]
pub struct Reply {
    id: Value,
    #[serde(flatten)]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

/// Answers cases, and keeps the rules that they name so as not to load them for each.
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
        let object = match parse_object(line) {
            Ok(object) => object,
            Err(error) => return Reply { id: Value::Null, answer: None, error: Some(error) },
        };
        // The id is taken first, so that a case which is faulty can still be told from the others.
        let id = object.get("id").cloned().unwrap_or(Value::Null);
        match self.answer(object) {
            Ok(answer) => Reply { id, answer: Some(answer), error: None },
            Err(error) => Reply { id, answer: None, error: Some(error) },
        }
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

fn parse_object(line: &[u8]) -> Result<Value, String> {
    if line.len() > LONGEST_LINE {
        return Err("the line is longer than the limit of 1 MiB".into());
    }
    let value: Value =
        serde_json::from_slice(line).map_err(|error| format!("this is not JSON: {error}"))?;
    if !value.is_object() {
        return Err("a case is a JSON object".into());
    }
    Ok(value)
}
