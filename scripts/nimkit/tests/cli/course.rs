//! The course itself: every problem has its lesson, and the hidden tests reject classic mistakes.

use course::{Lesson, TOPICS};
use problem::{Role, Workspace};

use crate::support::{Ran, Sandbox, checkout};

#[test]
fn every_problem_has_a_known_topic_a_task_hints_and_a_generator() {
    let models = course::in_learning_order(&Workspace::around(checkout()).unwrap()).unwrap();
    assert!(models.len() >= 75);
    for model in models {
        let (id, Lesson { task, hints }) = (&model.id, Lesson::of(&model).unwrap());
        assert!(TOPICS.contains(&&*model.settings.topics[0]), "{id}");
        assert!(task.contains("## Task") && !task.contains("Hint"), "{id}");
        assert!((2..=3).contains(&hints.len()), "{id}");
        assert!(model.has(Role::Generator), "{id}");
    }
}

/// The body of a right `main`, and mistakes: in place of some text, another, and its verdict.
///
/// Overflow wraps, as it does on a judge, so that only a wrong answer can give it away.
struct Exercise {
    id: &'static str,
    right: &'static str,
    mistakes: &'static [(&'static str, &'static str, &'static str)],
}

const EXERCISES: [Exercise; 13] = [
    Exercise {
        id: "boj-11694",
        right: r#"input! { heaps: [u64] }
            let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap);
            let wins = (sum != 0) ^ heaps.iter().all(|&heap| heap == 1);
            println!("{}", if wins { "koosaga" } else { "cubelover" });"#,
        mistakes: &[
            FIRST_ALWAYS_WINS,
            // Normal play, and its mere opposite.
            ("heap == 1", "heap == 0", "WA"),
            ("heap == 1", "heap >= 1", "WA"),
        ],
    },
    Exercise {
        id: "boj-4342",
        right: r#"loop {
                input! { a: u64, b: u64 }
                let (low, high) = (a.min(b), a.max(b));
                if high == 0 { break; }
                let wins = low == high || high * (high - low) > low * low;
                println!("{}", if wins { "A wins" } else { "B wins" });
            }"#,
        mistakes: &[
            FIRST_ALWAYS_WINS,
            (
                "high * (high - low) > low * low",
                "high as f64 / low as f64 > (1.0 + 5f64.sqrt()) / 2.0",
                "WA",
            ),
            (
                "high * (high - low) > low * low",
                "(high * (high - low)) as u32 > (low * low) as u32",
                "WA",
            ),
        ],
    },
    Exercise {
        id: "poj-1067",
        right: r#"let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let heaps: Vec<u64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
            for pair in heaps.chunks(2) {
                let gap = pair[0].abs_diff(pair[1]);
                let wins = pair[0].min(pair[1]) != (gap + (5 * gap * gap).isqrt()) / 2;
                println!("{}", if wins { 1 } else { 0 });
            }"#,
        mistakes: &[
            FIRST_ALWAYS_WINS,
            (
                "(gap + (5 * gap * gap).isqrt()) / 2",
                "(gap as f64 * (1.0 + 5f64.sqrt()) / 2.0) as u64",
                "WA",
            ),
        ],
    },
    Exercise {
        id: "boj-11868",
        right: r#"input! { heaps: [u64] }
            let wins = heaps.iter().fold(0, |sum, heap| sum ^ heap) != 0;
            println!("{}", if wins { "koosaga" } else { "cubelover" });"#,
        mistakes: &[FIRST_ALWAYS_WINS, ("sum ^ heap", "(sum + heap) % 2", "WA")],
    },
    Exercise {
        id: "boj-9658",
        right: r#"input! { n: usize }
            let mut table = vec![true];
            for heap in 1..=n {
                table.push([1, 3, 4].iter().any(|&take| take <= heap && !table[heap - take]));
            }
            let wins = table[n];
            println!("{}", if wins { "SK" } else { "CY" });"#,
        // The second is normal play.
        mistakes: &[FIRST_ALWAYS_WINS, ("vec![true]", "vec![false]", "WA")],
    },
    Exercise {
        id: "boj-9660",
        right: r#"input! { n: u64 }
            let rest = n % 7;
            let wins = rest != 0 && rest != 2;
            println!("{}", if wins { "SK" } else { "CY" });"#,
        mistakes: &[
            FIRST_ALWAYS_WINS,
            ("n % 7", "n as u32 % 7", "WA"),
            ("n % 7", "(0..n).fold(0, |rest, _| (rest + 1) % 7)", "TLE"),
        ],
    },
    Exercise {
        id: "codeforces-15c",
        right: r#"input! { quarries: [(u64, u64)] }
            let below = |end: u64| (end & !3..end).fold(0, |sum, heap| sum ^ heap);
            let sum = quarries.iter().fold(0, |sum, &(x, m)| sum ^ below(x) ^ below(x + m));
            let wins = sum != 0;
            println!("{}", if wins { "tolik" } else { "bolik" });"#,
        mistakes: &[
            FIRST_ALWAYS_WINS,
            ("sum != 0", "sum as u32 != 0", "WA"),
            ("end & !3..", "0..", "TLE"),
        ],
    },
    Exercise {
        id: "cses-1097",
        right: r#"input! { n: usize, row: [i64; n] }
            let mut lead = row.clone();
            for last in 1..n {
                for i in 0..n - last {
                    lead[i] = (row[i] - lead[i + 1]).max(row[i + last] - lead[i]);
                }
            }
            let score = (row.iter().sum::<i64>() + lead[0]) / 2;
            println!("{}", score);"#,
        mistakes: &[(", score", ", score as i32", "WA")],
    },
    Exercise {
        id: "atcoder-dp-l",
        right: r#"input! { n: usize, row: [i64; n] }
            let mut lead = row.clone();
            for last in 1..n {
                for i in 0..n - last {
                    lead[i] = (row[i] - lead[i + 1]).max(row[i + last] - lead[i]);
                }
            }
            println!("{}", lead[0]);"#,
        mistakes: &[("lead[0]", "lead[0] as i32", "WA")],
    },
    Exercise {
        id: "cses-1099",
        right: r#"input! { games: [[u64]] }
            for stairs in games {
                let wins = stairs.iter().skip(1).step_by(2).fold(0, |sum, balls| sum ^ balls) != 0;
                println!("{}", if wins { "first" } else { "second" });
            }"#,
        // The second is plain nim.
        mistakes: &[FIRST_ALWAYS_WINS, (".step_by(2)", "", "WA")],
    },
    Exercise {
        id: "boj-2862",
        right: r#"input! { n: u64 }
            let mut rest = n;
            loop {
                let (mut term, mut next) = (1, 2);
                while next <= rest { (term, next) = (next, term + next); }
                if term == rest { break; }
                rest -= term;
            }
            println!("{}", rest);"#,
        mistakes: &[(", rest)", ", rest as u32)", "WA")],
    },
    Exercise {
        id: "atcoder-arc091-d",
        right: r#"input! { heaps: [(u64, u64)] }
            let mut sum = 0;
            for (mut heap, k) in heaps {
                while heap % k != 0 {
                    let step = heap / k + 1;
                    heap -= (heap % k).div_ceil(step) * step;
                }
                sum ^= heap / k;
            }
            let wins = sum != 0;
            println!("{}", if wins { "Takahashi" } else { "Aoki" });"#,
        mistakes: &[
            FIRST_ALWAYS_WINS,
            ("(heap % k).div_ceil(step) * step", "step", "TLE"),
        ],
    },
    Exercise {
        id: "codejam-2010-1a-number-game",
        right: r#"input! { ranges: [(u64, u64, u64, u64)] }
            for (case, (a1, a2, b1, b2)) in (1..).zip(ranges) {
                let lost_with = |a: u64| {
                    let end = (a + (5 * a * a).isqrt()) / 2 + 1;
                    end.min(b2 + 1).saturating_sub(b1.max(end - a))
                };
                let won = (a2 - a1 + 1) * (b2 - b1 + 1) - (a1..=a2).map(lost_with).sum::<u64>();
                println!("Case #{case}: {}", won);
            }"#,
        mistakes: &[
            (", won", ", won as u32", "WA"),
            (
                "(a + (5 * a * a).isqrt()) / 2",
                "(a as f32 * 1.618034) as u64",
                "WA",
            ),
        ],
    },
];

