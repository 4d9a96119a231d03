//! The flags that set or override the rules.

use std::path::Path;

use judge::{Bytes, FileName, Judge, Limits, Mode, NamedFiles, Protocol, Seconds, Tolerance};
use problem::{CommandLine, Problem};
use toml_edit::Value;

use crate::terminal;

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
    #[arg(long, value_name = "testlib|kattis|codejam")]
    protocol: Option<Protocol>,
    /// The file that the solution reads, in place of stdin
    #[arg(long, value_name = "NAME")]
    input_file: Option<FileName>,
    /// The file that the solution writes, in place of stdout
    #[arg(long, value_name = "NAME")]
    output_file: Option<FileName>,
    #[command(flatten)]
    limits: LimitFlags,
}

impl RuleFlags {
    /// `judge` with these rules. A command's files may be here, or in the folder of `problem`.
    pub(crate) fn apply(&self, mut judge: Judge, problem: Option<&Problem>) -> Judge {
        let program = |command: &CommandLine| {
            let found_in = |dir: &Path| command.files(dir).count();
            match problem.filter(|problem| found_in(&problem.dir) > found_in(Path::new(""))) {
                Some(problem) => command.program_in(&problem.dir),
                None => command.program(),
            }
        };
        let comparison = &mut judge.comparison;
        comparison.mode = self.compare.unwrap_or(comparison.mode);
        comparison.ignore_case |= self.ignore_case;
        comparison.tolerance = self.tolerance.or(comparison.tolerance);
        Judge {
            limits: self.limits.apply(judge.limits),
            checker: self.checker.as_ref().map(program).or(judge.checker),
            interactor: self.interactor.as_ref().map(program).or(judge.interactor),
            protocol: self.protocol.unwrap_or(judge.protocol),
            files: NamedFiles {
                input: self.input_file.clone().or(judge.files.input),
                output: self.output_file.clone().or(judge.files.output),
            },
            ..judge
        }
    }

    /// Names both places where the script of a checker or an interactor was looked for in vain.
    /// Its interpreter would name only the current folder.
    pub(crate) fn warn_of_missing_scripts(&self, problem: &Problem) {
        let commands = [&self.checker, &self.interactor].into_iter().flatten();
        for word in commands.filter_map(|command| command.words().get(1)) {
            let is_script = word.ends_with(".py") || word.ends_with(".sh");
            if is_script && !Path::new(word).exists() && !problem.dir.join(word).exists() {
                let id = &problem.id;
                terminal::warn(format_args!(
                    "{word} is neither in this folder nor in that of {id}"
                ));
            }
        }
    }

    /// The flags that were given as keys and values of a manifest, without the two commands.
    pub(crate) fn plain_settings(&self) -> Vec<(&'static str, Value)> {
        fn text(setting: Option<impl ToString>) -> Option<Value> {
            Some(setting?.to_string().into())
        }
        let memory = self.limits.memory_limit.map(Bytes::exactly);
        let settings = [
            ("time-limit", text(self.limits.time_limit)),
            ("memory-limit", text(memory)),
            ("compare", text(self.compare.map(Mode::name))),
            ("ignore-case", self.ignore_case.then(|| true.into())),
            ("tolerance", self.tolerance.map(|it| f64::from(it).into())),
            ("input-file", text(self.input_file.as_ref())),
            ("output-file", text(self.output_file.as_ref())),
            ("protocol", text(self.protocol.map(Protocol::name))),
        ];
        let given = |(key, value): (_, Option<Value>)| Some((key, value?));
        settings.into_iter().filter_map(given).collect()
    }
}
