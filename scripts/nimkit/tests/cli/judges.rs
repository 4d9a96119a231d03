//! `nimkit judges`, and a workspace's own `judges.toml`.

use crate::support::Sandbox;

#[test]
fn the_built_in_judges_need_no_workspace() {
    let sandbox = Sandbox::empty();
    let listed = sandbox
        .nimkit(&["judges"])
        .exits(0)
        .prints("65536 characters");
    assert!(!listed.stdout.contains('\x1b'), "a pipe gets no colour");
    sandbox
        .nimkit(&["judges", "atcoder"])
        .exits(0)
        .prints("proconio 0.5.0 derive");
    sandbox
        .nimkit(&["judges", "atcodr"])
        .exits(2)
        .notes("the nearest: atcoder");
}

#[test]
fn a_workspace_overrides_and_adds_judges() {
    let sandbox = Sandbox::workspace();
    sandbox.write(
        "judges.toml",
        "\u{FEFF}[boj]\r\nrustc = \"1.90\"\r\n[club]\r\nstack = \"8MB\"",
    );
    sandbox
        .nimkit(&["judges", "boj"])
        .exits(0)
        .prints("1.90   2021      512KB   256MB  crates,");
    sandbox
        .nimkit(&["judges", "club"])
        .exits(0)
        .prints("1.73   2021, 2024  64KB    8MB");

    sandbox.write("judges.toml", "[boj]\nsource-limit = \"big\"\n");
    sandbox
        .nimkit(&["judges"])
        .exits(2)
        .notes("judges.toml: line 2")
        .notes("65536 characters");
}

#[test]
fn a_name_that_is_near_no_judge_gets_the_list() {
    let sandbox = Sandbox::workspace();
    for args in [
        &["bundle", "4342", "--judge", "cf"][..],
        &["list", "--judge", "cf"],
        &["verify", "--all", "--judge", "cf"],
    ] {
        sandbox
            .nimkit(args)
            .exits(2)
            .notes("`cf`; try atcoder, boj, codeforces,")
            .notes("yukicoder");
    }
}
