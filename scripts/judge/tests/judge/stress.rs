use std::time::Duration;

use judge::{Failure, Judge, Plan, Stress, Tally, Verdict::*};

use crate::support::{expect, sh};

const PLAN: Plan = Plan {
    seed: 1,
    runs: 30,
    time: None,
    cpu_time: None,
    threads: 3,
    max_size: 100,
    patience: Duration::from_millis(300),
};
/// As many letters as the size, after the seed's last digit.
const LETTERS: &str = "echo $(($1 % 10)) $(printf %$2s '' | tr ' ' x)";

fn hunt(generator: &str, solution: &str, brute: &str) -> (Tally, Option<Failure>) {
    let (generator, solution, brute) = (&sh(generator), &sh(solution), sh(brute));
    let stress = Stress {
        judge: &Judge::default(),
        solution,
        generator,
        reference: Some(&brute),
    };
    stress.hunt(&PLAN, |_| {}).unwrap()
}

#[test]
fn sizes_grow_to_the_largest() {
    let (tally, failure) = hunt("echo $2", "cat", "cat");
    assert!(failure.is_none());
    assert_eq!(
        tally,
        Tally {
            rounds: 30,
            greatest_size: 100,
            too_slow_at: None
        }
    );
}

#[test]
fn a_failure_shrinks_to_a_shorter_generated_input() {
    let solution =
        &sh("read digit letters; [ $digit = 7 ] && [ ${#letters} -ge 2 ] && echo wrong; true");
    let (generator, brute) = (&sh(LETTERS), sh("true"));
    let stress = Stress {
        judge: &Judge::default(),
        solution,
        generator,
        reference: Some(&brute),
    };
    let first = stress.hunt(&PLAN, |_| {}).unwrap().1.unwrap();
    assert_eq!(first.input, b"7 xxxxx\n");
    let shortest = stress.shrink(first, &PLAN).unwrap();
    assert_eq!(
        (&*shortest.input, shortest.answer),
        (&b"7 xx\n"[..], Some(Vec::new()))
    );
    assert_eq!((shortest.draw.seed % 10, shortest.draw.size), (7, 2));
}

#[test]
fn a_slow_brute_force_caps_the_size() {
    let (tally, failure) = hunt("echo $2", "true", "read n; while [ $n -ge 10 ]; do :; done");
    assert!(failure.is_none());
    assert_eq!(tally.rounds, 30);
    assert!(
        tally.greatest_size < 10 && tally.too_slow_at >= Some(10),
        "{tally:?}"
    );
}

#[test]
fn a_broken_helper_is_not_a_wrong_answer() {
    for (generator, brute, words) in [
        (
            "echo oops >&2; exit 9",
            "cat",
            "the generator exited with code 9\n  stderr:\n    oops",
        ),
        ("true", "cat", "the generator printed nothing"),
        ("echo 1", "exit 101", "the brute force exited with code 101"),
    ] {
        expect(
            &hunt(generator, "cat", brute).1.unwrap().report,
            Broken,
            words,
        );
    }
}
