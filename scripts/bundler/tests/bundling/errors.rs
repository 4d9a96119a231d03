//! Input that cannot be bundled gets a message with its place.

use bundler::{Edition, Error, Request};

use crate::package::Package;

const USES_LIBRARY: &str = "//- main.rs\nfn main() { gl::f(); }\n";

#[track_caller]
fn assert_fails(text: &str, place: &str, message: &str) -> Error {
    let error = bundler::bundle(&Request {
        check: true,
        ..Package::new(text).request()
    })
    .unwrap_err();
    let shown = error.to_string().replace('\\', "/");
    assert!(
        shown.contains(&format!("/{place}:")) && shown.contains(message),
        "{shown}"
    );
    error
}

#[test]
fn syntax_errors() {
    assert_fails(
        "//- main.rs\nfn main() {\n    let x = ;\n}\n",
        "main.rs:2",
        "syntax error",
    );
    assert_fails(
        "//- main.rs\nfn main() {}\nfn unfinished()\n",
        "main.rs:2",
        "syntax error",
    );
    assert_fails(
        "//- main.rs\nfn main() {\n    \"open\n}\n",
        "main.rs:2",
        "syntax error",
    );
    assert_fails(
        &format!("{USES_LIBRARY}//- gl/lib.rs\nmod a;\n//- gl/a.rs\n\n\nfn f(]\n"),
        "gl/a.rs:3",
        "syntax error",
    );
    assert_fails(
        &format!("{USES_LIBRARY}//- gl/lib.rs\nmod a;\n//- gl/a.rs\n\nstruct 1;\n"),
        "gl/a.rs:2",
        "syntax error",
    );
}

#[test]
fn missing_and_circular_files() {
    assert_fails(
        "//- main.rs\n\nmod gone;\nfn main() {}\n",
        "main.rs:2",
        "no file for module `gone`",
    );
    assert_fails(
        "//- main.rs\nconst A: &str = include_str!(\"gone\");\n",
        "main.rs:1",
        "cannot read",
    );
    assert_fails(
        "//- main.rs\nmod a;\n//- a.rs\n\n#[path = \"main.rs\"]\nmod back;\n",
        "a.rs:3",
        "circular",
    );
    assert_fails(
        "//- main.rs\ninclude!(\"a.rs\");\n//- a.rs\ninclude!(\"a.rs\");\n",
        "a.rs:1",
        "circular",
    );
}

#[test]
fn a_file_that_is_not_utf_8() {
    let package = Package::new("//- main.rs\n");
    package.write("main.rs", b"fn main() {}\n// \xb5\xb9\n");
    let shown = package.bundle().unwrap_err().to_string();
    assert!(
        shown.contains("not UTF-8") && shown.contains("main.rs:2:4"),
        "{shown}"
    );
}

#[test]
fn absurd_nesting() {
    const DEPTH: usize = 200_000;
    let nested =
        |open: &str, close: &str| format!("{}1{}", open.repeat(DEPTH), close.repeat(DEPTH));
    for expression in [
        nested("(", ")"),
        nested("!", ""),
        nested("1 + ", ""),
        nested("|| ", ""),
        nested("m!{", "}"),
        nested("a::<", ">"),
    ] {
        assert_fails(
            &format!("//- main.rs\nfn main() {{\n{expression};\n}}\n"),
            "main.rs:2",
            "nests too deeply",
        );
    }
}

#[test]
fn macros_and_imports_that_never_end() {
    let endless = [
        "macro_rules! again { () => { again!(); }; }\nagain!();",
        "use a as b;\nuse b as a;",
        "type A = B; type B = A;\nimpl A {}",
    ];
    for code in endless {
        let package = Package::new(&format!("//- main.rs\nfn main() {{}}\n{code}\n"));
        let result = bundler::bundle(&Request {
            check: true,
            ..package.request()
        });
        assert!(
            matches!(result, Err(Error::Rejected { .. } | Error::Unsupported(_))),
            "{code}: {result:?}"
        );
    }
}

#[test]
fn a_macro_that_doubles_its_arguments_never_reaches_the_compiler() {
    let package = Package::new(
        "//- main.rs\nfn main() {}\nmacro_rules! twice { ($($t:tt)*) => { twice!($($t)* $($t)*); }; }\ntwice!(a);\n",
    );
    // With nothing to migrate or check, no compiler runs even if the refusal is lost.
    let mut request = package.request();
    request.target.editions = vec![Edition(2021)];
    let shown = bundler::bundle(&request).unwrap_err().to_string();
    assert!(
        shown.contains("keeps calling itself") && shown.contains("main.rs:3"),
        "{shown}"
    );
}

