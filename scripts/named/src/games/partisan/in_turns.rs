//! A partisan game with the turn as a part of its position.

use snippets::game::{Flow, Game};
use snippets::partisan::{Budget, Value};
use snippets::{Play, Side};

use super::rules::{Partisan, moves_worth};
use crate::appraisal::{MOST_STEPS, who_wins};
use crate::games::answer::Solution;
use crate::games::error::{Read, Solved};
use crate::games::interface::{Answers, Ending, Notation, Sides, by_last_move};
use crate::games::notation::text::Word;
use crate::games::scene::Scene;

/// A [`Partisan`] game, played in turns. A position is read with Left to move.
///
/// Values decide normal play. Misere play has none, so it is searched whole.
pub struct InTurns<G>(pub G);

/// Who moves, and where.
type Turn<G> = (Side, <G as Partisan>::Position);

impl<G: Partisan> Game for InTurns<G> {
    type Position = Turn<G>;

    fn moves(&self, (mover, from): &Turn<G>, mut visit: impl FnMut(Turn<G>) -> Flow) -> Flow {
        self.0.moves(*mover, from, |next| visit((!*mover, next)))
    }
}

impl<G: Partisan> Sides<Turn<G>> for InTurns<G> {
    fn mover(&self, turn: &Turn<G>) -> Side {
        turn.0
    }

    fn with_mover(&self, (_, position): &Turn<G>, mover: Side) -> Turn<G> {
        (mover, position.clone())
    }

    fn canonical(&self, (_, position): &Turn<G>, budget: &mut Budget) -> Solved<Value> {
        self.0.value(position, budget)
    }

    fn move_worth(
        &self,
        (mover, from): &Turn<G>,
        target: Value,
        budget: &mut Budget,
    ) -> Solved<Option<Turn<G>>> {
        let next = self.0.move_worth(*mover, from, target, budget)?;
        Ok(next.map(|next| (!*mover, next)))
    }
}

impl<G: Partisan> Answers for InTurns<G> {
    fn best(&self, from: &Turn<G>, play: Play, moves: u64) -> Solved<Solution<Turn<G>>> {
        let budget = &mut Budget::new(MOST_STEPS);
        let next = match play {
            Play::Misere => self.winning_move(from, play, moves)?,
            Play::Normal if self.canonical(from, budget)?.outcome(from.0).is_loss() => None,
            Play::Normal => self.move_worth(from, Value::ZERO, budget)?,
        };
        Ok(by_last_move(self, from, play, next))
    }

    fn best_moves(&self, from: &Turn<G>, play: Play, moves: u64) -> Solved<Vec<Turn<G>>> {
        let ((mover, position), budget) = (from, &mut Budget::new(MOST_STEPS));
        if play == Play::Misere {
            return Ok(self.winning_moves(from, play, moves)?);
        } else if self.canonical(from, budget)?.outcome(*mover).is_loss() {
            return Ok(Vec::new());
        }
        let all = moves_worth(&self.0, *mover, position, Value::ZERO, usize::MAX, budget)?;
        Ok(all.into_iter().map(|next| (!*mover, next)).collect())
    }

    fn reason(&self, from: &Turn<G>, play: Play, _: u64) -> Option<String> {
        let value = || self.canonical(from, &mut Budget::new(MOST_STEPS)).ok();
        Some(who_wins((play == Play::Normal).then(value)??).to_owned())
    }

    fn ending(&self, _: &Turn<G>) -> Option<Ending> {
        Some(Ending::Partisan)
    }

    fn renamed(&self, (_, position): &Turn<G>) -> Option<String> {
        self.0.renamed(position)
    }

    fn sides(&self) -> Option<&dyn Sides<Turn<G>>> {
        Some(self)
    }
}

impl<G: Partisan> Notation for InTurns<G> {
    fn read(&self, words: &[&str]) -> Read<Turn<G>> {
        Ok((Side::Left, self.0.read(words)?))
    }

    fn prepare(&self, (mover, position): Turn<G>) -> Solved<Turn<G>> {
        Ok((mover, self.0.prepare(position)?))
    }

    fn write(&self, (_, position): &Turn<G>) -> Vec<Word> {
        self.0.write(position)
    }

    fn draw(&self, (_, position): &Turn<G>) -> Vec<String> {
        self.0.draw(position)
    }

    fn scene(&self, (_, position): &Turn<G>) -> Option<Scene> {
        self.0.scene(position)
    }

    fn read_move(&self, (mover, from): &Turn<G>, text: &str) -> Read<Turn<G>> {
        Ok((!*mover, self.0.read_move(*mover, from, text)?))
    }

    fn write_move(&self, (mover, from): &Turn<G>, (_, to): &Turn<G>) -> String {
        self.0.write_move(*mover, from, to)
    }

    fn move_help(&self, (_, position): &Turn<G>) -> &'static str {
        self.0.move_help(position)
    }

    fn size(&self, (_, position): &Turn<G>) -> u128 {
        self.0.size(position)
    }

    fn move_cost(&self, (_, position): &Turn<G>) -> u64 {
        self.0.move_cost(position)
    }
}
