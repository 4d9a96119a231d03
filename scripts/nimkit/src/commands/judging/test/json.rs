//! What `nimkit test --json` prints.

use judge::Report;
use serde::Serialize;

use crate::judging::cases;

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    passed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    cases: Vec<CaseSummary<'a>>,
}

#[derive(Serialize)]
struct CaseSummary<'a> {
    name: &'a str,
    verdict: String,
    time_ms: u128,
    memory_kib: Option<u64>,
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "str::is_empty")]
    details: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
}

impl<'a> Summary<'a> {
    pub(super) fn of(names: &[&'a str], reports: &'a [Report]) -> Self {
        let summary = |(&name, report): (&&'a str, &'a Report)| CaseSummary {
            name,
            verdict: report.verdict.to_string(),
            time_ms: report.usage.time.as_millis(),
            memory_kib: report.usage.memory.map(|memory| memory.0 / 1024),
            reason: (!report.passed()).then_some(&report.reason),
            details: if report.passed() {
                ""
            } else {
                report.details()
            },
            points: report.points,
        };
        Self {
            passed: reports.iter().all(Report::passed),
            points: cases::total_points(reports),
            cases: names.iter().zip(reports).map(summary).collect(),
        }
    }
}
