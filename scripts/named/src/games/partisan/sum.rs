//! Games played side by side, of which some are partisan: `domineering 2x3 + nim 2`.

use snippets::game::{Flow, Game, Sum};
use snippets::partisan::{Budget, Value};
use snippets::{Grundy, Side};

use super::rules::{Partisan, limit_met};
use crate::games::error::{GameError, Read, Solved};
use crate::games::interface::{Answers, Notation};
use crate::games::notation::text::Word;
use crate::games::position::Position;
use crate::games::sum::{AnyPart, Part};

/// Its parts are kept with Left to move, and are handed the turn when they are asked.
pub(in crate::games) struct MixedSum;

type Parts = Vec<Part>;

const PLAIN: Sum<AnyPart> = Sum(AnyPart);

fn with_mover(parts: &Parts, mover: Side) -> Parts {
    let part = |Part(part): &Part| Part(part.with_mover(mover));
    parts.iter().map(part).collect()
}

/// An impartial part is worth the nimber of its Grundy value.
fn values(parts: &Parts, budget: &mut Budget) -> Solved<Vec<Value>> {
    let value = |(index, Part(part)): (usize, &Part)| {
        let value = match part.state.sides() {
            Some(sides) => sides.canonical(budget),
            None => part.state.value(part.budget()).map(Value::from),
        };
        value.map_err(|error| GameError::in_part(index, error))
    };
    parts.iter().enumerate().map(value).collect()
}

/// A move in an impartial `part` to a lower nimber that `mover` likes at least as much as `target`.
fn lowered(
    part: &Position,
    mover: Side,
    target: Value,
    budget: &mut Budget,
) -> Solved<Option<Position>> {
    let Grundy(own) = part.state.value(part.budget())?;
    // Against a value with no braces, all other nimbers fare as one of the first three does.
    let (tried, same) = match target.as_number_up_star() {
        Some(plain) => (own.min(3), Some(plain.star.0).filter(|&star| star < own)),
        None => (own, None),
    };
    for lower in same.into_iter().chain(0..tried) {
        let is_enough = budget.is_as_good(mover, Value::star(lower), target);
        if is_enough.map_err(limit_met)? {
            let next = part.state.lower_to(Grundy(lower), part.budget())?;
            return Ok(next.map(|next| part.at(next)));
        }
    }
    Ok(None)
}

impl Partisan for MixedSum {
    type Position = Parts;

    fn moves(&self, mover: Side, from: &Parts, mut visit: impl FnMut(Parts) -> Flow) -> Flow {
        PLAIN.moves(&with_mover(from, mover), |next| {
            visit(with_mover(&next, Side::Left))
        })
    }

    fn value(&self, parts: &Parts, budget: &mut Budget) -> Solved<Value> {
        let values = values(parts, budget)?;
        budget.total_of(&values).map_err(limit_met)
    }

    fn move_worth(
        &self,
        mover: Side,
        from: &Parts,
        target: Value,
        budget: &mut Budget,
    ) -> Solved<Option<Parts>> {
        let values = values(from, budget)?;
        for (index, Part(part)) in with_mover(from, mover).iter().enumerate() {
            let others = [&values[..index], &values[index + 1..]].concat();
            let needed = (budget.total_of(&others))
                .and_then(|others| budget.negative_of(others))
                .and_then(|lack| budget.sum_of(target, lack))
                .map_err(limit_met)?;
            let next = match part.state.sides() {
                Some(sides) => sides.move_worth(needed, budget)?.map(|next| part.at(next)),
                None => lowered(part, mover, needed, budget)?,
            };
            if let Some(next) = next {
                let mut parts = from.clone();
                parts[index] = Part(next.with_mover(Side::Left));
                return Ok(Some(parts));
            }
        }
        Ok(None)
    }

    fn read(&self, words: &[&str]) -> Read<Parts> {
        PLAIN.read(words)
    }

    fn renamed(&self, parts: &Parts) -> Option<String> {
        PLAIN.renamed(parts)
    }

    fn write(&self, parts: &Parts) -> Vec<Word> {
        PLAIN.write(parts)
    }

    fn draw(&self, parts: &Parts) -> Vec<String> {
        PLAIN.draw(parts)
    }

    fn read_move(&self, mover: Side, from: &Parts, text: &str) -> Read<Parts> {
        let next = PLAIN.read_move(&with_mover(from, mover), text)?;
        Ok(with_mover(&next, Side::Left))
    }

    fn write_move(&self, mover: Side, from: &Parts, to: &Parts) -> String {
        PLAIN.write_move(&with_mover(from, mover), &with_mover(to, mover))
    }

    fn move_help(&self, parts: &Parts) -> &'static str {
        PLAIN.move_help(parts)
    }

    fn size(&self, parts: &Parts) -> u128 {
        PLAIN.size(parts)
    }

    fn move_cost(&self, parts: &Parts) -> u64 {
        PLAIN.move_cost(parts).saturating_mul(2)
    }
}
