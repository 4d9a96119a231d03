//! A position's moves, each with the spots that are pointed at to make it.

use std::collections::HashSet;

use super::{Scene, Spot, Way};
use crate::games::position::Position;

/// The most moves that are listed for pointing at.
pub const MOST_GESTURES: u64 = 3000;

/// One way to make a move by pointing.
#[derive(Clone, Debug)]
pub struct Gesture {
    /// The move, in words that [`Position::after`] accepts.
    pub text: String,
    /// The position after it.
    pub next: Position,
    /// The index of the [board](Position::boards) that it is made on.
    pub board: usize,
    /// What is pointed at, in any order. Nothing, if the board has no scene.
    pub picks: Vec<Spot>,
    /// All that the move changes.
    pub marks: Vec<Spot>,
}

impl Position {
    /// How it looks. `None` for a sum, and for a position that is too large to draw.
    pub fn scene(&self) -> Option<Scene> {
        self.state.scene()
    }

    /// What is drawn apart: the parts of a sum, or else the position itself.
    pub fn boards(&self) -> Vec<Self> {
        match (self.parts(), self.mover()) {
            (parts, _) if parts.is_empty() => vec![self.clone()],
            (parts, Some(mover)) => parts.iter().map(|part| part.with_mover(mover)).collect(),
            (parts, None) => parts,
        }
    }

    /// Every move, in each way that it can be pointed at. `None` past [`MOST_GESTURES`] moves.
    pub fn gestures(&self) -> Option<Vec<Gesture>> {
        if self.moves(MOST_GESTURES + 1).len() as u64 > MOST_GESTURES {
            return None;
        }
        let (is_sum, mut seen, mut all) = (!self.parts().is_empty(), HashSet::new(), Vec::new());
        for (board, part) in self.boards().iter().enumerate() {
            for (mut next, Way { picks, marks, .. }) in part.ways() {
                if is_sum {
                    next = self
                        .after(&format!("{}: {}", board + 1, part.move_to(&next)))
                        .ok()?;
                }
                let (text, mut sorted) = (self.move_to(&next), picks.clone());
                sorted.sort();
                if seen.insert((text.clone(), board, sorted)) {
                    all.push(Gesture {
                        text,
                        next,
                        board,
                        picks,
                        marks,
                    });
                }
            }
        }
        Some(all)
    }

    /// The index of the board that the move to `next` is made on, and all that it changes there.
    pub fn marks_to(&self, next: &Self) -> (usize, Vec<Spot>) {
        let board = self.part_moved_in(next).map_or(0, |number| number - 1);
        let [from, to] = [self, next].map(|position| position.boards()[board].scene());
        let way = from
            .zip(to)
            .and_then(|(from, to)| from.ways_to(&to).into_iter().next());
        (board, way.unwrap_or_default().marks)
    }

    fn ways(&self) -> Vec<(Self, Way)> {
        let scene = self.scene();
        let ways_to = |next: &Self| match (&scene, next.scene()) {
            (Some(from), Some(to)) => from.ways_to(&to),
            _ => vec![Way::default()],
        };
        if let Some(Scene::Graph(drawing)) = &scene
            && let Some(named) = drawing.named_moves()
        {
            let way = |(spot, text): (&str, &str)| {
                let next = self.after(text).ok()?;
                let marks = ways_to(&next).pop()?.marks;
                Some((next, Way::new(vec![spot.to_owned()], marks)))
            };
            return named.into_iter().filter_map(way).collect();
        }
        let mut all = Vec::new();
        for next in self.moves(MOST_GESTURES) {
            for way in ways_to(&next) {
                let mirrored = way.mirrored.as_ref().and_then(|text| self.after(text).ok());
                all.push((mirrored.unwrap_or_else(|| next.clone()), way));
            }
        }
        all
    }
}
