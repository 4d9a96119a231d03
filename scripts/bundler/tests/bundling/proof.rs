//! The compiler finds what the resolver misses, and raises no false alarm.

use std::process::Command;

use bundler::{Bundle, Request};

use crate::package::Package;

/// The resolver does not follow a keyword through a macro in a body, so it misses this impl.
const HIDDEN_IMPL: &str = "//- main.rs\nuse gl::Named;\nfn main() { print!(\"{}\", gl::Thing.name()); }\n\
    //- gl/lib.rs\npub struct Thing;\npub trait Named { fn name(&self) -> u8 { 1 } }\nimpl Named for Thing {}\n\
    macro_rules! define { ($name:ident, $keyword:tt) => { $keyword $name { pub fn name(&self) -> u8 { two() } } }; }\n\
    pub fn unused_before() {}\nfn two() -> u8 { 2 }\nfn host() { define!(Thing, impl); }\npub fn unused_after() {}\n";

fn checked(text: &str) -> Bundle {
    let package = Package::new(text);
    bundler::bundle(&Request {
        check: true,
        ..package.request()
    })
    .unwrap()
}

fn printed(bundle: &Bundle) -> Vec<u8> {
    Command::new(bundle.checked.as_ref().unwrap().program())
        .output()
        .unwrap()
        .stdout
}

#[test]
fn what_was_wrongly_dropped_is_put_back_and_no_more() {
    // Without the trait's method, the mistake is a compile error instead of a wrong answer.
    for text in [
        HIDDEN_IMPL,
        &HIDDEN_IMPL.replace("fn name(&self) -> u8 { 1 }", ""),
    ] {
        let bundle = checked(text);
        assert_eq!(printed(&bundle), b"2");
        assert!(
            bundle.is_proved && !bundle.source.contains("unused"),
            "{}",
            bundle.source
        );
        let [note] = &bundle.notes[..] else {
            panic!("{:?}", bundle.notes)
        };
        assert!(note.message.contains("fault in nimkit"), "{note}");
        assert!(
            note.place.as_ref().unwrap().excerpt.starts_with("fn host"),
            "{note}"
        );
    }
}

#[test]
fn places_in_the_source_are_no_difference() {
    let bundle = checked(
        "//- main.rs\nfn main() { gl::run(&[1]); }\n//- gl/lib.rs\nuse std::cmp::{\n    min,\n    max,\n};\n\npub fn unused() {\n    min(1, 2);\n}\n\
         pub fn unused_too() {} pub fn run(list: &[u32]) { dbg!(max(list[0], line!() + column!()), file!(), module_path!()); }\n",
    );
    assert!(
        bundle.is_proved && matches!(&bundle.notes[..], [note] if note.message.contains("`dbg!`")),
        "{:?}",
        bundle.notes
    );
}

#[test]
fn dropped_code_that_one_file_cannot_hold_does_not_stop_the_proof() {
    let bundle = checked(
        "//- main.rs\nfn main() { print!(\"{}\", gl::used()); }\n//- gl/Cargo.toml\nedition = \"2018\"\n\
         //- gl/lib.rs\npub fn used() -> u8 { 4 }\npub const HOME: &str = env!(\"HOME\");\npub const SIZE: usize = HOME.len();\n\
         pub trait Shape {}\npub struct Old(Box<Shape>);\nimpl Old { pub fn new(shape: Box<Shape>) -> Old { Old(shape) } }\n",
    );
    assert!(
        bundle.is_proved && bundle.notes.is_empty(),
        "{:?}",
        bundle.notes
    );
}

#[test]
fn a_bundle_with_nothing_to_compare_with_is_not_called_proved() {
    // Cargo rejects this as ambiguous, and would accept it without the impl that is dropped.
    let bundle = checked(
        "//- main.rs\nfn main() { let _ = 1u8 == Default::default(); gl::f(); }\n\
         //- gl/lib.rs\npub fn f() {}\npub struct Other;\nimpl PartialEq<Other> for u8 { fn eq(&self, _: &Other) -> bool { true } }\n",
    );
    assert!(!bundle.is_proved);
    assert!(
        matches!(&bundle.notes[..], [note] if note.message.contains("could not be proved")),
        "{:?}",
        bundle.notes
    );
}

#[test]
fn dropped_code_that_only_its_own_edition_takes_does_not_stop_the_proof() {
    // The impl has to go for its pattern, and then `unused` for the path that linking rewrites.
    Package::new(
        "//- main.rs\nfn main() { print!(\"{}\", gl::ONE); }\n//- gl/Cargo.toml\nedition = \"2018\"\n\
         //- gl/lib.rs\npub const ONE: u8 = 1;\npub struct S;\npub trait T { const IS_SMALL: bool; }\n\
         impl T for S { const IS_SMALL: bool = match 1 { 0...5 => true, _ => false }; }\n\
         pub fn take(_: impl T) {}\npub const UNUSED: fn() = || take(crate::S);\n",
    )
    .assert_same_as_cargo();
}
