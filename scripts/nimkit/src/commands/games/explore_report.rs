//! What `nimkit explore` says of the tables of a `rules.rs`.

use lab::data::Meaning;
use lab::explore::{FarTest, Finding, Refutation, Study};
use lab::guess::Conjecture;

use super::advice::{self, Source};
use super::explore_proof::{self, Examined, Standing, without_docs};
use super::guess::{self, statement};
use super::table_corner;
use crate::terminal::{self, CAUTION, STRONG, paint};

const OUTCOMES_ONLY: &str = "Outcomes only: the Grundy values show no pattern.";
const NO_SUMS: &str = "This formula says who wins one position, and cannot decide a sum of games.";

#[derive(serde::Serialize)]
pub(super) struct Json {
    #[serde(flatten)]
    pub guessed: guess::Json,
    #[serde(flatten)]
    pub proof: explore_proof::Json,
    /// Whether the table has Grundy values, and the formula only says who wins.
    pub outcomes_only: bool,
}

/// Findings that share a formula, as the values of a parameter may.
struct Group<'a> {
    members: Vec<&'a Examined>,
    /// Such as `k = 1; k = 3`, or empty.
    scope: String,
    /// The printed function.
    rust: Option<String>,
}

/// Whether every table has a formula.
pub(super) fn is_complete(findings: &[Examined]) -> bool {
    findings.iter().all(|one| one.rust("").is_some())
}

/// Prints the start of each table.
pub(super) fn print_tables(studies: &[Study]) {
    for study in studies {
        let is_brief = studies.len() > 1;
        let values = table_corner::values(&study.table, is_brief);
        let losses = table_corner::losses(&study.table, is_brief);
        let kind = match study.table.meaning() {
            Meaning::Grundy => "Grundy values",
            Meaning::Numbers if study.has_leads() => "Leads",
            Meaning::Numbers | Meaning::Outcomes => "Outcomes",
        };
        let title = paint(STRONG, format!("{kind}{}", qualifier(&study.parameters)));
        terminal::print(format_args!("{title}\n{values}{losses}\n"));
    }
}

pub(super) fn print_findings(studies: &[Study], findings: &[Examined]) {
    let texts = groups(studies, findings)
        .into_iter()
        .map(|group| group.text(studies));
    terminal::print(Vec::from_iter(texts).join("\n"));
}

/// Where the values of a parameter have different formulas, each field has them all.
pub(super) fn json(studies: &[Study], findings: &[Examined]) -> Json {
    let findings = match findings {
        [joint, ..] if joint.finding.study.is_none() => &findings[..1],
        _ => findings,
    };
    let groups = groups(studies, findings);
    let labelled = |field: fn(&Examined) -> Option<String>| {
        let texts = groups.iter().filter_map(|group| {
            let text = field(group.members[0])?;
            Some(if group.scope.is_empty() {
                text
            } else {
                format!("for {}: {text}", group.scope)
            })
        });
        texts.reduce(|all, text| format!("{all}\n{text}"))
    };
    let functions = groups.iter().filter_map(|group| group.rust.clone());
    Json {
        guessed: guess::Json {
            found: is_complete(findings),
            formula: labelled(|one| match &one.learned {
                Some(learned) => Some(learned.description.clone()),
                None => Some(one.conjecture()?.formula().join("; ")),
            }),
            rust: functions.reduce(|all, function| format!("{all}\n{function}")),
            at: None,
            holds: labelled(|one| {
                let proved = one.final_standing().and_then(|standing| standing.domain());
                proved.or_else(|| one.conjecture().map(Conjecture::extent))
            }),
        },
        proof: explore_proof::Json::new(&Vec::from_iter(
            findings.iter().map(Examined::final_standing),
        )),
        outcomes_only: findings.iter().any(Examined::is_outcomes_only),
    }
}

fn groups<'a>(studies: &[Study], findings: &'a [Examined]) -> Vec<Group<'a>> {
    let formula = |one: &Examined| {
        let function = one.rust("").map(|rust| without_docs(&rust));
        (function, one.standing.clone(), one.final_standing())
    };
    let mut all: Vec<Vec<&Examined>> = Vec::new();
    for finding in findings {
        match all
            .iter_mut()
            .find(|known| formula(known[0]) == formula(finding))
        {
            Some(members) => members.push(finding),
            None => all.push(vec![finding]),
        }
    }
    let needs_own_names = all.len() > 1;
    let group = |mut members: Vec<&'a Examined>| {
        let parameters = members
            .iter()
            .filter_map(|one| Some(&*studies[one.finding.study?].parameters));
        let parameters: Vec<_> = parameters.filter(|text| !text.is_empty()).collect();
        let words = parameters
            .iter()
            .take(needs_own_names.into())
            .flat_map(|text| text.split(|c: char| !c.is_ascii_alphanumeric()));
        let suffix = String::from_iter(
            words
                .filter(|word| !word.is_empty())
                .map(|word| format!("_{word}")),
        );
        // What is said of the least tested holds for all.
        members.sort_by_key(|one| one.finding.table.rows().len());
        Group {
            rust: members[0].rust(&suffix.to_lowercase()),
            scope: parameters.join("; "),
            members,
        }
    };
    all.into_iter().map(group).collect()
}

