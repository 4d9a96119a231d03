//! The compiler's messages, traced back to the files that a bundle was made from.

use std::ops::Range;

use cargo_metadata::diagnostic::{self, Applicability, DiagnosticLevel, DiagnosticSpan};

use super::SOURCE_NAME;
use crate::error::Remark;
use crate::text::Text;

pub(crate) struct Diagnostic(diagnostic::Diagnostic);

impl Diagnostic {
    pub(crate) fn all_in(json_lines: &str) -> Vec<Self> {
        let all = json_lines
            .lines()
            .filter_map(|line| serde_json::from_str(line).ok())
            .map(Self);
        all.filter(|Self(found)| !found.message.starts_with("aborting due to"))
            .collect()
    }

    pub(crate) fn is_error(&self) -> bool {
        matches!(self.0.level, DiagnosticLevel::Error | DiagnosticLevel::Ice)
    }

    pub(crate) fn is_about_the_code(&self) -> bool {
        self.is_error() && (self.0.code.is_some() || !self.0.spans.is_empty())
    }

    /// The lint's name, or the error's number.
    pub(crate) fn code(&self) -> Option<&str> {
        self.0.code.as_ref().map(|code| code.code.as_str())
    }

    /// The name of a warning's lint, even where its code is a number. Only its first report has it.
    pub(crate) fn lint(&self) -> Option<&str> {
        let mut notes = self.0.children.iter().map(|note| note.message.as_str());
        notes.find_map(|note| Some(note.strip_prefix("`#[warn(")?.split_once(')')?.0))
    }

    /// The offsets of the code that it is about, then of each macro call that led there.
    pub(crate) fn offsets(&self) -> impl Iterator<Item = usize> {
        let primary = self.0.spans.iter().find(|span| span.is_primary);
        let calls = std::iter::successors(primary, |span| {
            span.expansion.as_ref().map(|expansion| &expansion.span)
        });
        calls
            .filter(|span| span.file_name == SOURCE_NAME)
            .map(|span| span.byte_start as usize)
    }

    /// The code that it is about.
    pub(crate) fn range(&self) -> Option<Range<usize>> {
        let primary = self
            .0
            .spans
            .iter()
            .find(|span| span.is_primary && span.file_name == SOURCE_NAME)?;
        Some(primary.byte_start as usize..primary.byte_end as usize)
    }

    /// The first fix that the compiler offers with one of these `assurances`; empty if there is none.
    pub(crate) fn fix(&self, assurances: &[Applicability]) -> Vec<(Range<usize>, String)> {
        let change = |span: &DiagnosticSpan| {
            let is_safe = span.file_name == SOURCE_NAME
                && assurances.contains(span.suggestion_applicability.as_ref()?);
            Some((
                span.byte_start as usize..span.byte_end as usize,
                span.suggested_replacement.clone().filter(|_| is_safe)?,
            ))
        };
        let mut fixes = self
            .0
            .children
            .iter()
            .map(|child| child.spans.iter().filter_map(change).collect::<Vec<_>>());
        fixes.find(|fix| !fix.is_empty()).unwrap_or_default()
    }

    /// It points at the outermost macro call, which is the line that the user wrote.
    pub(crate) fn remark(&self, file: &Text) -> Remark {
        let Self(found) = self;
        let label = found
            .spans
            .iter()
            .find(|span| span.is_primary)
            .and_then(|span| span.label.clone());
        let advice = found.children.iter().map(|child| {
            match child
                .spans
                .first()
                .and_then(|span| span.suggested_replacement.as_deref())
            {
                Some(replacement) if !replacement.trim().is_empty() => {
                    format!("{}: `{}`", child.message, replacement.trim())
                }
                _ => child.message.clone(),
            }
        });
        let number = self
            .code()
            .filter(|code| code.starts_with('E'))
            .map(|code| format!(" [{code}]"))
            .unwrap_or_default();
        Remark {
            message: format!("{}{number}", found.message),
            place: self.offsets().last().and_then(|offset| file.place(offset)),
            details: label.into_iter().chain(advice).collect(),
        }
    }
}
