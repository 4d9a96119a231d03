//! Where positions take different ways through the code, and where they meet again.

use automata::Formula;

use super::interpreter::{Frame, Interpreter, State, Target};
use super::source::Read;
use super::value::Value;

impl Interpreter {
    /// Runs `then` for the positions where `test` holds, and `otherwise` for the others.
    pub(super) fn branch(
        &mut self,
        test: Formula,
        then: impl FnOnce(&mut Self) -> Read<Value>,
        otherwise: impl FnOnce(&mut Self) -> Read<Value>,
    ) -> Read<Value> {
        let (path, jumps) = (self.state.path, self.jumps());
        match ((path & test).as_constant(), (path & !test).as_constant()) {
            (Some(false), Some(false)) => {
                self.state.path = false.into();
                return Ok(Value::Never);
            }
            (_, Some(false)) => return then(self),
            (Some(false), _) => return otherwise(self),
            _ => {}
        }
        let other = State {
            path: path & !test,
            cells: self.state.cells.clone(),
        };
        self.state.path = path & test;
        let first = then(self)?;
        let after_first = std::mem::replace(&mut self.state, other);
        let second = otherwise(self)?;
        let value = self.merge(test, (after_first, first), second);
        self.resume(path, jumps);
        Ok(value)
    }

    /// Runs `code` only for the positions where `test` holds.
    pub(super) fn when(
        &mut self,
        test: Formula,
        code: impl FnOnce(&mut Self) -> Read<Value>,
    ) -> Read<Value> {
        self.branch(test, code, |_| Ok(Value::UNIT))
    }

    /// Runs `code`, which may jump to its own end. It is given the index of its frame.
    pub(super) fn landing(
        &mut self,
        target: Target,
        code: impl FnOnce(&mut Self, usize) -> Read<Value>,
    ) -> Read<Value> {
        let (path, jumps, index) = (self.state.path, self.jumps(), self.frames.len());
        self.frames.push(Frame {
            target,
            jumps: Vec::new(),
        });
        let mut value = code(self, index)?;
        let frame = self.frames.pop().expect("frames are popped in order");
        for jump in frame.jumps.into_iter().rev() {
            value = self.merge(extra_conjuncts(jump.0.path, self.state.path), jump, value);
        }
        self.resume(path, jumps);
        Ok(value)
    }

    /// Goes on at the end of the frame `index`.
    pub(super) fn jump(&mut self, index: usize, value: Value) -> Read<Value> {
        if !self.is_dead() {
            self.frames[index].jumps.push((self.state.clone(), value));
        }
        self.state.path = false.into();
        Ok(Value::Never)
    }

    fn jumps(&self) -> usize {
        self.frames.iter().map(|frame| frame.jumps.len()).sum()
    }

    /// If no position has jumped away, all that were on `path` are here again, or have met a hazard.
    fn resume(&mut self, path: Formula, jumps: usize) {
        if self.jumps() == jumps && !self.is_dead() {
            self.state.path = path;
        }
    }

    /// Takes in the positions of another state, which `test` tells from those that are here.
    fn merge(&mut self, test: Formula, (other, theirs): (State, Value), ours: Value) -> Value {
        if other.path.as_constant() == Some(false) {
            return ours;
        }
        if self.is_dead() {
            self.state = other;
            return theirs;
        }
        let (path, own) = (
            self.state.path,
            extra_conjuncts(other.path, self.state.path),
        );
        self.state.path =
            extra_conjuncts(other.path, own) & (own | extra_conjuncts(path, other.path));
        for (cell, value) in other.cells {
            let own = self.state.cells.entry(cell).or_insert(Value::Never);
            if *own != value {
                *own = Value::choose(test, &value, own);
            }
        }
        // Rust gives both the same type. A failure here only leaves a type unknown.
        _ = self.unify(&theirs, &ours);
        Value::choose(test, &theirs, &ours)
    }
}

/// What `formula` says that `known` does not.
pub(super) fn extra_conjuncts(formula: Formula, known: Formula) -> Formula {
    let known = known.conjuncts();
    Formula::all(
        formula
            .conjuncts()
            .into_iter()
            .filter(|part| !known.contains(part)),
    )
}
