//! The ways in which contests call a checker or an interactor, and read its verdict.

use std::str::FromStr;

use crate::{Expected, Program, Verdict, names};

/// How a checker or an interactor is called, and what its exit code means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Protocol {
    /// `checker INPUT OUTPUT ANSWER` and `interactor INPUT RESULT_FILE ANSWER`: 0 accepts, 1 and 2
    /// reject, and 7 gives the points that stderr starts with.
    #[default]
    Testlib,
    /// `validator INPUT ANSWER FEEDBACK_DIR < OUTPUT`: 42 accepts, 43 rejects.
    Kattis,
    /// The interactor `judge TEST_SET`, which brings its own tests: 0 accepts, 1 rejects. A checker
    /// is called as testlib's.
    CodeJam,
}

/// The exit code of testlib's `quitp`.
pub(crate) const TESTLIB_POINTS: i32 = 7;

impl Protocol {
    /// What the manifest and the command line call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Testlib => "testlib",
            Self::Kattis => "kattis",
            Self::CodeJam => "codejam",
        }
    }

    /// The test set that `interactor` is told to run, if it is Code Jam's and has that argument.
    pub fn test_set(self, interactor: &Program) -> Option<u32> {
        let number = interactor.args.last()?.to_str()?.parse().ok();
        number.filter(|_| self == Self::CodeJam)
    }

    pub(crate) fn verdict(self, exit_code: i32) -> Verdict {
        match (self, exit_code) {
            (Self::Testlib, 0 | TESTLIB_POINTS) | (Self::Kattis, 42) | (Self::CodeJam, 0) => {
                Verdict::Accepted
            }
            // After testlib's wrong answer: wrong format, extra output, and output that ends early.
            (Self::Testlib, 1 | 2 | 4 | 8) | (Self::Kattis, 43) | (Self::CodeJam, 1) => {
                Verdict::WrongAnswer
            }
            _ => Verdict::Broken,
        }
    }
}

impl FromStr for Protocol {
    type Err = Expected;

    fn from_str(name: &str) -> Result<Self, Expected> {
        let all = [Self::Testlib, Self::Kattis, Self::CodeJam];
        names::choose(name, &all.map(|protocol| (protocol.name(), protocol)))
            .ok_or("testlib, kattis or codejam".into())
    }
}
