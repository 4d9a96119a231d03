//! Source text that remembers where each piece came from, and edits to it.
//!
//! Every stage rewrites text rather than printing a syntax tree. So a solution stays as it was
//! written, and any offset in a bundle leads back to a file and line.

mod tracing;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use tracing::Source;

/// A position in one of the files that a bundle was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The file.
    pub path: PathBuf,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The whole line.
    pub excerpt: String,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let here = std::env::current_dir().unwrap_or_default();
        let path = self.path.strip_prefix(here).unwrap_or(&self.path);
        write!(
            formatter,
            "{}:{}:{}",
            path.display(),
            self.line,
            self.column
        )
    }
}

#[derive(Debug)]
struct File {
    path: PathBuf,
    content: String,
}

/// A stretch of a [`Text`] that is a copy of a stretch of a file.
#[derive(Clone, Debug)]
struct Excerpt {
    range: Range<usize>,
    file: Arc<File>,
    start_in_file: usize,
}

/// Text made of excerpts of files, and of glue between them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Text {
    content: String,
    excerpts: Vec<Excerpt>,
}

impl Text {
    pub(crate) fn of_file(path: &Path, content: String) -> Self {
        let file = Arc::new(File {
            path: path.to_owned(),
            content: content.clone(),
        });
        let whole = Excerpt {
            range: 0..content.len(),
            file,
            start_in_file: 0,
        };
        Self {
            content,
            excerpts: vec![whole],
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.content
    }

    pub(crate) fn len(&self) -> usize {
        self.content.len()
    }

    pub(crate) fn push_str(&mut self, glue: &str) {
        self.content.push_str(glue);
    }

    pub(crate) fn push(&mut self, other: &Self) {
        self.push_slice(other, 0..other.len());
    }

    pub(crate) fn push_slice(&mut self, other: &Self, range: Range<usize>) {
        let first = other
            .excerpts
            .partition_point(|excerpt| excerpt.range.end <= range.start);
        let shifted = |offset: usize| self.content.len() + offset - range.start;
        for excerpt in &other.excerpts[first..] {
            let start = excerpt.range.start.max(range.start);
            if start >= range.end {
                break;
            }
            self.excerpts.push(Excerpt {
                range: shifted(start)..shifted(excerpt.range.end.min(range.end)),
                file: Arc::clone(&excerpt.file),
                start_in_file: excerpt.start_in_file + start - excerpt.range.start,
            });
        }
        self.content.push_str(&other.content[range]);
    }

    pub(crate) fn between(&self, before: &str, after: &str) -> Self {
        let mut whole = Self::from(before);
        whole.push(self);
        whole.push_str(after);
        whole
    }

    /// Where `offset` came from. Glue counts as the end of the excerpt before it.
    pub(crate) fn place(&self, offset: usize) -> Option<Place> {
        let after = self
            .excerpts
            .partition_point(|excerpt| excerpt.range.start <= offset);
        let excerpt = self.excerpts.get(after.saturating_sub(1))?;
        let inside = offset.clamp(excerpt.range.start, excerpt.range.end) - excerpt.range.start;
        let content = &excerpt.file.content;
        let offset = (excerpt.start_in_file + inside).min(content.trim_end().len());
        let before = (0..=offset).rev().find_map(|end| content.get(..end))?;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Some(Place {
            path: excerpt.file.path.clone(),
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
            excerpt: content[line_start..]
                .lines()
                .next()
                .unwrap_or_default()
                .to_owned(),
        })
    }

    /// How many bytes each file accounts for, with the glue that follows its excerpts.
    pub(crate) fn bytes_by_file(&self) -> BTreeMap<&Path, usize> {
        let starts = self.excerpts.iter().map(|excerpt| excerpt.range.start);
        let mut bytes = BTreeMap::new();
        for (excerpt, end) in self.excerpts.iter().zip(starts.skip(1).chain([self.len()])) {
            *bytes.entry(excerpt.file.path.as_path()).or_default() += end - excerpt.range.start;
        }
        bytes
    }

    pub(crate) fn edited(&self, edits: &Edits) -> Self {
        self.edited_slice(0..self.len(), edits)
    }

    /// The stretch `range` with the edits that start in it. An edit inside another has no effect.
    pub(crate) fn edited_slice(&self, range: Range<usize>, edits: &Edits) -> Self {
        let mut inside: Vec<_> = edits.0.iter().filter(|edit| edit.lies_in(&range)).collect();
        inside
            .sort_by_key(|Edit { range, .. }| (range.start, !range.is_empty(), Reverse(range.end)));
        let mut result = Self::default();
        let mut copied_to = range.start;
        for edit in inside {
            if edit.range.start < copied_to {
                continue;
            }
            result.push_slice(self, copied_to..edit.range.start);
            result.push(&edit.replacement);
            copied_to = edit.range.end;
        }
        result.push_slice(self, copied_to..range.end);
        result
    }

    /// `range`, widened to its whole lines if nothing else stands on them.
    pub(crate) fn with_own_lines(&self, range: Range<usize>) -> Range<usize> {
        let before = self.content[..range.start].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && self.content[range.end..].starts_with('\n') {
            before.len()..range.end + 1
        } else {
            range
        }
    }
}

impl<S: Into<String>> From<S> for Text {
    fn from(glue: S) -> Self {
        Self {
            content: glue.into(),
            excerpts: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
struct Edit {
    range: Range<usize>,
    replacement: Text,
}

impl Edit {
    fn lies_in(&self, range: &Range<usize>) -> bool {
        range.start <= self.range.start && self.range.end <= range.end
    }
}

/// Changes to one [`Text`], all in its present offsets.
#[derive(Clone, Debug, Default)]
pub(crate) struct Edits(Vec<Edit>);

impl Edits {
    pub(crate) fn replace(&mut self, range: Range<usize>, replacement: impl Into<Text>) {
        self.0.push(Edit {
            range,
            replacement: replacement.into(),
        });
    }

    /// Insertions at one offset keep their order.
    pub(crate) fn insert(&mut self, offset: usize, addition: impl Into<Text>) {
        self.replace(offset..offset, addition);
    }

    pub(crate) fn remove(&mut self, range: Range<usize>) {
        self.replace(range, Text::default());
    }

    pub(crate) fn append(&mut self, mut later: Self) {
        self.0.append(&mut later.0);
    }
}
