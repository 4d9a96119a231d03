//! Finding the same byte again in another text that was made from the same files.

use std::sync::Arc;

use super::{Excerpt, Text};

/// A byte of a file, or of the glue after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Source {
    /// The address of the loaded file, which tells two loads of one path apart.
    file: usize,
    offset: usize,
    /// How far into the glue.
    beyond: usize,
}

impl Excerpt {
    fn source(&self, offset: usize) -> Source {
        let inside = offset.min(self.range.end - 1);
        Source {
            file: Arc::as_ptr(&self.file).addr(),
            offset: self.start_in_file + inside - self.range.start,
            beyond: offset - inside,
        }
    }
}

impl Text {
    /// Where the byte at `offset` came from.
    pub(crate) fn source(&self, offset: usize) -> Option<Source> {
        let after = self
            .excerpts
            .partition_point(|excerpt| excerpt.range.start <= offset);
        let excerpt = self.excerpts[..after]
            .iter()
            .rfind(|excerpt| !excerpt.range.is_empty())?;
        Some(excerpt.source(offset))
    }

    /// The offset of the byte that came from `source`, if this text has it.
    pub(crate) fn find(&self, source: Source) -> Option<usize> {
        let mut of_file = self
            .excerpts
            .iter()
            .filter(|excerpt| Arc::as_ptr(&excerpt.file).addr() == source.file);
        let offset = of_file.find_map(|excerpt| {
            let inside = source.offset.checked_sub(excerpt.start_in_file)?;
            (inside < excerpt.range.len()).then_some(excerpt.range.start + inside + source.beyond)
        })?;
        (offset < self.len() && self.source(offset) == Some(source)).then_some(offset)
    }

    /// This text, with blanks that move its code to the lines and columns that it has in `fuller`.
    pub(crate) fn aligned_with(&self, fuller: &Self) -> Self {
        let line_starts: Vec<_> = fuller
            .content
            .match_indices('\n')
            .map(|(newline, _)| newline + 1)
            .collect();
        let position_in_fuller = |offset: usize| {
            let line = line_starts.partition_point(|&start| start <= offset);
            let start = line_starts[..line].last().copied().unwrap_or_default();
            (line, fuller.content[start..offset].chars().count())
        };
        let is_gap = |text: &str| text.ends_with([' ', '\n', ';', '{', '}']);
        let (mut aligned, mut copied_to, mut line) = (Self::default(), 0, 0);
        for start in self.excerpts.iter().map(|excerpt| excerpt.range.start) {
            line += self.content[copied_to..start].matches('\n').count();
            aligned.push_slice(self, copied_to..start);
            copied_to = start;
            let is_between_tokens =
                is_gap(&aligned.content) || self.content[start..].starts_with([' ', '\n', ';']);
            let Some(twin) = self
                .source(start)
                .and_then(|source| fuller.find(source))
                .filter(|_| is_between_tokens)
            else {
                continue;
            };
            let (wanted_line, wanted_column) = position_in_fuller(twin);
            if line <= wanted_line {
                aligned.push_str(&"\n".repeat(wanted_line - line));
                line = wanted_line;
                let column = aligned
                    .content
                    .chars()
                    .rev()
                    .take_while(|&character| character != '\n')
                    .count();
                aligned.push_str(&" ".repeat(wanted_column.saturating_sub(column)));
            }
        }
        aligned.push_slice(self, copied_to..self.len());
        aligned
    }
}