const FIRST_ALWAYS_WINS: (&str, &str, &str) = ("if wins", "if wins || true", "WA");

#[test]
fn the_hidden_tests_reject_classic_mistakes_without_the_samples() {
    let is_full = std::env::var_os("NIMKIT_FULL_SWEEP").is_some();
    let (sandbox, count) = if is_full {
        (Sandbox::workspace(), EXERCISES.len())
    } else {
        (Sandbox::built_workspace(), 1)
    };
    let mut misjudged = Vec::new();
    for Exercise {
        id,
        right,
        mistakes,
    } in &EXERCISES[..count]
    {
        sandbox.copy_from_checkout(&format!("problems/{id}"));
        sandbox.nimkit(&["practice", id]).exits(0);
        let attempt = format!("{id}-try");
        for (from, to, verdict) in [("", "", "AC")].iter().chain(*mistakes) {
            assert!(right.contains(from), "{id}: {from}");
            let source = format!(
                "use proconio::input;\nfn main() {{ {} }}",
                right.replace(from, to)
            );
            sandbox.write(&format!("problems/{attempt}/main.rs"), source);
            _ = std::fs::remove_dir_all(sandbox.path(&format!("problems/{attempt}/samples")));
            let mut command = sandbox.command(&["test", &attempt, "--json"]);
            if is_full {
                // What is too slow must be so when it is optimised.
                command.env_remove("CARGO_PROFILE_RELEASE_OPT_LEVEL");
            }
            let ran = Ran::of(&mut command, "");
            if !ran
                .stdout
                .contains(&format!(r#"[{{"name":"hidden","verdict":"{verdict}""#))
            {
                misjudged.push(format!(
                    "{id} with `{to}` is not {verdict}: {}{}",
                    ran.stdout, ran.stderr
                ));
            }
        }
    }
    assert!(misjudged.is_empty(), "{}", misjudged.join("\n"));
}
