//! Calling a checker or an interactor on one case, and reading its verdict.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Stdio;

use crate::process::Run;
use crate::protocol::TESTLIB_POINTS;
use crate::spool::Spool;
use crate::{Error, Limits, Program, Protocol, Report, TempFolder, Verdict, excerpt, text};

/// One case, laid out as the files that a checker or an interactor is given.
pub(crate) struct Referee {
    pub(crate) protocol: Protocol,
    folder: TempFolder,
}

impl Referee {
    /// A case with no answer gets an empty file for one.
    pub(crate) fn new(
        protocol: Protocol,
        input: &Spool,
        answer: Option<&Spool>,
    ) -> Result<Self, Error> {
        let folder = TempFolder::new()?;
        let referee = Self { protocol, folder };
        input.save(&referee.path("input"))?;
        let answer = answer.map(Spool::read).transpose()?.unwrap_or_default();
        fs::write(referee.path("answer"), text::clean(&answer))?;
        Ok(referee)
    }

    /// Runs `checker` on `output`.
    pub(crate) fn check(
        &self,
        checker: &Program,
        output: &Spool,
        limits: Limits,
    ) -> Result<Report, Error> {
        output.save(&self.path("output"))?;
        let stdin = match self.protocol {
            Protocol::Kattis => output.stdio()?,
            Protocol::Testlib | Protocol::CodeJam => Stdio::null(),
        };
        let (mut run, said) = (self.with_files(checker, "output")).run(stdin, limits.relaxed())?;
        run.stderr.extend(said.tail(excerpt::ENOUGH)?);
        // An interpreter's exit code for a crash is also the code for a wrong answer.
        Ok(match interpreter_error(&run.stderr) {
            Some(error) if !error.starts_with("AssertionError") && self.may_hide_crash(&run) => {
                self.broken("checker", &format!("crashed with {error}"), &run)
            }
            _ => self.verdict("checker", &run),
        })
    }

    /// `interactor` with its arguments, or the report on a case that cannot supply them.
    pub(crate) fn interactor(
        &self,
        interactor: &Program,
        input: &Spool,
    ) -> Result<Result<Program, Report>, Error> {
        if self.protocol != Protocol::CodeJam {
            return Ok(Ok(self.with_files(interactor, "result")));
        }
        if self.protocol.test_set(interactor).is_some() {
            return Ok(Ok(interactor.clone()));
        }
        let test_set = String::from_utf8_lossy(&input.head(excerpt::ENOUGH)?).into_owned();
        Ok(match test_set.trim().parse::<u32>() {
            Ok(number) => Ok(interactor.with_args([number.to_string()])),
            Err(_) => Err(Report::new(
                Verdict::Broken,
                "Code Jam's judge needs the test set's number: make it the whole input, \
                 or the interactor's last argument",
            )),
        })
    }

    /// What an interactor left for the checker.
    pub(crate) fn result(&self) -> Result<Spool, Error> {
        Spool::open(&self.path("result")).or_else(|_| Ok(Spool::new()?))
    }

    /// The verdict that the run of a checker or an interactor stands for.
    pub(crate) fn verdict(&self, role: &str, run: &Run) -> Report {
        match self.exit_verdict(run) {
            Verdict::Accepted => match self.points(run) {
                Ok(points) => Report::accepted().with_points(points),
                Err(fault) => self.broken(role, fault, run),
            },
            Verdict::WrongAnswer => {
                let report = Report::new(Verdict::WrongAnswer, format!("the {role} rejected it"));
                self.with_messages(report, role, run)
            }
            _ => {
                let mut what = run.ending();
                if self.protocol != Protocol::Kattis && matches!(run.status.code(), Some(42 | 43)) {
                    what += " (if it is Kattis's, set the protocol to kattis)";
                }
                self.broken(role, &what, run)
            }
        }
    }

