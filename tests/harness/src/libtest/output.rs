//! What a run of the tests prints.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;

use super::options::{Format, Options};
use super::test::{Ended, Failure, Outcome, Test};
use super::turn;

/// More tests than this that are ignored for one reason share a line.
const MOST_IGNORED_LINES: usize = 3;
/// After this many problems in one `cargo test`, a problem that passes gets a single line.
const MOST_PROBLEMS_IN_FULL: usize = 3;

const RED: u8 = 31;
const GREEN: u8 = 32;
const YELLOW: u8 = 33;

pub(super) fn list(tests: &[Test], options: &Options) -> String {
    let mut text = String::from_iter(tests.iter().map(|test| format!("{}: test\n", test.name)));
    if options.format != Some(Format::Terse) {
        let gap = if tests.is_empty() { "" } else { "\n" };
        text += &format!("{gap}{}, 0 benchmarks\n", tests_counted(tests.len()));
    }
    text
}

pub(super) struct Summary<'a> {
    pub(super) id: &'a str,
    pub(super) ended: Vec<Ended<'a>>,
    pub(super) filtered_out: usize,
    pub(super) time: Duration,
}

impl Summary<'_> {
    pub(super) fn passed(&self) -> bool {
        self.count("failed") == 0
    }

    pub(super) fn log(&self) -> String {
        let line = |test: &Ended| format!("{} {}\n", event(&test.outcome), test.name);
        self.ended.iter().map(line).collect()
    }

    pub(super) fn text(&self, options: &Options) -> String {
        let is_one_of_many = turn::take(self.id) > MOST_PROBLEMS_IN_FULL;
        let is_routine = self.count("ok") == self.ended.len()
            && (self.ended.is_empty() || !options.has_filter() && !options.show_output);
        let tests = match options.format {
            Some(Format::Json) => return self.json(options),
            None | Some(Format::Terse) if is_one_of_many && is_routine => {
                return format!("{} ({})\n", self.result(options), self.id);
            }
            Some(Format::Terse) => self.marks(options),
            None | Some(Format::Pretty) => self.lines(options),
        };
        let successes = self.section("successes", |outcome| match outcome {
            Outcome::Passed(output) if options.show_output => Some(output),
            _ => None,
        });
        let failures = self.section("failures", |outcome| match outcome {
            Outcome::Failed(Failure(evidence)) => Some(evidence),
            _ => None,
        });
        let (count, result) = (tests_counted(self.ended.len()), self.result(options));
        format!("\nrunning {count}\n{tests}{successes}{failures}\n{result}\n\n")
    }

    fn count(&self, wanted: &str) -> usize {
        let events = self.ended.iter().map(|test| event(&test.outcome));
        events.filter(|&event| event == wanted).count()
    }

    fn marks(&self, options: &Options) -> String {
        let mark = |test: &Ended| match test.outcome {
            Outcome::Passed(_) => paint(options, GREEN, "."),
            Outcome::Failed(_) => paint(options, RED, "F"),
            Outcome::Ignored(_) => paint(options, YELLOW, "i"),
        };
        self.ended.iter().map(mark).collect()
    }

    fn lines(&self, options: &Options) -> String {
        let widths = self.ended.iter().map(|test| test.name.chars().count());
        let width = widths.max().unwrap_or(0);
        let ignored = self.ignored_by_reason();
        let mut text = String::new();
        for Ended { name, outcome } in &self.ended {
            let end = match outcome {
                Outcome::Passed(_) => paint(options, GREEN, "ok"),
                Outcome::Failed(_) => paint(options, RED, "FAILED"),
                Outcome::Ignored(reason) if reason.is_empty() => paint(options, YELLOW, "ignored"),
                Outcome::Ignored(reason) => {
                    let alike = &ignored[reason];
                    let word = if options.format.is_some() || alike.len() <= MOST_IGNORED_LINES {
                        "ignored".to_owned()
                    } else if alike[0] == *name {
                        format!("ignored with {} more", alike.len() - 1)
                    } else {
                        continue;
                    };
                    format!("{}, {reason}", paint(options, YELLOW, &word))
                }
            };
            text += &format!("test {name:width$} ... {end}\n");
        }
        text
    }

    fn ignored_by_reason(&self) -> HashMap<&String, Vec<&str>> {
        let mut names: HashMap<_, Vec<_>> = HashMap::new();
        for Ended { name, outcome } in &self.ended {
            if let Outcome::Ignored(reason) = outcome {
                names.entry(reason).or_default().push(*name);
            }
        }
        names
    }

    /// The output of each test that `output_of` picks, and then their names.
    fn section(&self, title: &str, output_of: impl Fn(&Outcome) -> Option<&String>) -> String {
        let (mut outputs, mut names) = (String::new(), String::new());
        for Ended { name, outcome } in &self.ended {
            let Some(output) = output_of(outcome) else {
                continue;
            };
            if !output.is_empty() {
                outputs += &format!("---- {name} ----\n{}\n\n", output.trim_end());
            }
            names += &format!("    {name}\n");
        }
        if outputs.is_empty() {
            return outputs;
        }
        format!("\n{title}:\n\n{outputs}{title}:\n{names}")
    }

    fn result(&self, options: &Options) -> String {
        let word = if self.passed() {
            paint(options, GREEN, "ok")
        } else {
            paint(options, RED, "FAILED")
        };
        let [passed, failed, ignored] = ["ok", "failed", "ignored"].map(|event| self.count(event));
        format!(
            "test result: {word}. {passed} passed; {failed} failed; {ignored} ignored; 0 measured; \
             {} filtered out; finished in {:.2}s",
            self.filtered_out,
            self.time.as_secs_f64()
        )
    }

    fn json(&self, options: &Options) -> String {
        let mut lines =
            vec![json!({"type": "suite", "event": "started", "test_count": self.ended.len()})];
        for Ended { name, outcome } in &self.ended {
            let mut end = json!({"type": "test", "event": event(outcome), "name": name});
            match outcome {
                Outcome::Passed(_) if !options.show_output => {}
                Outcome::Passed(output) | Outcome::Failed(Failure(output)) => {
                    end["stdout"] = json!(output)
                }
                Outcome::Ignored(reason) => end["message"] = json!(reason),
            }
            lines.extend([
                json!({"type": "test", "event": "started", "name": name}),
                end,
            ]);
        }
        lines.push(json!({
            "type": "suite",
            "event": if self.passed() { "ok" } else { "failed" },
            "passed": self.count("ok"),
            "failed": self.count("failed"),
            "ignored": self.count("ignored"),
            "measured": 0,
            "filtered_out": self.filtered_out,
            "exec_time": self.time.as_secs_f64(),
        }));
        lines.iter().map(|line| format!("{line}\n")).collect()
    }
}

fn event(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Passed(_) => "ok",
        Outcome::Failed(_) => "failed",
        Outcome::Ignored(_) => "ignored",
    }
}

fn tests_counted(count: usize) -> String {
    format!("{count} test{}", if count == 1 { "" } else { "s" })
}

fn paint(options: &Options, colour: u8, text: &str) -> String {
    if options.colour {
        format!("\x1b[{colour}m{text}\x1b[0m")
    } else {
        text.to_owned()
    }
}
