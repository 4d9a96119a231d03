//! Equality and order, of numbers and of what is made of them.

use automata::Formula;

use super::interpreter::Interpreter;
use super::source::Read;
use super::value::Value;

impl Interpreter {
    pub(super) fn equal(&mut self, a: &Value, b: &Value) -> Read<Formula> {
        Ok(match (self.plain(a)?, self.plain(b)?) {
            (Value::Never, _) | (_, Value::Never) => false.into(),
            (Value::Int(a, of), Value::Int(b, other)) => {
                self.unify_types(of, other).map(|()| a.equals(b))?
            }
            (Value::Bool(a), Value::Bool(b)) => a.select(b, !b),
            (Value::Maybe(p, a), Value::Maybe(q, b)) => (p & q & self.equal(&a, &b)?) | (!p & !q),
            (Value::Compound(_, a), Value::Compound(_, b)) if a.len() != b.len() => false.into(),
            (Value::Compound(_, a), Value::Compound(_, b)) => Formula::all(
                a.iter()
                    .zip(&b)
                    .map(|(a, b)| self.equal(a, b))
                    .collect::<Read<Vec<_>>>()?,
            ),
            (other @ (Value::Unknown(_) | Value::Bag(_)), _) | (_, other) => {
                return self.misfit(&other);
            }
        })
    }

    pub(super) fn less(&mut self, a: &Value, b: &Value) -> Read<Formula> {
        Ok(match (self.plain(a)?, self.plain(b)?) {
            (Value::Never, _) | (_, Value::Never) => false.into(),
            (Value::Int(a, of), Value::Int(b, other)) => {
                self.unify_types(of, other).map(|()| a.below(b))?
            }
            (Value::Bool(a), Value::Bool(b)) => !a & b,
            (Value::Maybe(p, a), Value::Maybe(q, b)) => q & (!p | self.less(&a, &b)?),
            (Value::Compound(_, a), Value::Compound(_, b)) => {
                let mut pairs = a.iter().zip(&b).rev();
                pairs.try_fold((a.len() < b.len()).into(), |later, (a, b)| {
                    Ok(self.less(a, b)? | (self.equal(a, b)? & later))
                })?
            }
            (other @ (Value::Unknown(_) | Value::Bag(_)), _) | (_, other) => {
                return self.misfit(&other);
            }
        })
    }

    pub(super) fn is_in_range(&mut self, range: &Value, item: &Value) -> Read<Formula> {
        let (&Value::Range(start, end, of), false) = (range, *item == Value::Never) else {
            return Ok(false.into());
        };
        let (item, own) = self.integer(item)?;
        self.unify_types(of, own)?;
        Ok(Formula::all(
            start
                .map(|start| item.at_least(start))
                .into_iter()
                .chain(end.map(|end| item.below(end))),
        ))
    }
}
