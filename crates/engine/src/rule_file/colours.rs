//! The colours that a rule file gives its pieces.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, words};

use crate::rule_file::spec::RuleSpec;

pub(super) fn check(spec: &RuleSpec) -> Result<BTreeMap<char, [u8; 3]>, Problem> {
    let mut colours = BTreeMap::new();
    for (name, piece) in &spec.pieces {
        let (Some(letter), Some(written)) = (name.chars().next(), &piece.colour) else { continue };
        let Some(colour) = read_colour(written) else {
            let cause = words!(
                "`{written}` is not a colour such as \"#3cc8e6\"",
                "`{written}` 不是颜色，应写成 \"#3cc8e6\""
            );
            return Err(Problem::new(format!("pieces.{name}.colour"), cause));
        };
        colours.insert(letter, colour);
    }
    Ok(colours)
}

fn read_colour(written: &str) -> Option<[u8; 3]> {
    let digits = written.trim().strip_prefix('#')?;
    let is_sound = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    is_sound.then_some(colour)
}
