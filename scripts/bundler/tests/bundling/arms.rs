//! Arms of macros that the program never takes are dropped, with all that only they need.

use std::process::Command;

use crate::package::Package;

const LIBRARY: &str = "//- gl/lib.rs\npub fn second() -> u8 { 2 }\n\
    #[macro_export] macro_rules! pick { (a) => { 1 }; (b) => { $crate::second() }; ($other:tt) => { 3 } }\n";

#[test]
fn unused_arms_go() {
    let text = format!("//- main.rs\nfn main() {{ print!(\"{{}}\", gl::pick!(a)); }}\n{LIBRARY}");
    let source = Package::new(&text).assert_same_as_cargo();
    assert!(
        !source.contains("second") && !source.contains("other"),
        "{source}"
    );
}

#[test]
fn an_arm_that_only_the_judge_takes_stays() {
    let call = "print!(\"{}\", gl::pick!(b))";
    for code in [
        format!("fn main() {{ #[cfg(judge)] {call}; gl::pick!(c); }}"),
        format!(
            "#[cfg(judge)] fn main() {{ {call} }}\n#[cfg(not(judge))] fn main() {{ gl::pick!(c); }}"
        ),
        format!(
            "macro_rules! there {{ ($e:expr) => {{ #[cfg(judge)] $e; }}; }}\nfn main() {{ there!({call}); gl::pick!(c); }}"
        ),
    ] {
        let package = Package::new(&format!("//- main.rs\n{code}\n{LIBRARY}"));
        package.write("judge/main.rs", package.bundle().unwrap().source);
        let mut rustc = Command::new("rustc");
        rustc.args(["main.rs", "--edition=2021", "--cfg=judge", "-Awarnings"]);
        assert!(
            rustc
                .current_dir(package.path("judge"))
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(
            Command::new(package.path("judge/main"))
                .output()
                .unwrap()
                .stdout,
            b"2",
            "{code}"
        );
    }
}
