//! The hidden tests of an attempt: the generator's inputs, answered by the model.
//!
//! They are the same on every run and every machine, as a judge's are.

use std::iter::repeat_n;

use judge::{Draw, Error, Failure, LARGEST_SIZE, Plan, Report, Round, Stress, Usage, Verdict};

/// How the hidden tests went.
#[derive(Debug)]
pub struct Outcome {
    /// How many passed, before any failed.
    pub passed: usize,
    /// The most that the solution used on one of those.
    pub usage: Usage,
    /// The shortest input that was found with the verdict of the first test that failed.
    pub failure: Option<Failure>,
}

/// The generator's arguments, small to largest. Tiny inputs show wrong ideas, and the largest show
/// overflow, rounding and slowness, so most tests are one or the other.
pub fn draws() -> impl Iterator<Item = Draw> {
    let tiny = (1..=10).flat_map(|size| repeat_n(size, 5));
    let between = (12..LARGEST_SIZE).step_by(3);
    let sizes = tiny.chain(between).chain(repeat_n(LARGEST_SIZE, 20));
    sizes.zip(1..).map(|(size, seed)| Draw { seed, size })
}

/// Runs the tests until one fails. The reference of `stress` is the model answer.
pub fn run(stress: &Stress, mut on_pass: impl FnMut()) -> Result<Outcome, Error> {
    let plan = Plan {
        seed: 1,
        runs: draws().count() as u64,
        time: None,
        cpu_time: None,
        max_size: LARGEST_SIZE,
        patience: stress.judge.limits.relaxed().time.0,
        threads: 1,
    };
    let (mut passed, mut most) = (0, Usage::default());
    let mut failure = None;
    for draw in draws() {
        failure = Some(match stress.round(draw, plan.patience)? {
            Round::Passed { usage, .. } => {
                (passed, most) = (passed + 1, most.max(usage));
                on_pass();
                continue;
            }
            Round::TooSlow => Failure {
                draw,
                report: Report::new(
                    Verdict::Broken,
                    "the model answer ran out of time or memory",
                ),
                input: Vec::new(),
                answer: None,
            },
            Round::Failed(mut failure) if failure.report.verdict == Verdict::Broken => {
                // A stress test's reference is a brute force, and its reports call it that.
                let reason = &mut failure.report.reason;
                *reason = reason.replacen("the brute force", "the model answer", 1);
                *failure
            }
            Round::Failed(failure) => stress.shrink(*failure, &plan)?,
        });
        break;
    }
    Ok(Outcome {
        passed,
        usage: most,
        failure,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_hundred_tests_grow_from_the_least_size_to_the_largest() {
        let sizes: Vec<_> = super::draws().map(|draw| draw.size).collect();
        assert!(sizes.is_sorted());
        assert_eq!((sizes.len(), sizes[0], sizes[99]), (100, 1, 100));
    }
}
