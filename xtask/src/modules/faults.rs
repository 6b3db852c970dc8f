//! Holding a crate's modules to the rules, and wording what breaks them.

use super::circles::{self, Use};
use super::resolve::{Destination, resolve};
use super::source::{Mention, Modules};

/// A message for each fault.
pub fn find(modules: &Modules) -> Vec<String> {
    let mut faults = Vec::new();
    let mut uses = Vec::new();
    for (name, module) in modules {
        for mention in &module.mentions {
            let evidence = format!(
                "{}:{}: `{}`",
                module.file.display(),
                mention.line,
                mention.path.join("::")
            );
            for destination in resolve(modules, name, &mention.path) {
                if let Some(fault) = import_fault(modules, name, mention, &destination) {
                    faults.push(format!("{evidence} {fault}"));
                }
                if let Some(to) = destination.module.filter(|to| to != name) {
                    uses.push(Use { from: name.clone(), to, evidence: evidence.clone() });
                }
            }
        }
    }
    faults.extend(circle_faults(&uses));
    faults
}

/// What is wrong with the way in which the module `from` reaches a name, if anything is.
fn import_fault(
    modules: &Modules,
    from: &[String],
    mention: &Mention,
    destination: &Destination,
) -> Option<String> {
    if mention.is_glob && destination.is_module {
        return Some("is imported by a glob; name what is needed".to_owned());
    }
    let reexporter = destination.reexporter.as_ref().filter(|&reexporter| reexporter != from)?;
    let source = match &destination.module {
        Some(module) => format!("`{}`", module.join("::")),
        None => "the crate that defines it".to_owned(),
    };
    let file = modules[reexporter].file.display();
    Some(format!("is only re-exported by {file}; import it from {source}"))
}

fn circle_faults(uses: &[Use]) -> Vec<String> {
    let mut circles = Vec::new();
    for circle in circles::find(uses) {
        circles.push(describe(&circle));
    }
    let mut faults: Vec<String> =
        circles.iter().map(|circle| format!("modules use each other: {circle}")).collect();

    let sibling_uses: Vec<Use> = uses.iter().filter_map(Use::between_siblings).collect();
    for circle in circles::find(&sibling_uses) {
        let circle = describe(&circle);
        if !circles.contains(&circle) {
            faults.push(format!("taken as wholes, siblings use each other: {circle}"));
        }
    }
    faults
}

/// The names round a circle, and then a line of evidence for each step.
fn describe(circle: &[&Use]) -> String {
    let mut names = circle[0].from.join("::");
    let mut evidence = String::new();
    for step in circle {
        names += &format!(" -> {}", step.to.join("::"));
        evidence += &format!("\n    {}", step.evidence);
    }
    names + &evidence
}