    /// Whether the run ended with a code that rejects, but that a crashed script gives too.
    pub(crate) fn may_hide_crash(&self, run: &Run) -> bool {
        self.protocol != Protocol::Kattis && self.exit_verdict(run) == Verdict::WrongAnswer
    }

    /// The report on a checker or an interactor that did `what` it should not have.
    pub(crate) fn broken(&self, role: &str, what: &str, run: &Run) -> Report {
        let reason = format!("the {role} is broken: it {what}");
        self.with_messages(Report::new(Verdict::Broken, reason), role, run)
    }

    fn exit_verdict(&self, run: &Run) -> Verdict {
        let code = run.status.code().filter(|_| run.excess.is_none());
        code.map_or(Verdict::Broken, |code| self.protocol.verdict(code))
    }

    /// The score of an accepted case if it has one, or what is wrong with it.
    fn points(&self, run: &Run) -> Result<Option<f64>, &'static str> {
        let number = |text: &str| {
            let number = text.split_whitespace().next()?.parse::<f64>().ok();
            number.filter(|number| number.is_finite())
        };
        if run.status.code() == Some(TESTLIB_POINTS) {
            let said = String::from_utf8_lossy(&run.stderr);
            let mut lines = said.lines().rev();
            let points = lines.find_map(|line| number(line.trim_start().strip_prefix("points")?));
            let fault = "exited with code 7, but wrote no line such as `points 12.5`";
            return points.or_else(|| number(&said)).map(Some).ok_or(fault);
        }
        let Ok(score) = fs::read(self.path("score.txt")) else {
            return Ok(None);
        };
        let points = number(&String::from_utf8_lossy(&score));
        points.map(Some).ok_or("wrote no number in score.txt")
    }

    fn with_messages(&self, mut report: Report, role: &str, run: &Run) -> Report {
        let feedback =
            ["judgemessage.txt", "teammessage.txt"].map(|name| fs::read(self.path(name)));
        let mut said = run.stderr.clone();
        said.extend(feedback.into_iter().flatten().flatten());
        report.show_log(role, &said);
        report
    }

    /// Puts the files where the arguments have placeholders, or else after the arguments.
    fn with_files(&self, program: &Program, output: &str) -> Program {
        // Kattis promises that the feedback folder ends with a separator, as joining nothing gives.
        let files = [
            ("{input}", "input"),
            ("{output}", output),
            ("{answer}", "answer"),
            ("{feedback}", ""),
        ];
        let fill = |arg: &OsString| {
            files.iter().find_map(|(placeholder, file)| {
                let mut filled = OsString::from(arg.to_str()?.strip_suffix(placeholder)?);
                filled.push(self.path(file));
                Some(filled)
            })
        };
        if program.args.iter().any(|arg| fill(arg).is_some()) {
            let mut program = program.clone();
            for arg in &mut program.args {
                *arg = fill(arg).unwrap_or_else(|| arg.clone());
            }
            return program;
        }
        let order = match self.protocol {
            Protocol::Kattis => ["input", "answer", ""],
            Protocol::Testlib | Protocol::CodeJam => ["input", output, "answer"],
        };
        program.with_args(order.map(|file| self.path(file)))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// The line in which Python, Java or a shell says why it could not run a program to its end.
pub(crate) fn interpreter_error(stderr: &[u8]) -> Option<String> {
    const COMPLAINTS: [&str; 7] = [
        "Exception in thread \"",
        "Could not find or load main class",
        ": can't open file '",
        ": 0: cannot open ",
        ": 0: Can't open ",
        ": Syntax error: ",
        ": syntax error",
    ];
    let said = String::from_utf8_lossy(stderr);
    let mut lines = said.lines();
    let line = if lines.any(|line| line.starts_with("  File \"")) {
        // After Python's frames, which are indented, comes the error.
        lines.find(|line| !line.starts_with(' '))
    } else {
        (said.lines()).find(|line| COMPLAINTS.iter().any(|words| line.contains(words)))
    };
    line.map(excerpt::one_line)
}
