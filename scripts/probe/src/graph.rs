//! Lists every position that some others can reach, with its moves.

use rustc_hash::FxHashMap;

use crate::folder::Folder;
use crate::rules::{Position, Rules};
use crate::wire::{self, Form, MOST_POSITIONS};

pub(crate) struct Graph<'a, P> {
    rules: &'a Rules<'a, P>,
    form: Form,
    folder: &'a Folder,
    positions: Vec<P>,
    indices: FxHashMap<P, u32>,
    bounds: Vec<u32>,
    parts: Vec<u32>,
    points: Vec<i64>,
}

impl<'a, P: Position> Graph<'a, P> {
    pub(crate) fn new(rules: &'a Rules<'a, P>, form: Form, folder: &'a Folder) -> Self {
        Self {
            rules,
            form,
            folder,
            positions: Vec::new(),
            indices: FxHashMap::default(),
            bounds: vec![0],
            parts: Vec::new(),
            points: Vec::new(),
        }
    }

    /// Writes the files of the graph that `starts` reach.
    pub(crate) fn write(mut self, starts: Vec<P>) {
        let starts = Vec::from_iter(starts.into_iter().map(|start| self.index(start)));
        while self.expand_next().is_some() {}
        let line = |position: &P| (self.rules.label)(position) + "\n";
        let (folder, labels) = (self.folder, self.positions.iter().map(line));
        folder.append(wire::LABELS, String::from_iter(labels).as_bytes());
        folder.append_all(wire::STARTS, &starts, u32::to_le_bytes);
        folder.append_all(wire::BOUNDS, &self.bounds, u32::to_le_bytes);
        folder.append_all(wire::PARTS, &self.parts, u32::to_le_bytes);
        folder.append_all(wire::POINTS, &self.points, i64::to_le_bytes);
    }

    /// A position with this label that `starts` reach.
    pub(crate) fn search(mut self, starts: impl Iterator<Item = P>, label: &str) -> Option<P> {
        starts.for_each(|start| _ = self.index(start));
        std::iter::from_fn(|| self.expand_next())
            .find(|position| wire::is_same_label(&wire::label(position), label))
    }

    /// Lists the moves of the first position that has not had its turn, and returns it.
    fn expand_next(&mut self) -> Option<P> {
        let position = self.positions.get(self.bounds.len() - 1)?.clone();
        (self.rules.list)(&position, &mut |parts, points| self.add_move(parts, points));
        self.bounds.push(self.parts.len() as u32);
        Some(position)
    }

    fn add_move(&mut self, parts: &mut dyn Iterator<Item = P>, points: i64) {
        let mut last = wire::NOTHING;
        for part in parts {
            if last != wire::NOTHING {
                self.add_part(last | wire::MORE);
            }
            last = self.index(part);
        }
        self.add_part(last);
        if matches!(self.form, Form::Scored | Form::Partisan) {
            self.points.resize(self.parts.len(), points);
        }
    }

    fn add_part(&mut self, part: u32) {
        // Each is some 250 MB, here and again in `nimkit`.
        let most = match self.form {
            Form::Plain => 60_000_000,
            Form::Cyclic | Form::Scored | Form::Partisan => 20_000_000,
        };
        if self.parts.len() == most {
            self.refuse(most, "moves");
        }
        self.parts.push(part);
    }

    fn index(&mut self, position: P) -> u32 {
        let positions = &mut self.positions;
        let index = *self.indices.entry(position).or_insert_with_key(|position| {
            positions.push(position.clone());
            positions.len() as u32 - 1
        });
        if positions.len() > MOST_POSITIONS {
            self.refuse(MOST_POSITIONS, "positions");
        }
        index
    }

    fn refuse(&self, limit: usize, what: &str) -> ! {
        self.folder.refuse(&format!(
            "the position is too large to search, or play never ends: it reaches over {limit} {what}. \
             For large positions, `nimkit explore` looks for a formula"
        ))
    }
}
