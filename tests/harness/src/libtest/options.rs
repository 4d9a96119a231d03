//! The flags after `cargo test --`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::{env, thread};

use getopts::Matches;

use super::test::{Failure, Test};

pub(super) struct Options {
    filters: Vec<String>,
    skipped: Vec<String>,
    exact: bool,
    pub(super) ignored: Ignored,
    pub(super) benches_only: bool,
    /// The usage, if it was asked for.
    pub(super) help: Option<String>,
    pub(super) list: bool,
    pub(super) threads: NonZeroUsize,
    pub(super) fail_fast: bool,
    pub(super) shuffle_seed: Option<u64>,
    /// `None` if no format was asked for.
    pub(super) format: Option<Format>,
    pub(super) colour: bool,
    /// Whether to show the output of passing tests too.
    pub(super) show_output: bool,
    pub(super) logfile: Option<String>,
}

/// What to do with ignored tests.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ignored {
    Skip,
    Include,
    Only,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Pretty,
    Terse,
    Json,
}

impl Options {
    pub(super) fn parse(args: impl Iterator<Item = OsString>) -> Result<Self, Failure> {
        let flags = flags();
        let given = flags.parse(args)?;
        let has = |flag| given.opt_present(flag);
        let ignored = match (has("include-ignored"), has("ignored")) {
            (true, true) => return Err("--include-ignored and --ignored exclude each other".into()),
            (true, false) => Ignored::Include,
            (false, true) => Ignored::Only,
            (false, false) => Ignored::Skip,
        };
        let format = match given.opt_str("format").as_deref() {
            None => has("quiet").then_some(Format::Terse),
            Some("pretty") => Some(Format::Pretty),
            Some("terse") => Some(Format::Terse),
            Some("json") => Some(Format::Json),
            Some(other) => {
                return Err(format!("--format takes pretty, terse or json, not {other}").into());
            }
        };
        let colour = match given.opt_str("color").as_deref() {
            None | Some("auto") => io::stdout().is_terminal() && env::var_os("NO_COLOR").is_none(),
            Some("always") => true,
            Some("never") => false,
            Some(other) => {
                return Err(format!("--color takes auto, always or never, not {other}").into());
            }
        };
        let threads = number(&given, "test-threads", "RUST_TEST_THREADS")?;
        let shuffle_seed = number(&given, "shuffle-seed", "RUST_TEST_SHUFFLE_SEED")?;
        Ok(Self {
            skipped: given.opt_strs("skip"),
            exact: has("exact"),
            ignored,
            benches_only: has("bench") && !has("test"),
            help: has("help")
                .then(|| flags.usage("Usage: cargo test -p ID -- [OPTIONS] [FILTERS...]")),
            list: has("list"),
            threads: (threads.or_else(|| thread::available_parallelism().ok()))
                .unwrap_or(NonZeroUsize::MIN),
            fail_fast: has("fail-fast"),
            shuffle_seed: shuffle_seed
                .or_else(|| has("shuffle").then(|| RandomState::new().hash_one(()))),
            format,
            colour,
            show_output: ["show-output", "no-capture", "nocapture"]
                .into_iter()
                .any(has)
                || env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|value| value != "0"),
            logfile: given.opt_str("logfile"),
            filters: given.free,
        })
    }

    pub(super) fn selects(&self, test: &Test) -> bool {
        let fits = |filter: &String| {
            if self.exact {
                test.name == *filter
            } else {
                test.name.contains(filter)
            }
        };
        (self.filters.is_empty() || self.filters.iter().any(fits))
            && !self.skipped.iter().any(fits)
            && (self.ignored != Ignored::Only || test.ignored.is_some())
    }

    pub(super) fn has_filter(&self) -> bool {
        !self.filters.is_empty()
    }
}

/// The value of `--flag`, or else of `variable`.
fn number<T: FromStr>(given: &Matches, flag: &str, variable: &str) -> Result<Option<T>, Failure> {
    let parse = |text: String| {
        text.parse()
            .map_err(|_| format!("`{text}` is no value for --{flag} or {variable}"))
    };
    let text = given.opt_str(flag).or_else(|| env::var(variable).ok());
    Ok(text.map(parse).transpose()?)
}

fn flags() -> getopts::Options {
    let mut flags = getopts::Options::new();
    flags
        .optflag("", "exact", "Match whole names, not parts of them")
        .optmulti("", "skip", "Leave out the tests that match", "FILTER")
        .optflag("", "include-ignored", "Run the ignored tests too")
        .optflag("", "ignored", "Run only the ignored tests")
        .optflag("", "test", "Run the tests, even with --bench")
        .optflag("", "bench", "Run only benchmarks, of which there are none")
        .optflag("", "list", "List the tests, and run none")
        .optopt("", "test-threads", "How many tests run at once", "N")
        .optflag("", "fail-fast", "Start no test after a failure")
        .optflag("", "shuffle", "Run the tests in a random order")
        .optopt(
            "",
            "shuffle-seed",
            "Run them in the order of a seed",
            "SEED",
        )
        .optflag("", "no-capture", "Show the stderr of passing tests too")
        .optflag("", "nocapture", "The same")
        .optflag("", "show-output", "The same")
        .optopt("", "format", "How to report", "pretty|terse|json")
        .optflag("q", "quiet", "The same as --format terse")
        .optopt("", "color", "When to use colour", "auto|always|never")
        .optopt("", "logfile", "Write each test's result here too", "PATH")
        .optflag("h", "help", "Show this");
    // `cargo test` gives the same flags to the library's tests, which may have a use for these.
    const NO_EFFECT: &str = "No effect on samples";
    for flag in [
        "ensure-time",
        "exclude-should-panic",
        "force-run-in-process",
        "report-time",
    ] {
        flags.optflag("", flag, NO_EFFECT);
    }
    flags.optopt("Z", "", NO_EFFECT, "unstable-options");
    flags
}
