//! The `nimkit` command as a judge, beside online-judge-tools and shell loops.

use std::process::Command;

use tempfile::TempDir;

use crate::frame::{Bench, Row};
use crate::tools::{Tools, succeed, write};

/// `oj`, without its look at PyPI for a newer version.
const OJ: &str = "import onlinejudge_command.update_checking as check; check.run = lambda: True
import onlinejudge_command.main as oj; oj.main()";

pub fn tiny_cases(bench: &mut Bench) {
    let (wants_oj, wants_shell) = (bench.wants("judge/oj"), bench.wants("judge/shell"));
    if !wants_oj && !wants_shell {
        return;
    }
    let (tools, dir) = (Tools::build(), scratch());
    for n in 1..=200 {
        write(dir.path(), &format!("{n}.in"), &format!("{n} {n}\n0 0\n"));
        write(dir.path(), &format!("{n}.out"), "A wins\n");
    }
    let solution = tools.path("boj-4342");
    let ours = || {
        succeed(
            tools
                .nimkit()
                .args(["test", "--command"])
                .arg(&solution)
                .arg("--dir")
                .arg(dir.path()),
        )
    };
    let row = |name, peer| Row {
        name,
        work: "200 tiny cases",
        peer,
    };

    let script = r#"for i in "$1"/*.in; do "$0" < "$i" | cmp -s - "${i%.in}.out" || exit 1; done"#;
    let shell = || succeed(sh(script).arg(&solution).arg(dir.path()));
    bench.compare(&row("judge/shell", "`sh` loop with `cmp`"), ours, shell);

    if !wants_oj {
        return;
    }
    let python = || Command::new("python3");
    let found = python().args(["-c", "import onlinejudge_command"]).output();
    if !found.is_ok_and(|output| output.status.success()) {
        return eprintln!(
            "judge/oj is left out: pip install online-judge-tools==11.5.1 'setuptools<80'"
        );
    }
    let oj = || {
        succeed(
            python()
                .args(["-c", OJ, "test", "-c"])
                .arg(&solution)
                .arg("-d")
                .arg(dir.path()),
        )
    };
    bench.compare(&row("judge/oj", "`oj test` 11.5.1"), ours, oj);
}

pub fn stress_rounds(bench: &mut Bench) {
    let row = Row {
        name: "judge/stress",
        work: "2,000 rounds of BOJ 4342, sizes up to 10",
        peer: "`sh` loop with `cmp`",
    };
    if !bench.wants(row.name) {
        return;
    }
    let (tools, dir) = (Tools::build(), scratch());
    let stress = |runs| {
        succeed(tools.nimkit().args([
            "stress",
            "boj-4342",
            "--seed=0",
            "--max-size=10",
            "--runs",
            runs,
        ]))
    };
    // This compiles the generator and the brute force.
    stress("1");
    // The same seeds and sizes as nimkit's.
    let script = r#"seed=0; while [ $seed -lt 2000 ]; do
        step=$((seed % 199)); "$1"/gen $seed $((1 + 9 * step * step / (198 * 198))) > in
        "$1"/brute < in > answer; "$0" < in | cmp -s - answer || exit 1; seed=$((seed + 1))
    done"#;
    let programs = ["boj-4342", "helpers/boj-4342"].map(|name| tools.path(name));
    bench.compare(
        &row,
        || stress("2000"),
        || succeed(sh(script).args(&programs).current_dir(&dir)),
    );
}

/// Each expected line ends in a space, so that the files cannot be compared as bytes.
pub fn long_output(bench: &mut Bench) {
    for megabytes in [10, 100] {
        let (name, work) = (
            format!("judge/compare-{megabytes}"),
            format!("{megabytes} MB of output"),
        );
        if !bench.wants(&name) {
            continue;
        }
        let (tools, dir) = (Tools::build(), scratch());
        let numbers = 1_000_000..1_000_000 + (megabytes << 20) / 16;
        let output: String = numbers.map(|n| format!("{n} {n}\n")).collect();
        write(dir.path(), "1.in", "");
        write(dir.path(), "1.out", &output.replace('\n', " \n"));
        write(dir.path(), "output", &output);
        drop(output);
        let ours = || {
            succeed(
                tools
                    .nimkit()
                    .args(["test", "--command=cat output", "--dir=."])
                    .current_dir(&dir),
            )
        };
        let diff = || succeed(sh("cat output | diff -qZ - 1.out").current_dir(&dir));
        bench.compare(
            &Row {
                name: &name,
                work: &work,
                peer: "`diff -Z`",
            },
            ours,
            diff,
        );
    }
}

fn scratch() -> TempDir {
    TempDir::new().expect("there is a temporary folder")
}

fn sh(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}
