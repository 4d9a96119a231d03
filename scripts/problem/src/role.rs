//! The optional programs beside a solution.

use std::fmt;

/// A program that helps to test a solution. It displays as its name in prose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// `gen.rs` prints one random input, given `SEED SIZE`.
    Generator,
    /// `brute.rs` is the slow, obviously right solution.
    Brute,
    /// `checker.rs` says whether an output is right.
    Checker,
    /// `interactor.rs` talks with the solution.
    Interactor,
    /// `rules.rs` prints the values of the game's small positions, for `nimkit explore`.
    Rules,
}

impl Role {
    /// All of them.
    pub const ALL: [Self; 5] = [
        Self::Generator,
        Self::Brute,
        Self::Checker,
        Self::Interactor,
        Self::Rules,
    ];

    /// The two that judge a solution.
    pub const REFEREES: [Self; 2] = [Self::Checker, Self::Interactor];

    /// Whether it is one of the [`REFEREES`](Self::REFEREES).
    pub fn is_referee(self) -> bool {
        Self::REFEREES.contains(&self)
    }

    /// The name of its file.
    pub fn file_name(self) -> String {
        format!("{}.rs", self.stem())
    }

    /// The name of its file, without `.rs`.
    pub fn stem(self) -> &'static str {
        match self {
            Self::Generator => "gen",
            Self::Brute => "brute",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Rules => "rules",
        }
    }

    /// The name of its cargo target in the problem `id`.
    ///
    /// All examples are built into one folder, so theirs must differ from problem to problem.
    pub fn target_name(self, id: &str) -> String {
        if self.is_referee() {
            format!("{id}-{}", self.stem())
        } else {
            self.stem().to_owned()
        }
    }

    /// The lines that make it a cargo target of the problem `id`, so that editors understand it.
    ///
    /// `cargo test` builds examples but not benches, and it needs only the programs that judge.
    pub fn manifest_entry(self, id: &str) -> String {
        let keys = format!(
            "name = \"{}\"\npath = \"{}.rs\"\n",
            self.target_name(id),
            self.stem()
        );
        if self.is_referee() {
            format!("[[example]]\n{keys}")
        } else {
            format!("[[bench]]\n{keys}harness = false\n")
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Generator => "generator",
            Self::Brute => "brute force",
            Self::Rules => "rules program",
            Self::Checker | Self::Interactor => self.stem(),
        })
    }
}