impl Group<'_> {
    fn text(&self, studies: &[Study]) -> String {
        let (examined, scope) = (self.members[0], qualifier(&self.scope));
        let first = &examined.finding;
        let refuted = String::from_iter(
            first
                .refuted
                .iter()
                .map(|refutation| refuted(refutation, first)),
        );
        let refuted = refuted + &set_aside(examined);
        let Some(rust) = &self.rust else {
            let has_stopped = first
                .study
                .is_some_and(|index| studies[index].stopped.is_some());
            let advice = advice::after_a_miss(
                &first.table,
                if has_stopped {
                    Source::StoppedRules
                } else {
                    Source::Rules
                },
            );
            return format!(
                "No formula found{scope}, in {} rows.\n{refuted}{advice}\n",
                first.table.rows().len()
            );
        };
        let mut text = String::new();
        if !scope.is_empty() {
            text += &format!("{}\n", paint(STRONG, format!("Formula{scope}")));
        }
        if examined.is_outcomes_only() {
            text += &format!("{}\n{NO_SUMS}\n", paint(CAUTION, OUTCOMES_ONLY));
        }
        let standing = examined.final_standing();
        let verdict = standing.as_ref().map(Standing::text).unwrap_or_default();
        let formula = match (examined.conjecture(), &examined.learned) {
            (Some(found), _) => found.formula(),
            (None, learned) => {
                Vec::from_iter(learned.iter().map(|learned| learned.description.clone()))
            }
        };
        let Some(found) = examined
            .conjecture()
            .filter(|_| !matches!(standing, Some(Standing::Proved(_))))
        else {
            let lines = String::from_iter(
                formula
                    .iter()
                    .map(|line| format!("  {}\n", paint(STRONG, line))),
            );
            return format!("{text}{refuted}Formula:\n{lines}{verdict}\n{rust}");
        };
        text += &statement(found);
        if let Some(FarTest { count, largest }) = first.far {
            text += &format!(
                "It also agrees with the moves from {count} random positions, with numbers up to {}.\n",
                rounded_down(largest)
            );
        }
        format!("{text}{verdict}{refuted}\n{rust}")
    }
}

/// Why a conjecture that passed every test is not printed, or why the prover learned nothing.
fn set_aside(examined: &Examined) -> String {
    match (&examined.finding.conjecture, &examined.standing) {
        (Some(found), Some(standing)) if examined.conjecture().is_none() => {
            let (extent, formula) = (found.extent(), found.formula().join("; "));
            format!("A guess fitted {extent}:\n  {formula}\n{}", standing.text())
        }
        (None, Some(standing)) if examined.learned.is_none() => standing.text(),
        _ => String::new(),
    }
}

fn refuted(refutation: &Refutation, finding: &Finding) -> String {
    let Refutation {
        conjecture,
        position,
        actual,
    } = refutation;
    let position = finding.table.position(position);
    let reason = match actual {
        Some(value) if finding.table.has_draws() => format!(
            "fails at {position}, which is {}",
            finding.table.text(*value)
        ),
        Some(value) => format!(
            "fails at {position}, which is {}",
            conjecture.meaning().text(*value)
        ),
        None => format!("contradicts the moves from {position}"),
    };
    format!(
        "A guess that fitted {} {reason}:\n  {}\n",
        conjecture.extent(),
        conjecture.formula().join("; ")
    )
}

/// With one digit, such as `3e17`.
fn rounded_down(number: u64) -> String {
    match number.checked_ilog10() {
        Some(exponent @ 6..) => format!("{}e{exponent}", number / 10u64.pow(exponent)),
        _ => number.to_string(),
    }
}

/// Such as ` for k = 1; k = 3`, or nothing.
fn qualifier(parameters: &str) -> String {
    match parameters {
        "" => String::new(),
        _ => format!(" for {parameters}"),
    }
}
