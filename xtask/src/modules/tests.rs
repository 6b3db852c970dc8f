use std::io::ErrorKind;
use std::path::Path;

use super::{faults, source};

/// The faults of a crate that is given as names and texts of files, with its root first.
fn faults_of(files: &[(&str, &str)]) -> Vec<String> {
    let read = |wanted: &Path| match files.iter().find(|(name, _)| Path::new(name) == wanted) {
        Some((_, text)) => Ok((*text).to_owned()),
        None => Err(ErrorKind::NotFound.into()),
    };
    faults::find(&source::read_crate(Path::new(files[0].0), &read).unwrap())
}

/// The faults of a crate in which `b` uses `a`, and the root re-exports from both.
fn faults_with_a(text: &str) -> Vec<String> {
    faults_of(&[
        ("lib.rs", "mod a; mod b; pub use a::A; pub use b::B;"),
        ("a.rs", text),
        ("b.rs", "use crate::a::A; pub struct B(A);"),
    ])
}

#[track_caller]
fn assert_one(faults: &[String], wanted: &str) {
    assert!(matches!(faults, [fault] if fault.contains(wanted)), "{faults:#?}");
}

#[test]
fn clean_code_passes() {
    let faults = faults_of(&[
        ("lib.rs", "mod game; mod rules; pub use game::Game; pub use rules::*;"),
        ("game/mod.rs", "mod timer; use crate::rules::{self, Goal::*}; fn f() { timer::start() }"),
        ("game/timer.rs", "use std::io::prelude::*; pub fn start() { crate::rules::kicks::f() }"),
        ("rules.rs", "pub mod kicks; pub enum Goal { Lines }"),
        ("rules/kicks.rs", "use super::Goal; pub(in crate::rules) fn f() {}"),
    ]);
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_circle_is_told_with_its_files_and_lines() {
    let message = "modules use each other: crate::a -> crate::b -> crate::a
    a.rs:2: `crate::b::B`
    b.rs:1: `crate::a::A`";
    assert_eq!(faults_with_a("pub struct A;\nuse crate::b::B;"), [message]);
}

#[test]
fn every_way_of_using_a_module_counts() {
    for text in [
        "use super::b::B as Other;",
        "use crate::{b::{self}};",
        "fn f() { use crate::b::B; }",
        "fn f(_: Vec<crate::b::B>) {}",
        "fn f() { super::b::B::new(); }",
        "fn f() { println!(\"{}\", [S { field: crate::b::B }]); }",
        "#[command(about = crate::b::B)] struct S;",
    ] {
        assert_one(&faults_with_a(text), "crate::a -> crate::b -> crate::a");
    }
}

#[test]
fn tests_and_reexports_are_not_uses() {
    for text in [
        "#[cfg(test)] mod tests { use super::*; use crate::B; }",
        "#[cfg(all(test, unix))] mod tests;",
        "#[cfg(test)] use crate::b::B;",
        "pub use crate::b::B;",
    ] {
        assert_eq!(faults_with_a(text), [""; 0], "{text}");
    }
}

#[test]
fn a_circle_of_three_is_caught() {
    let root = "mod a { use crate::b::B; } mod b { use crate::c::C; } mod c { use crate::a::A; }";
    assert_one(&faults_of(&[("lib.rs", root)]), "crate::a -> crate::b -> crate::c -> crate::a");
}

#[test]
fn a_parent_and_its_child_may_not_use_each_other() {
    let faults = faults_of(&[
        ("lib.rs", "mod child; struct Parent; fn f() { child::f() }"),
        ("child.rs", "use super::Parent;"),
    ]);
    assert_one(&faults, "crate -> crate::child -> crate");
}

#[test]
fn sibling_folders_count_as_wholes() {
    let faults = faults_of(&[
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "pub mod high; pub mod low;"),
        ("a/high.rs", "use crate::b::low::B;"),
        ("a/low.rs", "pub struct A;"),
        ("b/mod.rs", "pub mod high; pub mod low;"),
        ("b/high.rs", "use crate::a::low::A;"),
        ("b/low.rs", "pub struct B;"),
    ]);
    assert_one(&faults, "siblings use each other: crate::a -> crate::b -> crate::a\n    a/high.rs");
}

#[test]
fn a_name_may_not_come_through_a_reexport() {
    for (reexport, user, source) in [
        ("pub use a::A;", "use crate::A;", "`crate::a`"),
        ("pub use a::*;", "use crate::A;", "`crate::a`"),
        ("use a::A;", "fn f() { super::A::new(); }", "`crate::a`"),
        ("pub use other::A;", "use crate::A;", "the crate that defines it"),
    ] {
        let root = format!("mod a; mod b; {reexport}");
        let faults = faults_of(&[("lib.rs", &root), ("a.rs", "pub struct A;"), ("b.rs", user)]);
        assert_one(&faults, &format!("only re-exported by lib.rs; import it from {source}"));
    }
}

#[test]
fn an_imported_module_does_not_hide_a_reexport() {
    let faults = faults_of(&[
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod inner; pub use inner::f;"),
        ("a/inner.rs", "pub fn f() {}"),
        ("b.rs", "use crate::a; fn g() { a::f() }"),
    ]);
    assert_one(&faults, "b.rs:1: `a::f` is only re-exported by a/mod.rs");
}

#[test]
fn a_reexport_does_not_hide_a_circle() {
    let faults = faults_with_a("pub struct A; use crate::B;");
    assert_one(&faults[1..], "crate::a -> crate::b -> crate::a");
}

#[test]
fn a_reexport_may_choose_between_systems() {
    let root = "mod a; mod b; mod c; #[cfg(unix)] pub use a::S; #[cfg(windows)] pub use b::S;";
    let faults = faults_of(&[
        ("lib.rs", root),
        ("a.rs", "pub struct S;"),
        ("b.rs", "pub struct S;"),
        ("c.rs", "use crate::S;"),
    ]);
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_module_may_not_be_imported_by_a_glob() {
    let faults = faults_of(&[("lib.rs", "mod a {} mod b { use crate::a::*; }")]);
    assert_one(&faults, "lib.rs:1: `crate::a` is imported by a glob");
}