#[test]
fn a_compile_error_points_at_the_users_line() {
    let library = "//- gl/lib.rs\npub fn f() {}\n#[macro_export]\nmacro_rules! text { () => { let _: u8 = \"\"; }; }\n";
    let error = assert_fails(
        &format!(
            "//- main.rs\nmod a;\nfn main() {{ gl::f() }}\n//- a.rs\n\nfn g() -> u8 {{ gl::f() }}\n{library}"
        ),
        "a.rs:2",
        "mismatched types",
    );
    assert!(error.is_programs_fault());
    assert_fails(
        &format!("//- main.rs\nfn main() {{\n\n    gl::text!();\n}}\n{library}"),
        "main.rs:3",
        "mismatched types",
    );
}

#[test]
fn procedural_macros_are_refused_only_where_they_are_reached() {
    let with_main = |main: &str| {
        let package = Package::new(&format!(
            "//- main.rs\n{main}\n//- gl/Cargo.toml\nedition = \"2021\"\n[dependencies]\nmagic = {{ path = \"../magic\" }}\n\
             //- gl/lib.rs\npub use magic::*;\npub fn f() {{}}\n#[derive(Spell)]\npub struct Derived;\n\
             //- magic/lib.rs\nuse proc_macro::TokenStream;\n\
             #[proc_macro_derive(Spell)] pub fn spell(_: TokenStream) -> TokenStream {{ TokenStream::new() }}\n\
             #[proc_macro] pub fn conjure(code: TokenStream) -> TokenStream {{ code }}\n"
        ));
        let manifest = std::fs::read_to_string(package.path("magic/Cargo.toml")).unwrap();
        package.write(
            "magic/Cargo.toml",
            format!("lib.proc-macro = true\n{manifest}"),
        );
        package
    };
    with_main("use gl::*;\nfn main() { f(); print!(\"fine\"); }").assert_same_as_cargo();
    for (main, name, place) in [
        ("fn main() { gl::Derived; }", "Spell", "lib.rs:3"),
        ("\nfn main() { gl::conjure!(); }", "conjure", "main.rs:2"),
    ] {
        let error = with_main(main).bundle().unwrap_err();
        let shown = error.to_string();
        assert!(
            shown.contains(&format!("`{name}` is a procedural macro, from magic"))
                && shown.contains(place),
            "{shown}"
        );
        assert!(!error.is_programs_fault());
    }
}

#[test]
fn native_libraries_and_the_environment_are_refused() {
    let library = "//- gl/lib.rs\npub fn f() {}\n//- gl/build.rs\nfn main() { println!(\"cargo:rustc-link-lib=dylib=gmp\"); }\n";
    assert_fails(
        &format!("{USES_LIBRARY}{library}"),
        "main.rs:1",
        "gl links the native library `gmp`",
    );
    assert!(
        Package::new(&format!("//- main.rs\nfn main() {{}}\n{library}"))
            .bundle()
            .is_ok()
    );
    assert_fails(
        "//- main.rs\nfn main() {\n    env!(\"HOME\");\n}\n",
        "main.rs:2",
        "`env!` reads something",
    );
}

#[test]
fn an_impl_for_a_crate_with_a_build_script_is_dropped() {
    let package = Package::new(
        "//- main.rs\nfn main() { print!(\"{}\", gl::Thing); }\n\
         //- gl/Cargo.toml\nedition = \"2021\"\n[dependencies]\nsaving = { path = \"../saving\" }\n\
         //- gl/lib.rs\npub struct Thing;\nmod extra { use saving::Save; impl Save for crate::Thing {} }\nimpl saving::Load for Thing {}\n\
         impl std::fmt::Display for Thing { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { std::write!(f, \"thing\") } }\n\
         //- saving/lib.rs\npub trait Save {}\npub trait Load {}\n//- saving/build.rs\nfn main() {}\n",
    );
    package.assert_same_as_cargo();
}

#[test]
fn a_macro_that_means_two_things_is_refused() {
    assert_fails(
        "//- main.rs\nconst N: u8 = 1;\nfn main() { gl::own!(); gl::f(); }\n\
         //- gl/lib.rs\n#[macro_export]\nmacro_rules! own { () => { crate::N }; }\nconst N: u8 = 2;\npub fn f() -> u8 { own!() }\n",
        "gl/lib.rs:2",
        "means different things",
    );
}

#[test]
fn the_binary_must_be_clear() {
    let package = Package::new(
        "//- main.rs\nfn main() {}\n//- src/bin/second.rs\nfn main() { /* second */ }\n",
    );
    assert!(
        package
            .bundle()
            .unwrap_err()
            .to_string()
            .contains("choose one with --bin")
    );
    let named = |name: &str| {
        bundler::bundle(&Request {
            bin: Some(name.into()),
            ..package.request()
        })
    };
    assert!(named("second").unwrap().source.contains("/* second */"));
    assert!(
        named("third")
            .unwrap_err()
            .to_string()
            .contains("no single binary named `third`")
    );
}
