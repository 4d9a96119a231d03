//! Valid Rust of the kinds that break bundlers: one test for each file in `tests/programs`.

use crate::package::Package;

/// Beside comparing with cargo, this checks that all that is called "unused" was dropped.
fn check(text: &str, save: impl Fn(&str) -> String) -> String {
    let source = Package::saved_as(text, save).assert_same_as_cargo();
    let libraries = source
        .split_once("\npub mod ")
        .map_or("", |(_, libraries)| libraries);
    let is_kept = |line: &&str| line.to_lowercase().contains("unused") && !line.contains("allow(");
    assert_eq!(libraries.lines().find(is_kept), None, "in:\n{source}");
    source
}

macro_rules! programs {
    ($($name:ident)*) => {
        $(
            #[test]
            fn $name() {
                check(include_str!(concat!("../programs/", stringify!($name), ".txt")), str::to_owned);
            }
        )*

        #[test]
        fn every_file_is_listed() {
            let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs")).unwrap();
            assert_eq!(files.count(), [$(stringify!($name)),*].len());
        }
    };
}

programs! {
    blocks build_script numbers old_macros standard_macros
    conditions edition_2015 edition_2018 edition_2021 edition_2024 exported_by_a_macro
    impls_for_one_argument impls_that_choose_the_argument
    itertools_macros layout library_of_the_package macros name_clashes newest_crates other_crates
    paths proconio re_exports renamed_dependencies shadowing stringify text three_crates trait_out_of_scope
}

#[test]
fn files_as_people_save_them_give_the_same_bundle() {
    let text = include_str!("../programs/text.txt");
    let on_windows =
        |content: &str| format!("\u{feff}{}", content.trim_end().replace('\n', "\r\n"));
    assert_eq!(
        check(text, on_windows),
        Package::new(text).bundle().unwrap().source
    );
}
