//! Reading a crate's files for the names that each module defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Meta, UseTree, Visibility};

/// The parts of a path such as `crate::play::Stage`.
pub type Segments = Vec<String>;

/// Every module of a crate, by its path from `crate`.
pub type Modules = BTreeMap<Segments, Module>;

pub type ReadFile<'a> = &'a dyn Fn(&Path) -> io::Result<String>;

#[derive(Default)]
pub struct Module {
    pub file: PathBuf,
    pub defined: BTreeSet<String>,
    /// What each imported name stands for. There are several paths if `cfg` chooses between them.
    pub imported: BTreeMap<String, Vec<Segments>>,
    /// The paths of its `pub use path::*` items.
    pub reexported_globs: Vec<Segments>,
    pub mentions: Vec<Mention>,
}

/// A path as it is written, in a private `use` item or in code.
pub struct Mention {
    pub path: Segments,
    pub line: usize,
    /// Whether `::*` follows the path.
    pub is_glob: bool,
}

pub fn read_crate(root: &Path, read: ReadFile) -> Result<Modules> {
    let mut reader = CrateReader { read, modules: Modules::new() };
    reader.add_file(&["crate".to_owned()], root, &root.with_file_name(""))?;
    Ok(reader.modules)
}

struct CrateReader<'a> {
    read: ReadFile<'a>,
    modules: Modules,
}

impl CrateReader<'_> {
    /// `folder` is where the files of the module's children are.
    fn add_file(&mut self, name: &[String], file: &Path, folder: &Path) -> Result<()> {
        let text = (self.read)(file).with_context(|| format!("cannot read {}", file.display()))?;
        let parsed =
            syn::parse_file(&text).with_context(|| format!("cannot parse {}", file.display()))?;
        self.add_items(name, file, folder, &parsed.items)
    }

    fn add_items(
        &mut self,
        name: &[String],
        file: &Path,
        folder: &Path,
        items: &[Item],
    ) -> Result<()> {
        let module = self.modules.entry(name.to_vec()).or_default();
        module.file = file.to_owned();
        for item in items {
            module.defined.extend(name_of(item).map(Ident::to_string));
            module.visit_item(item);
        }

        for item in items {
            let Item::Mod(child) = item else { continue };
            if is_for_tests(&child.attrs) {
                continue;
            }
            let child_name = [name, &[child.ident.to_string()]].concat();
            let child_folder = folder.join(child.ident.to_string());
            if let Some((_, items)) = &child.content {
                self.add_items(&child_name, file, &child_folder, items)?;
            } else {
                let within = child_folder.join("mod.rs");
                let beside = child_folder.with_extension("rs");
                let child_file = if (self.read)(&within).is_ok() { within } else { beside };
                self.add_file(&child_name, &child_file, &child_folder)?;
            }
        }
        Ok(())
    }
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, prefix: &[String], is_reexport: bool) {
        let extended = |ident: &Ident| {
            // The `self` of `play::{self, Stage}` is `play`.
            if ident == "self" && !prefix.is_empty() {
                prefix.to_vec()
            } else {
                [prefix, &[ident.to_string()]].concat()
            }
        };
        let (ident, alias) = match tree {
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
            UseTree::Path(path) => {
                self.add_use(&path.tree, &extended(&path.ident), is_reexport);
                return;
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, prefix, is_reexport);
                }
                return;
            }
            UseTree::Glob(glob) => {
                let path = prefix.to_vec();
                if is_reexport {
                    self.reexported_globs.push(path);
                } else {
                    let line = glob.star_token.span.start().line;
                    self.mentions.push(Mention { path, line, is_glob: true });
                }
                return;
            }
        };

        let path = extended(ident);
        let name = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.imported.entry(name).or_default().push(path.clone());
        if !is_reexport {
            self.mentions.push(Mention { path, line: ident.span().start().line, is_glob: false });
        }
    }

    /// A lone name is passed over, since it is either local or imported already.
    fn add_path(&mut self, idents: &[Ident]) {
        if let [first, _, ..] = idents {
            let path = idents.iter().map(Ident::to_string).collect();
            self.mentions.push(Mention { path, line: first.span().start().line, is_glob: false });
        }
    }

    /// A macro's arguments have no fixed grammar, so any names joined by `::` are taken as a path.
    fn add_paths_among(&mut self, tokens: TokenStream) {
        let mut idents = Vec::new();
        let mut colons = 0;
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if colons != 2 || !matches!(token, TokenTree::Ident(_)) {
                self.add_path(&idents);
                idents.clear();
            }
            colons = 0;
            match token {
                TokenTree::Ident(ident) => idents.push(ident),
                TokenTree::Group(group) => self.add_paths_among(group.stream()),
                TokenTree::Punct(_) | TokenTree::Literal(_) => {}
            }
        }
        self.add_path(&idents);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            // A child is read as a module of its own.
            Item::Mod(_) => {}
            Item::Fn(item) if is_for_tests(&item.attrs) => {}
            Item::Impl(item) if is_for_tests(&item.attrs) => {}
            Item::Use(item) if is_for_tests(&item.attrs) => {}
            Item::Use(item) => {
                let is_reexport = !matches!(item.vis, Visibility::Inherited);
                self.add_use(&item.tree, &[], is_reexport);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let idents: Vec<_> = path.segments.iter().map(|segment| segment.ident.clone()).collect();
        self.add_path(&idents);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_paths_among(call.tokens.clone());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.add_paths_among(list.tokens.clone());
    }

    /// `pub(in crate::play)` names a module without using it.
    fn visit_visibility(&mut self, _: &Visibility) {}
}
