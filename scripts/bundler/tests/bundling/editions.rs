//! A bundle means the same in each edition that it is offered for.

use bundler::{Bundle, Edition, Release, Request, Target};

use crate::package::Package;

const THREE_CRATES: &str = include_str!("../programs/three_crates.txt");

/// Both arms are used, so neither is dropped.
const HOLE: &str = "//- main.rs\nfn main() { print!(\"{} {}\", gl::name!(_), gl::name!(1)); }\n\
    //- gl/lib.rs\n#[macro_export] macro_rules! name { ($e:expr) => { \"some\" }; (_) => { \"none\" }; }\n";
const FOREIGN: &str = "//- main.rs\nextern \"C\" { fn labs(n: std::ffi::c_long) -> std::ffi::c_long; }\n\
    #[no_mangle] fn five() -> u8 { 5 }\nfn main() { print!(\"{} {}\", unsafe { labs(-2) }, five()); }\n";
const GENERIC_INDICES: &str = "//- main.rs\n\
    fn indices<T>(list: &[T], skip: impl Into<usize>) -> impl Iterator<Item = usize> { skip.into()..list.len() }\n\
    fn main() { let mut list = [1, 2]; for i in indices(&list, 1u8) { list[i] += 1; } print!(\"{list:?}\"); }\n";

fn checked(text: &str, target: Target) -> Bundle {
    let package = Package::new(text);
    bundler::bundle(&Request {
        check: true,
        target,
        ..package.request()
    })
    .unwrap()
}

#[test]
fn a_recent_judge_gets_the_spelling_that_serves_both() {
    let recent = Target {
        rust: Some(Release(89)),
        ..Target::default()
    };
    for text in [HOLE, FOREIGN, GENERIC_INDICES] {
        Package::new(text).assert_same_as_cargo_for(&recent);
    }
}

#[test]
fn where_no_spelling_serves_both_the_edition_to_choose_is_named() {
    for text in [HOLE, FOREIGN, GENERIC_INDICES] {
        let Bundle {
            editions, notes, ..
        } = checked(text, Target::default());
        assert_eq!(editions, [Edition(2021)], "{text}");
        assert!(
            matches!(&notes[..], [note] if note.message.starts_with("choose edition 2021")),
            "{notes:?}"
        );
    }
}

#[test]
fn an_underscore_that_no_expr_sees_costs_no_edition() {
    let text = HOLE.replace("gl::name!(_)", "gl::name!(|_: u8| 0)");
    assert_eq!(
        checked(&text, Target::default()).editions,
        [Edition(2021), Edition(2024)]
    );
}

#[test]
fn new_code_on_an_old_judge_is_warned_of_another_arm() {
    let text = format!("{HOLE}//- gl/Cargo.toml\nedition = \"2024\"\n");
    let notes = checked(
        &text,
        Target {
            editions: vec![Edition(2021)],
            ..Target::default()
        },
    )
    .notes;
    assert!(
        matches!(&notes[..], [note] if note.message.contains("as edition 2021: a macro")),
        "{notes:?}"
    );
}

#[test]
fn a_published_crates_drop_order_matters_only_beside_a_drop_impl() {
    let notes = |extra: &str| {
        let text = THREE_CRATES.replace(".sorted().tuple", ".sorted().dedup().tuple");
        let pairs = "fn pairs() -> Vec<(u8, u8)> { (0..3).tuple_combinations().collect() }";
        let text = text.replace("fn main", &format!("{pairs}\nfn main"));
        let text = text.replace("fn main", &format!("{extra}\nfn main"));
        Package::new(&text).bundle().unwrap().notes.len()
    };
    assert_eq!(notes(""), 0);
    assert_eq!(
        notes("struct S; impl Drop for S { fn drop(&mut self) {} }"),
        1
    );
}

#[test]
fn a_difference_between_editions_that_has_no_fix_is_a_note() {
    let package = Package::new(
        "//- main.rs\nstruct Loud;\nimpl Drop for Loud { fn drop(&mut self) {} }\nimpl Loud { fn get(&self) -> u8 { 1 } }\n\
         fn f() -> u8 {\n    let _local = Loud;\n    Loud.get()\n}\nfn main() { f(); }\n",
    );
    let notes = package.bundle().unwrap().notes;
    assert!(
        matches!(&notes[..], [note] if note.message.contains("as edition 2024") && note.place.as_ref().unwrap().line == 6),
        "{notes:?}"
    );
    let only_2021 = Target {
        editions: vec![Edition(2021)],
        ..Target::default()
    };
    let request = Request {
        target: only_2021,
        ..package.request()
    };
    assert_eq!(bundler::bundle(&request).unwrap().notes, []);
}

#[test]
fn an_old_macro_that_cannot_be_probed_where_it_is_called_draws_a_warning() {
    // The solution's own `into_iter` does not compile as 2018.
    let text = "//- main.rs\nfn main() { let _: Option<usize> = [gl::size!([1u8])].into_iter().next(); }\n\
        //- gl/Cargo.toml\nedition = \"2018\"\n//- gl/lib.rs\n#[macro_export] macro_rules! size {\n\
        ($list:expr) => { std::mem::size_of_val(&$list.into_iter().next().unwrap()) } }\n";
    let notes = Package::new(text).bundle().unwrap().notes;
    assert!(
        matches!(&notes[..], [note] if note.message.contains("by value") && note.place.as_ref().unwrap().line == 2),
        "{notes:?}"
    );
}
