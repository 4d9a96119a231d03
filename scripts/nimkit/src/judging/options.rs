//! The flags that set or override the rules.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use judge::{Bytes, Judge, Limits, Mode, Program, Protocol, Seconds, Tolerance};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Limits (these override the problem's)")]
pub(crate) struct LimitFlags {
    /// CPU time for one case, such as 2s or 500ms [default: 2s]
    #[arg(long, value_name = "TIME")]
    time_limit: Option<Seconds>,
    /// Peak memory for one case, such as 256MB [default: 256MB]
    #[arg(long, value_name = "SIZE")]
    memory_limit: Option<Bytes>,
}

impl LimitFlags {
    pub(crate) fn apply(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(limits.time),
            memory: self.memory_limit.unwrap_or(limits.memory),
            ..limits
        }
    }
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Judging (these override the problem's)")]
pub(crate) struct RuleFlags {
    /// Which whitespace counts [default: lines]
    #[arg(long, value_name = "lines|tokens|exact")]
    compare: Option<Mode>,
    /// Take YES for yes
    #[arg(long)]
    ignore_case: bool,
    /// The absolute or relative error that a number may have, such as 1e-6
    #[arg(long, value_name = "ERROR")]
    tolerance: Option<Tolerance>,
    /// A program that says whether an output is right
    #[arg(long, value_name = "CMD")]
    pub(crate) checker: Option<CommandLine>,
    /// A program that talks with the solution
    #[arg(long, value_name = "CMD")]
    pub(crate) interactor: Option<CommandLine>,
    /// How those two are called [default: testlib]
    #[arg(long, value_name = "testlib|kattis")]
    protocol: Option<Protocol>,
    #[command(flatten)]
    limits: LimitFlags,
}

impl RuleFlags {
    pub(crate) fn apply(&self, mut judge: Judge) -> Judge {
        let comparison = &mut judge.comparison;
        comparison.mode = self.compare.unwrap_or(comparison.mode);
        comparison.ignore_case |= self.ignore_case;
        comparison.tolerance = self.tolerance.or(comparison.tolerance);
        Judge {
            limits: self.limits.apply(judge.limits),
            checker: self
                .checker
                .as_ref()
                .map(CommandLine::program)
                .or(judge.checker),
            interactor: self
                .interactor
                .as_ref()
                .map(CommandLine::program)
                .or(judge.interactor),
            protocol: self.protocol.unwrap_or(judge.protocol),
            ..judge
        }
    }
}

/// A program and its arguments, split as a shell would split them but run without one.
#[derive(Clone, PartialEq)]
pub(crate) struct CommandLine(pub(crate) Vec<String>);

impl CommandLine {
    pub(crate) fn program(&self) -> Program {
        Program::new(&self.0[0]).with_args(&self.0[1..])
    }

    /// The words that name files.
    pub(crate) fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.0
            .iter()
            .map(PathBuf::from)
            .filter(|path| path.is_file())
    }
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        if Path::new(line).is_file() {
            return Ok(Self(vec![line.to_owned()]));
        }
        // On Windows a backslash separates folders, and escapes nothing.
        let escaped = if cfg!(windows) {
            line.replace('\\', r"\\")
        } else {
            line.to_owned()
        };
        let words = shlex::split(&escaped).ok_or("a quote is not closed")?;
        let is_operator = |word: &str| ["|", "<", ">", "&&", ";"].contains(&word);
        // A quoted operator is still in quotes when the line is split at spaces.
        if words.iter().any(|word| is_operator(word)) && line.split(' ').any(is_operator) {
            return Err("no shell is involved: for pipes and the like, write sh -c '...'");
        }
        if words.is_empty() {
            Err("expected a program")
        } else {
            Ok(Self(words))
        }
    }
}
