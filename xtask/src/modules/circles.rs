//! Finding circles among modules that use each other.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::source::Segments;

/// One module's use of another.
#[derive(Clone)]
pub struct Use {
    pub from: Segments,
    pub to: Segments,
    /// The file, line and path that show it.
    pub evidence: String,
}

impl Use {
    /// The same use, as one between the two siblings that hold its ends. There are none if one end
    /// holds the other.
    pub fn between_siblings(&self) -> Option<Self> {
        let fork = self.from.iter().zip(&self.to).position(|(from, to)| from != to)?;
        Some(Self {
            from: self.from[..=fork].to_vec(),
            to: self.to[..=fork].to_vec(),
            evidence: self.evidence.clone(),
        })
    }
}

/// Short circles, enough of them that every module which is on any circle is on one of these.
pub fn find(uses: &[Use]) -> Vec<Vec<&Use>> {
    let mut uses_by_module: BTreeMap<&Segments, Vec<&Use>> = BTreeMap::new();
    for step in uses {
        uses_by_module.entry(&step.from).or_default().push(step);
    }
    let mut covered = BTreeSet::new();
    let mut circles = Vec::new();
    for &module in uses_by_module.keys() {
        if !covered.contains(module)
            && let Some(circle) = shortest_through(module, &uses_by_module)
        {
            covered.extend(circle.iter().map(|step| &step.from));
            circles.push(circle);
        }
    }
    circles
}

/// A breadth-first search for the way back to `start`.
fn shortest_through<'a>(
    start: &'a Segments,
    uses_by_module: &BTreeMap<&Segments, Vec<&'a Use>>,
) -> Option<Vec<&'a Use>> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((module, way)) = queue.pop_front() {
        for &step in uses_by_module.get(module).into_iter().flatten() {
            let longer = [&way[..], &[step]].concat();
            if step.to == *start {
                return Some(longer);
            }
            if seen.insert(&step.to) {
                queue.push_back((&step.to, longer));
            }
        }
    }
    None
}
