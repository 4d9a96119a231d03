//! A line of play: a start, and the moves that were made from it.

use anyhow::{Context, Result};
use lab::games::{Best, Position, Verdict};
use serde::Serialize;

/// The players are seats 0 and 1, and seat 0 moves first.
pub(super) struct Line {
    /// The start, and then the position after each move.
    pub positions: Vec<Position>,
    /// What each seat had scored at each of those.
    points: Vec<[i128; 2]>,
}

/// A move that gave up a win or a draw.
#[derive(Serialize)]
pub(super) struct Mistake {
    /// How many moves came before it.
    ply: usize,
    missed: &'static str,
    better: String,
}

impl Line {
    pub(super) fn replay(start: Position, moves: &[String]) -> Result<Self> {
        let mut line = Self {
            positions: vec![start],
            points: vec![[0, 0]],
        };
        for text in moves {
            line.push(
                line.now()
                    .after(text)
                    .with_context(|| format!("{text:?}"))?,
            );
        }
        Ok(line)
    }

    /// Makes the move that leads to `next`.
    pub(super) fn push(&mut self, next: Position) {
        let mut points = self.points();
        points[self.seat()] += self.now().points_to(&next);
        self.points.push(points);
        self.positions.push(next);
    }

    /// The number of moves made.
    pub(super) fn ply(&self) -> usize {
        self.positions.len() - 1
    }

    /// Whose turn it is.
    pub(super) fn seat(&self) -> usize {
        self.ply() % 2
    }

    pub(super) fn now(&self) -> &Position {
        &self.positions[self.ply()]
    }

    pub(super) fn points(&self) -> [i128; 2] {
        self.points[self.ply()]
    }

    /// By how many points the player to move leads after `ply` moves.
    pub(super) fn ahead(&self, ply: usize) -> i128 {
        self.points[ply][ply % 2] - self.points[ply][1 - ply % 2]
    }

    /// Those of both seats, in order.
    pub(super) fn mistakes(&self) -> Result<Vec<Mistake>> {
        let solutions = self
            .positions
            .iter()
            .map(Position::best)
            .collect::<Result<Vec<Best>, _>>()?;
        let prospect = |ply: usize| solutions[ply].verdict_when_ahead(self.ahead(ply));
        let worse = (0..self.ply()).filter(|&ply| !prospect(ply + 1) < prospect(ply));
        let mistake = |ply: usize| {
            let better = self.positions[ply].move_to(solutions[ply].next.as_ref()?);
            Some(Mistake {
                ply,
                missed: name(prospect(ply)),
                better,
            })
        };
        Ok(worse.filter_map(mistake).collect())
    }
}

pub(super) fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}
