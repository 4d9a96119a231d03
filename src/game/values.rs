//! The Grundy values of a game's parts, each solved once.
//!
//! A [`GrundySolver`](crate::solve::GrundySolver) cannot serve: it stops a closure by unwinding, and
//! has no way to be told the value of a part.

use std::collections::HashMap;

use super::{stop_if, Game, Solved};
use crate::lists::unpaired;
use crate::math::mex;
use crate::solve::{afford, SolveError};
use crate::Grundy;

/// Past this many waiting moves, a part's moves are listed twice instead of being kept.
const KEPT_MOVES: usize = 1 << 14;

/// One search, with one budget for all that it is asked. It is of no use after an error.
pub struct Values<'a, G: Game + ?Sized> {
    game: &'a G,
    /// `None` for a part on the line of play, so to meet it again is a cycle.
    solved: HashMap<G::Position, Option<Grundy>>,
    budget: u64,
    spent: u128,
}

/// The sum of the values that are known, and the parts that are left to search.
type Reduced<P> = (Grundy, Vec<P>);

/// A part on the line of play.
struct Frame<P> {
    part: P,
    /// What each move leaves, unless that has been dropped to save memory.
    options: Option<Vec<Reduced<P>>>,
    /// How many of them have no part left to search.
    settled: usize,
    /// The moves that wait earlier on the line, or 0 once these have been dropped.
    waiting: usize,
}

pub fn reduce<G: Game + ?Sized>(game: &G, parts: Vec<G::Position>) -> Reduced<G::Position> {
    let (mut known, mut parts) = (Grundy::ZERO, unpaired(parts));
    parts.retain(|part| {
        let value = game.known_grundy(part);
        known ^= value.unwrap_or_default();
        value.is_none()
    });
    (known, parts)
}

impl<'a, G: Game + ?Sized> Values<'a, G> {
    pub fn new(game: &'a G, budget: u64) -> Self {
        Self {
            game,
            solved: HashMap::new(),
            budget,
            spent: 0,
        }
    }

    /// The value of `parts` played side by side.
    pub fn of(&mut self, parts: Vec<G::Position>) -> Solved<Grundy> {
        let mut sum = reduce(self.game, parts);
        while let Some(part) = self.first_unsolved(&mut sum)? {
            self.solve(part)?;
        }
        Ok(sum.0)
    }

    fn solve(&mut self, part: G::Position) -> Solved<()> {
        let mut line = vec![self.open(part, 0)?];
        loop {
            let Some(mut frame) = line.pop() else {
                return Ok(());
            };
            let kept = frame.options.take();
            let mut options = kept.unwrap_or_else(|| self.list(&frame.part, u128::MAX));
            let mut unsolved = None;
            while unsolved.is_none() && frame.settled < options.len() {
                unsolved = self.first_unsolved(&mut options[frame.settled])?;
                frame.settled += usize::from(unsolved.is_none());
            }
            let Some(part) = unsolved else {
                let value = mex(options.iter().map(|(value, _)| value.0));
                self.solved.insert(frame.part, Some(Grundy(value)));
                continue;
            };
            let next = self.open(part, frame.waiting + options.len())?;
            if frame.waiting > KEPT_MOVES {
                (frame.settled, frame.waiting) = (0, 0);
            } else {
                frame.options = Some(options);
            }
            line.extend([frame, next]);
        }
    }

    fn open(&mut self, part: G::Position, waiting: usize) -> Solved<Frame<G::Position>> {
        let options = self.list(&part, u128::from(self.budget) - self.spent);
        self.spent += options.len() as u128;
        afford(self.spent, self.budget)?;
        self.solved.insert(part.clone(), None);
        Ok(Frame {
            part,
            options: Some(options),
            settled: 0,
            waiting,
        })
    }

    /// What each move leaves. It stops at the first move past `most`.
    fn list(&self, part: &G::Position, most: u128) -> Vec<Reduced<G::Position>> {
        let mut options = Vec::new();
        _ = self.game.moves(part, |next| {
            options.push(reduce(self.game, self.game.parts(next)));
            stop_if(options.len() as u128 > most)
        });
        options
    }

    /// Adds the solved parts to the sum, up to the first that has no value yet.
    fn first_unsolved(
        &self,
        (sum, parts): &mut Reduced<G::Position>,
    ) -> Solved<Option<G::Position>> {
        while let Some(part) = parts.last() {
            let Some(&value) = self.solved.get(part) else {
                return Ok(Some(part.clone()));
            };
            *sum ^= value.ok_or_else(|| SolveError::Cycle {
                position: format!("{part:?}"),
            })?;
            parts.pop();
        }
        Ok(None)
    }
}
