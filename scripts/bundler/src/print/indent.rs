//! The readable layout.

use super::{Atom, AtomKind};
use crate::text::Text;

const STEP: usize = 4;
/// Past this, absurd nesting would make the file grow with the square of its depth.
const DEEPEST: usize = 120;

/// An open bracket.
struct Level {
    /// The indent of the line that opened it.
    outer: usize,
    /// The indent that its first line had in its own file.
    original: Option<usize>,
}

pub(super) fn print(source: &Text, atoms: &[Atom]) -> Text {
    let mut printed = Text::default();
    let mut levels: Vec<Level> = Vec::new();
    let mut indent = 0;
    for (index, atom) in atoms.iter().enumerate() {
        let previous = atoms[..index].last();
        let gap = previous.map_or("", |previous| {
            &source.as_str()[previous.range.end..atom.range.start]
        });
        let follows_opener = previous.is_some_and(|previous| previous.kind == AtomKind::Open);
        let closed = levels.pop_if(|_| atom.kind == AtomKind::Close);
        if let Some((before, last_line)) = gap
            .rsplit_once('\n')
            .filter(|_| !(follows_opener && closed.is_some()))
        {
            let original = last_line.len() - last_line.trim_start().len();
            indent = match (&closed, levels.last_mut()) {
                (Some(level), _) => level.outer,
                (None, Some(level)) => {
                    level.outer
                        + STEP
                        + original.saturating_sub(*level.original.get_or_insert(original))
                }
                (None, None) => 0,
            };
            let has_blank_line = before
                .split('\n')
                .skip(1)
                .any(|line| line.trim().is_empty());
            printed.push_str(if has_blank_line && !follows_opener && closed.is_none() {
                "\n\n"
            } else {
                "\n"
            });
            printed.push_str(&" ".repeat(indent.min(DEEPEST)));
        } else if !gap.is_empty() && !gap.contains('\n') {
            printed.push_str(" ");
        }
        printed.push_slice(source, atom.range.clone());
        if atom.kind == AtomKind::Open {
            levels.push(Level {
                outer: indent,
                original: None,
            });
        }
    }
    printed
}
