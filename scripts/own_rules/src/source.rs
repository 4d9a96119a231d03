//! Points at the line of a `rules.rs` that a fault comes from.

use judge::{Limits, Report, Verdict};

use crate::error::RulesError;

/// How `snippets` begins to tell of a cycle.
const CYCLE: &str = "the rules have a cycle through ";

/// A `rules.rs`, as it was compiled.
#[derive(Debug)]
pub(crate) struct Source {
    /// From the workspace's root, as the compiler writes it.
    pub path: String,
    pub text: String,
}

impl Source {
    /// Where the rules are.
    pub(crate) fn place_of_rules(&self) -> String {
        let line = self.first_line(|code| code.contains("fn rules"));
        self.place(line.or_else(|| self.first_line(|code| code.contains("Survey::new"))))
    }

    /// Where something other than a table is printed.
    pub(crate) fn place_of_print(&self) -> String {
        self.place(self.first_line(|code| {
            let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '!');
            !code.contains(".table") && words.any(|word| matches!(word, "print!" | "println!"))
        }))
    }

    /// The fault of rules without draws that come back to `position`.
    pub(crate) fn cycle(&self, position: &str) -> RulesError {
        let advice = if self.text.contains("scored_survey") {
            "A game with scores must end."
        } else if self.text.contains("partisan_survey") {
            "A partisan game must end, even if one side makes all the moves."
        } else {
            "If play may go on for ever, use `snippets::solve::cyclic_survey` in place of `survey`."
        };
        RulesError::Fault {
            place: self.place_of_rules(),
            what: format!("{CYCLE}{position}. {advice}"),
        }
    }

    /// The fault of a run that crashed or broke one of its `limits`.
    pub(crate) fn fault(&self, report: &Report, limits: Limits) -> RulesError {
        let details = report.details();
        let cycle = details.split_once(CYCLE);
        if let Some((position, _)) = cycle.and_then(|(_, rest)| rest.split_once(": use")) {
            return self.cycle(position);
        }
        let endless = "Does a loop never end? If all do, try smaller positions.";
        let (place, what) = match report.verdict {
            Verdict::TimeLimit => (
                self.place_of_rules(),
                format!("the rules did not finish in {}. {endless}", limits.time),
            ),
            Verdict::MemoryLimit => (
                self.place_of_rules(),
                format!("the rules took over {}. {endless}", limits.memory),
            ),
            Verdict::OutputLimit => (
                self.place_of_print(),
                format!("the rules printed over {}: remove that", limits.output),
            ),
            _ => (
                self.place_of_panic(details),
                format!("the rules crashed: {}\n{details}", report.reason),
            ),
        };
        let what = what.trim_end().to_owned();
        RulesError::Fault { place, what }
    }

    fn place_of_panic(&self, stderr: &str) -> String {
        let at = stderr.rsplit_once(&format!("panicked at {}:", self.path));
        let line = at.and_then(|(_, rest)| rest.split(':').next()?.parse().ok());
        line.map_or_else(|| self.place_of_rules(), |line| self.place(Some(line)))
    }

    fn place(&self, line: Option<usize>) -> String {
        line.map_or(self.path.clone(), |line| format!("{}:{line}", self.path))
    }

    /// The number of the first line whose code, without its comment, is wanted.
    fn first_line(&self, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
        let mut codes = self.text.lines().flat_map(|line| line.split("//").next());
        codes.position(is_wanted).map(|index| index + 1)
    }
}
