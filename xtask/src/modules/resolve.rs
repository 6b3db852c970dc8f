//! Following a path to the module that defines what it names.

use super::source::{Modules, Segments};

/// Imports that lead round a circle do not compile, but they must not hang the check.
const MOST_IMPORTS_FOLLOWED: usize = 8;

/// Where a path leads.
pub struct Destination {
    /// The module that it names, or that defines the item that it names. It is absent if that is
    /// in another crate.
    pub module: Option<Segments>,
    /// Whether the path names the module itself.
    pub is_module: bool,
    /// The first module on the way that only passes the name on.
    pub reexporter: Option<Segments>,
}

const OTHER_CRATE: Destination = Destination { module: None, is_module: false, reexporter: None };

/// Follows a path that is written in the module `from`. It has several destinations if `cfg`
/// chooses between them.
pub fn resolve(modules: &Modules, from: &[String], path: &[String]) -> Vec<Destination> {
    Resolver { modules, imports_left: MOST_IMPORTS_FOLLOWED }.mention(from, path)
}

#[derive(Clone, Copy)]
struct Resolver<'a> {
    modules: &'a Modules,
    imports_left: usize,
}

impl Resolver<'_> {
    /// A path in code may start with an imported module, as `play::Stage` does after
    /// `use crate::play`. If it starts with any other imported name, it adds nothing to the import.
    fn mention(self, from: &[String], path: &[String]) -> Vec<Destination> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut destinations = Vec::new();
        for import in self.modules[from].imported.get(first).into_iter().flatten() {
            for destination in self.start(from, import) {
                if let (Some(module), true) = (&destination.module, destination.is_module) {
                    destinations.extend(self.descend(module, rest));
                }
            }
        }
        if destinations.is_empty() { self.start(from, path) } else { destinations }
    }

    fn start(self, from: &[String], path: &[String]) -> Vec<Destination> {
        let Some(first) = path.first() else { return Vec::new() };
        match first.as_str() {
            "crate" => self.descend(&from[..1], &path[1..]),
            "self" => self.descend(from, &path[1..]),
            "super" => self.descend(from, path),
            _ if self.child(from, first).is_some() => self.descend(from, path),
            _ => vec![OTHER_CRATE],
        }
    }

    fn child(self, parent: &[String], name: &str) -> Option<Segments> {
        let child = [parent, &[name.to_owned()]].concat();
        self.modules.contains_key(&child).then_some(child)
    }

    /// Follows what is left of a path, which has reached the module `at`.
    fn descend(self, at: &[String], path: &[String]) -> Vec<Destination> {
        let here = |is_module| {
            vec![Destination { module: Some(at.to_vec()), is_module, reexporter: None }]
        };
        let Some((name, rest)) = path.split_first() else { return here(true) };
        if name == "super" && at.len() > 1 {
            return self.descend(&at[..at.len() - 1], rest);
        }
        if let Some(child) = self.child(at, name) {
            return self.descend(&child, rest);
        }
        let reexported = self.follow_imports(at, name, rest);
        // A name that is found nowhere was defined here by a macro.
        if reexported.is_empty() { here(false) } else { reexported }
    }

    /// Where a name comes from, if the module `at` imports it and does not define it.
    fn follow_imports(self, at: &[String], name: &str, rest: &[String]) -> Vec<Destination> {
        let module = &self.modules[at];
        if module.defined.contains(name) || self.imports_left == 0 {
            return Vec::new();
        }
        let imports = match module.imported.get(name) {
            Some(imports) => imports.clone(),
            None => self.imports_by_glob(at, name),
        };
        let next = Self { imports_left: self.imports_left - 1, ..self };
        let mut destinations = Vec::new();
        for import in &imports {
            destinations.extend(next.mention(at, &[import, rest].concat()));
        }

        // No better path can be written if `cfg` chooses between imports, and none is needed if the
        // definition is in the same file.
        let is_choice = imports.iter().any(|import| *import != imports[0]);
        for destination in &mut destinations {
            let file = destination.module.as_ref().map(|name| &self.modules[name].file);
            if !is_choice && file != Some(&module.file) {
                destination.reexporter = Some(at.to_vec());
            }
        }
        destinations
    }

    /// The full paths of a name that the module `at` has from a `pub use module::*`.
    fn imports_by_glob(self, at: &[String], name: &str) -> Vec<Segments> {
        let next = Self { imports_left: self.imports_left - 1, ..self };
        let mut imports = Vec::new();
        for glob in &self.modules[at].reexported_globs {
            for source in next.mention(at, glob).into_iter().filter_map(|found| found.module) {
                let module = &self.modules[&source];
                if module.defined.contains(name) || module.imported.contains_key(name) {
                    imports.push([source, vec![name.to_owned()]].concat());
                }
            }
        }
        imports
    }
}
