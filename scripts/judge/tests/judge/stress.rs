use std::time::Duration;

use judge::{Failure, Judge, Plan, Stress, Tally, Verdict::*};

use crate::support::{expect, puppet};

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
const LETTERS: &str = "letters $1 $2";

fn hunt(generator: &str, solution: &str, brute: &str) -> (Tally, Option<Failure>) {
    let (generator, solution, brute) = (&puppet(generator), &puppet(solution), puppet(brute));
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
    let (tally, failure) = hunt("say $2", "cat", "cat");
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
    let solution = &puppet("read; lacks $line 7xx or say wrong");
    let (generator, brute) = (&puppet(LETTERS), puppet(""));
    let stress = Stress {
        judge: &Judge::default(),
        solution,
        generator,
        reference: Some(&brute),
    };
    let first = stress.hunt(&PLAN, |_| {}).unwrap().1.unwrap();
    assert_eq!(first.input, b"7xxxxx\n");
    let shortest = stress.shrink(first, &PLAN).unwrap();
    assert_eq!(
        (&*shortest.input, shortest.answer),
        (&b"7xx\n"[..], Some(Vec::new()))
    );
    assert_eq!((shortest.draw.seed % 10, shortest.draw.size), (7, 2));
}

#[test]
fn a_slow_brute_force_caps_the_size() {
    let (tally, failure) = hunt("say $2", "", "read; below $line 10 or spin");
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
            "warn oops; exit 9",
            "cat",
            "the generator exited with code 9\n  stderr:\n    oops",
        ),
        ("", "cat", "the generator printed nothing"),
        ("say 1", "exit 101", "the brute force exited with code 101"),
    ] {
        expect(
            &hunt(generator, "cat", brute).1.unwrap().report,
            Broken,
            words,
        );
    }
}
